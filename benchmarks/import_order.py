"""Twelve imports in date order against one, on games kept out of training."""

from datetime import UTC, datetime
from pathlib import Path

from benchmarks.tables import data_folder, print_table
from sorespot.indexes.search.subjects import resolve
from sorespot.indexes.store.records import review_ids
from sorespot.indexes.store.review import Review
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.rank.rank_frustrations import rank_frustrations
from sorespot.tools.trends.rising_topics import rising_topics
from training.data import HELD_OUT_APPS, read_rows
from training.workspaces import workspace_of

IMPORTS = 12


def dated_reviews(path: Path) -> list[Review]:
    rows = sorted(read_rows(path), key=lambda row: row["date"])
    return [
        Review("app", row["id"], row["text"], date=datetime.fromisoformat(row["date"]).replace(tzinfo=UTC))
        for row in rows
    ]


def top_ten(workspace: Workspace) -> list[set[tuple[str, str]]]:
    names = rank_frustrations(workspace).subjects
    return [set(review_ids(workspace, resolve(workspace, name).rows["review"])) for name in names]


def called_rising(workspace: Workspace) -> int:
    """In the ranking's Trend column, and among the spikes and new topics."""
    rows = [
        row for tool in (rank_frustrations, rising_topics) for table in tool(workspace).tables for row in table.rows
    ]
    return sum(any(isinstance(cell, str) and cell in ("rising", "spike", "new") for cell in row) for row in rows)


def main() -> None:
    rows = []
    for path in sorted((data_folder() / "reviews/games").glob("*.csv")):
        if path.stem in HELD_OUT_APPS:
            reviews = dated_reviews(path)
            size = -(-len(reviews) // IMPORTS)
            parts = [reviews[start : start + size] for start in range(0, len(reviews), size)]
            with workspace_of(reviews) as once, workspace_of(*parts) as daily:
                expected, found = top_ten(once), top_ten(daily)
                shared = sum(max(len(topic & other) for other in found) for topic in expected)
                total = max(sum(map(len, expected)), sum(map(len, found)))
                rows.append([path.stem, shared / total, called_rising(once), called_rising(daily)])
    print_table(["Game", "Top ten's reviews shared", "Rising or new, one import", "Twelve imports"], rows)


if __name__ == "__main__":
    main()
