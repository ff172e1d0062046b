"""The example questions for each tool and each fixed reply.

An example is a template. `(a|b|)` is a choice, `{s}` a subject, `{e}` something that happened to a user, `{a}` a
further subject, `{x}` one to leave out and `{n}` a number. Brackets mark a subject that is written out. The router
sees only a mark for each subject; the tagger is trained on these too, with real wordings in their place.

VERSION, ITEM ("the second one"), QUOTE and PASTED stand for those things, and SIDE for one of two
apps, stores or periods. Other filters are left out, because the router never sees them.
"""

import random
import re
from dataclasses import dataclass
from functools import cache, cached_property

from sorespot.assistant.reading.words import SENSES, WORD, load
from sorespot.prompts import PROMPTS

_CHOICE = re.compile(r"\(([^()]*)\)")


@dataclass(frozen=True)
class Intent:
    name: str
    examples: str
    reply: str | None = None  # given in place of calling a tool
    cue: str | None = None  # a pattern that counts heavily in its favour
    requires: str | None = None  # a pattern without which it is never chosen
    unless: str | None = None  # and one with which it never is
    combines: tuple[str, ...] = ()  # the tools that together answer it, where no one does
    drills: bool = False  # whether, asked with nothing else, it goes on from the last answer
    lists: bool = False  # whether it ranks topics, so that "those" means its rows
    selects: str | None = None  # what its own set of reviews is about, where it has one
    narrows: bool = False  # whether a subject, which it does not take, limits it to the reviews about that
    with_subject: str | None = None  # the tool to use instead when a subject is named,
    without_subject: str | None = None  # or when none is

    @cached_property
    def frame(self) -> frozenset[str]:
        """The words that are used to ask for it."""
        return frozenset(word for word in WORD.findall(re.sub(r"\{.\}|\[.*?\]", "", self.examples)) if word.islower())

    def allows(self, text: str) -> bool:
        return (not self.requires or matches(self.requires, text)) and not (self.unless and matches(self.unless, text))

    def questions(self) -> list[str]:
        """Enough fillings of each template to use every choice at least once."""
        chance = random.Random(self.name)
        fillers = {"s": ["SUBJECT"], "e": ["SUBJECT"], "a": ["ALSO"], "x": ["OMITTED"], "n": ["3", "5", "10"]}
        questions = []
        for template in self.examples.splitlines():
            parts = [part.split("|") for part in _CHOICE.split(re.sub(r"\[.*?\]", "{s}", template))]
            for options in parts:
                chance.shuffle(options)
            for turn in range(max(3, *map(len, parts))):
                text = "".join(options[turn % len(options)] for options in parts)
                questions.append(
                    " ".join(re.sub(r"\{(.)\}", lambda slot: chance.choice(fillers[slot[1]]), text).split())
                )
        return list(dict.fromkeys(questions))


@cache
def intents() -> dict[str, Intent]:
    files = {file.stem: load(f"questions/{file.name}") for file in sorted((PROMPTS / "questions").glob("*.yaml"))}
    return {name: Intent(name, **fields) for name, fields in (files | load("replies.yaml")).items()}


@cache
def vocabulary() -> frozenset[str]:
    return frozenset(SENSES).union(*(intent.frame for intent in intents().values()))


def matches(pattern: str, text: str) -> bool:
    """A pattern in a data file may be folded after any `|`."""
    return re.search(rf"\b(?:{pattern.replace('| ', '|')})\b", text) is not None
