"""From a file to its reviews, with an account of every row that did not become one."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any, TypeVar

from sorespot.indexes.sources.readers.columns import Columns, NoTextError, describe_unused, find_columns, label
from sorespot.indexes.sources.readers.dates import DateOrder, find_order, read_date
from sorespot.indexes.sources.readers.files import app_name, read_tables
from sorespot.indexes.sources.readers.inner_tables import inner_tables
from sorespot.indexes.sources.readers.names import field_of, plain
from sorespot.indexes.sources.readers.table import (
    MAX_REVIEW_CHARACTERS,
    FileTable,
    NoReviewsError,
    UnreadableError,
    counted,
    quoted,
)
from sorespot.indexes.sources.readers.values import (
    id_in_link,
    is_blank,
    read_count,
    read_id,
    read_os_store,
    read_rating,
    read_reply,
    read_store,
)
from sorespot.indexes.store.review import REVIEW_FIELDS, Review, Store

T = TypeVar("T")

# Columns that only one store's tools write, of which they always fill the first.
_SIGNATURES: tuple[tuple[tuple[str, ...], Store], ...] = (
    (("packagename", "starrating", "reviewsubmitdateandtime"), "google_play"),
    (("reviewid", "thumbsupcount", "reviewcreatedversion"), "google_play"),
    (("isedited", "review", "rating"), "app_store"),
)
_OUR_EXPORT = {"id", "app", "text", "topics", "concerns", "spam"}
_CLOCK = re.compile(r"\d\d?:\d\d(?::\d\d)?(?: ?[AP]M)?", re.I)
_FORMULA_GUARD = re.compile(r"^'(?=[\t\r]|\s*[-+=@－＋＝＠])")  # what keeps a spreadsheet from running a cell


@dataclass
class Reading:
    """One table of one file. A review whose file gives it no id has an empty one."""

    source: str
    reviews: list[Review] = field(default_factory=list)
    columns: dict[str, str] = field(default_factory=dict)
    unused: str | None = None  # a sentence that names the other columns
    rejected: int = 0
    notes: list[str] = field(default_factory=list)
    file: tuple[Path, str] | None = None  # with the digest of its bytes, by which a second import of it is known


def read_file(
    path: Path, app: str | None = None, columns: Mapping[str, str] | None = None, date_order: DateOrder | None = None
) -> list[Reading]:
    everything = read_tables(path)
    tables = [inner for table in everything for inner in inner_tables(table)]
    if not tables:
        raise NoReviewsError
    # Beside a sheet that names its reviews, a sheet of notes is not searched for prose.
    named = {table.member for table in tables if "text" in map(field_of, table.header)}
    readings, failures, skipped = [], [], [*everything[0].skipped]
    for table in tables:
        if columns or table.member not in named or "text" in map(field_of, table.header):
            try:
                readings.append(_read_table(table, path, app, columns or {}, date_order))
                continue
            except NoTextError as error:
                failures.append(error)
        skipped.append(f"{_part(table) or 'another table'} has no review text.")
    if not readings:
        raise failures[0]
    if not any(reading.reviews for reading in readings):
        raise UnreadableError(f"has no row that can be imported. {' '.join(readings[0].notes[:2])}")
    readings[0].notes += [f"Skipped: {reason}" for reason in skipped]
    return readings


def _part(table: FileTable) -> str:
    names = (table.member and quoted(table.member), table.sheet and f"sheet {quoted(table.sheet)}")
    return ", ".join(filter(None, names))


def _read_table(
    table: FileTable, path: Path, app: str | None, chosen: Mapping[str, str], order: DateOrder | None
) -> Reading:
    _reject_misshapen(table)
    if not table.rows:
        return _account(Reading(str(path)), table)
    columns = find_columns(table, chosen)
    names = [plain(name) for name in table.header]
    cells = {name: table.cells(columns.get(name, [])) for name in REVIEW_FIELDS}
    is_ours = _OUR_EXPORT.issubset(names)
    if table.unit == "line" and is_ours:
        cells = {name: [_FORMULA_GUARD.sub("", cell) for cell in column] for name, column in cells.items()}

    ids = [read_id(cell) for cell in cells["id"]] if "id" in columns else cells["id"]
    if "url" in columns and "id" not in chosen:
        ids = [own or id_in_link(url, name) for own, url, name in zip(ids, cells["url"], cells["app"], strict=True)]
    if "time" in names and "date" in columns and names.index("time") not in columns["date"]:
        cells["date"] = _with_times(table, columns["date"], names.index("time"))
    dates = _read_dates(cells["date"], order)
    if "reviewlastupdatedateandtime" in names and "date" not in chosen:
        # Play Console: the text is as of the last edit, and a bare rating has no link to take an id from.
        keys = zip(ids, dates, cells["language"], cells["device"], strict=True)
        ids = [
            own or (f"rating:{at:%Y%m%dT%H%M%S}:{spoken}:{device}" if at else "") for own, at, spoken, device in keys
        ]
        columns["date"] = [names.index("reviewlastupdatedateandtime"), *columns.get("date", [])]
        edits = _read_dates(table.column(columns["date"][0]), order)
        dates = [edited or submitted for edited, submitted in zip(edits, dates, strict=True)]

    fallback = app or app_name(Path(table.member or path))
    stores = _each_distinct(cells["store"], lambda cell: read_store(cell) or read_os_store(cell))
    for signature, store in _SIGNATURES:
        if set(signature) <= set(names):
            marks = table.column(names.index(signature[0]))
            stores = [named or (None if is_blank(mark) else store) for named, mark in zip(stores, marks, strict=True)]
    values: dict[str, Sequence[Any]] = {
        "app": _each_distinct(cells["app"], lambda cell: app or cell.strip() or fallback),
        "id": ids,
        "text": [cell or None for cell in cells["text"]],
        "title": [cell or None for cell in cells["title"]],
        "rating": _each_distinct(cells["rating"], read_rating),
        "date": dates,
        "version": _each_distinct(cells["version"], lambda cell: cell or None),
        "store": stores,
        "country": _each_distinct(cells["country"], lambda cell: cell if cell == "NA" else _stripped(cell)),  # Namibia
        "reply": _each_distinct(cells["reply"], read_reply),
        "likes": _each_distinct(cells["likes"], read_count),
    }
    values |= {name: _each_distinct(cells[name], _stripped) for name in REVIEW_FIELDS if name not in values}

    source = ", ".join(filter(None, (str(path), _part(table))))
    shown = {name: " + ".join(label(table, index) for index in indexes) for name, indexes in columns.items()}
    if app:
        shown.pop("app", None)
    reading = Reading(source, columns=shown)
    _keep_sound_rows(reading, table, [*map(Review, *(values[name] for name in REVIEW_FIELDS))], cells, columns)
    reading.unused = None if is_ours else describe_unused(table, columns)
    return _account(reading, table)


def _with_times(table: FileTable, date_columns: list[int], time_column: int) -> list[str]:
    """Where the time of day has a column of its own, which then joins the date's."""
    days, times = table.cells(date_columns), table.column(time_column)
    if any(":" in day for day in days) or not all(is_blank(time) or _CLOCK.fullmatch(time) for time in times):
        return days
    date_columns.append(time_column)
    pairs = zip(days, times, strict=True)
    return [day if day.isdecimal() or is_blank(day) else f"{day} {time}" for day, time in pairs]


