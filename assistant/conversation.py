"""Conversations, saved in the workspace."""

import json
from contextlib import suppress
from typing import Any

from pydantic import BaseModel, Field

from sorespot.analysis.errors import SorespotError
from sorespot.assistant.answer import Answer, ToolCall
from sorespot.indexes.store import conversations
from sorespot.indexes.store.frames import all_apps
from sorespot.indexes.store.workspace import Workspace


class Step(BaseModel):
    """A request in the user's own words, before they are resolved."""

    verb: str
    words: dict[str, list[str]] = {}


class Focus(BaseModel):
    """What a follow-up may refer to."""

    verb: str | None = None  # as the last request was read,
    ran: str | None = None  # and as it was answered
    values: dict[str, list[Any]] = {}  # what its words were resolved to,
    unresolved: dict[str, list[str]] = {}  # and those that could not be
    app_ids: dict[str, str] = {}  # for the apps' names in `values`, so that a rename does not lose them
    edited: list[str] = []  # the topic last changed
    listed: list[str] = []  # the rows of the latest list
    references: dict[str, str] = {}  # what the names in earlier answers meant then, such as topic:12
    quoted: list[int] = []  # the keys of the reviews last quoted,
    shown: list[int] = []  # and of all that were quoted for the same request
    offered: dict[str, list[Step]] = {}  # the choices of a question back, by their text
    proposed: ToolCall | None = None  # an edit that waits for a yes; the loop sets and clears it
    # A workspace may hold conversations that were saved with only their last call.
    tool: str | None = Field(default=None, exclude=True)
    args: dict[str, Any] = Field(default={}, exclude=True)


def history(workspace: Workspace, conversation: str) -> list[Answer]:
    return list(map(Answer.model_validate_json, conversations.saved_answers(workspace, conversation)))


def last_focus(workspace: Workspace, conversation: str) -> Focus:
    saved = conversations.latest_focus(workspace, conversation)
    return Focus.model_validate_json(saved) if saved else Focus()


def save_turn(workspace: Workspace, conversation: str, answer: Answer, focus: Focus) -> int | None:
    reviews = {key for found in answer.findings for key in (*found.review_keys, *(each.key for each in found.quotes))}
    names = _apps_drawn_on(answer, set(all_apps(workspace)["name"]))
    with suppress(SorespotError):  # a full disk must not cost the answer
        return conversations.add_turn(
            workspace, conversation, answer.model_dump_json(round_trip=True), focus.model_dump_json(), names, reviews
        )
    return None


def update_turn(workspace: Workspace, key: int | None, answer: Answer) -> None:
    with suppress(SorespotError):
        conversations.replace_answer(workspace, key, answer.model_dump_json(round_trip=True))


def _apps_drawn_on(answer: Answer, loaded: set[str]) -> set[str]:
    """Those that its tools were asked about, or all if a tool was given none, and any that it names."""
    drawn = set()
    for call in answer.tools:
        arguments = json.dumps(call.args)
        drawn |= {name for name in loaded if json.dumps(name) in arguments} or loaded
    # Figures are worded with "reviews" and "app", which are also what files, and so apps, get called.
    unscoped = " ".join(finding.model_dump_json() for finding in answer.findings if not finding.scope)
    return drawn | {name for name in loaded if json.dumps(name, ensure_ascii=False)[1:-1] in unscoped}
