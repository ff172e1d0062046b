"""Hiding the email addresses, phone numbers and card numbers that people write into reviews."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

Span = tuple[int, int, str]  # start, end, and the mark that stands in its place

_DASH = r"\-\u2010-\u2015\u2212\uff0d\u30fc"
_SPACE = r" \u00a0\u2009\u202f\u3000"
_EDGE = r"A-Za-z\d_"  # not \w: Chinese and Japanese put no space around a number
_FOUND = re.compile(
    rf"""
      (?P<email> (?<![\w.+-]) [\w.+-]+ [@＠] [\w-]+ (?:\.[\w-]+)* \.[^\W\d_]{{2,}} )
    | (?<![{_EDGE}]) (?:
        (?P<card> \d{{4}} (?P<gap>[{_SPACE}{_DASH}.])
                 (?: \d{{4}}(?P=gap)\d{{4}}(?P=gap)\d{{4}} | \d{{6}}(?P=gap)\d{{4,5}} ) (?!\d) )
      | (?:19|20)\d\d (?P<a>[-./]) [01]?\d (?P=a) [0-3]?\d (?![-./]?\d)   # dates, times and sums are passed over
      | [0-3]?\d (?P<b>[-./]) [0-3]?\d (?P=b) (?:19|20)?\d\d (?![-./]?\d)
      | \d\d?:\d\d (?::\d\d)?
      | [$€£₹¥] \ ? \d[\d.,]* | (?:0|[1-9]\d?) \.\d{{5,}}
      | \d{{1,3}} (?:,\d{{2,3}})* ,\d{{3}} (?!\d)
    )
    | (?P<number> (?: [+＋]\ ? | \((?=\+?\d{{1,5}}\)) \+? | (?<![{_EDGE}]) )
                  \d (?: [{_SPACE}{_DASH}./()（）]{{0,3}} \d ){{6,40}} (?![{_EDGE}]) )
    """,
    re.VERBOSE,
)
_ANNOUNCED = re.compile(r"\b(?:call|text|tel|phone|mobile|cell|whats ?app|contact|reach)\b\D{0,20}$", re.IGNORECASE)
# The parts between slashes and spaced dashes, and then those between spaces.
_BREAKS = (re.compile(r"[+(]*\d(?:(?!/| \W )\D{0,3}\d)*"), re.compile(r"\S+"))
_FEWEST_DIGITS, _MOST_DIGITS = 9, 15


def mask_contacts(text: str) -> str:
    """With `[email]`, `[phone]` or `[card]` in place of each."""
    for start, end, mark in reversed(list(_spans(text))):
        text = f"{text[:start]}[{mark}]{text[end:]}"
    return text


def longest_clear_part(text: str) -> str:
    """The longest stretch that needs no masking."""
    edges = [0, *(edge for start, end, _ in _spans(text) for edge in (start, end)), len(text)]
    return max((text[start:end].strip() for start, end in zip(edges[::2], edges[1::2], strict=True)), key=len)


def _spans(text: str) -> Iterator[Span]:
    for match in _FOUND.finditer(text):
        if match["number"]:
            announced = bool(_ANNOUNCED.search(text[max(0, match.start() - 32) : match.start()]))
            yield from _in_number(match[0], match.start(), announced, _BREAKS)
        elif match["email"] or match["card"]:
            yield match.start(), match.end(), "email" if match["email"] else "card"


def _in_number(number: str, start: int, announced: bool, breaks: tuple[re.Pattern[str], ...]) -> Iterator[Span]:
    """A run of digits and separators may be one number, or several side by side."""
    groups = ["".join(str(int(digit)) for digit in group) for group in re.findall(r"\d+", number)]
    digits = "".join(groups)
    if _is_card(digits) and min(map(len, groups)) >= 3:
        yield start, start + len(number), "card"
    elif len(digits) <= _MOST_DIGITS and _is_phone(unicodedata.normalize("NFKC", number), groups, announced):
        yield start, start + len(number), "phone"
    elif breaks:
        for part in breaks[0].finditer(number):
            yield from _in_number(part[0], start + part.start(), announced, breaks[1:])


def _is_card(digits: str) -> bool:
    luhn = sum(sum(divmod(int(digit) * (1 + place % 2), 10)) for place, digit in enumerate(reversed(digits)))
    return 13 <= len(digits) <= 19 and digits[0] in "23456" and luhn % 10 == 0 and not digits.endswith("00000")


def _is_phone(number: str, groups: list[str], announced: bool) -> bool:
    digits = "".join(groups)
    if len(digits) < 7:
        return False
    if "+" in number and _is_international(digits):
        return True
    if _is_sum(digits) and not announced:
        return False
    if sum(len(group) == 1 for group in groups[1:]) > ("." not in number) and not announced:  # a version, or a list
        return False
    if len(digits) < _FEWEST_DIGITS:
        return announced
    # Written as only a phone number is, it is hidden even if a digit is wrong.
    is_laid_out = digits[0] == "0" or [*map(len, groups[-3:])] == [3, 3, 4]
    return announced or is_laid_out or _is_in_use(digits)


def _is_sum(digits: str) -> bool:
    return (digits[0] != "0" and digits.endswith("0000")) or len(set(digits)) <= 2


def _is_international(digits: str) -> bool:
    import phonenumbers

    return phonenumbers.is_possible_number_string(f"+{digits}", phonenumbers.UNKNOWN_REGION)


@lru_cache(maxsize=1024)
def _is_in_use(digits: str) -> bool:
    """In any country, since a review seldom says where its writer lives."""
    import phonenumbers

    ways = [(f"+{digits}", None), *((digits, region) for region in phonenumbers.SUPPORTED_REGIONS)]
    return any(phonenumbers.PhoneNumberMatcher(text, region).has_next() for text, region in ways)
