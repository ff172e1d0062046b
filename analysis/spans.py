"""From the encoder's token scores to spans of the user's own words."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from sorespot.analysis.labels import INSIDE, OUTSIDE

Span = tuple[int, int]
Offsets = Sequence[Span]

MOST_REMARKS = 5
SECOND_TRY = 1.2  # the further lean, in log-odds, for a sentence in which the first finds no remark
FADING = 5  # tokens
_WELL_FORMED = {
    "start_transitions": np.array([0, -99, -99], np.float32),
    "end_transitions": np.array([0, -99, -99], np.float32),
    "transitions": np.array([[0, 0, -99], [0, -2, 0], [0, -1, 0]], np.float32),
}
_WORD_START = re.compile(r"(?:<|\w+['’]?)$")
_WORD_END = re.compile(r"(?<=\w)\w*(?:['’]\w+|>)?")


def viterbi(
    emissions: NDArray[np.float32], mask: NDArray[np.int64], crf: Mapping[str, NDArray[np.float32]]
) -> NDArray[np.int64]:
    """pytorch-crf's decoding for a whole batch, so that an import needs no torch."""
    count, width, _ = emissions.shape
    rows, transitions = np.arange(count), crf["transitions"]
    scores = emissions.transpose(1, 0, 2).copy()  # by step: the best path that ends in each tag
    scores[0] += crf["start_transitions"]
    for before, now in pairwise(scores):
        now += (before[:, :, None] + transitions).max(1)
    came_from = np.where(mask.T[1:, :, None] == 1, (scores[:-1, :, :, None] + transitions).argmax(2), np.arange(3))
    tags = np.empty((width, count), np.int64)
    tags[-1] = (scores[mask.sum(1) - 1, rows] + crf["end_transitions"]).argmax(1)
    for step in range(width - 1, 0, -1):
        tags[step - 1] = came_from[step - 1, rows, tags[step]]
    return tags.T


def tagged_runs(tags: Sequence[int]) -> list[Span]:
    """Token ranges of a BIO sequence. The first and last tokens are BERT's markers."""
    runs: list[Span] = []
    for position in range(1, len(tags) - 1):
        if tags[position] == INSIDE and runs and runs[-1][1] == position:
            runs[-1] = (runs[-1][0], position + 1)
        elif tags[position] != OUTSIDE:
            runs.append((position, position + 1))
    return runs


def remark_paths(chances: NDArray[np.float32], mask: NDArray[np.int64], lean: float) -> NDArray[np.int64]:
    """The likeliest tags for a batch, with that `lean` towards a remark and then with a greater one. Every run has a
    beginning, which mends ragged ones."""
    leaning = np.zeros((2, 1, 1, 3), np.float32)
    leaning[:, 0, 0, OUTSIDE] = lean, lean + SECOND_TRY
    emissions = np.concatenate(np.log(chances + 1e-9) - leaning)
    return viterbi(emissions, np.tile(mask, (2, 1)), _WELL_FORMED).reshape(2, *mask.shape)


def remark_runs(paths: NDArray[np.int64], inside: NDArray[np.float32], sure: float) -> list[Span]:
    """Token ranges of the remarks in a sentence that is known to have one, the surest first. Each further one has a
    token whose chance is above `sure`."""
    runs = next(filter(None, map(tagged_runs, paths.tolist())), [(1, len(inside) - 1)])
    runs.sort(key=lambda run: -inside[run[0] : run[1]].max())
    return runs[:1] + [(first, last) for first, last in runs[1:MOST_REMARKS] if inside[first:last].max() > sure]


def remark_shares(runs: Sequence[Span], inside: NDArray[np.float32]) -> NDArray[np.float32]:
    """How much each token counts towards each run's vectors. A span is often cut short of what it is about, as in
    "can't use it" before "to pay abroad", so the tokens around it count too."""
    places, bounds = np.arange(len(inside)), np.array(runs).reshape(-1, 2)
    distances = np.maximum(np.maximum(bounds[:, :1] - places, places - bounds[:, 1:] + 1), 0)
    shares = np.exp(-distances / FADING) * np.sqrt(inside) * (distances == distances.min(0, initial=len(inside)))
    shares[:, [0, -1]] = 0
    return np.asarray(shares, np.float32)


def whole_words(text: str, offsets: Offsets, run: Span) -> Span:
    """The characters of a token range, widened so that no word is cut."""
    start, end = offsets[run[0]][0], offsets[run[1] - 1][1]
    before = _WORD_START.search(text, max(0, start - 24), start)
    after = _WORD_END.match(text, end)
    in_word = text[start].isalnum() or text[start] in "'’"
    return before.start() if before and in_word else start, after.end() if after else end


def feature_spans(text: str, offsets: Offsets, tags: Sequence[int]) -> list[Span]:
    spans = [whole_words(text, offsets, run) for run in tagged_runs(tags)]
    for index, (first, second) in reversed(list(enumerate(pairwise(spans)))):
        if second[0] < first[1]:
            spans[index : index + 2] = [(first[0], spans[index + 1][1])]
    return [(start, end) for start, end in spans if any(map(str.isalnum, text[start:end]))]
