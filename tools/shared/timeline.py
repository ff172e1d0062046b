"""Reviews over time: periods that fit the span, their charts, and the stretch in which something surged."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Literal

import numpy as np
import pandas as pd

from sorespot.analysis.significance import find_slump, find_surge, share_interval
from sorespot.tools.cells import Count
from sorespot.tools.finding import Chart, Point
from sorespot.tools.shared.contrast import out_of, quoted
from sorespot.tools.shared.evidence import plural

MOST_PERIODS = 60
REVIEWS_A_PERIOD = 5
MOST_LINES = 6
PERIODS = {"hour": "h", "day": "D", "week": "W", "month": "M", "quarter": "Q", "year": "Y"}
_DAYS = {"hour": 1 / 24, "day": 1, "week": 7, "month": 30.4, "quarter": 91.3, "year": 365.3}

Unit = Literal["day", "week", "month", "quarter", "year"]


def period_label(period: pd.Period, unit: str) -> str:
    """A week goes by its Monday."""
    return _start(period, unit) if unit in ("hour", "day", "week") else str(period).replace("Q", " Q")


def _start(period: pd.Period, unit: str) -> str:
    return period.start_time.strftime("%Y-%m-%d %H:%M" if unit == "hour" else "%Y-%m-%d")


@dataclass(frozen=True)
class Timeline:
    reviews: pd.DataFrame  # each has a date
    unit: str
    periods: "pd.Series[pd.Period]"

    def label(self, period: pd.Period) -> str:
        return period_label(period, self.unit)

    def start(self, period: pd.Period) -> str:
        return _start(period, self.unit)

    def totals(self, values: "pd.Series[float] | pd.Series[bool]") -> pd.DataFrame:
        """By period, the `size`, `count`, `sum` and `mean` of a value that some of the reviews have."""
        return values.groupby(self.periods.reindex(values.index)).agg(["size", "count", "sum", "mean"])

    def counts(self, keys: "pd.Index[int]") -> dict[Hashable, Count]:
        periods = self.periods[keys]
        return {period: Count.of(own.index) for period, own in periods.groupby(periods)}

    def share_chart(self, name: str, hit: "pd.Series[bool]") -> Chart:
        totals, counts = self.totals(hit), self.counts(hit.index[hit])
        lows, highs = share_interval(totals["sum"], totals["size"])
        points = [
            Point(
                x=self.start(period),
                y=round(100 * hits / size, 2),
                low=round(100 * low, 2),
                high=round(100 * high, 2),
                details=[f"{out_of(hits, size)} reviews"],
                count=counts.get(period),
            )
            for (period, size, hits), low, high in zip(totals[["size", "sum"]].itertuples(), lows, highs, strict=True)
        ]
        return self._chart(quoted(name), "Share of reviews (%)", points)

    def rating_chart(self) -> Chart:
        """A few apps get a line each; more would be unreadable, and share one."""
        ratings, apps = self.reviews["rating"].dropna(), self.reviews["app"]
        lines = ratings.groupby(apps, observed=True) if 1 < apps.nunique() <= MOST_LINES else [(None, ratings)]
        points = [
            Point(
                x=self.start(period),
                y=round(rated.mean(), 2),
                series=app and str(app),
                details=[plural(len(rated), "rating")],
                count=Count.of(rated.index),
            )
            for app, own in lines
            for period, rated in own.groupby(self.periods[own.index])
        ]
        return self._chart("Mean rating", "Stars", points)

    def volume_chart(self) -> Chart:
        counts = self.counts(self.reviews.index)
        every = pd.period_range(self.periods.min(), self.periods.max())
        points = [Point(x=self.start(period), y=counts.get(period, 0), count=counts.get(period)) for period in every]
        return self._chart("Reviews", "Reviews", points)

    def _chart(self, title: str, y_label: str, points: list[Point]) -> Chart:
        return Chart(kind="line", title=f"{title} by {self.unit}", x_label="Date (UTC)", y_label=y_label, points=points)


def timeline(reviews: pd.DataFrame, by: Unit | None = None) -> Timeline:
    """Unless told, the finest period that gives neither too many points nor too few reviews in each."""
    dated = reviews[reviews["date"].notna()]
    dates = dated["date"]
    days = (dates.max() - dates.min()) / pd.Timedelta(days=1)
    most = np.clip(len(dated) / REVIEWS_A_PERIOD, 8, MOST_PERIODS)
    units = list(PERIODS)[0 if days < 3 and dates.dt.hour.any() else 1 :]
    fitting = next((unit for unit in units if days / _DAYS[unit] <= most), "year")
    unit: str = by or fitting
    return Timeline(dated, unit, dates.dt.to_period(PERIODS[unit]))


def surge(reviews: pd.DataFrame, hit: "pd.Series[bool]") -> tuple[pd.Timestamp, pd.Timestamp] | None:
    """The first and last day on which hits were unusually common. Each app is held to its own usual share."""
    usual = hit.groupby(reviews["app"], observed=True).transform("mean")
    daily = pd.DataFrame({"hits": hit, "usual": usual}).groupby(reviews["date"].dt.floor("D")).sum()
    found = find_surge(daily["hits"], daily["usual"])
    return found and (daily.index[found[0]], daily.index[found[1]])


def slump(reviews: pd.DataFrame) -> tuple[pd.Timestamp, pd.Timestamp] | None:
    """The first and last day of one app's clearest run of low ratings."""
    daily = reviews["rating"].groupby(reviews["date"].dt.floor("D")).agg(["sum", "count"])
    found = find_slump(daily["sum"], daily["count"], float(np.var(reviews["rating"].dropna())))
    return found and (daily.index[found[0]], daily.index[found[1]])
