"""The first stage's two uses of sentence vectors: choosing a review's hypothesis, and screening without labels."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from analysis.concerns.definitions import Concern
from analysis.encoded import Vectors
from analysis.labels import CATEGORIES


class Matcher:
    def __init__(self, concern: Concern, embed: Callable[[list[str]], Vectors]) -> None:
        self._texts = np.array([hypothesis.text for hypothesis in concern.hypotheses], object)
        self._vectors = embed(list(self._texts))
        self._applies = {category: np.isin(self._texts, concern.hypotheses_for(category)) for category in CATEGORIES}

    def nearest(self, vectors: Vectors, categories: Sequence[str]) -> tuple[NDArray[np.object_], NDArray[np.float32]]:
        """Each sentence's nearest hypothesis for its app's category, and their cosine: -1 if none applies."""
        applies = np.array([self._applies[category] for category in categories]).reshape(-1, len(self._texts))
        cosines = np.where(applies, vectors @ self._vectors.T, -1)
        return self._texts[cosines.argmax(axis=1)], cosines.max(axis=1)