def _reject_misshapen(table: FileTable) -> None:
    header, kept = table.header, []
    for row in table.rows:
        place, cells = row
        if len(cells) > len(header) and "".join(cells[len(header) :]).strip():
            table.rejected["it has more cells than the header; put text with separators in quotes"].append(place)
        elif len(header) > 1 and cells[1:] == header[1:] and cells[0].lstrip("\ufeff") == header[0] and any(header[1:]):
            table.rejected["it repeats the header"].append(place)
        elif row is table.rows[-1] and len(header) > 1 and plain(cells[0]) in ("total", "totals", "sum", "average"):
            table.rejected["it is a row of totals"].append(place)
        else:
            kept.append(row)
    table.rows = kept


def _keep_sound_rows(
    reading: Reading, table: FileTable, reviews: list[Review], cells: dict[str, list[str]], columns: Columns
) -> None:
    width = max((index + 1 for index, name in enumerate(table.header) if name), default=len(table.header))
    short: list[int] = []
    unread: dict[str, dict[int, str]] = {"rating": {}, "date": {}}
    for (place, row), review, rating, date in zip(table.rows, reviews, cells["rating"], cells["date"], strict=True):
        bad_rating = review.rating is None and not is_blank(rating)
        bad_date = review.date is None and not is_blank(date)
        words = (review.title or "") + (review.text or "")
        # Some tools leave out empty cells at the end. Only a rating or date in its place tells that from a fragment.
        is_fragment = len(row) < width and (
            len(row) <= min(columns["text"]) or bad_rating or bad_date or not (review.rating or review.date)
        )
        if is_fragment:
            table.rejected["it has fewer cells than the header; put text with line breaks in quotes"].append(place)
        elif max(len(words), len(review.reply or "")) > MAX_REVIEW_CHARACTERS:
            table.rejected[f"it is over the limit of {MAX_REVIEW_CHARACTERS:,} characters"].append(place)
        elif review.rating is None and not words.strip():
            table.rejected["it has neither text nor a rating from 1 to 5"].append(place)
        else:
            reading.reviews.append(review)
            if len(row) < width:
                short.append(place)
            if bad_rating:
                unread["rating"][place] = rating
            if bad_date:
                unread["date"][place] = date
    if short:
        table.notes.append(f"Kept {counted(len(short), 'row')} with the last cells missing ({table.where(short)}).")
    for name, found in unread.items():
        if found:
            table.notes.append(
                f"Kept {counted(len(found), 'review')} without a {name}, as {quoted(next(iter(found.values())))} "
                f"is not one ({table.where(list(found))})."
            )


def _account(reading: Reading, table: FileTable) -> Reading:
    for reason, places in table.rejected.items():
        reading.rejected += len(places)
        reading.notes.append(f"Rejected {counted(len(places), 'row')} ({table.where(places)}): {reason}.")
    reading.notes += table.notes
    return reading


def _read_dates(cells: list[str], order: DateOrder | None) -> list[datetime | None]:
    decided = order or find_order(cell for cell in cells if cell[4:5] != "-" or not cell[:4].isdecimal())
    return _each_distinct(cells, lambda cell: read_date(cell, decided))


def _each_distinct(cells: list[str], read: Callable[[str], T]) -> list[T]:
    values = {cell: read(cell) for cell in set(cells)}
    return [values[cell] for cell in cells]


def _stripped(cell: str) -> str | None:
    return None if is_blank(cell) else cell.strip()
