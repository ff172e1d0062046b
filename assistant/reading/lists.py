"""How many rows are wanted ("top 5"), and which rows of the last list are meant ("the second one")."""

import re

from sorespot.assistant.reading.reading import Utterance
from sorespot.assistant.reading.words import NUMBER, is_plain, number

ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split()
_ORDINAL = rf"(?:{'|'.join(ORDINALS)}|\d\d?(?:st|nd|rd|th))"
_ROW = (
    r"(?:ones?|items?|rows?|entry|topics?|issues?|problems?|bugs?|"
    r"complaints?|requests?|points?|things?|reviews?|quotes?)"
)
_NOT_ROWS = (
    r"%| ?(?:percent|dev|engineer|sprint|day|week|month|year|hour|minute|second|time|factor|dollar|buck|sentence|"
    r"word|char|line|star|plus|people for|more star)"
)


def take_items(reading: Utterance) -> None:
    def at(match: re.Match[str]) -> None:
        reading.items += map(_place, re.findall(rf"\b(?:{_ORDINAL}|{NUMBER}|last|bottom|top)\b", match["places"]))

    def leading(match: re.Match[str]) -> None:
        reading.items += range(2 if match["n"] == "couple" else min(number(match["n"]), 10))

    if reading.has("VERSION|build|release|version"):  # "is 8.4 worse than the last one?"
        reading.text = re.sub(r"\b(than|to|with|vs|against|from) the last one\b", r"\1 the previous one", reading.text)
    ends = r"(?=\W*$| (?:and|or|vs|one|in|on|from|for|over|please|start|get|getting|by|is|about|into|to|as)\b|[,?])"
    reading.take(
        rf"(?:the (?:first|top)|those|these) (?P<n>(?!one){NUMBER}|"
        rf"couple)(?: of (?:those|these|them)| ones|{ends}(?<!top \d))",
        "ITEM",
        leading,
    )
    reading.take(
        rf"(?:the|that) (?P<places>{_ORDINAL}(?:(?:,| and| or| vs) (?:the )?{_ORDINAL})*)(?: {_ROW}|{ends})", "ITEM", at
    )
    reading.take(rf"(?P<places>{_ORDINAL}) (?:one|item|row|topic)(?![ -]star)", "ITEM", at)
    reading.take(r"(?:the |that )?(?P<places>top|last|bottom) (?:one|item|row)(?![ -]star)", "ITEM", at)
    reading.take(
        r"(?<!the )(?<!our )(?<!'s )(?:#|no\.? ?|number |item |row |topic |issue )(?P<places>\d\d?(?:(?:,|"
        rf" and| or| vs) #?\d\d?)*)(?! (?:{_ROW}|pain|gripe|frustration))",
        "ITEM",
        at,
    )
    reading.take(
        r"(?<=\b(?:ber|tem|row) )(?P<n>two|three|four|five)", "ITEM", lambda m: reading.items.append(number(m["n"]) - 1)
    )


def take_places(reading: Utterance) -> None:
    """In a request about the reviews just shown, any ordinal is one of them; in an edit, so is a bare number."""
    if reading.act != "ask":
        numbers = "" if reading.act == "alike" else r"|\d\d?"
        reading.take(rf"{_ORDINAL}|last{numbers}", "ITEM", lambda match: reading.items.append(_place(match[0])))


def _place(word: str) -> int:
    digits = re.match(r"\d+", word)
    place = int(digits[0]) if digits else ORDINALS.index(word) + 1 if word in ORDINALS else None
    return (place or {"top": 1}.get(word, 0)) - 1


def take_limit(reading: Utterance) -> None:
    def accept(match: re.Match[str]) -> bool:
        before, after = match.string[: match.start()], match.string[match.end() :]
        previous = before.split()[-1:] or [""]
        if (
            reading.limit
            or re.match(_NOT_ROWS, after)
            or not (is_plain(previous[0]) or not previous[0].isalpha() or previous[0] in ("rank", "name", "answer"))
        ):
            return False
        if before.endswith("one or "):
            return False
        if match["n"] == "one" and not re.match(r" (?:example|review|quote|reply|ticket)", after):
            return False
        if re.search(r"(?:give|giving|gave|than|have|got|STARS to|rate\w*)(?: it| us| a)* $", before) and not re.search(
            r"give us $", before
        ):
            return False
        reading.limit = 2 if "couple" in match["n"] else number(match["n"])
        return reading.limit > 0

    reading.text = re.sub(r"\btop-?(\d)", r"top \1", reading.text)
    reading.take(rf"(?<![\-#])(?P<n>{NUMBER}|a couple(?: of|(?= \w)))(?![\-%])", "LIMIT", accept)
