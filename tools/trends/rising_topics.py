import pandas as pd
from pydantic import Field

from sorespot.analysis.significance import rating_gap
from sorespot.indexes.store.frames import PROBLEMS
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.finding import Chart, Finding, Point
from sorespot.tools.shared.contrast import SMALL_SAMPLE, Side, listed, small_sample_notes, topic_quotes
from sorespot.tools.shared.evidence import coverage_notes, mean_stars, no_reviews, plural, scope
from sorespot.tools.shared.ranking import topic_members
from sorespot.tools.shared.spikes import (
    find_spikes,
    spike_members,
    spike_phrase,
    spike_table,
    spikes_inside,
    unjudged_apps,
)
from sorespot.tools.shared.window import LONG, Window, find_window, span
from sorespot.tools.tool import Filtered, tool

TOO_FEW = 10
SHORT_LIST = 3  # a quiet week still names its fastest growers, marked as such
QUOTED_TOPICS = 3
METHOD = (
    "A spike is a share at least 1.5 times the app's baseline and beyond chance, allowing for the volume and the "
    "number of topics. Reviews lag behind events and hold no crash data."
)
SEARCHED = "Every two days, week and four weeks of the period was compared with the reviews just before it."


class RisingArguments(Filtered):
    limit: int = Field(default=10, ge=1, le=50, description="How many topics to list at most")
    bugs_only: bool = Field(default=False, description="Leave out complaints that are not faults")


@tool
def rising_topics(workspace: Workspace, args: RisingArguments) -> Finding:
    """Find problems that are new or spiking in the filter's dates (by default the newest week), against before.
    A long period is searched for spikes anywhere in it."""
    window = find_window(workspace, args.filter)
    if window is None:
        return no_reviews(workspace, args.filter)
    seen = pd.concat([window.earlier[["spam"]], window.current[["spam"]]])
    members = topic_members(workspace, seen, ["fault"] if args.bugs_only else PROBLEMS)
    return (_searched if window.days > LONG else _against_before)(workspace, args, window, members)


def _searched(workspace: Workspace, args: RisingArguments, window: Window, members: pd.DataFrame) -> Finding:
    spikes, baseline = spikes_inside(members, window), window.baseline()
    apps, growing = window.current["app"].nunique(), find_spikes(members, window, baseline)
    if spikes.empty and (len(unjudged_apps(window, baseline)) < apps or len(window.current) < SMALL_SAMPLE):
        finding = _against_before(workspace, args, window, members)
        finding.notes.insert(0, SEARCHED)
        return finding
    finding = Finding(
        headline=f"No: nothing spiked among the {plural(len(window.current), 'review')} of {window.label}.",
        scope=scope(workspace, window.wanted, window.current),
        notes=[SEARCHED, METHOD, *small_sample_notes(Side(window.label, window.current))],
        follow_ups=["Where are users frustrated?"],
        summarise=not spikes.empty,
    )
    finding.notes += coverage_notes(window.current)
    if spikes.empty:
        return finding
    shown = spikes.head(args.limit)
    rows = spike_members(members, window, shown)
    finding.headline = (
        f"Yes, {plural(len(spikes), 'spike')} in {window.label}{':' if len(spikes) == 1 else ', led by'} "
        f"{spike_phrase(spikes, apps > 1)}."
    )
    finding.subjects, finding.review_keys = shown["name"].tolist(), rows["review"].unique().tolist()
    finding.tables = [spike_table(shown, members, window, apps > 1)]
    finding.quotes = topic_quotes(workspace, rows, shown["name"].unique()[:QUOTED_TOPICS].tolist())
    finding.follow_ups = ["Show examples of the first one", "Show the first one over time"]
    if len(grown := growing[growing["status"] == "spike"]):
        finding.headline += f" Over the whole period, against {span(baseline)}: {spike_phrase(grown, apps > 1)}."
    return finding


