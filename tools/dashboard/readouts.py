"""The few figures that head a dashboard, and the small trend lines beside its topics."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

import pandas as pd

from sorespot.indexes.store.filter import Filter, select
from sorespot.indexes.store.frames import PROBLEMS, all_reviews, remarks_in
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.shared.evidence import mean_stars, plural, share, unread_caveat
from sorespot.tools.shared.ranking import topic_members
from sorespot.tools.shared.subject import find_subject
from sorespot.tools.shared.window import partly_covered

STEPS = 12  # in a trend line
FEWEST_IN_A_STEP = 2  # mentions expected


@dataclass(frozen=True)
class KeyFigure:
    label: str
    value: str
    detail: str
    reviews: Sequence[int] = ()  # those that it counts


@dataclass(frozen=True)
class KeyFigures:
    shown: list[KeyFigure]
    note: str  # on the period before, where the reviews do not cover it
    caveat: str | None


def latest_days(workspace: Workspace, apps: list[str], days: int) -> Filter:
    """The days up to the newest review, which in an export can be long ago. With 0 days or no dates, all of them."""
    newest = select(workspace, Filter(apps=apps))["date"].max()
    if not days or pd.isna(newest):
        return Filter(apps=apps)
    return Filter(apps=apps, since=newest.date() - timedelta(days=days - 1), until=newest.date())


def key_figures(workspace: Workspace, wanted: Filter) -> KeyFigures:
    """For a period, each figure stands beside that of the period before it."""
    reviews = select(workspace, wanted)
    note, details = (
        "",
        [
            f"of {plural(reviews['app'].nunique(), 'app')}",
            f"from {plural(reviews['rating'].count(), 'rating')}",
            "of reviews name a problem",
        ],
    )
    if wanted.since and wanted.until:
        length = wanted.until - wanted.since + timedelta(days=1)
        earlier = select(workspace, Filter(apps=wanted.apps, since=wanted.since - length, until=wanted.until - length))
        if len(earlier):
            details = [f"{value} in the {length.days} days before" for value in _figures(workspace, earlier)]
            oldest = select(workspace, Filter(apps=wanted.apps))["date"].min()
            note = partly_covered(oldest, pd.Timestamp(wanted.since - length), pd.Timestamp(wanted.until - length))
    labels = ("Reviews", "Mean stars", "Complaints")
    complaining = remarks_in(workspace, reviews, PROBLEMS)["review"].unique()
    rated = reviews.index[reviews["rating"].notna()]
    counted: list[list[int]] = [reviews.index.tolist(), rated.tolist(), complaining.tolist()]
    figures = [KeyFigure(*parts) for parts in zip(labels, _figures(workspace, reviews), details, counted, strict=True)]
    return KeyFigures([*figures, _freshness(reviews)], note, unread_caveat(workspace, wanted))


def trend_lines(workspace: Workspace, wanted: Filter, names: list[str]) -> dict[str, list[float]]:
    """How common each topic was, oldest first, where 1 is its usual rate. A topic with too few dates has no line.

    Each step holds the reviews from which equally many mentions were expected, going by each app's own rate. So a
    quiet week cannot fake a spike, and nor can one app's file ending before another's fake a fall.
    """
    reviews = select(workspace, wanted)
    dated = reviews[["app", "date"]].dropna()
    members, lines = topic_members(workspace, reviews, PROBLEMS), {}
    for name in names:
        hits = pd.Series(dated.index.isin(members["review"][members["name"] == name]), dated.index, float)
        expected = hits.groupby(dated["app"], observed=True).transform("mean")
        days = pd.DataFrame({"hits": hits, "expected": expected})[expected > 0].groupby(dated["date"]).sum()
        count = min(STEPS, hits.sum() // FEWEST_IN_A_STEP)
        steps = days.groupby((days["expected"].cumsum() - days["expected"] / 2) * count // hits.sum()).sum()
        if len(steps) >= 3:
            lines[name] = (steps["hits"] / steps["expected"]).tolist()
    return lines


def apps_raising(workspace: Workspace, wanted: Filter, topic: str) -> list[str]:
    """The one with the most reviews about the topic first."""
    reviews = select(workspace, wanted)
    counts = reviews["app"][find_subject(workspace, topic, reviews).mentions["review"]].value_counts()
    return [str(app) for app in counts.index[counts > 0]]


def freshness(workspace: Workspace) -> KeyFigure:
    return _freshness(all_reviews(workspace))


def _figures(workspace: Workspace, reviews: pd.DataFrame) -> list[str]:
    complaining = remarks_in(workspace, reviews, PROBLEMS)["review"].nunique()
    return [f"{len(reviews):,}", mean_stars(reviews), share(complaining, len(reviews))]


def _freshness(reviews: pd.DataFrame) -> KeyFigure:
    if pd.isna(newest := reviews["date"].max()):
        return KeyFigure("Newest review", "–", "these reviews have no dates")
    age = (datetime.now(UTC).date() - newest.date()).days
    return KeyFigure("Newest review", f"{newest:%Y-%m-%d}", f"{plural(age, 'day')} ago" if age > 0 else "today")
