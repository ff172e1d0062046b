"""A table of reviews by one of their fields."""

from typing import Literal

import pandas as pd

from sorespot.indexes.store.filter import require
from sorespot.indexes.store.review import STORE_NAMES
from sorespot.tools.cells import Cell, share_cell
from sorespot.tools.finding import Table

By = Literal["app", "store", "rating", "version", "language", "country", "device", "os", "month"]

UNKNOWN = "unknown"


def breakdown(reviews: pd.DataFrame, by: str, matching: "pd.Index[int] | None" = None, limit: int = 25) -> Table:
    """With `matching`, how many of each group are among those. Groups past `limit` are summed in a last row."""
    require(reviews, "date" if by == "month" else by)
    values = reviews["date"].dt.to_period("M") if by == "month" else reviews[by]
    counted = reviews["rating"].to_frame().assign(hit=True if matching is None else reviews.index.isin(matching))
    counted["rating"] = counted["rating"].where(counted["hit"])
    groups = counted.groupby(values, observed=True, dropna=False).agg(
        hits=("hit", "sum"), size=("hit", "size"), stars=("rating", "mean")
    )
    if by in ("rating", "month"):
        groups = groups.sort_index(ascending=by == "rating")
    else:
        groups = groups[groups["hits"] > 0].sort_values("hits", ascending=False, kind="stable")

    def row(label: str | int, hits: int, size: int, stars: float | None) -> list[Cell]:
        if matching is None:
            return [label, hits, share_cell(hits, len(reviews)), stars]
        return [label, hits, size, share_cell(hits, size), stars]

    rows = [row(_label(value), *figures) for value, *figures in groups.head(limit).itertuples()]
    if len(rest := groups.iloc[limit:]):
        rows.append(row(f"{len(rest):,} more", rest["hits"].sum(), rest["size"].sum(), None))
    columns = ["OS" if by == "os" else by.capitalize(), "Reviews", *([] if matching is None else ["Out of"]), "Share"]
    if by == "rating" or reviews["rating"].isna().all():
        return Table(columns=columns, rows=[cells[:-1] for cells in rows])
    return Table(columns=[*columns, "Mean stars"], rows=rows)


def _label(value: object) -> str | int:
    if pd.isna(value) or value == "und":
        return UNKNOWN
    if isinstance(value, float):
        return int(value)
    return STORE_NAMES.get(str(value), str(value)).removeprefix("the ")
