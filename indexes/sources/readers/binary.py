"""Spreadsheets and Parquet."""

import io
from collections.abc import Iterator

from sorespot.indexes.sources.readers.header import split_header
from sorespot.indexes.sources.readers.nested import as_cell, tabulate
from sorespot.indexes.sources.readers.store_replies import Record
from sorespot.indexes.sources.readers.table import Allowance, FileTable, UnreadableError, check_size

NOT_A_WORKBOOK = "is not a spreadsheet or archive that can be opened. Save it again, without a password."


def read_workbook(data: bytes) -> list[FileTable]:
    from python_calamine import CalamineError, CalamineWorkbook

    tables = []
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for name in book.sheet_names:
            cells = book.get_sheet_by_name(name, load_merged_cells=False).to_python(skip_empty_area=False)
            rows = ([*map(as_cell, row)] if row.count("") < len(row) else [] for row in cells)
            table = split_header([*enumerate(rows, 1)])
            table.unit, table.sheet = "row", name if len(book.sheet_names) > 1 else None
            tables.append(table)
    except (CalamineError, RuntimeError, ValueError) as error:
        raise UnreadableError(NOT_A_WORKBOOK) from error
    return tables


def read_parquet(data: bytes, allowance: Allowance) -> FileTable:
    import pyarrow as pa
    import pyarrow.parquet as pq

    def records() -> Iterator[Record]:
        file = pq.ParquetFile(io.BytesIO(data))
        groups = (file.metadata.row_group(index) for index in range(file.num_row_groups))
        check_size(sum(group.total_byte_size for group in groups), file.metadata.num_rows)
        allowance.take(cells=file.metadata.num_rows * file.metadata.num_columns)
        for batch in file.iter_batches(batch_size=256):  # a repeated value is stored once, and grows only here
            allowance.take(batch.nbytes)
            yield from batch.to_pylist()

    try:
        return tabulate(enumerate(records(), 1))
    except (pa.ArrowException, OSError, ValueError) as error:
        raise UnreadableError("is a damaged Parquet file, perhaps cut short. Export or download it again.") from error
