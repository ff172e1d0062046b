"""Which column holds which field: by the user's word, else by name, else by contents."""

from collections.abc import Callable, Mapping
from statistics import fmean

from sorespot.analysis.errors import SorespotError
from sorespot.indexes.sources.readers.dates import looks_like_date
from sorespot.indexes.sources.readers.names import field_of, may_be_text, meaning, plain
from sorespot.indexes.sources.readers.table import Table, UnreadableError, quoted
from sorespot.indexes.sources.readers.values import is_blank, read_rating, read_score, read_store
from sorespot.indexes.store.review import REVIEW_FIELDS

_SAMPLE_ROWS = 500


class NoTextError(UnreadableError):
    pass


def find_columns(table: Table, chosen: Mapping[str, str]) -> dict[str, int]:
    picked = {field: _pick(table, field, name) for field, name in chosen.items()}
    columns = {field: index for field, index in picked.items() if index is not None}
    samples = [_sample(table, index) for index in range(len(table.header))]
    named = sorted((found, index) for index, name in enumerate(table.header) if (found := meaning(name)))

    misfits = {}
    # A column with nothing in it is the last choice.
    for (field, _), index in sorted(named, key=lambda item: not samples[item[1]]):
        if field not in picked and field not in columns and index not in columns.values():
            if not samples[index] or field not in _FITS or _FITS[field](samples[index]):
                columns[field] = index
            else:
                misfits[field] = index

    def unclaimed(fits: Callable[[list[str]], bool]) -> list[int]:
        free = (i for i, name in enumerate(table.header) if i not in columns.values() and not field_of(name))
        return [index for index in free if samples[index] and fits(samples[index])]

    if "text" not in columns and "text" not in picked and (table.unit == "record" or _is_regular(table)):
        prose = [i for i, name in enumerate(table.header) if may_be_text(name) and _is_prose(samples[i])]
        if prose := [index for index in prose if index not in picked.values()]:
            text = max(prose, key=lambda index: fmean(map(len, samples[index])))
            columns = {field: index for field, index in columns.items() if index != text} | {"text": text}
    if "text" not in columns:
        names = ", ".join(quoted(name) for name in table.header[:12] if name)
        raise NoTextError(
            f"has no column of review text{f' (it has {names})' if names else ''}. "
            "If it is the right file, name the column with --column text=NAME (or its number)."
        )

    # By contents alone, only where nothing else could be meant: "likes" also runs from 1 to 5 in a small file.
    for field, fits, hints in (("rating", _all_ratings, ("star", "rat")), ("date", _all_dates, ("date", "time"))):
        if field not in columns and field not in picked:
            likely = [i for i in unclaimed(fits) if _may_hold(table.header[i], hints, len(named))]
            if len(likely) == 1:
                columns[field] = likely[0]
    for field, kind in (("rating", "ratings from 1 to 5"), ("date", "full dates")):
        if field in misfits and field not in columns:
            table.notes.append(f"Left out {label(table, misfits[field])}: it does not hold {kind}.")
    return {field: columns[field] for field in REVIEW_FIELDS if field in columns}


def label(table: Table, index: int) -> str:
    return quoted(table.header[index]) if table.header[index] else f"column {index + 1}"


def _pick(table: Table, field: str, name: str) -> int | None:
    if field not in REVIEW_FIELDS:
        raise SorespotError(f"There is no field called {quoted(field)}. The fields are {', '.join(REVIEW_FIELDS)}.")
    if not name.strip():
        return None
    if name in table.header:
        return table.header.index(name)
    if plain(name) in (names := [plain(cell) for cell in table.header]):
        return names.index(plain(name))
    if name.isdecimal() and 1 <= int(name) <= len(names):
        return int(name) - 1
    raise NoTextError(f"has no column {quoted(name)}. Choose from {', '.join(map(quoted, table.header[:30]))}.")


def _sample(table: Table, index: int) -> list[str]:
    """Filled cells from the whole length of the file, which may be sorted by anything."""
    for step in (len(table.rows) // _SAMPLE_ROWS + 1, 1):
        cells = (row[index] for _, row in table.rows[::step] if index < len(row) and row[index])
        if filled := [cell[:300] for cell in cells if not is_blank(cell)]:
            return filled[:_SAMPLE_ROWS]
    return []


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
    return _share(cells, read_rating) == 1 and not counts_rows


def _all_dates(cells: list[str]) -> bool:
    """Bare numbers and 1.2.24 are more often ids and versions."""
    return all(len(cell) >= 8 and not cell.replace(".", "").isdecimal() and looks_like_date(cell) for cell in cells)


def _may_hold(name: str, hints: tuple[str, ...], known_names: int) -> bool:
    if any(word in plain(name) for word in ("repl", "respon", "scrap", "fetch", "export", "like", "count", "vote")):
        return False
    return not known_names or any(hint in plain(name) for hint in hints)


def _is_regular(table: Table) -> bool:
    """A letter or a README splits at its commas too, but not into the same number of cells."""
    full = sum(len(cells) == len(table.header) for _, cells in table.rows)
    rows = len(table.rows) + sum(map(len, table.rejected.values()))
    has_figures = any(cell[:1].isdigit() for _, cells in table.rows[:_SAMPLE_ROWS] for cell in cells)
    has_names = all(0 < len(name.split()) <= 2 or name.endswith("?") for name in table.header)
    is_table = len(table.header) > 1 and (has_figures or rows >= 10 or table.unit != "line")
    return full >= 0.8 * rows and (has_names or is_table)


def _is_prose(cells: list[str]) -> bool:
    """Sentences, rather than names, addresses or codes, whose words are capitalised or hold digits."""
    words = [word.strip(".,!?") for cell in cells for word in cell.split()]
    running = sum(len(word) / 2 if word[:1] >= "\u2e80" else word.isalpha() and not word.istitle() for word in words)
    return bool(cells) and running / len(cells) >= 2 and running >= len(words) / 2


_FITS: dict[str, Callable[[list[str]], bool]] = {
    "text": lambda cells: _share(cells, lambda cell: not cell.strip().replace(".", "").isdecimal()) >= 0.3,
    "rating": _are_ratings,
    "date": lambda cells: _share(cells, looks_like_date) >= 0.3,
    "store": lambda cells: _share(cells, read_store) > 0,
    "reply": lambda cells: _share(cells, lambda cell: plain(cell) not in ("true", "false", "yes", "no", "0", "1")) > 0,
}
