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

LONGEST_NAME = 200
_OF_APP = "(SELECT key FROM reviews WHERE app = ?)"


def change_app(
    workspace: Workspace, name: str, new_name: str | None = None, category: str | None = None, own: bool | None = None
) -> Stored:
    """All that is given, or nothing. Giving an app another's name joins the two, and giving a joined app one of its
    imported names parts them again.

    Either can change the reviews, which then wait for `catch_up`. So do those of an app whose category changes, since
    the encoder reads a sentence with its category.
    """
    require_apps(workspace, [name])
    apps, parts, regroups = _joined_as(workspace.db, name), False, False
    if new_name is not None:
        if not 0 < len(new_name := new_name.strip()) <= LONGEST_NAME:
            raise SorespotError(f"An app needs a name of 1 to {LONGEST_NAME} characters, so nothing was changed.")
        others = _joined_as(workspace.db, new_name)
        parts = len(apps) > 1 and new_name in apps and not others
        regroups = parts or bool(others and new_name != name)
    # A mere name waits for no import.
    with workspace.writer if regroups or category is not None else nullcontext(), workspace.write() as db:
        if category is not None:
            for app in apps:
                assign_category(db, app, category)
        db.execute(
            "UPDATE apps SET name = iif(?, app, coalesce(?, name)), own = coalesce(?, own) WHERE name = ?",
            (parts, new_name, own, name),
        )
        return Stored(**settle(db, apps, Rows(db))) if regroups else Stored()


def rename_app(workspace: Workspace, name: str, new_name: str) -> Stored:
    return change_app(workspace, name, new_name)


def set_own(workspace: Workspace, name: str, own: bool) -> None:
    change_app(workspace, name, own=own)


def set_category(workspace: Workspace, name: str, category: str) -> None:
    change_app(workspace, name, category=category)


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
