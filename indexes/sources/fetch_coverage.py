"""How far back a fetch must go to leave no gap, and what it has covered afterwards."""

import time
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import UTC, datetime

from sorespot.indexes.sources.fetch_pages import Reach, Walk
from sorespot.indexes.sources.fetch_targets import Target
from sorespot.indexes.store.fetched_parts import FetchedPart

_LATE_ARRIVALS = 7 * 86_400  # stores publish a review some days after its date


class Coverage:
    def __init__(self, fetched: Iterable[FetchedPart], target: Target, source: str, limit: int | None) -> None:
        known = {row.part: row for row in fetched if (row.store, row.store_id) == (target.store, target.store_id)}
        new = FetchedPart(target.store, target.store_id, "", target.app, int(time.time()))
        self._target, self._source, self._limit = target, source, limit
        self._parts = [known.get(part) or replace(new, part=part) for part in target.parts]
        complete_to = [row.complete_to if row.source == source else None for row in self._parts]
        self._since = min(filter(None, complete_to)) - _LATE_ARRIVALS if all(complete_to) else None
        self._oldest = min(row.oldest or 0 for row in self._parts) or None

    @property
    def reach(self) -> Reach:
        if self._since and not self._limit:
            return Reach(since=_moment(self._since), oldest=_moment(self._oldest))
        first = Reach(first_fetched=_moment(min(row.first_fetched for row in self._parts)))
        return replace(first, limit=self._limit) if self._limit else replace(first, ends_at_baseline=True)

    def after(self, walk: Walk, is_whole: bool) -> list[FetchedPart]:
        """Where a gap is left, what was known stays, so that the next fetch goes back over it."""
        if walk.failures or not walk.newest or not is_whole or self._leaves_a_gap(walk):
            return self._parts
        oldest = self._oldest_after(walk)
        complete_to = int(walk.newest.timestamp())
        return [replace(row, source=self._source, oldest=oldest, complete_to=complete_to) for row in self._parts]

    def describe(self, walk: Walk) -> Iterator[str]:
        kind = "languages" if self._target.store == "google_play" else "countries"
        if self._source == "appstore_official":
            yield "Asked for every country."
        else:
            found = [f"{part} ({count:,})" for part, count in walk.counts.most_common()]
            empty = [part for part in self._target.parts if part not in walk.counts and part not in walk.failures]
            lists = (("", found), ("none in ", empty), ("unfinished: ", list(walk.failures)))
            covered = "; ".join(lead + ", ".join(parts) for lead, parts in lists if parts)
            yield f"{kind.capitalize()}: {covered}. Other {kind} were not asked for."
        if walk.cut_at:
            rest = "a fetch with no limit fills the gap" if self._leaves_a_gap(walk) else "--limit fetches more"
            yield f"Stopped at the newest {len(walk.reviews):,} reviews, back to {walk.cut_at:%Y-%m-%d}; {rest}."

    def _leaves_a_gap(self, walk: Walk) -> bool:
        if not walk.cut_at:
            return False
        return walk.cut_at.timestamp() > self._since if self._since else not walk.has_baseline

    def _oldest_after(self, walk: Walk) -> int | None:
        if walk.cut_at and self._since:
            return self._oldest and min(self._oldest, int(walk.cut_at.timestamp()))
        if walk.cut_at:
            return int(walk.cut_at.timestamp())
        return self._oldest if self.reach.since else None


def _moment(seconds: int | None) -> datetime | None:
    return datetime.fromtimestamp(seconds, UTC) if seconds else None
