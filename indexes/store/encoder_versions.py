"""Analysis made by another version of the encoder, which has to be made again."""

from sorespot.indexes.store.topics import remember_members
from sorespot.indexes.store.workspace import Workspace

_STALE = "FROM sentences WHERE model < ?1 OR model > ?1"  # unlike `!=`, this can use the index


def has_other_versions(workspace: Workspace, version: str) -> bool:
    return workspace.db.execute(f"SELECT 1 {_STALE}", [version]).fetchone() is not None


def forget_other_versions(workspace: Workspace, version: str) -> None:
    with workspace.write() as db:
        remember_members(db)
        db.execute("DELETE FROM taught_members")
        db.execute("DELETE FROM review_findings")
        db.execute(f"DELETE FROM remarks WHERE sentence IN (SELECT key {_STALE})", [version])
        db.execute(f"UPDATE sentences SET model = NULL WHERE key IN (SELECT key {_STALE})", [version])
