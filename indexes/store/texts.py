"""The words of reviews, sentences and remarks, read when something quotes or examines them."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

import pandas as pd

from sorespot.indexes.store.frames import APPROVING, KEYS, PROBLEMS, key_list, query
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
    """In reading order: `review`, `text`, and the spans of its `features` and `complaints`, as JSON."""
    return query(
        workspace,
        f"""SELECT l.review, s.text, s.features,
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


def occurrences(workspace: Workspace, sentences: Iterable[Any]) -> pd.DataFrame:
    """Where sentences occur: `review`, `sentence`, and the sentence's stance as `type`."""
    return query(
        workspace,
        f"""SELECT l.review, l.sentence, s.stance AS type FROM sentences s JOIN review_sentences l ON l.sentence = s.key
            WHERE s.key IN {KEYS}""",
        [key_list(sentences)],
    ).astype({"review": int, "sentence": int})


def sentences_of_reviews_like(
    workspace: Workspace, like: str
) -> Iterator[tuple[int, tuple[str, str], list[tuple[int, str]]]]:
    """Each review whose title or text fits the LIKE pattern: its key, those two, and its sentences' keys and texts."""
    rows = workspace.db.execute(
        """SELECT r.key, coalesce(r.title, ''), coalesce(r.text, ''), s.key, s.text FROM reviews r
           CROSS JOIN review_sentences l ON l.review = r.key CROSS JOIN sentences s ON s.key = l.sentence
           WHERE r.text LIKE ?1 OR r.title LIKE ?1 ORDER BY r.key, l.position""",
        [like],
    )
    for (key, title, text), own in groupby(rows, lambda row: row[:3]):
        yield key, (title, text), [row[3:] for row in own]


def sentence_vectors_of(workspace: Workspace, review_keys: Iterable[Any]) -> pd.DataFrame:
    """`review`, `sentence` and its packed `vector`, which only an analysed sentence has."""
    return query(
        workspace,
        f"""SELECT l.review, l.sentence, s.vector FROM review_sentences l JOIN sentences s ON s.key = l.sentence
            WHERE l.review IN {KEYS}""",
        [key_list(review_keys)],
    )


def feature_phrases(workspace: Workspace) -> pd.DataFrame:
    """Each problem feature as a `phrase` in lower case, with its `sentence` and the nearest `remark` there, or 0."""
    spans = query(
        workspace,
        f"""SELECT s.key AS sentence, f.key AS place, coalesce(m.key, 0) AS remark,
                   lower(substr(s.text, a + 1, b - a)) AS phrase, max(m.start - b, a - m.end) AS gap
            FROM (SELECT s.key AS owner, f.key, json_extract(f.value, '$[0]') AS a, json_extract(f.value, '$[1]') AS b
                  FROM sentences s, json_each(s.features) f WHERE s.features != '[]') f
                 JOIN sentences s ON s.key = owner LEFT JOIN remarks m ON m.sentence = owner AND m.type != 'praise'
            WHERE s.stance NOT IN {APPROVING}""",
    )
    nearest = spans.astype({"gap": float}).sort_values("gap", kind="stable").drop_duplicates(["sentence", "place"])
    return nearest[["sentence", "remark", "phrase"]].astype({"sentence": int, "remark": int})
