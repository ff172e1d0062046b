"""The days of a period, from its normal form. `training/labels/questions/NOTATION.md` describes that form."""

import calendar
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date, timedelta

import pandas as pd

from sorespot.analysis.errors import SorespotError
from sorespot.analysis.questions.reader import normal_form
from sorespot.assistant.resolve.numbers import number, spelled_out

DAY = timedelta(1)
STALE = timedelta(2)  # stores publish reviews a day or so late
EDGES = ("since", "after", "before", "until", "around")
_MONTHS_IN = {"month": 1, "quarter": 3, "year": 12}
_DAYS_IN = {"hour": 1 / 24, "day": 1, "week": 7}
_RELATIVE = ("past", "prior", "next", "ago")
_ORDINALS = ("first", "second", "third")
_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_NAMED = (  # the first month, and how many
    {name: (month, 1) for month, name in enumerate(_MONTHS, 1)}
    | {f"q{quarter}": (3 * quarter - 2, 3) for quarter in (1, 2, 3, 4)}
    | {"h1": (1, 6), "h2": (7, 6), "spring": (3, 3), "summer": (6, 3), "autumn": (9, 3), "winter": (12, 3)}
)
_SHARES = {"early": (0, 1 / 3), "mid": (1 / 3, 2 / 3), "late": (2 / 3, 1), "half1": (0, 0.5), "half2": (0.5, 1)}

Days = tuple[date, date]
Period = tuple[date | None, date | None]


@dataclass(frozen=True)
class _Part:
    words: Sequence[str]
    moves: list[tuple[str, int, str]]  # such as ("past", 2, "week")
    year: int | None
    name: str | None
    day: int | None


@dataclass
class Calendar:
    """Relative dates count back from today, or from the newest review if that is old."""

    newest: date | None
    today: date
    earlier: Period = (None, None)  # the period under discussion
    notes: list[str] = field(default_factory=list)

    @property
    def now(self) -> date:
        return self.newest if self.newest and self.today - self.newest > STALE else self.today

    def periods(self, phrases: Sequence[str], edge: str | None = None) -> list[Period]:
        """`edge` is for a date that was asked for, such as that of "since the redesign"."""
        forms = [form_of(phrase, self.notes) for phrase in phrases]
        years = [number(word) for form in forms for word in form if word.startswith("y=")]
        since, until = self.earlier
        year = years[-1] if years else since.year if since and until and since.year == until.year else None
        if ["ago", "count=0", "week"] in forms:  # beside the last seven days, "last week" is the seven before
            forms = [["prior", *form[1:]] if form == ["ago", "count=1", "week"] else form for form in forms]
        found: list[Period] = []
        for phrase, form in sorted(zip(phrases, forms, strict=True), key=lambda pair: "prior" in pair[1]):
            if "unknown" in form:
                raise SorespotError(f"When was that? I can't place “{phrase}”: give me its date or its version number.")
            try:
                found += self._periods(form if not edge or set(form) & {*EDGES, "to"} else [edge, *form], year)
            except (ValueError, OverflowError, KeyError):
                raise SorespotError(
                    f"I can't find “{phrase}” on the calendar. Write it like 2024-03-31, or March 2024."
                ) from None
            self.earlier = found[-1]
        match found:  # "after March but before June" is one period
            case [(date() as since, None), (None, date() as until)] if since <= until:
                return [(since, until)]
        return found

    def _periods(self, form: list[str], year: int | None) -> list[Period]:
        if form == ["all"]:
            return [(None, None)]
        if "to" in form:
            return [self._range(_part(form[: form.index("to")]), _part(form[form.index("to") + 1 :]), year)]
        first, last = self._days(_part(form), self.now, year)
        ends: dict[str, list[Period]] = {
            "since": [(first, None)],
            "after": [(last + DAY, None)],
            "before": [(None, first - DAY)],
            "until": [(None, last)],
            "around": [(first, None), (None, first - DAY)],
        }
        return next((ends[edge] for edge in EDGES if edge in form), [(first, last)])

    def _range(self, left: _Part, right: _Part, year: int | None) -> Days:
        left = replace(left, name=left.name or (right.name if left.day else None))
        right = replace(right, name=right.name or (left.name if right.day else None))
        if (left.year or left.moves) and right.name and not (right.year or right.moves):
            start = self._days(left, self.now, None)
            end = next(
                days for more in (0, 1) if (days := self._days(right, self.now, start[0].year + more))[1] >= start[0]
            )
        else:
            end = self._days(right, self.now, year)
            start = self._days(left, end[1] if left.name and not left.moves else self.now, None)
        start, end = sorted([start, end]) if start[0] > end[1] else (start, end)
        return start[1] + DAY if "after" in left.words else start[0], end[0] - DAY if "before" in right.words else end[
            1
        ]

    def _days(self, part: _Part, latest: date, year: int | None) -> Days:
        """Where no year is known, the latest that begins by `latest`."""
        relative = next((move for move in part.moves if move[0] in _RELATIVE), None)
        whole = self._relative(*relative) if relative else None
        if part.name or part.day or part.year:
            year = part.year or (whole[0].year if whole else year)
            name = part.name or (_MONTHS[(whole[0] if whole else latest).month - 1] if part.day else None)
            fitting = (days for back in range(9) if (days := _named(name, part.day, latest.year - back, False)))
            whole = _named(name, part.day, year, True) if year else next((d for d in fitting if d[0] <= latest), None)
            if whole and not year and latest == self.now:
                self.notes.append(f"No year was given, so I took the latest that fits the reviews: {whole[0].year}.")
        elif weekday := next((word for word in part.words if word in (*_WEEKDAYS, "weekend")), None):
            end = whole[1] if whole else self._counted_back()
            first = end - DAY * ((end.weekday() - _WEEKDAYS.index(weekday.replace("weekend", "sat"))) % 7)
            whole = first, first + DAY * (weekday == "weekend")
        if not whole:
            raise ValueError(part)
        return _within(part, *whole)

    def _relative(self, move: str, count: int, unit: str) -> Days:
        since, until = self.earlier
        if move in ("prior", "next") and unit == "year" and since and until and (until - since).days < 360:
            count *= -1 if move == "prior" else 1  # the same days of another year
            return _shifted(since, count, unit), _shifted(until + DAY, count, unit) - DAY
        if move == "prior" and since:
            return _shifted(since, -count, unit), since - DAY
        if move == "next":
            start = (until or self.now) + DAY
            return start, _shifted(start, count, unit) - DAY
        now = self._counted_back()
        if move == "past" or (move == "prior" and count > 1) or (count, unit) == (0, "week"):
            return _shifted(now + DAY, -max(count, 1), unit), now
        first = now - DAY * now.weekday() * (unit == "week")
        if months := _MONTHS_IN.get(unit):
            first = date(now.year, now.month - (now.month - 1) % months, 1)
        first = _shifted(first, -count, unit)
        return first, min(_shifted(first, 1, unit) - DAY, now)

    def _counted_back(self) -> date:
        if self.now != self.today:
            self.notes.append(
                f"The newest review is from {self.now}, so relative dates count back from that day, not from today."
            )
        return self.now


