"""What the encoder finds in one sentence."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Vectors = NDArray[np.float32]  # unit length: one vector, or one a row


@dataclass(frozen=True, slots=True)
class Remark:
    """One specific fault, complaint, request or piece of praise, in the user's own words."""

    type: str
    start: int
    end: int
    gist: Vectors  # near the vector of the name that a person would file it under


@dataclass(frozen=True, slots=True)
class Encoded:
    kind: str
    stance: str
    sentiment: int
    features: list[tuple[int, int]]  # problem features, as character offsets
    remarks: list[Remark]  # the main one first
    scores: NDArray[np.float32]  # log-odds of UX_LABELS, then of FLAGS
    vector: Vectors


def unit(vectors: NDArray[np.floating]) -> Vectors:
    scaled: Vectors = (vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)).astype(np.float32)
    return scaled


def discounted(vectors: Vectors, generic: Vectors, share: float) -> Vectors:
    """Without that share of what the `generic` vectors have in common."""
    common = unit(generic.mean(0))
    return unit(vectors - share * np.outer(vectors @ common, common))
