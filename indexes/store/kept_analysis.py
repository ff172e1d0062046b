"""The shipped encoder's results, kept while the workspace uses its own.

Analysing again would not bring them back: topics depend a little on the imports that built them, and take their ids
and names from whichever topics came just before.
"""

import hashlib
import sqlite3

from sorespot.indexes.store.workspace import Workspace

_BASIS = "kept_for"
_FOUND = "model, language, kind, stance, sentiment, features, scores, vector"
_SETTINGS = "name = 'concerns' OR name GLOB 'unsettled_*'"
# The results hold only for the same reviews, and for what the user had said of them by then.
_GIVEN = (
    "PRAGMA user_version",
    "SELECT * FROM review_sentences ORDER BY 1, 2",
    "SELECT key, app, date FROM reviews ORDER BY 1",
    "SELECT id, label, merged_into, hidden, definition FROM topics"
    " WHERE coalesce(label, merged_into, definition) IS NOT NULL OR hidden ORDER BY 1",
    "SELECT * FROM topic_edits ORDER BY 1",
    "SELECT * FROM topic_examples ORDER BY 1, 2",
    "SELECT * FROM concern_rulings ORDER BY 1, 2",
)


def keep_analysis(workspace: Workspace) -> None:
    with workspace.write(refresh=False) as db:
        drop_kept_analysis(db)
        for table in _results(db):
            db.execute(f"CREATE TABLE kept_{table} AS SELECT * FROM {table}")
        db.execute(f"CREATE TABLE kept_sentences AS SELECT key, {_FOUND} FROM sentences")
        db.execute(f"CREATE TABLE kept_settings AS SELECT * FROM settings WHERE {_SETTINGS}")
        workspace.set(_BASIS, _basis(db))


def restore_analysis(workspace: Workspace) -> bool:
    """Whether it could be. Either way it is no longer kept."""
    with workspace.write() as db:
        if holds := workspace.setting(_BASIS) == _basis(db):
            db.execute("PRAGMA defer_foreign_keys = ON")
            for statement in ("DELETE FROM {0}", "INSERT INTO {0} SELECT * FROM kept_{0}"):
                for table in _results(db):
                    db.execute(statement.format(table))
            found = ", ".join(f"k.{column}" for column in _FOUND.split(", "))
            db.execute(f"UPDATE sentences SET ({_FOUND}) = ({found}) FROM kept_sentences k WHERE k.key = sentences.key")
            db.execute(f"DELETE FROM settings WHERE {_SETTINGS}")
            db.execute("INSERT INTO settings SELECT * FROM kept_settings")
        drop_kept_analysis(db)
    return bool(holds)


def drop_kept_analysis(db: sqlite3.Connection) -> None:
    for (table,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table' AND name GLOB 'kept_*'").fetchall():
        db.execute(f"DROP TABLE {table}")
    db.execute("DELETE FROM settings WHERE name = ?", [_BASIS])


def _results(db: sqlite3.Connection) -> list[str]:
    """The tables that analysis fills: these, and whatever hangs on them or on sentences."""
    rows = db.execute(
        """WITH RECURSIVE found (name) AS (
               VALUES ('sentences'), ('review_findings'), ('topics'), ('causes')
               UNION SELECT t.name FROM found, sqlite_master t, pragma_foreign_key_list(t.name) f
               WHERE t.type = 'table' AND f."table" = found.name
           ) SELECT name FROM found WHERE name NOT IN ('sentences', 'review_sentences')"""
    )
    return [name for (name,) in rows]


def _basis(db: sqlite3.Connection) -> str:
    given = [[tuple(row) for row in db.execute(sql)] for sql in _GIVEN]
    return hashlib.sha256(repr(given).encode()).hexdigest()
