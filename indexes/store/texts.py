"""The words of reviews, sentences and remarks, read when something quotes or examines them."""

from collections.abc import Iterable, Iterator
from typing import Any

import pandas as pd

from sorespot.indexes.store.frames import KEYS, PROBLEMS, key_list, query
from sorespot.indexes.store.workspace import Workspace


def review_texts(workspace: Workspace, keys: Iterable[Any]) -> pd.DataFrame:
    """`title` and `text` by review key, each empty where there is none."""
    sql = f"SELECT key, coalesce(title, '') AS title, coalesce(text, '') AS text FROM reviews WHERE key IN {KEYS}"
    return query(workspace, sql, [key_list(keys)]).astype({"key": int, "title": str, "text": str}).set_index("key")


def texts_of_app(workspace: Workspace, app: str) -> Iterator[str]:
    """`app` is the name as imported."""
    rows = workspace.db.execute("SELECT text FROM reviews WHERE app = ? AND text IS NOT NULL", [app])
    return (text for (text,) in rows)


def sentence_texts(workspace: Workspace, keys: Iterable[Any]) -> dict[int, str]:
    return dict(workspace.db.execute(f"SELECT key, text FROM sentences WHERE key IN {KEYS}", [key_list(keys)]))


def sentence_lengths_and_vectors(workspace: Workspace, keys: Iterable[Any]) -> pd.DataFrame:
    """`sentence`, its `length`, and its packed `vector`, which only an analysed sentence has."""
    sql = f"SELECT key AS sentence, length(text) AS length, vector FROM sentences WHERE key IN {KEYS}"
    return query(workspace, sql, [key_list(keys)])


def longest_sentences(workspace: Workspace, review_keys: Iterable[Any]) -> pd.DataFrame:
    """`review`, its longest `sentence`, and that sentence's `length`."""
    return query(
        workspace,
        f"""SELECT l.review, l.sentence, max(length(s.text)) AS length FROM review_sentences l
            JOIN sentences s ON s.key = l.sentence WHERE l.review IN {KEYS} GROUP BY l.review""",
        [key_list(review_keys)],
    )


def marked_sentences(workspace: Workspace, review_keys: Iterable[Any]) -> pd.DataFrame:
    """In reading order: `review`, `text`, `kind`, and the spans of its `features` and `complaints`, as JSON."""
    return query(
        workspace,
        f"""SELECT l.review, s.text, s.kind, s.features,
                   (SELECT json_group_array(json_array(m.start, m.end)) FROM remarks m
                    WHERE m.sentence = s.key AND m.type IN {PROBLEMS}) AS complaints
            FROM review_sentences l JOIN sentences s ON s.key = l.sentence
            WHERE l.review IN {KEYS} ORDER BY l.review, l.position""",
        [key_list(review_keys)],
    )


def remark_phrases(workspace: Workspace, sentence_keys: Iterable[Any]) -> pd.DataFrame:
    """`remark`, `sentence`, `type` and `phrase`, for each remark that these sentences make."""
    return query(
        workspace,
        f"""SELECT m.key AS remark, m.sentence, m.type, substr(s.text, m.start + 1, m.end - m.start) AS phrase
            FROM remarks m JOIN sentences s ON s.key = m.sentence WHERE m.sentence IN {KEYS} ORDER BY m.key""",
        [key_list(sentence_keys)],
    ).astype({"remark": int, "sentence": int})
