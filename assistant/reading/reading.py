"""What has been understood of one request, and what is left of its text."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from typing import Any

Period = tuple[date | None, date | None]  # both ends included
NOT = r"(?:not|except|excluding|exclude|without|ignoring|ignore|other than|apart from|besides|leave out|skip|minus|non)"


@dataclass
class Utterance:
    """`text` is in lower case. Whatever has been taken out of it leaves an upper-case mark, such as APP or DATE."""

    original: str
    text: str
    quoted: list[str] = field(default_factory=list)
    pasted: str | None = None  # a review to analyse
    items: list[int] = field(default_factory=list)  # places in the last list, from 0; -1 is its end
    limit: int | None = None
    apps: list[str] = field(default_factory=list)  # loaded or not
    periods: list[Period] = field(default_factory=list)
    stars: list[list[int]] = field(default_factory=list)
    versions: list[str] = field(default_factory=list)
    values: dict[str, list[Any]] = field(default_factory=dict)  # for the filter's fields that hold one value
    cleared: set[str] = field(default_factory=set)  # filter fields that the request lifts, as in "all time"
    notes: list[str] = field(default_factory=list)  # how something was interpreted
    obstacle: str | None = None  # why no figures can be given
    unfinished: tuple[str, str] | None = None  # the request, on either side of a missing piece that the user can give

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


def negated(match: re.Match[str]) -> bool:
    """Whether the match follows "except", "not on" or the like."""
    before = match.string[: match.start()]
    return re.search(rf"\b{NOT}[ -](?:(?:for|on|in|from|the|any|counting|including) )*$", before) is not None
