"""Which columns hold which field: by the user's word, else by name, else by contents."""

import re
from collections import defaultdict
from collections.abc import Mapping

from sorespot.analysis.errors import SorespotError
from sorespot.indexes.sources.readers import contents
from sorespot.indexes.sources.readers.names import (
    LOOSE,
    Meaning,
    field_of,
    hinted_field,
    may_be_text,
    meaning,
    names_a_company,
    names_a_person,
    names_the_subject,
    plain,
)
from sorespot.indexes.sources.readers.table import FileTable, UnreadableError, quoted
from sorespot.indexes.sources.readers.values import is_blank, read_os_store
from sorespot.indexes.store.review import REVIEW_FIELDS

Columns = dict[str, list[int]]  # a field has several where each row fills only one of them

# Words that make a date or a number something other than the review's.
_NOT_THE_REVIEWS = re.compile(
    "repl|respon|answer|antwort|scrap|fetch|export|crawl|like|count|vote|company|business|average|avg|total|experience"
    "|birth|join|signup|regist|install|login|purchase|order|release|seen|expir|current|latest|sdk"
    "|^app(?:star|rating|score)|osversion|android"
)
_APPS_HAVE_TOO = ("rating", "title", "text", "date", "version", "id", "url")
_STEAM_COLUMNS = {"votedup", "hourplayed", "hoursplayed", "isearlyaccessreview"}
_MOST_JOINED = 5
_MOST_NAMED = 12


class NoTextError(UnreadableError):
    pass


def find_columns(table: FileTable, chosen: Mapping[str, str]) -> Columns:
    picked = {field: _pick(table, field, name) for field, name in chosen.items()}
    search = _Search(table, picked)
    search.by_name()
    search.text_by_contents()
    search.others_by_contents()
    return {field: search.columns[field] for field in REVIEW_FIELDS if field in search.columns}


def label(table: FileTable, index: int) -> str:
    return quoted(table.header[index]) if table.header[index] else f"column {index + 1}"


def describe_unused(table: FileTable, columns: Columns) -> str | None:
    """Every filled column that looks like a field, and the first of the others."""
    used = {index for indexes in columns.values() for index in indexes}
    alike, others = [], []
    for index, name in enumerate(table.header):
        if index not in used and (cells := contents.sample(table, index)):
            evident = contents.evident_field(cells)
            field = field_of(name) or ("date" if evident == "date" else hinted_field(name) or evident)
            if field:
                alike.append(f"{label(table, index)} ({field}?)")
            else:
                others.append(label(table, index))
    if not alike and not others:
        return None
    more = len(others) - _MOST_NAMED
    listed = ", ".join(alike + others[:_MOST_NAMED]) + f" and {more:,} more" * (more > 0)
    return f"Not used: {listed}.{' To read one, give --column FIELD=NAME.' * bool(alike)}"


