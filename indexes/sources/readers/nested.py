"""JSON and JSON Lines: finding the records wherever they are, and laying them out as a table."""

import json
import re
from collections.abc import Iterable, Iterator
from datetime import date
from typing import Any

from sorespot.indexes.sources.readers.header import split_header
from sorespot.indexes.sources.readers.names import field_of, plain
from sorespot.indexes.sources.readers.store_replies import Record, store_records
from sorespot.indexes.sources.readers.table import FileTable, Row, UnreadableError, check_size

# Numbers stay as written, or version 1.10 would become 1.1.
DECODER = json.JSONDecoder(parse_float=str, parse_int=str, parse_constant=lambda _: None, strict=False)
_START = re.compile(r'\s*(?:\{\s*["}]|\[\s*[\[\]{"])')
_SPACE = re.compile(r"\s*")
_HALF_EMOJI = re.compile("[\ud800-\udfff]")
_LISTS = {"reviews", "results", "items", "records", "entries", "rows", "data"}


def is_json(text: str) -> bool:
    return bool(_START.match(_uncommented(text)))


def read_json(text: str) -> FileTable:
    try:
        documents, broken = _documents(_uncommented(text))
        if len(documents) == 1 and not broken:
            return _table_of(documents[0][1])
        table = tabulate((line, record) for line, document in documents for record in find_records([document], {}))
    except RecursionError:
        raise UnreadableError(
            "is nested too deeply to be a list of reviews. Check that it is the right file."
        ) from None
    table.unit = "line"
    if broken:
        table.rejected["it is not valid JSON"] = broken
    return table


def tabulate(records: Iterable[tuple[int, Record]]) -> FileTable:
    columns: dict[str, int] = {}
    header: list[str] = []
    rows: list[Row] = []
    for place, record in records:
        cells = [""] * len(header)
        for name, value in _flatten(record, ""):
            index = columns.setdefault(plain(name), len(header))
            if index == len(header):
                header.append(name)
                cells.append("")
            cells[index] = cells[index] or as_cell(value)
        rows.append((place, cells))
        check_size(rows=len(rows), cells=len(rows) * len(header), columns=len(header))
    for _, cells in rows:
        cells.extend([""] * (len(header) - len(cells)))
    return FileTable(header, rows, unit="record")


def as_cell(value: object) -> str:
    if isinstance(value, str):
        # A tool that cuts text by UTF-16 units leaves half an emoji, which no database can store.
        return value if value.isascii() else _HALF_EMOJI.sub("\ufffd", value)
    if value is None or value != value:  # NaN
        return ""
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    return value.isoformat() if isinstance(value, date) else str(value)


def _uncommented(text: str) -> str:
    return re.sub(r"\A(?:(?:#|//).*\n)+", lambda comment: "\n" * comment[0].count("\n"), text, count=1)


def _documents(text: str) -> tuple[list[tuple[int, Any]], list[int]]:
    """Each top-level value with its line. Only a file of one value a line can be read past a fault."""
    documents: list[tuple[int, Any]] = []
    position, line, counted_to = len(text) - len(text.lstrip()), 1, 0
    try:
        while position < len(text):
            line += text.count("\n", counted_to, position)
            counted_to = position
            document, end = DECODER.raw_decode(text, position)
            documents.append((line, document))
            check_size(rows=len(documents))
            position = space.end() if (space := _SPACE.match(text, end)) else end
    except json.JSONDecodeError as error:
        if text.lstrip().startswith("{") and re.search(r'^\{.*".*\}\s*$', text, re.M):
            return _lines(text)
        raise UnreadableError(
            f"is not valid JSON at line {error.lineno}, column {error.colno}, and may have been cut short. "
            "Export or download it again."
        ) from None
    return documents, []


def _lines(text: str) -> tuple[list[tuple[int, Any]], list[int]]:
    check_size(rows=text.count("\n"))
    documents, broken = [], []
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip():
            try:
                documents.append((number, DECODER.decode(line.rstrip().removesuffix(","))))
            except json.JSONDecodeError:
                broken.append(number)
    return documents, broken


