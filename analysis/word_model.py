"""Linear models over a text's words. They err in other places than the encoder, so the two are added up."""

import re
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from sorespot.analysis.sentences import blank_garbled
from sorespot.analysis.tokens import WEIGHTS

CONCERN_WORDS, KIND_WORDS = WEIGHTS / "concern_words.npz", WEIGHTS / "kind_words.npz"
NAME_WORDS = WEIGHTS / "name_words.npz"
SLOTS = 2**17
MOST_DOUBT = 3.5  # in log-odds, so that the words tip a close call and a correction can outweigh them
_STEM = re.compile(r"\b\w{1,7}|[?!]")


def slots(text: str) -> list[int]:
    """Where the text's words and pairs of words lie in a table of weights."""
    words = _STEM.findall(blank_garbled(text).lower())
    return sorted({crc32(term.encode()) % SLOTS for term in (*words, *map(" ".join, pairwise(words)))})


def concern_log_odds(concern: str, text: str) -> float:
    return float(_score(CONCERN_WORDS, concern, text))


def kind_logits(text: str) -> NDArray[np.float32]:
    logits = _score(KIND_WORDS, "kinds", text)
    return np.asarray(np.maximum(logits - logits.max(), -MOST_DOUBT))


@lru_cache(maxsize=2**14)
def name_log_odds(name: str) -> float:
    """That a phrase was written as a name, and not cut out of a review."""
    return float(_score(NAME_WORDS, "names", with_ends(name)))


def with_ends(name: str) -> str:
    """So that a word's being first or last is a term."""
    return f"? {name} !"


def _score(file: Path, name: str, text: str) -> NDArray[np.float32]:
    found, tables = slots(text), _tables(file)
    rarity, weights = tables["idf"][found], tables[name]  # the last weight is the intercept
    return np.asarray(rarity @ weights[found] / max(float(rarity @ rarity) ** 0.5, 1e-9) + weights[-1])


@cache
def _tables(file: Path) -> dict[str, NDArray[np.float32]]:
    with np.load(file) as stored:
        return {name: table.astype(np.float32) for name, table in stored.items()}
