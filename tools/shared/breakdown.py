"""Reviews by one of their fields: the table, and the groups that stand out in it."""

from typing import Any, Literal

import numpy as np
import pandas as pd

from sorespot.indexes.store.filter import require
from sorespot.indexes.store.review import STORE_NAMES
from sorespot.tools.cells import Cell, Count, share_cell
from sorespot.tools.finding import Table
from sorespot.tools.shared.contrast import SMALL_SAMPLE, out_of
from sorespot.tools.shared.evidence import plural
from sorespot.tools.shared.timeline import PERIODS, Unit, period_label
from sorespot.tools.shared.versions import FEWEST_REVIEWS

By = Literal["app", "store", "rating", "version", "language", "country", "device", "os", Unit]

UNKNOWN = "unknown"
MOST_PERIODS = 36


def breakdown(reviews: pd.DataFrame, by: str, matching: "pd.Index[int] | None" = None, limit: int = 25) -> Table:
    """With `matching`, how many of each group are among those. Groups past `limit` are summed in a last row."""
    groups = _groups(reviews, by, matching)
    limit = MOST_PERIODS if by in PERIODS else limit
    if by not in ("rating", *PERIODS):
        groups = groups[groups["hits"] > 0].sort_values("hits", ascending=False, kind="stable")

    def row(label: str | int, these: pd.DataFrame, stars: float | None) -> list[Cell]:
        keys = pd.Index(np.concatenate(these["keys"].tolist()))
        hits, size = Count.of(keys if matching is None else keys[keys.isin(matching)]), Count.of(keys)
        if matching is None:
            return [label, hits, share_cell(hits, len(reviews)), stars]
        return [label, hits, size, share_cell(hits, size), stars]

    rows = [row(groups.index[at], groups.iloc[[at]], stars) for at, stars in enumerate(groups["stars"].head(limit))]
    if len(rest := groups.iloc[limit:]):
        rows.append(row(f"{len(rest):,} more", rest, None))
    columns = [_heading(by), "Reviews", *([] if matching is None else ["Out of"]), "Share"]
    if by == "rating" or reviews["rating"].isna().all():
        return Table(columns=columns, rows=[cells[:-1] for cells in rows])
    return Table(columns=[*columns, "Mean stars"], rows=rows)


def standouts(reviews: pd.DataFrame, by: str, matching: "pd.Index[int] | None" = None, what: str = "") -> list[str]:
    """Sentences that name the group with the most reviews, and that with the highest share of `matching` ones or
    else the worst and the best rated."""
    groups = _groups(reviews, by, matching).drop(UNKNOWN, errors="ignore")
    if by == "rating" or len(groups) < 2 or not (most := groups["hits"].max()):
        return []
    noun, largest = "OS" if by == "os" else by, groups.index[groups["hits"] == most]
    tie = f", as in {plural(len(largest) - 1, 'other')}" if len(largest) > 1 else ""
    lines = [f"The {noun} with the most{what} is {largest[0]} ({most:,}{tie})."]
    sizes = groups["rated" if matching is None else "size"]
    judged, among = judgeable(sizes[sizes > 0])
    groups = groups.loc[judged.index]
    if matching is not None and groups["hits"].any():
        top = str((groups["hits"] / groups["size"]).idxmax())
        lines.append(f"{among} share is highest for {top}: {out_of(groups['hits'][top], groups['size'][top])}.")
    elif matching is None and groups["stars"].nunique() > 1:
        worst, best = (
            f"{name} ({groups['stars'][name]:.2f} stars over {plural(groups['rated'][name], 'review')})"
            for name in map(str, (groups["stars"].idxmin(), groups["stars"].idxmax()))
        )
        lines.append(f"{among} worst rated {noun} is {worst} and the best {best}.")
    return lines


def judgeable(sizes: "pd.Series[int]") -> tuple["pd.Series[int]", str]:
    """The groups large enough to be called best or worst, and an opening for the sentence that does so."""
    for fewest in (SMALL_SAMPLE if sizes.sum() > 10 * SMALL_SAMPLE else FEWEST_REVIEWS, FEWEST_REVIEWS):
        if len(large := sizes[sizes >= fewest]) > 1:
            return large, f"Of those with at least {fewest} reviews, the" if len(large) < len(sizes) else "The"
    return sizes, "The"


def _groups(reviews: pd.DataFrame, by: str, matching: "pd.Index[int] | None") -> pd.DataFrame:
    """By label: `keys`, `size`, `hits`, and how many of those are `rated`, with their mean `stars`."""
    require(reviews, "date" if by in PERIODS else by)
    values = reviews["date"].dt.to_period(PERIODS[by]) if by in PERIODS else reviews[by]
    if by == "version" and reviews["app"].nunique() > 1:  # one app's 2.1 has nothing to do with another's
        values = _with_apps(reviews["app"], values)
    counted = reviews["rating"].to_frame().assign(hit=True if matching is None else reviews.index.isin(matching))
    counted["rating"] = counted["rating"].where(counted["hit"])
    grouped = counted.groupby(values, observed=True, dropna=False)
    groups = grouped.agg(hits=("hit", "sum"), size=("hit", "size"), rated=("rating", "count"), stars=("rating", "mean"))
    in_order = reviews.index.to_numpy()[grouped.ngroup().to_numpy().argsort(kind="stable")]
    groups["keys"] = pd.Series(np.split(in_order, groups["size"].cumsum().tolist()[:-1]), groups.index, object)
    groups = groups.sort_index(ascending=by not in PERIODS)
    return groups.set_axis(pd.Index([_label(value, by) for value in groups.index]))


def _with_apps(apps: "pd.Series[Any]", versions: "pd.Series[Any]") -> "pd.Series[Any]":
    """Each name is made once, and not for every review."""
    pairs = pd.factorize(apps)[0] * (len(versions) + 1) + pd.factorize(versions)[0]
    _, firsts, places = np.unique(pairs, return_index=True, return_inverse=True)
    names = pd.Categorical(apps.iloc[firsts].astype("string") + " " + versions.iloc[firsts].astype("string"))
    return pd.Series(names[places], apps.index)


def _heading(by: str) -> str:
    return {"os": "OS", "week": "Week of"}.get(by, by.capitalize())


def _label(value: object, by: str) -> str | int:
    if pd.isna(value) or value == "und":
        return UNKNOWN
    if isinstance(value, pd.Period):
        return period_label(value, by)
    if isinstance(value, float):
        return int(value)
    return STORE_NAMES.get(str(value), str(value)).removeprefix("the ")
