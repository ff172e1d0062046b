"""The log of edits to topics, in which any one can be undone while the others stand.

An entry holds its topics as they were before it. What it made of them is what the next entry about them holds, or else
what they are now. To undo it is to carry its own changes back through those later states.
"""

import json
import sqlite3
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from sorespot.analysis.errors import SorespotError
from sorespot.indexes.store.frames import KEYS, key_list, name_key
from sorespot.indexes.store.workspace import Workspace

_FIELDS = ("label", "merged_into", "hidden")

State = dict[int, dict[str | int, Any]]  # by topic: its _FIELDS, and by review whether that example belongs

_conversation: ContextVar[str | None] = ContextVar("conversation", default=None)


@dataclass(frozen=True)
class TopicEdit:
    id: int
    description: str
    at: datetime | None
    topics: list[int]


def edit_history(workspace: Workspace) -> list[TopicEdit]:
    """The newest first."""
    rows = workspace.db.execute("SELECT id, description, at, before FROM topic_edits ORDER BY id DESC")
    return [
        TopicEdit(key, description, at and datetime.fromtimestamp(at, UTC), _topics(json.loads(before)))
        for key, description, at, before in rows
    ]


@contextmanager
def edits_by(conversation: str | None) -> Iterator[None]:
    """Edits made meanwhile are that conversation's, and an undo that names no edit takes back only one of its own."""
    token = _conversation.set(conversation)
    try:
        yield
    finally:
        _conversation.reset(token)


def log_change(db: sqlite3.Connection, description: str, topics: Sequence[int]) -> None:
    """Before making it. It covers the topics merged into these too."""
    merged = db.execute(f"SELECT id FROM topics WHERE merged_into IN {KEYS}", [key_list(topics)])
    _log(db, description, _packed(_state_now(db, [*topics, *(topic for (topic,) in merged)])))


def log_creation(db: sqlite3.Connection, description: str, topic: int) -> None:
    _log(db, description, {"created": topic})


def undo_edit(workspace: Workspace, edit: int | None = None) -> str:
    """That edit, or else the newest. `apply_teaching` is then due."""
    with workspace.write() as db:
        edit = _newest(db) if edit is None else edit
        entries = db.execute("SELECT * FROM topic_edits WHERE id >= ? ORDER BY id", [edit]).fetchall()
        if not entries or edit != entries[0]["id"]:
            raise SorespotError("That change has been undone already.")
        before, later = json.loads(entries[0]["before"]), {row["id"]: json.loads(row["before"]) for row in entries[1:]}
        names = _names(db)
        shows = _delete(db, before["created"], later.values()) if "created" in before else _revert(db, before, later)
        if taken := [name for name, count in (_names(db) - names).items() if count + names[name] > 1]:
            raise SorespotError(f"Another topic is now called “{taken[0][1]}”. Rename that one first, then undo this.")
        db.execute("DELETE FROM topic_edits WHERE id = ?", [entries[0]["id"]])
    return (
        f"Undid this: {entries[0]['description']}{'' if shows or not later else ' A later change to it still stands.'}"
    )


def _newest(db: sqlite3.Connection) -> int:
    sql = "SELECT max(id) FILTER (WHERE ?1 IS NULL OR conversation = ?1), count(*) FROM topic_edits"
    edit, anyones = db.execute(sql, [_conversation.get()]).fetchone()
    if not anyones:
        raise SorespotError("There is no change to a topic left to undo.")
    if edit is None:
        raise SorespotError(
            "This chat has no change of its own left to undo. Others are listed under “Changes to topics”, "
            "at the foot of the Overview."
        )
    return int(edit)


def _delete(db: sqlite3.Connection, topic: int, later: Iterable[dict[str, Any]]) -> bool:
    if any(topic in _topics(entry) for entry in later):
        raise SorespotError("This topic has been changed since it was made. Undo those changes first.")
    db.execute("DELETE FROM topics WHERE id = ?", [topic])
    return True


def _revert(db: sqlite3.Connection, entry: dict[str, Any], later: dict[int, dict[str, Any]]) -> bool:
    """Returns whether the topics are any different for it now."""
    before, states = _unpacked(entry), {key: _unpacked(each) for key, each in later.items() if "rows" in each}
    now = _state_now(db, before)
    for topic, old in before.items():
        _carry_back(old, [state[topic] for state in (*states.values(), now) if topic in state])
    changed = [(json.dumps(_packed(state)), key) for key, state in states.items() if state.keys() & before.keys()]
    db.executemany("UPDATE topic_edits SET before = ? WHERE id = ?", changed)
    differs, packed = now != _state_now(db, before), _packed(now)
    db.executemany(
        "UPDATE topics SET label = ?, merged_into = (SELECT id FROM topics WHERE id = ?), hidden = ? WHERE id = ?",
        packed["rows"],
    )
    db.execute(f"DELETE FROM topic_examples WHERE topic IN {KEYS}", [key_list(now)])
    db.executemany("INSERT INTO topic_examples SELECT key, ?2, ?3 FROM reviews WHERE key = ?1", packed["examples"])
    return differs


def _carry_back(old: dict[str | int, Any], since: list[dict[str | int, Any]]) -> None:
    """Put the old values into one topic's later states, up to the first edit that set them anew.

    A merged topic is never merged anew: later merges only take it along.
    """
    made = dict(since[0]) if since else old
    for fact in old.keys() | made.keys():
        if old.get(fact) != made.get(fact):
            for state in since:
                if state.get(fact) != made.get(fact) and fact != "merged_into":
                    break
                state[fact] = old.get(fact)


def _state_now(db: sqlite3.Connection, topics: Iterable[int]) -> State:
    keys = [key_list(topics)]
    rows = db.execute(f"SELECT {', '.join(_FIELDS)}, id FROM topics WHERE id IN {KEYS}", keys)
    examples = db.execute(f"SELECT review, topic, belongs FROM topic_examples WHERE topic IN {KEYS}", keys)
    return _unpacked({"rows": rows, "examples": examples})


def _unpacked(entry: dict[str, Any]) -> State:
    state: State = {topic: dict(zip(_FIELDS, fields, strict=True)) for *fields, topic in entry["rows"]}
    for review, topic, belongs in entry.get("examples", []):
        state[topic][review] = belongs
    return state


def _packed(state: State) -> dict[str, Any]:
    return {
        "rows": [[*(facts[field] for field in _FIELDS), topic] for topic, facts in state.items()],
        "examples": [
            [review, topic, belongs]
            for topic, facts in state.items()
            for review, belongs in facts.items()
            if review not in _FIELDS and belongs is not None
        ],
    }


def _topics(entry: dict[str, Any]) -> list[int]:
    return [entry["created"]] if "created" in entry else [row[-1] for row in entry["rows"]]


def _names(db: sqlite3.Connection) -> Counter[tuple[str, str]]:
    rows = db.execute("SELECT family, coalesce(label, name) FROM topics WHERE merged_into IS NULL")
    return Counter((family, name_key(name)) for family, name in rows)


def _log(db: sqlite3.Connection, description: str, entry: object) -> None:
    sql = "INSERT INTO topic_edits (description, before, conversation, at) VALUES (?, ?, ?, strftime('%s'))"
    db.execute(sql, (description, json.dumps(entry), _conversation.get()))
