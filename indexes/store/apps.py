"""What the user says about an app: its name, its category, whose it is, and that it should go."""

import sqlite3
from contextlib import nullcontext

from sorespot.analysis.errors import SorespotError
from sorespot.analysis.labels import CATEGORIES
from sorespot.indexes.store.filter import require_apps
from sorespot.indexes.store.removal import delete_apps, forget_imports_of, forget_sentences_and_topics, is_being_removed
from sorespot.indexes.store.rows import Rows
from sorespot.indexes.store.settling import Stored, settle
from sorespot.indexes.store.topics import remember_members
from sorespot.indexes.store.workspace import Workspace

_OF_APP = "(SELECT key FROM reviews WHERE app = ?)"


def rename_app(workspace: Workspace, name: str, new_name: str) -> Stored:
    """Giving an app another's name joins the two. Giving a joined app one of its imported names parts them again.

    Either can change the reviews, which then wait for `catch_up`.
    """
    require_apps(workspace, [name])
    if not (new_name := new_name.strip()):
        raise SorespotError("An app needs a name. Give it one that is not blank.")
    apps, others = _joined_as(workspace.db, name), _joined_as(workspace.db, new_name)
    parts = len(apps) > 1 and new_name in apps and not others
    regroups = parts or (others and new_name != name)
    with workspace.writer if regroups else nullcontext(), workspace.write() as db:  # a mere name waits for no import
        db.execute("UPDATE apps SET name = iif(?, app, ?) WHERE name = ?", (parts, new_name, name))
        return Stored(**settle(db, apps, Rows(db))) if regroups else Stored()


def set_own(workspace: Workspace, name: str, own: bool) -> None:
    require_apps(workspace, [name])
    with workspace.write() as db:
        db.execute("UPDATE apps SET own = ? WHERE name = ?", (own, name))


def set_category(workspace: Workspace, name: str, category: str) -> None:
    """The app's reviews then wait for `catch_up`, since the encoder reads a sentence with its category."""
    require_apps(workspace, [name])
    with workspace.writer, workspace.write() as db:
        for app in _joined_as(db, name):
            assign_category(db, app, category)


def assign_category(db: sqlite3.Connection, app: str, category: str, inferred: bool = False) -> None:
    if category not in CATEGORIES:
        raise SorespotError(f"“{category}” is not a category. Choose from {', '.join(CATEGORIES)}.")
    if db.execute("SELECT category != ? FROM apps WHERE app = ?", (category, app)).fetchone()[0]:
        remember_members(db, app)
        db.execute(f"DELETE FROM review_findings WHERE review IN {_OF_APP}", (app,))
        db.execute(f"DELETE FROM review_sentences WHERE review IN {_OF_APP}", (app,))
    db.execute("UPDATE apps SET category = ?, category_inferred = ? WHERE app = ?", (category, inferred, app))


def remove_app(workspace: Workspace, name: str) -> None:
    """The next `catch_up` wipes its text and vectors from the disk. Until then, removing it again is no mistake."""
    with workspace.writer:
        require_removable(workspace, name)
        with workspace.write() as db:
            apps = _joined_as(db, name)
            forget_imports_of(db, apps)
            delete_apps(db, apps)
            forget_sentences_and_topics(db)


def require_removable(workspace: Workspace, name: str) -> None:
    if not is_being_removed(workspace, name):
        require_apps(workspace, [name])


def imported_name(workspace: Workspace, name: str) -> str:
    """The name under which the reviews of the app shown as `name` are kept, or `name` if there is no such app."""
    apps = _joined_as(workspace.db, name)
    return name if name in apps or not apps else apps[0]


def _joined_as(db: sqlite3.Connection, name: str) -> list[str]:
    return [app for (app,) in db.execute("SELECT app FROM apps WHERE name = ? ORDER BY rowid", (name,))]
