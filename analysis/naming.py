"""Naming a group of remarks. Usual names and the reviewers' own words compete on signs whose weights are learnt."""

import json
import math
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

from sorespot.analysis.encoded import Meanings, Vectors, chance, unit
from sorespot.analysis.encoder import Encoder
from sorespot.analysis.language import ENGLISH, word_frequencies
from sorespot.analysis.name_bank import USES, name_bank, stems
from sorespot.analysis.own_names import PADDING, own_names
from sorespot.analysis.tokens import WEIGHTS
from sorespot.analysis.word_model import name_log_odds

NAMING = WEIGHTS / "naming.json"  # the weight of each of SIGNS
SIGNS = [
    "issue",  # the name's likeness to the group in that vector
    "gist",
    "sentence",  # and to the whole sentences
    "spread",  # how much its likeness differs between members
    "covered",  # the share of the group that asking for the name would find
    "unattested",  # how many of its telling words the group hardly uses
    "usual",  # how many apps use it
    "elsewhere",  # how unlike these the remarks are that it was written for
    "own",  # made of the reviewers' words
    "lonely",  # and hardly any of them says it
    "wording",  # how much it reads like a name
    "padded",  # a bare thing of theirs, with "problems" after it
    "opening",  # how commonplace the first of their words is
]
SHORTLIST = 24
ATTESTED = 0.07  # the share of a group's sentences that must hold each telling word of a usual name
WITNESSES = 10  # English sentences; a group in other languages, with fewer, says less about a word
USUAL = 0.02  # what a name gains for the shortlist each time that the number of apps that use it doubles
SAME_SETTING = 0.83
COMMONPLACE = 4e-4  # of all English words
# Names were judged one group at a time. Among others, one also gains for finding this group and not its neighbours.
DISTINCT_TOPIC, DISTINCT_CAUSE = 1.0, 3.0
FORMER = 0.4  # what it gains, in log-odds, for being the name that the user already knows
GOOD_TOPIC, GOOD_CAUSE = 1.0, 0.5  # the log-odds of a usual name above which the reviewers' words are not tried


@dataclass(frozen=True)
class Sample:
    """Members from all through a group, the most typical first."""

    size: int  # of the whole group
    use: str
    issues: Vectors
    gists: Vectors
    centre: Vectors  # of the points that topics are grouped by
    context: Vectors  # the mean of their sentences
    phrases: Sequence[str]  # these two only of the members in English, as names are
    sentences: Sequence[str]
    former: str | None = None


Signs = dict[str, NDArray[np.float32]]  # by name: SIGNS, then the F1 between the group and what the name would find


def best_names(
    encoder: Encoder, groups: Sequence[Sample], wanted: Collection[int], broad: bool
) -> dict[int, list[str]]:
    """Names for the `wanted` groups, best first, that tell each from the others. `broad` asks for a topic's."""
    judge = NameJudge(groups, broad)
    merits = {place: _merits(signs, broad) for place, signs in judge.usual(list(wanted)).items()}
    poor = [place for place, merit in merits.items() if max(merit.values()) < (GOOD_TOPIC if broad else GOOD_CAUSE)]
    for place, signs in judge.own(encoder, poor).items():
        merits[place] = _merits(signs, broad) | merits[place]
    for place, merit in merits.items():
        if (former := groups[place].former) in merit:
            merit[former] += FORMER
    return {place: sorted(merit, key=lambda name: (-merit[name], name)) for place, merit in merits.items()}


def _merits(signs: Signs, broad: bool) -> dict[str, float]:
    learnt = _learnt_weights()
    weights = np.array([*(learnt[sign] for sign in SIGNS), DISTINCT_TOPIC if broad else DISTINCT_CAUSE])
    return {name: float(own @ weights) + learnt["intercept"] for name, own in signs.items()}


@cache
def _learnt_weights() -> dict[str, float]:
    return dict(json.loads(NAMING.read_text("utf-8")))


