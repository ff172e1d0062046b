"""Whether a span is a fault, a complaint, a request, praise or no remark at all.

On kinds of app that it has not seen, the encoder's head for spans takes much praise for complaint. So it is weighed
against the head for whole sentences, with weights fitted on reviews that the encoder was not trained on.
"""

import json
from functools import cache

import numpy as np
from numpy.typing import NDArray

from sorespot.analysis.labels import REMARK_TYPES
from sorespot.analysis.tokens import WEIGHTS

TYPING = WEIGHTS / "remark_types.json"  # a row for each of OUTCOMES: the weight of each sign, then the intercept
OUTCOMES = (*REMARK_TYPES, None)
CRITICAL = REMARK_TYPES.index("praise")  # the outcomes before this one


def type_signs(
    tokens: NDArray[np.float32], inside: NDArray[np.float32], stance: NDArray[np.float32]
) -> NDArray[np.float32]:
    """From the type logits of a span's tokens, the chance that each is `inside` a remark, and its sentence's logits."""
    return np.concatenate([each - np.logaddexp.reduce(each) for each in (inside @ tokens / inside.sum(), stance)])


def remark_type(signs: NDArray[np.float32]) -> str | None:
    logits = _weights()[:, :-1] @ signs + _weights()[:, -1]
    critical, other = logits[:CRITICAL], logits[CRITICAL:]
    if np.logaddexp.reduce(critical) > np.logaddexp.reduce(other):
        return OUTCOMES[critical.argmax()]
    return OUTCOMES[CRITICAL + other.argmax()]


@cache
def _weights() -> NDArray[np.float32]:
    return np.array(json.loads(TYPING.read_text("utf-8")), np.float32)
