"""What every format is read into, and how much of it there may be."""

from collections import defaultdict
from dataclasses import dataclass, field

from sorespot.analysis.errors import SorespotError

MAX_FILE_BYTES = 256 * 2**20  # after decompression too
MAX_ROWS = 2_000_000
MAX_REVIEW_CHARACTERS = 20_000  # the stores allow 6,000 at most

Row = tuple[int, list[str]]  # its place in the file, from 1, and its cells


class UnreadableError(SorespotError):
    """The message continues a sentence that starts with the file's name."""


class NoReviewsError(UnreadableError):
    """A sound file with nothing in it, such as a month without reviews."""

    def __init__(self) -> None:
        super().__init__("holds no reviews. Export it again, perhaps for a longer period.")


@dataclass
class Table:
    header: list[str]
    rows: list[Row]
    unit: str = "line"
    sheet: str | None = None
    rejected: defaultdict[str, list[int]] = field(default_factory=lambda: defaultdict(list))  # reason -> places
    notes: list[str] = field(default_factory=list)

    def column(self, index: int | None) -> list[str]:
        if index is None:
            return [""] * len(self.rows)
        return [cells[index] if index < len(cells) else "" for _, cells in self.rows]

    def where(self, places: list[int]) -> str:
        shown = ", ".join(map(str, sorted(places)[:5]))
        return f"{self.unit}{'s' * (len(places) > 1)} {shown}{' and more' * (len(places) > 5)}"


def check_size(size: int = 0, rows: int = 0) -> None:
    if size > MAX_FILE_BYTES or rows > MAX_ROWS:
        raise UnreadableError(
            f"is over the limit of {MAX_FILE_BYTES // 2**20} MB (unpacked) or {MAX_ROWS:,} rows a file. "
            "Split it into smaller files."
        )


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def quoted(value: str) -> str:
    """Short, and with control characters spelled out, so that it is safe in a message."""
    return repr(value.strip()[:40])
