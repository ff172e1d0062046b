"""The days that a question is about, and the earlier reviews that they are judged against."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime

import pandas as pd

from sorespot.indexes.store.filter import Filter, require, select
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.shared.evidence import plural

DAY = pd.Timedelta(days=1)
WEEK = 7
LONG = 31  # days, past which a period is searched for what happened inside it
BASELINE_DAYS = 28
BASELINE_REVIEWS = 300  # an app with fewer in those days has its baseline reach further back


@dataclass(frozen=True)
class Window:
    wanted: Filter  # with both dates filled in
    current: pd.DataFrame
    earlier: pd.DataFrame  # of every version, since a new one has no past of its own
    newest: pd.Timestamp

    @property
    def first(self) -> pd.Timestamp:
        return pd.Timestamp(str(self.wanted.since))

    @property
    def last(self) -> pd.Timestamp:
        return pd.Timestamp(str(self.wanted.until))

    @property
    def days(self) -> int:
        return (self.last - self.first).days + 1

    @property
    def label(self) -> str:
        return day_range(self.first, self.last)

    def part(self, first: pd.Timestamp, last: pd.Timestamp) -> "Window":
        """Some of its days, with all that came before them as their past."""
        dates, wanted = self.current["date"], {"since": first.date(), "until": last.date()}
        return replace(
            self,
            wanted=self.wanted.model_copy(update=wanted),
            current=self.current[dates.between(first, last + DAY, inclusive="left")],
            earlier=pd.concat([self.earlier, self.current[dates < first]]),
        )

    def of_app(self, app: str) -> "Window":
        current, earlier = (reviews[reviews["app"] == app] for reviews in (self.current, self.earlier))
        return replace(self, wanted=self.wanted.model_copy(update={"apps": [app]}), current=current, earlier=earlier)

    def baseline(self) -> pd.DataFrame:
        """The latest earlier reviews of the apps that have reviews in the window."""
        earlier = self.earlier[self.earlier["app"].isin(self.current["app"].unique())]
        days = earlier["date"].dt.floor("D")
        recent = (self.first - days).dt.days <= max(BASELINE_DAYS, self.days)
        short = recent.groupby(earlier["app"], observed=True).transform("sum") < BASELINE_REVIEWS
        places = days[short].groupby(earlier["app"], observed=True).rank(method="min", ascending=False)
        kept: pd.Series[bool] = recent | earlier.index.isin(places.index[places <= BASELINE_REVIEWS])
        return earlier[kept]

    def freshness(self) -> str:
        age = (datetime.now(UTC).date() - self.newest.date()).days
        when = f", {plural(age, 'day')} ago" if age > 0 else ", today" if age == 0 else ""
        return f"The newest review is from {self.newest:%Y-%m-%d}{when}."

    def baseline_note(self, baseline: pd.DataFrame) -> str:
        versions = ", of every version" if self.wanted.versions else ""
        return f"The baseline is {plural(len(baseline), 'earlier review')}{versions}, written {span(baseline)}."


def day_range(first: pd.Timestamp, last: pd.Timestamp) -> str:
    return f"{first:%Y-%m-%d}" if first.date() == last.date() else f"{first:%Y-%m-%d} to {last:%Y-%m-%d}"


def span(reviews: pd.DataFrame) -> str:
    return day_range(reviews["date"].min(), reviews["date"].max())


def partly_covered(oldest: pd.Timestamp, first: pd.Timestamp, last: pd.Timestamp) -> str:
    """A sentence, after a space, if the reviews begin inside a period that another is compared with."""
    days, covered = (last - first).days + 1, (last - oldest.floor("D")).days + 1
    if not 0 < covered < days:
        return ""
    return f" The reviews begin on {oldest:%Y-%m-%d}, so they cover only {covered:,} of the {days:,} days before."


def undated_notes(reviews: pd.DataFrame) -> list[str]:
    undated = reviews["date"].isna().sum()
    return [f"Left out because they have no date: {plural(undated, 'review')}."] if undated else []


def find_window(workspace: Workspace, wanted: Filter, needs_baseline: bool = True) -> Window | None:
    """The filter's dates, or else the newest seven days. None if no review falls in them."""
    timeless = wanted.model_copy(update={"since": None, "until": None})
    reviews = select(workspace, timeless)
    require(reviews, "date")
    if reviews.empty:
        return None
    newest = reviews["date"].max()
    last = min(pd.Timestamp(wanted.until or newest), newest).floor("D")
    days_loaded = (last - reviews["date"].min().floor("D")).days + 1
    # A busy app's export can cover less than a fortnight, and some of it has to serve as the baseline.
    days = max(1, days_loaded // 3) if needs_baseline and days_loaded < 2 * WEEK else WEEK
    first = pd.Timestamp(wanted.since) if wanted.since else last - (days - 1) * DAY
    current = reviews[reviews["date"].between(first, last + DAY, inclusive="left")]
    if current.empty:
        return None
    past = select(workspace, timeless.model_copy(update={"versions": []})) if wanted.versions else reviews
    dated = wanted.model_copy(update={"since": first.date(), "until": last.date()})
    return Window(dated, current, past[past["date"] < first], newest)
