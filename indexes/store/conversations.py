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


def newest_turn(workspace: Workspace, conversation: str) -> int | None:
    key: int | None = workspace.db.execute(
        "SELECT max(key) FROM turns WHERE conversation = ?", [conversation]
    ).fetchone()[0]
    return key


def join_chat(workspace: Workspace, visitor: str, conversation: str) -> None:
    with workspace.write(refresh=False, derived=True) as db:
        db.execute("INSERT OR IGNORE INTO chats VALUES (?, ?)", [visitor, conversation])


def chats_of(workspace: Workspace, visitor: str) -> dict[str, str]:
    """The first question of each conversation that this browser has asked in, the last used first."""
    rows = workspace.db.execute(
        """SELECT conversation, (SELECT json_extract(answer, '$.question') FROM turns WHERE key = first)
           FROM (SELECT conversation, min(key) AS first, max(key) AS last FROM chats JOIN turns USING (conversation)
                 WHERE visitor = ? GROUP BY conversation)
           ORDER BY last DESC""",
        [visitor],
    )
    return dict(rows)
