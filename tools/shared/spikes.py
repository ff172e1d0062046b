"""Which problems are more common in a window than before it. Each app is judged against its own past."""

import numpy as np
import pandas as pd

from sorespot.analysis.significance import ALPHA, LEAST_HITS, LEAST_RATIO, clearly_higher, excess_chance
from sorespot.tools.cells import out_of_cell
from sorespot.tools.finding import Table
from sorespot.tools.shared.contrast import out_of
from sorespot.tools.shared.evidence import share
from sorespot.tools.shared.window import Window

FEWEST_BASELINE = 10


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


def unjudged_apps(window: Window, baseline: pd.DataFrame) -> list[str]:
    sizes = baseline["app"].value_counts()
    return [str(app) for app in window.current["app"].unique() if sizes[app] < FEWEST_BASELINE]


def spike_phrase(spikes: pd.DataFrame, name_app: bool) -> str:
    """The first of them, in words."""
    top = spikes.iloc[0]
    before = "never seen before" if top["new"] else f"up from {share(top['base_hits'], top['base_size'])}"
    where = f"{top['app']} " if name_app else ""
    return f"“{top['name']}”, in {out_of(top['hits'], top['size'])} {where}reviews, {before}"


def spike_table(spikes: pd.DataFrame, name_app: bool, title: str | None = None) -> Table:
    verdicts = {"spike": "spike", "new": "new, but no spike", "watch": "worth watching", "": "could be chance"}
    rows = [
        [
            rank,
            row["name"],
            *([row["app"]] if name_app else []),
            out_of_cell(row["hits"], row["size"]),
            out_of_cell(row["base_hits"], row["base_size"]),
            f"{row['first_seen']:%Y-%m-%d}",
            "new spike" if row["new"] and row["status"] == "spike" else verdicts[row["status"]],
        ]
        for rank, row in enumerate(spikes.to_dict("records"), 1)
    ]
    columns = ["#", "Topic", *(["App"] if name_app else []), "Now", "Before", "First seen", "Verdict"]
    return Table(title=title, columns=columns, rows=rows)


def spike_members(members: pd.DataFrame, window: Window, spikes: pd.DataFrame) -> pd.DataFrame:
    """The window's rows of `members` that belong to these spikes."""
    rows = members[members["name"].isin(spikes["name"])].join(window.current["app"], on="review", how="inner")
    return rows.astype({"app": str, "name": str}).merge(spikes[["app", "name"]])
