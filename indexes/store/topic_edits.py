"""The user's changes to topics. Each is logged with what it replaced, so that it can be undone."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import pandas as pd

from sorespot.analysis.errors import SorespotError
from sorespot.indexes.store.frames import KEYS, all_topics, key_list, name_key, query
from sorespot.indexes.store.topic_history import log_change, log_creation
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
        log_creation(db, f"Now tracking “{name}”.", topic)
    return topic


def give_examples(workspace: Workspace, topic: int, reviews: Sequence[int], belongs: bool) -> str:
    those = "this review" if len(reviews) == 1 else f"these {len(reviews):,} reviews"
    name = _quoted(workspace, [topic])
    description = f"Added {those} to {name}." if belongs else f"Took {those} out of {name}."
    with _logged(workspace, description, [topic]) as db:
        _give_examples(db, topic, reviews, belongs)
    return description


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
        log_change(db, description, ids)
        yield db
