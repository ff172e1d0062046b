"""Reviews into and out of SQLite."""

from collections.abc import Iterable
from typing import Any

from sorespot.indexes.store.frames import KEYS, key_list
from sorespot.indexes.store.imports import Source, record_import
from sorespot.indexes.store.review import Review
from sorespot.indexes.store.rows import COLUMNS, as_review
from sorespot.indexes.store.settling import Stored
from sorespot.indexes.store.workspace import Workspace


def store_reviews(workspace: Workspace, reviews: Iterable[Review], category: str | None = None) -> Stored:
    """Reviews from code, whose ids need no checking. They are not among the imports that a user can take back."""
    return record_import(workspace, [Source("", [list(reviews)])], category, by_user=False).stored


def get_reviews(workspace: Workspace, keys: Iterable[Any]) -> dict[int, Review]:
    rows = workspace.db.execute(f"SELECT key, {COLUMNS} FROM reviews WHERE key IN {KEYS}", [key_list(keys)])
    return {row[0]: as_review(row[1:]) for row in rows}


def review_ids(workspace: Workspace, keys: Iterable[Any]) -> list[tuple[str, str]]:
    """The `app` and `id` of each, as an export gives them."""
    sql = f"SELECT app, id FROM reviews WHERE key IN {KEYS} ORDER BY key"
    return list(map(tuple, workspace.db.execute(sql, [key_list(keys)])))
