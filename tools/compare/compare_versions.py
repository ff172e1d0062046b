from typing import Annotated

import pandas as pd
from pydantic import Field, StringConstraints

from sorespot.indexes.store.filter import in_version, names_and_bounds, require, select
from sorespot.indexes.store.frames import all_apps
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.compare.releases import compare_releases
from sorespot.tools.finding import Chart, Finding, Table
from sorespot.tools.shared.contrast import (
    listed,
    out_of,
)
from sorespot.tools.shared.evidence import no_reviews, plural, scope
from sorespot.tools.shared.subject import SubjectText
from sorespot.tools.shared.versions import (
    by_store,
    in_step,
    named_versions,
)
from sorespot.tools.tool import Filtered, tool


class VersionArguments(Filtered):
    versions: list[Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]] = Field(
        default=[], max_length=12, description="One is compared with the one before it; none means the newest"
    )
    subject: SubjectText | None = None


@tool
def compare_versions(workspace: Workspace, args: VersionArguments) -> Finding:
    """Compare an app's versions within a store: stars, what got worse or better, the worst one, the one with the most
    reports of a subject, or whether a fix worked."""
    names, bounds = names_and_bounds(args.versions + args.filter.versions)
    names = list(dict.fromkeys(name.removeprefix("v") for name in names))
    wanted = args.filter.model_copy(update={"versions": bounds})
    everything = select(workspace, wanted)
    if everything.empty:
        return no_reviews(workspace, wanted)
    require(everything, "version")
    app, *others = _apps_with(workspace, everything, names)
    reviews = everything[everything["app"] == app]
    finding = _within_stores(workspace, args.subject, reviews, names)
    if everything["app"].nunique() > 1:
        finding.headline = f"{app}: {finding.headline}"
    if others:
        finding.notes.insert(0, f"Versions are compared within one app. Name another to see it: {listed(others)}.")
    finding.scope = scope(workspace, wanted.model_copy(update={"apps": [app]}), reviews)
    unknown = reviews["version"].isna().sum()
    left_out = f"Left out because their version is unknown: {out_of(unknown, len(reviews))} reviews."
    finding.notes.append(left_out if unknown else "No review here has an unknown version.")
    return finding


def _within_stores(workspace: Workspace, subject: str | None, reviews: pd.DataFrame, names: list[str]) -> Finding:
    """An Android build against an iOS one would compare the stores' users, and not the releases."""
    stores, named = by_store(reviews), named_versions(reviews, names)
    if len(stores) < 2 or not all(named):
        return compare_releases(workspace, subject, reviews, names)
    as_named = pd.concat(side.reviews.assign(version=side.label) for side in named) if len(named) > 1 else reviews
    having = [store for store in stores if all(named_versions(store.reviews, names))]
    if not having:
        where = [f"{side.label} on {listed([store.label for store in by_store(side.reviews)])}" for side in named]
        headline = f"No one store has reviews of each: {listed(where)}. Compare the stores, or two versions in one."
        return Finding(headline=headline, follow_ups=["Compare the App Store with Google Play"], summarise=False)
    each = {store.label: compare_releases(workspace, subject, store.reviews, names) for store in having}
    for store, own in each.items():
        parts: list[Table | Chart] = [*own.tables, *own.charts]
        for part in parts:
            part.title = f"{part.title or 'Versions'}, on {store}"
    if len(having) == len(stores) and in_step(as_named):
        finding = compare_releases(workspace, subject, reviews, names)
        finding.tables += [table for own in each.values() for table in own.tables[:1]]
        finding.notes.insert(0, "The stores have these versions in about the same shares, so the totals are of both.")
        return finding
    finding = _joined(list(each.values()))
    finding.headline = " ".join(f"On {store}: {own.headline}" for store, own in each.items())
    finding.notes.insert(0, "The stores differ in their versions, so each is compared by itself.")
    if unplaced := reviews["store"].isna().sum():
        finding.notes.append(f"Left out because their store is unknown: {plural(unplaced, 'review')}.")
    return finding


def _joined(findings: list[Finding]) -> Finding:
    """Numbered rows count on from one finding's to the next."""
    whole = Finding(headline="", follow_ups=findings[0].follow_ups, summarise=any(each.summarise for each in findings))
    for each in findings:
        for row in (row for table in each.tables if table.columns[0] == "#" for row in table.rows):
            whole.subjects.append(str(row[1]))
            row[0] = len(whole.subjects)
        whole.tables += each.tables
        whole.charts += each.charts
        whole.quotes += each.quotes
        whole.review_keys += each.review_keys
        whole.notes += [note for note in each.notes if note not in whole.notes]
    whole.subjects = whole.subjects or findings[0].subjects
    return whole


def _apps_with(workspace: Workspace, reviews: pd.DataFrame, names: list[str]) -> list[str]:
    """The apps that have most of these versions: the user's own first, then by size."""
    counts = reviews.groupby(["app", "version"], observed=True).size().reset_index(name="size")
    has = [counts["version"].map(lambda each, name=name: in_version(each, name)).astype(bool) for name in names]
    apps = counts.groupby("app", observed=True)[["size"]].sum()
    apps["found"] = sum(found.groupby(counts["app"], observed=True).any() for found in has)
    apps["own"] = apps.index.isin(all_apps(workspace).query("own")["name"])
    best = apps[apps["found"] == apps["found"].max()]
    return [str(app) for app in best.sort_values(["own", "size"], ascending=False, kind="stable").index]
