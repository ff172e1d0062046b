"""A linear model over a review's words. It errs in other places than the encoder, so the screen averages the two."""

import re
from functools import cache
from itertools import pairwise
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from analysis.sentences import blank_garbled
from analysis.tokens import WEIGHTS

WORD_WEIGHTS = WEIGHTS / "concern_words.npz"
SLOTS = 2**17
_STEM = re.compile(r"(\w{1,7})\w*")


def slots(text: str) -> list[int]:
    """Where the text's words and pairs of words lie in a table of weights."""
    words = _STEM.findall(blank_garbled(text).lower())
    return sorted({crc32(term.encode()) % SLOTS for term in (*words, *map(" ".join, pairwise(words)))})


def word_log_odds(concern: str, text: str) -> float:
    found, tables = slots(text), _tables()
    rarity, weights = tables["idf"][found], tables[concern]  # the last weight is the intercept
    return float(weights[found] @ rarity / max(float(np.linalg.norm(rarity)), 1e-9) + weights[-1])


@cache
def _tables() -> dict[str, NDArray[np.float32]]:
    with np.load(WORD_WEIGHTS) as stored:
        return {name: table.astype(np.float32) for name, table in stored.items()}
