"""Deciding which incoming reviews the workspace already has, when a file's ids are missing or mean nothing."""

import hashlib
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import count
from operator import attrgetter

from sorespot.indexes.store.review import REVIEW_FIELDS, Review

DERIVED = "auto-"
_DISTINCTIVE = 30  # characters that two people are unlikely both to write

_values = attrgetter(*REVIEW_FIELDS)
_details = attrgetter("store", "country", "language", "device", "os", "version")


@dataclass
class Identified:
    reviews: list[Review] = field(default_factory=list)
    new_ids: list[tuple[str, str, str]] = field(default_factory=list)  # (real id, app, the id derived earlier)
    repeats: int = 0
    notes: list[str] = field(default_factory=list)


def identify(reviews: list[Review], stored: Mapping[str, Mapping[str, Review]]) -> Identified:
    """Give each review of one file its lasting id. `stored` holds each app's reviews by id."""
    result = Identified()
    ids = [review.id for review in reviews if review.id]
    numbers = [int(own) for own in ids] if all(own.isdecimal() and len(own) < 8 for own in ids) else []
    may_count_rows = len(numbers) >= 5 or (len(numbers) >= 2 and min(numbers) <= 1) or 0 in numbers
    if _shares_ids(reviews, may_count_rows):
        result.notes.append("Ignored the id column: different reviews have the same id.")
        reviews = [_with_id(review, "") for review in reviews]

    by_app = defaultdict(list)
    for review in reviews:
        by_app[review.app].append(review)
    for app, rows in by_app.items():
        latest = _latest(rows)
        result.repeats += len(rows) - len(latest)
        renumbered = may_count_rows and _is_renumbered(latest, stored[app], from_zero=0 in numbers)
        if renumbered:
            result.notes.append(f"The ids of {app!r} only number the rows, so its reviews were matched by content.")
        _resolve(latest, stored[app], renumbered, result)
    return result


def is_older(review: Review, other: Review) -> bool:
    return bool(review.date and other.date and review.date < other.date)


def _resolve(reviews: list[Review], stored: Mapping[str, Review], renumbered: bool, result: Identified) -> None:
    unclaimed = dict(stored)
    unknown, anonymous = [], []
    for review in reviews:
        old = stored.get(review.id)
        if old and (not renumbered or _is_same_or_edit(review, old)):
            result.reviews.append(_as_stored(review, unclaimed.pop(review.id)))
        elif review.id and not renumbered:
            unknown.append(review)
        else:
            anonymous.append(review)

    # A review with a new id may be here already: from a file without ids, or from Apple, whose feed and API differ.
    apple = {review.id.isdecimal() for review in unknown if review.store == "app_store"}
    twins = [
        old
        for old in unclaimed.values()
        if old.id.startswith(DERIVED) or (old.store == "app_store" and old.date and apple == {not old.id.isdecimal()})
    ]
    for review, old in _pair(unknown, twins):
        if old:
            del unclaimed[old.id]
            if old.id.startswith(DERIVED):
                result.new_ids.append((review.id, review.app, old.id))
                old = _with_id(old, review.id)
        result.reviews.append(_as_stored(review, old) if old else review)

    occurrences: dict[str, Iterator[int]] = defaultdict(lambda: count(1))
    taken = {*stored, *(review.id for review in reviews)}
    for review, old in _pair(anonymous, unclaimed.values()):
        if old:
            review = _as_stored(review, old)
        elif not review.id or review.id in stored:
            digest = hashlib.blake2b(_content(review).encode(), digest_size=8).hexdigest()
            ids = (f"{DERIVED}{digest}-{number}" for number in occurrences[digest])
            review = _with_id(review, next(own for own in ids if own not in taken))
        result.reviews.append(review)


