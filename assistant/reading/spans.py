"""Single dates and named stretches of days: "last 2 weeks", "q2 '22", "March 3rd"."""

import calendar
import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta

from sorespot.assistant.reading.reading import Utterance
from sorespot.assistant.reading.words import NUMBER, number

DAY = timedelta(days=1)
MONTHS = re.findall(r"\w+", "january february march april may june july august september october november december")
WEEKDAYS = re.findall(r"\w+", "monday tuesday wednesday thursday friday saturday sunday")
DATE_WORDS = frozenset([*MONTHS, *WEEKDAYS, "yesterday", "today", "quarter", "past", "previous", "before", "after"])
ORDINALS = {"first": 1, "1st": 1, "second": 2, "2nd": 2, "third": 3, "3rd": 3, "fourth": 4, "4th": 4}
SEASONS = {"spring": 3, "summer": 6, "autumn": 9, "fall": 9, "winter": 12}

_MONTH = "(?P<month>" + "|".join([*MONTHS, "sept", *(month[:3] for month in MONTHS)]) + r")\b\.?"
_YEAR = r"(?P<year>(?:19|20)\d\d|'\d\d|(?:this|last) year)"
_OF_YEAR = rf"(?:(?:,? ?| of | in |-){_YEAR})?"
_DAY = r"(?P<day>[0-3]?\d)(?:st|nd|rd|th)?(?![\d*]|[ -]?stars?)"
_UNIT = r"(?P<unit>hour|day|week|fortnight|month|quarter|year|[hdwmy])s?"
_WHICH = ("last", "this", "current", "previous", "prior")  # part of a date, unlike "since" or "on"


@dataclass
class Span:
    """A stretch of days. One written without a year can be placed in any."""

    place: Callable[[int], tuple[date, date]]
    year: int | None
    relative: bool = False

    def latest(self, limit: date) -> tuple[date, date]:
        if self.year:
            return self.place(self.year)
        days = self.place(limit.year)
        return days if days[0] <= limit else self.place(limit.year - 1)


