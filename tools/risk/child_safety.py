import pandas as pd

from sorespot.indexes.pipeline.concerns import concern_names
from sorespot.indexes.store.filter import select
from sorespot.indexes.store.frames import sentences_of
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.cells import Cell, Count, commonest_cell, count_cell, out_of_cell, share_cell
from sorespot.tools.finding import Chart, Finding, Point, Quote, Table
from sorespot.tools.risk.find_concerns import find_concerns
from sorespot.tools.shared.allegations import (
    SURE,
    ReportArguments,
    allegation_notes,
    quote_reports,
    reports_in,
    sentence_case,
)
from sorespot.tools.shared.evidence import best_quotes, no_reviews, plural, scope, share
from sorespot.tools.tool import tool

CONCERN = "child_safety"
RECURRING = 5  # reports of one kind in one app
SIGN_QUOTES, SURE_SIGN = 3, 3.0  # log-odds; no second opinion checks a sign


@tool
def child_safety(workspace: Workspace, args: ReportArguments) -> Finding:
    """Assess each app's risk to children from its reviews: reports of each kind of harm to minors, and the signs
    that children use it."""
    reviews = select(workspace, args.filter)
    if reviews.empty:
        return no_reviews(workspace, args.filter)
    if args.subject:
        return find_concerns(workspace, concern=CONCERN, **dict(args))
    reports = reports_in(workspace, reviews, {CONCERN: concern_names(workspace)[CONCERN]})
    signs = reviews[reviews["child_use"] > 0]
    kinds = reports["theme"].value_counts()
    finding = Finding(
        headline=_headline(kinds, len(signs), len(reviews)),
        scope=scope(workspace, args.filter, reviews),
        tables=[_by_app(reports, signs, reviews), _by_kind(workspace, reports, reviews)],
        notes=[
            *allegation_notes(workspace, reviews, [CONCERN]),
            "Reviews cannot show that an app is suitable for children: most harm is never written up in one.",
            f"“Recurring” means at least {RECURRING} clear reports of one kind of harm in one app.",
        ],
        subjects=list(kinds.index),
        review_keys=list(dict.fromkeys([*reports["review"].tolist(), *signs.index.tolist()])),
        summarise=not reports.empty,  # with nothing reported, a model would call the app safe
    )
    if len(kinds):
        points = [Point(x=count, y=str(kind).capitalize()) for kind, count in kinds.items()]
        title = "Alleged harm to children"
        finding.charts = [Chart(kind="bar", title=title, x_label="Reviews", y_label="", points=points)]
    reports = reports.sort_values("theme", key=lambda themes: -themes.map(kinds), kind="stable")
    quote_reports(workspace, finding, reports, reports["theme"].map(sentence_case), args)
    if not args.skip:
        finding.quotes += _quote_signs(workspace, signs.drop(reports["review"].tolist(), errors="ignore"))
    return finding


def _quote_signs(workspace: Workspace, signs: pd.DataFrame) -> list[Quote]:
    sentences = sentences_of(workspace, signs["child_use"].nlargest(200).index)
    sure = sentences[sentences["child_use"] > SURE_SIGN]
    rows = sure.assign(closeness=sure["child_use"].clip(upper=SURE_SIGN + SURE) / 10)
    return best_quotes(workspace, rows, SIGN_QUOTES, "A sign that children use it")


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
    clear = reports[reports["log_odds"] >= SURE].groupby(["app", "theme"]).size()
    return "Recurring reports" if (clear >= RECURRING).any() else "Isolated reports"


def _by_app(reports: pd.DataFrame, signs: pd.DataFrame, reviews: pd.DataFrame) -> Table:
    totals = reviews["app"].value_counts()
    by_app = {str(app): reports[reports["app"] == app] for app in totals.index[totals > 0]}
    rows: list[list[Cell]] = [
        [
            app,
            _assessment(own),
            out_of_cell(Count.of(own["review"]), totals[app]),
            commonest_cell(own.set_index("review")["theme"], 3),
            count_cell(Count.of(signs.index[signs["app"] == app]), totals[app]),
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
        row: list[Cell] = [
            kind.capitalize(),
            _assessment(own),
            Count.of(own["review"]),
            share_cell(len(own), len(reviews)),
        ]
        table.rows.append([*row, commonest_cell(own.set_index("review")["app"], 3)] if several else row)
    return table
