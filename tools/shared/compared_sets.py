"""Which sets of reviews a comparison is between."""

from collections.abc import Sequence
from typing import Literal

import pandas as pd

from sorespot.analysis.errors import SorespotError
from sorespot.indexes.store.filter import Filter, require, require_apps, select
from sorespot.indexes.store.frames import all_apps
from sorespot.indexes.store.review import STORE_NAMES
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.shared.contrast import Side, listed
from sorespot.tools.shared.window import DAY, find_window

Between = Literal["app", "store", "period", "competitors"]


def find_sides(workspace: Workspace, wanted: Filter, other: Filter | None, by: Between | None) -> list[Side]:
    """At least two, the one asked about first. They may be empty, and never overlap."""
    if by == "competitors":
        return _competitors(workspace, wanted)
    if other is not None and other.model_copy(update={"apps": other.apps or wanted.apps}) != wanted:
        return _two(workspace, wanted, other.model_copy(update={"apps": other.apps or wanted.apps}))
    if by is None and all_apps(workspace)["name"].nunique() == 1:
        stores = select(workspace, wanted)["store"].nunique()
        by = "period" if wanted.since or wanted.until else "store" if stores > 1 else "app"
    if by == "store":
        require(select(workspace, Filter(apps=wanted.apps)), "store")
        return _two(workspace, *(wanted.model_copy(update={"store": store}) for store in STORE_NAMES))
    return _periods(workspace, wanted) if by == "period" else _apps(workspace, wanted)


def ours_and_rivals(workspace: Workspace, apps: Sequence[str] = ()) -> tuple[list[str], list[str]]:
    """These apps or else the user's own, and the others of their categories, or all others if those have none."""
    require_apps(workspace, list(apps))
    loaded = all_apps(workspace)
    ours = list(apps) or loaded["name"][loaded["own"]].unique().tolist()
    if not ours and loaded["name"].nunique() > 1:
        raise SorespotError(
            "I don't know which app is yours. Name it in the question, or mark it with `sorespot apps own APP`."
        )
    mine = loaded["name"].isin(ours or loaded["name"])
    others = loaded[~mine & ~(loaded["own"] & bool(loaded["own"][mine].any()))]
    if others.empty:
        raise SorespotError(
            "No competitor's reviews are loaded. Add one's with `sorespot import` or `sorespot fetch`, then ask again."
        )
    rivals = others[others["category"].isin(loaded["category"][mine])]
    return ours, (rivals if len(rivals) else others)["name"].unique().tolist()


def _competitors(workspace: Workspace, wanted: Filter) -> list[Side]:
    ours, rivals = ours_and_rivals(workspace, wanted.apps)
    sides = []
    for apps, whose in ((rivals, "competitors"), (ours, "apps of ours")):
        own = wanted.model_copy(update={"apps": apps})
        sides.append(Side(listed(apps) if len(apps) < 3 else f"the {len(apps)} {whose}", select(workspace, own)))
    return sides


def _two(workspace: Workspace, first: Filter, second: Filter) -> list[Side]:
    """Each is labelled by what sets it apart. Reviews that pass both filters go to the narrower."""
    reviews = [select(workspace, first), select(workspace, second)]
    parts = [each.describe().split("; ") for each in (first, second)]
    labels = [
        ", ".join(part.removeprefix("on ").removesuffix(" (UTC)") for part in own if part not in rest) or "the rest"
        for own, rest in (parts, parts[::-1])
    ]
    wide = int(len(reviews[1]) >= len(reviews[0]))
    shared = reviews[wide].index.isin(reviews[1 - wide].index)
    if shared.any():
        reviews[wide] = reviews[wide][~shared]
        labels[wide] += "" if labels[wide] == "the rest" else f" without {labels[1 - wide]}"
    return [Side(*parts) for parts in zip(labels, reviews, (first, second), strict=True)]


def _periods(workspace: Workspace, wanted: Filter) -> list[Side]:
    window = find_window(workspace, wanted)
    if window is None:
        return [Side(wanted.describe(), select(workspace, wanted))] * 2
    if window.earlier.empty:
        return [Side(window.label, window.current), Side(f"the days before {window.first:%Y-%m-%d}", window.earlier)]
    first, last = window.first, min(pd.Timestamp(wanted.until or window.last), window.last + pd.offsets.MonthEnd(0))
    months = 12 * (last.year - first.year) + last.month - first.month + 1
    length = pd.DateOffset(months=months) if first.is_month_start and last.is_month_end else window.days * DAY
    before = {"since": (first - length).date(), "until": (first - DAY).date()}
    return _two(workspace, window.wanted, window.wanted.model_copy(update=before))


def _apps(workspace: Workspace, wanted: Filter) -> list[Side]:
    """One app alone is set against the others of its category, or all others if it has no rival loaded."""
    apps = all_apps(workspace).sort_values("own", ascending=False, kind="stable").drop_duplicates("name")
    names = list(dict.fromkeys(wanted.apps)) or apps["name"].tolist()
    select(workspace, wanted)
    if len(names) == 1:
        others = apps[apps["name"] != names[0]]
        rivals = others[others["category"].isin(apps.loc[apps["name"] == names[0], "category"])]
        names += (rivals if len(rivals) else others)["name"].tolist()
    if len(names) == 1:
        raise SorespotError(
            f"Only {names[0]} is loaded, so there is no other app to compare it with. "
            "Add one with `sorespot import` or `sorespot fetch`, or name two periods or versions."
        )
    reviews = select(workspace, wanted.model_copy(update={"apps": names}))
    rows = reviews.groupby("app", observed=True).indices
    return [Side(name, reviews.iloc[rows.get(name, [])]) for name in names]
