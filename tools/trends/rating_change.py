import pandas as pd

from sorespot.analysis.significance import Gap, rating_gap
from sorespot.indexes.store.filter import require
from sorespot.indexes.store.frames import PROBLEMS
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.cells import Cell, Count
from sorespot.tools.finding import Finding, Table
from sorespot.tools.shared.breakdown import standouts
from sorespot.tools.shared.contrast import (
    CLEAR_NOTE,
    Side,
    gap_notes,
    gap_verdict,
    leading,
    listed,
    out_of,
    shift_phrase,
    shift_table,
    small_sample_notes,
    topic_quotes,
    topic_shifts,
)
from sorespot.tools.shared.evidence import best_quotes, coverage_notes, no_reviews, scope
from sorespot.tools.shared.ranking import topic_members
from sorespot.tools.shared.timeline import slump, timeline
from sorespot.tools.shared.window import DAY, LONG, Window, find_window, span
from sorespot.tools.tool import Filtered, tool

TOPICS = 6
NO_CAUSE = "These topics moved along with the rating, which does not prove that they caused the change."


@tool
def rating_change(workspace: Workspace, args: Filtered) -> Finding:
    """Check whether the rating really moved in the filter's dates, and which complaints moved with it.
    A long period is searched for its clearest change."""
    window = find_window(workspace, args.filter)
    if window is None:
        return no_reviews(workspace, args.filter)
    require(window.current, "rating")
    overview, undated = [], not (args.filter.since or args.filter.until)
    if window.current["app"].nunique() > 1:
        app, table = _most_changed(window)
        window, overview = window.of_app(app), [table]
    finding = _explain(workspace, window)
    if window.days > LONG:
        finding = _over_a_long_period(workspace, window, finding)
    elif undated and not _gap(window).direction and (past := _past_drop(workspace, window)):
        finding = _explain(workspace, past)
        finding.headline = f"{_change(window)} Looking further back, t{finding.headline[1:]}"
    if overview:
        app, moved = window.wanted.apps[0], any("clearly" in str(row[-1]) for row in overview[0].rows)
        which = f"{app} moved most" if moved else f"none clearly moved; {app} comes closest"
        finding.headline = f"Of {len(overview[0].rows)} apps, {which}. {finding.headline}"
        finding.tables += overview
    return finding


def _gap(window: Window) -> Gap:
    return rating_gap(window.current["rating"], window.baseline()["rating"])


def _over_a_long_period(workspace: Workspace, window: Window, whole: Finding) -> Finding:
    """A year's mean hides a bad month, and where the reviews begin with the year it has no "before" at all."""
    finding = whole
    if turn := _turn(window):
        finding = _explain(workspace, turn)
        finding.headline = f"{_change(window)} Within that, t{finding.headline[1:]}"
        finding.scope, finding.review_keys = whole.scope, whole.review_keys
    else:
        finding.headline += " No stretch within it is clearly lower than the rest."
    finding.headline = " ".join([finding.headline, *standouts(window.current, "month")[1:]])
    finding.charts = [timeline(window.current).rating_chart()]
    return finding


def _turn(window: Window) -> Window | None:
    """The days inside the window that fell most clearly or, if it began low, those that rose from that."""
    stretch = slump(window.current) if window.current["rating"].notna().any() else None
    if stretch is None:
        return None
    low, after = window.part(*stretch), window.part(stretch[1] + DAY, window.last)
    return low if _gap(low).direction < 0 else after if _gap(after).direction > 0 else None


def _past_drop(workspace: Workspace, window: Window) -> Window | None:
    """Asked about a drop without a date, look for it."""
    first = window.earlier["date"].min()
    ever = pd.notna(first) and find_window(workspace, window.wanted.model_copy(update={"since": first.date()}))
    turn = _turn(ever) if ever else None
    return turn if turn and _gap(turn).direction < 0 else None


