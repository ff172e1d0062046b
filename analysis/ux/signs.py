"""From the encoder's log-odds to a verdict on one UX dimension."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

LEAST_LOG_ODDS = -1.8  # below even odds, because the encoder is shy of the rarer dimensions


def sign_of(praise: ArrayLike, complaint: ArrayLike) -> NDArray[np.int8]:
    """1 for praise, -1 for complaint, and 0 for neither."""
    stronger = np.where(np.greater(praise, complaint), 1, -1)
    return np.asarray(stronger * (np.maximum(praise, complaint) > LEAST_LOG_ODDS), np.int8)
