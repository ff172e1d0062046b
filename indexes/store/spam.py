"""Which reviews are marked as spam and why, and what that is judged from."""

from collections.abc import Iterator

import pandas as pd

from sorespot.analysis.labels import SCORES
from sorespot.indexes.store.blobs import unpack_scores
from sorespot.indexes.store.frames import query
from sorespot.indexes.store.workspace import Workspace


def spam_reasons(workspace: Workspace) -> dict[int, str]:
    return dict(workspace.db.execute("SELECT review, spam_reason FROM review_findings WHERE spam_reason NOT NULL"))


def set_spam_reasons(workspace: Workspace, reasons: dict[int, str | None]) -> None:
    """None takes a review's mark away."""
    with workspace.write() as db:
        db.executemany("UPDATE review_findings SET spam_reason = ?2 WHERE review = ?1", reasons.items())


def spam_log_odds(workspace: Workspace) -> "pd.Series[float]":
    """The encoder's, by review."""
    findings = query(workspace, "SELECT review, scores FROM review_findings")
    return pd.Series(unpack_scores(findings["scores"].tolist())[:, SCORES.index("spam")], findings["review"])


def long_reviews(workspace: Workspace, shortest: int) -> Iterator[tuple[int, str, int, str]]:
    """The key, app, date and text of each. The date is in seconds, and 0 where there is none."""
    sql = "SELECT key, app, coalesce(date, 0), text FROM reviews WHERE length(text) >= ?"
    return workspace.db.execute(sql, [shortest])
