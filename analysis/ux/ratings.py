"""How what a review says moves its stars.

The model is linear on a scale that flattens towards one and five stars (a fractional logit), so a second complaint
costs less than the first, and praise still shows where most ratings are five stars. Each app has its own level.
"""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy import sparse

Floats = NDArray[np.float64]

FEWEST_RESAMPLES, MOST_RESAMPLES = 100, 400
_DRAWS = 2_000_000  # distinct reviews times resamples, which sets the time taken
# A weak pull towards no effect, which keeps an estimate finite when every mention has the same rating.
RIDGE = 0.1
_STEPS = 50


def stars(scale: Floats) -> Floats:
    ratings: Floats = 3 + 2 * np.tanh(scale / 2)
    return ratings


@dataclass(frozen=True)
class Estimate:
    values: Floats  # on the data, and then on each resample

    @property
    def value(self) -> float:
        return float(self.values[0])

    def over(self, total: float) -> "Estimate":
        return Estimate(self.values / total)

    @property
    def interval(self) -> tuple[float, float]:
        """95%, by the bootstrap."""
        low, high = np.quantile(self.values[1:], [0.025, 0.975])
        return float(low), float(high)


class RatingModel:
    """Fitted to `said`, which has a row for each review and a true-or-false column for each thing it may say."""

    def __init__(self, said: pd.DataFrame, ratings: "pd.Series[float]", apps: "pd.Series[str]") -> None:
        self.columns: list[object] = list(said.columns)
        codes, self._apps = pd.factorize(apps, sort=True)
        # Identical reviews become one weighted row. Sorting them makes the resamples independent of row order.
        packed = pd.DataFrame(np.packbits(said.to_numpy(bool), axis=1)).assign(app=codes, rating=ratings.to_numpy())
        groups = packed.groupby(list(packed.columns)).size()
        rows, counts = groups.index.to_frame(index=False), np.asarray(groups, np.float64)
        self._ratings, self._codes = rows.pop("rating").to_numpy(float), rows.pop("app").to_numpy()
        self._said = np.unpackbits(rows.to_numpy(np.uint8), axis=1, count=len(self.columns)).astype(bool)
        design = self._design(self._said, self._codes)
        fitted, curvature = _fit(design, self._ratings, counts)

        # A Poisson bootstrap, refitted by one Newton step. Column 0 is the data as it is.
        resamples = np.clip(_DRAWS // len(counts), FEWEST_RESAMPLES, MOST_RESAMPLES)
        resampled = np.random.default_rng(0).poisson(counts[:, None], (len(counts), resamples))
        self._counts = np.column_stack([counts, resampled])
        residuals = (self._ratings - stars(design @ fitted)) / 4
        pull = design.T.multiply(residuals) @ self._counts
        self._weights = fitted[:, None] + np.linalg.solve(curvature, pull - pull[:, :1])

    def predict(self, said: pd.DataFrame, apps: "pd.Series[str]") -> Floats:
        return stars(self._design(said.to_numpy(bool), pd.Index(self._apps).get_indexer(apps)) @ self._weights[:, 0])

    def effect(self, column: object) -> Estimate:
        """Stars gained or lost by a review that would otherwise give three, with as much room to rise as to fall."""
        return Estimate(stars(self._weights[self._position(column)]) - 3)

    def stars_regained(self, column: object, shared: object) -> Estimate:
        """In total, if the reviews that say this no longer did. `shared` is the column for saying anything at all."""
        rows = self._said[:, self._position(column)]
        said, codes = self._said[rows], self._codes[rows]
        without = said.copy()
        without[:, [self._position(column), self._position(shared)]] = False
        without[:, self._position(shared)] = without.any(1)
        before, after = (stars(self._design(each, codes) @ self._weights) for each in (said, without))
        return Estimate(((after - before) * self._counts[rows]).sum(0))

    def stars_short(self, column: object) -> Estimate:
        """In total, how far the reviews that say this fall below their app's reviews that say nothing."""
        rows = self._said[:, self._position(column)]
        levels = stars(self._weights[len(self.columns) :])[self._codes[rows]]
        return Estimate(((levels - self._ratings[rows, None]) * self._counts[rows]).sum(0))

    def _position(self, column: object) -> int:
        return self.columns.index(column)

    def _design(self, said: NDArray[np.bool_], codes: NDArray[np.intp]) -> sparse.csr_array:
        levels = sparse.eye_array(len(self._apps), format="csr")[codes]
        return sparse.hstack([sparse.csr_array(said), levels], format="csr", dtype=float)


def _fit(design: sparse.csr_array, ratings: Floats, counts: Floats) -> tuple[Floats, Floats]:
    """Newton's method: the weights, and the curvature of the loss there."""
    weights = np.zeros(design.shape[1])
    for _ in range(_STEPS):
        predicted = stars(design @ weights)
        slope = design.T @ (counts * (ratings - predicted) / 4) - RIDGE * weights
        spread = counts * (predicted - 1) * (5 - predicted) / 16
        curvature = (design.T.multiply(spread) @ design).toarray() + RIDGE * np.eye(len(weights))
        step = np.linalg.solve(curvature, slope)
        weights += step / max(1, np.abs(step).max() / 2)  # a long step can overshoot where the scale is flat
        if np.abs(step).max() < 1e-6:
            break
    return weights, curvature
