"""The turns of conversations. A turn's answer and focus are JSON, which the assistant reads."""

import json
from collections.abc import Collection

from sorespot.indexes.store.frames import KEYS, key_list
from sorespot.indexes.store.workspace import Workspace

TURNS_KEPT = 2000  # in all conversations together


def saved_answers(workspace: Workspace, conversation: str) -> list[str]:
    rows = workspace.db.execute("SELECT answer FROM turns WHERE conversation = ? ORDER BY key", [conversation])
    return [answer for (answer,) in rows]


def latest_focus(workspace: Workspace, conversation: str) -> str | None:
    sql = "SELECT focus FROM turns WHERE conversation = ? ORDER BY key DESC LIMIT 1"
    row = workspace.db.execute(sql, [conversation]).fetchone()
    return row[0] if row else None


def add_turn(
    workspace: Workspace, conversation: str, answer: str, focus: str, names: Collection[str], reviews: Collection[int]
) -> int | None:
    """It goes when any app with one of these names, or with one of these reviews, is removed."""
    with workspace.write(refresh=False) as db:
        sql = "INSERT INTO turns (conversation, answer, focus) VALUES (?, ?, ?)"
        key = db.execute(sql, [conversation, answer, focus]).lastrowid
        db.execute(
            f"""INSERT INTO turn_apps (turn, app) SELECT ?, app FROM apps
                WHERE name IN {KEYS} OR name IN (SELECT name FROM reviews JOIN apps USING (app) WHERE key IN {KEYS})""",
            [key, json.dumps(list(names)), key_list(reviews)],
        )
        db.execute("DELETE FROM turns WHERE key <= ? - ?", [key, TURNS_KEPT])
        return key


def replace_answer(workspace: Workspace, key: int | None, answer: str) -> None:
    with workspace.write(refresh=False) as db:
        db.execute("UPDATE turns SET answer = ? WHERE key = ?", [answer, key])
