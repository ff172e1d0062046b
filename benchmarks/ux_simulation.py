"""Ratings with planted effects: are the Kano classes recovered, and do the intervals cover the truth?"""

import numpy as np
import pandas as pd

from benchmarks.tables import print_table
from sorespot.analysis.ux.kano import CLASSES, UNKNOWN, assess
from sorespot.analysis.ux.ratings import stars

# The effect of praise and of a complaint on the model's scale, for one thing of each class.
PLANTED = dict(zip(CLASSES, [(0, -1.8), (1.2, -1.2), (1.3, 0), (-0.9, 0.9), (0, 0)], strict=True))
RUNS = 100


def simulate(size: int, level: float, seed: int, additive: bool = False) -> tuple[pd.DataFrame, "pd.Series[float]"]:
    """Signs and ratings, which crowd at one and five stars as real ones do. `additive` breaks the model's form:
    effects add up in stars, with normal noise, and are cut off at the ends."""
    random = np.random.default_rng(seed)
    signs = pd.DataFrame(random.choice([-1, 0, 1], (size, len(PLANTED)), p=[0.08, 0.8, 0.12]), columns=list(PLANTED))
    praise, complaint = np.array(list(PLANTED.values())).T
    shift = (signs == 1).to_numpy() @ praise + (signs == -1).to_numpy() @ complaint
    if additive:
        return signs, pd.Series(random.normal(stars(np.array(level)) + shift, 0.8).round().clip(1, 5))
    mean = (stars(level + shift) - 1) / 4
    return signs, pd.Series(1.0 + random.binomial(4, random.beta(mean, 1 - mean)))


def outcome(size: int, level: float, additive: bool = False) -> list[object]:
    right, unknown, covered, fives = [], [], [], []
    for seed in range(RUNS):
        signs, ratings = simulate(size, level, seed, additive)
        fives.append((ratings == 5).mean())
        for each in assess(signs, ratings, pd.Series("app", signs.index)):
            right.append(each.kano_class == each.name)
            unknown.append(each.kano_class == UNKNOWN)
            for side, truth in zip((each.praise, each.complaint), stars(np.array(PLANTED[each.name])) - 3, strict=True):
                if side.effect:
                    covered.append(side.effect.interval[0] <= truth <= side.effect.interval[1])
    shares = [f"{np.mean(each):.1%}" for each in (fives, right, unknown, covered)]
    return ["additive, cut off" if additive else "as modelled", size, *shares[:3], "–" if additive else shares[3]]


def main() -> None:
    rows = [outcome(size, level) for level in (0.3, 2.0) for size in (500, 5000)]
    rows += [outcome(5000, level, additive=True) for level in (0.3, 2.0)]
    print_table(["Ratings", "Reviews", "Five stars", "Class recovered", "No class", "95% interval covers"], rows)


if __name__ == "__main__":
    main()
