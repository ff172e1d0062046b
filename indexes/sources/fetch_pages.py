"""Walking one app's pages at a store, newest first, and saying plainly where the walk stopped."""

import heapq
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime

import app_reviews as stores

from sorespot.analysis.progress import Progress
from sorespot.indexes.sources.fetch_clients import Client
from sorespot.indexes.sources.fetch_targets import Target
from sorespot.indexes.sources.readers.nested import as_cell
from sorespot.indexes.sources.readers.store_replies import android_name, at
from sorespot.indexes.sources.readers.values import read_count
from sorespot.indexes.store.review import Review

FIRST_FETCH = 5_000

_MOST = 200_000
_FEED_PAGE, _FEED_PAGES = 50, 10
_MOST_STALE_PAGES = 3
_PLAY_LIKES, _PLAY_REPLY = 6, 7  # places in a public review, which the library does not read
# In our own words: the library's messages can quote a key's path, an account's address or the store's reply.
STOPS = {
    "rate_limited": "is limiting requests; try again in an hour",
    "auth": "refused the credentials for this app",
    "not_found": "has no such app; check the link or id",
    "request": "refused the request; check the link or id",
    "server": "is having trouble; try again later",
    "transport": "could not be reached in time; check the connection and try again",
    "parse": "sent a reply that cannot be read; try again later",
    "cycle": "kept sending the same page; try again later",
    "stalled": "kept sending empty pages; try again later",
    "max_pages": "has more pages than one fetch reads",
}
_ENDS_EVERY_PART = {"rate_limited", "server", "transport"}


@dataclass(frozen=True)
class Reach:
    """How far back to go."""

    limit: int = _MOST
    since: datetime | None = None  # no page is asked for after one that is older
    oldest: datetime | None = None  # nothing older is kept: a small language's first page spans years
    first_fetched: datetime | None = None
    ends_at_baseline: bool = False


@dataclass
class Walk:
    reviews: dict[str, Review] = field(default_factory=dict)
    counts: Counter[str] = field(default_factory=Counter)  # by part
    skipped: int = 0
    failures: dict[str, str] = field(default_factory=dict)  # from part to a key of STOPS
    newest: datetime | None = None
    cut_at: datetime | None = None  # the last review's date, if a limit left older ones out
    has_baseline: bool = False  # whether it holds FIRST_FETCH reviews from before the first fetch
    notes: list[str] = field(default_factory=list)


def walk(clients: Mapping[str, Client], target: Target, reach: Reach, progress: Progress) -> Walk:
    """All parts in step, so that a limit ends each at the same date and none outweighs the others."""
    result, before_first, last = Walk(), 0, None
    parts = [_read_part(client, part, target, reach.since, result) for part, client in clients.items()]
    for part, found in heapq.merge(*parts, key=lambda item: item[1].dated_at, reverse=True):
        if found.id in result.reviews or (reach.oldest and found.dated_at < reach.oldest):
            continue
        if len(result.reviews) == reach.limit or (result.has_baseline and reach.ends_at_baseline):
            result.cut_at = last
            break
        result.reviews[found.id] = review = _convert(found, target)
        result.counts[part] += 1
        result.newest, last = result.newest or review.date, review.date
        before_first += bool(reach.first_fetched and found.dated_at <= reach.first_fetched)
        result.has_baseline = before_first >= FIRST_FETCH
        if len(result.reviews) % _FEED_PAGE == 1:
            total = reach.limit if reach.limit < _MOST else max(FIRST_FETCH, len(result.reviews) + 1)
            progress(f"Fetching {target.app}", len(result.reviews), total)
    return result


def _read_part(
    client: Client, part: str, target: Target, since: datetime | None, result: Walk
) -> Iterator[tuple[str, stores.Review]]:
    is_feed = client.source == "appstore_scraper"
    # The feed is short and sometimes skips pages, so all of it is read every time.
    pages = client.iter_pages(target.store_id, country=part if is_feed else None, since=None if is_feed else since)
    seen: set[str] = set()
    stale, sizes, stop = 0, [], None
    while not stop:
        if stop := next((kind for kind in result.failures.values() if kind in _ENDS_EVERY_PART), None):
            break
        try:
            page = next(pages)
        except stores.AuthError:
            stop = "auth"
            break
        result.skipped += page.skipped_reviews
        sizes.append(len(page.reviews))
        stale += bool(page.reviews) and seen.issuperset(review.id for review in page.reviews)
        seen.update(review.id for review in page.reviews)
        stop = page.error.kind if page.error else "cycle" if stale == _MOST_STALE_PAGES else page.stopped_because
        yield from ((part, review) for review in sorted(page.reviews, key=lambda it: it.dated_at, reverse=True))
    if stop in STOPS:
        result.failures[part] = stop
    elif is_feed and len(sizes) == _FEED_PAGES and sizes[-1]:
        result.notes.append(f"Apple's public feed gives only the newest 500 reviews of a country ({part}).")
    elif is_feed and sizes[-2:] == [_FEED_PAGE, 0]:
        result.notes.append(f"Apple's feed ended right after a full page ({part}), so older reviews may be missing.")


def _convert(review: stores.Review, target: Target) -> Review:
    likes, reply = review.thumbs_up_count, review.developer_reply and review.developer_reply.text
    if isinstance(review.raw, list) and len(review.raw) > _PLAY_REPLY:
        likes = review.raw[_PLAY_LIKES]
        match review.raw[_PLAY_REPLY]:
            case [_, str(text), *_]:
                reply = text
    elif review.source == "appstore_scraper":
        likes = at(review.raw, "im:voteSum", "label")
    return Review(
        app=target.app,
        id=review.id,
        text=as_cell(review.body) or None,
        title=as_cell(review.title) or None,
        rating=review.rating,
        date=review.dated_at.astimezone(UTC).replace(microsecond=0),
        version=review.app_version,
        store=target.store,
        country=review.country,
        language=review.language,
        device=review.device,
        os=android_name(review.android_os_version) if review.android_os_version else None,
        reply=as_cell(reply) or None,
        likes=read_count(as_cell(likes)),
    )
