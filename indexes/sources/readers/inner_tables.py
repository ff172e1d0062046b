"""Tables inside a table: one pasted below another, or a list of reviews in one cell."""

import ast
import json
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import Any

from sorespot.indexes.sources.readers.contents import sample
from sorespot.indexes.sources.readers.names import field_of, names_the_subject
from sorespot.indexes.sources.readers.nested import DECODER, find_records, tabulate
from sorespot.indexes.sources.readers.store_replies import Record
from sorespot.indexes.sources.readers.table import FileTable

_PACKED = re.compile(r"""\s*(?:\[\s*\{\s*["']|\[\s*["']|\[\]$|\{\s*["'][^"']+["']\s*:)""")
_LONGEST_PYTHON_CELL = 1_000_000  # its parser needs a hundred bytes a character
_MOST_TABLES = 100
_NOT_A_LIST = "its list of reviews is damaged or cut short"


def inner_tables(table: FileTable) -> list[FileTable]:
    return [_unpacked(part) for part in _unstacked(table) if part.rows or part.rejected]


def _unstacked(table: FileTable) -> list[FileTable]:
    starts: list[int] = []
    header = table.header
    for at, (_, cells) in enumerate(table.rows if table.unit != "record" else ()):
        if len(starts) < _MOST_TABLES and _is_header(cells) and _names(cells) != _names(header):
            starts.append(at)
            header = cells
    if not starts:
        return [table]
    below = [
        FileTable(_names(table.rows[start][1]), table.rows[start + 1 : end], table.unit, table.sheet, table.member)
        for start, end in pairwise([*starts, len(table.rows)])
    ]
    return [replace(table, rows=table.rows[: starts[0]]), *below]


def _is_header(cells: list[str]) -> bool:
    if len(cells) < 2 or any(len(cell) > 60 or cell[:1].isdigit() for cell in cells):
        return False
    fields = {field for cell in cells if (field := field_of(cell))}
    return "text" in fields and len(fields) >= (2 if "rating" in fields else 3)


def _names(cells: list[str]) -> list[str]:
    return [cell.lstrip("\ufeff").strip() for cell in cells]


def _unpacked(table: FileTable) -> FileTable:
    """Where a column named as the text holds JSON, or a Python list as pandas saves one."""
    fields = [field_of(name) for name in table.header]
    for index, field in enumerate(fields):
        if field == "text" or (field != "reply" and "text" not in fields):
            cells = sample(table, index)
            if cells and all(map(_PACKED.match, cells)):
                inner = tabulate(_records_in(table, index))
                if field == "text" or "text" in map(field_of, inner.header):
                    return replace(table, header=inner.header, rows=inner.rows)
                table.rejected.pop(_NOT_A_LIST, None)
    return table


def _records_in(table: FileTable, index: int) -> Iterator[tuple[int, Record]]:
    for place, cells in table.rows:
        outer = dict(zip(table.header, cells, strict=False))
        packed = outer.pop(table.header[index], "").strip()
        if (value := _parsed(packed or "[]")) is None:
            table.rejected[_NOT_A_LIST].append(place)
            continue
        if isinstance(value, list):  # the row is then the app's, and so are its rating and date
            subject = next((cell for name, cell in outer.items() if names_the_subject(name)), "")
            about = {name: cell for name, cell in outer.items() if field_of(name) in ("store", "country")}
            outer = about | ({"app": subject} if subject else {})
            value = [{"text": item} if isinstance(item, str) else item for item in value]
        yield from ((place, record) for record in find_records([value], outer))


def _parsed(cell: str) -> Any:
    try:
        if re.match(r"[\[{\s]*'", cell) and len(cell) <= _LONGEST_PYTHON_CELL:
            return json.loads(json.dumps(ast.literal_eval(cell), default=str))
        return DECODER.decode(cell)
    except (ValueError, SyntaxError, TypeError, RecursionError):
        return None
