import textwrap

import pandas as pd
from pydantic import Field

from sorespot.analysis.masking import mask_contacts
from sorespot.indexes.store.filter import select
from sorespot.indexes.store.frames import PROBLEMS, remarks_in
from sorespot.indexes.store.texts import sentence_texts
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.cells import Cell, Count, Tally, share_cell
from sorespot.tools.finding import Chart, Finding, Point, Table
from sorespot.tools.shared.contrast import out_of
from sorespot.tools.shared.evidence import coverage_notes, no_reviews, plural, scope
from sorespot.tools.shared.ranking import topic_members
from sorespot.tools.tool import Filtered, tool

MOST_APPS = 40
EXAMPLES = 2
EXAMPLE_LENGTH = 90
STEADYING = 20  # reviews added to each app's total in choosing topics, so that an app with three cannot set the rows


class MapArguments(Filtered):
    limit: int = Field(default=12, ge=1, le=40, description="How many topics to show")


@tool
def topic_map(workspace: Workspace, args: MapArguments) -> Finding:
    """Draw the bubble chart of apps by problem topics, sized by each topic's share of the app's complaints."""
    reviews = select(workspace, args.filter)
    if reviews.empty:
        return no_reviews(workspace, args.filter)
    members = topic_members(workspace, reviews, PROBLEMS)
    finding = Finding(
        headline="No complaint comes up more than once, so there are no topics to map.",
        scope=scope(workspace, args.filter, reviews),
        notes=coverage_notes(reviews),
        summarise=False,
    )
    if members.empty:
        return finding
    complaining = reviews.loc[remarks_in(workspace, reviews, PROBLEMS)["review"].unique(), ["app", "rating"]]
    totals = complaining["app"].value_counts().loc[lambda counts: counts > 0]
    members = members.join(complaining, on="review")
    counts = members.groupby(["name", "app"], observed=True).size().unstack(fill_value=0)
    weights = counts / (totals.reindex(counts.columns) + STEADYING)
    counts = counts.loc[weights.sum(axis=1).nlargest(args.limit).index]
    finding.subjects = names = [str(name) for name in counts.index]
    members = members[members["name"].isin(names)]

    points = _points(workspace, members, "app", totals.head(MOST_APPS), names)
    by_stars = len(totals) == 1 and complaining["rating"].nunique() > 1
    if by_stars:  # one app would be a single column of bubbles
        points += _points(workspace, members, "rating", complaining["rating"].value_counts().sort_index(), names)
    title, x_label = "Topics by share of complaints (%)", "All, then by stars" if by_stars else "App"
    finding.charts = [Chart(kind="bubble", title=title, x_label=x_label, y_label="Topic", points=points)]
    finding.tables = [_table(members, counts, totals)]
    finding.headline = (
        f"The map shows {plural(len(names), 'topic')} in {plural(len(complaining), 'review')} with a specific complaint"
        f"{f', across {len(totals)} apps' if len(totals) > 1 else ''}. "
        f"The most widespread is “{names[0]}”, in {plural(counts.iloc[0].sum(), 'review')}."
    )
    finding.notes.insert(0, "A bubble's size is the topic's share of the complaining reviews in its column.")
    if len(totals) > MOST_APPS:
        finding.notes.append(f"The chart has the {MOST_APPS} apps with the most complaints.")
    finding.review_keys, finding.follow_ups = complaining.index.tolist(), ["Summarise the first one"]
    return finding


def _points(
    workspace: Workspace, members: pd.DataFrame, column: str, totals: "pd.Series[int]", names: list[str]
) -> list[Point]:
    """In the order of the axes. `members` has the most typical sentences first."""
    counts = {place: Count.of(own) for place, own in members.groupby(["name", column], observed=True)["review"]}
    typical = (
        members.drop_duplicates(["name", column, "sentence"]).groupby(["name", column], observed=True).head(EXAMPLES)
    )
    texts = sentence_texts(workspace, typical["sentence"])
    examples: dict[tuple[str, object], list[str]] = {}
    for name, value, sentence in typical[["name", column, "sentence"]].itertuples(index=False):
        example = textwrap.shorten(mask_contacts(texts[sentence]), EXAMPLE_LENGTH, placeholder="…")
        examples.setdefault((name, value), []).append(f"“{example}”")
    return [
        Point(
            x=plural(value, "star") if column == "rating" else value,
            y=name,
            size=round(100 * count / total, 2),
            label=name,
            details=[f"{out_of(count, total)} complaining reviews", *examples[name, value]],
            count=count,
        )
        for name in names
        for value, total in zip(totals.index, totals, strict=True)
        if (count := counts.get((name, value)))
    ]


def _table(members: pd.DataFrame, counts: pd.DataFrame, totals: "pd.Series[int]") -> Table:
    sizes = [Count.of(members["review"][members["name"] == name]) for name in counts.index]
    shares = counts / totals.reindex(counts.columns)
    rows: list[list[Cell]] = [
        [rank, str(name), size, share_cell(size, totals.sum()), Tally(name=str(app), share=highest)]
        for rank, (name, size, app, highest) in enumerate(
            zip(counts.index, sizes, shares.idxmax(axis=1), shares.max(axis=1), strict=True), 1
        )
    ]
    columns = ["#", "Topic", "Reviews", "Share of complaints", "Highest for"]
    shown = len(columns) - (len(totals) == 1)
    return Table(columns=columns[:shown], rows=[row[:shown] for row in rows])
