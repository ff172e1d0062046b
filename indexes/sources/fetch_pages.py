"""Walking one app's pages at a store, and saying plainly where the walk stopped."""

import os
from dataclasses import dataclass, field
from datetime import UTC, datetime

import app_reviews as stores

from sorespot.analysis.errors import SorespotError
from sorespot.analysis.progress import Progress
from sorespot.indexes.sources.fetch_targets import Target
from sorespot.indexes.sources.readers.nested import as_cell
from sorespot.indexes.sources.readers.store_replies import android_name
from sorespot.indexes.store.review import STORE_NAMES, Review

Client = stores.AppStoreReviews | stores.GooglePlayReviews

PLAY_KEY = "SORESPOT_PLAY_KEY_FILE"
APPLE_KEY = ("SORESPOT_APPLE_KEY_ID", "SORESPOT_APPLE_ISSUER_ID", "SORESPOT_APPLE_KEY_FILE")

_FEED_PAGE, _FEED_PAGES = 50, 10
_MOST_STALE_PAGES = 3
# In our own words: the library's messages can quote a key's path, an account's address or the store's reply.
_STOPS = {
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


@dataclass
class Walk:
    reviews: dict[str, Review] = field(default_factory=dict)
    skipped: int = 0
    failure: str | None = None  # a key of _STOPS
    notes: list[str] = field(default_factory=list)

    def problem(self, target: Target) -> str | None:
        return self.failure and f"{STORE_NAMES[target.store]} {_STOPS[self.failure]}"


def public_client(target: Target, http: stores.HttpClient) -> Client:
    return stores.GooglePlayReviews(http=http) if target.store == "google_play" else stores.AppStoreReviews(http=http)


def owner_client(target: Target, http: stores.HttpClient) -> Client | None:
    names = (PLAY_KEY,) if target.store == "google_play" else APPLE_KEY
    values = [os.environ.get(name, "") for name in names]
    if not any(values):
        return None
    if not all(values):
        raise SorespotError(f"App Store Connect needs all of {', '.join(names)}. Set the rest, or unset them all.")
    client: Client = (
        stores.GooglePlayReviews(auth=stores.GooglePlayAuth(values[0]), http=http)
        if target.store == "google_play"
        else stores.AppStoreReviews(auth=stores.AppStoreAuth(*values), http=http)
    )
    try:
        client.resolve_countries()  # loads the key
    except stores.AuthError:
        raise SorespotError(f"{names[-1]} does not name a readable key file. Correct it, or unset it.") from None
    return client


def walk(client: Client, target: Target, since: datetime | None, limit: int, progress: Progress) -> Walk:
    is_feed = client.source == "appstore_scraper"
    result = Walk()
    stale, sizes = 0, []
    # The feed is short and sometimes skips pages, so all of it is read every time.
    pages = client.iter_pages(target.store_id, country=target.country or None, since=None if is_feed else since)
    try:
        for page in pages:
            before = len(result.reviews)
            result.reviews |= {review.id: _convert(review, target) for review in page.reviews}
            result.skipped += page.skipped_reviews
            sizes.append(len(page.reviews))
            progress(f"Fetching {target.app}", min(len(result.reviews), limit), limit)
            stale += bool(page.reviews) and len(result.reviews) == before
            stop = page.error.kind if page.error else "cycle" if stale == _MOST_STALE_PAGES else page.stopped_because
            if stop in _STOPS:
                result.failure = stop
                break
            if len(result.reviews) > limit or (len(result.reviews) == limit and not stop):
                result.notes.append(f"Stopped at the newest {limit:,} reviews; --limit fetches more.")
                result.reviews = dict(list(result.reviews.items())[:limit])
                break
    except stores.AuthError:
        result.failure = "auth"
    if is_feed and not result.failure:
        if len(sizes) == _FEED_PAGES and sizes[-1]:
            result.notes.append("Apple's public feed gives only the newest 500 reviews of a country.")
        elif sizes[-2:] == [_FEED_PAGE, 0]:
            result.notes.append("Apple's feed ended right after a full page, so older reviews may be missing.")
    return result


def _convert(review: stores.Review, target: Target) -> Review:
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
        reply=as_cell(review.developer_reply.text if review.developer_reply else None) or None,
    )
