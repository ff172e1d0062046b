"""From every batch of rows that an app was given, in order, to its reviews."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from operator import attrgetter

from sorespot.indexes.store.identity import ids
from sorespot.indexes.store.identity.likeness import (
    from_elsewhere,
    is_copy,
    is_distinctive,
    is_related,
    is_timed,
    merged,
    says_the_same,
    wording,
)
from sorespot.indexes.store.review import REVIEW_FIELDS, Review

_ENOUGH = 5  # distinctive reviews, to tell by them whether two files overlap
_all_but_id = attrgetter(*REVIEW_FIELDS[2:])
_compared = attrgetter("title", "rating", "date", "store", "country", "language", "device", "os", "version")


@dataclass(frozen=True)
class Batch:
    """One app's rows in one file or fetch. `vouched` ids are believed whatever they look like."""

    rows: Sequence[Review]
    vouched: bool = False
    is_new: bool = False


@dataclass(eq=False, slots=True)
class Entry:
    """One review. `schemes` are the ways of naming in which it has an id, and so can have no other."""

    review: Review
    last_row: Review
    schemes: tuple[Hashable, ...]
    batch: Batch  # the last that had it
    is_new: bool  # whether a new batch has it


@dataclass(eq=False)
class _Numbering:
    app: str
    entries: dict[int, Entry] = field(default_factory=dict)


def resolve(batches: Iterable[Batch]) -> list[Entry]:
    """Each review once, under the app that first had it and an id that no other review of that app has."""
    known = _Known()
    for batch in batches:
        known.add(batch)
    return known.entries


