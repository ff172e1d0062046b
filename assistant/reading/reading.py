"""What has been understood of one request, and what is left of its text."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from typing import Any

Period = tuple[date | None, date | None]  # both ends included
NOT = r"(?:not|except|excluding|exclude|without|ignoring|ignore|other than|apart from|besides|leave out|skip|minus|non)"
QUOTED = re.compile(r'"([^"]+)"|“([^”]+)”|`([^`]+)`|(?<![\w\'])\'(?!\d\d\b)((?:[^\']|(?<=\w)\'(?=\w))+)\'(?!\w)')
FILTER_MARKS = "APP|DATE|STARS|STORE|OS|DEVICE|COUNTRY|LANGUAGE|REPLIED|VERSIONS|LIMIT|ALSO|OMITTED"
_LEAD = r"(?:\b(?:for|of|in|on|from|about|with|during|over|among|at|to|by|within|across|written in) )?(?:the |our )?"


@dataclass(frozen=True)
class Phrase:
    """Words that the tagger gave a role."""

    start: int
    end: int
    text: str  # as a tool is given it
    role: str
    stance: str
    chance: float


@dataclass
class Utterance:
    """`text` is in lower case. Whatever has been taken out of it leaves an upper-case mark, such as APP or DATE."""

    original: str
    text: str
    quoted: list[str] = field(default_factory=list)
    pasted: str | None = None  # a review to analyse
    phrases: list[Phrase] = field(default_factory=list)  # their places are in `original`
    act: str = "ask"  # one of the tagger's
    items: list[int] = field(default_factory=list)  # places in the last list, from 0; -1 is its end
    limit: int | None = None
    apps: list[str] = field(default_factory=list)  # loaded or not
    app_spellings: list[str] = field(default_factory=list)  # of the loaded ones
    periods: list[Period] = field(default_factory=list)
    stars: list[list[int]] = field(default_factory=list)
    versions: list[str] = field(default_factory=list)
    values: dict[str, list[Any]] = field(default_factory=dict)  # for the filter's fields that hold one value
    contents: dict[str, list[str]] = field(default_factory=dict)  # for its fields on what a review says
    cleared: set[str] = field(default_factory=set)  # filter fields that the request lifts, as in "all time"
    notes: list[str] = field(default_factory=list)  # how something was interpreted
    obstacle: str | None = None  # why no figures can be given
    unfinished: tuple[str, str] | None = None  # the request, on either side of a missing piece that the user can give

    @property
    def subjects(self) -> list[Phrase]:
        return [phrase for phrase in self.phrases if phrase.role in ("subject", "side")]

    def has(self, pattern: str) -> bool:
        return re.search(rf"(?<!\w)(?:{pattern})(?!\w)", self.text) is not None

    def take(self, pattern: str, mark: str, accept: Callable[[re.Match[str]], object]) -> None:
        """Replace each whole-word match with the mark, unless `accept` returns False."""
        self.text = re.sub(
            rf"(?<![\w.$£€])(?:{pattern})(?!\w|\.\d)",
            lambda match: match[0] if accept(match) is False else mark,
            self.text,
        )

    def add(self, name: str, value: Any) -> None:
        if value not in self.values.setdefault(name, []):
            self.values[name].append(value)

    def note(self, text: str) -> None:
        if text not in self.notes:
            self.notes.append(text)


def without_filters(text: str, marks: str = FILTER_MARKS) -> str:
    return " ".join(re.sub(rf"{_LEAD}\b(?:{marks})\b(?:'s)?", " ", text).split())


def negated(match: re.Match[str]) -> bool:
    """Whether the match follows "except", "not on" or the like."""
    before = match.string[: match.start()]
    return re.search(rf"\b{NOT}[ -](?:(?:for|on|in|from|the|any|counting|including) )*$", before) is not None
