import pandas as pd

from sorespot.indexes.pipeline.concerns import concern_names, triggers
from sorespot.indexes.store.filter import select
from sorespot.indexes.store.frames import sentences_of
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.cells import Cell, count_cell, counts_cell, out_of_cell, share_cell
from sorespot.tools.finding import Chart, Finding, Point, Table
from sorespot.tools.shared.allegations import allegation_notes, quote_reports, reports_in, sure_quotes
from sorespot.tools.shared.evidence import no_reviews, plural, scope, share
from sorespot.tools.tool import Filtered, tool

CONCERN = "child_safety"
RECURRING = 5  # reports of one kind in one app
QUOTES = 6
SIGN_QUOTES = 3


@tool
def child_safety(workspace: Workspace, args: Filtered) -> Finding:
    """Assess each app's risk to children from its reviews: reports of each kind of harm to minors, and the signs
    that children use it."""
    reviews = select(workspace, args.filter)
    if reviews.empty:
        return no_reviews(workspace, args.filter)
    reports = reports_in(workspace, reviews, [CONCERN])
    signs = reviews[reviews["child_use"] > 0]
    kinds = reports["theme"].value_counts()
    finding = Finding(
        headline=_headline(kinds, len(signs), len(reviews)),
        scope=scope(workspace, args.filter, reviews),
        tables=[_by_app(reports, signs, reviews), _by_kind(workspace, reports, reviews)],
        notes=[
            *allegation_notes(workspace, reviews, [CONCERN]),
            "Reviews cannot show that an app is suitable for children: most harm is never written up in one.",
            f"“Recurring” means at least {RECURRING} reports of one kind of harm in one app.",
        ],
        subjects=list(kinds.index),
        review_keys=list(dict.fromkeys([*reports["review"].tolist(), *signs.index.tolist()])),
        summarise=not reports.empty,  # with nothing reported, a model would call the app safe
    )
    for kind in kinds.index:
        rows = reports[reports["theme"] == kind]
        finding.quotes += quote_reports(workspace, rows, max(1, QUOTES // len(kinds)), kind.capitalize())
    unquoted = signs["child_use"].drop([quote.key for quote in finding.quotes], errors="ignore").nlargest(200)
    rows = triggers(sentences_of(workspace, unquoted.index), "child_use")
    rows["log_odds"] = unquoted[rows["review"]].to_numpy()
    finding.quotes += sure_quotes(workspace, rows, SIGN_QUOTES, "A sign that children use it")
    if len(kinds):
        points = [Point(x=count, y=str(kind).capitalize()) for kind, count in kinds.items()]
        title = "Alleged harm to children"
        finding.charts = [Chart(kind="bar", title=title, x_label="Reviews", y_label="", points=points)]
    return finding


def _headline(kinds: "pd.Series[int]", signs: int, total: int) -> str:
    verb = "shows" if signs == 1 else "show"
    use = f"{plural(signs, 'review')} ({share(signs, total)}) {verb} signs of use by children."
    if kinds.empty:
        return (
            f"No reports of harm to children were found in {plural(total, 'review')}, "
            f"which does not rule harm out. {use}"
        )
    count = int(kinds.sum())
    return (
        f"{count:,} of {plural(total, 'review')} ({share(count, total)}) {'alleges' if count == 1 else 'allege'} "
        f"harm or risk to children, most often {_listed(kinds)}. {use}"
    )


def _listed(kinds: "pd.Series[int]") -> str:
    return ", ".join(f"{kind} ({count:,})" for kind, count in kinds.head(3).items())


def _assessment(reports: pd.DataFrame) -> str:
    if reports.empty:
        return "No reports found"
    return "Recurring reports" if reports.groupby(["app", "theme"]).size().max() >= RECURRING else "Isolated reports"


def _by_app(reports: pd.DataFrame, signs: pd.DataFrame, reviews: pd.DataFrame) -> Table:
    totals, used = reviews["app"].value_counts(), signs["app"].value_counts()
    by_app = {str(app): reports[reports["app"] == app] for app in totals.index[totals > 0]}
    rows: list[list[Cell]] = [
        [
            app,
            _assessment(own),
            out_of_cell(len(own), totals[app]),
            counts_cell(own["theme"].value_counts().head(3).to_dict()),
            count_cell(used[app], totals[app]),
        ]
        for app, own in sorted(by_app.items(), key=lambda item: -len(item[1]) / totals[item[0]])
    ]
    columns = ["App", "Assessment", "Reviews alleging harm", "Main kinds", "Signs that children use it"]
    return Table(title="By app", columns=columns, rows=rows)


def _by_kind(workspace: Workspace, reports: pd.DataFrame, reviews: pd.DataFrame) -> Table:
    """Every kind is listed, so that one with no reports is seen to have been looked for."""
    several = reviews["app"].nunique() > 1
    by_kind = {kind: reports[reports["theme"] == kind] for kind in concern_names(workspace)[CONCERN].themes.values()}
    table = Table(title="By kind of harm", columns=["Kind", "Assessment", "Reviews", "Share"], rows=[])
    table.columns += ["Most reported in"] if several else []
    for kind, own in sorted(by_kind.items(), key=lambda item: -len(item[1])):
        row: list[Cell] = [kind.capitalize(), _assessment(own), len(own), share_cell(len(own), len(reviews))]
        table.rows.append([*row, counts_cell(own["app"].value_counts().head(3).to_dict())] if several else row)
    return table
