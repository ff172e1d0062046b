"""One app's topics day by day, to test many stretches of days at once against the reviews just before each."""

import numpy as np
import pandas as pd

from sorespot.analysis.significance import LEAST_HITS, LEAST_RATIO, excess_chance
from sorespot.tools.shared.window import BASELINE_DAYS, BASELINE_REVIEWS, DAY

FEWEST_BASELINE = 10


class DailyTopics:
    def __init__(self, members: pd.DataFrame, dates: "pd.Series[pd.Timestamp]") -> None:
        """`dates` are those of all the app's reviews, by key."""
        day_of = dates.dropna().dt.floor("D")
        rows = members[["review", "name"]].join(day_of.rename("day"), on="review", how="inner")
        sizes = day_of.value_counts().sort_index()
        self.days = pd.DatetimeIndex(sizes.index)
        topics, names = pd.factorize(rows["name"].astype(str), sort=True)
        hits = np.zeros((len(names), len(self.days)), int)
        np.add.at(hits, (topics, self.days.get_indexer(pd.Index(rows["day"]))), 1)
        recurring = hits.sum(1) >= LEAST_HITS
        self.names, self._hits = names[recurring], hits[recurring]
        self._hits_before = np.pad(self._hits.cumsum(1), ((0, 0), (1, 0)))
        self._size_before = np.pad(sizes.to_numpy().cumsum(), (1, 0))
        self._latest_hit = np.maximum.accumulate(np.where(self._hits > 0, np.arange(len(self.days)), 0), axis=1)

    def baseline_starts(self, firsts: pd.DatetimeIndex) -> pd.DatetimeIndex:
        """By the rule of `Window.baseline`."""
        sizes = self._size_before
        enough = sizes.searchsorted(sizes[self.days.searchsorted(firsts)] - BASELINE_REVIEWS, "right") - 1
        recent = self.days.searchsorted(firsts - BASELINE_DAYS * DAY)
        return pd.DatetimeIndex(self.days[np.minimum(recent, enough.clip(0))])

    def rises(self, firsts: pd.DatetimeIndex, lasts: pd.DatetimeIndex) -> pd.DataFrame:
        """A row for each topic and stretch in which its share is well up, from a day on which it was raised.

        It has the `name`, `first_seen`, the `first` and `last` day with a hit, the `hits` among `size` reviews, the
        same for the baseline from `base_first`, and the `chance` of so many.
        """
        start, end = self.days.searchsorted(firsts), self.days.searchsorted(lasts, "right")
        base, found, sizes = self.days.searchsorted(self.baseline_starts(firsts)), self._hits_before, self._size_before
        hits, base_hits = found[:, end] - found[:, start], found[:, start] - found[:, base]
        size, base_size = sizes[end] - sizes[start], sizes[start] - sizes[base]
        large = (hits >= LEAST_HITS) & (hits * base_size >= LEAST_RATIO * base_hits * size)
        topic, at = np.nonzero(large & (base_size >= FEWEST_BASELINE) & (self._hits[:, start] > 0))
        last = self._latest_hit[topic, end[at] - 1]
        return pd.DataFrame(
            {
                "name": self.names[topic],
                "first_seen": self.days[(self._hits[topic] > 0).argmax(1)] if len(topic) else self.days[:0],
                "first": self.days[start[at]],
                "last": self.days[last],
                "hits": hits[topic, at],
                "size": sizes[last + 1] - sizes[start[at]],
                "base_first": self.days[base[at]],
                "base_hits": base_hits[topic, at],
                "base_size": base_size[at],
                "chance": excess_chance(hits[topic, at], size[at], base_hits[topic, at], base_size[at]),
            }
        )
