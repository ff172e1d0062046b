"""Marked questions, drawn from templates.

As in the router's examples, `(a|b|)` is a choice and `{name}` a slot. `[...]` marks a subject, and what follows the
bracket gives its role and stance: see PREFIXES. `@` is the name of a loaded app.
"""

import random
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from sorespot.assistant.reading.words import expand_shorthand

PREFIXES: dict[str, tuple[str, str | None]] = {
    "-": ("subject", "critical"),
    "+": ("subject", "approving"),
    "?": ("subject", None),  # its stance is not labelled
    "&": ("about", None),
    "!": ("without", None),
    "=": ("side", None),
    "bug:": ("bug", None),
    "request:": ("request", None),
    "concern:": ("concern", None),
    "": ("subject", "neutral"),
}
_CHOICE = re.compile(r"\(([^()]*)\)")
_SLOT = re.compile(r"\{(\w+)\}")
_MARKED = re.compile(rf"\[({'|'.join(map(re.escape, PREFIXES))})([^][]*)\]")
# A subject is labelled from its first telling word, as the public questions' are.
_UNTELLING = re.compile(r"\s*(?:(?:the|an?|our|they|it|there|is|are|were|got|@'s|@(?= ))\s+)*(?=\S)")


@dataclass(frozen=True)
class Question:
    text: str
    spans: list[tuple[int, int, str, str | None]]  # start, end, role and stance
    act: str


def drawn(template: str, slots: Mapping[str, Sequence[str]], chance: random.Random) -> str:
    while choice := _CHOICE.search(template):
        template = template[: choice.start()] + chance.choice(choice[1].split("|")) + template[choice.end() :]
    return _SLOT.sub(lambda slot: drawn(chance.choice(slots[slot[1]]), slots, chance), template)


def literal(text: str) -> str:
    """Text from elsewhere, with nothing that a template would take for its own."""
    return " ".join(re.sub(r"[][(){}|]", " ", text.lower().replace("’", "'")).split())


def parsed(marked: str, act: str) -> Question:
    text, spans = "", []
    parts = _MARKED.split(marked)
    for plain, prefix, words in zip(parts[::3], parts[1::3], parts[2::3], strict=False):
        text += expand_shorthand(plain)
        words = expand_shorthand(words).rstrip()
        lead = _UNTELLING.match(words)
        spans.append((len(text) + (lead.end() if lead else 0), len(text) + len(words), *PREFIXES[prefix]))
        text += words
    return Question(text + expand_shorthand(parts[-1]), spans, act)
