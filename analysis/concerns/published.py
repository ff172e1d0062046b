"""CMER as published: every hypothesis against the whole review, a vote, then a zero-shot verdict."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from sorespot.analysis.concerns.definitions import Concern
from sorespot.analysis.concerns.judge import zero_shot
from sorespot.analysis.concerns.nli import Entailment
from sorespot.analysis.language_model import LanguageModel

VOTES = ((0.85, 1), (0.75, 3), (0.7, 5))  # a review passes if this many hypotheses are entailed above this chance


@dataclass(frozen=True)
class Verdict:
    hypothesis: str  # the one most entailed
    model: float | None  # the log-odds of a yes, if the review passed the vote


def passes_vote(chances: NDArray[np.float64]) -> bool:
    return any((chances > threshold).sum() >= needed for threshold, needed in VOTES)


def published_verdict(
    concern: Concern, hypotheses: Sequence[str], review: str, nli: Entailment, model: LanguageModel
) -> Verdict:
    chances = 1 / (1 + np.exp([-each.entailed for each in nli.infer([(review, text) for text in hypotheses])]))
    verdict = model.yes_log_odds(zero_shot(concern, review)) if passes_vote(chances) else None
    return Verdict(hypotheses[chances.argmax()], verdict)
