"""What the tools that weigh things in stars share."""

import pandas as pd

from sorespot.analysis.errors import SorespotError
from sorespot.analysis.ux.ratings import Estimate
from sorespot.indexes.store.filter import Filter
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.cells import Effect
from sorespot.tools.finding import Point, Quote
from sorespot.tools.shared.evidence import best_quotes


def why_no_effects(reviews: pd.DataFrame, wanted: Filter) -> str | None:
    """Why the effect of anything on these reviews' ratings cannot be measured, if it cannot."""
    if reviews["rating"].isna().all():
        return "These reviews have no star ratings, so what moves the rating cannot be measured."
    if set(wanted.stars) not in (set(), {1, 2, 3, 4, 5}):
        return "A filter on stars hides the very differences in rating that an effect is measured by."
    if reviews["rating"].nunique() == 1:
        return "These reviews all have the same rating, so what moves it cannot be measured."
    return None


def require_effects(reviews: pd.DataFrame, wanted: Filter) -> None:
    if reason := why_no_effects(reviews, wanted):
        raise SorespotError(f"{reason} Ask about reviews with a mix of ratings, or ask what users complain about most.")


def readable(reviews: pd.DataFrame) -> pd.DataFrame:
    return reviews[reviews["analysed"] & ~reviews["spam"]]


def typical_quotes(workspace: Workspace, reviews: pd.DataFrame, by_note: dict[str, pd.DataFrame]) -> list[Quote]:
    """One for each set of rows, from different reviews, preferring a review that rates like the rest of its set."""
    quotes: list[Quote] = []
    for note, rows in by_note.items():
        ratings = reviews["rating"].reindex(rows["review"])
        rows = rows.assign(closeness=rows["closeness"] - 0.03 * (ratings - ratings.mean()).abs().fillna(0).to_numpy())
        quotes += best_quotes(workspace, rows[~rows["review"].isin([quote.key for quote in quotes])], 1, note)
    return quotes


def effect_cell(estimate: Estimate, decimals: int = 2) -> Effect:
    low, high = estimate.interval
    return Effect(stars=estimate.value, low=low, high=high, decimals=decimals)


def bar(name: str, estimate: Estimate, series: str | None = None) -> Point:
    low, high = estimate.interval
    return Point(x=round(estimate.value, 4), y=name, low=round(low, 4), high=round(high, 4), series=series)


def pooling_notes(reviews: pd.DataFrame) -> list[str]:
    apps = reviews["app"].nunique()
    note = f"This pools {apps} apps, each measured against its own reviews. Name one app for an answer about it alone."
    return [note] if apps > 1 else []
