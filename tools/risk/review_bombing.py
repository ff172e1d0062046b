from collections import Counter
from dataclasses import dataclass

import pandas as pd

from sorespot.analysis.ux.bursts import FEWEST_DAYS, Burst, find_bursts
from sorespot.analysis.ux.copies import find_copies
from sorespot.indexes.pipeline.spam import BURST_COPIES
from sorespot.indexes.store.filter import select
from sorespot.indexes.store.frames import PROBLEMS, remarks_in
from sorespot.indexes.store.spam import spam_reasons
from sorespot.indexes.store.texts import longest_sentences, review_texts
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.cells import Cell, Count, Tally, share_cell
from sorespot.tools.finding import Chart, Finding, Point, Table
from sorespot.tools.shared.evidence import best_quotes, no_reviews, plural, quote_sentences, scope
from sorespot.tools.shared.ranking import topic_members, topic_sizes
from sorespot.tools.tool import Filtered, tool

LOW = "1 or 2 stars"
KINDS = {LOW: (1, 2), "5 stars": (5,)}
LISTED = 6
FEWEST_COPIES = 3  # within a burst of ratings
CURRENT = pd.Timedelta(days=14)
CHARTED_DAYS = pd.Timedelta(days=45)


@dataclass(frozen=True)
class AppBurst:
    app: str
    kind: str
    burst: Burst
    keys: "pd.Index[int]"


@tool
def review_bombing(workspace: Workspace, args: Filtered) -> Finding:
    """Look for signs of review bombing, fake reviews or spam: bursts of low or five-star ratings, and copied texts."""
    reviews = select(workspace, args.filter)
    if reviews.empty:
        return no_reviews(workspace, args.filter)
    # What is usual comes from the days and ratings around those asked about.
    context = select(workspace, args.filter.model_copy(update={"since": None, "until": None, "stars": []}))
    context = context.assign(day=context["date"].dt.floor("D")).dropna(subset=["day", "rating"])
    days = context["day"].groupby(context["app"], observed=True)
    checked = {app for app, own in days if (own.max() - own.min()).days + 1 >= FEWEST_DAYS}
    bursts = [found for found in _bursts(context) if found.keys.isin(reviews.index).any()]
    bursts.sort(key=lambda found: (found.kind, -found.burst.count))
    suspects = reviews.index[reviews["spam"]].union([key for found in bursts for key in found.keys])
    copies = _copies(workspace, reviews[reviews.index.isin(suspects)])

    finding = Finding(
        headline=f"{_burst_line(bursts, reviews) if checked else _no_timeline(context)} {_copy_line(copies)}",
        scope=scope(workspace, args.filter, reviews),
        review_keys=suspects.intersection(reviews.index).tolist(),
        notes=[
            "Reviews cannot show who wrote them or why: an outage, a price rise or a prompt to rate makes a burst too.",
            f"A burst is measured against the four weeks on either side. Near-duplicates are long texts posted "
            f"{BURST_COPIES} times within a week, or {FEWEST_COPIES} times within bursts.",
            _spam_note(workspace, reviews),
        ],
        summarise=False,  # a small model would guess at motive
    )
    if checked and (unchecked := len(set(reviews["app"].unique()) - checked)):
        finding.notes.append(f"Not checked for bursts, without a week of dated ratings: {plural(unchecked, 'app')}.")
    if bursts:
        _show_bursts(workspace, finding, context, bursts, {key for group in copies for key in group.index})
        finding.follow_ups = [f"Why did the rating of {bursts[0].app} change on {bursts[0].burst.first:%Y-%m-%d}?"]
    if copies:
        _show_copies(workspace, finding, copies[:LISTED])
    return finding


def _bursts(context: pd.DataFrame) -> list[AppBurst]:
    found = []
    for app, own in context[["app", "day", "rating"]].groupby("app", observed=True):
        for kind, ratings in KINDS.items():
            of_kind = own["rating"].isin(ratings)
            for burst in find_bursts(own["day"], of_kind):
                keys = own.index[of_kind & own["day"].between(burst.first, burst.last)]
                found.append(AppBurst(str(app), kind, burst, keys))
    return found


def _copies(workspace: Workspace, suspects: pd.DataFrame) -> list[pd.DataFrame]:
    """Groups of one app's reviews, the largest first."""
    groups = []
    for _, own in suspects.groupby("app", observed=True):
        texts = review_texts(workspace, own.index)["text"]
        groups += [own.loc[keys] for keys in find_copies(zip(texts.index, texts, strict=True), FEWEST_COPIES)]
    return sorted(groups, key=len, reverse=True)


def _dates(first: pd.Timestamp, last: pd.Timestamp) -> str | None:
    return None if pd.isna(first) else " to ".join(dict.fromkeys(f"{day:%Y-%m-%d}" for day in (first, last)))


