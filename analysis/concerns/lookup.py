"""Which concerns some words are about, by what the concerns' own files call them or else by meaning."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from sorespot.analysis.concerns.definitions import UNSPECIFIED, Concern
from sorespot.analysis.concerns.phrases import Phrases, spaced
from sorespot.analysis.concerns.screen import hypothesis_vectors, with_cues
from sorespot.analysis.encoder import Encoder

STEM = 5  # letters that "stalked" shares with "stalking"
# The similarity at which words mean a hypothesis. One for some categories of app needs more, since "gambling" is wider
# than children's gambling in games.
MEANT, PLAINLY_MEANT = 0.53, 0.75
CUED, AS_NEAR = 0.47, 0.08  # within a known concern: the least merit, and how far behind the best one may be


@dataclass(frozen=True)
class Lookup:
    concerns: list[str]
    narrower: str | None = None  # the words that pick out only a part of them, such as "stalked"
    by_name: bool = False  # whether the words hold a name of theirs
    nothing_else: bool = False  # whether the words are just a name of theirs


def look_up(concerns: Mapping[str, Concern], words: str) -> Lookup:
    names = {name: _found((name, each.title, *each.aliases), words, "s?") for name, each in concerns.items()}
    parts = {
        name: _found((*each.telling_words, *set(each.themes.values()) - {UNSPECIFIED}), words, r"\w*")
        for name, each in concerns.items()
    }
    # "child safety" holds "safety", which on its own means another concern.
    every = [phrase for found in (names, parts) for own in found.values() for phrase in own]
    whole = {name: longest for name, own in names.items() if (longest := _outermost(own, every))}
    parts = {
        name: longest
        for name, own in parts.items()
        if (longest := [phrase for phrase in _outermost(own, every) if not _found(names[name], phrase, "")])
        and (name in whole or not whole)
    }
    if not parts:
        return Lookup(list(whole), by_name=bool(whole), nothing_else=spaced(words).strip() in every)
    narrower = " or ".join(dict.fromkeys(phrase for own in parts.values() for phrase in own))
    return Lookup(list(parts), narrower, by_name=bool(whole))


def concerns_near(concerns: Mapping[str, Concern], words: str, encoder: Encoder) -> list[str]:
    """The concern with a hypothesis that says what the words do, for each of their alternatives that has one."""
    names = []
    for vector in encoder.embed(words.split(" or ")):
        near = [
            (float(cosine), name)
            for name, concern in concerns.items()
            for each, cosine in zip(concern.hypotheses, hypothesis_vectors(encoder, concern) @ vector, strict=True)
            if cosine > (PLAINLY_MEANT if each.categories else MEANT)
        ]
        names += [max(near)[1]] if near else []
    return list(dict.fromkeys(names))


def hypotheses_meant(concern: Concern, words: str, encoder: Encoder) -> list[str]:
    """Those that a report in these words, or in one of their alternatives, would be filed under."""
    parts = words.split(" or ")
    merit = with_cues(concern, parts, encoder.embed(parts) @ hypothesis_vectors(encoder, concern).T)
    meant = (merit > CUED) & (merit > merit.max(axis=1, keepdims=True) - AS_NEAR)
    return [each.text for each, chosen in zip(concern.hypotheses, meant.any(axis=0), strict=True) if chosen]


def themes_named(concern: Concern, alternatives: Iterable[list[str]]) -> list[str]:
    """Those whose names hold every word of one of the alternatives."""
    themes = list(dict.fromkeys(concern.themes.values()))
    return [
        theme
        for words in alternatives
        for theme in themes
        if words and all(Phrases([theme]).holding([word[:STEM]])[0] for word in words)
    ]


def _found(phrases: Iterable[str], words: str, ending: str) -> list[str]:
    patterns = [rf"{re.escape(spaced(phrase))}{ending}\b" for phrase in sorted(phrases) if spaced(phrase).strip()]
    return [match[0].strip() for pattern in patterns if (match := re.search(pattern, spaced(words)))]


def _outermost(phrases: list[str], others: list[str]) -> list[str]:
    return [phrase for phrase in phrases if all(phrase == other or phrase not in other for other in others)]
