"""From the encoder's log-odds to a verdict on one UX dimension."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from sorespot.analysis.labels import DIMENSIONS

# Below even odds, because the encoder is shy of tagging; most of all where people imply it, as with reliability.
LEAST_LOG_ODDS = dict.fromkeys(DIMENSIONS, -1.5) | {"efficiency": -2.0, "dependability": -2.0}


def sign_of(dimension: str, praise: ArrayLike, complaint: ArrayLike) -> NDArray[np.int8]:
    """1 for praise, -1 for complaint, and 0 for neither."""
    stronger = np.where(np.greater(praise, complaint), 1, -1)
    return np.asarray(stronger * (np.maximum(praise, complaint) > LEAST_LOG_ODDS[dimension]), np.int8)
