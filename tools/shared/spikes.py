"""Which problems are more common in a window than before it. Each app is judged against its own past."""

from typing import Any

import numpy as np
import pandas as pd

from sorespot.analysis.significance import ALPHA, LEAST_HITS, LEAST_RATIO, clearly_higher, excess_chance
from sorespot.tools.cells import out_of_cell
from sorespot.tools.finding import Table
from sorespot.tools.shared.contrast import out_of
from sorespot.tools.shared.evidence import share
from sorespot.tools.shared.window import BASELINE_DAYS, BASELINE_REVIEWS, DAY, WEEK, Window, day_range

FEWEST_BASELINE = 10
STRETCHES = (2, WEEK, 4 * WEEK)  # days: a busy app's outage is soon over, and a quiet app's takes weeks to show
_INSIDE = ("name", "first", "last", "hits", "size", "base_hits", "base_size", "chance", "first_seen")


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
    seen["date"] = seen["date"].dt.floor("D")
    rows = members[["review", "name"]].join(seen, on="review", how="inner")
    found = [
        spike | {"app": str(app)}
        for app, own in rows.groupby("app", observed=True)
        for spike in _spikes_of_app(own, seen["date"][seen["app"] == app], window.first)
    ]
    spikes = pd.DataFrame(found, columns=[*_INSIDE, "app"]).sort_values("chance", kind="stable", ignore_index=True)
    return spikes.assign(new=spikes["first_seen"] >= spikes["first"], status="spike")


def _spikes_of_app(rows: pd.DataFrame, dates: "pd.Series[pd.Timestamp]", since: pd.Timestamp) -> list[dict[str, Any]]:
    sizes = dates.value_counts().sort_index()
    daily = rows.groupby(["name", "date"], observed=True).size().unstack(fill_value=0)
    daily = daily[daily.sum(axis=1) >= LEAST_HITS].reindex(columns=sizes.index, fill_value=0)
    days, starts = pd.DatetimeIndex(sizes.index), np.flatnonzero(sizes.index >= since)
    hits_to, size_to = np.pad(daily.to_numpy().cumsum(1), ((0, 0), (1, 0))), np.pad(sizes.to_numpy().cumsum(), (1, 0))
    start = np.tile(starts, len(STRETCHES))
    end = np.concatenate([days.searchsorted(days[starts] + length * DAY) for length in STRETCHES])
    enough = size_to.searchsorted(size_to[start] - BASELINE_REVIEWS, "right") - 1
    base = np.minimum(days.searchsorted(days[start] - BASELINE_DAYS * DAY), enough.clip(0))
    hits, base_hits = hits_to[:, end] - hits_to[:, start], hits_to[:, start] - hits_to[:, base]
    size, base_size = size_to[end] - size_to[start], size_to[start] - size_to[base]
    large = (hits >= LEAST_HITS) & (hits * base_size >= LEAST_RATIO * base_hits * size) & (base_size >= FEWEST_BASELINE)
    topics, places = np.nonzero(large & (daily.to_numpy()[:, start] > 0))
    counts = hits[topics, places], size[places], base_hits[topics, places], base_size[places]
    chances = excess_chance(*counts)
    # Stretches overlap, so a week of them amounts to about one test of each topic.
    bar = ALPHA / max(1, len(daily) * np.ceil(len(starts) / WEEK))
    taken, found = np.zeros(daily.shape, bool), []
    for each in np.argsort(chances, kind="stable")[: np.count_nonzero(chances < bar)]:
        topic, during = topics[each], slice(start[places[each]], end[places[each]])
        if not taken[topic, during].any():
            with_hits = daily.iloc[topic].to_numpy().nonzero()[0]
            last = with_hits[with_hits < during.stop][-1]
            figures = [int(count[each]) for count in counts]
            figures[1] = int(size_to[last + 1] - size_to[during.start])
            values = [daily.index[topic], days[during.start], days[last], *figures, chances[each], days[with_hits[0]]]
            found.append(dict(zip(_INSIDE, values, strict=True)))
        taken[topic, during] = True
    return found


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


def spike_table(spikes: pd.DataFrame, name_app: bool, title: str | None = None) -> Table:
    verdicts = {"spike": "spike", "new": "new, but no spike", "watch": "worth watching", "": "could be chance"}
    rows = [
        [
            rank,
            row["name"],
            *([row["app"]] if name_app else []),
            *([day_range(row["first"], row["last"])] if "first" in spikes else []),
            out_of_cell(row["hits"], row["size"]),
            out_of_cell(row["base_hits"], row["base_size"]),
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
