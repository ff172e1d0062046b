from sorespot.indexes.search.subjects import feature_rows
from sorespot.indexes.store.filter import select
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.cells import Cell, Count, share_cell
from sorespot.tools.finding import Chart, Finding, Point, Table
from sorespot.tools.shared.contrast import out_of, topic_quotes
from sorespot.tools.shared.evidence import coverage_notes, no_reviews, plural, scope
from sorespot.tools.shared.ranking import QUOTED_TOPICS, RankArguments, topic_sizes
from sorespot.tools.tool import tool

METHOD = (
    "A feature is a function or part of the app, in the reviewers' own words. Complaints of price or people name none."
)


@tool
def rank_features(workspace: Workspace, args: RankArguments) -> Finding:
    """Rank the app's own functions and parts by how many reviews report a problem with each."""
    reviews = select(workspace, args.filter)
    if reviews.empty:
        return no_reviews(workspace, args.filter)
    rows = feature_rows(workspace)
    rows = rows[rows["review"].isin(reviews.index)].drop_duplicates(["name", "review"])
    sizes, raising = topic_sizes(rows).head(args.limit), rows["review"].unique()
    finding = Finding(
        headline=f"{out_of(len(raising), len(reviews))} reviews name a feature that they have a problem with.",
        scope=scope(workspace, args.filter, reviews),
        notes=[METHOD, *coverage_notes(reviews)],
        review_keys=raising.tolist(),
        subjects=list(map(str, sizes.index)),
        references={str(name): f"feature:{name}" for name in sizes.index},
        summarise=not sizes.empty,
    )
    if sizes.empty:
        return finding
    finding.headline += f" The top one is “{sizes.index[0]}”, in {plural(sizes.iloc[0], 'review')}."
    stars = rows.join(reviews["rating"], on="review").groupby("name")["rating"].mean()
    cells: list[list[Cell]] = [
        [rank, name, Count.of(rows["review"][rows["name"] == name]), share_cell(sizes[name], len(reviews)), stars[name]]
        for rank, name in enumerate(finding.subjects, 1)
    ]
    finding.tables = [Table(columns=["#", "Feature", "Reviews", "Share", "Mean stars"], rows=cells)]
    points = [Point(x=size, y=str(name)) for name, size in sizes.items()]
    finding.charts = [Chart(kind="bar", title="Problem features", x_label="Reviews", y_label="Feature", points=points)]
    finding.quotes = topic_quotes(workspace, rows, finding.subjects[:QUOTED_TOPICS])
    finding.follow_ups = ["Summarise the first one"]
    return finding
