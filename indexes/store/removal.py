"""Deleting apps, and then every trace of them on disk."""

import hashlib
import sqlite3
from collections.abc import Collection

from sorespot.analysis.errors import SorespotError
from sorespot.indexes.search.vector_index import discard_index
from sorespot.indexes.store.kept_analysis import drop_kept_analysis
from sorespot.indexes.store.rows import drop_unused_rows
from sorespot.indexes.store.topics import ask_to_regroup, drop_orphaned_topics
from sorespot.indexes.store.workspace import Workspace


def delete_apps(db: sqlite3.Connection, apps: Collection[str]) -> None:
    """With their reviews, and the answers that drew on them. `finish_removals` is then due."""
    for app in apps:
        (name,) = db.execute("SELECT name FROM apps WHERE app = ?", [app]).fetchone()
        db.execute("INSERT OR IGNORE INTO settings VALUES (?, 1)", [_mark(name)])
        db.execute("DELETE FROM apps WHERE app = ?", [app])
        drop_kept_analysis(db)


def forget_sentences_and_topics(db: sqlite3.Connection) -> None:
    """Those that only removed apps had. Such a topic goes even if edited, with every undo entry that names it."""
    drop_unused_sentences(db)
    drop_orphaned_topics(db)
    ask_to_regroup(db)


def forget_imports_of(db: sqlite3.Connection, apps: Collection[str]) -> None:
    """So that no undo brings them back. An earlier reading of their files may hold their text under another name."""
    touched = set()
    for app in apps:
        batches = db.execute(
            """DELETE FROM import_batches WHERE app = ?1 OR key IN (
                   SELECT old.key FROM current_sources now
                   JOIN import_batches ours ON ours.source = now.key AND ours.app = ?1
                   JOIN import_sources s ON coalesce(s.replaces, s.key) = now.place
                   JOIN import_batches old ON old.source = s.key
                   WHERE old.app NOT IN (SELECT app FROM import_batches WHERE source = now.key)
               ) RETURNING app""",
            [app],
        )
        touched |= {name for (name,) in batches}
    drop_unused_rows(db, touched)
    db.execute("DELETE FROM apps_before_import WHERE app NOT IN (SELECT app FROM import_batches)")
    db.execute("DELETE FROM import_sources WHERE key NOT IN (SELECT source FROM import_batches)")
    db.execute("DELETE FROM imports WHERE key NOT IN (SELECT import FROM import_sources)")


def is_being_removed(workspace: Workspace, name: str) -> bool:
    return bool(workspace.setting(_mark(name)))


def finish_removals(workspace: Workspace) -> None:
    """Leave none of a deleted app's text or vectors on disk. This needs room, so it stays due until it has worked."""
    if not workspace.db.execute("SELECT 1 FROM settings WHERE name GLOB 'removed *'").fetchone():
        return
    discard_index(workspace)
    with workspace.write(refresh=False) as db:
        db.execute("INSERT INTO sentence_words (sentence_words) VALUES ('optimize')")
    try:
        workspace.db.executescript("VACUUM; PRAGMA wal_checkpoint(TRUNCATE);")
    except sqlite3.OperationalError as error:
        raise SorespotError(
            f"The app's reviews are gone, but their text is not yet wiped from {workspace.folder} ({error}). "
            "Free some space, then remove the app again or run `sorespot import`."
        ) from error
    with workspace.write(refresh=False) as db:
        db.execute("DELETE FROM settings WHERE name GLOB 'removed *'")


def _mark(name: str) -> str:
    return f"removed {hashlib.sha256(name.encode()).hexdigest()}"  # the name itself would outlast the wipe


def drop_unused_sentences(db: sqlite3.Connection) -> None:
    """Those of removed and edited reviews."""
    unused = "SELECT key FROM sentences WHERE key NOT IN (SELECT sentence FROM review_sentences)"
    db.execute(f"DELETE FROM sentences WHERE key IN ({unused})")
