"""Files in, askable reviews out."""

import csv
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Literal

from analysis.progress import Progress, silent
from indexes.review import REVIEW_FIELDS, Review
from indexes.workspace import Workspace

_NAMES = {"content": "text", "review": "text", "review text": "text", "score": "rating", "app_version": "version"}


@dataclass
class ImportReport:
    read: int = 0
    added: int = 0
    updated: int = 0
    unchanged: int = 0
    rejected: int = 0

    def describe(self) -> list[str]:
        return [f"{self.read} rows read: {self.added} added, {self.updated} updated, {self.unchanged} unchanged."]


def read_plain(path: Path, app: str | None = None) -> list[Review]:
    reviews = []
    with path.open(encoding="utf-8-sig", newline="") as file:
        for number, cells in enumerate(csv.DictReader(file)):
            row: dict[str, Any] = {_NAMES.get(k.lower(), k.lower()): v for k, v in cells.items() if v}
            row = {"id": str(number), **row, "app": app or row.get("app") or path.stem}
            if "rating" in row:
                row["rating"] = int(float(row["rating"]))
            if "date" in row:
                row["date"] = datetime.fromisoformat(row["date"]).replace(tzinfo=UTC)
            reviews.append(Review(**{k: v for k, v in row.items() if k in REVIEW_FIELDS}))
    return reviews


def import_files(
    workspace: Workspace,
    paths: Sequence[Path],
    app: str | None = None,
    category: str | None = None,
    columns: dict[str, str] | None = None,
    date_order: Literal["dmy", "mdy"] | None = None,
    progress: Progress = silent,
) -> ImportReport:
    from indexes.pipeline import catch_up
    from indexes.records import store_reviews

    reviews = [review for path in paths for review in read_plain(Path(path), app)]
    with workspace.writer:
        stored = store_reviews(workspace, reviews, category)
        catch_up(workspace, progress)
    return ImportReport(len(reviews), stored.added, stored.updated, stored.unchanged)
