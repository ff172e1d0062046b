"""Reviews into and out of SQLite."""

import sqlite3
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any

from sorespot.indexes.store.apps import assign_category
from sorespot.indexes.store.frames import KEYS, key_list
from sorespot.indexes.store.review import REVIEW_FIELDS, Review
from sorespot.indexes.store.workspace import Workspace

_COLUMNS = ", ".join(REVIEW_FIELDS)
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


@dataclass(frozen=True)
class Stored:
    added: int = 0
    updated: int = 0
    unchanged: int = 0


def store_reviews(workspace: Workspace, reviews: Iterable[Review], category: str | None = None) -> Stored:
    """All of them or, if anything fails, none."""
    outcomes: Counter[str] = Counter()
    apps: set[str] = set()
    with workspace.writer, workspace.write() as db:
        for review in reviews:
            if review.app not in apps:
                apps.add(review.app)
                db.execute("INSERT OR IGNORE INTO apps (app, name) VALUES (?1, ?1)", (review.app,))
                if category:
                    assign_category(db, review.app, category)
            outcomes[_store(db, review)] += 1
    return Stored(**outcomes)


def _store(db: sqlite3.Connection, review: Review) -> str:
    new = {name: getattr(review, name) for name in REVIEW_FIELDS}
    new["date"] = review.date and int(review.date.timestamp())
    row = db.execute(
        f"SELECT key, {_COLUMNS} FROM reviews WHERE app = ? AND id = ?", (review.app, review.id)
    ).fetchone()
    if row:
        old = {name: row[name] for name in REVIEW_FIELDS}
        # A source that lacks a field, as Apple's API lacks versions, must not erase what another source gave.
        merged = old | {name: value for name, value in new.items() if value is not None}
        if new["text"] != old["text"]:
            merged |= {"title": new["title"], "text": new["text"]}
        if merged == old or (old["date"] and new["date"] and new["date"] < old["date"]):
            return "unchanged"
        new = merged
        if (new["title"], new["text"]) == (old["title"], old["text"]):
            assignments = ", ".join(f"{name} = :{name}" for name in REVIEW_FIELDS)
            db.execute(f"UPDATE reviews SET {assignments} WHERE key = :key", new | {"key": row["key"]})
            return "updated"
        db.execute("DELETE FROM reviews WHERE key = ?", (row["key"],))  # its findings go with it
    db.execute(f"INSERT INTO reviews ({_COLUMNS}) VALUES ({', '.join('?' * len(new))})", tuple(new.values()))
    return "updated" if row else "added"


def get_reviews(workspace: Workspace, keys: Iterable[Any]) -> dict[int, Review]:
    reviews = {}
    for key, *values in workspace.db.execute(
        f"SELECT key, {_COLUMNS} FROM reviews WHERE key IN {KEYS}", [key_list(keys)]
    ):
        fields = dict(zip(REVIEW_FIELDS, values, strict=True))
        if fields["date"] is not None:
            fields["date"] = _EPOCH + timedelta(seconds=fields["date"])
        reviews[key] = Review(**fields)
    return reviews
