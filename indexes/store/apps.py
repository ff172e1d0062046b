"""What the user says about an app: its name, its category, whose it is, and that it should go."""

import sqlite3

from sorespot.analysis.errors import SorespotError
from sorespot.analysis.labels import CATEGORIES
from sorespot.indexes.search.vector_index import discard_index
from sorespot.indexes.store.filter import require_apps
from sorespot.indexes.store.workspace import Workspace

_OF_APP = "(SELECT key FROM reviews WHERE app = ?)"


def rename_app(workspace: Workspace, name: str, new_name: str) -> None:
    """Giving an app another's name joins the two. Giving a joined app one of its imported names parts them again."""
    require_apps(workspace, [name])
    if not (new_name := new_name.strip()):
        raise SorespotError("An app needs a name. Give it one that is not blank.")
    with workspace.write() as db:
        if db.execute("SELECT 1 FROM apps WHERE name = ? AND app = ? AND app != name", (name, new_name)).fetchone():
            db.execute("UPDATE apps SET name = app WHERE name = ?", (name,))
        else:
            db.execute("UPDATE apps SET name = ? WHERE name = ?", (new_name, name))


def set_own(workspace: Workspace, name: str, own: bool) -> None:
    require_apps(workspace, [name])
    with workspace.write() as db:
        db.execute("UPDATE apps SET own = ? WHERE name = ?", (own, name))


def set_category(workspace: Workspace, name: str, category: str) -> None:
    """The app's reviews then wait for `catch_up`, since topics belong to a category."""
    require_apps(workspace, [name])
    with workspace.writer, workspace.write() as db:
        for (app,) in db.execute("SELECT app FROM apps WHERE name = ?", (name,)).fetchall():
            assign_category(db, app, category)


def assign_category(db: sqlite3.Connection, app: str, category: str) -> None:
    if category not in CATEGORIES:
        raise SorespotError(f"“{category}” is not a category. Choose from {', '.join(CATEGORIES)}.")
    if db.execute("SELECT category != ? FROM apps WHERE app = ?", (category, app)).fetchone()[0]:
        db.execute(f"DELETE FROM review_findings WHERE review IN {_OF_APP}", (app,))
        db.execute(f"DELETE FROM review_sentences WHERE review IN {_OF_APP}", (app,))
    db.execute("UPDATE apps SET category = ?, category_inferred = 0 WHERE app = ?", (category, app))


def remove_app(workspace: Workspace, name: str) -> None:
    """Leave none of its text or vectors on disk. The next `catch_up` rebuilds Chroma for the other apps."""
    require_apps(workspace, [name])
    with workspace.writer:
        discard_index(workspace)
        with workspace.write() as db:
            db.execute("DELETE FROM apps WHERE name = ?", (name,))
            drop_unused_sentences(db)
            db.execute("INSERT INTO sentence_words (sentence_words) VALUES ('optimize')")
        workspace.db.executescript("VACUUM; PRAGMA wal_checkpoint(TRUNCATE);")


def drop_unused_sentences(db: sqlite3.Connection) -> None:
    """Those of removed and edited reviews, and the topics that this leaves empty, unless the user has edited them."""
    unused = "SELECT key FROM sentences EXCEPT SELECT sentence FROM review_sentences"
    if db.execute(f"DELETE FROM sentences WHERE key IN ({unused})").rowcount:
        db.execute(
            """DELETE FROM topics WHERE coalesce(label, merged_into, definition) IS NULL AND NOT hidden
               AND NOT EXISTS (SELECT 1 FROM remarks WHERE topic = topics.id)
               AND id NOT IN (SELECT merged_into FROM topics WHERE merged_into IS NOT NULL)"""
        )
