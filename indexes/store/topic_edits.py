"""The user's changes to topics. Each is logged with what it replaced, so that it can be undone."""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import pandas as pd

from sorespot.analysis.errors import SorespotError
from sorespot.indexes.store.frames import KEYS, all_topics, key_list, name_key, query
from sorespot.indexes.store.workspace import Workspace

LONGEST_NAME = 80


def rename_topic(workspace: Workspace, topic: int, name: str) -> str:
    name = _free(workspace, name, [topic])
    description = f"Renamed {_quoted(workspace, [topic])} to “{name}”."
    with _logged(workspace, description, [topic]) as db:
        db.execute("UPDATE topics SET label = ? WHERE id = ?", (name, int(topic)))
    return description


def merge_topics(workspace: Workspace, topics: Sequence[int], name: str | None = None) -> str:
    """Into the first."""
    if len(topics := list(dict.fromkeys(topics))) < 2:
        raise SorespotError("Merging takes at least two different topics. Name another.")
    merged, known = _quoted(workspace, topics), all_topics(workspace)
    if known["family"][topics].nunique() > 1:
        raise SorespotError(f"{merged} are praise and complaint, which cannot be one topic.")
    label = _free(workspace, name or known["name"][topics[0]], topics)
    description = f"Merged {merged} into “{label}”."
    with _logged(workspace, description, topics) as db:
        others = key_list(topics[1:])
        db.execute(
            f"UPDATE topics SET merged_into = ? WHERE id IN {KEYS} OR merged_into IN {KEYS}",
            (int(topics[0]), others, others),
        )
        db.execute("UPDATE topics SET label = ? WHERE id = ?", (label, int(topics[0])))
    return description


def hide_topics(workspace: Workspace, topics: Sequence[int], hidden: bool = True) -> str:
    description = f"{'Hid' if hidden else 'Brought back'} {_quoted(workspace, topics)}."
    with _logged(workspace, description, topics) as db:
        db.execute(f"UPDATE topics SET hidden = ? WHERE id IN {KEYS}", (hidden, key_list(topics)))
    return description


def define_topic(workspace: Workspace, name: str, definition: str, examples: Sequence[int]) -> int:
    """With an empty `definition`, the example reviews alone say what it is."""
    name = _free(workspace, name, [])
    with workspace.write() as db:
        sql = "INSERT INTO topics (family, name, definition) VALUES ('issue', ?, ?)"
        topic = int(db.execute(sql, (name, definition)).lastrowid or 0)
        _give_examples(db, topic, examples, belongs=True)
        _log(db, f"Now tracking “{name}”.", {"created": topic})
    return topic


def give_examples(workspace: Workspace, topic: int, reviews: Sequence[int], belongs: bool) -> str:
    those = "this review" if len(reviews) == 1 else f"these {len(reviews):,} reviews"
    name = _quoted(workspace, [topic])
    description = f"Added {those} to {name}." if belongs else f"Took {those} out of {name}."
    with _logged(workspace, description, [topic]) as db:
        _give_examples(db, topic, reviews, belongs)
    return description


def undo_edit(workspace: Workspace) -> str:
    with workspace.write() as db:
        last = db.execute("SELECT * FROM topic_edits ORDER BY id DESC").fetchone()
        if not last:
            raise SorespotError("There is no change to a topic left to undo.")
        before = json.loads(last["before"])
        db.execute("DELETE FROM topics WHERE id = ?", (before.get("created"),))
        rows = before.get("rows", [])
        db.executemany(
            "UPDATE topics SET label = ?, merged_into = (SELECT id FROM topics WHERE id = ?), hidden = ? WHERE id = ?",
            rows,
        )
        db.execute(f"DELETE FROM topic_examples WHERE topic IN {KEYS}", [key_list(row[-1] for row in rows)])
        db.executemany(
            "INSERT INTO topic_examples SELECT key, ?2, ?3 FROM reviews WHERE key = ?1", before.get("examples", [])
        )
        db.execute("DELETE FROM topic_edits WHERE id = ?", (last["id"],))
    return f"Undid this: {last['description']}"


def teachings(workspace: Workspace) -> tuple[dict[int, str], pd.DataFrame]:
    """The definitions by topic; and each example `review`, its `topic`, and whether it `belongs`."""
    definitions = dict(workspace.db.execute("SELECT id, definition FROM topics WHERE definition IS NOT NULL"))
    examples = query(workspace, "SELECT review, topic, belongs FROM topic_examples")
    return definitions, examples.astype({"review": int, "topic": int, "belongs": bool})


def merged_topics(workspace: Workspace) -> dict[int, int]:
    return dict(workspace.db.execute("SELECT id, merged_into FROM topics WHERE merged_into IS NOT NULL"))


def replace_taught_members(workspace: Workspace, rows: Iterable[Sequence[Any]]) -> None:
    """Each row is a topic, a sentence, a remark, its closeness, and whether it belongs."""
    rows = list(rows)
    if rows or workspace.db.execute("SELECT 1 FROM taught_members").fetchone():
        with workspace.write() as db:
            db.execute("DELETE FROM taught_members")
            db.executemany(
                "INSERT INTO taught_members (topic, sentence, remark, closeness, belongs) VALUES (?, ?, ?, ?, ?)", rows
            )


def _give_examples(db: sqlite3.Connection, topic: int, reviews: Sequence[int], belongs: bool) -> None:
    """The user's latest word on a review stands for the topics merged into this one too."""
    db.execute(
        f"DELETE FROM topic_examples WHERE review IN {KEYS} AND topic IN (SELECT id FROM topics WHERE merged_into = ?)",
        (key_list(reviews), int(topic)),
    )
    db.executemany(
        "INSERT OR REPLACE INTO topic_examples VALUES (?, ?, ?)", [(key, int(topic), belongs) for key in reviews]
    )


def _free(workspace: Workspace, name: str, replacing: Sequence[int]) -> str:
    if not 0 < len(name := " ".join(name.split())) <= LONGEST_NAME or not name_key(name):
        raise SorespotError(f"A topic's name must have 1 to {LONGEST_NAME} characters.")
    others = all_topics(workspace)["name"].drop(list(replacing), errors="ignore")
    if name_key(name) in set(map(name_key, others)):
        raise SorespotError(
            f"Another topic is called “{name}”, so nothing was changed. Merge the two, or choose another name."
        )
    return name


def _quoted(workspace: Workspace, ids: Sequence[int]) -> str:
    names = all_topics(workspace)["name"]
    if not set(ids) <= set(names.index):
        raise SorespotError("That topic no longer exists. Ask for the list of topics again.")
    return " and ".join(f"“{name}”" for name in names[list(ids)].unique())


@contextmanager
def _logged(workspace: Workspace, description: str, ids: Sequence[int]) -> Iterator[sqlite3.Connection]:
    with workspace.write() as db:
        touched, keys = f"FROM topics WHERE id IN {KEYS} OR merged_into IN {KEYS}", [key_list(ids)] * 2
        rows = db.execute(f"SELECT label, merged_into, hidden, id {touched}", keys)
        examples = db.execute(f"SELECT * FROM topic_examples WHERE topic IN (SELECT id {touched})", keys)
        _log(db, description, {"rows": list(map(tuple, rows)), "examples": list(map(tuple, examples))})
        yield db


def _log(db: sqlite3.Connection, description: str, before: object) -> None:
    db.execute("INSERT INTO topic_edits (description, before) VALUES (?, ?)", (description, json.dumps(before)))
