"""Which apps are tracked at a store, and how much of each has been fetched."""

from collections.abc import Iterable
from dataclasses import astuple, dataclass

from sorespot.indexes.store.review import Store
from sorespot.indexes.store.workspace import Workspace


@dataclass(frozen=True)
class FetchedPart:
    """One country of an App Store app, or one language of a Google Play app. Times are seconds since 1970."""

    store: Store
    store_id: str
    part: str
    app: str
    first_fetched: int
    source: str | None = None  # the public reviews or the owner's, which reach further
    oldest: int | None = None  # where a limit ended it; None if it goes back to the first review
    complete_to: int | None = None  # None while there may be a gap


def fetched_parts(workspace: Workspace) -> list[FetchedPart]:
    return [FetchedPart(*row) for row in workspace.db.execute("SELECT * FROM fetched_parts ORDER BY rowid")]


def save_fetched_parts(workspace: Workspace, parts: Iterable[FetchedPart]) -> None:
    with workspace.write(refresh=False) as db:
        db.executemany("INSERT OR REPLACE INTO fetched_parts VALUES (?, ?, ?, ?, ?, ?, ?, ?)", map(astuple, parts))
