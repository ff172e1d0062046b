from collections.abc import Mapping

import pandas as pd
from pydantic import Field

from sorespot.analysis.concerns.definitions import Concern
from sorespot.indexes.pipeline.concerns import concern_names, concerns_meant
from sorespot.indexes.store.filter import select
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.cells import Cell, Count, Tally, commonest_cell, share_cell
from sorespot.tools.finding import Chart, Finding, Point, Table
from sorespot.tools.shared.allegations import (
    SURE,
    ReportArguments,
    allegation_notes,
    mentions,
    quote_reports,
    reports_in,
    sentence_case,
    worded,
)
from sorespot.tools.shared.evidence import coverage_notes, no_reviews, plural, scope, share
from sorespot.tools.tool import tool

MOST_APPS = 10
EVERY_CONCERN = ("all", "any", "ethical", "legal")


class ConcernArguments(ReportArguments):
    concern: str | None = Field(
        default=None,
        max_length=200,
        description="privacy, deceptive_billing, discrimination, physical_safety, accessibility, child_safety, "
        "self_harm, user_scams, legal_threat, or one that the user defined. Leave it out for all",
    )


@tool
def find_concerns(workspace: Workspace, args: ConcernArguments) -> Finding:
    """Count and quote users' allegations of ethical or legal problems: violence, stalking and other danger, self-harm,
    scams on users, threats of legal action, privacy, deceptive billing, discrimination, accessibility, a concern that
    the user defined, or any other accusation given as the subject."""
    reviews = select(workspace, args.filter)
    if reviews.empty:
        return no_reviews(workspace, args.filter)
    concerns, subject = _asked_about(workspace, args)
    finding = Finding(headline="", scope=scope(workspace, args.filter, reviews))
    if subject and not concerns:
        return _outside_the_concerns(workspace, finding, reviews, subject, args)
    reports = reports_in(workspace, reviews, concerns, subject)
    only = next(iter(concerns.values())) if len(concerns) == 1 else None
    about = f"about “{subject}”" if subject else f"about {only.title.lower()}" if only else "of ethical concern"
    finding.review_keys = reports["review"].unique().tolist()
    finding.notes = allegation_notes(workspace, reviews, list(concerns))
    alike = set(worded(workspace, subject)["review"]) & set(reviews.index) if subject else set()
    if others := len(alike - set(finding.review_keys)):
        finding.notes.append(
            f"Not counted: {plural(others, 'review')} with similar words that did not read as such a report. "
            f"Ask for examples of {subject} to see them."
        )
    if reports.empty:
        finding.headline = (
            f"No allegations {about} were found in {plural(len(reviews), 'review')}. "
            "That does not show that there is no problem."
        )
        return finding.model_copy(update={"summarise": False})

    titles = reports["concern"].map({name: concern.title for name, concern in concerns.items()})
    reports["group"] = reports["theme"].map(sentence_case) if only else titles
    groups = sorted(
        (rows for _, rows in reports.groupby("group")),
        key=lambda rows: (-concerns[rows["concern"].iloc[0]].harm, -len(rows)),
    )
    finding.subjects, count = [rows["group"].iloc[0] for rows in groups], len(finding.review_keys)
    sizes = [f"{name.lower()} ({len(rows):,})" for name, rows in zip(finding.subjects, groups, strict=True)]
    finding.headline = (
        f"{count:,} of {plural(len(reviews), 'review')} ({share(count, len(reviews))}) "
        f"{'makes an allegation' if count == 1 else 'make allegations'} {about}"
        + ("." if subject else f": {', '.join(sizes[:4])}{' and others' * (len(sizes) > 4)}.")
    )
    finding.tables = [_by_group(groups, reviews, themes=only is not None), *_by_app(reports, reviews)]
    if len(groups) > 1:
        points = [Point(x=len(rows), y=name) for name, rows in zip(finding.subjects, groups, strict=True)]
        finding.charts = [Chart(kind="bar", title=f"Allegations {about}", x_label="Reviews", y_label="", points=points)]
    if only:
        finding.notes.append("Each review is counted under one theme.")
    else:
        finding.notes.append("The gravest concerns come first, and a review can raise several.")
        finding.follow_ups = [f"Any concerns about {name.lower()}?" for name in finding.subjects[:2]]
    if own := [concern.title for concern in concerns.values() if not concern.learned]:
        finding.notes.append(f"Found from a description alone, with no training, so less reliably: {', '.join(own)}.")
    quote_reports(workspace, finding, pd.concat(groups), pd.concat(groups)["group"], args)
    return finding


