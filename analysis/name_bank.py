"""The names that topics and causes usually go by, ready encoded. Training builds the file from its labels."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from sorespot.analysis.encoded import Meanings, Vectors, unit
from sorespot.analysis.tokens import WEIGHTS

NAMES = WEIGHTS / "names.npz"
USES = ("problem", "request", "praise")


@dataclass(frozen=True)
class NameBank:
    names: list[str]
    meanings: Meanings
    settings: Vectors  # the centre of the remarks that each name was written for
    uses: NDArray[np.int64]  # places in USES
    as_topic: NDArray[np.int64]  # how many apps have a topic of this name
    as_cause: NDArray[np.int64]  # and how many a cause
    telling: list[set[str]]  # the stems of each name that its reviews can be expected to have
    never_first: set[str]  # words that are common in reviews, and hardly ever there in a name
    never_within: set[str]
    never_last: set[str]
    vagueness: NDArray[np.float32]  # a linear classifier of gists, the intercept last

    def too_vague(self, gists: Vectors) -> NDArray[np.bool_]:
        """Remarks such as "full of bugs", which name nothing that a team could fix."""
        return np.asarray(gists @ self.vagueness[:-1] + self.vagueness[-1] > 0)


@cache
def name_bank() -> NameBank:
    with np.load(NAMES) as stored:
        issues, gists, settings = (unit(stored[name].astype(np.float32)) for name in ("issues", "gists", "settings"))
        first, within, last = (set(stored[f"never_{place}"].tolist()) for place in ("first", "within", "last"))
        return NameBank(
            stored["names"].tolist(),
            Meanings(issues, gists, stored["reach"]),
            settings,
            stored["uses"],
            stored["as_topic"],
            stored["as_cause"],
            [set(each.split()) for each in stored["telling"].tolist()],
            first,
            within,
            last,
            stored["vagueness"],
        )


def stems(text: str) -> set[str]:
    return set(map(_stem, re.findall(r"\w+", text.lower().replace("'", "").replace("’", ""))))


@lru_cache(maxsize=2**15)
def _stem(word: str) -> str:
    return re.sub(r"(?<=\w{3})(?:ing|ed|es|e|y)$|(?<=\w\w)s$", "", word)[:6]
