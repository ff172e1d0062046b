"""The record of imports: adding one, listing them, and taking one back."""

import gc
import json
import sqlite3
import time
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime

from sorespot.analysis.errors import SorespotError
from sorespot.indexes.store.apps import assign_category
from sorespot.indexes.store.review import Review
from sorespot.indexes.store.rows import Rows, drop_unused_rows
from sorespot.indexes.store.settling import Stored, settle
from sorespot.indexes.store.workspace import Workspace

_APPS_OF_PLACES = """SELECT DISTINCT b.app FROM import_batches b JOIN import_sources s ON s.key = b.source
    WHERE coalesce(s.replaces, s.key) IN (SELECT coalesce(replaces, key) FROM import_sources WHERE import = ?)"""


@dataclass(frozen=True)
class Source:
    """A file, with the digest of its bytes, or a fetch."""

    name: str
    sheets: list[list[Review]]
    digest: str | None = None


@dataclass(frozen=True)
class Recorded:
    stored: Stored
    apps: set[str]
    corrected: list[str]  # the names of files that had been imported before, and were read otherwise


@dataclass(frozen=True)
class Import:
    key: int
    at: datetime
    sources: list[str]
    apps: list[str]
    added: int
    updated: int
    replaced: bool  # by later imports of all its files


def record_import(
    workspace: Workspace, sources: Sequence[Source], category: str | None, by_user: bool = True
) -> Recorded:
    """All of it or, if anything fails, none."""
    with workspace.writer, workspace.write() as db, _without_cycle_collection():
        key = db.execute("INSERT INTO imports (at) VALUES (?)", [int(time.time()) if by_user else None]).lastrowid
        rows, apps, corrected = Rows(db), set(), []
        for source in sources:
            batches = [batch for sheet in source.sheets for batch in _batches(db, sheet, rows)]
            apps |= {app for app, _ in batches}
            if _add_source(db, key, source, batches):
                corrected.append(source.name)

        touched = [app for (app,) in db.execute(_APPS_OF_PLACES, [key])]
        db.executemany(
            """INSERT INTO apps_before_import
               SELECT ?, app, name, category, category_inferred, own, ? FROM apps WHERE app = ?""",
            [(key, category if app in apps else None, app) for app in touched],
        )
        for app in sorted(apps):
            db.execute("INSERT OR IGNORE INTO apps (app, name) VALUES (?1, ?1)", [app])
            if category:
                assign_category(db, app, category)
        changes = settle(db, touched, rows, key)
        db.execute(
            "UPDATE imports SET added = ?, updated = ? WHERE key = ?", [changes["added"], changes["updated"], key]
        )
        if not changes and not any(source.digest for source in sources):  # or every idle refresh would be listed
            _delete(db, key, touched)
    given = sum(len(sheet) for source in sources for sheet in source.sheets)
    return Recorded(Stored(**changes, unchanged=given - changes["added"] - changes["updated"]), apps, corrected)


def recent_imports(workspace: Workspace, limit: int) -> list[Import]:
    """The newest first."""
    rows = workspace.db.execute(
        """SELECT i.key, i.at, i.added, i.updated, i.key NOT IN (SELECT import FROM current_sources),
                  (SELECT json_group_array(name) FROM import_sources WHERE import = i.key),
                  (SELECT json_group_array(DISTINCT coalesce(a.name, b.app)) FROM import_sources s
                   JOIN import_batches b ON b.source = s.key LEFT JOIN apps a USING (app) WHERE s.import = i.key)
           FROM imports i WHERE at IS NOT NULL ORDER BY i.key DESC LIMIT ?""",
        [limit],
    )
    return [
        Import(
            key, datetime.fromtimestamp(at, UTC), json.loads(names), json.loads(apps), added, updated, bool(replaced)
        )
        for key, at, added, updated, replaced, names, apps in rows
    ]


