"""What a table's cell can hold. Figures stay numbers until an interface shows them."""

import math
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Annotated, Any, Self, TypeVar

import numpy as np
from pydantic import BaseModel, BeforeValidator, SerializationInfo, WrapSerializer, WrapValidator

if TYPE_CHECKING:
    import pandas as pd


class Count(int):
    """A number of reviews that knows which they are, so that the page can open them.

    It is dumped as a plain number, unless with `round_trip=True`.
    """

    reviews: list[int]

    @classmethod
    def of(cls, keys: Iterable[Any]) -> Self:
        found = np.asarray(keys if hasattr(keys, "__array__") else list(keys), np.int64)
        _, firsts = np.unique(found, return_index=True)
        reviews = found[np.sort(firsts)].tolist()
        count = cls(len(reviews))
        count.reviews = reviews
        return count


def _read_count(value: Any, otherwise: Callable[[Any], Any]) -> Any:
    if isinstance(value, dict) and "reviews" in value:
        return Count.of(value["reviews"])
    return value if isinstance(value, Count) else otherwise(value)


def _dump_count(value: Any, otherwise: Callable[[Any], Any], info: SerializationInfo) -> Any:
    if not isinstance(value, Count):
        return otherwise(value)
    return {"reviews": value.reviews} if info.round_trip else int(value)


T = TypeVar("T")
_OrCount = Annotated[T, WrapValidator(_read_count), WrapSerializer(_dump_count)]
Counted = _OrCount[int | None]


class Tally(BaseModel):
    """So many reviews, such as 3 of 10 (30%). It has only the parts that its table shows."""

    name: str | None = None  # what is counted, where the row and column do not say
    count: Counted = None
    of: Counted = None
    share: float | None = None  # from 0 to 1


class Effect(BaseModel):
    """Stars gained or lost, with a 95% interval."""

    stars: float
    low: float
    high: float
    decimals: int  # how many of them mean something


class Change(BaseModel):
    direction: str
    times: float  # the recent rate over the usual one


def _plain(value: Any) -> Any:
    """pandas gives numpy's numbers, and NaN for none; JSON has neither."""
    value = value.item() if isinstance(value, np.generic) else value
    return None if isinstance(value, float) and math.isnan(value) else value


# An int is a count or a rank, a float is a mean, a date is ISO 8601 text, and None is no value.
Cell = Annotated[_OrCount[str | int | float | Tally | list[Tally] | Effect | Change | None], BeforeValidator(_plain)]


def share_cell(part: float, whole: float, name: str | None = None) -> Tally | None:
    return Tally(name=name, share=part / whole) if whole else None


def count_cell(part: int, whole: int) -> Tally:
    """A count with its share, where the whole is plain from the rest of the table."""
    return Tally(count=part, share=part / whole if whole else None)


def out_of_cell(part: int, whole: int) -> Tally:
    return Tally(count=part, of=whole, share=part / whole if whole else None)


def counts_cell(counts: dict[Any, int]) -> list[Tally] | None:
    return [Tally(name=str(name), count=count) for name, count in counts.items()] or None


def commonest_cell(values: "pd.Series[Any]", most: int) -> list[Tally] | None:
    """The values that most reviews have. `values` is indexed by review."""
    counts = values.value_counts().head(most)
    return counts_cell({name: Count.of(values.index[values == name]) for name in counts.index[counts > 0]})