def _commonness(word: str) -> float:
    """In powers of ten above COMMONPLACE."""
    return math.log10(max(word_frequencies(ENGLISH).get(word, 0) / COMMONPLACE, 1))


class NameJudge:
    NEIGHBOURS = 8  # the other groups that a name might also fit

    def __init__(self, groups: Sequence[Sample], broad: bool) -> None:
        self._groups, self._broad = groups, broad
        self._issues = unit(np.array([group.issues.mean(0) for group in groups]))
        self._gists = unit(np.array([group.gists.mean(0) for group in groups]))

    def usual(self, places: list[int]) -> dict[int, Signs]:
        """The likeliest names in the bank."""
        bank, share, found = name_bank(), 0.6 if self._broad else 0.2, {}
        usual = np.log2(1 + (2 * bank.as_topic if self._broad else bank.as_cause))
        centres = np.array([self._groups[place].centre for place in places])
        elsewhere = np.maximum(0, SAME_SETTING - centres @ bank.settings.T)
        likeness = share * self._issues[places] @ bank.meanings.issues.T
        likeness += (1 - share) * self._gists[places] @ bank.meanings.gists.T
        for place, promise, gaps in zip(places, likeness + USUAL * usual - elsewhere, elsewhere, strict=True):
            promise[bank.uses != USES.index(self._groups[place].use)] = -9
            rows = np.argpartition(-promise, SHORTLIST)[:SHORTLIST]
            unattested = _unattested(self._groups[place], [bank.telling[row] for row in rows])
            known = {"unattested": unattested, "usual": usual[rows], "elsewhere": gaps[rows]}
            found[place] = self._signs(place, [bank.names[row] for row in rows], bank.meanings[rows], known)
        return found

    def own(self, encoder: Encoder, places: list[int]) -> dict[int, Signs]:
        """Names made of the reviewers' words."""
        groups = {place: self._groups[place] for place in places}
        said = {place: own_names(group.phrases, group.sentences, group.use) for place, group in groups.items()}
        if not (names := [name for each in said.values() for name in each]):
            return {}
        meanings, start, found = encoder.meanings(names), 0, {}
        for place, counts in said.items():
            theirs, start = meanings[start : start + len(counts)], start + len(counts)
            known: dict[str, ArrayLike] = {
                "own": [1] * len(counts),
                "lonely": [1 / max(count, 1) for count in counts.values()],
                "padded": [name.endswith(PADDING) for name in counts],
                "opening": [_commonness(name.split()[0]) for name in counts],
            }
            found[place] = self._signs(place, list(counts), theirs, known)
        return found

    def _signs(self, place: int, names: list[str], meanings: Meanings, known: Mapping[str, ArrayLike]) -> Signs:
        group = self._groups[place]
        nearby = np.argsort(-self._issues @ self._issues[place])[: self.NEIGHBOURS].tolist()
        found = {
            other: each.size * chance(meanings.log_odds(each.issues, each.gists)).mean(0)
            for other in {place, *nearby}
            for each in [self._groups[other]]
        }
        columns = {
            "issue": meanings.issues @ self._issues[place],
            "gist": meanings.gists @ self._gists[place],
            "sentence": meanings.gists @ group.context,
            "spread": (group.gists @ meanings.gists.T).std(0),
            "covered": found[place] / group.size,
            "wording": list(map(name_log_odds, names)),
            **known,
        }
        agreement = 2 * found[place] / (group.size + sum(found.values()))
        matrix = np.array([*(columns.get(sign, np.zeros(len(names))) for sign in SIGNS), agreement], np.float32).T
        return dict(zip(names, matrix, strict=True))


def _unattested(group: Sample, telling: list[set[str]]) -> list[float]:
    used = Counter(stem for sentence in group.sentences for stem in stems(sentence))
    enough = max(1.0, ATTESTED * len(group.sentences))
    trust = min(1, len(group.sentences) / min(WITNESSES, len(group.issues)))
    return [trust * sum(max(0, 1 - used[stem] / enough) for stem in each) for each in telling]
