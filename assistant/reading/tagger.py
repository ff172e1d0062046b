"""The network that says which of a question's words are subjects, and in what role."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import accumulate
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sorespot.analysis.encoder import open_network, softmax
from sorespot.analysis.labels import OUTSIDE
from sorespot.analysis.spans import Span, tagged_runs, viterbi
from sorespot.analysis.tokens import WEIGHTS, pad, tokenize

RUNTIME = WEIGHTS / "questions.onnx"
LOADED_APP = "@"  # what the network is shown for such a name
ROLES = ("subject", "side", "about", "without", "bug", "request", "concern")
STANCES = ("neutral", "critical", "approving")
ACTS = ("ask", "alike", "exclude", "include", "track")  # all but the first are about the reviews last shown
SURE = 0.9  # of an act other than asking, or of a stance
HINT = 1 / 3  # a word this likely to be a subject gets a second look, if the first finds none,
LEANING = 2.0  # with this much in favour of one, in log-odds
WINDOW = 100  # words read at a time
# A run has one beginning, and a beginning has a price, so that a doubtful word does not cut a subject in two.
_WELL_FORMED = {
    "start_transitions": np.array([0, -99, -99], np.float32),
    "end_transitions": np.array([0, -99, -99], np.float32),
    "transitions": np.array([[0, -0.5, -99], [0, -2, 0], [0, -2, 0]], np.float32),
}


@dataclass(frozen=True)
class Run:
    first: int
    last: int  # not included
    role: str
    stance: str
    chance: float


def tag(words: Sequence[str]) -> tuple[list[Run], str]:
    """The runs of words that have a role, and the question's act."""
    read = [_tag(tuple(words[start : start + WINDOW]), start) for start in range(0, len(words), WINDOW)]
    return [run for runs, _ in read for run in runs], read[0][1] if len(read) == 1 else ACTS[0]


@lru_cache(maxsize=64)
def _tag(words: tuple[str, ...], offset: int) -> tuple[list[Run], str]:
    (encoding,) = tokenize([" ".join(words)])
    ids, mask = pad([encoding])
    tags, roles, stances, act = (softmax(logits[0]) for logits in load_tagger().run(None, {"ids": ids, "mask": mask}))
    # A word is what its first token is. One with no token is given the opening marker's row, which is outside.
    starts = accumulate((len(word) + 1 for word in words[:-1]), initial=0)
    rows = np.array([0, *(encoding.char_to_token(start) or 0 for start in starts), 0])
    tags[0] = np.arange(3) == OUTSIDE
    found = _runs(tags[rows], 0)
    if not found and tags[rows, OUTSIDE].min() < 1 - HINT:
        found = _runs(tags[rows], LEANING)
    runs = []
    for first, last in found:
        own = rows[first:last]
        role, stance = ROLES[roles[own].sum(0).argmax()], _if_sure(STANCES, stances[own].mean(0))
        runs.append(Run(offset + first - 1, offset + last - 1, role, stance, float(1 - tags[own, OUTSIDE].mean())))
    return runs, _if_sure(ACTS, act)


def _runs(chances: NDArray[np.float32], leaning: float) -> list[Span]:
    emissions = np.log(chances + 1e-9)
    emissions[:, OUTSIDE] -= leaning
    return tagged_runs(viterbi(emissions[None], np.ones((1, len(chances)), np.int64), _WELL_FORMED)[0].tolist())


def _if_sure(labels: Sequence[str], chances: NDArray[np.float32]) -> str:
    return labels[int(chances.argmax()) if chances.max() >= SURE else 0]


@cache
def load_tagger() -> Any:
    return open_network(RUNTIME)
