"""Comparing the versions in one line of releases: one app's, in one store."""

import pandas as pd

from sorespot.analysis.significance import clearly_higher, rating_gap, share_interval
from sorespot.analysis.version_order import version_order
from sorespot.indexes.store.frames import PROBLEMS, remarks_in
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.cells import Count, count_cell
from sorespot.tools.finding import Chart, Finding, Point, Table
from sorespot.tools.shared.breakdown import judgeable, standouts
from sorespot.tools.shared.contrast import (
    CLEAR_NOTE,
    SMALL_SAMPLE,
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
    topic_quotes,
    topic_shifts,
)
from sorespot.tools.shared.evidence import best_quotes, coverage_notes, plural
from sorespot.tools.shared.ranking import topic_members
from sorespot.tools.shared.subject import find_subject
from sorespot.tools.shared.versions import (
    exactly,
    named_versions,
    newest_version,
    version_before,
    version_counts,
    well_reviewed,
)

LISTED_VERSIONS = 8
ROLLOUT = (
    "Reviews hold no crash data, and a release's first reviewers are not typical: "
    "check your crash reports before you halt or widen a rollout."
)


def compare_releases(workspace: Workspace, subject: str | None, reviews: pd.DataFrame, names: list[str]) -> Finding:
    named = named_versions(reviews, names)
    if missing := [side.label for side in named if not len(side)]:
        known = well_reviewed(version_counts(reviews)).index[::-1].tolist()
        headline = f"There are 0 reviews of version {' or '.join(missing)}. The newest are {listed(known[:5])}."
        return Finding(headline=headline, summarise=False)
    return _of_subject(workspace, subject, reviews, named) if subject else _overall(workspace, reviews, named)


def _pair(reviews: pd.DataFrame, named: list[Side]) -> tuple[Side, Side | None]:
    """The newer version and the older."""
    new = named[-1] if named else newest_version(reviews)
    return new, named[-2] if len(named) > 1 else version_before(reviews, new)


def _recent(reviews: pd.DataFrame, also: list[str]) -> list[Side]:
    names = {*well_reviewed(version_counts(reviews)).index[-LISTED_VERSIONS:], *also}
    return [exactly(reviews, name) for name in sorted(names, key=version_order)]


def _overall(workspace: Workspace, reviews: pd.DataFrame, named: list[Side]) -> Finding:
    new, old = _pair(reviews, named)
    faults = remarks_in(workspace, reviews, ["fault"]).drop_duplicates("review")
    finding = Finding(headline="", review_keys=new.reviews.index.tolist(), summarise=False)
    shown = named if len(named) > 1 else [old, new] if old else [new]
    if old is None:
        stars = f" It averages {new.stars}." if new.reviews["rating"].notna().any() else ""
        finding.headline = f"No version before {new.label} has reviews here, so there is nothing to compare.{stars}"
    else:
        _contrast(workspace, finding, new, old, faults)
    if old and not named:
        extremes, sentence = _worst(reviews, faults)
        finding.headline = f"{sentence} The newest, {new.label},{finding.headline.removeprefix(new.label)}"
        shown = _recent(reviews, [*extremes, new.label])
        finding.notes += _too_new(reviews, new)
    finding.tables.insert(0, _table(shown, faults, "Report a fault"))
    return finding


def _contrast(workspace: Workspace, finding: Finding, new: Side, old: Side, faults: pd.DataFrame) -> None:
    gap, both = rating_gap(new.reviews["rating"], old.reviews["rating"]), pd.concat([new.reviews, old.reviews])
    if pd.isna(gap.stars):
        finding.headline = (
            f"{new.label} has a fault reported in {out_of(len(new.among(faults)), len(new))} reviews, against "
            f"{out_of(len(old.among(faults)), len(old))} for {old.label}; there are no ratings to compare."
        )
    else:
        verdict = gap_verdict(gap, "worse", "better")
        finding.headline = f"{new.label} averages {new.stars}, against {old.stars} for {old.label}: {verdict}."
    members = topic_members(workspace, both, PROBLEMS)
    shifts = topic_shifts(members, new, old)
    worse, better = leading(shifts, 1, 5), leading(shifts, -1, 3).query("direction != 0")
    if worse["direction"].any():
        finding.headline += f" Most increased: {shift_phrase(worse, new, old)}."
    else:
        finding.headline += " No complaint is clearly more common."
    if len(better):
        finding.headline += f" Most reduced: {shift_phrase(better, new, old)}."
    moved = pd.concat([worse, better]).sort_values("direction", key=lambda way: way == 0, kind="stable")
    finding.subjects, finding.review_keys = moved.index.tolist(), both.index.tolist()
    finding.tables = shift_table("What changed", moved, members, new, old)
    finding.charts = shift_chart(f"{new.label} against {old.label}", moved, new, old)
    finding.quotes = topic_quotes(workspace, new.among(members), worse.index[:3].tolist())
    finding.summarise = bool(worse["direction"].any())
    finding.notes = [*gap_notes(gap), *small_sample_notes(new, old), CLEAR_NOTE, ROLLOUT, *coverage_notes(both)]
    finding.follow_ups = [f"Top bugs in version {new.label}", *["When did the first one start?"][: len(moved)]]


def _worst(reviews: pd.DataFrame, faults: pd.DataFrame) -> tuple[list[str], str]:
    rated = reviews["rating"].notna().any()
    counts = version_counts(reviews[reviews["rating"].notna()] if rated else reviews)
    judged, among = judgeable(counts)
    merit = reviews["rating"] if rated else pd.Series(~reviews.index.isin(faults["review"]), reviews.index)
    means = merit.groupby(reviews["version"], observed=True).mean().reindex(judged.index).dropna()
    if len(means) < 2:
        return [], "Too few versions have enough reviews to name the worst."
    worst, best = exactly(reviews, str(means.idxmin())), exactly(reviews, str(means.idxmax()))
    figures = [
        side.stars if rated else f"faults in {out_of(len(side.among(faults)), len(side))}" for side in (worst, best)
    ]
    sentence = f"{among} worst version is {worst.label} ({figures[0]}) and the best {best.label} ({figures[1]})."
    return [worst.label, best.label], sentence


