"""Sentences that are not in English: which of them are unread, and how much of an app they are."""

import sqlite3
from collections.abc import Iterable

from sorespot.analysis.language import ENGLISH, UNKNOWN
from sorespot.indexes.store.frames import FOREIGN, KEYS, key_list
from sorespot.indexes.store.topics import remember_members
from sorespot.indexes.store.workspace import Workspace

READ_WITH = "multilingual"  # a setting: the version of the top, once the workspace has used it
FAILURE = "multilingual_failure"  # a setting: why the base could not be fetched, the last time that it was wanted
ASKED_FOR = "all_languages"  # a setting: the user wants them read, however few
TELLING = 12  # bytes; a shorter review may be a name, or a slip of the detector

_UNREAD = f"FROM sentences WHERE {FOREIGN} AND kind IS NULL"


def unread_sentences(workspace: Workspace) -> list[int]:
    """Like lengths together, and in an order that the order of imports cannot change."""
    return [key for (key,) in workspace.db.execute(f"SELECT key {_UNREAD} ORDER BY length(text), text, category")]


def foreign_reviews_by_app(workspace: Workspace) -> list[tuple[int, int]]:
    """For each app that has any: its reviews that are mostly unread sentences of a known language, and all of them."""
    rows = workspace.db.execute(
        f"""WITH clear (review) AS (
                SELECT l.review FROM review_sentences l JOIN sentences s ON s.key = l.sentence
                WHERE l.review IN (SELECT review FROM review_sentences WHERE sentence IN (SELECT key {_UNREAD}))
                GROUP BY l.review
                HAVING sum(length(CAST(s.text AS BLOB)) * (s.language NOT IN (?, ?)))
                       >= max(?, sum(length(CAST(s.text AS BLOB))) / 2)
            )
            SELECT count(*), (SELECT count(*) FROM reviews WHERE app = r.app)
            FROM clear JOIN reviews r ON r.key = clear.review GROUP BY r.app""",
        [ENGLISH, UNKNOWN, TELLING],
    )
    return [(foreign, total) for foreign, total in rows]


def reopen_reviews(db: sqlite3.Connection, sentence_keys: Iterable[int]) -> None:
    """Those with these sentences have to be summed up again."""
    having = f"SELECT review FROM review_sentences WHERE sentence IN {KEYS}"
    db.execute(f"DELETE FROM review_findings WHERE review IN ({having})", [key_list(sentence_keys)])


def forget_reading(db: sqlite3.Connection) -> None:
    """Before other weights read them again."""
    keys = [key for (key,) in db.execute(f"SELECT key FROM sentences WHERE {FOREIGN}")]
    remember_members(db)
    reopen_reviews(db, keys)
    db.execute(f"DELETE FROM remarks WHERE sentence IN {KEYS}", [key_list(keys)])
    db.execute(f"UPDATE sentences SET kind = NULL WHERE key IN {KEYS}", [key_list(keys)])
