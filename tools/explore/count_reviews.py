from datetime import time

import pandas as pd
from pydantic import Field

from sorespot.indexes.store.filter import BY_CONTENT, Filter, describe_stars, select
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.finding import Finding
from sorespot.tools.shared.breakdown import By, breakdown, standouts
from sorespot.tools.shared.evidence import best_quotes, coverage_notes, mean_stars, no_reviews, plural, scope, share
from sorespot.tools.shared.subject import Stance, SubjectText, find_subject
from sorespot.tools.tool import Filtered, tool


class CountArguments(Filtered):
    subject: SubjectText | None = None
    stance: Stance = None
    by: By | None = Field(default=None, description="Split the count by this, and name the most, worst and best")


@tool
def count_reviews(workspace: Workspace, args: CountArguments) -> Finding:
    """Count reviews and average their stars: all that pass the filter, or those about a subject."""
    reviews = select(workspace, args.filter)
    if reviews.empty:
        return no_reviews(workspace, args.filter)
    everything = select(workspace, Filter(apps=args.filter.apps))
    finding = Finding(headline="", scope=scope(workspace, args.filter, reviews), summarise=False)
    setting = args.filter if args.subject else _setting(args.filter)
    counted, among = reviews, reviews if setting == args.filter else select(workspace, setting)
    if args.subject:
        subject = find_subject(workspace, args.subject, reviews, args.stance)
        counted = reviews.loc[subject.mentions["review"]]
        finding.headline, finding.subjects = subject.tally(len(reviews)), [subject.label]
        finding.quotes = best_quotes(workspace, subject.mentions, 3)
        finding.notes = [subject.note, *([] if subject.method == "exact" else coverage_notes(reviews))]
    elif len(reviews) < len(everything):
        whole = len(everything if setting == args.filter else among)
        verb = f"have {describe_stars(args.filter.stars)}" if args.filter.stars else "match"
        finding.headline = f"{len(reviews):,} of {plural(whole, 'review')} ({share(len(reviews), whole)}) {verb}."
        if whole < len(everything):
            finding.notes = [f"The share is of the {plural(whole, 'review')} that meet the other conditions."]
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
        narrowed = args.subject or (len(counted) < len(among) and by != "rating")
        split = (among, by, counted.index) if narrowed else (counted, by, None)
        finding.tables, finding.headline = [breakdown(*split)], " ".join([finding.headline, *standouts(*split)])
    if by == "language" and not args.subject:
        finding.notes += coverage_notes(reviews[reviews["foreign"]])
    finding.notes += _unfinished_day(everything, args.filter)
    finding.review_keys = counted.index.tolist()
    finding.follow_ups = ["Show me some examples"] if len(counted) else []
    return finding


def _setting(wanted: Filter) -> Filter:
    """What a share is out of: "what percent of last year's were one star" means of last year's, not of all."""
    return wanted.leaving_out("stars") if wanted.stars else wanted.leaving_out("replied", *BY_CONTENT)


def _unfinished_day(everything: pd.DataFrame, wanted: Filter) -> list[str]:
    newest = everything["date"].max()
    reaches_the_end = wanted.since and (wanted.until is None or wanted.until >= newest.date())
    if reaches_the_end and newest.time() != time():
        return [f"The newest review is from {newest:%Y-%m-%d %H:%M} UTC, so that day may be incomplete."]
    return []
