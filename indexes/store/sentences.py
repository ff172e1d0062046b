"""Sentences on their way through analysis. Each step's query finds what it has still to do."""

import hashlib
import json
import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from sorespot.analysis.encoded import Encoded
from sorespot.analysis.scripts import searchable
from sorespot.indexes.store.blobs import pack_scores, pack_vector
from sorespot.indexes.store.frames import KEYS, key_list
from sorespot.indexes.store.workspace import Workspace

_PENDING = "SELECT key FROM reviews WHERE key NOT IN (SELECT review FROM review_findings)"
_BY_KEY = "ORDER BY +key"  # without the sign, SQLite would read the whole table and not its index
# Like lengths spare padding, and topics are numbered the same whatever the file's order.
_BY_CONTENT = "ORDER BY category, length(text), text"


def _keys(workspace: Workspace, sql: str) -> list[int]:
    return [key for (key,) in workspace.db.execute(sql)]


def unsplit_reviews(workspace: Workspace) -> list[int]:
    return _keys(workspace, f"{_PENDING} AND NOT EXISTS (SELECT 1 FROM review_sentences WHERE review = key) {_BY_KEY}")


def reviews_to_split(db: sqlite3.Connection, keys: Iterable[int]) -> list[sqlite3.Row]:
    sql = f"SELECT key, category, title, text FROM reviews JOIN apps USING (app) WHERE key IN {KEYS}"
    return db.execute(sql, [key_list(keys)]).fetchall()


def link(db: sqlite3.Connection, sentences: Iterable[tuple[int, int, str, str]]) -> None:
    """Each is a review, a position in it, a category and a text."""
    # One statement for the batch: the full-text index flushes after each.
    db.execute("CREATE TEMP TABLE links (review, position, category, text, digest)")
    db.executemany(
        "INSERT INTO links VALUES (?, ?, ?, ?, ?)",
        ((*row, hashlib.blake2b(f"{row[2]} {row[3]}".encode(), digest_size=12).digest()) for row in sentences),
    )
    db.execute("INSERT OR IGNORE INTO sentences (digest, category, text) SELECT digest, category, text FROM links")
    db.execute("INSERT INTO review_sentences SELECT review, position, key FROM links JOIN sentences USING (digest)")
    db.execute("DROP TABLE links")


def unanalysed_sentences(workspace: Workspace) -> list[int]:
    return _keys(workspace, f"SELECT key FROM sentences WHERE model IS NULL {_BY_CONTENT}")


def sentences_to_analyse(workspace: Workspace, keys: Iterable[int]) -> list[sqlite3.Row]:
    sql = f"SELECT key, category, text FROM sentences WHERE key IN {KEYS} {_BY_CONTENT}"
    return workspace.db.execute(sql, [key_list(keys)]).fetchall()


def save_languages(db: sqlite3.Connection, model: str, languages: Mapping[int, str]) -> None:
    """Each is then unread, whatever an earlier encoder found in it, until `save_findings`."""
    db.executemany(
        """UPDATE sentences SET model = ?, language = ?, kind = NULL, stance = NULL, sentiment = NULL, features = NULL,
                                scores = NULL, vector = NULL WHERE key = ?""",
        [(model, language, key) for key, language in languages.items()],
    )


def save_searchable(db: sqlite3.Connection, texts: Mapping[int, str]) -> None:
    changed = {key: spelt for key, text in texts.items() if (spelt := searchable(text)) != text}
    db.execute(
        """UPDATE sentences SET searchable = given.value FROM json_each(?) given
           WHERE sentences.key = CAST(given.key AS INTEGER) AND searchable IS NOT given.value""",
        [json.dumps(changed)],
    )


def save_findings(db: sqlite3.Connection, found: Mapping[int, Encoded]) -> None:
    for key, each in found.items():
        packed = json.dumps(each.features), pack_scores(each.scores), pack_vector(each.vector)
        db.execute(
            """UPDATE sentences SET kind = ?, stance = ?, sentiment = ?, features = ?, scores = ?, vector = ?
               WHERE key = ?""",
            (each.kind, each.stance, each.sentiment, *packed, key),
        )
        for remark in each.remarks:
            added = db.execute(
                "INSERT INTO remarks (sentence, type, start, end) VALUES (?, ?, ?, ?)",
                (key, remark.type, remark.start, remark.end),
            )
            db.execute(
                "INSERT INTO remark_gists VALUES (?, ?, ?)",
                (added.lastrowid, pack_vector(remark.gist), pack_vector(remark.issue)),
            )


def pending_reviews(workspace: Workspace) -> list[int]:
    return _keys(workspace, f"{_PENDING} {_BY_KEY}")


def sentences_to_sum_up(db: sqlite3.Connection, review_keys: Iterable[int]) -> list[sqlite3.Row]:
    """By the review's `key`. One without sentences has a row of nulls."""
    return db.execute(
        f"""SELECT r.key, s.language, s.kind, s.stance, s.scores, length(s.text) AS length FROM reviews r
            LEFT JOIN review_sentences l ON l.review = r.key LEFT JOIN sentences s ON s.key = l.sentence
            WHERE r.key IN {KEYS} ORDER BY r.key""",
        [key_list(review_keys)],
    ).fetchall()


def save_review_findings(db: sqlite3.Connection, rows: Iterable[Sequence[Any]]) -> None:
    db.executemany("INSERT INTO review_findings VALUES (?, ?, ?, ?, ?, ?, NULL)", rows)


def count_to_index(workspace: Workspace, after: int) -> int:
    sql = "SELECT count(DISTINCT sentence) FROM remarks WHERE sentence > ?"
    return int(workspace.db.execute(sql, [after]).fetchone()[0])


def vectors_to_index(workspace: Workspace, after: int, limit: int) -> list[sqlite3.Row]:
    """The keys and packed vectors of the next sentences that make a remark."""
    sql = """SELECT key, vector FROM sentences s
             WHERE key > ? AND EXISTS (SELECT 1 FROM remarks WHERE sentence = s.key) ORDER BY key LIMIT ?"""
    return workspace.db.execute(sql, [after, limit]).fetchall()


def some_sentences(workspace: Workspace, limit: int) -> list[str]:
    return [text for (text,) in workspace.db.execute("SELECT text FROM sentences ORDER BY digest LIMIT ?", [limit])]


def some_english_sentences(workspace: Workspace, limit: int) -> list[str]:
    sql = "SELECT text FROM sentences WHERE language = 'en' ORDER BY digest LIMIT ?"
    return [text for (text,) in workspace.db.execute(sql, [limit])]
