"""Numbers, and dates that are written in digits alone."""

import calendar
import re

from sorespot.assistant.resolve.names import NAMES

_ISO = re.compile(r"(?<![\d.])(\d{4})[-/.](\d\d?)(?:[-/.](\d\d?))?(?!\d)")
_YEAR_LAST = re.compile(r"(?<![\d.])(\d\d?)(?:([-/.])(\d\d?)\2|/)(\d{4}|(?<=\D\d\d\D)\d\d|(?<=\D\d\D)\d\d)(?!\d)")
_NO_YEAR = re.compile(r"(?<![\d/])(\d\d?)/(\d\d?)(?![\d/])")
_UNITS = "|".join(word for word, value in NAMES["numbers"].items() if value < 10)
_LONG_NUMBER = re.compile(rf"\b(?:\w+ty[ -](?:{_UNITS})|eleventh|twelfth|\w+teenth|t\w+tieth)\b")


def number(text: str) -> int | None:
    """ "12", "3rd", "twenty five" or "a couple"."""
    if digits := re.search(r"\d{1,9}", text):
        return int(digits[0])
    return sum(NAMES["numbers"].get(word, 0) for word in re.findall(r"\w+", text.lower())) or None


def spelled_out(phrase: str) -> tuple[str, bool]:
    """With months by name and digits apart from letters; and whether a day and a month could be the other way round."""
    phrase = _ISO.sub(lambda found: _day(found[3], found[2], found[1]) or found[0], phrase.lower().replace("’", "'"))
    phrase = _LONG_NUMBER.sub(lambda found: str(number(found[0])), phrase)
    pairs = [(int(found[1]), int(found[3])) for found in _YEAR_LAST.finditer(phrase) if found[3]]
    pairs += [(int(first), int(second)) for first, second in _NO_YEAR.findall(phrase)]
    month_first = any(second > 12 for _, second in pairs) or (
        all(first <= 12 for first, _ in pairs) and "." not in phrase
    )

    def named(whole: str, first: str, second: str | None, year: str) -> str:
        day, month = (second, first) if month_first or not second else (first, second)
        return _day(day, month, f"20{year}"[-4:] if year else "") or whole

    phrase = _YEAR_LAST.sub(lambda found: named(found[0], found[1], found[3], found[4]), phrase)
    phrase = _NO_YEAR.sub(lambda found: named(found[0], found[1], found[2], ""), phrase)
    doubtful = any(first != second for first, second in pairs) and max(map(max, pairs)) <= 12
    return spaced(phrase), doubtful


def spaced(phrase: str) -> str:
    return " ".join(re.sub(r"\d+", r" \g<0> ", re.sub("[★⭐☆*]+", " star ", phrase.lower())).split())


def _day(day: str | None, month: str, year: str) -> str | None:
    return (
        f" {int(day) if day else ''} {calendar.month_name[int(month)].lower()} {year} " if 0 < int(month) < 13 else None
    )
