"""Which problems are more common in a window than before it. Each app is judged against its own past."""

from collections.abc import Hashable
from typing import Any

import numpy as np
import pandas as pd

from sorespot.analysis.significance import ALPHA, LEAST_HITS, LEAST_RATIO, clearly_higher, excess_chance
from sorespot.tools.cells import Cell
from sorespot.tools.finding import Table
from sorespot.tools.shared.contrast import Side, out_of, topic_cell
from sorespot.tools.shared.daily_topics import FEWEST_BASELINE, DailyTopics
from sorespot.tools.shared.evidence import share
from sorespot.tools.shared.window import DAY, WEEK, Window, day_range

STRETCHES = (2, WEEK, 4 * WEEK)  # days: a busy app's outage is soon over, and a quiet app's takes weeks to show


def find_spikes(members: pd.DataFrame, window: Window, baseline: pd.DataFrame) -> pd.DataFrame:
    """One row for each `app` and topic `name` whose share grew, the clearest first. `members` covers all the past.

    `status` is "spike", "new" (never seen before, but too few for an alarm), "watch" (unusual only if one forgets how
    many topics were tested) or empty.
    """
    seen = pd.concat([window.earlier[["app", "date"]], window.current[["app", "date"]]])
    rows = members[["review", "name"]].join(seen, on="review", how="inner")
    rows = rows.assign(hits=rows["date"] >= window.first, base_hits=rows["review"].isin(baseline.index))
    topics = rows.groupby(["app", "name"], observed=True, as_index=False).agg(
        hits=("hits", "sum"), base_hits=("base_hits", "sum"), first_seen=("date", "min")
    )
    for column, reviews in (("size", window.current), ("base_size", baseline)):
        topics[column] = reviews["app"].value_counts().reindex(topics["app"]).to_numpy()
    topics = topics[(topics["size"] > 0) & (topics["base_size"] >= FEWEST_BASELINE)].astype({"app": str, "name": str})
    hits, size, base_hits, base_size = (topics[column] for column in ("hits", "size", "base_hits", "base_size"))
    counts, now, before = (hits, size, base_hits, base_size), hits / size, base_hits / base_size
    topics = topics.assign(chance=excess_chance(*counts), new=topics["first_seen"] >= window.first)
    # With a short past, most rare topics are first seen in the window by chance.
    past = window.earlier["app"].value_counts().reindex(topics["app"]).to_numpy()
    novel = topics["new"] & (excess_chance(hits, size, 0, past) < ALPHA)
    notable = (topics["chance"] < ALPHA / 5) & (hits >= LEAST_HITS) & (now >= LEAST_RATIO * before)
    topics["status"] = np.select([clearly_higher(*counts), novel, notable], ["spike", "new", "watch"], "")
    return topics[(now > before) & (hits > 1)].sort_values("chance", kind="stable", ignore_index=True)


def spikes_inside(members: pd.DataFrame, window: Window) -> pd.DataFrame:
    """The spikes anywhere in a long window, each against the reviews just before it, and the clearest first.

    The columns are those of `find_spikes`, with each spike's `first` and `last` day.
    """
    seen = pd.concat([window.earlier[["app", "date"]], window.current[["app", "date"]]])
    found = []
    for app, own in seen.groupby("app", observed=True):
        daily = DailyTopics(members, own["date"])
        found.append(_spikes_of_app(daily, window.first).assign(app=str(app)))
    spikes = pd.concat(found).sort_values("chance", kind="stable", ignore_index=True)
    return spikes.assign(new=spikes["first_seen"] >= spikes["first"], status="spike")


def _spikes_of_app(daily: DailyTopics, since: pd.Timestamp) -> pd.DataFrame:
    """Of a topic's stretches that overlap, the clearest stands for them all."""
    starts = daily.days[daily.days >= since]
    rises = pd.concat(daily.rises(starts, starts + (length - 1) * DAY) for length in STRETCHES)
    # Stretches overlap, so a week of them amounts to about one test of each topic.
    rises = rises[rises["chance"] < ALPHA / max(1, len(daily.names) * np.ceil(len(starts) / WEEK))]
    rises = rises.sort_values("chance", kind="stable", ignore_index=True)
    kept: list[int] = []
    for _, own in rises.groupby("name"):
        taken: set[int] = set()
        for place, first, last in own[["first", "last"]].itertuples():
            if taken.isdisjoint(days := range(first.toordinal(), last.toordinal() + 1)):
                kept.append(place)
            taken.update(days)
    return rises.loc[kept]


def unjudged_apps(window: Window, baseline: pd.DataFrame) -> list[str]:
    sizes = baseline["app"].value_counts()
    return [str(app) for app in window.current["app"].unique() if sizes[app] < FEWEST_BASELINE]


def spike_phrase(spikes: pd.DataFrame, name_app: bool) -> str:
    """The first of them, in words."""
    top = spikes.iloc[0]
    before = "never seen before" if top["new"] else f"up from {share(top['base_hits'], top['base_size'])}"
    where = f"{top['app']} " if name_app else ""
    when = f" of {day_range(top['first'], top['last'])}" if "first" in spikes else ""
    return f"“{top['name']}”, in {out_of(top['hits'], top['size'])} {where}reviews{when}, {before}"


def spike_table(
    spikes: pd.DataFrame, members: pd.DataFrame, window: Window, name_app: bool, title: str | None = None
) -> Table:
    def cells(spike: dict[Hashable, Any]) -> list[Cell]:
        own = window.of_app(spike["app"])
        own = own.part(spike["first"], spike["last"]) if "first" in spike else own
        counts = [topic_cell(members, spike["name"], Side("", each)) for each in (own.current, own.baseline())]
        return [own.label, *counts] if "first" in spike else [*counts]

    verdicts = {"spike": "spike", "new": "new, but no spike", "watch": "worth watching", "": "could be chance"}
    rows = [
        [
            rank,
            row["name"],
            *([row["app"]] if name_app else []),
            *cells(row),
            f"{row['first_seen']:%Y-%m-%d}",
            "new spike" if row["new"] and row["status"] == "spike" else verdicts[row["status"]],
        ]
        for rank, row in enumerate(spikes.to_dict("records"), 1)
    ]
    counts = ["When", "Then", "Before"] if "first" in spikes else ["Now", "Before"]
    columns = ["#", "Topic", *(["App"] if name_app else []), *counts, "First seen", "Verdict"]
    return Table(title=title, columns=columns, rows=rows)


def spike_members(members: pd.DataFrame, window: Window, spikes: pd.DataFrame) -> pd.DataFrame:
    """The window's rows of `members` that belong to these spikes."""
    seen = window.current[["app", "date"]]
    rows = members[members["name"].isin(spikes["name"])].join(seen, on="review", how="inner")
    rows = rows.astype({"app": str, "name": str}).merge(spikes.filter(["app", "name", "first", "last"]))
    return rows[(rows["date"] >= rows["first"]) & (rows["date"] < rows["last"] + DAY)] if "first" in rows else rows
