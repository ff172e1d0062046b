"""Finding the header below whatever titles and export details stand above it."""

import re
from collections import Counter

from sorespot.indexes.sources.readers.dates import looks_like_date
from sorespot.indexes.sources.readers.names import LOOSE, field_of, meaning
from sorespot.indexes.sources.readers.table import FileTable, Row, check_size

LOOKAHEAD = 40
_FIGURE = re.compile(r"\s*\d[\d\s.,:/TZ+-]*")


def best_header(rows: list[Row]) -> tuple[tuple[int, ...], int]:
    """How much the likeliest row looks like a header (empty when none has a known name), and its index."""
    check_size(columns=max((len(cells) for _, cells in rows[:LOOKAHEAD]), default=0))
    best: tuple[tuple[int, ...], int] = ((), 0)
    for index, (_, cells) in enumerate(rows[:LOOKAHEAD]):
        fields = {field for cell in cells if len(cell) < 100 and (field := field_of(cell))}
        if best[0] and best[0][0] > 1 and best[0][1] and _has_figure(cells) and len(cells) == len(rows[best[1]][1]):
            break  # its rows have begun, so a better header further down is another table's
        below = rows[index + 1][1] if index + 1 < len(rows) else []
        if index and _filled(cells) == 1 and ("text" not in fields or "".join(cells).rstrip().endswith(":")):
            continue  # such as "Updated:", on a line of its own inside a review
        # A lone familiar word may be a title, a detail such as "App, Stridelark", or a one-word review.
        if len(fields) > 1 or (fields and not _is_data(cells) and (index == 0 or _is_below_titles(rows, index))):
            score = (len(fields), "text" in fields, _filled(cells), _filled(below) > 0, _has_usual_name(cells))
            if score > best[0]:
                best = (score, index)
    return best


def usual_width(rows: list[Row]) -> tuple[int, int]:
    """The commonest number of cells, and how many rows have it."""
    widths = Counter(len(cells) for _, cells in rows[:LOOKAHEAD] if _filled(cells))
    return max(widths.items(), key=lambda item: item[::-1], default=(0, 0))


def split_header(rows: list[Row]) -> FileTable:
    score, index = best_header(rows)
    width = usual_width(rows)[0]
    # "Reviews" alone above a wider table of figures is its title.
    body = [cells for _, cells in rows[index + 1 : LOOKAHEAD] if _filled(cells)][1:]
    if score and score[2] == 1 < width and len(rows[index][1]) < width and body and all(map(_has_figure, body)):
        score = ()
    if not score:
        index = next((i for i, (_, cells) in enumerate(rows) if _filled(cells) >= min(width, 2)), 0)
    header = rows[index][1] if rows else []
    is_question = "".join(header).rstrip().endswith("?")  # a form's only question, above its answers
    has_sentence = any(len(cell.split()) > 4 and cell.rstrip().endswith((".", "!")) for cell in header)
    has_header = bool(score) or ((width > 1 or is_question) and not _is_data(header) and not has_sentence)
    filled = [row for row in rows[index + has_header :] if "".join(row[1]).strip()]
    table = FileTable([cell.strip() for cell in header] if has_header else [""] * width, filled)
    check_size(cells=len(table.header) * len(filled))
    if above := sum(_filled(cells) > 0 for _, cells in rows[:index]):
        table.notes.append(f"Skipped {above} title row{'s' * (above > 1)} above the table.")
    return table


def _filled(cells: list[str]) -> int:
    return sum(bool(cell.strip()) for cell in cells)


def _has_usual_name(cells: list[str]) -> bool:
    return any(found.rank < LOOSE for cell in cells if (found := meaning(cell)))


def _has_figure(cells: list[str]) -> bool:
    return any(_FIGURE.fullmatch(cell) for cell in cells)


def _is_data(cells: list[str]) -> bool:
    return _has_figure(cells) or any(len(cell) > 150 or looks_like_date(cell) for cell in cells)


def _is_below_titles(rows: list[Row], index: int) -> bool:
    above = [_filled(cells) for _, cells in rows[:index]]
    are_details = all(not cells or cells[0].startswith("#") or ": " in cells[0] for _, cells in rows[:index])
    return above[-1] == 0 or max(above) < _filled(rows[index][1]) or are_details or index == 1
