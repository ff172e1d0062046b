"""What a workbook comes to once it is read. It stores a repeated value once and an empty cell not at all."""

import re
import zipfile
from xml.etree.ElementTree import iterparse

from sorespot.indexes.sources.readers.table import MAX_CELLS, Allowance, OversizeError, check_size

_STRING = re.compile(rb"<(?:\w+:)?si[\s/>]")
_STRING_USED = re.compile(rb"""t=["']s["'][^<>]{0,200}>\s*<(?:\w+:)?v>\s*(\d{1,9})""")
_FILLED_CELL = re.compile(rb"""r=["']([A-Z]{1,3})(\d{1,10})["'][^<>]{0,200}(?<!/)>(?!\s*</)""")
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"


def is_workbook(archive: zipfile.ZipFile) -> bool:
    return bool({"[Content_Types].xml", "xl/workbook.xml", "content.xml"} & set(archive.namelist()))


def measure_workbook(archive: zipfile.ZipFile, allowance: Allowance) -> None:
    stored = sum(member.file_size for member in archive.infolist())
    allowance.take(size=stored)
    is_excel = "content.xml" not in archive.namelist()
    size = _measure_excel(archive, allowance) if is_excel else _measure_open_document(archive, allowance)
    allowance.take(size=max(0, size - stored))


def _measure_excel(archive: zipfile.ZipFile, allowance: Allowance) -> int:
    parts = [name for name in archive.namelist() if name.lower().endswith(".xml")]
    strings = next((archive.read(name) for name in parts if name.lower().endswith("sharedstrings.xml")), b"")
    check_size(cells=strings.count(b"<") // 4)
    starts = [*(match.start() for match in _STRING.finditer(strings)), len(strings)]
    size = 0
    for name in parts:
        if "sheets/" not in name.lower():
            continue
        sheet = archive.read(name)
        for match in _STRING_USED.finditer(sheet):
            if (index := int(match[1])) + 1 < len(starts):
                size += starts[index + 1] - starts[index]
                check_size(size)
        columns, last_row = {b"A"}, 0
        for match in _FILLED_CELL.finditer(sheet):
            columns.add(match[1])
            last_row = max(last_row, int(match[2]))
        last_column = max(columns, key=lambda letters: (len(letters), letters))
        width = sum((letter - 64) * 26**place for place, letter in enumerate(last_column[::-1]))
        if width * last_row > MAX_CELLS:
            raise OversizeError(
                f"has values as far out as column {last_column.decode()} and row {last_row:,}, which is over the "
                f"limit of {MAX_CELLS:,} cells. Delete any stray ones, or split it into smaller files."
            )
        allowance.take(cells=width * last_row)
    return size


def _measure_open_document(archive: zipfile.ZipFile, allowance: Allowance) -> int:
    size = row = last_row = width = column = row_size = 0
    with archive.open("content.xml") as content:
        for _, element in iterparse(content):
            if element.tag in (f"{_TABLE}table-cell", f"{_TABLE}covered-table-cell"):
                column += (repeats := int(element.get(f"{_TABLE}number-columns-repeated", 1)))
                if len(element) or any(name.endswith("value-type") for name in element.attrib):
                    width = max(width, column)
                    row_size += repeats * (1 + sum(map(len, element.itertext())))
                element.clear()
            elif element.tag == f"{_TABLE}table-row":
                row += (repeats := int(element.get(f"{_TABLE}number-rows-repeated", 1)))
                size, last_row = size + repeats * row_size, row if row_size else last_row
                check_size(size, last_row, last_row * width)
                column = row_size = 0
                element.clear()
            elif element.tag == f"{_TABLE}table":
                allowance.take(cells=last_row * width)
                row = last_row = width = 0
    return size
