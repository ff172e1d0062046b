"""Which ids to believe. A long one names its review; one that counts, like 7 or R007, may only number a row."""

import hashlib
import re
from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from itertools import count

from sorespot.indexes.store.identity.likeness import (
    extends,
    from_elsewhere,
    is_distinctive,
    is_older,
    is_related,
    says_the_same,
    wording,
)
from sorespot.indexes.store.review import Review

_ANY_NUMBER = re.compile(r"(?!gp:)(.*?)(\d{1,4})(\D*)")  # Google Play's older ids start with gp:
_SERIAL = re.compile(r"(?!gp:)([^\d]{0,32}|(?:[^\d]{0,24}\d+[^\da-zA-Z]){1,3}[^\d]{0,16})0*(\d{1,7})")
_DERIVED = re.compile(r"-[0-9a-f]{16}-\d+$")
_ROW_NUMBERS = 10_000  # a count that starts above this was not started for one file
_FEW_EDITS = 3
_SHORT = 16


def serial(own: str) -> tuple[str, int] | None:
    """The prefix and the number of an id that counts."""
    match = len(own) < 36 and _SERIAL.fullmatch(own)
    return (match[1], int(match[2])) if match and not _DERIVED.search(own) else None


def serials(rows: Sequence[Review], counting: Container[str]) -> dict[int, tuple[str, int]]:
    """By row. A short id of any other shape, like 7_b or 26Q1r007, counts if its like run on, here or in `counting`."""
    found = {}
    others: dict[str, dict[int, int]] = defaultdict(dict)
    for at, row in enumerate(rows):
        if counted := serial(row.id):
            found[at] = counted
        elif len(row.id) <= _SHORT and not row.id.isdecimal() and (match := _ANY_NUMBER.fullmatch(row.id)):
            others[f"{match[1]}#{match[3]}"][at] = int(match[2])
    for shape, numbers in others.items():
        if shape in counting or {2, 3, 4} <= {*numbers.values()}:
            found |= {at: (shape, number) for at, number in numbers.items()}
    return found


def is_derived(own: str) -> bool:
    return not own or bool(_DERIVED.search(own))


def form(own: str) -> str:
    """Two long ids of one form name two reviews. Apple's feed and API give one review an id of each form."""
    return "digits" if own.isdecimal() else own.partition(":")[0] if ":" in own else "other"


def worth(own: str) -> int:
    """How well an id names its review."""
    if is_derived(own):
        return bool(own)
    counted = serial(own)
    return 5 if not counted else 4 if counted[1] >= _ROW_NUMBERS else 3 if counted[0] else 2


def derived_id(review: Review, taken: Container[str], numbers: dict[str, Iterator[int]]) -> str:
    """For a review that has no id, or one that another review has."""
    minute = review.date and int(review.date.timestamp()) // 60
    digest = hashlib.blake2b(f"{review.rating} {minute} {wording(review)}".encode(), digest_size=8).hexdigest()
    stem = f"{'auto' if is_derived(review.id) else review.id}-{digest}"
    return next(own for number in numbers.setdefault(stem, count(1)) if (own := f"{stem}-{number}") not in taken)


def are_shared(rows: Sequence[Review]) -> bool:
    """Edits repeat an id now and then. A column that holds the app's id does it throughout."""
    texts = len({(row.id, row.text) for row in rows if row.id})
    return texts > 2.5 * len({(row.id, row.store, row.country) for row in rows if row.id})


def tell_time(rows: Sequence[Review]) -> bool:
    """Whether a time to the second points to one review, which it does not where a file gives most rows the same."""
    seconds = Counter(row.date.second for row in rows if row.date)
    return bool(seconds) and 2 * max(seconds.values()) <= seconds.total()


def bears_out(row: Review, known: Review, exact_times: bool) -> bool:
    """Whether two rows with one id have something else in common that chance would not give them."""
    same_second = exact_times and row.date is not None and row.date == known.date and row.date.second > 0
    return (same_second or extends(row, known)) and not from_elsewhere(row, known)


def same_numbering(rows: Mapping[int, Review], known: Mapping[int, Review], exact_times: bool, same_app: bool) -> bool:
    """Whether a number means the same review in these rows as in the known ones."""
    shared = [(row, known[number]) for number, row in rows.items() if number in known]
    if not shared:  # row numbers start at 0 or 1, and go on in the next file only without a gap
        first, second = sorted((rows, known), key=min)
        return same_app and (min(first) > 1 or 1 < min(second) <= max(first) + 1)
    if 2 * sum(from_elsewhere(*pair) for pair in shared) >= len(shared):
        return False
    clashes = [pair for pair in shared if not (_agree(*pair) or bears_out(*pair, exact_times))]
    if not clashes:
        return True
    if _renumbered(clashes, rows, known):
        return False

    agreeing = len(shared) - len(clashes)
    if min(known) >= _ROW_NUMBERS:
        rewritten = [pair for pair in clashes if not is_related(*pair)]
        return (same_app or agreeing >= len(clashes)) and could_be_edits(rewritten, len(shared) - len(rewritten))
    if agreeing >= 2 * len(clashes) and any(row.date or is_distinctive(row) for row, _ in shared):
        return len(clashes) == 1 or clashes != shared[-len(clashes) :]  # or the files only begin alike
    lowest, highest = min(rows), max(known)
    starts_again = (lowest <= 1 and rows[lowest].id.isdecimal()) or (lowest <= min(known) + 1 and lowest + 1 in rows)
    fills_gaps = any(number < highest for number in rows.keys() - known.keys())
    return same_app and _one_way(clashes) and len(clashes) <= _FEW_EDITS and not starts_again and not fills_gaps


def could_be_edits(clashes: Sequence[tuple[Review, Review]], agreeing: int) -> bool:
    """For pairs that share a long id and nothing else. Many of them need the dates or the other pairs on their side."""
    return len(clashes) <= _FEW_EDITS or 10 * agreeing >= len(clashes) or _one_way(clashes)


def _one_way(clashes: Sequence[tuple[Review, Review]]) -> bool:
    """A file of edits is wholly newer, or wholly older."""
    dated = all(row.date and old.date for row, old in clashes)
    return dated and not (any(is_older(*pair) for pair in clashes) and any(is_older(b, a) for a, b in clashes))


def _agree(row: Review, known: Review) -> bool:
    if wording(row) and wording(known):
        return wording(row) == wording(known) and says_the_same(row, known)
    return row.rating == known.rating or None in (row.rating, known.rating) or bool(row.date and row.date == known.date)


def _renumbered(clashes: list[tuple[Review, Review]], rows: Mapping[int, Review], known: Mapping[int, Review]) -> bool:
    """Whether a review has moved to another number."""
    here, there = ({wording(row): row for row in each.values()} for each in (rows, known))
    return any(
        (row.date or is_distinctive(row)) and wording(row) in others and says_the_same(row, others[wording(row)])
        for pair in clashes
        for row, others in zip(pair, (there, here), strict=True)
    )
