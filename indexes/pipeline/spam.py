"""Marking spam: referral codes, adverts and copy-paste bursts. A marked review is kept, and plain counts include it."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from sorespot.analysis.ux.copies import SHORTEST, find_copies
from sorespot.analysis.ux.referrals import CUES, offers_referral_code
from sorespot.indexes.store.full_text import reviews_with_prefixes
from sorespot.indexes.store.spam import long_reviews, set_spam_reasons, spam_log_odds, spam_reasons
from sorespot.indexes.store.texts import review_texts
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
    marked = spam_reasons(workspace)
    if changes := {key: reasons.get(key) for key in reasons | marked if reasons.get(key) != marked.get(key)}:
        set_spam_reasons(workspace, changes)


def _adverts(workspace: Workspace) -> list[int]:
    log_odds = spam_log_odds(workspace)
    return log_odds.index[log_odds > ADVERT_LOG_ODDS].tolist()


def _referrals(workspace: Workspace) -> list[int]:
    candidates = review_texts(workspace, reviews_with_prefixes(workspace, CUES))
    return [key for key, title, text in candidates.itertuples() if offers_referral_code(f"{title} {text}")]


def _copy_bursts(workspace: Workspace) -> Iterator[int]:
    """Undated copies count as simultaneous."""
    by_app, written = defaultdict(list), {}
    for key, app, date, text in long_reviews(workspace, SHORTEST):
        by_app[app].append((key, text))
        written[key] = date
    for texts in by_app.values():
        for copies in find_copies(texts, BURST_COPIES):
            dates, keys = np.array(sorted((written[key], key) for key in copies)).T
            first, last = (
                np.searchsorted(dates, dates - BURST_SECONDS),
                np.searchsorted(dates, dates + BURST_SECONDS, "right"),
            )
            yield from keys[last - first >= BURST_COPIES].tolist()
