"""Whether a difference is more than chance. Tools call one "clear" only on these tests."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.special import bdtrc, ndtr, rel_entr, stdtrit, xlogy

ALPHA = 0.05  # the chance of any false alarm in one answer
LEAST_RATIO = 1.5  # among thousands of reviews every wobble is significant, so a rise must also be this large
LEAST_HITS = 3
FEWEST_RATINGS = 5
LEAST_VARIANCE = 0.5  # five identical ratings are no proof that the sixth would be the same
LEAST_STARS = 0.1
LEAST_SLUMP = 0.25  # stars
CLEAR_TREND = 2.6  # standard errors; strict, because a list tests many topics at once
FEWEST_IN_A_TREND = 5
MOST_STEPS = 300
TESTS_A_STEP = 20  # stretches overlap, so they amount to far fewer tests than their number; set by simulation

Floats = NDArray[np.float64]


def excess_chance(hits: ArrayLike, size: ArrayLike, base_hits: ArrayLike, base_size: ArrayLike) -> Floats:
    """The chance that so many of all the hits fall in the first group, if both groups have the same rate."""
    own, total = np.asarray(hits, np.int64), np.add(hits, base_hits).astype(np.int64)
    return np.asarray(bdtrc(own - 1, total, np.divide(size, np.maximum(np.add(size, base_size), 1e-12))), float)


def clearly_higher(
    hits: ArrayLike, size: ArrayLike, base_hits: ArrayLike, base_size: ArrayLike, sides: int = 1
) -> NDArray[np.bool_]:
    """Which shares exceed their baseline, allowing for how many are tested: twice as many if falls are reported too."""
    tests = max(1, int(np.count_nonzero(np.add(hits, base_hits) >= LEAST_HITS)))
    large = np.multiply(hits, base_size) >= LEAST_RATIO * np.multiply(base_hits, size)
    unlikely = excess_chance(hits, size, base_hits, base_size) < ALPHA / (tests * sides)
    return np.asarray(large & unlikely & (np.asarray(hits) >= LEAST_HITS))


def share_direction(hits: int, size: int, base_hits: int, base_size: int) -> int:
    """For one share that was asked about: 1 if clearly above its baseline, -1 if clearly below, else 0."""
    above, below = excess_chance([hits, base_hits], [size, base_size], [base_hits, hits], [base_size, size]) < ALPHA / 2
    return int(above and hits >= LEAST_HITS) - int(below and base_hits >= LEAST_HITS)


def trend_direction(recent: ArrayLike, expected: ArrayLike, total: ArrayLike) -> NDArray[np.int64]:
    """For each topic: 1 if clearly more of its reviews are recent than expected, -1 if clearly fewer, else 0."""
    seen, due, size = (np.asarray(values, float) for values in (recent, expected, total))
    likelihood_ratio = 2 * (rel_entr(seen, due) + rel_entr(size - seen, size - due))
    clear = (likelihood_ratio > CLEAR_TREND**2) & (size >= FEWEST_IN_A_TREND)
    return np.asarray(np.sign(seen - due) * clear, np.int64)


def share_interval(hits: ArrayLike, size: ArrayLike) -> tuple[Floats, Floats]:
    """Wilson's 95% interval."""
    found, total, z = np.asarray(hits, float), np.maximum(size, 1), 1.96
    centre, spread = found + z * z / 2, z * np.sqrt(found * (total - found) / total + z * z / 4)
    return np.maximum(centre - spread, 0) / (total + z * z), np.minimum((centre + spread) / (total + z * z), 1)


@dataclass(frozen=True)
class Gap:
    """The difference between two mean ratings, and its margin: infinite where a side has too few."""

    stars: float
    margin: float

    @property
    def direction(self) -> int:
        return int(np.sign(self.stars)) if abs(self.stars) > max(self.margin, LEAST_STARS) else 0


def rating_gap(ratings: ArrayLike, base_ratings: ArrayLike, tests: int = 1) -> Gap:
    """A t interval. Ratings are far from normal, so a small side is given at least the spread of both together."""
    own, base = (values[~np.isnan(values)] for values in (np.asarray(ratings, float), np.asarray(base_ratings, float)))
    stars = float(own.mean() - base.mean()) if len(own) and len(base) else float("nan")
    if min(len(own), len(base)) < FEWEST_RATINGS:
        return Gap(stars, float("inf"))
    freedom = len(own) + len(base) - 2
    pooled = max((own.var() * len(own) + base.var() * len(base)) / freedom, LEAST_VARIANCE)
    variance = max(own.var(ddof=1) / len(own) + base.var(ddof=1) / len(base), pooled * (1 / len(own) + 1 / len(base)))
    return Gap(stars, float(stdtrit(freedom, 1 - ALPHA / (2 * tests)) * variance**0.5))


def find_surge(hits: ArrayLike, exposure: ArrayLike) -> tuple[int, int] | None:
    """The first and last step of the stretch whose rate stands out most, if any does: Kulldorff's scan statistic.

    `exposure` is what a step's hits would be in proportion to if nothing changed.
    """
    found, expected = np.asarray(hits, float), np.asarray(exposure, float)
    first, last, inside, weight, bar = _stretches(np.flatnonzero(found), found, expected)
    outside, rest = found.sum() - inside, expected.sum() - weight
    eligible = (rest > 1e-9) & (inside >= LEAST_HITS) & (inside * rest >= LEAST_RATIO * outside * weight)
    if not eligible.any():
        return None
    first, last, inside, weight, outside, rest = (
        values[eligible] for values in (first, last, inside, weight, outside, rest)
    )
    best = (xlogy(inside, inside / weight) + xlogy(outside, outside / rest)).argmax()
    chance = excess_chance(inside[best], weight[best], outside[best], rest[best])
    return (int(first[best]), int(last[best])) if chance < bar else None


def find_slump(stars: ArrayLike, counts: ArrayLike, variance: float) -> tuple[int, int] | None:
    """The same scan for the stretch with the clearest low in ratings, given each step's total stars and ratings."""
    sums, sizes = np.asarray(stars, float), np.asarray(counts, float)
    first, last, inside, size, bar = _stretches(np.flatnonzero(sizes), sums, sizes)
    rest = np.maximum(sizes.sum() - size, 1)
    drop = (sums.sum() - inside) / rest - inside / size
    eligible = (np.minimum(size, rest) >= 2 * FEWEST_RATINGS) & (drop >= LEAST_SLUMP)
    if not eligible.any():
        return None
    errors = np.where(eligible, drop, 0) / np.sqrt(max(variance, LEAST_VARIANCE) * (1 / size + 1 / rest))
    best = errors.argmax()
    return (int(first[best]), int(last[best])) if ndtr(-errors[best]) < bar else None


def _stretches(steps: NDArray[np.intp], one: Floats, other: Floats) -> tuple[Floats, Floats, Floats, Floats, float]:
    """The first and last step of every stretch between these steps, two totals for each, and the chance to beat."""
    steps = steps[np.linspace(0, len(steps) - 1, min(len(steps), MOST_STEPS)).round().astype(int)]
    first, last = (steps[index] for index in np.triu_indices(len(steps)))
    one, other = (values.cumsum()[last] - values.cumsum()[first] + values[first] for values in (one, other))
    return first.astype(float), last.astype(float), one, other, ALPHA / (TESTS_A_STEP * max(len(steps), 1))
