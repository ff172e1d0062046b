"""Ranking topics by the reviews that raise them, which four tools share."""

from collections.abc import Sequence
from dataclasses import dataclass

import pandas as pd
from pydantic import Field

from sorespot.analysis.significance import trend_direction
from sorespot.indexes.search.subjects import resolve
from sorespot.indexes.store.filter import select
from sorespot.indexes.store.frames import UNGROUPED, all_remarks, all_topics, remarks_in
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.cells import Cell, share_cell
from sorespot.tools.finding import Chart, Finding, Point, Table
from sorespot.tools.shared.evidence import best_quotes, coverage_notes, no_reviews, plural, scope, share
from sorespot.tools.tool import Filtered

QUOTED_TOPICS = 5
TRENDS = {1: "rising", 0: "steady", -1: "falling"}
FEWEST_DATED = 8  # below this, even a topic wholly in one half could be chance


class RankArguments(Filtered):
    limit: int = Field(default=10, ge=1, le=50, description="How many topics to list")


@dataclass(frozen=True)
class Ranking:
    """What is ranked, and the words for it."""

    types: Sequence[str]
    noun: str  # "The top ... is"
    verb: str  # "n of N reviews ..."


def topic_members(workspace: Workspace, reviews: pd.DataFrame, kinds: Sequence[str]) -> pd.DataFrame:
    """One row for each review in each topic of these kinds that is not hidden, with its `name`, which no other has."""
    topics, remarks = all_topics(workspace), all_remarks(workspace)
    names = topics["name"][topics["kind"].isin(kinds) & ~topics["hidden"]].astype("category")
    members = remarks[remarks["topic"].isin(names.index) & remarks["review"].isin(reviews.index[~reviews["spam"]])]
    members = members.sort_values("closeness", ascending=False, kind="stable").drop_duplicates(["topic", "review"])
    return members.assign(name=names.reindex(members["topic"]).array)


def topic_sizes(members: pd.DataFrame) -> "pd.Series[int]":
    """Reviews by topic name, largest first and ties by name."""
    return members.groupby("name", observed=True).size().sort_values(ascending=False, kind="stable")


def rank_topics(workspace: Workspace, args: RankArguments, ranking: Ranking) -> Finding:
    # "Other than price" takes that complaint off the list, and leaves its reviews' other complaints on it.
    reviews = select(workspace, args.filter.model_copy(update={"without": []}))
    if reviews.empty:
        return no_reviews(workspace, args.filter)
    remarks, members = remarks_in(workspace, reviews, ranking.types), topic_members(workspace, reviews, ranking.types)
    for subject in args.filter.without:
        left_out = resolve(workspace, subject).rows["remark"]
        covered = members["remark"].isin(left_out).groupby(members["topic"]).transform("mean") > 0.5
        remarks = remarks[~remarks["remark"].isin(left_out) & ~remarks["topic"].isin(members["topic"][covered])]
        members = members[~covered]
    sizes = topic_sizes(members).head(args.limit)
    raising = remarks["review"].unique()
    headline = (
        f"{len(raising):,} of {plural(len(reviews), 'review')} ({share(len(raising), len(reviews))}) {ranking.verb}."
    )
    finding = Finding(
        headline=headline,
        scope=scope(workspace, args.filter, reviews),
        review_keys=raising.tolist(),
        notes=_left_out(reviews, remarks, ranking) + coverage_notes(reviews),
    )
    if sizes.empty:
        finding.headline += " No topic comes up more than once." if len(raising) else ""
        finding.quotes, finding.summarise = best_quotes(workspace, remarks, QUOTED_TOPICS), False
        return finding

    finding.subjects = names = [str(name) for name in sizes.index]
    finding.headline += f" The top {ranking.noun} is “{names[0]}”, in {plural(sizes.iloc[0], 'review')}."
    by_topic = {name: members[members["name"] == name] for name in names}
    finding.tables = [_table(reviews, by_topic)]
    if finding.tables[0].columns[-1] == "Trend":
        finding.notes.append(trend_note(reviews))
    for name in names[:QUOTED_TOPICS]:
        unquoted = by_topic[name][~by_topic[name]["review"].isin([quote.key for quote in finding.quotes])]
        finding.quotes += best_quotes(workspace, unquoted, 1, name)
    points = [Point(x=len(rows), y=name) for name, rows in by_topic.items()]
    finding.charts = [
        Chart(kind="bar", title=f"Top {ranking.noun}s", x_label="Reviews", y_label="Topic", points=points)
    ]
    finding.follow_ups = ["Summarise the first one", "Show examples of the second one"][: len(names)]
    return finding


def _table(reviews: pd.DataFrame, by_topic: dict[str, pd.DataFrame]) -> Table:
    halves = date_halves(reviews)
    rated, timed = reviews["rating"].notna().any(), halves["later"].any()
    rows = []
    for rank, (name, members) in enumerate(by_topic.items(), 1):
        own = reviews.loc[members["review"], ["rating"]]
        row: list[Cell] = [rank, name, len(own), share_cell(len(own), len(reviews))]
        row += [own["rating"].mean()] if rated else []
        row += [direction(halves, own.index)] if timed else []
        rows.append(row)
    columns = ["#", "Topic", "Reviews", "Share"] + (["Mean stars"] if rated else []) + (["Trend"] if timed else [])
    return Table(columns=columns, rows=rows)


def date_halves(reviews: pd.DataFrame) -> pd.DataFrame:
    """Whether each dated review is in the `later` half of its app's, and the `chance` of that.

    Halves of the pooled reviews would show a fall wherever one app's file ends before another's.
    """
    dated = reviews[["app", "date"]].dropna()
    later = dated["date"] > dated.groupby("app", observed=True)["date"].transform("median")
    return pd.DataFrame({"later": later, "chance": later.groupby(dated["app"], observed=True).transform("mean")})


def trend_note(reviews: pd.DataFrame) -> str:
    if reviews["app"].nunique() > 1:
        return "Trend compares the earlier and the later half of each app's reviews."
    return f"Trend compares a share before and after {reviews['date'].median():%Y-%m-%d}."


def direction(halves: pd.DataFrame, members: "pd.Index[int]") -> str | None:
    own = halves.loc[halves.index.intersection(members)]
    if len(own) < FEWEST_DATED:
        return None
    return TRENDS[int(trend_direction(own["later"].sum(), own["chance"].sum(), len(own)))]


def _left_out(reviews: pd.DataFrame, remarks: pd.DataFrame, ranking: Ranking) -> list[str]:
    notes = []
    if ungrouped := remarks["review"].nunique() - remarks["review"][remarks["topic"] != UNGROUPED].nunique():
        notes.append(f"In no topic, because too few others say the same: {plural(ungrouped, 'review')}.")
    vague = reviews["vague_negative"] & ~reviews.index.isin(remarks["review"])
    if "fault" in ranking.types and vague.any():
        notes.append(f"Left out as negative without naming a {ranking.noun}: {plural(vague.sum(), 'review')}.")
    return notes
