"""Comparing two rows, and merging two that are one review. A field that either leaves blank tells nothing."""

import re
import unicodedata
from datetime import datetime, time, timedelta
from functools import lru_cache

from sorespot.indexes.store.filter import country_code
from sorespot.indexes.store.review import REVIEW_FIELDS, Review

_DISTINCTIVE = 30  # characters that two people are unlikely both to write
_CONTROLS = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_DETAILS = ("country", "language", "device", "os", "version")
_WIDEST_ZONE, _ZONE_STEP = timedelta(hours=14), timedelta(minutes=15)


def words(text: str | None) -> str:
    """What survives saving a file again, which may change line ends and drop control characters."""
    if not text:
        return ""
    return " ".join(unicodedata.normalize("NFC", text if text.isprintable() else _CONTROLS.sub("", text)).split())


def wording(row: Review) -> str:
    return words(row.text) or words(row.title)


def is_distinctive(row: Review) -> bool:
    return len(row.text or "") >= _DISTINCTIVE


def is_timed(row: Review) -> bool:
    return row.date is not None and row.date.time() != time.min


def says_the_same(row: Review, other: Review) -> bool:
    """For two rows with one `wording`. A "good" from another country or phone is another person's."""
    if _differ(row, other, "store", "rating", "title"):
        return False
    if row.date and other.date and not _same_time(row.date, other.date):
        gap = abs(row.date - other.date)  # some scrapers write local time
        return is_distinctive(row) and row.date.second > 0 and gap <= _WIDEST_ZONE and not gap % _ZONE_STEP
    return is_distinctive(row) or not _differ(row, other, *_DETAILS)


def from_elsewhere(row: Review, other: Review) -> bool:
    return _differ(row, other, "store", "country")


def is_copy(row: Review, other: Review) -> bool:
    """Google Play shows one review in every country, and scrapers write down the country that they asked for."""
    same = (wording(row), row.rating, row.date) == (wording(other), other.rating, other.date)
    return same and bool(wording(row) or is_timed(row)) and not _differ(row, other, "store")


def extends(row: Review, other: Review) -> bool:
    """Whether one has all the other's distinctive text, as when a writer adds an update or an export cuts it short."""
    shorter, longer = sorted((wording(row), wording(other)), key=len)
    return len(shorter) >= _DISTINCTIVE and shorter.rstrip(".…") in longer


def is_related(row: Review, other: Review) -> bool:
    """Whether one says all that the other does. Too weak a sign without a long id that they share."""
    ours, theirs = wording(row), wording(other)
    return ours in theirs or theirs in ours


def is_older(row: Review, other: Review) -> bool:
    return bool(row.date and other.date and row.date < other.date and not _same_time(row.date, other.date))


def merged(review: Review, row: Review) -> Review:
    """The newer one's values, or the row's if neither is newer. A blank or a mere respelling replaces nothing."""
    older = is_older(row, review)
    if review == row or (older and wording(review) and wording(row) != wording(review)):
        return review
    values = {name: getattr(review, name) for name in REVIEW_FIELDS}
    for name in REVIEW_FIELDS[2:]:
        value = getattr(row, name)
        if value is not None and (values[name] is None or (not older and _says_more(name, value, values[name]))):
            values[name] = value
    return Review(**values)


def _says_more(name: str, new: object, old: object) -> bool:
    if isinstance(new, datetime) and isinstance(old, datetime):
        return new > old  # a spreadsheet drops the seconds, or the whole time
    if isinstance(new, str) and isinstance(old, str):
        return new != old and _spelling(name, new) not in ("", _spelling(name, old))
    return True


def _differ(row: Review, other: Review, *names: str) -> bool:
    for name in names:
        ours, theirs = getattr(row, name), getattr(other, name)
        if ours and theirs and ours != theirs and _spelling(name, str(ours)) != _spelling(name, str(theirs)):
            return True
    return False


def _spelling(name: str, value: str) -> str:
    return _detail(name, value) if name in _DETAILS else words(value)


@lru_cache(maxsize=4096)
def _detail(name: str, value: str) -> str:
    if name == "country":
        return country_code(value)
    if name == "language":
        return re.split("[-_]", value.lower())[0]
    return re.sub(r"^(\d+\.\d*?)0*$", r"\1", value.strip().lower()).rstrip(".")  # a spreadsheet makes 1.10 into 1.1


def _same_time(one: datetime, other: datetime) -> bool:
    """To the precision of the coarser."""
    early, late = sorted((one, other))
    return early in (late, late.replace(second=0), late.replace(hour=0, minute=0, second=0))
