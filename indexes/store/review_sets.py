"""Lists of reviews that links name."""

import json

from sorespot.indexes.store.frames import key_list
from sorespot.indexes.store.workspace import Workspace

SETS_KEPT = 2000


def save_set(workspace: Workspace, name: str, keys: list[int]) -> None:
    with workspace.write(refresh=False, derived=True) as db:
        db.execute("INSERT OR IGNORE INTO review_sets (name, reviews) VALUES (?, ?)", [name, key_list(keys)])
        db.execute("DELETE FROM review_sets WHERE key <= (SELECT max(key) FROM review_sets) - ?", [SETS_KEPT])


def saved_set(workspace: Workspace, name: str) -> list[int] | None:
    row = workspace.db.execute("SELECT reviews FROM review_sets WHERE name = ?", [name]).fetchone()
    return json.loads(row[0]) if row else None
