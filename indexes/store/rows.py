"""The rows that imports brought. Each distinct one is kept once, however many files have it."""

import json
import sqlite3
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime, timedelta
from operator import attrgetter
from typing import Any

from sorespot.indexes.store.review import REVIEW_FIELDS, Review

Values = tuple[Any, ...]  # a review's, as SQLite holds them

COLUMNS = ", ".join(REVIEW_FIELDS)
MARKS = ", ".join("?" * len(REVIEW_FIELDS))
_DATE = REVIEW_FIELDS.index("date")
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_before_date, _after_date = attrgetter(*REVIEW_FIELDS[:_DATE]), attrgetter(*REVIEW_FIELDS[_DATE + 1 :])


def as_values(review: Review) -> Values:
    return (*_before_date(review), review.date and int(review.date.timestamp()), *_after_date(review))


def as_review(values: Values) -> Review:
    fields = list(values)
    if fields[_DATE] is not None:
        fields[_DATE] = _EPOCH + timedelta(0, fields[_DATE])
    return Review(*fields)


def plain_rows(db: sqlite3.Connection, sql: str, parameters: Sequence[Any]) -> sqlite3.Cursor:
    cursor = db.cursor()
    cursor.row_factory = None
    return cursor.execute(sql, parameters)


class Rows:
    """For the length of one transaction."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._keys: dict[str, dict[Values, int]] = {}
        self._reviews: dict[int, Review] = {}

    def save(self, app: str, reviews: Iterable[Review]) -> list[int]:
        """Their keys. They are kept under `app`, whichever of its names they came with."""
        known, keys, new = self._of(app), [], []
        (last,) = self._db.execute("SELECT coalesce(max(key), 0) FROM imported_rows").fetchone()
        for review in reviews:
            values = as_values(review)
            if review.app != app:
                review = as_review(values := (app, *values[1:]))
            key = known.setdefault(values, last + 1)
            if key > last:
                last = key
                new.append((key, *values))
            self._reviews.setdefault(key, review)
            keys.append(key)
        self._db.executemany(f"INSERT INTO imported_rows (key, {COLUMNS}) VALUES (?, {MARKS})", new)
        return keys

    def of_app(self, app: str) -> dict[int, Review]:
        made = self._reviews
        return {key: made.get(key) or as_review(values) for values, key in self._of(app).items()}

    def _of(self, app: str) -> dict[Values, int]:
        if app not in self._keys:
            rows = plain_rows(self._db, f"SELECT key, {COLUMNS} FROM imported_rows WHERE app = ?", [app])
            self._keys[app] = {row[1:]: row[0] for row in rows}
        return self._keys[app]


def drop_unused_rows(db: sqlite3.Connection, apps: Iterable[str]) -> None:
    for app in apps:
        lists = db.execute("SELECT rows FROM import_batches WHERE app = ?", [app])
        used = {key for (keys,) in lists for key in json.loads(keys)}
        kept = db.execute("SELECT key FROM imported_rows WHERE app = ?", [app]).fetchall()
        db.executemany("DELETE FROM imported_rows WHERE key = ?", (row for row in kept if row[0] not in used))
