"""Marking spam: referral codes, adverts and copy-paste bursts. A marked review is kept, and plain counts include it."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from sorespot.analysis.labels import SCORES
from sorespot.analysis.ux.copies import SHORTEST, find_copies
from sorespot.analysis.ux.referrals import CUES, offers_referral_code
from sorespot.indexes.store.blobs import unpack_scores
from sorespot.indexes.store.frames import KEYS, key_list, query
from sorespot.indexes.store.workspace import Workspace

REFERRAL, ADVERT, COPY = "referral code", "advert", "copy-paste"
ADVERT_LOG_ODDS = 1.0
BURST_COPIES = 5
BURST_SECONDS = 7 * 24 * 3600


def mark_spam(workspace: Workspace) -> None:
    """Judges every review afresh, since a new one can complete a burst, and writes only the verdicts that changed."""
    reasons = (
        dict.fromkeys(_adverts(workspace), ADVERT)
        | dict.fromkeys(_copy_bursts(workspace), COPY)
        | dict.fromkeys(_referrals(workspace), REFERRAL)
    )
    marked = dict(workspace.db.execute("SELECT review, spam_reason FROM review_findings WHERE spam_reason NOT NULL"))
    changes = [(reasons.get(key), key) for key in reasons | marked if reasons.get(key) != marked.get(key)]
    if changes:
        with workspace.write() as db:
            db.executemany("UPDATE review_findings SET spam_reason = ? WHERE review = ?", changes)


def _adverts(workspace: Workspace) -> list[int]:
    findings = query(workspace, "SELECT review, scores FROM review_findings")
    log_odds = unpack_scores(findings["scores"].tolist())[:, SCORES.index("spam")]
    return findings["review"][log_odds > ADVERT_LOG_ODDS].tolist()


def _referrals(workspace: Workspace) -> list[int]:
    candidates = workspace.db.execute(
        """SELECT key, coalesce(title, '') || ' ' || coalesce(text, '') FROM reviews WHERE key IN (
               SELECT review FROM review_sentences
               WHERE sentence IN (SELECT rowid FROM sentence_words WHERE sentence_words MATCH ?))""",
        [" OR ".join(f"{cue}*" for cue in CUES)],
    )
    return [key for key, text in candidates if offers_referral_code(text)]


def _copy_bursts(workspace: Workspace) -> Iterator[int]:
    by_app = defaultdict(list)
    for key, app, text in workspace.db.execute(
        "SELECT key, app, text FROM reviews WHERE length(text) >= ?", [SHORTEST]
    ):
        by_app[app].append((key, text))
    for texts in by_app.values():
        for copies in find_copies(texts, BURST_COPIES):
            # Undated copies count as simultaneous.
            sql = f"SELECT key, coalesce(date, 0) FROM reviews WHERE key IN {KEYS} ORDER BY 2"
            keys, dates = np.array(workspace.db.execute(sql, [key_list(copies)]).fetchall()).T
            nearby = np.searchsorted(dates, dates + BURST_SECONDS, "right") - np.searchsorted(
                dates, dates - BURST_SECONDS
            )
            yield from keys[nearby >= BURST_COPIES].tolist()