def _against_before(workspace: Workspace, args: RisingArguments, window: Window, members: pd.DataFrame) -> Finding:
    current, baseline = window.current, window.baseline()
    finding = Finding(headline="", scope=scope(workspace, window.wanted, current), summarise=False)
    apps = current["app"].unique()
    unjudged = unjudged_apps(window, baseline)
    if len(unjudged) == len(apps):
        finding.headline = (
            f"I can't tell what is rising: there are too few reviews before {window.first:%Y-%m-%d} to compare with. "
            f"{window.freshness()}"
        )
        finding.follow_ups = ["Where are users frustrated?"]
        return finding

    growing = find_spikes(members, window, baseline)
    growing = growing.sort_values("status", key=lambda status: (status != "spike") * 1 + (status == ""), kind="stable")
    asked = args.limit if "limit" in args.model_fields_set else SHORT_LIST
    shown = growing.head(min(args.limit, max(asked, (growing["status"] != "").sum())))
    name_app = len(apps) > 1
    finding.headline = (
        f"{_verdict(growing, window, unjudged, name_app)}{_rating_drops(current, baseline)} {window.freshness()}"
    )
    finding.notes = [window.baseline_note(baseline), METHOD, *small_sample_notes(Side(window.label, current))]
    if silent := sorted(set(window.earlier["app"].unique()) - set(apps)):
        finding.notes.append(f"No reviews in these days: {listed(silent)}.")
    finding.notes += coverage_notes(current)
    if len(shown):
        rows = spike_members(members, window, shown)
        notable = shown[shown["status"] != ""].head(QUOTED_TOPICS)
        finding.subjects, finding.review_keys = shown["name"].tolist(), rows["review"].unique().tolist()
        finding.tables, finding.charts = [spike_table(shown, members, window, name_app)], [_chart(shown, name_app)]
        finding.quotes = topic_quotes(workspace, rows, notable["name"].unique().tolist(), 1 + (len(notable) == 1))
        finding.summarise = bool((shown["status"] == "spike").any())
        finding.follow_ups = ["Show examples of the first one", "When did the first one start?"]
    finding.follow_ups += [f"Is anything on fire for {unjudged[0]}?" if unjudged else "Where are users frustrated?"]
    return finding


def _verdict(growing: pd.DataFrame, window: Window, unjudged: list[str], name_app: bool) -> str:
    spikes, new = growing[growing["status"] == "spike"], growing[growing["new"] & (growing["status"] != "")]
    judged = int((~window.current["app"].isin(unjudged)).sum())
    if len(spikes):
        count = "one problem is" if len(spikes) == 1 else f"{len(spikes):,} problems are"
        lead = ":" if len(spikes) == 1 else ", led by"
        verdict = f"Yes, {count} spiking in {window.label}{lead} {spike_phrase(spikes, name_app)}."
    else:
        verdict = f"No: nothing is spiking among the {plural(judged, 'review')} of {window.label}"
        verdict += ", though that is too few to show much." if judged < TOO_FEW else "."
    if new.empty:
        verdict += "" if len(spikes) else " No new topic stands out."
    elif not new.index.equals(spikes.index[:1]):
        verdict += f" Seen for the first time: {listed([f'“{name}”' for name in new['name'].unique()], 3)}."
    return verdict + (f" Not judged, for want of earlier reviews: {listed(unjudged, 3)}." if unjudged else "")


def _rating_drops(current: pd.DataFrame, baseline: pd.DataFrame) -> str:
    """A wave of bare one-star reviews names no topic, and is a fire all the same."""
    apps = current[["app", "rating", "date"]].groupby("app", observed=True)
    drops = []
    for app, own in apps:
        before = baseline.loc[baseline["app"] == app, ["rating", "date"]]
        if rating_gap(own["rating"], before["rating"], tests=2 * apps.ngroups).direction < 0:
            whose = f"for {app} " if apps.ngroups > 1 else ""
            drops.append(f"{whose}from {mean_stars(before)} ({span(before)}) to {mean_stars(own)} ({span(own)})")
    return f" The rating is clearly down, {listed(drops, 3)}." if drops else ""


def _chart(shown: pd.DataFrame, name_app: bool) -> Chart:
    names = shown["name"] + " (" + shown["app"] + ")" if name_app else shown["name"]
    points = [
        Point(x=round(100 * value, 2), y=name, series=series)
        for series, prefix in (("Now", ""), ("Before", "base_"))
        for name, value in zip(names, shown[f"{prefix}hits"] / shown[f"{prefix}size"], strict=True)
    ]
    return Chart(kind="bar", title="Growing problems", x_label="Share of reviews (%)", y_label="Topic", points=points)
