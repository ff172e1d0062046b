"""Days on which one kind of rating arrives far faster than usual, and makes up more of the reviews than usual."""

from dataclasses import dataclass

import pandas as pd

NEARBY = pd.Timedelta(days=28)
FEWEST_DAYS = 7
FEWEST_REVIEWS = 10
TIMES_USUAL = 3
CLEAR_COUNT, CLEAR_SHARE = 6, 2.5  # standard errors; strict, because every day is a test


@dataclass(frozen=True)
class Burst:
    first: pd.Timestamp
    last: pd.Timestamp
    count: int
    usual: float  # over as many days


def find_bursts(days: "pd.Series[pd.Timestamp]", of_kind: "pd.Series[bool]") -> list[Burst]:
    """Among one app's reviews. A busy day with the usual mix of ratings is no burst."""
    daily = of_kind.groupby(days).agg(["sum", "size"]).asfreq("D", fill_value=0)
    typical = daily["sum"].rolling(2 * NEARBY.days + 1, center=True, min_periods=1).median()
    high = daily["sum"] >= TIMES_USUAL * typical.clip(lower=1)
    calm, peaks = daily[~high], daily.index[high].to_series()
    bursts = []
    for _, run in peaks.groupby((peaks.diff() > pd.Timedelta(days=2)).cumsum()):
        counts = daily.loc[run.index, "sum"]
        first, last = counts.index[counts >= counts.max() / 8][[0, -1]]  # without a chance high day at either end
        during = daily.loc[first:last]
        count, total = during.sum()
        if count < FEWEST_REVIEWS or len(around := calm.loc[first - NEARBY : last + NEARBY]) < FEWEST_DAYS - 1:
            continue
        usual = around["sum"].mean() * len(during)
        share = (around["sum"].sum() + 0.5) / (around["size"].sum() + 1)
        share_error = (share * (1 - share) * (1 / total + 1 / (around["size"].sum() + 1))) ** 0.5
        if count - usual > CLEAR_COUNT * usual**0.5 and count / total - share > CLEAR_SHARE * share_error:
            bursts.append(Burst(first, last, int(count), float(usual)))
    return bursts
