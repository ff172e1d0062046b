"""One app's versions: the reviews that a version's name stands for."""

import pandas as pd

from sorespot.analysis.version_order import version_order
from sorespot.indexes.store.filter import in_version
from sorespot.indexes.store.review import STORE_NAMES
from sorespot.tools.shared.contrast import Side

FEWEST_REVIEWS = 5  # below this a version may be a test build, and is not chosen unasked
IN_STEP = 0.25  # the most of one store's reviews that may be of other versions than the other's


def in_step(reviews: pd.DataFrame) -> bool:
    """Whether the stores have the same versions in about the same shares, so that their mix cannot make a gap."""
    counts = reviews.groupby(["version", "store"], observed=True).size().unstack(fill_value=0)
    shares = counts / counts.sum()
    return bool((shares.max(axis=1) - shares.min(axis=1)).sum() / 2 <= IN_STEP)


def by_store(reviews: pd.DataFrame) -> list[Side]:
    """The stores whose reviews have versions, the larger first."""
    sizes = reviews["store"][reviews["version"].notna()].value_counts()
    return [Side(STORE_NAMES[store], reviews[reviews["store"] == store]) for store in sizes.index[sizes > 0]]


def version_counts(reviews: pd.DataFrame) -> "pd.Series[int]":
    """Reviews by version, oldest version first."""
    counts = reviews["version"].value_counts()
    return counts.reindex(sorted(counts.index[counts > 0], key=version_order))


def named_versions(reviews: pd.DataFrame, names: list[str]) -> list[Side]:
    """Oldest first. 8.4 includes 8.4.x, except an 8.4.x that is named as well."""
    known, sides = version_counts(reviews).index, []
    for name in sorted(names, key=version_order):
        narrower = [other for other in names if in_version(other, name) and not in_version(name, other)]
        own = [each for each in known if in_version(each, name) and not any(in_version(each, n) for n in narrower)]
        sides.append(Side(name, reviews[reviews["version"].isin(own)]))
    return sides


def version_before(reviews: pd.DataFrame, version: Side) -> Side | None:
    """Named to the same depth: 8.3 with all its patches comes before 8.4, and 8.4.0 before 8.4.1."""
    counts, first = version_counts(reviews), version_counts(version.reviews).index[0]
    older = counts.iloc[: counts.index.tolist().index(first)]
    if older.empty:
        return None
    depth = version.label.count(".") + 1
    names = pd.Series([".".join(each.split(".")[:depth]) for each in older.index], older.index)
    sizes = older.groupby(names, sort=False).sum()
    name = well_reviewed(sizes).index[-1]
    return Side(name, reviews[reviews["version"].isin(names.index[names == name])])


def newest_version(reviews: pd.DataFrame) -> Side:
    """The newest with enough reviews to judge, unless that leaves none before it."""
    counts = version_counts(reviews)
    name = well_reviewed(counts).index[-1]
    return exactly(reviews, counts.index[-1] if name == counts.index[0] else name)


def exactly(reviews: pd.DataFrame, version: str) -> Side:
    return Side(version, reviews[reviews["version"] == version])


def well_reviewed(counts: "pd.Series[int]", fewest: int = FEWEST_REVIEWS) -> "pd.Series[int]":
    """The versions with enough reviews to judge, or all if none has."""
    return counts[counts >= fewest] if (counts >= fewest).any() else counts
