"""Finding a concern's words in many texts at once."""

import re
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

_WORD = re.compile(r"[^\W_]+")


def spaced(text: str) -> str:
    """The text's words in lower case, each after one space."""
    return " " + " ".join(_WORD.findall(text.casefold()))


class Phrases:
    def __init__(self, texts: Iterable[str]) -> None:
        lines = [spaced(text) + "\n" for text in texts]
        self._text, self._ends = "".join(lines), np.cumsum([len(line) for line in lines])

    def holding(self, beginnings: Iterable[str]) -> NDArray[np.bool_]:
        """Whether each text has a word or phrase that starts with one of these."""
        wanted = filter(str.strip, map(spaced, beginnings))
        places = [found.start() for each in wanted for found in re.finditer(re.escape(each), self._text)]
        held = np.zeros(len(self._ends), bool)
        held[np.searchsorted(self._ends, places, side="right")] = True
        return held
