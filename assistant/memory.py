"""Conversations, saved in the workspace."""

from contextlib import suppress
from typing import Any

from pydantic import BaseModel

from sorespot.analysis.errors import SorespotError
from sorespot.assistant.answer import Answer
from sorespot.indexes.store.filter import Filter
from sorespot.indexes.store.workspace import Workspace

TURNS_KEPT = 2000  # in all conversations together


class Focus(BaseModel):
    """What a follow-up may refer to."""

    tool: str | None = None
    args: dict[str, Any] = {}
    filter: Filter = Filter()
    subjects: list[str] = []  # what the last request was about
    listed: list[str] = []  # the rows of the latest list
    quoted: list[int] = []  # the keys of the reviews last quoted
    unfinished: tuple[str, str] | None = None  # the last request, on either side of what we asked the user for


def history(workspace: Workspace, conversation: str) -> list[Answer]:
    rows = workspace.db.execute("SELECT answer FROM turns WHERE conversation = ? ORDER BY key", [conversation])
    return [Answer.model_validate_json(answer) for (answer,) in rows]


def last_focus(workspace: Workspace, conversation: str) -> Focus:
    sql = "SELECT focus FROM turns WHERE conversation = ? ORDER BY key DESC LIMIT 1"
    row = workspace.db.execute(sql, [conversation]).fetchone()
    return Focus.model_validate_json(row[0]) if row else Focus()


def save_turn(workspace: Workspace, conversation: str, answer: Answer, focus: Focus) -> int | None:
    with suppress(SorespotError), workspace.write(refresh=False) as db:  # a full disk must not cost the answer
        sql = "INSERT INTO turns (conversation, answer, focus) VALUES (?, ?, ?)"
        key = db.execute(sql, [conversation, answer.model_dump_json(), focus.model_dump_json()]).lastrowid
        db.execute("DELETE FROM turns WHERE key <= ? - ?", [key, TURNS_KEPT])
        return key
    return None


def update_turn(workspace: Workspace, key: int | None, answer: Answer) -> None:
    with suppress(SorespotError), workspace.write(refresh=False) as db:
        db.execute("UPDATE turns SET answer = ? WHERE key = ?", [answer.model_dump_json(), key])


def forget(workspace: Workspace, conversation: str) -> None:
    with workspace.write(refresh=False) as db:
        db.execute("DELETE FROM turns WHERE conversation = ?", [conversation])