def form_of(phrase: str, notes: list[str]) -> list[str]:
    """A form that leaves out one of the phrase's years is not trusted."""
    text, doubtful = spelled_out(phrase)
    if doubtful:
        notes.append(f"I read “{phrase}” as {text}. Write it like 2024-03-31 to be sure.")
    form = normal_form("when", text)
    return form if {f"y={year}" for year in re.findall(r"\b\d{4}\b", text)} <= set(form) else []


def _part(words: Sequence[str]) -> _Part:
    def numbers(key: str) -> list[int]:
        return [number(word) or 0 for word in (w.partition("=")[2] for w in words if w.startswith(f"{key}="))]

    moves = [word for word in words if word in (*_RELATIVE, "final", *_ORDINALS)]
    units = [word for word in words if word in _MONTHS_IN | _DAYS_IN]
    years = [year + 2000 * (year < 100) for year in numbers("y")]
    name = next((word for word in words if word in _NAMED), None)
    counted = list(zip(moves, numbers("count"), units, strict=True))
    return _Part(words, counted, next(iter(years), None), name, next(iter(numbers("d")), None))


def _named(name: str | None, day: int | None, year: int, strict: bool) -> Days | None:
    month, months = _NAMED[name] if name else (1, 12)
    if day and not strict and day > calendar.monthrange(year, month)[1]:
        return None
    first = date(year, month, day or 1)
    return first, first if day else _shifted(first, months, "month") - DAY


def _within(part: _Part, first: date, last: date) -> Days:
    for move, count, unit in part.moves:
        if move == "final":
            return _shifted(last + DAY, -count, unit), last
        if move in _ORDINALS:
            start = _shifted(first, count * _ORDINALS.index(move), unit)
            return start, _shifted(start, count, unit) - DAY
    if "weekof" in part.words:
        return first, first + 6 * DAY
    low, high = next((_SHARES[word] for word in part.words if word in _SHARES), (0, 1))
    if (low, high) == (0, 1):
        return first, last
    # A month is divided as if it had 30 days, and a longer period by whole months.
    length, unit = (30, "day") if (last - first).days < 31 else (round((last - first).days / 30.4), "month")
    start, end = (_shifted(first, round(length * share), unit) for share in (low, high))
    return start, last if high == 1 else min(end - DAY, last)


def _shifted(day: date, count: int, unit: str) -> date:
    if unit in _DAYS_IN:
        return day + DAY * (round(count * _DAYS_IN[unit]) or (count > 0) - (count < 0))
    return (pd.Timestamp(day) + pd.DateOffset(months=count * _MONTHS_IN[unit])).date()
