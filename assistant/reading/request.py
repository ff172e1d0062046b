"""Reads one request, each kind of phrase in an order that keeps it from being mistaken for another."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

import pandas as pd

from assistant.reading.apps import take_apps, take_unknown_apps
from assistant.reading.dates import take_dates
from assistant.reading.lists import take_items, take_limit
from assistant.reading.origins import take_origins, take_systems
from assistant.reading.reading import Reading
from assistant.reading.spans import DATE_WORDS
from assistant.reading.stars import take_stars
from assistant.reading.versions import take_versions
from assistant.reading.words import NUMBER_WORDS, PLAIN, SUBJECT_WORDS, expand_shorthand, respell
from indexes.frames import all_reviews
from indexes.workspace import Workspace

QUOTED = re.compile(r'"([^"]+)"|“([^”]+)”|`([^`]+)`|(?<![\w\'])\'(?!\d\d\b)((?:[^\']|(?<=\w)\'(?=\w))+)\'(?!\w)')
_ANALYSING = (
    r"analy[sz]e|classify|extract\w*|(?:this|following|a|the) (?:review|text|comment|sentence|message|feedback|email)|"
    r"(?:is|does|in|on|from|of|about|check|tag|label) this\b|(?:user|customer|"
    r"someone|person) (?:wrote|said|sent|emailed|says)|filter on"
)
_FILTER_WORDS = frozenset({"android", "iphone", "samsung", "english", "spanish", "unanswered", *NUMBER_WORDS})


@dataclass(frozen=True)
class Reader:
    workspace: Workspace
    vocabulary: frozenset[str]  # of the example questions
    today: date

    def read(self, request: str, usual_apps: Sequence[str] = (), year: int | None = None) -> Reading:
        """`usual_apps` are the ones meant if the request names none, and `year` is meant by a date without one."""
        reading = start(request)
        names = take_apps(self.workspace, reading, self.vocabulary)
        expected = self.vocabulary | PLAIN | SUBJECT_WORDS | DATE_WORDS | _FILTER_WORDS
        reading.text = respell(self.workspace, reading.text, expected, names)
        reviews = all_reviews(self.workspace)
        if apps := reading.apps or ([] if "apps" in reading.cleared else usual_apps):
            reviews = reviews.loc[reviews["app"].isin(apps), ["app", "date", "version"]]
        take_filters(reading, reviews, self.today, year)
        take_unknown_apps(self.workspace, reading, self.vocabulary)
        take_limit(reading)
        return reading


def take_filters(reading: Reading, reviews: pd.DataFrame, today: date, year: int | None = None) -> None:
    newest = reviews["date"].max()
    take_systems(reading)
    take_stars(reading)
    take_dates(reading, None if pd.isna(newest) else newest.date(), today, year)
    take_versions(reading, reviews)
    take_origins(reading)
    take_items(reading)


def tidy(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).replace("’", "'").replace("‘", "'")
    return " ".join("".join(c if c.isprintable() else " " for c in text).split())


def start(request: str) -> Reading:
    """Sets aside pasted and quoted text, so that nothing inside it is read as part of the request."""
    text, pasted = split_pasted(request)
    text = re.sub(r"(?i)\b(the (?:exact )?(?:word|term|string)) (?!on\b|about\b)([\w-]+)", r'\1 "\2"', tidy(text))
    reading = Reading(text, "", pasted=pasted)
    parts = []
    position = 0
    for match in QUOTED.finditer(text):
        reading.quoted.append(next(group for group in match.groups() if group).strip())
        parts += [expand_shorthand(text[position : match.start()].lower()), " QUOTE "]
        position = match.end()
    parts += [expand_shorthand(text[position:].lower()), " PASTED" * bool(pasted)]
    reading.text = " ".join("".join(parts).split())
    return reading


def split_pasted(request: str) -> tuple[str, str | None]:
    """The request without the text that it offers for analysis, and that text."""
    head, colon, tail = [*re.split(r"(:\s*|\n\s*|\? (?=[\"“]))", request, maxsplit=1), "", ""][:3]
    offered = re.search(rf"\b(?:{_ANALYSING})", head, re.IGNORECASE) and not re.search('["“]', head)
    quoted = QUOTED.search(request)
    if quoted and len(quoted[0].split()) >= 3:
        around = f"{request[: quoted.start()]} {request[quoted.end() :]}"
        searching = re.search(
            r"\b(?:how many|find|search|contain\w*|mention\w*|reviews|merge|rename|hide)\b", around, re.IGNORECASE
        )
        whole_tail = not colon or not offered or QUOTED.fullmatch(tail.strip(" .?"))
        if (
            not searching
            and whole_tail
            and (
                re.search(rf"\b(?:{_ANALYSING})", around, re.IGNORECASE)
                or (not around.strip() and len(quoted[0].split()) > 6)
            )
        ):
            return around, quoted[0][1:-1]
    if offered and colon and len(tail.split()) >= 2 and not re.search(r"\b(?:reviews|week|month)\b", head):
        return head, tail.strip()
    if spoken := re.match(r"(?is)((?:analy[sz]e|classify) this(?: review| text)?)[ ,-]+(\S+(?:\s+\S+){3,})", request):
        return spoken[1], spoken[2]
    return request, None
