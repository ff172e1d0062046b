"""Which reviews are marked as spam and why, and what that is judged from."""

import json
from collections.abc import Collection

import pandas as pd

from sorespot.analysis.labels import SCORES
from sorespot.indexes.store.blobs import unpack_scores
from sorespot.indexes.store.frames import KEYS, query
from sorespot.indexes.store.rows import plain_rows
from sorespot.indexes.store.workspace import Workspace


def spam_reasons(workspace: Workspace) -> dict[int, str]:
    return dict(workspace.db.execute("SELECT review, spam_reason FROM review_findings WHERE spam_reason NOT NULL"))


def set_spam_reasons(workspace: Workspace, reasons: dict[int, str | None]) -> None:
    """None takes a review's mark away."""
    with workspace.write() as db:
        db.executemany("UPDATE review_findings SET spam_reason = ?2 WHERE review = ?1", reasons.items())


def spam_log_odds(workspace: Workspace, apps: Collection[str]) -> "pd.Series[float]":
    """The encoder's, for each analysed review of these apps."""
    sql = f"SELECT key, scores FROM reviews JOIN review_findings ON review = key WHERE app IN {KEYS}"
    findings = query(workspace, sql, [json.dumps(list(apps))])
    return pd.Series(unpack_scores(findings["scores"].tolist())[:, SCORES.index("spam")], findings["key"])


def long_reviews(workspace: Workspace, app: str, shortest: int) -> list[tuple[int, int, str]]:
    """The key, date and text of each. The date is in seconds, and 0 where there is none."""
    sql = "SELECT key, coalesce(date, 0), text FROM reviews WHERE app = ? AND length(text) >= ? ORDER BY key"
    return plain_rows(workspace.db, sql, [app, shortest]).fetchall()