def _asked_about(workspace: Workspace, args: ConcernArguments) -> tuple[Mapping[str, Concern], str | None]:
    """The concerns, and the subject that narrows them. There are none for a subject that no concern covers."""
    known, names, subject = concern_names(workspace), [], args.subject
    if args.concern in known:
        names = [args.concern]
    elif args.concern and args.concern.strip().lower() not in EVERY_CONCERN:
        found = concerns_meant(workspace, args.concern)
        names, subject = found.concerns, subject or found.narrower
    if subject:
        found = concerns_meant(workspace, subject)
        names, subject = names or found.concerns, None if found.nothing_else else subject
    return {name: known[name] for name in names} if names or subject else known, subject


def _outside_the_concerns(
    workspace: Workspace, finding: Finding, reviews: pd.DataFrame, subject: str, args: ConcernArguments
) -> Finding:
    rows = mentions(workspace, subject, reviews)
    rows = rows.assign(app=reviews["app"][rows["review"]].to_numpy(), theme=subject, confirmed=False)
    finding.headline = (
        f"An estimated {len(rows):,} of {plural(len(reviews), 'review')} ({share(len(rows), len(reviews))}) "
        f"{'raises' if len(rows) == 1 else 'raise'} “{subject}”."
        if len(rows)
        else f"No review of {len(reviews):,} was found to raise “{subject}”."
    )
    finding.notes = [
        "No concern covers this, so reviews were matched by their words and meaning, and no model read them closely. "
        "To have it checked at every import, describe it in a file in the workspace's concerns folder.",
        *coverage_notes(reviews),
    ]
    finding.review_keys, finding.subjects, finding.summarise = rows["review"].tolist(), [subject], not rows.empty
    finding.tables = _by_app(rows, reviews) if len(rows) else []
    quote_reports(
        workspace, finding, rows.assign(log_odds=SURE * rows["worded"]), rows["theme"].map(sentence_case), args
    )
    return finding


def _by_group(groups: list[pd.DataFrame], reviews: pd.DataFrame, themes: bool) -> Table:
    columns = ["Theme" if themes else "Concern", "Reviews", "Share", "Mean stars", *([] if themes else ["Main themes"])]
    cells: list[list[Cell]] = []
    for rows in groups:
        stars = reviews.loc[rows["review"], "rating"].mean()
        row: list[Cell] = [rows["group"].iloc[0], Count.of(rows["review"]), share_cell(len(rows), len(reviews)), stars]
        cells.append(row if themes else [*row, commonest_cell(rows.set_index("review")["theme"], 3)])
    return Table(columns=columns, rows=cells)


def _by_app(reports: pd.DataFrame, reviews: pd.DataFrame) -> list[Table]:
    totals = reviews["app"].value_counts()
    if (totals > 0).sum() < 2:
        return []
    apps = reports.drop_duplicates("review").set_index("review")["app"]
    counts = {app: Count.of(apps.index[apps == app]) for app in apps.value_counts().index}
    rows: list[list[Cell]] = [
        [str(app), Tally(count=n, of=totals[str(app)]), share_cell(n, totals[str(app)])] for app, n in counts.items()
    ]
    title = "By app" if len(rows) <= MOST_APPS else f"The {MOST_APPS} apps with the most, of {len(rows)} with any"
    return [Table(title=title, columns=["App", "Reviews", "Share"], rows=rows[:MOST_APPS])]
