from datetime import time

import pandas as pd
from pydantic import Field

from sorespot.indexes.store.filter import Filter, select
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.finding import Finding
from sorespot.tools.shared.breakdown import By, breakdown
from sorespot.tools.shared.evidence import best_quotes, coverage_notes, mean_stars, no_reviews, plural, scope, share
from sorespot.tools.shared.subject import Stance, SubjectText, find_subject
from sorespot.tools.tool import Filtered, tool


class CountArguments(Filtered):
    subject: SubjectText | None = None
    stance: Stance = None
    by: By | None = Field(default=None, description="Split the count by this field")


@tool
def count_reviews(workspace: Workspace, args: CountArguments) -> Finding:
    """Count reviews and average their stars: all that pass the filter, or those about a subject."""
    reviews = select(workspace, args.filter)
    if reviews.empty:
        return no_reviews(workspace, args.filter)
    everything = select(workspace, Filter(apps=args.filter.apps))
    finding = Finding(headline="", scope=scope(workspace, args.filter, reviews), summarise=False)
    counted = reviews
    if args.subject:
        subject = find_subject(workspace, args.subject, reviews, args.stance)
        counted = reviews.loc[subject.mentions["review"]]
        finding.headline, finding.subjects = subject.tally(len(reviews)), [subject.label]
        finding.quotes = best_quotes(workspace, subject.mentions, 3)
        finding.notes = [subject.note, *([] if subject.method == "exact" else coverage_notes(reviews))]
    elif len(reviews) < len(everything):
        finding.headline = (
            f"{len(reviews):,} of {plural(len(everything), 'review')} ({share(len(reviews), len(everything))}) match."
        )
    else:
        finding.headline = f"There {'is' if len(reviews) == 1 else 'are'} {plural(len(reviews), 'review')}."

    rated = int(counted["rating"].count())
    if rated and len(args.filter.stars) != 1:
        whose = "They" if rated == len(counted) else f"The {rated:,} with a rating"
        finding.headline += f" {whose} average {mean_stars(counted)} stars."
        if not args.subject:
            finding.notes.append("This is the mean of the loaded reviews, which is not the store's rating.")
    elif len(counted) and not rated:
        finding.headline += " They have no star ratings to average."
    by = args.by or ("rating" if not args.subject and counted["rating"].nunique() > 1 else None)
    if by and len(counted):
        finding.tables = [breakdown(reviews, by, counted.index if args.subject else None)]
    if by == "language" and not args.subject:
        finding.notes += coverage_notes(reviews[reviews["foreign"]])
    finding.notes += _unfinished_day(everything, args.filter)
    finding.review_keys = counted.index.tolist()
    finding.follow_ups = ["Show me some examples"] if len(counted) else []
    return finding


def _unfinished_day(everything: pd.DataFrame, wanted: Filter) -> list[str]:
    newest = everything["date"].max()
    reaches_the_end = wanted.since and (wanted.until is None or wanted.until >= newest.date())
    if reaches_the_end and newest.time() != time():
        return [f"The newest review is from {newest:%Y-%m-%d %H:%M} UTC, so that day may be incomplete."]
    return []
