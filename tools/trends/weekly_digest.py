from collections.abc import Sequence

import pandas as pd
from pydantic import Field

from sorespot.analysis.masking import mask_contacts
from sorespot.analysis.significance import rating_gap
from sorespot.indexes.pipeline.concerns import concern_names, flagged
from sorespot.indexes.store.filter import select
from sorespot.indexes.store.frames import PROBLEMS
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.cells import Cell, Count, share_cell
from sorespot.tools.finding import Chart, Finding, Point, Table
from sorespot.tools.shared.breakdown import breakdown
from sorespot.tools.shared.contrast import SMALL_SAMPLE, gap_verdict, listed, out_of, topic_quotes
from sorespot.tools.shared.evidence import coverage_notes, mean_stars, no_reviews, plural, scope, share
from sorespot.tools.shared.ranking import topic_members, topic_sizes
from sorespot.tools.shared.spikes import find_spikes, spike_phrase, spike_table, unjudged_apps
from sorespot.tools.shared.timeline import timeline
from sorespot.tools.shared.window import DAY, Window, day_range, find_window, partly_covered, undated_notes
from sorespot.tools.tool import Filtered, tool

TOPICS = 5
CHARTED_WINDOWS = 12


class DigestArguments(Filtered):
    limit: int = Field(default=7, ge=1, le=20, description="How many bullets at most")


@tool
def weekly_digest(workspace: Workspace, args: DigestArguments) -> Finding:
    """Write a digest to paste into an email: the filter's dates, or by default the newest week."""
    selected = select(workspace, args.filter)
    if selected.empty:
        return no_reviews(workspace, args.filter)
    window = find_window(workspace, args.filter, needs_baseline=False) if selected["date"].notna().any() else None
    reviews = window.current if window else selected
    volume = _volume(reviews, window)
    finding = Finding(
        headline=f"{window.label} had {volume}" if window else f"In all there are {volume}",
        scope=scope(workspace, window.wanted if window else args.filter, reviews),
        review_keys=reviews.index.tolist(),
        follow_ups=["Draft tickets for the top bugs", "What should we fix first?"],
        summarise=False,
    )
    complaints = _section(workspace, finding, reviews, PROBLEMS, "complaint", quotes=3)
    rising = _rising(workspace, finding, window) if window else None
    requests = _section(workspace, finding, reviews, ["request"], "request", quotes=1)
    praise = _section(workspace, finding, reviews, ["praise"], "compliment", quotes=1)
    bullets = [volume, complaints, rising, requests, _concerns(workspace, reviews), praise, _leaving(reviews)]
    apps = reviews["app"].unique().astype(str).tolist()
    title = f"Review digest for {listed(sorted(apps), 3)}{f', {window.label}' if window else ''}"
    lines = [f"- {mask_contacts(bullet)}" for bullet in bullets if bullet][: args.limit]
    finding.draft = "\n".join([title, *lines])
    if len(apps) > 1:
        finding.tables.append(breakdown(reviews, "app").model_copy(update={"title": "By app"}))
    if window:
        recent = window.earlier[(window.first - window.earlier["date"]).dt.days < CHARTED_WINDOWS * window.days]
        line = timeline(pd.concat([recent, reviews])[["app", "date", "rating"]])
        finding.charts.insert(0, line.rating_chart() if reviews["rating"].notna().any() else line.volume_chart())
        finding.notes = [window.freshness(), *undated_notes(selected)]
        if len(reviews) < SMALL_SAMPLE / 3 and len(window.earlier):
            finding.notes.append("These days have few reviews; a digest of a longer period would say more.")
            finding.follow_ups.insert(0, "Write a digest for the last 90 days")
    else:
        finding.notes = ["These reviews have no dates, so the digest covers all of them and shows no change over time."]
    finding.notes += coverage_notes(reviews)
    return finding


