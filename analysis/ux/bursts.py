"""Days on which one kind of rating arrives far faster than usual, and makes up more of the reviews than usual."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy.special import pdtrc

NEARBY_DAYS = 28
FEWEST_DAYS = 7
FEWEST_REVIEWS = 10
TIMES_USUAL = 3
BY_CHANCE = 1e-7  # strict, because every day is a test
CLEAR_SHARE = 2.5  # standard errors


@dataclass(frozen=True)
class Burst:
    first: pd.Timestamp
    last: pd.Timestamp
    count: int
    usual: float  # over as many days


def find_bursts(days: "pd.Series[pd.Timestamp]", of_kind: "pd.Series[bool]") -> list[Burst]:
    """Among one app's reviews. A busy day with the usual mix of ratings is no burst."""
    daily = of_kind.groupby(days).agg(["sum", "size"]).asfreq("D", fill_value=0)
    counts, totals = daily.to_numpy(int).T
    typical = daily["sum"].rolling(2 * NEARBY_DAYS + 1, center=True, min_periods=1).median()
    high = counts >= TIMES_USUAL * typical.to_numpy().clip(1)
    peaks = np.flatnonzero(high)
    bursts = []
    for run in np.split(peaks, np.flatnonzero(np.diff(peaks) > 2) + 1) if len(peaks) else []:
        first, last = run[counts[run] >= counts[run].max() / 8][[0, -1]]  # without a chance high day at either end
        count, total = counts[first : last + 1].sum(), totals[first : last + 1].sum()
        around = slice(max(0, first - NEARBY_DAYS), last + NEARBY_DAYS + 1)
        calm_counts, calm_total = counts[around][~high[around]], totals[around][~high[around]].sum()
        if count < FEWEST_REVIEWS or len(calm_counts) < FEWEST_DAYS - 1:
            continue
        usual = calm_counts.mean() * (last + 1 - first)
        share = (calm_counts.sum() + 0.5) / (calm_total + 1)
        share_error = (share * (1 - share) * (1 / total + 1 / (calm_total + 1))) ** 0.5
        if pdtrc(count - 1, usual) < BY_CHANCE and count / total - share > CLEAR_SHARE * share_error:
            bursts.append(Burst(daily.index[first], daily.index[last], int(count), float(usual)))
    return bursts
