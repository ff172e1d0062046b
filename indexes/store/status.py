"""How far a workspace's reviews have got."""

from sorespot.indexes.store.workspace import Workspace

ANY_PENDING = "SELECT (SELECT count(*) FROM reviews) > (SELECT count(*) FROM review_findings)"


def has_reviews(workspace: Workspace, app: str | None = None) -> bool:
    return workspace.db.execute("SELECT 1 FROM reviews WHERE ?1 IS NULL OR app = ?1", [app]).fetchone() is not None


def has_pending_reviews(workspace: Workspace) -> bool:
    return bool(workspace.db.execute(ANY_PENDING).fetchone()[0])


def askable(workspace: Workspace) -> bool:
    """False in an empty workspace, and while its first import is still being analysed."""
    sql = "SELECT EXISTS (SELECT 1 FROM review_findings) OR EXISTS (SELECT 1 FROM topics)"
    return has_reviews(workspace) and bool(workspace.db.execute(sql).fetchone()[0])


def apps_to_finish(workspace: Workspace) -> list[str]:
    """Those with reviews to analyse; or all, after an interruption or a change to earlier reviews."""
    pending = "SELECT DISTINCT app FROM reviews WHERE key NOT IN (SELECT review FROM review_findings)"
    return [
        app for (app,) in workspace.db.execute("SELECT app FROM apps" if workspace.setting("unfinished") else pending)
    ]
