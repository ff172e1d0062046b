"""The user's changes to topics. Each is logged with what it replaced, so that it can be undone."""

import json
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from sorespot.analysis.errors import SorespotError
from sorespot.indexes.search.matching import sentences_meaning
from sorespot.indexes.store.frames import KEYS, all_topics, key_list
from sorespot.indexes.store.workspace import Workspace

LONGEST_NAME = 80


def rename_topic(workspace: Workspace, topic: int | Sequence[int], name: str) -> str:
    ids = [topic] if isinstance(topic, int) else topic
    description = f"Renamed {_quoted(workspace, ids)} to “{_checked(name)}”."
    with _logged(workspace, description, ids) as db:
        db.execute(f"UPDATE topics SET label = ? WHERE id IN {KEYS}", (_checked(name), key_list(ids)))
    return description


def merge_topics(workspace: Workspace, topics: Sequence[int], name: str | None = None) -> str:
    """Into the first."""
    if len(topics := list(dict.fromkeys(topics))) < 2:
        raise SorespotError("Merging takes at least two different topics. Name another.")
    merged, label = _quoted(workspace, topics), name and _checked(name)
    description = f"Merged {merged} into “{label or all_topics(workspace)['name'][topics[0]]}”."
    with _logged(workspace, description, topics) as db:
        others = key_list(topics[1:])
        db.execute(
            f"UPDATE topics SET merged_into = ? WHERE id IN {KEYS} OR merged_into IN {KEYS}",
            (int(topics[0]), others, others),
        )
        db.execute("UPDATE topics SET label = coalesce(?, label) WHERE id = ?", (label, int(topics[0])))
    return description


def hide_topic(workspace: Workspace, topic: int | Sequence[int], hidden: bool = True) -> str:
    ids = [topic] if isinstance(topic, int) else topic
    description = f"{'Hid' if hidden else 'Brought back'} {_quoted(workspace, ids)}."
    with _logged(workspace, description, ids) as db:
        db.execute(f"UPDATE topics SET hidden = ? WHERE id IN {KEYS}", (hidden, key_list(ids)))
    return description


def define_topic(workspace: Workspace, name: str) -> str:
    """A topic of whatever matches the name by meaning, now and in later imports."""
    name = _checked(name)
    if workspace.db.execute("SELECT 1 FROM topics WHERE lower(definition) = lower(?)", (name,)).fetchone():
        return f"“{name}” is already tracked."
    description = f"Now tracking “{name}”."
    with workspace.write() as db:
        added = db.execute("INSERT INTO topics (family, name, definition) VALUES ('issue', ?1, ?1)", (name,))
        _log(db, description, {"created": added.lastrowid})
    refresh_defined_topics(workspace)
    return description


def undo_edit(workspace: Workspace) -> str:
    with workspace.write() as db:
        last = db.execute("SELECT * FROM topic_edits ORDER BY id DESC").fetchone()
        if not last:
            raise SorespotError("There is no change to a topic left to undo.")
        before = json.loads(last["before"])
        db.execute("DELETE FROM topics WHERE id = ?", (before.get("created"),))
        db.executemany(
            "UPDATE topics SET label = ?, merged_into = (SELECT id FROM topics WHERE id = ?), hidden = ? WHERE id = ?",
            before.get("rows", []),
        )
        db.execute("DELETE FROM topic_edits WHERE id = ?", (last["id"],))
    return f"Undid this: {last['description']}"


def refresh_defined_topics(workspace: Workspace) -> None:
    defined = workspace.db.execute("SELECT id, definition FROM topics WHERE definition IS NOT NULL").fetchall()
    members = [
        (topic, key, closeness)
        for topic, definition in defined
        for key, closeness in sentences_meaning(workspace, definition).items()
    ]
    if defined:
        with workspace.write() as db:
            db.execute("DELETE FROM defined_members")
            db.executemany("INSERT INTO defined_members VALUES (?, ?, ?)", members)


def _checked(name: str) -> str:
    if not 0 < len(name := " ".join(name.split())) <= LONGEST_NAME:
        raise SorespotError(f"A topic's name must have 1 to {LONGEST_NAME} characters.")
    return name


def _quoted(workspace: Workspace, ids: Sequence[int]) -> str:
    names = all_topics(workspace)["name"]
    if not set(ids) <= set(names.index):
        raise SorespotError("That topic no longer exists. Ask for the list of topics again.")
    return " and ".join(f"“{name}”" for name in names[list(ids)].unique())


@contextmanager
def _logged(workspace: Workspace, description: str, ids: Sequence[int]) -> Iterator[sqlite3.Connection]:
    with workspace.write() as db:
        rows = db.execute(
            f"SELECT label, merged_into, hidden, id FROM topics WHERE id IN {KEYS} OR merged_into IN {KEYS}",
            [key_list(ids)] * 2,
        )
        _log(db, description, {"rows": [tuple(row) for row in rows]})
        yield db


def _log(db: sqlite3.Connection, description: str, before: object) -> None:
    db.execute("INSERT INTO topic_edits (description, before) VALUES (?, ?)", (description, json.dumps(before)))
