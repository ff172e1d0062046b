"""Reviews by the sort of sentence that they contain."""

import pandas as pd

from sorespot.indexes.store.frames import query
from sorespot.indexes.store.workspace import Workspace, per_revision


def sentences_of_kind(workspace: Workspace, kind: str) -> pd.DataFrame:
    """`review` and `sentence`. "Great app, though the widget is stuck" is of one kind only, and reports a bug too."""
    sql = """SELECT review, sentence FROM review_sentences WHERE sentence IN (
                 SELECT key FROM sentences WHERE kind = ? UNION SELECT sentence FROM remarks WHERE type = ?)"""
    return query(workspace, sql, [kind, {"bug": "fault", "request": "request"}.get(kind)]).astype(int)


def reviews_of_kind(workspace: Workspace, kind: str) -> "pd.Series[int]":
    return sentences_of_kind(workspace, kind)["review"]


@per_revision
def vaguely_positive_reviews(workspace: Workspace) -> "pd.Series[int]":
    sql = """SELECT l.review FROM sentences s JOIN review_sentences l ON l.sentence = s.key
             WHERE s.stance = 'vague_positive'"""
    return query(workspace, sql)["review"]