def _pair(reviews: list[Review], candidates: Iterable[Review]) -> Iterator[tuple[Review, Review | None]]:
    """Each review with a stored one that says the same. None is used twice, so two "good"s stay two."""
    days = {review.date and review.date.date() for review in reviews}
    pool: dict[str, dict[tuple[str | None, ...], list[Review]]] = {}
    for old in candidates:
        if (old.date and old.date.date()) in days:
            pool.setdefault(_content(old), {}).setdefault(_details(old), []).append(old)
    for olds in (olds for groups in pool.values() for olds in groups.values()):
        olds.reverse()  # so that a second run pairs them in the first run's order

    rest = []
    for review in reviews:
        groups = pool.get(_content(review), {}) if pool else {}
        if same := groups.get(_details(review)):
            yield review, same.pop()
        else:
            rest.append((review, groups))
    for review, groups in rest:
        fitting = (olds for details, olds in groups.items() if olds and _could_be(review, details))
        yield review, olds.pop() if groups and (olds := next(fitting, [])) else None


def _could_be(review: Review, details: tuple[str | None, ...]) -> bool:
    """A "good" from another country or phone is another person's. A spreadsheet may have made 1.10 into 1.1."""
    pairs = zip(_details(review), details, strict=True)
    return _is_distinctive(review) or all(
        not ours or not theirs or ours.lower().rstrip("0.") == theirs.lower().rstrip("0.") for ours, theirs in pairs
    )


def _content(review: Review) -> str:
    """What survives saving a file again: spreadsheets drop seconds and change line ends."""
    minute = review.date and int(review.date.timestamp()) // 60
    words = " ".join(f"{review.title or ''} \0 {review.text or ''}".split())
    return f"{review.rating} {minute} {unicodedata.normalize('NFC', words)}"


def _as_stored(review: Review, old: Review) -> Review:
    """The review under its stored id, and with the seconds that a spreadsheet may have dropped."""
    review = _with_id(review, old.id)
    return replace(review, date=old.date) if review.date != old.date and _content(review) == _content(old) else review


def _latest(reviews: list[Review]) -> list[Review]:
    kept: dict[str | int, Review] = {}
    for position, review in enumerate(reviews):
        earlier = kept.get(review.id)
        if earlier is None or not is_older(review, earlier):
            kept[review.id or position] = review
    return list(kept.values())


def _shares_ids(reviews: list[Review], may_count_rows: bool) -> bool:
    """Edits repeat an id now and then. An app's id, or row numbers of files pasted together, do it throughout."""
    ids = len({(review.app, review.id) for review in reviews if review.id})
    texts = len({(review.app, review.id, review.text) for review in reviews if review.id})
    return texts > 2.5 * ids or (may_count_rows and texts - ids >= 2)


def _is_renumbered(reviews: list[Review], stored: Mapping[str, Review], from_zero: bool) -> bool:
    """Whether small ids that clash with stored ones name other reviews, rather than edits of them."""
    shared = [(review, stored[review.id]) for review in reviews if review.id in stored]
    clashes = [pair for pair in shared if not _is_same_or_edit(*pair)]
    if not clashes or from_zero:
        return bool(clashes)
    agreeing = [review for review, old in shared if _is_same_or_edit(review, old)]
    incoming, existing = set(map(_content, reviews)), set(map(_content, stored.values()))
    moved = any(_content(review) in existing or _content(old) in incoming for review, old in clashes)
    return moved or not (len(agreeing) >= len(clashes) or any(map(_is_distinctive, agreeing)))


def _is_same_or_edit(review: Review, old: Review) -> bool:
    same_second = review.date is not None and review.date == old.date and review.date.second > 0
    extended = _is_distinctive(old) and (old.text or "") in (review.text or "")
    return same_second or extended or _content(review) == _content(old)


def _is_distinctive(review: Review) -> bool:
    return len(review.text or "") >= _DISTINCTIVE


def _with_id(review: Review, own: str) -> Review:
    # Several times faster than dataclasses.replace, which matters once for every row.
    return review if review.id == own else Review(review.app, own, *_values(review)[2:])