class _Search:
    def __init__(self, table: FileTable, picked: dict[str, int | None]) -> None:
        self.table, self.header, self.picked = table, table.header, picked
        self.columns: Columns = {field: [index] for field, index in picked.items() if index is not None}
        self.samples = [contents.sample(table, index) for index in range(len(table.header))]
        self.named = {index: found for index, name in enumerate(table.header) if (found := meaning(name))}
        self.subjects = table.cells([at for at, name in enumerate(table.header) if names_the_subject(name)][:1])
        if _STEAM_COLUMNS & set(map(plain, table.header)):  # its reviews have no titles, and its games do
            self.named |= {at: Meaning("app", LOOSE) for at, name in enumerate(table.header) if plain(name) == "title"}
        self.misfits: dict[str, int] = {}

    def by_name(self) -> None:
        candidates = defaultdict(list)
        for index, found in self.named.items():
            if found.field in self.picked or index in self.picked.values():
                continue
            if found.field == "title" and self._titles_are_names(index):
                self.table.notes.append(f"Left out {label(self.table, index)}: it holds the reviewers' names.")
            elif contents.fits(found.field, self.samples[index]) and not self._is_an_average(index, found):
                candidates[found.field].append(index)
            else:
                self.misfits.setdefault(found.field, index)
        for field, indexes in candidates.items():
            best, *rest = sorted(indexes, key=self._preference) if len(indexes) > 1 else indexes
            self.columns[field] = [best]
            for index in rest[:_MOST_JOINED]:
                if self._completes(self.columns[field], index):
                    self.columns[field].append(index)

    def text_by_contents(self) -> None:
        if "text" not in self.columns and "text" not in self.picked and _is_regular(self.table):
            prose = [
                index
                for index, cells in enumerate(self.samples)
                if may_be_text(self.header[index]) and contents.is_prose(cells) and index not in self.picked.values()
            ]
            if prose:
                cells = self.samples
                text = max(prose, key=lambda i: (not contents.are_replies(cells[i]), contents.mean_length(cells[i])))
                self.columns = {field: at for field, at in self.columns.items() if text not in at} | {"text": [text]}
        if "text" not in self.columns:
            names = ", ".join(quoted(name) for name in self.header[:_MOST_NAMED] if name)
            raise NoTextError(
                f"has no column of review text{f' (it has {names})' if names else ''}. "
                "If it is the right file, name the column with --column text=NAME (or its number)."
            )

    def others_by_contents(self) -> None:
        """Only where one column alone could be meant."""
        used = {index for indexes in self.columns.values() for index in indexes}
        free = [index for index in range(len(self.header)) if index not in used and index not in self.named]
        texts, likely = self.samples[self.columns["text"][0]], defaultdict(list)
        for index in free:
            name, cells = self.header[index], self.samples[index]
            field = contents.evident_field(cells)
            if not name and field in (None, "text"):
                field = "title" if texts and contents.are_titles(cells, texts) else None
            elif hinted_field(name) == "date" and contents.are_timestamps(cells):
                field = "date"
            elif hinted_field(name) == "version" and contents.are_dotted(cells):
                field = "version"
            elif field in ("rating", "version", "reply") and self.named and hinted_field(name) != field:
                continue  # in a small file any count also runs from 1 to 5
            if not _NOT_THE_REVIEWS.search(plain(name)) or field == "reply":
                likely[field].append(index)
        for index in self.columns.get("os", []):
            if any(map(read_os_store, self.samples[index])):
                likely["store"] = [index]
        if (
            len(likely["rating"]) == 1
            and self._took_the_companys_stars()
            and not self._is_the_apps(likely["rating"][0])
        ):
            del self.columns["rating"]
        for field, indexes in likely.items():
            if field and field not in self.columns and field not in self.picked:
                hinted = [index for index in indexes if hinted_field(self.header[index]) == field] or indexes
                if len(hinted) == 1:
                    self.columns[field] = hinted
        for field, kind in (("rating", "ratings from 1 to 5"), ("date", "full dates")):
            if field in self.misfits and field not in self.columns:
                self.table.notes.append(f"Left out {label(self.table, self.misfits[field])}: it does not hold {kind}.")

    def _preference(self, index: int) -> tuple[int, ...]:
        found, cells = self.named[index], self.samples[index]
        of_the_app = found.field in _APPS_HAVE_TOO and self._is_the_apps(index)
        fractional = found.field == "rating" and contents.has_fractions(cells)
        return not cells, not found.is_explicit, fractional, of_the_app, found.rank

    def _is_the_apps(self, index: int) -> bool:
        """Whether it is the same in all of an app's rows, as its overall stars and its description are."""
        pairs = [pair for pair in zip(self.subjects, self.table.column(index), strict=True) if pair[1]]
        return len(pairs) > len(set(pairs)) == len(dict(pairs))

    def _took_the_companys_stars(self) -> bool:
        taken = None if "rating" in self.picked else next(iter(self.columns.get("rating", [])), None)
        if taken is None or self.named[taken].is_explicit:
            return False
        return any(map(names_a_company, self.header)) and self._is_the_apps(taken)

    def _is_an_average(self, index: int, found: Meaning) -> bool:
        return found.field == "rating" and contents.has_fractions(self.samples[index]) and self._is_the_apps(index)

    def _completes(self, earlier: list[int], index: int) -> bool:
        """Two tools' exports in one table: rows that have this column lack those."""
        pairs = zip(self.table.cells(earlier), self.table.column(index), strict=True)
        return bool(self.samples[index]) and all(is_blank(ours) or is_blank(theirs) for ours, theirs in pairs)

    def _titles_are_names(self, index: int) -> bool:
        """SerpApi gives a Google Play review as the title, avatar and snippet of a search result."""
        names = {plain(name) for name in self.header}
        if plain(self.header[index]) != "title" or any(map(names_a_person, self.header)):
            return False
        return "snippet" in names and ("avatar" in names or contents.are_names(self.samples[index]))


def _pick(table: FileTable, field: str, name: str) -> int | None:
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


def _is_regular(table: FileTable) -> bool:
    """A letter or a README splits at its commas too, but not into the same number of cells."""
    if table.unit == "record":
        return True
    full = sum(len(cells) == len(table.header) for _, cells in table.rows)
    rows = len(table.rows) + sum(map(len, table.rejected.values()))
    has_figures = any(cell[:1].isdigit() for _, cells in table.rows[: contents.SAMPLE_ROWS] for cell in cells)
    has_names = all(0 < len(name.split()) <= 2 or name.endswith("?") for name in table.header)
    is_table = len(table.header) > 1 and (has_figures or rows >= 10 or table.unit != "line")
    return full >= 0.8 * rows and (has_names or is_table)