def _no_timeline(context: pd.DataFrame) -> str:
    reason = "these reviews lack dates or ratings" if context.empty else "these reviews cover less than a week"
    return f"Bursts of ratings cannot be checked, because {reason}."


def _burst_line(bursts: list[AppBurst], reviews: pd.DataFrame) -> str:
    """Whether it is happening now comes first. Now is the last days of each app's reviews."""
    low = [found for found in bursts if found.kind == LOW]
    line = "No burst of low ratings."
    if low:
        ends = reviews.groupby("app", observed=True)["date"].max()
        current = [found for found in low if ends[found.app] - found.burst.last <= CURRENT]
        shown = (current or low)[0]
        line = "There is a recent burst of low ratings" if current else "No burst of low ratings in the last two weeks"
        line += "" if current else f" of these reviews, but {len(low)} before{', the largest' if len(low) > 1 else ''}"
        burst = shown.burst
        line += (
            f": {shown.app} had {burst.count:,} reviews of {LOW} on {_dates(burst.first, burst.last)}, "
            f"where about {burst.usual:,.0f} would be usual."
        )
    return f"{line} {plural(len(bursts) - len(low), 'burst')} of five-star ratings." if len(bursts) > len(low) else line


def _copy_line(copies: list[pd.DataFrame]) -> str:
    if not copies:
        return "No run of near-duplicate reviews."
    return f"{sum(map(len, copies)):,} reviews are near-duplicates, of {plural(len(copies), 'text')}."


def _spam_note(workspace: Workspace, reviews: pd.DataFrame) -> str:
    spam = reviews.index[reviews["spam"]]
    if spam.empty:
        return "No review is marked as spam."
    reasons = Counter(why for key, why in spam_reasons(workspace).items() if key in spam).most_common()
    return (
        f"Marked as spam: {plural(len(spam), 'review')} ({', '.join(f'{why} {count:,}' for why, count in reasons)}). "
        "They stay in plain counts and averages, and are left out of rankings."
    )


def _show_bursts(
    workspace: Workspace, finding: Finding, context: pd.DataFrame, bursts: list[AppBurst], copied: set[int]
) -> None:
    rows: list[list[Cell]] = []
    for found in [each for kind in KINDS for each in [b for b in bursts if b.kind == kind][:LISTED]]:
        own, burst = context.loc[found.keys], found.burst
        members = topic_members(workspace, own, PROBLEMS)
        sizes = topic_sizes(members)
        common = len(sizes) and sizes.iloc[0] >= max(3, len(own) / 20)
        top = members[members["name"].isin(sizes.index[:1])]
        rows.append(
            [
                found.app,
                _dates(burst.first, burst.last),
                found.kind,
                Count.of(found.keys),
                float(burst.usual),
                share_cell(len(copied.intersection(found.keys)), len(own)),
                share_cell(remarks_in(workspace, own, PROBLEMS)["review"].nunique(), len(own)),
                Tally(name=sizes.index[0], count=Count.of(top["review"])) if common else None,
            ]
        )
        if common and len(finding.quotes) < 3:
            note = f"burst of {burst.first:%Y-%m-%d}"
            finding.quotes += best_quotes(workspace, top, 1, note)
    columns = ["App", "Days (UTC)", "Rating", "Reviews", "Usual", "Near-duplicates", "Name a problem", "Top problem"]
    title = "Bursts" if len(rows) == len(bursts) else f"The largest {len(rows)} of {len(bursts)} bursts"
    finding.tables.append(Table(title=title, columns=columns, rows=rows))
    finding.charts.append(_chart(context, bursts[0]))


def _chart(context: pd.DataFrame, found: AppBurst) -> Chart:
    near = context["day"].between(found.burst.first - CHARTED_DAYS, found.burst.last + CHARTED_DAYS)
    own = context[near & (context["app"] == found.app)]
    points = [
        Point(x=f"{day:%Y-%m-%d}", y=count, series=kind)
        for kind, ratings in KINDS.items()
        for day, count in own["rating"].isin(ratings).groupby(own["day"]).sum().asfreq("D", fill_value=0).items()
    ]
    return Chart(kind="line", title=f"{found.app}, around the burst", x_label="Day", y_label="Reviews", points=points)


def _show_copies(workspace: Workspace, finding: Finding, copies: list[pd.DataFrame]) -> None:
    rows = []
    for number, group in enumerate(copies, 1):
        dates = _dates(group["date"].min(), group["date"].max())
        rows.append([number, group["app"].iloc[0], Count.of(group.index), dates, group["rating"].mean()])
        longest = longest_sentences(workspace, group.index[:1])
        finding.quotes += quote_sentences(workspace, longest, f"text {number}, posted {len(group):,} times")
    columns = ["Text", "App", "Reviews", "Days (UTC)", "Mean stars"]
    finding.tables.append(Table(title="Near-duplicates", columns=columns, rows=rows))