class SpanFinder:
    """Replaces each date with a numbered mark, the most specific forms first."""

    def __init__(self, reading: Utterance, now: date) -> None:
        self.reading, self.now = reading, now
        self.spans: list[Span] = []

    def find(self) -> list[Span]:
        ordinal = f"(?P<nth>{'|'.join(ORDINALS)}|last)"
        last = "(?:last|past|previous|prior|latest|recent|most recent|trailing)"
        rules: list[tuple[str, Callable[[re.Match[str]], Span | None]]] = [
            (r"(?P<year>(?:19|20)\d\d)[-/](?P<month>\d\d?)(?:[-/](?P<day>\d\d?))?(?![-/]?\d)", self._calendar),
            (r"(\d\d?)/(\d\d?)/(\d{4}|\d\d)|(\d\d?)[.-](\d\d?)[.-](20\d\d)", self._numeric),
            (r"(?P<month>\d\d?)/(?P<year>20\d\d)", self._calendar),
            (rf"{_MONTH} {_DAY} ?(?:-|to|and|through) ?(?P<end>[0-3]?\d)(?:st|nd|rd|th)?{_OF_YEAR}", self._calendar),
            (rf"{_DAY} ?(?:-|to|and) ?(?P<end>[0-3]?\d)(?:st|nd|rd|th)? (?:of )?{_MONTH}{_OF_YEAR}", self._calendar),
            (rf"(?:the )?(?<!top ){_DAY} (?:of )?{_MONTH}{_OF_YEAR}", self._calendar),
            (rf"{_MONTH} (?:the )?{_DAY}{_OF_YEAR}", self._calendar),
            (rf"{_YEAR}[ -]?(?P<part>[qh])(?P<nth>[1-4])", self._part),
            (rf"(?P<part>[qh])(?P<nth>[1-4])(?:[ /-](?P<short>[12]\d)(?!\d)|{_OF_YEAR})", self._part),
            (rf"(?:the )?{ordinal} (?P<part>quarter|half)(?: of| in)? {_YEAR}", self._part),
            (rf"(?:the )?(?!last){ordinal} (?P<part>quarter|half(?= of the year))(?: of the year)?", self._part),
            (rf"(?:(?P<which>last|this) |the )?(?P<season>{'|'.join(SEASONS)}){_OF_YEAR}", self._season),
            (rf"(?:(?P<which>last|this) )?{_MONTH}{_OF_YEAR}", self._month),
            (rf"(?:the )?{last} (?P<n>{NUMBER}|few|couple(?: of)?|several) ?{_UNIT}", self._trailing),
            (rf"(?:(?:the |this )?past|(?<!vs )the last|last(?= fortnight)) {_UNIT}", self._trailing),
            (rf"(?P<n>{NUMBER}|an?) {_UNIT} ago", self._ago),
            (r"(?:the )?day before yesterday|yesterday|last night|overnight|today|this morning", self._day),
            (rf"(?:the )?(?P<which>this|current|last|previous|prior) {_UNIT}(?: so far)?", self._whole),
            (rf"(?P<which>on|over|since|around|at|before|after|last) (?:christmas|xmas){_OF_YEAR}", self._christmas),
            (r"(?P<unit>[ymq])td|(?P<long>year|month|quarter)[ -]to[ -]date", self._whole),
            (
                rf"(?:(?P<which>last|this|on|since|over|from) )(?:the )?(?P<name>{'|'.join(WEEKDAYS)}|weekend)",
                self._weekday,
            ),
            (rf"(?P<which>)(?P<name>{'|'.join(WEEKDAYS)})(?='s|\W*$)", self._weekday),
            (
                r"(?<!error )(?<!code )(?<!level )(?<!version )(?<!build )(?<![a-z]-)(?P<year>20[0-3]\d|19\d\d|'\d\d)",
                self._year,
            ),
        ]
        for pattern, read in rules:
            self._mark(pattern, read)
        if not self.spans:
            self._mark(r"(?P<unit>month|quarter)ly(?= (?:report|digest|summary|recap|update))", self._trailing)
        return self.spans

    def _mark(self, pattern: str, read: Callable[[re.Match[str]], Span | None]) -> None:
        def replace(match: re.Match[str]) -> str:
            if (span := read(match)) is None:
                return match[0]
            self.spans.append(span)
            kept = match.groupdict().get("which")
            return f"{kept + ' ' if kept not in (None, '', *_WHICH) else ''}DATE{len(self.spans) - 1}"

        self.reading.text = re.sub(rf"(?<![\w.$£€])(?:{pattern})(?:'s)?(?!\w|\.\d)", replace, self.reading.text)

    def _span(self, match: re.Match[str], place: Callable[[int], tuple[date, date]]) -> Span:
        found = match.groupdict()
        text = found.get("year") or found.get("short")
        if not text:
            return Span(place, None)
        if text.endswith("year"):
            return Span(place, self.now.year - text.startswith("last"), relative=True)
        return Span(place, int(text) if len(text) == 4 else 2000 + int(text[-2:]))

    def _fixed(self, first: date, last: date, relative: bool = True) -> Span:
        return Span(lambda _: (first, last), first.year, relative)

    def _calendar(self, match: re.Match[str]) -> Span:
        found = match.groupdict()
        name = found["month"]
        month = int(name) if name.isdigit() else [month[:3] for month in MONTHS].index(name[:3]) + 1
        if not found.get("day"):
            return self._span(match, lambda year: _months(year, month, 1))
        first, last = int(found["day"]), int(found.get("end") or found["day"])
        return self._span(match, lambda year: (date(year, month, first), date(year, month, last)))

    def _numeric(self, match: re.Match[str]) -> Span:
        first, second, year = (int(part) for part in match.groups() if part)
        month, day = (second, first) if first > 12 or "." in match[0] else (first, second)
        meant = date(year if year > 99 else 2000 + year, month, day)
        if day <= 12 and day != month:
            self.reading.note(f"I read {match[0]} as {day} {calendar.month_name[month]} {meant.year}.")
        return self._fixed(meant, meant, relative=False)

    def _month(self, match: re.Match[str]) -> Span | None:
        before, after = match.string[: match.start()], match.string[match.end() :]
        placed = re.search(
            r"(?:\b(?:in|of|for|since|from|to|and|vs|until|before|after|during|between|about|than|"
            r"through|just|only|with)|-) ?$",
            before,
        ) or re.match(r"\W*$| (?:vs|to|reviews)\b", after)
        if match["month"] in ("may", "mar") and not (match["year"] or match["which"] or placed):
            return None
        return self._most_recent(match, self._calendar(match))

    def _season(self, match: re.Match[str]) -> Span | None:
        if not (
            match["year"] or match["which"] or re.search(r"\b(?:in|over|during|since) $", match.string[: match.start()])
        ):
            return None
        return self._most_recent(match, self._span(match, lambda year: _months(year, SEASONS[match["season"]], 3)))

    def _most_recent(self, match: re.Match[str], span: Span) -> Span:
        if match["which"] == "last" and not span.year:
            first, last = span.latest(self.now)
            return Span(span.place, first.year - (last >= self.now), relative=True)
        return span

    def _part(self, match: re.Match[str]) -> Span:
        length = 3 if match["part"].startswith("q") else 6
        nth = 12 // length if match["nth"] == "last" else ORDINALS.get(match["nth"]) or int(match["nth"])
        return self._span(match, lambda year: _months(year, (nth - 1) * length + 1, length))

    def _christmas(self, match: re.Match[str]) -> Span:
        return self._span(match, lambda year: (date(year, 12, 24), date(year, 12, 26)))

    def _year(self, match: re.Match[str]) -> Span:
        return self._span(match, lambda year: _months(year, 1, 12))

    def _trailing(self, match: re.Match[str]) -> Span:
        return self._fixed(min(self.now, self.now - _length(match) + DAY), self.now)

    def _ago(self, match: re.Match[str]) -> Span:
        day = self.now - _length(match)
        if match.string[: match.start()].endswith(("since ", "from ")) or match["unit"][0] in "hd":
            return self._fixed(day, day)
        return self._fixed(*_containing(day, match["unit"]))

    def _day(self, match: re.Match[str]) -> Span:
        back = 2 if "before" in match[0] else not match[0].startswith(("today", "this"))
        return self._fixed(self.now - back * DAY, self.now if "night" in match[0] else self.now - back * DAY)

    def _whole(self, match: re.Match[str]) -> Span:
        found = match.groupdict()
        unit, earlier = found["unit"] or found["long"], found.get("which") in ("last", "previous", "prior")
        # "This week" on a Monday would be one day, so it is the last seven; "last week" beside it is the seven before.
        if unit == "week" and (not earlier or re.search(r"\b(?:this|current) week", match.string)):
            return self._fixed(self.now - (13 if earlier else 6) * DAY, self.now - (7 if earlier else 0) * DAY)
        first, _ = _containing(self.now, unit)
        return self._fixed(*_containing(first - DAY, unit)) if earlier else self._fixed(first, self.now)

    def _weekday(self, match: re.Match[str]) -> Span:
        weekend = match["name"] == "weekend"
        back = (self.now.weekday() - (5 if weekend else WEEKDAYS.index(match["name"]))) % 7
        day = self.now - (back or 7 * (match["which"] == "last")) * DAY
        return self._fixed(day, min(self.now, day + weekend * DAY))


def _months(year: int, month: int, count: int) -> tuple[date, date]:
    first = date(year, month, 1)
    return first, first + relativedelta(months=count) - DAY


def _containing(day: date, unit: str) -> tuple[date, date]:
    if unit[0] in "hd":
        return day, day
    if unit[0] in "wf":
        monday = day - day.weekday() * DAY
        return monday, monday + 6 * DAY
    length = {"m": 1, "q": 3, "y": 12}[unit[0]]
    return _months(day.year, (day.month - 1) // length * length + 1, length)


def _length(match: re.Match[str]) -> relativedelta:
    word = (match.groupdict().get("n") or "a").removesuffix(" of")
    count = {"a": 1, "an": 1, "couple": 2, "few": 3, "several": 4}.get(word) or number(word)
    unit = match["unit"][0]
    if unit == "h":
        return relativedelta(days=-(-count // 24))
    if unit in "dwf":
        return relativedelta(days=count * {"d": 1, "w": 7, "f": 14}[unit])
    return relativedelta(months=count * {"m": 1, "q": 3, "y": 12}[unit])
