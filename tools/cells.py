"""What a table's cell can hold. Figures stay numbers until an interface shows them."""

import math
from typing import Annotated, Any

import numpy as np
from pydantic import BaseModel, BeforeValidator


class Tally(BaseModel):
    """So many reviews, such as 3 of 10 (30%). It has only the parts that its table shows."""

    name: str | None = None  # what is counted, where the row and column do not say
    count: int | None = None
    of: int | None = None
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
Cell = Annotated[str | int | float | Tally | list[Tally] | Effect | Change | None, BeforeValidator(_plain)]


def share_cell(part: float, whole: float, name: str | None = None) -> Tally | None:
    return Tally(name=name, share=part / whole) if whole else None


def count_cell(part: int, whole: int) -> Tally:
    """A count with its share, where the whole is plain from the rest of the table."""
    return Tally(count=part, share=part / whole if whole else None)


def out_of_cell(part: int, whole: int) -> Tally:
    return Tally(count=part, of=whole, share=part / whole if whole else None)


def counts_cell(counts: dict[Any, int]) -> list[Tally] | None:
    return [Tally(name=str(name), count=count) for name, count in counts.items()] or None
