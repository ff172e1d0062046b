"""Periods: a date by itself, a range between two, or one with an open end."""

import re
from datetime import date, timedelta

from sorespot.assistant.reading.reading import Period, Utterance, negated
from sorespot.assistant.reading.spans import DAY, Span, SpanFinder

STALE = timedelta(days=2)  # stores publish reviews a day or so late
_EVENT = (
    r"redesign|rebrand|relaunch|revamp|launch|outage|incident|migration|acquisition|campaign|"
    r"price (?:hike|rise|increase|change)"
)


def take_dates(reading: Utterance, newest: date | None, today: date, year: int | None) -> None:
    """Relative dates count back from today, or from the newest review if that is old."""
    now = newest if newest and today - newest > STALE else today
    reading.take(
        r"(?:of |for |over |across )?all[ -]time|any (?:date|time)|all dates|whole period|"
        r"(?:no|drop the|remove the|without the|forget the) dates?(?: filter| range)?",
        "DATE",
        lambda _: reading.cleared.update(("since", "until")),
    )
    try:
        spans = SpanFinder(reading, now).find()
        _join(reading, spans, now, year)
    except (ValueError, OverflowError):
        reading.obstacle = "I can't find that date on the calendar. Write it like 2024-03-31 or 31 March 2024."
        return
    if now != today and any(span.relative for span in spans):
        reading.note(f"The newest review is from {now}, so relative dates count back from that day, not from today.")
    event = re.search(rf"(?i)\b(?:since|before|after|until) ((?:the|our) (?:\w+ )?(?:{_EVENT}))\b", reading.original)
    if event and reading.has(event[0].split()[0].lower()) and not reading.periods and not reading.quoted:
        reading.obstacle = f"When was {event[1]}? The reviews don't say; give me its date or its version number."
        reading.unfinished = (reading.original[: event.start(1)], reading.original[event.end(1) :])


def _join(reading: Utterance, spans: list[Span], now: date, year: int | None) -> None:
    """Turns marks into periods, in reading order: a range, an open end, or the span itself."""
    years = [span.year for span in spans if span.year and not span.relative] or ([year] if year else [])

    def days(slot: str) -> tuple[date, date]:
        span = spans[int(slot)]
        if not span.year and years:  # "march vs april 2022"
            return span.place(years[-1])
        first, last = span.latest(now)
        if not span.year:
            reading.note(f"No year was given, so I took the latest that fits the reviews: {first.year}.")
        return first, last

    def period(match: re.Match[str]) -> None:
        found: Period
        if negated(match):
            reading.obstacle = "I can't leave a period out. Name the dates that you want instead."
        if match["last"]:
            start, (_, end) = spans[int(match["first"])], days(match["last"])
            found = (start.latest(end)[0], end) if not start.year else (days(match["first"])[0], end)
            if days(match["last"])[1] < start.latest(end)[0]:
                found = (days(match["last"])[0], days(match["first"])[1])
        else:
            first, last = days(match["only"])
            word = match["word"] or match["tail"] or ""
            if word.startswith("before and after") or word.startswith("before vs"):
                reading.periods.append((None, first - DAY))
                found = (first, None)
            elif word in ("since", "starting", "starting from", "starting in") or match["tail"]:
                found = (first, None)
            elif word in ("after", "post", "newer than"):
                found = (last + DAY, None)
            elif word in ("before", "prior to", "pre", "older than"):
                found = (None, first - DAY)
            else:
                found = (None, last) if word else (first, last)
        reading.periods.append(found)

    comparing = reading.has(r"compar\w+|chang\w+ (?:from|between)|differ\w*")
    joiner = r"(?(between) and | ?(?:-|–|\.\.|to|through|until|till) ?)" if not comparing else r" ?(?:-|–|through) ?"
    reading.take(
        rf"(?:(?P<between>between )|from |since )?DATE(?P<first>\d+){joiner}DATE(?P<last>\d+)|"
        r"(?:(?P<word>before (?:and|vs) after|since|starting(?: from| in)?|after|post|newer than|before|prior to|pre|"
        r"older than|until|till|up to|through)[ -](?:the (?:start|beginning|end) of )?)?DATE(?P<only>\d+)"
        r"(?P<tail> onwards?| on(?=\W*$)| (?:or|and) later| (?:to|until) now)?",
        "DATE",
        period,
    )
    match reading.periods:  # "after March but before June" is one period
        case [(date() as since, None), (None, date() as until)] | [(None, date() as until), (date() as since, None)]:
            if since <= until:
                reading.periods = [(since, until)]
                reading.text = re.sub(r"DATE (?:and |but )?DATE", "DATE", reading.text)
