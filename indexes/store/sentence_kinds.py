"""Reviews by the sort of sentence that they contain."""

from collections.abc import Iterable
from typing import Any

import pandas as pd

from sorespot.indexes.store.frames import KEYS, key_list, query
from sorespot.indexes.store.workspace import Workspace, per_revision

_TYPE_OF = {"bug": "fault", "request": "request"}  # the remark that gives a sentence this kind too


def sentences_of_kind(workspace: Workspace, kind: str) -> pd.DataFrame:
    """`review` and `sentence`. "Great app, though the widget is stuck" is of one kind only, and reports a bug too."""
    sql = """SELECT review, sentence FROM review_sentences WHERE sentence IN (
                 SELECT key FROM sentences WHERE kind = ? UNION SELECT sentence FROM remarks WHERE type = ?)"""
    return query(workspace, sql, [kind, _TYPE_OF.get(kind)]).astype(int)


def reviews_of_kind(workspace: Workspace, kind: str) -> "pd.Series[int]":
    return sentences_of_kind(workspace, kind)["review"]


def kinds_by_review(workspace: Workspace, review_keys: Iterable[Any]) -> dict[int, list[str]]:
    """In reading order: each kind that `reviews_of_kind` would list the review under."""
    sql = f"""SELECT l.review, s.kind, m.type FROM review_sentences l JOIN sentences s ON s.key = l.sentence
              LEFT JOIN remarks m ON m.sentence = s.key WHERE l.review IN {KEYS} ORDER BY l.review, l.position"""
    kinds: dict[int, list[str]] = {}
    for review, own, remark_type in workspace.db.execute(sql, [key_list(review_keys)]):
        found = [own, *(kind for kind, each in _TYPE_OF.items() if each == remark_type)]
        kinds.setdefault(review, []).extend(kind for kind in found if kind not in (None, "other"))
    return {review: list(dict.fromkeys(each)) for review, each in kinds.items()}


@per_revision
def vaguely_positive_reviews(workspace: Workspace) -> "pd.Series[int]":
    sql = """SELECT l.review FROM sentences s JOIN review_sentences l ON l.sentence = s.key
             WHERE s.stance = 'vague_positive'"""
    return query(workspace, sql)["review"]
