"""Topics and causes as the grouping reads and writes them."""

import sqlite3
from collections.abc import Iterable, Mapping
from typing import Any

import pandas as pd

from sorespot.indexes.store.frames import FOREIGN, KEYS, UNGROUPED, key_list, query
from sorespot.indexes.store.workspace import Workspace, per_revision

_FAMILY = "iif(m.type = 'praise', 'praise', 'issue')"
_MERGE = "(merged_into IS NOT NULL OR id IN (SELECT merged_into FROM topics WHERE merged_into IS NOT NULL))"
_EDITED = f"(coalesce(label, definition) IS NOT NULL OR hidden OR id IN (SELECT topic FROM topic_examples) OR {_MERGE})"
REGROUP = "regroup"  # the setting that says that remarks have gone since the last grouping


def families_to_group(workspace: Workspace) -> list[str]:
    sql = f"SELECT DISTINCT {_FAMILY} FROM remarks m WHERE m.closeness IS NULL OR ? ORDER BY 1"
    return [family for (family,) in workspace.db.execute(sql, [workspace.setting(REGROUP)])]


def family_remarks(workspace: Workspace, family: str) -> pd.DataFrame:
    """`key`, `type`, `topic` and `cause` (0 for none), `closeness`, whether `new` and `english`, and its `reviews`."""
    return query(
        workspace,
        f"""SELECT m.key, m.type, coalesce(m.topic, 0) AS topic, coalesce(m.cause, 0) AS cause,
                   coalesce(m.closeness, 0.0) AS closeness, m.closeness IS NULL AS new,
                   m.sentence NOT IN (SELECT key FROM sentences WHERE {FOREIGN}) AS english,
                   (SELECT count(*) FROM review_sentences WHERE sentence = m.sentence) AS reviews
            FROM remarks m WHERE {_FAMILY} = ? ORDER BY m.key""",
        [family],
    )


def in_text_order(workspace: Workspace, remarks: pd.DataFrame) -> pd.DataFrame:
    """So that the order of imports cannot matter."""
    sql = f"""SELECT m.key FROM remarks m JOIN sentences s ON s.key = m.sentence
              WHERE m.key IN {KEYS} ORDER BY s.text, m.start, s.category"""
    return query(workspace, sql, [key_list(remarks["key"])]).merge(remarks)


@per_revision
def distinct_remarks(workspace: Workspace) -> pd.DataFrame:
    """In the order of their keys: `remark`, `sentence`, `type`, `cause`, and the topic that it was `grouped_in`, after
    merges but before teaching."""
    frame = query(
        workspace,
        f"""SELECT m.key AS remark, m.sentence, m.type, coalesce(m.cause, {UNGROUPED}) AS cause,
                   coalesce(t.merged_into, t.id, {UNGROUPED}) AS grouped_in
            FROM remarks m LEFT JOIN topics t ON t.id = m.topic ORDER BY m.key""",
    )
    return frame.astype(dict.fromkeys(("remark", "sentence", "cause", "grouped_in"), int))


def former_topics(workspace: Workspace, family: str) -> pd.DataFrame:
    """Each remark's `key` with each `topic` that its sentence was in before it was analysed again."""
    return query(
        workspace,
        f"""SELECT DISTINCT m.key, f.topic FROM former_members f JOIN review_sentences l USING (review, position)
            JOIN remarks m ON m.sentence = l.sentence JOIN topics t ON t.id = f.topic
            WHERE t.family = ?1 AND {_FAMILY} = ?1""",
        [family],
    ).astype(int)


def stored_topics(workspace: Workspace) -> pd.DataFrame:
    """By id, merged ones too: the `name` found, the user's `label`, whether the user has `edited` it, and whether
    it is on either side of a `merge`."""
    frame = query(workspace, f"SELECT id, name, label, family, {_EDITED} AS edited, {_MERGE} AS merge FROM topics")
    return frame.astype({"id": int, "edited": bool, "merge": bool}).set_index("id")