def _most_changed(window: Window) -> tuple[str, Table]:
    """A pooled mean moves whenever the mix of apps does, so each app is judged alone. Clear drops come first."""
    apps, entries = window.current["app"].unique(), []
    for app in map(str, apps):
        own = window.of_app(app)
        judged = (_turn(own) if window.days > LONG else None) or own
        now, before = judged.current, judged.baseline()
        gap = rating_gap(now["rating"], before["rating"], tests=len(apps))
        strength = 0 if pd.isna(gap.stars) else abs(gap.stars) / gap.margin
        row: list[Cell] = [app, span(now), Count.of(now["rating"].dropna().index), now["rating"].mean()]
        verdict = "no clear change within" if window.days > LONG and before.empty else gap_verdict(gap)
        row += [span(before) if len(before) else None, before["rating"].mean(), verdict]
        entries.append(((gap.direction < 0, strength, now["rating"].count(), app), row))
    rows = [row for _, row in sorted(entries, key=lambda entry: entry[0], reverse=True)]
    columns = ["App", "Days", "Ratings", "Mean stars", "Against", "Before", "Change"]
    return str(rows[0][0]), Table(title=f"Every app, {window.label}", columns=columns, rows=rows)


def _change(window: Window) -> str:
    now, before, gap = Side("", window.current), Side("", window.baseline()), _gap(window)
    when = f"{'on' if window.days == 1 else 'in'} {window.label}"
    if pd.isna(gap.stars):
        return f"The rating {when} was {now.stars}, and there are no earlier ratings to compare it with."
    opening = ("The rating did not clearly change", "The rating rose", "The rating fell")[gap.direction]
    if gap.margin == float("inf"):
        opening = "There are too few ratings to tell whether it changed"
    return f"{opening} {when}: {now.stars}, against {before.stars} in {span(before.reviews)}."


def _explain(workspace: Workspace, window: Window) -> Finding:
    now, before, gap = Side(window.label, window.current), Side("Before", window.baseline()), _gap(window)
    finding = Finding(
        headline=_change(window),
        scope=scope(workspace, window.wanted, now.reviews),
        review_keys=now.reviews.index.tolist(),
        follow_ups=["Show the rating over time"],
        summarise=False,
    )
    if pd.isna(gap.stars):
        return finding
    both = pd.concat([before.reviews, now.reviews])
    finding.charts = [timeline(both).rating_chart()]
    finding.notes = [window.baseline_note(before.reviews), *gap_notes(gap), *small_sample_notes(now)]
    members = topic_members(workspace, both, PROBLEMS)
    shifts = leading(topic_shifts(members, now, before), -1 if gap.direction > 0 else 1, TOPICS)
    verb = "shrank" if gap.direction > 0 else "grew"
    if shifts["direction"].any():
        finding.headline += f" The complaint that {verb} most is {shift_phrase(shifts, now, before)}."
    elif gap.direction:
        finding.headline += f" No single complaint clearly {verb}."
    else:
        return finding
    finding.subjects = shifts.index.tolist()
    finding.tables = shift_table(f"Complaints that {verb}", shifts, members, now, before)
    finding.quotes = topic_quotes(
        workspace, (before if gap.direction > 0 else now).among(members), finding.subjects[:3]
    )
    if shifts.empty and gap.direction < 0:
        finding.quotes = best_quotes(workspace, now.among(members), 3)
    finding.notes += [*_releases(window), NO_CAUSE, CLEAR_NOTE, *coverage_notes(now.reviews)]
    finding.follow_ups += ["Show examples of the first one"][: len(shifts)]
    finding.summarise = bool(finding.quotes)
    return finding


def _releases(window: Window) -> list[str]:
    """The versions that arrived at about the same time, and have a tenth of the window's reviews."""
    counts = window.current["version"].value_counts()
    old = window.earlier.loc[window.earlier["date"] < window.first - 3 * DAY, "version"].dropna().unique()
    fresh = counts[(counts >= 0.1 * len(window.current)) & ~counts.index.isin(old)]
    names = [f"{version}, with {out_of(count, len(window.current))} reviews" for version, count in fresh.items()]
    return [f"First reviewed at about this time: version {listed(names, 3)}."] if names and len(old) else []
