"""The second stage: whether a passage reports a concern, and under which of its hypotheses."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from sorespot.analysis.concerns.definitions import GRAVEST, UNSPECIFIED, Concern
from sorespot.analysis.concerns.nli import Inference, Pair, tidied

THEME = "The report is about {}."
PLAIN = 1.0  # log-odds at which a statement is entailed so plainly that no other need be read
POSSIBLE = -1.5  # and those above which a report may yet be flagged, and so needs its theme
MOST_HYPOTHESES = 3  # that are read for a concern without a summary

Infer = Callable[[Sequence[Pair]], list[Inference]]


@dataclass(frozen=True)
class Case:
    concern: Concern
    passage: str
    hypothesis: str  # the nearest


@dataclass(frozen=True)
class Opinion:
    entailed: float  # log-odds
    denied: bool
    hypothesis: str


def premise(passage: str) -> str:
    """Without this the model does not take a review's "I" and "it" for the hypotheses' user and app."""
    return f'App review: "{tidied(passage)}"'


def verdicts(cases: Sequence[Case], infer: Infer) -> list[Opinion]:
    return _most_entailed(cases, list(map(_statements, cases)), infer)


def opinions(cases: Sequence[Case], infer: Infer) -> list[Opinion]:
    """The verdicts, with each grave report under the theme that it entails."""
    given = verdicts(cases, infer)
    grave = [
        place
        for place, (case, opinion) in enumerate(zip(cases, given, strict=True))
        if case.concern.harm == GRAVEST and case.concern.summary and opinion.entailed > POSSIBLE
    ]
    themes = _most_entailed([cases[place] for place in grave], [_themes(cases[place]) for place in grave], infer)
    for place, theme in zip(grave, themes, strict=True):
        if theme.entailed > POSSIBLE:
            given[place] = replace(given[place], hypothesis=theme.hypothesis)
    return given


def _statements(case: Case) -> dict[str, str]:
    """What to test, the likeliest first, each with the hypothesis that it stands for."""
    if case.concern.summary:
        return {case.concern.summary: case.hypothesis}
    texts = dict.fromkeys([case.hypothesis, *case.concern.hypotheses_for("other")])
    return {text: text for text in list(texts)[:MOST_HYPOTHESES]}


def _themes(case: Case) -> dict[str, str]:
    """Likewise. A theme that the screen did not choose stands for its first hypothesis."""
    themes = case.concern.themes
    statements: dict[str, str] = {}
    for text in (case.hypothesis, *case.concern.hypotheses_for("other")):
        if themes[text] != UNSPECIFIED:
            statements.setdefault(THEME.format(themes[text]), text)
    return statements or {THEME.format(case.concern.title.lower()): case.hypothesis}


def _most_entailed(cases: Sequence[Case], statements: Sequence[dict[str, str]], infer: Infer) -> list[Opinion]:
    """A case's other statements are read only if its first is not plainly entailed."""
    asked = [[(premise(case.passage), text) for text in own] for case, own in zip(cases, statements, strict=True)]
    first = [own[0] for own in asked]
    read = dict(zip(first, infer(first), strict=True))
    further = list(chain.from_iterable(own[1:] for own in asked if read[own[0]].entailed < PLAIN))
    read |= zip(further, infer(further), strict=True)
    given = []
    for pairs, own in zip(asked, statements, strict=True):
        pairs = pairs if read[pairs[0]].entailed < PLAIN else pairs[:1]
        best = max(pairs, key=lambda pair: read[pair].entailed)
        denied = read[pairs[0]].denied and read[best].entailed < 0
        given.append(Opinion(read[best].entailed, denied, own[best[1]]))
    return given