def _volume(reviews: pd.DataFrame, window: Window | None) -> str:
    rated = reviews["rating"].notna().any()
    line = plural(len(reviews), "review") + (f", averaging {mean_stars(reviews)} stars" if rated else "")
    if window is None or window.earlier.empty or window.wanted.versions:
        return f"{line}."
    start, end, oldest = window.first - window.days * DAY, window.first - DAY, window.earlier["date"].min()
    before = window.earlier[window.earlier["date"] >= start]
    line += f", against {len(before):,}"
    period, partly = f"in {day_range(max(start, oldest), end)}", partly_covered(oldest, start, end)
    if not rated or before["rating"].isna().all():
        return f"{line} {period}.{partly}"
    line += f" averaging {mean_stars(before)} {period}"
    if pd.concat([reviews["app"], before["app"]]).nunique() > 1:  # a pooled mean moves with the mix of apps
        return f"{line}.{partly}"
    return f"{line}: {gap_verdict(rating_gap(reviews['rating'], before['rating']))}.{partly}"


def _section(
    workspace: Workspace, finding: Finding, reviews: pd.DataFrame, types: Sequence[str], noun: str, quotes: int
) -> str | None:
    """Add one kind of topic to the finding, and return its bullet."""
    members = topic_members(workspace, reviews, types)
    sizes = topic_sizes(members).head(TOPICS)
    if sizes.empty:
        return None
    sizes = sizes[sizes > 1] if sizes.iloc[0] > 1 else sizes  # beside a recurring topic, a single review is noise
    names, title = [str(name) for name in sizes.index], f"Top {noun}s"
    rows: list[list[Cell]] = [
        [name, Count.of(members["review"][members["name"] == name]), share_cell(size, len(reviews))]
        for name, size in zip(names, sizes, strict=True)
    ]
    finding.tables.append(Table(title=title, columns=["Topic", "Reviews", "Share"], rows=rows))
    unquoted = members[~members["review"].isin([quote.key for quote in finding.quotes])]
    finding.quotes += topic_quotes(workspace, unquoted, names[:quotes])
    if not finding.subjects:
        points = [Point(x=size, y=name) for name, size in zip(names, sizes, strict=True)]
        finding.charts.append(Chart(kind="bar", title=title, x_label="Reviews", y_label="Topic", points=points))
        finding.subjects = names
    parts = [f"“{name}” ({plural(size, 'review')}, {share(size, len(reviews))})" for name, size in sizes.items()]
    return f"{title}: {listed(parts[: 3 if quotes > 1 else 2])}."


def _rising(workspace: Workspace, finding: Finding, window: Window) -> str | None:
    baseline = window.baseline()
    unjudged = unjudged_apps(window, baseline)
    if len(unjudged) == window.current["app"].nunique():
        return None
    members = topic_members(workspace, pd.concat([window.earlier[["spam"]], window.current[["spam"]]]), PROBLEMS)
    spikes, several = (
        find_spikes(members, window, baseline).query("status == 'spike'"),
        window.current["app"].nunique() > 1,
    )
    if spikes.empty:
        return "No complaint is spiking" + (f" (too little history for {listed(unjudged, 3)})." if unjudged else ".")
    finding.tables.append(spike_table(spikes.head(TOPICS), members, window, several, "Spiking"))
    more = f"; and {plural(len(spikes) - 1, 'other topic')}" if len(spikes) > 1 else ""
    return f"Spiking: {spike_phrase(spikes, several)}{more}."


def _concerns(workspace: Workspace, reviews: pd.DataFrame) -> str | None:
    rows, concerns = flagged(workspace), concern_names(workspace)
    counts = rows.loc[rows["review"].isin(reviews.index[~reviews["spam"]]), "concern"].value_counts()
    parts = [f"{concerns[str(name)].title.lower()} ({count:,})" for name, count in counts.items()]
    return f"Reviews flagged for a closer look: {', '.join(parts)}." if parts else None


def _leaving(reviews: pd.DataFrame) -> str | None:
    count = int(((reviews["leaving"] > 0) & ~reviews["spam"]).sum())
    return f"{out_of(count, len(reviews))} reviews say that the writer has left or means to." if count else None
