import numpy as np
import pandas as pd
from numpy.typing import NDArray
from pydantic import Field

from sorespot.analysis.significance import rating_gap
from sorespot.indexes.store.filter import Filter, names_and_bounds, select
from sorespot.indexes.store.frames import PROBLEMS, all_apps, remarks_in
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.cells import Cell, Count, count_cell, share_cell
from sorespot.tools.compare.compare_versions import compare_versions
from sorespot.tools.finding import Chart, Finding, Point, Table
from sorespot.tools.shared.compared_sets import Between, find_sides
from sorespot.tools.shared.contrast import (
    CLEAR_NOTE,
    Side,
    gap_notes,
    gap_verdict,
    leading,
    listed,
    out_of,
    quoted,
    reports_of,
    shift_chart,
    shift_phrase,
    shift_table,
    small_sample_notes,
    subject_contrast,
    topic_cell,
    topic_quotes,
    topic_shifts,
)
from sorespot.tools.shared.evidence import best_quotes, coverage_notes, plural, scope
from sorespot.tools.shared.ranking import topic_members
from sorespot.tools.shared.subject import SubjectText, find_subject
from sorespot.tools.shared.versions import in_step
from sorespot.tools.shared.window import partly_covered, span
from sorespot.tools.tool import Filtered, tool

TOPICS = 5
ALL_BUT_ABSENT = 0.1  # of the other side's share


class CompareArguments(Filtered):
    other: Filter | None = Field(default=None, description="The second side in full; its apps default to the first's")
    subject: SubjectText | None = None
    by: Between | None = Field(default=None, description="What to compare if there is no second side")


@tool
def compare(workspace: Workspace, args: CompareArguments) -> Finding:
    """Compare apps, stores, periods, any two filters, or competitors with our app, by shares: stars, complaints, and
    problems that only one side has."""
    if args.other and (versions := _versions_only(args.filter, args.other)):
        return compare_versions(workspace, filter=args.filter, versions=versions, subject=args.subject)
    asked = find_sides(workspace, args.filter, args.other, args.by)
    sides = [side for side in asked if len(side)]
    empty = listed(list(dict.fromkeys(side.label for side in asked if not len(side))))
    if len(sides) < 2:
        return Finding(headline=f"0 reviews match {empty}, so there is nothing to compare.", summarise=False)
    everything = pd.concat([side.reviews for side in sides])
    own = set(all_apps(workspace).query("own")["name"])
    led = len(sides) == 2 or sides[0].label in own or args.filter.apps == [sides[0].label]
    rest = sides[1] if len(sides) == 2 else Side("the other apps", everything.iloc[len(sides[0]) :])
    if args.subject:
        finding = _of_subject(workspace, args.subject, everything, sides, rest if led else None)
    else:
        finding = _overall(workspace, args, everything, sides, rest if led else None)
    finding.headline += _shortfall(workspace, sides)
    finding.scope = scope(workspace, _common(args, everything), everything)
    finding.notes += [f"0 reviews match {empty}."] if empty else []
    finding.notes += [*small_sample_notes(*sides), *_mix_notes(sides), *coverage_notes(everything)]
    return finding


def _versions_only(first: Filter, second: Filter) -> list[str]:
    same = second.model_copy(update={"versions": first.versions, "apps": second.apps or first.apps}) == first
    names, bounds = names_and_bounds(first.versions + second.versions)
    return names if same and len(first.versions) == len(second.versions) == 1 and not bounds else []


def _shortfall(workspace: Workspace, sides: list[Side]) -> str:
    """Whether the reviews begin inside the earlier of two periods."""
    periods = [(side.wanted.since, side.wanted.until, side.wanted.apps) for side in sides if side.wanted]
    dated = sorted((since, until, apps) for since, until, apps in periods if since and until)
    if not dated or len({period[:2] for period in periods}) < 2:
        return ""
    since, until, apps = dated[0]
    oldest = select(workspace, Filter(apps=apps))["date"].min()
    return partly_covered(oldest, pd.Timestamp(since), pd.Timestamp(until))


