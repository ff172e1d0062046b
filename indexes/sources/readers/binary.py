"""Spreadsheets and Parquet. Both are compressed, so their unpacked size is checked before they are read."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator

from sorespot.indexes.sources.readers.header import split_header
from sorespot.indexes.sources.readers.nested import as_cell, tabulate
from sorespot.indexes.sources.readers.store_replies import Record
from sorespot.indexes.sources.readers.table import Table, UnreadableError, check_size

_LAST_CELL = re.compile(rb'<dimension ref="\w+:([A-Z]{1,3})(\d{1,8})"')
_BYTES_A_CELL = 8


def read_workbook(data: bytes) -> list[Table]:
    from python_calamine import CalamineError, CalamineWorkbook

    tables = []
    try:
        if data.startswith(b"PK"):
            _check_archive(data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for name in book.sheet_names:
            cells = book.get_sheet_by_name(name, load_merged_cells=False).to_python(skip_empty_area=False)
            table = split_header([(number, [*map(as_cell, row)]) for number, row in enumerate(cells, 1)])
            table.unit, table.sheet = "row", name if len(book.sheet_names) > 1 else None
            tables.append(table)
    except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        raise UnreadableError(
            "is not a spreadsheet that can be opened. If it is an archive, unpack it; else save it without a password."
        ) from error
    return tables


def _check_archive(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        check_size(sum(member.file_size for member in archive.infolist()))
        for name in archive.namelist():
            with archive.open(name) as member:
                # One stray cell in a far corner makes a small file a table of billions of cells.
                if corner := _LAST_CELL.search(member.read(4096)):
                    width = sum((letter - 64) * 26**place for place, letter in enumerate(corner[1][::-1]))
                    check_size(width * int(corner[2]) * _BYTES_A_CELL)


def read_parquet(data: bytes) -> Table:
    import pyarrow as pa
    import pyarrow.parquet as pq

    def records() -> Iterator[Record]:
        file = pq.ParquetFile(io.BytesIO(data))
        groups = (file.metadata.row_group(index) for index in range(file.num_row_groups))
        check_size(sum(group.total_byte_size for group in groups), file.metadata.num_rows)
        size = 0
        for batch in file.iter_batches(batch_size=256):  # a repeated value is stored once, and grows only here
            size += batch.nbytes
            check_size(size)
            yield from batch.to_pylist()

    try:
        return tabulate(enumerate(records(), 1))
    except (pa.ArrowException, OSError, ValueError) as error:
        raise UnreadableError("is a damaged Parquet file, perhaps cut short. Export or download it again.") from error
