"""Making `reviews` what the recorded imports come to. Importing, correcting, undoing and joining all end here."""

import json
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from sorespot.indexes.store.frames import KEYS
from sorespot.indexes.store.identity.resolving import Batch, Entry, resolve
from sorespot.indexes.store.removal import delete_apps, drop_unused_sentences
from sorespot.indexes.store.review import REVIEW_FIELDS
from sorespot.indexes.store.rows import COLUMNS, MARKS, Rows, Values, as_values, plain_rows
from sorespot.indexes.store.status import ANY_PENDING
from sorespot.indexes.store.topics import ask_to_regroup

_LANGUAGE = REVIEW_FIELDS.index("language")


@dataclass(frozen=True)
class Stored:
    """`added`, `updated` and `unchanged` account for the rows that were given, and the rest for other reviews."""

    added: int = 0
    updated: int = 0
    unchanged: int = 0
    removed: int = 0
    restored: int = 0


def settle(db: sqlite3.Connection, apps: Collection[str], rows: Rows, new_import: int | None = None) -> Counter[str]:
    """These apps and those joined to them. The counts are by the fields of `Stored`, but for `unchanged`."""
    changes: Counter[str] = Counter()
    names = db.execute(f"SELECT DISTINCT name FROM apps WHERE app IN {KEYS}", [json.dumps(list(apps))]).fetchall()
    for (name,) in names:
        changes += _write(db, name, resolve(_batches(db, name, rows, new_import)))
    unused = db.execute(
        f"""SELECT app FROM apps WHERE app IN {KEYS}
            EXCEPT SELECT app FROM import_batches b JOIN current_sources s ON s.key = b.source""",
        [json.dumps(list(apps))],
    )
    delete_apps(db, [app for (app,) in unused])
    if changes["removed"] and not db.execute(ANY_PENDING).fetchone()[0]:
        drop_unused_sentences(db)  # otherwise `catch_up` does it, once the new reviews have claimed theirs
    if changes["removed"] or changes["restored"] or changes["updated"]:
        db.execute("INSERT OR REPLACE INTO settings VALUES ('unfinished', 1)")  # a burst of spam may be one no longer
    if changes["removed"] or changes["restored"]:
        ask_to_regroup(db)
    return changes


def _batches(db: sqlite3.Connection, name: str, rows: Rows, new_import: int | None) -> Iterator[Batch]:
    by_app = {app: rows.of_app(app) for (app,) in db.execute("SELECT app FROM apps WHERE name = ?", [name]).fetchall()}
    for app, keys, vouched, of_import in db.execute(
        """SELECT b.app, b.rows, i.at IS NULL, i.key FROM import_batches b JOIN apps a USING (app)
           JOIN current_sources s ON s.key = b.source JOIN imports i ON i.key = s.import
           WHERE a.name = ? ORDER BY s.place, b.key""",
        [name],
    ):
        yield Batch([*map(by_app[app].__getitem__, json.loads(keys))], bool(vouched), of_import == new_import)


def _write(db: sqlite3.Connection, name: str, entries: list[Entry]) -> Counter[str]:
    """A review keeps its key, and so its findings, for as long as its app, title and text stay."""
    stored = plain_rows(
        db, f"SELECT key, {COLUMNS} FROM reviews WHERE app IN (SELECT app FROM apps WHERE name = ?)", [name]
    )
    before = {row[1:]: row[0] for row in stored}
    had = len(before)
    changed = [(values, entry) for entry in entries if not before.pop(values := as_values(entry.review), None)]
    earlier = _earlier_forms([values for values, _ in changed], before) if before else {}

    changes = Counter(removed=len(before) - len(earlier))
    moves, inserts = [], []
    for values, entry in changed:
        old = earlier.get(values) if earlier else None
        if old and _text(old) == _text(values):
            moves.append((*values, key := before.pop(old)))
            if old[2:] == values[2:] or _differ_by_detected_language(db, key, old, values):
                continue
        else:
            inserts.append(values)
        changes["restored" if not entry.is_new else "updated" if old else "added"] += 1

    db.executemany("DELETE FROM reviews WHERE key = ?", ((key,) for key in before.values()))
    # In two steps, since a review may take the id that another is giving up.
    db.executemany("UPDATE reviews SET id = CAST(key AS BLOB) WHERE key = ?", (move[-1:] for move in moves))
    assignments = ", ".join(f"{field} = ?" for field in REVIEW_FIELDS)
    db.executemany(f"UPDATE reviews SET {assignments} WHERE key = ?", moves)
    db.executemany(f"INSERT INTO reviews ({COLUMNS}) VALUES ({MARKS})", inserts)
    if had and len(before) == had:  # it was inferred from text that has all gone
        db.execute("UPDATE apps SET category = NULL WHERE name = ? AND category_inferred", [name])
    return changes


def _earlier_forms(changed: list[Values], leftover: Collection[Values]) -> dict[Values, Values]:
    """What each changed review was: the one with its id and text, else with all but its id, its text, or its id."""
    earlier: dict[Values, Values] = {}
    for likeness in (lambda row: row[:4], lambda row: (row[0], row[2:]), _text, lambda row: row[:2]):
        claimed, free = set(earlier.values()), defaultdict(list)
        for old in reversed(list(leftover)):
            if old not in claimed:
                free[likeness(old)].append(old)
        earlier |= {new: olds.pop() for new in changed if new not in earlier and (olds := free.get(likeness(new)))}
    return earlier


def _text(values: Values) -> Values:
    app, _, text, title = values[:4]
    return app, text, title


def _differ_by_detected_language(db: sqlite3.Connection, key: int, old: Values, new: Values) -> bool:
    """An export gives the language that was detected, which is no news as it comes or as it is taken back."""
    bare, given = (new, old) if old[_LANGUAGE] else (old, new)
    if bare[2:] != (*given[2:_LANGUAGE], None, *given[_LANGUAGE + 1 :]):
        return False
    sql = "SELECT 1 FROM review_findings WHERE review = ? AND language = ?"
    return db.execute(sql, [key, given[_LANGUAGE]]).fetchone() is not None
