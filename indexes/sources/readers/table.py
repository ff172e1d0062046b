"""What every format is read into, and how much of it there may be."""

from collections import defaultdict
from dataclasses import dataclass, field

from sorespot.analysis.errors import SorespotError
from sorespot.indexes.sources.readers.values import is_blank

MAX_FILE_BYTES = 256 * 2**20  # after decompression too
MAX_ROWS = 2_000_000
MAX_CELLS = 20_000_000
MAX_COLUMNS = 16_384  # as in Excel
MAX_REVIEW_CHARACTERS = 20_000  # the stores allow 6,000 at most

Row = tuple[int, list[str]]  # its place in the file, from 1, and its cells


class UnreadableError(SorespotError):
    """The message continues a sentence that starts with the file's name."""


class OversizeError(UnreadableError):
    pass


class NoReviewsError(UnreadableError):
    """A sound file with nothing in it, such as a month without reviews."""

    def __init__(self) -> None:
        super().__init__("holds no reviews. Export it again, perhaps for a longer period.")


@dataclass
class FileTable:
    header: list[str]
    rows: list[Row]
    unit: str = "line"
    sheet: str | None = None
    member: str | None = None  # its file's name inside an archive
    skipped: list[str] = field(default_factory=list)  # why other files of that archive gave no table
    rejected: defaultdict[str, list[int]] = field(default_factory=lambda: defaultdict(list))  # reason -> places
    notes: list[str] = field(default_factory=list)

    def column(self, index: int | None) -> list[str]:
        if index is None:
            return [""] * len(self.rows)
        return [cells[index] if index < len(cells) else "" for _, cells in self.rows]

    def cells(self, indexes: list[int]) -> list[str]:
        """From each row, the first of these columns that is filled."""
        if len(indexes) < 2:
            return self.column(indexes[0] if indexes else None)
        rows = zip(*map(self.column, indexes), strict=True)
        return [next((cell for cell in row if not is_blank(cell)), row[0]) for row in rows]

    def where(self, places: list[int]) -> str:
        shown = ", ".join(map(str, sorted(places)[:5]))
        return f"{self.unit}{'s' * (len(places) > 1)} {shown}{' and more' * (len(places) > 5)}"


@dataclass
class Allowance:
    """What one file has come to so far, with everything packed in it."""

    size: int = 0
    cells: int = 0

    def take(self, size: int = 0, cells: int = 0) -> None:
        self.size += size
        self.cells += cells
        check_size(self.size, cells=self.cells)

    def take_text(self, chunk: bytes) -> None:
        """Cells are counted by their separators. A JSON list or object takes the memory of several."""
        separators = max(chunk.count(mark) for mark in b",;\t|<")
        self.take(len(chunk), separators + 4 * (chunk.count(b"[") + chunk.count(b"{")))


def check_size(size: int = 0, rows: int = 0, cells: int = 0, columns: int = 0) -> None:
    if size > MAX_FILE_BYTES:
        limit = f"{MAX_FILE_BYTES // 2**20} MB (unpacked)"
    elif rows > MAX_ROWS:
        limit = f"{MAX_ROWS:,} rows"
    elif cells > MAX_CELLS:
        limit = f"{MAX_CELLS:,} cells"
    elif columns > MAX_COLUMNS:
        limit = f"{MAX_COLUMNS:,} columns"
    else:
        return
    raise OversizeError(f"is over the limit of {limit} a file. Split it into smaller files.")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def quoted(value: str) -> str:
    """Short, and with control characters spelled out, so that it is safe in a message."""
    return repr(value.strip()[:40])