def _table_of(document: Any) -> FileTable:
    if isinstance(document, dict):
        if isinstance(document.get("columns"), list) and isinstance(document.get("data"), list):
            document = [document["columns"], *document["data"]]
        elif by_column := _by_column(document):
            document = by_column
    check_size(rows=len(document) if isinstance(document, list) else 0)
    if isinstance(document, list) and document and all(_is_row(item) for item in document):
        table = split_header([(number, [*map(as_cell, row)]) for number, row in enumerate(document, 1)])
        table.unit = "record"
        return table
    return tabulate(enumerate(find_records(document if isinstance(document, list) else [document], {}), 1))


def _by_column(document: Record) -> list[Record]:
    """pandas' default: {"text": {"0": ...}, "rating": {"0": ...}}, or the same with lists."""
    columns = {name: dict(enumerate(cells)) if _is_row(cells) else cells for name, cells in document.items()}
    if not all(isinstance(cells, dict) for cells in columns.values()):
        return []
    texts = next((cells for name, cells in columns.items() if field_of(name) == "text"), {})
    if not all(str(key).isdecimal() and not isinstance(text, dict) for key, text in texts.items()):
        return []
    return [{name: cells.get(key) for name, cells in columns.items()} for key in texts]


def _is_row(value: Any) -> bool:
    return isinstance(value, list) and not any(isinstance(item, dict | list) for item in value)


def find_records(items: Iterable[Any], inherited: Record) -> Iterator[Record]:
    for node in items:
        if isinstance(node, list):
            yield from find_records(node, inherited)
        elif not isinstance(node, dict):
            yield {"value": node}
        elif (known := store_records(node)) is not None:
            yield from (inherited | record for record in known)
        elif _is_keyed(node):
            has_ids = _are_ids(list(node)) and "id" not in map(field_of, next(iter(node.values())))
            yield from find_records((({"id": key} if has_ids else {}) | item for key, item in node.items()), inherited)
        elif children := _children(node):
            # {"app": "Stridelark", "reviews": [...]}
            about = {key: value for key, value in _flatten(node, "") if field_of(key) in ("app", "store", "country")}
            yield from find_records(children, inherited | about)
        elif node:
            yield inherited | node


def _children(node: Record) -> list[Any]:
    """The parts of a wrapper that hold reviews; nothing if the node is itself one."""
    nested = {key: value for key, value in node.items() if isinstance(value, dict | list)}
    if not nested:
        return []
    lists = [
        value for key, value in nested.items() if plain(key) in _LISTS and (isinstance(value, list) or _is_keyed(value))
    ]
    own = {key: value for key, value in node.items() if not (isinstance(value, dict) and _is_keyed(value))}
    is_review = any(field_of(key) in ("text", "rating") for key, _ in _flatten(own, ""))
    if lists and (not is_review or _holds_text(lists)):
        return lists
    if is_review:
        return []
    return [value for value in nested.values() if _holds_text(value)]


def _is_keyed(node: Record) -> bool:
    """{"5001": {"text": ...}, "5002": ...}, as against the parts of one review: {"review": ..., "user": ...}."""
    if not all(isinstance(item, dict) and not field_of(key) and plain(key) not in _LISTS for key, item in node.items()):
        return False
    with_text = sum(any(field_of(key) == "text" for key, _ in _flatten(item, "")) for item in node.values())
    return with_text > 1 or (with_text > 0 and all(re.search(r"\d", key) for key in node))


def _are_ids(keys: list[str]) -> bool:
    """Not positions, nor the reviewers' names."""
    numbered = len({re.sub(r"\d+", "0", key) for key in keys}) == 1 and keys[0] != "0"
    return numbered or all(re.fullmatch(r"[\w:-]{16,}", key) for key in keys)


def _holds_text(value: Any) -> bool:
    if isinstance(value, list):
        return any(map(_holds_text, value))
    return isinstance(value, dict) and any(field_of(key) == "text" or _holds_text(item) for key, item in value.items())


def _flatten(record: Record, prefix: str) -> Iterator[tuple[str, Any]]:
    for key, value in record.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
        elif not isinstance(value, list):
            yield prefix + key, value