def _common(args: CompareArguments, everything: pd.DataFrame) -> Filter:
    """The conditions that every side shares. The rest are in the sides' labels."""
    first, second = args.filter.model_dump(), (args.other or args.filter).model_dump()
    shared = {name: value for name, value in first.items() if second[name] == value}
    if shared.get("since") and everything["date"].min().date() < shared["since"]:  # set against the period before
        shared["since"] = None
    whole = len(apps := everything["app"].unique()) == len(everything["app"].cat.categories)
    return Filter.model_validate(shared | {"apps": [] if whole else sorted(apps)})


def _mix_notes(sides: list[Side]) -> list[str]:
    if any(side.reviews["app"].nunique() > 1 for side in sides):
        return ["A side pools several apps, so a difference may come from their mix. Name one app to rule that out."]
    by_version = any(side.wanted and side.wanted.versions for side in sides)
    if by_version and not in_step(pd.concat(side.reviews.assign(version=side.label) for side in sides)):
        return ["These versions differ in their stores, which may be the whole difference. Name one store to see."]
    return []


def _overall(
    workspace: Workspace, args: CompareArguments, everything: pd.DataFrame, sides: list[Side], rest: Side | None
) -> Finding:
    members = topic_members(workspace, everything, PROBLEMS)
    complaining = remarks_in(workspace, everything, PROBLEMS).drop_duplicates("review")
    counts = _counts(sides, complaining)
    table = _table(sides, counts, "Specific complaint")
    table.columns.append("Top complaint")
    places = _places(sides, members)
    for place, (row, side) in enumerate(zip(table.rows, sides, strict=True)):
        sizes = members["name"][places == place].value_counts()
        row.append(share_cell(sizes.iloc[0], len(side), sizes.index[0]) if sizes.any() else None)
    finding = Finding(headline="", tables=[table], review_keys=everything.index.tolist(), summarise=False)
    if rest is None:
        rated = sorted((side for side in sides if side.reviews["rating"].notna().any()), key=_mean)
        if len(rated) > 1:
            best, worst = rated[-1], rated[0]
            finding.headline = f"{best.label} is rated best ({best.stars}) and {worst.label} worst ({worst.stars}). "
        finding.headline += _extremes("Specific complaints are", sides, counts)
        finding.charts = [_chart("Reviews with a specific complaint", sides, counts)]
        finding.follow_ups = ["Show the topic map", f"Compare {sides[0].label} with {sides[1].label}"]
        return finding
    first, gap = sides[0], rating_gap(sides[0].reviews["rating"], rest.reviews["rating"])
    if pd.isna(gap.stars) or args.filter.stars or (args.other and args.other.stars):  # then the stars were chosen
        finding.headline = _extremes("Specific complaints are", sides, counts)
    else:
        finding.headline = (
            f"The rating for {first.label} is {first.stars}, against {rest.stars} for {rest.label}: {gap_verdict(gap)}."
        )
        finding.notes += gap_notes(gap)
    _add_differences(workspace, finding, members, first, rest)
    having, lacking = (first, rest) if args.by == "competitors" else (rest, first)
    if not set(first.reviews["app"].unique()) & set(rest.reviews["app"].unique()):
        finding.tables += _only_theirs(members, having, lacking)
    return finding


def _mean(side: Side) -> float:
    return float(side.reviews["rating"].mean())


def _add_differences(workspace: Workspace, finding: Finding, members: pd.DataFrame, first: Side, rest: Side) -> None:
    shifts = topic_shifts(members, first, rest)
    ours, theirs = leading(shifts, 1, TOPICS), leading(shifts, -1, TOPICS)
    if ours["direction"].any():
        finding.headline += f" More common for {first.label}: {shift_phrase(ours, first, rest)}."
    if theirs["direction"].any():
        finding.headline += f" Less common: {shift_phrase(theirs, first, rest)}."
    if not shifts["direction"].any():
        finding.headline += " No complaint is clearly more common on either side."
    moved = pd.concat([ours, theirs])
    finding.subjects = moved.index.tolist()
    finding.tables += shift_table("Where complaints differ", moved, members, first, rest)
    finding.charts = shift_chart("Where complaints differ", moved, first, rest)
    for side, own in ((first, ours), (rest, theirs)):
        finding.quotes += topic_quotes(workspace, side.among(members), own.index[:2].tolist())
    finding.notes.append(CLEAR_NOTE)
    finding.follow_ups = ["Show examples of the first one"][: len(moved)]


