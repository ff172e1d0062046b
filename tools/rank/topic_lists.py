"""Ranking topics by the reviews that raise them, which four tools share."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import pandas as pd
from pydantic import Field

from sorespot.indexes.search.subjects import resolve
from sorespot.indexes.store.filter import require, select
from sorespot.indexes.store.frames import UNGROUPED, remarks_in
from sorespot.indexes.store.review import STORE_NAMES
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.cells import Cell, Count, share_cell
from sorespot.tools.finding import Chart, Finding, Point, Table
from sorespot.tools.shared.contrast import Side, listed, out_of, quoted, topic_quotes, topic_shifts
from sorespot.tools.shared.evidence import best_quotes, coverage_notes, no_reviews, plural, scope, share
from sorespot.tools.shared.ranking import (
    QUOTED_TOPICS,
    RankArguments,
    date_halves,
    direction,
    topic_members,
    topic_sizes,
    trend_note,
)

TOPICS_EACH = 5
MOST_LISTS = 20


class ListArguments(RankArguments):
    by: Literal["app", "store"] | None = Field(default=None, description="Give a list for each")


@dataclass(frozen=True)
class Ranking:
    """What is ranked, and the words for it."""

    types: Sequence[str]
    noun: str  # "The top ... is"
    verb: str  # "n of N reviews ..."


def rank_topics(workspace: Workspace, args: ListArguments, ranking: Ranking) -> Finding:
    # "Other than price" takes that complaint off the list, and leaves its reviews' other complaints on it.
    reviews = select(workspace, args.filter.leaving_out("without"))
    if reviews.empty:
        return no_reviews(workspace, args.filter)
    remarks, members = remarks_in(workspace, reviews, ranking.types), topic_members(workspace, reviews, ranking.types)
    for subject in args.filter.without:
        left_out = resolve(workspace, subject).rows["remark"]
        covered = _covered(members, left_out)
        remarks = remarks[~remarks["remark"].isin(left_out) & ~remarks["topic"].isin(members["topic"][covered])]
        members = members[~covered]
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
    if members.empty:
        finding.headline += " No topic comes up more than once." if len(raising) else ""
        finding.quotes, finding.summarise = best_quotes(workspace, remarks, QUOTED_TOPICS), False
        return finding

    if args.by:
        _list_each(workspace, finding, args, reviews, members, ranking)
    elif args.filter.about or args.filter.about_any:
        _list_alongside(workspace, finding, args, reviews, members, ranking)
    else:
        _list(workspace, finding, reviews, members, args.limit, ranking)
    if any(table.columns[-1] == "Trend" for table in finding.tables):
        finding.notes.append(trend_note(reviews))
    finding.follow_ups = ["Summarise the first one", "Show examples of the second one"][: len(finding.subjects)]
    return finding


def _covered(members: pd.DataFrame, remarks: "pd.Series[int]") -> "pd.Series[bool]":
    """The rows of the topics that are mostly these remarks."""
    return members["remark"].isin(remarks).groupby(members["topic"]).transform("mean") > 0.5


def _list(
    workspace: Workspace, finding: Finding, reviews: pd.DataFrame, members: pd.DataFrame, limit: int, ranking: Ranking
) -> None:
    sizes = topic_sizes(members).head(limit)
    finding.subjects = names = [str(name) for name in sizes.index]
    finding.headline += f" The top {ranking.noun} is “{names[0]}”, in {plural(sizes.iloc[0], 'review')}."
    finding.tables = [_table(reviews, members, names)]
    finding.quotes = topic_quotes(workspace, members, names[:QUOTED_TOPICS])
    points = [Point(x=size, y=name) for name, size in zip(names, sizes, strict=True)]
    finding.charts = [
        Chart(kind="bar", title=f"Top {ranking.noun}s", x_label="Reviews", y_label="Topic", points=points)
    ]


def _list_each(
    workspace: Workspace,
    finding: Finding,
    args: ListArguments,
    reviews: pd.DataFrame,
    members: pd.DataFrame,
    ranking: Ranking,
) -> None:
    """The rows are numbered on through the lists, so that "the fourth one" means one thing."""
    by, limit = str(args.by), args.limit if "limit" in args.model_fields_set else TOPICS_EACH
    require(reviews, by)
    counts, tops = reviews[by].value_counts().loc[lambda counts: counts > 0], []
    for value in map(str, counts.index[:MOST_LISTS]):
        side = Side(STORE_NAMES.get(value, value) if by == "store" else value, reviews[reviews[by] == value])
        sizes = topic_sizes(own := side.among(members)).head(limit)
        names = [str(name) for name in sizes.index]
        tops.append(f"for {side.label} " + (f"“{names[0]}” ({sizes.iloc[0]:,})" if names else "there is none"))
        if names:
            table = _table(side.reviews, own, names, len(finding.subjects) + 1)
            table.title = f"{side.label.removeprefix('the ')}: {plural(len(side), 'review')}"
            finding.tables.append(table)
            finding.subjects += names
            finding.quotes += topic_quotes(workspace, own, names[:1])
    finding.headline += f" The top {ranking.noun}: {listed(tops, 6)}."
    if len(counts) > MOST_LISTS:
        finding.headline += f" These are the {MOST_LISTS} largest of {len(counts):,} apps."
    if unknown := reviews[by].isna().sum():
        finding.notes.append(f"In no list, because their {by} is unknown: {plural(unknown, 'review')}.")


def _list_alongside(
    workspace: Workspace,
    finding: Finding,
    args: ListArguments,
    reviews: pd.DataFrame,
    members: pd.DataFrame,
    ranking: Ranking,
) -> None:
    """Among the reviews about a subject, its own topics are bound to lead, so the others get a list to themselves."""
    matches = [resolve(workspace, text) for text in args.filter.about + args.filter.about_any]
    own = _covered(members, pd.concat(match.rows["remark"] for match in matches))
    if own.any():
        _list(workspace, finding, reviews, members[own], args.limit, ranking)
    name, sizes = listed([quoted(match.name) for match in matches]), topic_sizes(members[~own]).head(args.limit)
    if sizes.empty:
        finding.headline += f" They raise no topic but {name}."
        return
    # Beside reviews that only say "great", every complaint would look as if it went with the subject.
    everything = select(workspace, args.filter.leaving_out("about", "about_any", "without"))
    others = everything.loc[remarks_in(workspace, everything, ranking.types)["review"].unique()]
    here, usual = Side("", reviews), Side("", others.drop(reviews.index, errors="ignore"))
    names = [str(name) for name in sizes.index]
    shifts = topic_shifts(topic_members(workspace, everything, ranking.types), here, usual).loc[names]
    verdicts = ("no clear difference", "clearly more", "clearly less")
    rows: list[list[Cell]] = [
        [
            rank,
            topic,
            Count.of(members["review"][members["name"] == topic]),
            share_cell(hits, len(here)),
            share_cell(base_hits, len(usual)),
            verdicts[way],
        ]
        for rank, (topic, hits, base_hits, way) in enumerate(shifts[["hits", "base_hits", "direction"]].itertuples(), 1)
    ]
    finding.headline += (
        f" Besides {name}, they most often raise “{names[0]}”: {out_of(sizes.iloc[0], len(here))}, against a usual "
        f"{share(shifts['base_hits'].iloc[0], len(usual))}."
    )
    if linked := shifts.index[shifts["direction"] > 0].tolist():
        finding.headline += f" Clearly more common with it: {listed([f'“{topic}”' for topic in linked], 3)}."
    if own.any():
        finding.tables = [_table(reviews, members, finding.subjects, len(names) + 1)]
        finding.tables[0].title = f"Topics that are part of {name}"
    columns = ["#", "Topic", "Reviews", "Share", "Usual share", "Difference"]
    finding.tables.insert(0, Table(title="What else they raise", columns=columns, rows=rows))
    finding.subjects, finding.charts = names + finding.subjects, []
    finding.quotes = topic_quotes(workspace, members, names[:3] + finding.subjects[len(names) :][:2])
    finding.notes.append(f"The usual share is that among the {len(usual):,} other reviews that {ranking.verb}.")


def _table(reviews: pd.DataFrame, members: pd.DataFrame, names: list[str], first: int = 1) -> Table:
    halves = date_halves(reviews)
    rated, timed = reviews["rating"].notna().any(), halves["later"].any()
    rows = []
    for rank, name in enumerate(names, first):
        own = reviews.loc[members["review"][members["name"] == name], ["rating"]]
        row: list[Cell] = [rank, name, Count.of(own.index), share_cell(len(own), len(reviews))]
        row += [own["rating"].mean()] if rated else []
        row += [direction(halves, own.index)] if timed else []
        rows.append(row)
    columns = ["#", "Topic", "Reviews", "Share"] + (["Mean stars"] if rated else []) + (["Trend"] if timed else [])
    return Table(columns=columns, rows=rows)


def _left_out(reviews: pd.DataFrame, remarks: pd.DataFrame, ranking: Ranking) -> list[str]:
    notes = []
    if ungrouped := remarks["review"].nunique() - remarks["review"][remarks["topic"] != UNGROUPED].nunique():
        notes.append(f"In no topic, because too few others say the same: {plural(ungrouped, 'review')}.")
    vague = reviews["vague_negative"] & ~reviews.index.isin(remarks["review"])
    if "fault" in ranking.types and vague.any():
        notes.append(f"Left out as negative without naming a {ranking.noun}: {plural(vague.sum(), 'review')}.")
    return notes
