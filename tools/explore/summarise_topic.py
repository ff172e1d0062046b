from sorespot.indexes.store.filter import select
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.finding import Finding
from sorespot.tools.shared.breakdown import breakdown
from sorespot.tools.shared.causes import add_causes, add_features
from sorespot.tools.shared.evidence import best_quotes, coverage_notes, mean_stars, no_reviews, scope
from sorespot.tools.shared.subject import SubjectText, find_subject
from sorespot.tools.tool import Filtered, tool

QUOTES = 6


class SummariseArguments(Filtered):
    subject: SubjectText


@tool
def summarise_topic(workspace: Workspace, args: SummariseArguments) -> Finding:
    """Sum up what users say about one topic or feature: how many, how they rate, the causes, and quotes."""
    reviews = select(workspace, args.filter)
    if reviews.empty:
        return no_reviews(workspace, args.filter)
    subject = find_subject(workspace, args.subject, reviews)
    own = reviews.loc[subject.mentions["review"]]
    finding = Finding(
        headline=subject.tally(len(reviews)),
        scope=scope(workspace, args.filter, reviews),
        notes=[subject.note, *coverage_notes(reviews)],
        subjects=[subject.label],
        review_keys=own.index.tolist(),
        summarise=not own.empty,
    )
    if own.empty:
        return finding
    if own["rating"].notna().any():
        finding.headline += f" They average {mean_stars(own)} stars, against {mean_stars(reviews)} for all."
    add_causes(workspace, finding, subject)
    add_features(workspace, finding, subject)
    for column in ("app", "version"):
        if own[column].nunique() > 1:
            finding.tables.append(breakdown(reviews, column, own.index, limit=5))
    unquoted = subject.mentions[~subject.mentions["review"].isin([quote.key for quote in finding.quotes])]
    finding.quotes += best_quotes(workspace, unquoted, max(0, QUOTES - len(finding.quotes)))
    finding.follow_ups = ["Show me more examples"] + (["When did it start?"] if own["date"].notna().any() else [])
    return finding
