"""What the two concern tools share."""

import pandas as pd

from sorespot.indexes.pipeline.concerns import flagged
from sorespot.indexes.pipeline.second_opinions import awaiting_opinions
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.finding import Quote
from sorespot.tools.shared.evidence import best_quotes, coverage_notes, plural

SURE = 4.0  # log-odds beyond which a quote is chosen for its length and variety


def reports_in(workspace: Workspace, reviews: pd.DataFrame, names: list[str]) -> pd.DataFrame:
    """The rows of `flagged` for these reviews and concerns, with each review's `app`."""
    reports = flagged(workspace)
    reports = reports[reports["concern"].isin(names) & reports["review"].isin(reviews.index)]
    return reports.assign(app=reviews["app"][reports["review"]].to_numpy())


def sure_quotes(workspace: Workspace, rows: pd.DataFrame, count: int, note: str | None = None) -> list[Quote]:
    return best_quotes(workspace, rows.assign(closeness=rows["log_odds"].clip(upper=SURE) / 10), count, note)


def quote_reports(workspace: Workspace, reports: pd.DataFrame, count: int, label: str) -> list[Quote]:
    """Quotes from one concern's reports, each with the hypothesis it matched and the stages that checked it."""
    quotes, by_review = sure_quotes(workspace, reports, count), reports.set_index("review")
    for quote in quotes:
        hypothesis, stages = by_review.loc[quote.key][["hypothesis", "stages"]]
        quote.note = f"{label}; nearest hypothesis “{hypothesis}”; checked by {stages}"
    return quotes


def allegation_notes(workspace: Workspace, reviews: pd.DataFrame, names: list[str]) -> list[str]:
    notes = ["These are users' allegations, found by models: none is verified, and some are missed or misread."]
    due = awaiting_opinions(workspace)
    if count := due["review"][due["concern"].isin(names) & due["review"].isin(reviews.index)].nunique():
        notes.append(
            f"Second opinions are still pending on {plural(count, 'review')}, so the counts may change. "
            "Run `sorespot import` again, or leave the page open."
        )
    return notes + coverage_notes(reviews.assign(spam=False))  # an allegation counts even in a review marked as spam
