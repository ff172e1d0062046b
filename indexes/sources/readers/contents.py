"""What a column's cells look like, whatever it is called."""

import re
from collections.abc import Callable
from statistics import fmean

from sorespot.indexes.sources.readers.dates import looks_like_date
from sorespot.indexes.sources.readers.names import plain
from sorespot.indexes.sources.readers.table import FileTable
from sorespot.indexes.sources.readers.values import (
    is_blank,
    read_count,
    read_os_store,
    read_rating,
    read_score,
    read_store,
)

SAMPLE_ROWS = 500

_GREETING = re.compile(r"\W*(?:hi|hello|hey|dear|thanks?|sorry|we)\b", re.I)
_VERDICTS = set(
    """app game update good great best love lovely nice excellent amazing awesome perfect easy useful helpful bad worst
    poor awful terrible horrible useless disappointed disappointing broken slow buggy bug bugs crash crashes problem
    problems issue issues ads scam not""".split()
)


def sample(table: FileTable, index: int) -> list[str]:
    """Filled cells from the whole length of the file, which may be sorted by anything."""
    for step in (len(table.rows) // SAMPLE_ROWS + 1, 1):
        cells = (row[index] for _, row in table.rows[::step] if index < len(row) and row[index])
        if filled := [cell[:300] for cell in cells if not is_blank(cell)]:
            return filled[:SAMPLE_ROWS]
    return []


def fits(field: str, cells: list[str]) -> bool:
    """Whether a column that is named as this field can be it."""
    return not cells or field not in _FITS or _FITS[field](cells)


def evident_field(cells: list[str]) -> str | None:
    return next((field for field, is_evident in _EVIDENT.items() if cells and is_evident(cells)), None)


def mean_length(cells: list[str]) -> float:
    return fmean(map(len, cells))


def is_prose(cells: list[str]) -> bool:
    """Sentences, rather than names, addresses or codes, whose words are capitalised or hold digits."""
    words = [word.strip(".,!?") for cell in cells for word in cell.split()]
    running = sum(len(word) / 2 if word[:1] >= "\u2e80" else word.isalpha() and not word.istitle() for word in words)
    return bool(cells) and running / len(cells) >= 2 and running >= len(words) / 2


def are_replies(cells: list[str]) -> bool:
    return is_prose(cells) and _share(cells, _GREETING.match) >= 0.7


def are_titles(cells: list[str], texts: list[str]) -> bool:
    """Short, varied, and of words that are written in lower case, here or in the reviews, as a name's are not."""
    ordinary = {word for text in texts for word in re.findall(r"[^\W\d_]{2,}", text) if word.islower()} | _VERDICTS

    def is_title(cell: str) -> bool:
        words = re.findall(r"\w+", cell)
        is_phrase = " " in cell and any(word.islower() and word.isalpha() for word in words[1:])
        is_ordinary = bool(words) and ordinary.issuperset(map(str.lower, words))
        return is_phrase or is_ordinary or cell.endswith(("!", "?"))

    if not cells or len(set(cells)) < min(5, (len(cells) + 1) // 2) or _share(cells, re.compile("@|://").search) > 0.5:
        return False
    return mean_length(cells) < min(80, mean_length(texts)) and _share(list(set(cells)), is_title) >= 0.4


def are_dotted(cells: list[str]) -> bool:
    return bool(cells) and all(re.fullmatch(r"v?\d{1,4}(?:\.\d+){1,3}", cell.strip()) for cell in cells)


def are_timestamps(cells: list[str]) -> bool:
    return bool(cells) and all(re.fullmatch(r"1\d{9}(?:\d{3})?(?:\.\d+)?", cell) for cell in cells)


def has_fractions(cells: list[str]) -> bool:
    return any((read_score(cell) or 0) % 1 for cell in cells)


def are_names(cells: list[str]) -> bool:
    return bool(cells) and _share(cells, lambda cell: len(cell.split()) <= 3 and cell.istitle()) >= 0.6


def _share(cells: list[str], passes: Callable[[str], object]) -> float:
    return sum(bool(passes(cell)) for cell in cells) / len(cells)


def _are_ratings(cells: list[str]) -> bool:
    """Not marks out of ten, vote counts or 0/1 labels, part of which would pass for stars."""
    scores = [score for cell in cells if (score := read_score(cell)) is not None]
    above = sum(score > 5 for score in scores)
    other_scale = (above > 2 and above > len(scores) / 10) or above > len(scores) / 2 or set(scores) == {0, 1}
    return not other_scale and _share(cells, read_rating) >= 0.3


def _all_ratings(cells: list[str]) -> bool:
    counts_rows = [cell.strip() for cell in cells] == [str(number + 1) for number in range(len(cells))]
    return all(map(read_rating, cells)) and not counts_rows


def _all_dates(cells: list[str]) -> bool:
    """Bare numbers and 1.2.24 are more often ids and versions."""
    unclear = re.compile(r"\d+(?:\.\d+)?|\d\d?\.\d\d?\.\d\d")
    return all(len(cell) >= 8 and not unclear.fullmatch(cell) and looks_like_date(cell) for cell in cells)


def _all_versions(cells: list[str]) -> bool:
    """With three parts somewhere, as 4.99 may be a price, and not all like 14.03.2026."""
    dated = all(len(cell) >= 8 and looks_like_date(cell) for cell in cells)
    return are_dotted(cells) and not dated and any(cell.count(".") > 1 for cell in cells)


def _is_worded(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and plain(cell) not in ("true", "false", "yes", "no")


_FITS: dict[str, Callable[[list[str]], bool]] = {
    "text": lambda cells: _share(cells, lambda cell: not cell.strip().replace(".", "").isdecimal()) >= 0.3,
    "rating": _are_ratings,
    "date": lambda cells: _share(cells, looks_like_date) >= 0.3,
    "store": lambda cells: any(read_store(cell) or read_os_store(cell) for cell in cells),
    "country": lambda cells: not all(map(looks_like_date, cells)),  # "iso" is also how dates are written
    "reply": lambda cells: any(map(_is_worded, cells)),
    "likes": lambda cells: _share(cells, lambda cell: read_count(cell) is not None) >= 0.5,
}
_EVIDENT: dict[str, Callable[[list[str]], bool]] = {
    "rating": _all_ratings,
    "date": _all_dates,
    "version": _all_versions,
    "store": lambda cells: all(map(read_store, cells)),
    "reply": are_replies,
    "text": is_prose,
}
