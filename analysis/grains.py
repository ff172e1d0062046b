"""What topics and causes are grouped by, and how finely. The figures were chosen on the reference's tuning apps."""

import numpy as np

from sorespot.analysis.clustering import Grain
from sorespot.analysis.encoded import Vectors, unit

SAME_THING = 0.82  # between the centres of a request and a problem


def in_context(issues: Vectors, sentences: Vectors) -> Vectors:
    """The sentence's vector keeps apart the things that only this kind of app has, which training has not seen."""
    return unit(issues + 0.6 * sentences)


def topic_grain(family: str, remarks: int, foreign: float = 0) -> Grain:
    """With few remarks there is little to find inside a topic, so topics themselves are finer. With very many,
    small groups bridge the gaps between different problems, so they must be more alike to join. So must remarks in
    other languages, of which `foreign` is the share: their vectors lie closer together than English ones."""

    def by_size(sizes: tuple[int, ...], values: tuple[float, ...]) -> float:
        return float(np.interp(np.log(remarks), np.log(sizes), values))

    fewest = int(by_size((300, 2_000, 20_000, 100_000), (2, 3, 4, 5)))
    if family == "praise":
        return Grain(0.6, 0.66, 0.82, fewest)
    sizes = 200, 1_500, 15_000
    return Grain(
        alike=by_size(sizes, (0.59, 0.425, 0.49)) + 0.09 * foreign,
        near=by_size(sizes, (0.66, 0.62, 0.62)),
        same=by_size(sizes, (0.825, 0.79, 0.82)) + 0.03 * foreign,
        fewest=fewest,
    )


def request_grain(topics: Grain) -> Grain:
    """Each request is for one thing, where a problem has many symptoms."""
    return Grain(max(topics.alike, 0.52), topics.near, max(topics.same, 0.82), topics.fewest)


def cause_grain(remarks: int) -> Grain:
    """A cause is a fair part of its topic, so that a handful cover it."""
    return Grain(0.76, 0.62, 0.92, max(2, min(remarks // 50, 40)))
