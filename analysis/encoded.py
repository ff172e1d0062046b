"""What the encoder finds in one sentence."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

Vectors = NDArray[np.float32]  # unit length: one vector, or one a row


@dataclass(frozen=True, slots=True)
class Remark:
    """One specific fault, complaint, request or piece of praise, in the user's own words."""

    type: str
    start: int
    end: int
    gist: Vectors  # near those of remarks with the same cause
    issue: Vectors  # near those of remarks that a team would track as one topic


@dataclass(frozen=True, slots=True)
class Meanings:
    """Some phrases, each as a linear classifier of the remarks that raise it. One row a phrase."""

    issues: Vectors
    gists: Vectors
    reach: NDArray[np.float32]  # the weight of each of those, and the intercept

    def __getitem__(self, rows: Any) -> "Meanings":
        return Meanings(self.issues[rows], self.gists[rows], self.reach[rows])

    def log_odds(self, issues: Any, gists: Any) -> NDArray[np.float32]:
        """One row a remark and one column a phrase. The remarks' vectors may be packed."""
        by_issue, by_gist, intercept = self.reach.T
        return np.asarray(by_issue * (issues @ self.issues.T) + by_gist * (gists @ self.gists.T) + intercept)


@dataclass(frozen=True, slots=True)
class Encoded:
    kind: str
    stance: str
    sentiment: int
    features: list[tuple[int, int]]  # problem features, as character offsets
    remarks: list[Remark]  # the main one first
    scores: NDArray[np.float32]  # log-odds of UX_LABELS, then of FLAGS
    vector: Vectors


def lengths(vectors: NDArray[np.floating]) -> NDArray[np.float32]:
    """Ready to divide by."""
    return np.asarray(np.maximum(np.sqrt(np.einsum("...i,...i", vectors, vectors)), 1e-9))[..., None]


def unit(vectors: NDArray[np.floating]) -> Vectors:
    return np.asarray(vectors / lengths(vectors), np.float32)


def chance(log_odds: NDArray[np.floating]) -> NDArray[np.float32]:
    return np.asarray(0.5 + 0.5 * np.tanh(log_odds / 2), np.float32)


def discounted(vectors: Vectors, generic: Vectors, share: float) -> Vectors:
    """Without that share of what the `generic` vectors have in common."""
    common = unit(generic.mean(0))
    return unit(vectors - share * np.outer(vectors @ common, common))