class _Known:
    def __init__(self) -> None:
        self.entries: list[Entry] = []
        self._by_id: dict[str, list[Entry]] = {}
        self._numberings: dict[str, list[_Numbering]] = defaultdict(list)
        self._taken: dict[str, set[str]] = defaultdict(set)
        self._derived: dict[str, dict[str, Iterator[int]]] = defaultdict(dict)
        # Every version of every review, by its wording and day. Most batches never look, so it is filled on demand.
        self._versions: dict[str, dict[date | None, list[tuple[Review, Entry]]]] = {}
        self._unfiled: list[tuple[Review, Entry]] = []
        self._distinctive = 0

    def add(self, batch: Batch) -> None:
        self._earlier = len(self.entries)
        for rows in _rounds(batch):
            self._add_round(rows, batch)

    def _add_round(self, rows: Sequence[Review], batch: Batch) -> None:
        serials = ids.serials(rows, self._numberings)
        exact_times = bool(serials) and ids.tell_time(rows)
        believed = self._believed(rows, serials, batch.vouched, exact_times)

        found = self._match_by_id(rows, serials, believed, exact_times, batch.vouched)
        for entry in found.values():
            entry.batch = batch

        vouched = (("vouched", rows[0].app),) * batch.vouched
        counted_in = {prefix: (*each, *vouched) for prefix, each in believed.items()}
        schemes = [
            counted_in[serials[at][0]] if at in serials else vouched if ids.is_derived(row.id) else (ids.form(row.id),)
            for at, row in enumerate(rows)
        ]
        if self._earlier and len(found) < len(rows):
            self._match_by_content(rows, schemes, found, batch)
        for at, row in enumerate(rows):
            if at in found:
                self._update(found[at], row, schemes[at], batch)
            else:
                found[at] = self._open(row, schemes[at], batch)
        for at, (prefix, number) in serials.items():
            if all(each.entries.get(number) is not found[at] for each in believed[prefix]):
                believed[prefix][0].entries[number] = found[at]

    def _believed(
        self, rows: Sequence[Review], serials: dict[int, tuple[str, int]], vouched: bool, exact_times: bool
    ) -> dict[str, list[_Numbering]]:
        """For each prefix, the numberings that these rows go by: earlier ones, or else one of their own."""
        app = rows[0].app
        by_prefix: dict[str, dict[int, Review]] = defaultdict(dict)
        for at, (prefix, number) in serials.items():
            by_prefix[prefix][number] = rows[at]
        believed = {}
        for prefix, numbered in by_prefix.items():
            believed[prefix] = [
                each
                for each in self._numberings[prefix]
                if (vouched and each.app == app)
                or ids.same_numbering(
                    numbered, {number: it.review for number, it in each.entries.items()}, exact_times, each.app == app
                )
            ]
            if not believed[prefix]:
                believed[prefix] = [_Numbering(app)]
                self._numberings[prefix] += believed[prefix]
        return believed

    def _match_by_id(
        self,
        rows: Sequence[Review],
        serials: dict[int, tuple[str, int]],
        believed: dict[str, list[_Numbering]],
        exact_times: bool,
        vouched: bool,
    ) -> dict[int, Entry]:
        found, rewritten = {}, {}
        for at, row in enumerate(rows):
            if not (namesakes := self._by_id.get(row.id)):
                continue
            if at in serials:
                prefix, number = serials[at]
                named = [each.entries[number] for each in believed[prefix] if number in each.entries]
                namesakes = named + [entry for entry in namesakes if ids.bears_out(row, entry.review, exact_times)]
            if len(namesakes) > 1:
                namesakes = sorted(
                    namesakes, key=lambda it: (wording(it.review) != wording(row), not is_related(row, it.review))
                )
            for entry in namesakes:
                known = entry.review
                if (
                    entry.last_row is row
                    or not from_elsewhere(row, known)
                    or (at not in serials and is_copy(row, known))
                ):
                    found[at] = entry
                    if not (vouched or at in serials or entry.last_row is row or is_related(row, known)):
                        rewritten[at] = row, known
                    break
        if ids.could_be_edits(list(rewritten.values()), len(found) - len(rewritten)):
            return found
        return {at: entry for at, entry in found.items() if at not in rewritten}

    def _match_by_content(
        self, rows: Sequence[Review], schemes: list[tuple[Hashable, ...]], found: dict[int, Entry], batch: Batch
    ) -> None:
        """One for one, so that two people who wrote "good" stay two. The surest matches are made first."""
        self._file_versions()
        alike: dict[Hashable, list[int]] = defaultdict(list)
        for at, row in enumerate(rows):
            if at not in found and (said := wording(row)) in self._versions:
                alike[said, _compared(row), schemes[at]].append(at)

        def match(places: list[int], exactly: bool) -> None:
            row, scheme = rows[places[0]], schemes[places[0]]
            for version, entry in self._versions_near(row):
                if not places:
                    return
                if entry.batch is batch or (exactly and _compared(version) != _compared(row)):
                    continue
                if any(each in entry.schemes for each in scheme):
                    at = next((at for at in places if rows[at].id == version.id), None) if version.id else None
                else:
                    at = places[0]
                if wording(version) == wording(entry.review) and says_the_same(version, entry.review):
                    version = entry.review  # which may have the date or country that this one lacks
                sure = is_distinctive(row) or (is_timed(row) and is_timed(version))
                if at is not None and (sure or overlap) and says_the_same(row, version):
                    found[at], entry.batch = entry, batch
                    places.remove(at)

        distinctive = sum(map(is_distinctive, rows))
        for long in (True, False):
            # Where two files share none of their longer reviews, each "good" in them is another person's.
            could_share = min(distinctive, self._distinctive)
            overlap = could_share < _ENOUGH or 100 * sum(is_distinctive(rows[at]) for at in found) >= could_share
            for exactly in (True, False):
                for places in alike.values():
                    if places and is_distinctive(rows[places[0]]) == long:
                        match(places, exactly)

    def _versions_near(self, row: Review) -> Iterator[tuple[Review, Entry]]:
        by_day = self._versions[wording(row)]
        days: Iterable[date | None] = by_day
        if row.date:
            days = [
                *((row.date + timedelta(shift)).date() for shift in (0, -1, 1)[: 1 + 2 * is_distinctive(row)]),
                None,
            ]
        return (version for day in days for version in by_day.get(day, ()))

    def _file_versions(self) -> None:
        for row, entry in self._unfiled:
            by_day = self._versions.setdefault(wording(row), {})
            by_day.setdefault(row.date and row.date.date(), []).append((row, entry))
            self._distinctive += is_distinctive(row)
        self._unfiled.clear()

    def _open(self, row: Review, schemes: tuple[Hashable, ...], batch: Batch) -> Entry:
        taken, review = self._taken[row.app], row
        if not row.id or row.id in taken:
            review = _with_id(row, ids.derived_id(row, taken, self._derived[row.app]))
        taken.add(review.id)
        entry = Entry(review, row, schemes, batch, batch.is_new)
        self.entries.append(entry)
        self._unfiled.append((row, entry))
        self._by_id.setdefault(review.id, []).append(entry)
        if row.id and review is not row:
            self._by_id[row.id].append(entry)
        return entry

    def _update(self, entry: Entry, row: Review, schemes: tuple[Hashable, ...], batch: Batch) -> None:
        entry.is_new |= batch.is_new
        entry.schemes += tuple(each for each in schemes if each not in entry.schemes)
        if row is entry.last_row:
            return
        review = merged(entry.review, row)
        taken = self._taken[review.app]
        if row.id not in taken and ids.worth(row.id) > ids.worth(review.id):
            taken.add(row.id)
            review = replace(review, id=row.id)
        if row.id and entry not in self._by_id.setdefault(row.id, []):
            self._by_id[row.id].append(entry)
        if (row.text, row.title, row.rating, row.date) != attrgetter("text", "title", "rating", "date")(entry.review):
            self._unfiled.append((row, entry))
        entry.review, entry.last_row = review, row


def _rounds(batch: Batch) -> Iterable[Sequence[Review]]:
    """Rows that repeat an id are taken as a later file would be, since they often are one, pasted below."""
    rows = batch.rows
    named = [row.id for row in rows if row.id]
    if len(set(named)) == len(named):
        return [rows] if rows else []
    if not batch.vouched and ids.are_shared(rows):
        return [[_with_id(row, "") for row in rows]]
    seen: Counter[str] = Counter()
    round_of = {}
    for at in sorted(range(len(rows)), key=lambda at: (rows[at].store or "", rows[at].country or "")):
        round_of[at] = seen[rows[at].id]
        seen[rows[at].id] += bool(rows[at].id)
    rounds: list[list[Review]] = [[] for _ in range(max(seen.values()))]
    for at, row in enumerate(rows):
        rounds[round_of[at]].append(row)
    return rounds


def _with_id(row: Review, own: str) -> Review:
    return Review(row.app, own, *_all_but_id(row))  # several times faster than `replace`, and done for every row