def remark_texts(workspace: Workspace, keys: Iterable[Any]) -> pd.DataFrame:
    """By remark: its `phrase`, where that `start`s and `end`s in its sentence's `text`, and that one's `features` and
    `language`."""
    return query(
        workspace,
        f"""SELECT m.key, substr(s.text, m.start + 1, m.end - m.start) AS phrase, m.start, m.end, s.text, s.features,
                   s.language
            FROM remarks m JOIN sentences s ON s.key = m.sentence WHERE m.key IN {KEYS}""",
        [key_list(keys)],
    ).set_index("key")


def save_topic(db: sqlite3.Connection, topic: int | None, family: str, name: str) -> int:
    sql = "INSERT INTO topics (id, family, name) VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET name = excluded.name"
    added = db.execute(sql, (topic, family, name))
    return topic or int(added.lastrowid or 0)


def save_cause(db: sqlite3.Connection, cause: int | None, name: str) -> int:
    added = db.execute("INSERT INTO causes VALUES (?, ?) ON CONFLICT DO UPDATE SET name = excluded.name", (cause, name))
    return cause or int(added.lastrowid or 0)


def save_places(db: sqlite3.Connection, family: str, places: Mapping[str, list[Any]]) -> None:
    """Each remark's `topic`, `cause` and `closeness`, by its `key`."""
    db.executemany(
        "UPDATE remarks SET topic = nullif(?, 0), cause = nullif(?, 0), closeness = ? WHERE key = ?",
        zip(*(places[name] for name in ("topic", "cause", "closeness", "key")), strict=True),
    )
    db.execute("DELETE FROM former_members WHERE topic IN (SELECT id FROM topics WHERE family = ?)", [family])


def leave_ungrouped(db: sqlite3.Connection, keys: Iterable[Any]) -> None:
    db.execute(f"UPDATE remarks SET topic = NULL, cause = NULL, closeness = 0 WHERE key IN {KEYS}", [key_list(keys)])


def finish_grouping(db: sqlite3.Connection) -> None:
    db.execute("DELETE FROM former_members")
    db.execute(f"DELETE FROM topics WHERE NOT {_EDITED} AND NOT EXISTS (SELECT 1 FROM remarks WHERE topic = topics.id)")
    db.execute("DELETE FROM causes WHERE NOT EXISTS (SELECT 1 FROM remarks WHERE cause = causes.id)")
    db.execute("DELETE FROM settings WHERE name = ?", [REGROUP])


def remember_members(db: sqlite3.Connection, app: str | None = None) -> None:
    """Before an app's sentences, or all, are analysed again: this is how ids and edits find their topics after."""
    db.execute(
        """INSERT OR IGNORE INTO former_members
           SELECT l.review, l.position, m.topic FROM remarks m JOIN review_sentences l USING (sentence)
           WHERE m.topic IS NOT NULL AND (?1 IS NULL OR l.review IN (SELECT key FROM reviews WHERE app = ?1))""",
        [app],
    )
    ask_to_regroup(db)


def ask_to_regroup(db: sqlite3.Connection) -> None:
    db.execute("INSERT OR REPLACE INTO settings VALUES (?, 1)", [REGROUP])


def drop_orphaned_topics(db: sqlite3.Connection) -> None:
    """After remarks have gone: the topics that nothing is left of, with their entries in the log of edits."""
    db.execute(
        """WITH alive (id) AS (
               SELECT coalesce(merged_into, id) FROM topics
               WHERE definition IS NOT NULL OR EXISTS (SELECT 1 FROM remarks WHERE topic = topics.id)
                     OR id IN (SELECT topic FROM former_members UNION SELECT topic FROM topic_examples)
           )
           DELETE FROM topics WHERE coalesce(merged_into, id) NOT IN alive"""
    )
    db.execute(
        """DELETE FROM topic_edits WHERE EXISTS (
               SELECT 1 FROM json_each(before, '$.rows')
               WHERE json_extract(value, '$[3]') NOT IN (SELECT id FROM topics)
           ) OR json_extract(before, '$.created') NOT IN (SELECT id FROM topics)"""
    )
