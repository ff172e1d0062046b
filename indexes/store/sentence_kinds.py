"""Reviews by the sort of sentence that they contain."""

import pandas as pd

from sorespot.indexes.store.frames import query
from sorespot.indexes.store.workspace import Workspace, per_revision


def reviews_of_kind(workspace: Workspace, kind: str) -> "pd.Series[int]":
    sql = "SELECT review FROM review_sentences WHERE sentence IN (SELECT key FROM sentences WHERE kind = ?)"
    return query(workspace, sql, [kind])["review"]


@per_revision
def vaguely_positive_reviews(workspace: Workspace) -> "pd.Series[int]":
    sql = """SELECT l.review FROM sentences s JOIN review_sentences l ON l.sentence = s.key
             WHERE s.stance = 'vague_positive'"""
    return query(workspace, sql)["review"]
