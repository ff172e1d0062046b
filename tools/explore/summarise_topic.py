from collections import Counter

import pandas as pd

from sorespot.analysis.naming import tidy
from sorespot.indexes.store.filter import select
from sorespot.indexes.store.frames import all_remarks
from sorespot.indexes.store.texts import remark_phrases
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.cells import Cell
from sorespot.tools.finding import Finding, Table
from sorespot.tools.shared.breakdown import breakdown
from sorespot.tools.shared.evidence import best_quotes, coverage_notes, mean_stars, no_reviews, scope
from sorespot.tools.shared.subject import Subject, SubjectText, find_subject
from sorespot.tools.tool import Filtered, tool

QUOTES = 6
WORDINGS = 6


class SummariseArguments(Filtered):
    subject: SubjectText


@tool
def summarise_topic(workspace: Workspace, args: SummariseArguments) -> Finding:
    """Sum up what users say about one topic or feature: how many, how they rate, their wording, and quotes."""
    reviews = select(workspace, args.filter)
    if reviews.empty:
        return no_reviews(workspace, args.filter)
    subject = find_subject(workspace, args.subject, reviews)
    own = reviews.loc[subject.mentions["review"]]
    finding = Finding(
        headline=subject.tally(len(reviews)),
        scope=scope(workspace, args.filter, reviews),
        notes=[subject.note, *coverage_notes(reviews)],
        subjects=[args.subject],
        review_keys=own.index.tolist(),
        summarise=not own.empty,
    )
    if own.empty:
        return finding
    if own["rating"].notna().any():
        finding.headline += f" They average {mean_stars(own)} stars, against {mean_stars(reviews)} for all."
    finding.tables = _wordings(workspace, subject)
    for column in ("app", "version"):
        if own[column].nunique() > 1:
            finding.tables.append(breakdown(reviews, column, own.index, limit=5))
    finding.quotes = best_quotes(workspace, subject.mentions, QUOTES)
    finding.follow_ups = ["Show me more examples"] + (["When did it start?"] if own["date"].notna().any() else [])
    return finding


def _wordings(workspace: Workspace, subject: Subject) -> list[Table]:
    """The phrases that recur. A sentence can make other points too, so only those that fit its best are taken."""
    remarks = all_remarks(workspace).merge(subject.mentions[["review", "sentence"]])
    main = remarks["topic"].value_counts()
    remarks = remarks.assign(weight=main.reindex(remarks["topic"]).to_numpy())
    keys: pd.Series[int] = remarks.sort_values("weight", ascending=False, kind="stable").drop_duplicates("review")[
        "remark"
    ]
    phrases = remark_phrases(workspace, subject.mentions["sentence"]).set_index("remark")["phrase"].to_dict()
    common = Counter(tidy(phrases[key]) for key in keys if key in phrases).most_common(WORDINGS)
    rows: list[list[Cell]] = [[phrase, count] for phrase, count in common if count > 1]
    return [Table(title="How they put it", columns=["Wording", "Reviews"], rows=rows)] if len(rows) > 1 else []
