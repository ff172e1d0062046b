"""The category of an app that the user gave none. `app` is the name as imported."""

from sorespot.indexes.store.workspace import Workspace


def uncategorised_apps(workspace: Workspace) -> list[str]:
    return [app for (app,) in workspace.db.execute("SELECT app FROM apps WHERE category IS NULL")]


def set_inferred_category(workspace: Workspace, app: str, category: str) -> None:
    with workspace.write() as db:
        db.execute("UPDATE apps SET category = ? WHERE app = ?", [category, app])
