"""One app's versions: the reviews that a version's name stands for."""

import pandas as pd

from sorespot.analysis.version_order import version_order
from sorespot.indexes.store.filter import in_version
from sorespot.tools.shared.contrast import Side

FEWEST_REVIEWS = 5  # below this a version may be a test build, and is not chosen unasked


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


def well_reviewed(counts: "pd.Series[int]", fewest: int = FEWEST_REVIEWS) -> "pd.Series[int]":
    """The versions with enough reviews to judge, or all if none has."""
    return counts[counts >= fewest] if (counts >= fewest).any() else counts
