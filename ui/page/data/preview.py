"""A few rows of an uploaded file as they were understood, shown before any is stored."""

from sorespot.indexes.sources.readers.names import plain
from sorespot.indexes.sources.readers.reviews import Reading
from sorespot.indexes.store.review import REVIEW_FIELDS, STORE_NAMES, Review
from sorespot.tools.cells import Cell
from sorespot.tools.finding import Table

_ROWS = 5
_LONGEST_CELL = 140


def needs_preview(reading: Reading) -> bool:
    """Unless its columns have our own names, or are those of a store's export, which alone give the store unasked."""
    own_names = all(plain(column) == field for field, column in reading.columns.items())
    of_a_store = "store" not in reading.columns and all(review.store for review in reading.reviews)
    return bool(reading.reviews) and not own_names and not of_a_store


def preview_table(reading: Reading) -> Table:
    """Rows from the whole length of the file, under the column that each field was read from."""
    fields = [field for field in REVIEW_FIELDS if field == "app" or field in reading.columns]
    rows = reading.reviews[:: max(1, len(reading.reviews) // _ROWS)][:_ROWS]
    return Table(
        columns=[f"{field} = {reading.columns[field]}" if field in reading.columns else field for field in fields],
        rows=[[_cell(review, field) for field in fields] for review in rows],
    )


def _cell(review: Review, field: str) -> Cell:
    value = getattr(review, field)
    if field == "date" and value:
        return f"{value.day} {value:%b %Y}"  # in words, so that a swapped day and month shows
    if field == "store" and value:
        return STORE_NAMES[value].removeprefix("the ")
    if isinstance(value, str):
        return value if len(value) <= _LONGEST_CELL else f"{value[:_LONGEST_CELL]}…"
    return value if isinstance(value, int) else None