def _too_new(reviews: pd.DataFrame, new: Side) -> list[str]:
    counts = version_counts(reviews)
    later = [f"{name} ({counts[name]:,})" for name in counts.index if version_order(name) > version_order(new.label)]
    return [f"Newer, but with too few reviews to judge: {listed(later)}."] if later else []


def _of_subject(workspace: Workspace, wording: str, reviews: pd.DataFrame, named: list[Side]) -> Finding:
    subject = find_subject(workspace, wording, reviews)
    text = subject.label
    rows, notes = reports_of(subject)
    finding = Finding(headline=subject.tally(len(reviews)), notes=notes, subjects=[text], summarise=False)
    hits = version_counts(reviews.loc[rows["review"]])
    if hits.empty:
        finding.headline += " None of them has a version." if len(rows) else ""
        finding.review_keys = rows["review"].tolist()
        return finding
    new, old = _pair(reviews, named) if named else _since_peak(reviews, hits)
    if old is None:
        finding.headline = (
            f"{quoted(text)} comes up in {out_of(len(new.among(rows)), len(new))} reviews for {new.label}. "
            "No earlier version has reviews here to compare with."
        )
    else:
        finding.headline = subject_contrast(subject.name, rows, new, old)
        finding.notes += [*small_sample_notes(new, old), *_stragglers(reviews, rows, new)]
    compared = [old, new] if old else [new]
    also = [side.label for side in compared if side.label in hits.index]
    if named:
        rows_counted = Side("", pd.concat(side.reviews for side in [*named, *compared])).among(rows)
    else:
        winners = standouts(reviews, "version", pd.Index(rows["review"]), f" reviews about {quoted(text)}")
        finding.headline = " ".join([*winners, finding.headline, f"The oldest with a report is {hits.index[0]}."])
        rows_counted, also = rows, [*also, *map(str, hits.nlargest(3).index)]
    shown = _recent(reviews, also)
    if not {side.label for side in compared} <= {side.label for side in shown} and named:
        shown = named if len(named) > 1 else compared
    finding.tables, finding.charts = [_table(shown, rows, "Report it")], [_chart(text, shown, rows)]
    finding.quotes = best_quotes(workspace, new.among(rows), 3, f"on {new.label}")
    finding.notes += ["Fewer reports suggest that a fix worked, but reviews cannot prove it.", *coverage_notes(reviews)]
    finding.review_keys = rows_counted["review"].tolist()
    finding.follow_ups = [f"Show {text} over time", f"Count {text} by version"]
    return finding


def _since_peak(reviews: pd.DataFrame, hits: "pd.Series[int]") -> tuple[Side, Side | None]:
    """Asked whether something is fixed, compare the version that had it most with all that came after."""
    counts = version_counts(reviews)
    own = hits.reindex(counts.index, fill_value=0)
    stands_out = clearly_higher(own, counts, own.sum() - own, counts.sum() - counts)
    if not stands_out.any():  # the highest of many versions is high by chance, and would make any later one look fixed
        return _pair(reviews, [])
    peak = exactly(reviews, counts.index[int((share_interval(own, counts)[0] * stands_out).argmax())])
    later = counts.index[counts.index.tolist().index(peak.label) + 1 :]
    if counts[later].sum() < SMALL_SAMPLE / 3:
        return peak, version_before(reviews, peak)
    label = later[0] if len(later) == 1 else f"{later[0]} and later"
    return Side(label, reviews[reviews["version"].isin(later)]), peak


def _stragglers(reviews: pd.DataFrame, rows: pd.DataFrame, new: Side) -> list[str]:
    """Whether those who still complain have updated."""
    released, first = new.reviews["date"].min(), version_counts(new.reviews).index[0]
    since = reviews.loc[rows["review"]].query("date >= @released") if pd.notna(released) else reviews.iloc[:0]
    if since.empty:
        return []
    counts = version_counts(since)
    older = sum(counts[name] for name in counts.index if version_order(name) < version_order(first))
    return [
        f"Since {first} was first reviewed on {released:%Y-%m-%d}, {plural(len(since), 'report')}: {older:,} on older "
        f"versions, {counts.sum() - older:,} on it or later, {len(since) - counts.sum():,} on an unknown version."
    ]


def _table(versions: list[Side], rows: pd.DataFrame, heading: str) -> Table:
    cells = [
        [
            side.label,
            None if pd.isna(first := side.reviews["date"].min()) else f"{first:%Y-%m-%d}",
            Count.of(side.reviews.index),
            side.reviews["rating"].mean(),
            count_cell(Count.of(side.among(rows)["review"]), len(side)),
        ]
        for side in versions
    ]
    return Table(columns=["Version", "First review", "Reviews", "Mean stars", heading], rows=cells)


def _chart(text: str, versions: list[Side], rows: pd.DataFrame) -> Chart:
    points = []
    for side in versions:
        hits = len(side.among(rows))
        value, low, high = (
            round(100 * float(each), 2) for each in (hits / len(side), *share_interval(hits, len(side)))
        )
        points.append(Point(x=value, y=side.label, low=low, high=high, details=[out_of(hits, len(side))]))
    title = f"{quoted(text)} by version"
    return Chart(kind="bar", title=title, x_label="Share of reviews (%)", y_label="Version", points=points)
