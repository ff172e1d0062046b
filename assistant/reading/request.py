"""Reads one request, each kind of phrase in an order that keeps it from being mistaken for another."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property

import pandas as pd

from sorespot.assistant.reading.apps import take_apps, take_unknown_apps
from sorespot.assistant.reading.background import split_background
from sorespot.assistant.reading.dates import take_dates
from sorespot.assistant.reading.lists import take_items, take_limit, take_places
from sorespot.assistant.reading.origins import take_origins, take_systems
from sorespot.assistant.reading.reading import QUOTED, Phrase, Utterance
from sorespot.assistant.reading.spans import DATE_WORDS
from sorespot.assistant.reading.stars import take_stars
from sorespot.assistant.reading.subjects import drop_subjects_of, find_phrases
from sorespot.assistant.reading.versions import take_versions
from sorespot.assistant.reading.words import NUMBER_WORDS, PLAIN, SUBJECT_WORDS, expand_shorthand, respell
from sorespot.indexes.store.frames import all_reviews
from sorespot.indexes.store.workspace import Workspace

_ANALYSING = (
    r"analy[sz]er?|analysis of this|(?:each|these) sentences?|the following|run this|classify|"
    r"extract\w*|(?:this|following|a|the) (?:review|text|comment|sentence|message|feedback|email)|"
    r"(?:is|does|in|on|from|of|about|check|tag|label) this\b|(?:user|customer|"
    r"someone|person) (?:wrote|said|sent|emailed|says)|filter on"
)
_AT_HAND = (
    r"the following(?! (?:day|week|month|year|quarter))|this (?:review|text|comment|message|email)(?! bomb)|"
    r"(?:run|analy[sz]e|classify|parse|tag|label|make of) this(?! (?:week|month|year|quarter|app|game))"
)
_HANDED_OVER = (
    r"(?i)\b(?:(?:forwarded|sent|passed|emailed|posted|shared|received|got)(?: me| us| on| over)? this(?! \w)|"
    r"make of (?:it|that)$)"
)
_REQUEST = r"(?i)(?:what|which|how|who|show|give|can you|draft|write|find|keep|and)\b"
_NARROWS = r"\b(?:only|just (?:want|need)|meant?|care about|interested in|skip|ignore|leave|forget)\b|^not\b"
_FILTER_WORDS = frozenset({"android", "iphone", "samsung", "english", "spanish", "unanswered", *NUMBER_WORDS})
_MARKS = {"about": "ALSO", "without": "OMITTED", "bug": "reviews", "request": "reviews", "concern": ""}


@dataclass(frozen=True)
class Reader:
    workspace: Workspace
    vocabulary: frozenset[str]  # of the example questions
    today: date

    def read(self, request: str, usual_apps: Sequence[str] = (), year: int | None = None) -> Utterance:
        """`usual_apps` are the ones meant if the request names none, and `year` is meant by a date without one."""
        text, pasted = split_pasted(request)
        text = re.sub(r"(?i)\b(the (?:exact )?(?:word|term|string)) (?!on\b|about\b)([\w-]+)", r'\1 "\2"', tidy(text))
        return self._conditions(_start(text, pasted, *self.phrases(text)), usual_apps, year)

    def read_names(self, text: str) -> Utterance:
        """For part of an instruction, which names apps or rows and has no subject."""
        return self._conditions(_start(text), (), None)

    def phrases(self, text: str) -> tuple[list[Phrase], str]:
        """The subjects in a tidy text, and its act."""
        trial = _start(text)
        names = take_apps(self.workspace, trial, self.vocabulary)
        phrases, act = find_phrases(text, trial.app_spellings, lambda word: self._respelled(word, names))
        # With no subject beside it, a kind or a concern is what is asked for, and chooses the tool.
        beside = any(phrase.role == "subject" for phrase in phrases)
        return [phrase for phrase in phrases if beside or phrase.role not in ("bug", "request", "concern")], act

    @cached_property
    def _expected(self) -> frozenset[str]:
        return self.vocabulary | PLAIN | SUBJECT_WORDS | DATE_WORDS | _FILTER_WORDS

    def _respelled(self, text: str, names: frozenset[str]) -> str:
        return respell(self.workspace, text, self._expected, names)

    def _conditions(self, reading: Utterance, usual_apps: Sequence[str], year: int | None) -> Utterance:
        names = take_apps(self.workspace, reading, self.vocabulary)
        reading.text = self._respelled(reading.text, names)
        reviews = all_reviews(self.workspace)
        if apps := reading.apps or ([] if "apps" in reading.cleared else usual_apps):
            reviews = reviews.loc[reviews["app"].isin(apps), ["app", "date", "version"]]
        asked, background = split_background(reading.text)
        drop_subjects_of(reading, reading.text, background)
        reading.text = asked
        take_filters(reading, reviews, self.today, year)
        take_unknown_apps(self.workspace, reading, self.vocabulary)
        take_places(reading)
        take_limit(reading)
        for clause in background:
            aside = Utterance(reading.original, clause)
            take_filters(aside, reviews, self.today, year)
            if re.search(r"(?:work\w*|manager|lead|pm|own) (?:on|for|of|at) ", clause):
                take_unknown_apps(self.workspace, aside, self.vocabulary)
            _borrow_filters(reading, aside, clause)
        return reading


def _borrow_filters(reading: Utterance, aside: Utterance, clause: str) -> None:
    """In the background, "my Q3 report" narrows the question, but "my meeting on Monday" does not."""
    reading.apps, reading.stars = reading.apps or aside.apps, reading.stars or aside.stars
    reading.versions, reading.values = reading.versions or aside.versions, aside.values | reading.values
    reading.cleared |= aside.cleared
    asked = re.search(_NARROWS, clause)
    if asked:
        reading.obstacle = reading.obstacle or aside.obstacle
    if reading.periods or not aside.periods:
        return
    brief = any(since and until and (until - since).days < 7 for since, until in aside.periods)
    if not asked and (brief or aside.obstacle or re.search(r"\b(?:next|joined|started|been)\b", clause)):
        reading.note("I took the date beside your question as background, not as a filter.")
    else:
        reading.periods, reading.notes = aside.periods, [*reading.notes, *aside.notes]


def take_filters(reading: Utterance, reviews: pd.DataFrame, today: date, year: int | None = None) -> None:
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


def _start(text: str, pasted: str | None = None, phrases: Sequence[Phrase] = (), act: str = "ask") -> Utterance:
    """Sets aside subjects and quoted text, so that nothing inside them is read as part of the request."""
    reading = Utterance(text, "", pasted=pasted, phrases=list(phrases), act=act)
    marks = {(phrase.start, phrase.end): _MARKS.get(phrase.role, "SUBJECT") for phrase in phrases}
    for quote in QUOTED.finditer(text):
        if marks.get(quote.span()) == "SUBJECT" or not any(a < quote.end() and quote.start() < b for a, b in marks):
            reading.quoted.append(quote[0][1:-1].strip())
            marks[quote.span()] = "QUOTE"
    parts = []
    position = 0
    for (start, end), mark in sorted(marks.items()):
        parts += [expand_shorthand(text[position:start].lower()), f" {mark}", " " * text[end : end + 1].isalnum()]
        position = end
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
    # What a colleague passed on may be a question for us rather than a review.
    asks = re.match(_REQUEST, tail) or re.search(r"(?i)\b(?:reviews|ratings?|complaints)\b", tail)
    if re.search(_HANDED_OVER, head) and len(tail.split()) >= 5 and not asks:
        return head, tail.strip()
    offer = re.match(rf"(?is)(.*?\b(?:{_AT_HAND})\b[^.?!]*?)(?:[?.]| [-–—]+) +(\S+(?:\s+\S+){{3,}})", request)
    if offer and not re.match(_REQUEST, offer[2]):
        return offer[1], offer[2]
    if spoken := re.match(r"(?is)((?:analy[sz]e|classify) this(?: review| text)?)[ ,-]+(\S+(?:\s+\S+){3,})", request):
        return spoken[1], spoken[2]
    return request, None