def delete_import(workspace: Workspace, key: int | None) -> tuple[Import, Stored]:
    """Leave the reviews as they would be had that import, or else the last, never been made."""
    with workspace.writer, workspace.write() as db:
        taken = next((each for each in recent_imports(workspace, -1) if key in (None, each.key)), None)
        if not taken:
            raise SorespotError(
                "That import has already been taken back."
                if key
                else "There is no import to take back. To delete an app's reviews, run `sorespot apps remove APP`."
            )
        touched = [app for (app,) in db.execute(_APPS_OF_PLACES, [taken.key])]
        _restore_apps(db, taken.key)
        # The next refresh must go back over what is taken away.
        db.executemany("UPDATE fetched_parts SET complete_to = NULL WHERE app = ?", [(app,) for app in touched])
        _delete(db, taken.key, touched)
        db.execute(
            """INSERT OR IGNORE INTO apps (app, name)
               SELECT app, app FROM import_batches WHERE source IN (SELECT key FROM current_sources)"""
        )
        return taken, Stored(**settle(db, touched, Rows(db)))


@contextmanager
def _without_cycle_collection() -> Iterator[None]:
    """A large import makes millions of objects and no cycle, and looking for one takes a quarter of its time."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


def _batches(db: sqlite3.Connection, sheet: list[Review], rows: Rows) -> list[tuple[str, str]]:
    """Each app with the keys of its rows. An app is also found by the name that the user gave it."""
    by_name = defaultdict(list)
    for review in sheet:
        by_name[review.app].append(review)
    batches = []
    for name, reviews in by_name.items():
        sql = "SELECT app FROM apps WHERE ?1 IN (app, name) ORDER BY app != ?1, rowid"
        (app,) = db.execute(sql, [name]).fetchone() or (name,)
        batches.append((app, json.dumps(rows.save(app, reviews), separators=(",", ":"))))
    return batches


def _add_source(db: sqlite3.Connection, key: int | None, source: Source, batches: list[tuple[str, str]]) -> bool:
    """Whether it corrects an earlier import. A copy under another name, for another app, is another file."""
    earlier, place = db.execute(
        """SELECT key, place FROM current_sources s WHERE digest = ? AND import != ? AND (name = ? OR EXISTS (
               SELECT 1 FROM import_batches WHERE source = s.key AND app IN (SELECT value FROM json_each(?))
           )) ORDER BY name != ?3, key DESC""",
        [source.digest, key, source.name, json.dumps([app for app, _ in batches])],
    ).fetchone() or (None, None)
    added = db.execute(
        "INSERT INTO import_sources (import, name, digest, replaces) VALUES (?, ?, ?, ?)",
        [key, source.name, source.digest, place],
    )
    db.executemany(
        "INSERT INTO import_batches (source, app, rows) VALUES (?, ?, ?)",
        [(added.lastrowid, *each) for each in batches],
    )
    before = db.execute("SELECT app, rows FROM import_batches WHERE source = ? ORDER BY key", [earlier])
    return earlier is not None and list(map(tuple, before)) != batches


def _restore_apps(db: sqlite3.Connection, key: int) -> None:
    """Bring back those that the import emptied, and the categories that it set, unless they were set again since."""
    db.execute(
        """INSERT OR IGNORE INTO apps (app, name, category, category_inferred, own)
           SELECT app, name, category, category_inferred, own FROM apps_before_import WHERE import = ?""",
        [key],
    )
    for app, category, inferred in db.execute(
        """SELECT app, b.category, b.category_inferred FROM apps_before_import b JOIN apps a USING (app)
           WHERE import = ? AND a.category = b.new_category AND b.category IS NOT NULL""",
        [key],
    ).fetchall():
        assign_category(db, app, category, inferred)


def _delete(db: sqlite3.Connection, key: int | None, apps: Collection[str]) -> None:
    db.execute("DELETE FROM imports WHERE key = ?", [key])
    drop_unused_rows(db, apps)
