from sorespot.indexes.store.filter import select
from sorespot.indexes.store.frames import all_apps
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.cells import Count
from sorespot.tools.finding import Finding, Table
from sorespot.tools.shared.evidence import coverage_notes, no_reviews, plural, scope
from sorespot.tools.tool import Filtered, tool


@tool
def describe_data(workspace: Workspace, args: Filtered) -> Finding:
    """List the apps that are loaded, with their categories, review counts and dates."""
    reviews = select(workspace, args.filter)
    if reviews.empty:
        return no_reviews(workspace, args.filter)
    own = all_apps(workspace).groupby("name")["own"].any()
    rows = []
    for app, group in reviews[["app", "category", "rating", "date"]].groupby("app", observed=True):
        dates = group["date"].dropna()
        rows.append(
            [
                f"{app} (yours)" if own[str(app)] else str(app),
                ", ".join(group["category"].dropna().unique()) or None,
                Count.of(group.index),
                group["rating"].mean(),
                *([f"{dates.min():%Y-%m-%d}", f"{dates.max():%Y-%m-%d}"] if len(dates) else [None, None]),
            ]
        )
    return Finding(
        headline=f"Loaded: {plural(len(reviews), 'review')} of {plural(len(rows), 'app')}.",
        scope=scope(workspace, args.filter, reviews),
        tables=[Table(columns=["App", "Category", "Reviews", "Mean stars", "Oldest", "Newest"], rows=rows)],
        notes=coverage_notes(reviews),
        follow_ups=["Where are users frustrated?"],
        summarise=False,
    )
