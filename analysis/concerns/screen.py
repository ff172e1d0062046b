"""The first stage: a learned score where there are labels, else similarity, and the hypothesis that fits best."""

import re
from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from sorespot.analysis.concerns.definitions import Concern
from sorespot.analysis.encoded import Vectors, discounted
from sorespot.analysis.labels import CATEGORIES
from sorespot.analysis.word_model import concern_log_odds

CUE_BONUS = 0.3  # a concern's hypotheses lie close together, and one telling word is better evidence than that
# Every hypothesis says this much, so it is no evidence for any.
GENERIC = ["The app has a problem.", "The user has a problem.", "The app does this.", "The user dislikes the app."]
DISCOUNT = 0.8
WITHOUT_REMARK = 0.75  # a sentence that complains of nothing has to be that much closer


def learned_screen(concern: str, encoder_log_odds: float, text: str) -> float:
    return (encoder_log_odds + concern_log_odds(concern, text)) / 2


def point_made(sentence: Vectors, gist: Vectors | None) -> Vectors:
    """What is compared with hypotheses: a sentence's vector with that of one fault, complaint or request in it."""
    return WITHOUT_REMARK * sentence if gist is None else (sentence + gist) / 2


class Matcher:
    def __init__(self, concern: Concern, embed: Callable[[list[str]], Vectors]) -> None:
        self._texts = np.array([hypothesis.text for hypothesis in concern.hypotheses], object)
        self._vectors = discounted(embed(list(self._texts)), embed(GENERIC), DISCOUNT)
        self._applies = {category: np.isin(self._texts, concern.hypotheses_for(category)) for category in CATEGORIES}
        self._cues = [
            (
                re.compile(rf"\b(?:{'|'.join(map(re.escape, cues))})", re.IGNORECASE),
                [hypothesis.theme == theme for hypothesis in concern.hypotheses],
            )
            for theme, cues in concern.cues.items()
            if cues
        ]

    def nearest(
        self, texts: Sequence[str], vectors: Vectors, categories: Sequence[str]
    ) -> tuple[NDArray[np.object_], NDArray[np.float32]]:
        """Each `point_made`'s best hypothesis for its app's category, and its top similarity: -1 if none applies."""
        applies = np.array([self._applies[category] for category in categories])
        cosines = np.where(applies, vectors @ self._vectors.T, -1)
        cued = sum(np.outer([bool(cue.search(text)) for text in texts], theme) for cue, theme in self._cues)
        return self._texts[(cosines + CUE_BONUS * cued).argmax(axis=1)], cosines.max(axis=1)
