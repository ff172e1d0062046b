"""CSV and its relatives. A damaged row is rejected by line number and never swallows its neighbours."""

import csv
import re
from collections.abc import Iterator
from typing import Any

from sorespot.indexes.sources.readers.header import LOOKAHEAD, best_header, split_header, usual_width
from sorespot.indexes.sources.readers.table import MAX_REVIEW_CHARACTERS, FileTable, Row, UnreadableError, check_size

_SEPARATORS = ",;\t|"
_NO_SEPARATOR = "\uffff"  # in a file of one column, commas belong to the text
_LINE = re.compile(r"[^\r\n]++(?:\r\n?|\n)?|\r\n?|\n")  # str.splitlines also cuts at characters that reviews hold
_LONGEST_LINE = 4_000_000


def read_delimited(text: str) -> FileTable:
    check_size(rows=max(text.count("\n"), text.count("\r")))
    lines = _LINE.findall(text)
    if len(longest := max(lines, key=len)) > _LONGEST_LINE:
        raise UnreadableError(
            f"has {len(longest):,} characters on line {lines.index(longest) + 1}, and the limit for a review is "
            f"{MAX_REVIEW_CHARACTERS:,}. Remove that line."
        )
    csv.field_size_limit(max(csv.field_size_limit(), _LONGEST_LINE))
    if re.fullmatch(r'"?sep=.?"?\s*', lines[0]):
        lines[0] = "\n"

    dialect = _find_dialect(lines)
    rows, broken = _parse(lines, dialect)
    if broken and dialect["delimiter"] == "\t" and '""' not in text and _is_unquoted_tsv(lines):
        rows, broken = _parse(lines, dialect | {"quoting": csv.QUOTE_NONE})
    if broken and '\\"' in text:  # Spark and MySQL write \" for a quote
        escaped, still_broken = _parse(lines, dialect | {"escapechar": "\\"})
        if not still_broken:
            rows, broken = escaped, []

    table = split_header(rows)
    if broken:
        table.rejected["a quote is out of place or never closed"] = broken
    if table.rows and table.rows[-1][0] == rows[-1][0] and not text.endswith(("\n", "\r")):
        if len(table.rows[-1][1]) < len(table.header):
            table.rejected["the file ends in the middle of it"].append(table.rows.pop()[0])
        elif not broken and not text.endswith('"'):
            table.notes.append("The last line has no line end: if the file was cut short, so was its last review.")
    return table


def _find_dialect(lines: list[str]) -> dict[str, Any]:
    head = [line[:10_000] for line in lines[: LOOKAHEAD * 3]]
    tries = {mark: list(enumerate(csv.reader(head, delimiter=mark, skipinitialspace=True))) for mark in _SEPARATORS}

    def fit(mark: str) -> tuple[object, ...]:
        width, rows = usual_width(tries[mark])
        return best_header(tries[mark])[0][:3], rows * (width > 1), width

    mark = max(_SEPARATORS, key=fit)
    if len(split_header(tries[mark]).header) < 2:
        return {"delimiter": _NO_SEPARATOR}
    # Only the header can tell a space after each separator from a review that starts with one.
    score, index = best_header(tries[mark])
    spaced = bool(score) and head[index].count(mark) == head[index].count(f"{mark} ") > 0
    return {"delimiter": mark, "skipinitialspace": spaced}


def _parse(lines: list[str], dialect: dict[str, Any]) -> tuple[list[Row], list[int]]:
    """The rows, and the numbers of the lines with broken quotes. Reading resumes on the line after each of those."""
    rows: list[Row] = []
    broken: list[int] = []
    start = reread = 0
    while start < len(lines):
        first = start
        reader = csv.reader(_from(lines, first), strict=True, **dialect)
        try:
            for cells in reader:
                end = first + reader.line_num
                if end - start > 1 and _are_separate_rows(lines[start:end], cells, dialect["delimiter"]):
                    raise csv.Error
                rows.append((start + 1, cells if any(cells) else []))
                start = end
        except csv.Error:
            reread += first + reader.line_num - start
            if reread > 5 * len(lines) + 100_000:
                raise UnreadableError(
                    f"has broken quotes throughout, from line {start + 1}. Export it again."
                ) from None
            if dialect["delimiter"] == _NO_SEPARATOR and lines[start].count('"') % 2 == 0:
                rows.append((start + 1, [lines[start].rstrip("\r\n")]))
            else:
                broken.append(start + 1)
            start += 1
    return rows, broken


def _from(lines: list[str], start: int) -> Iterator[str]:
    return map(lines.__getitem__, range(start, len(lines)))


def _are_separate_rows(lines: list[str], cells: list[str], separator: str) -> bool:
    """Two stray quotes make the rows between them one valid cell. Each line then has figures where a row has them."""
    figures = [index for index, cell in enumerate(cells) if cell[:1].isdigit() and not re.search("[\r\n]", cell)]
    text = next((index for index, cell in enumerate(cells) if re.search("[\r\n]", cell)), 0)
    # The text may hold separators, so the columns after it are counted from the end.
    places = [index if index < text else index - len(cells) for index in figures]
    split = (line.split(separator) for line in lines)
    return bool(places) and all(len(row) >= len(cells) and all(row[i][:1].isdigit() for i in places) for row in split)


def _is_unquoted_tsv(lines: list[str]) -> bool:
    return lines[-1].endswith("\n") and len({line.count("\t") for line in lines if line.strip()}) == 1