def _only_theirs(members: pd.DataFrame, having: Side, lacking: Side) -> list[Table]:
    shifts = topic_shifts(members, having, lacking)
    absent = shifts[shifts["base_hits"] / len(lacking) <= ALL_BUT_ABSENT * shifts["hits"] / len(having)]
    absent = absent[absent["hits"] > 1].sort_values("hits", ascending=False, kind="stable").head(TOPICS)
    rows: list[list[Cell]] = [
        [name, topic_cell(members, name, having), topic_cell(members, name, lacking)] for name in absent.index
    ]
    title = f"Reported for {having.label}, and hardly or never for {lacking.label}"
    return [Table(title=title, columns=["Topic", having.label, lacking.label], rows=rows)] if rows else []


def _of_subject(
    workspace: Workspace, text: str, everything: pd.DataFrame, sides: list[Side], rest: Side | None
) -> Finding:
    subject = find_subject(workspace, text, everything)
    rows, notes = reports_of(subject)
    counts, name = _counts(sides, rows), quoted(subject.name)
    finding = Finding(headline=subject.tally(len(everything)), notes=notes, subjects=[subject.label], summarise=False)
    if rows.empty:
        return finding
    finding.headline = (
        subject_contrast(subject.name, rows, sides[0], rest) if rest else _extremes(f"{name} is", sides, counts)
    )
    finding.tables, finding.charts = [_table(sides, counts, "Mention it")], [_chart(name, sides, counts)]
    for side, _ in sorted(zip(sides, counts, strict=True), key=lambda pair: -pair[1] / len(pair[0]))[:2]:
        finding.quotes += best_quotes(workspace, side.among(rows), 2, side.label)
    finding.review_keys, finding.follow_ups = rows["review"].tolist(), [f"Show examples of {subject.label}"]
    return finding


def _places(sides: list[Side], rows: pd.DataFrame) -> NDArray[np.integer]:
    """The number of the side that each row's review is on."""
    places = pd.concat([pd.Series(place, side.reviews.index) for place, side in enumerate(sides)])
    return places.reindex(rows["review"]).to_numpy(np.int64)


def _counts(sides: list[Side], rows: pd.DataFrame) -> list[int]:
    places = _places(sides, rows)
    return [Count.of(rows["review"][places == place]) for place in range(len(sides))]


def _extremes(opening: str, sides: list[Side], counts: list[int]) -> str:
    ranked = sorted(zip(sides, counts, strict=True), key=lambda pair: pair[1] / len(pair[0]))
    most, least = (f"{side.label}, in {out_of(count, len(side))}" for side, count in (ranked[-1], ranked[0]))
    return f"{opening} most common for {most} reviews, and least for {least}."


def _table(sides: list[Side], counts: list[int], heading: str) -> Table:
    rows = [
        [
            side.label,
            span(side.reviews) if side.reviews["date"].notna().any() else None,
            Count.of(side.reviews.index),
            side.reviews["rating"].mean(),
            count_cell(count, len(side)),
        ]
        for side, count in zip(sides, counts, strict=True)
    ]
    return Table(columns=["Side", "Written", "Reviews", "Mean stars", heading], rows=rows)


def _chart(title: str, sides: list[Side], counts: list[int]) -> Chart:
    points = [
        Point(
            x=round(100 * count / len(side), 2), y=side.label, details=[f"{count:,} of {plural(len(side), 'review')}"]
        )
        for side, count in zip(sides, counts, strict=True)
    ]
    points.sort(key=lambda point: point.x, reverse=True)
    return Chart(kind="bar", title=title, x_label="Share of reviews (%)", y_label="Side", points=points)
