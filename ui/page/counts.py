"""From a number on the page to its reviews.

A link names a list of reviews by its digest. The list waits in memory, and is saved once somebody opens it.
"""

import hashlib
import re
import threading
from array import array
from collections import OrderedDict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from sorespot.analysis.errors import SorespotError
from sorespot.indexes.store.review_sets import save_set, saved_set
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.cell_text import cell_text
from sorespot.tools.cells import Cell, Count, Tally
from sorespot.tools.finding import Chart, Finding, Point, Table
from sorespot.ui.page.site import Visit

MOST_OFFERS = 20_000
LONGEST_TITLE = 160
OF_THE_COUNT = ("Share", "Share of complaints", "Mean stars")  # columns that describe the row's first count

# A quoted name, whose digits mean nothing; or a number of reviews: 3 of 10, 3 reviews, or (3).
_IN_HEADLINE = re.compile(r"“[^”]*”|(?<![\w.,-])(?<!\d of )(?P<count>\d[\d,]*)(?:(?= of \d)| reviews?\b|(?=\)))")

_offers: OrderedDict[tuple[Workspace, str], "array[int]"] = OrderedDict()
_lock = threading.Lock()


@dataclass(frozen=True)
class Piece:
    text: str
    reviews: Sequence[int] = ()  # those that it counts
    title: str = ""
    repeats: bool = False  # a share or a mean, whose reviews a count beside it opens too
    share: float | None = None


def offer(workspace: Workspace, keys: Sequence[int]) -> str:
    packed = array("I", keys)
    name = hashlib.blake2b(packed, digest_size=8).hexdigest()
    with _lock:
        _offers[workspace, name] = packed
        _offers.move_to_end((workspace, name))
        if len(_offers) > MOST_OFFERS:
            _offers.popitem(last=False)
    return name


def link_to(visit: Visit, reviews: Sequence[int], title: str) -> str:
    title = title if len(title) <= LONGEST_TITLE else f"{title[: LONGEST_TITLE - 1]}…"
    return visit.place.to("reviews", set=offer(visit.workspace, reviews), title=title)


def offered(workspace: Workspace, name: str) -> list[int]:
    if (keys := saved_set(workspace, name)) is not None:
        return keys
    if (packed := _offers.get((workspace, name))) is None:
        raise SorespotError("This link's list of reviews is no longer kept. Open it again from its count.")
    with suppress(SorespotError):  # on a full disk, the link still works until a restart
        save_set(workspace, name, packed.tolist())
    return packed.tolist()


def cell_pieces(table: Table, row: list[Cell], column: int) -> Iterator[Piece]:
    cell, heading, label = row[column], table.columns[column], _label(table, row)
    if heading in OF_THE_COUNT and cell is not None:
        counted = [piece for at in range(column) for piece in cell_pieces(table, row, at) if piece.reviews]
        if counted:
            share = cell.share if isinstance(cell, Tally) else None
            yield replace(counted[0], text=cell_text(cell), repeats=True, share=share)
            return
    for at, part in enumerate(cell if isinstance(cell, list) else [cell]):
        count, name, share = (part.count, part.name, part.share) if isinstance(part, Tally) else (part, None, None)
        if at:
            yield Piece(", ")
        title = " · ".join(filter(None, [label, name or (None if heading == "Reviews" else heading)]))
        yield Piece(cell_text(part), count.reviews if isinstance(count, Count) else (), title, share=share)


def headline_pieces(finding: Finding) -> Iterator[Piece]:
    """A number is linked only if it is that of a row that its sentence has named, or is the first and the whole's."""
    text, done, first = finding.headline, 0, True
    whole = Piece("", Count.of(finding.review_keys).reviews, finding_title(finding))
    for found in (each for each in _IN_HEADLINE.finditer(text) if each["count"]):
        candidates = [*_pieces_named(finding, text[: found.start()].rpartition(". ")[2]), *([whole] if first else [])]
        fitting = [each for each in candidates if each.reviews and f"{len(each.reviews):,}" == found["count"]]
        if len({frozenset(each.reviews) for each in fitting}) == 1:
            yield Piece(text[done : found.start()])
            yield Piece(found[0], fitting[0].reviews, fitting[0].title)
            done = found.end()
        first = False
    yield Piece(text[done:])


def mark_pieces(finding: Finding, chart: Chart) -> list[Piece]:
    """For each point, the reviews that it holds, or else those of the one count in a row of its name that fits it."""
    rows: dict[str, list[Piece]] = {}
    for table in finding.tables if chart.kind in ("bar", "scatter") else []:
        for row in table.rows:
            pieces = [piece for column in range(len(row)) for piece in cell_pieces(table, row, column) if piece.reviews]
            label, *others = (each for each in (*row, "") if isinstance(each, str))
            for name in (label, *(f"{label} ({each})" for each in others[:1])):  # a topic, and perhaps its app
                rows.setdefault(name.casefold(), []).extend(pieces)
    return [_mark_piece(chart, point, rows) for point in chart.points]


def _mark_piece(chart: Chart, point: Point, rows: dict[str, list[Piece]]) -> Piece:
    if isinstance(point.count, Count):
        names = [point.label or chart.title, point.series, str(point.x)]
        return Piece("", point.count.reviews, " · ".join(filter(None, names)))
    name = point.label or str(point.y)
    fitting = rows.get(name.casefold(), [])
    if chart.kind == "scatter":
        together = [key for each in fitting for key in each.reviews]
        return Piece("", together if len(together) == point.size else (), name)
    if chart.x_label == "Reviews":
        fitting = [each for each in fitting if len(each.reviews) == point.x]
    elif chart.x_label.endswith("(%)"):
        fitting = [each for each in fitting if each.share and abs(100 * each.share - float(point.x)) < 0.01]
    if point.series:
        fitting = [each for each in fitting if point.series.casefold() in each.title.casefold().rpartition(" · ")[2]]
    return fitting[0] if len({frozenset(each.reviews) for each in fitting}) == 1 else Piece("")


def finding_title(finding: Finding) -> str:
    return finding.headline.partition(". ")[0].removesuffix(".")


def _pieces_named(finding: Finding, words: str) -> Iterator[Piece]:
    for table in finding.tables:
        for row in (row for row in table.rows if _label(table, row).casefold() in words.casefold()):
            yield from (piece for column in range(len(row)) for piece in cell_pieces(table, row, column))


def _label(table: Table, row: list[Cell]) -> str:
    return next((each for each in row if isinstance(each, str)), f"{table.columns[0]} {row[0]}")
