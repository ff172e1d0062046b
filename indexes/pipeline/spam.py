"""Marking spam: referral codes, adverts and copy-paste bursts. A marked review is kept, and plain counts include it."""

from collections.abc import Collection, Iterator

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


def mark_spam(workspace: Workspace, apps: Collection[str]) -> None:
    """Judges all their reviews afresh, since a new one can complete a burst, and writes the verdicts that changed."""
    log_odds = spam_log_odds(workspace, apps)
    judged = set(log_odds.index.tolist())
    reasons = (
        dict.fromkeys(log_odds.index[log_odds > ADVERT_LOG_ODDS].tolist(), ADVERT)
        | dict.fromkeys((key for app in apps for key in _copy_bursts(workspace, app)), COPY)
        | dict.fromkeys(_referrals(workspace, judged), REFERRAL)
    )
    marked = spam_reasons(workspace)
    changed = (key for key in judged.intersection(reasons | marked) if reasons.get(key) != marked.get(key))
    if changes := {key: reasons.get(key) for key in changed}:
        set_spam_reasons(workspace, changes)


def _referrals(workspace: Workspace, among: set[int]) -> list[int]:
    candidates = review_texts(workspace, among.intersection(reviews_with_prefixes(workspace, CUES)))
    return [key for key, title, text in candidates.itertuples() if offers_referral_code(f"{title} {text}")]


def _copy_bursts(workspace: Workspace, app: str) -> Iterator[int]:
    """Undated copies count as simultaneous."""
    reviews = long_reviews(workspace, app, SHORTEST)
    written = {key: date for key, date, _ in reviews}
    for copies in find_copies(((key, text) for key, _, text in reviews), BURST_COPIES):
        dates, keys = np.array(sorted((written[key], key) for key in copies)).T
        first = np.searchsorted(dates, dates - BURST_SECONDS)
        last = np.searchsorted(dates, dates + BURST_SECONDS, "right")
        yield from keys[last - first >= BURST_COPIES].tolist()
