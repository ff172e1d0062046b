"""Naming a group of remarks. A name is true of it if asking for that name would find those remarks and few others."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from sorespot.analysis.encoded import Meanings, Vectors, chance, unit
from sorespot.analysis.encoder import Encoder
from sorespot.analysis.name_bank import USES, NameBank, name_bank, stems
from sorespot.analysis.own_names import own_names

SHORTLIST = 24
ATTESTED = 0.07  # the share of a group's sentences that must hold each telling word of a usual name
UNATTESTED = 0.6  # what a name loses for a word that none of them has
WITNESSES = 10  # English sentences; a group in other languages, with fewer, says less about a word
USUAL = 0.02  # what it gains each time that the number of apps that use it doubles
SAME_SETTING = 0.83  # and loses, as the remarks that it was written for are less like these than that
FORMER = 0.04  # what it gains for being the name that the user already knows
OWN = 0.1  # what the reviewers' words lose beside a name that was written as one
GOOD_TOPIC, GOOD_CAUSE = 1.25, 0.95  # the merits above which their words are not tried


@dataclass(frozen=True)
class Sample:
    """Members from all through a group, the most typical first."""

    size: int  # of the whole group
    use: str
    issues: Vectors
    gists: Vectors
    centre: Vectors  # of the points that topics are grouped by
    phrases: Sequence[str]  # these two only of the members in English, as names are
    sentences: Sequence[str]
    former: str | None = None


def best_names(
    encoder: Encoder, groups: Sequence[Sample], wanted: Collection[int], broad: bool
) -> dict[int, list[str]]:
    """Names for the `wanted` groups, best first, that tell each from the others. `broad` asks for a topic's."""
    bank, judge = name_bank(), _Judge(groups, broad)
    familiar = USUAL * np.log2(1 + (2 * bank.as_topic if broad else bank.as_cause))
    settings = np.array([groups[place].centre for place in wanted]) @ bank.settings.T
    likeness = judge.likeness(bank.meanings, list(wanted)) + familiar
    likeness -= np.maximum(0, SAME_SETTING - settings)
    rows = dict(zip(wanted, likeness, strict=True))
    merits = {place: _usual_names(bank, judge, place, groups[place], row) for place, row in rows.items()}

    own = {
        place: own_names(groups[place].phrases, groups[place].sentences, groups[place].use)
        for place in wanted
        if max(merits[place].values()) < (GOOD_TOPIC if broad else GOOD_CAUSE)
    }
    if phrases := [phrase for costs in own.values() for phrase in costs]:
        meanings, start = encoder.meanings(phrases), 0
        for place, costs in own.items():
            theirs, start = meanings[start : start + len(costs)], start + len(costs)
            fits = judge.likeness(theirs, [place])[0] + judge.agreement(theirs, place)
            for (phrase, cost), fit in zip(costs.items(), fits, strict=True):
                merits[place][phrase] = max(merits[place].get(phrase, -9), fit - OWN - cost)
    for place, merit in merits.items():
        if (former := groups[place].former) in merit:
            merit[former] += FORMER
    return {place: sorted(merit, key=lambda name: (-merit[name], name)) for place, merit in merits.items()}


class _Judge:
    NEIGHBOURS = 8  # the other groups that a name might also fit

    def __init__(self, groups: Sequence[Sample], broad: bool) -> None:
        self._groups, self._share = groups, 0.6 if broad else 0.2
        self._issues = unit(np.array([group.issues.mean(0) for group in groups]))
        self._gists = unit(np.array([group.gists.mean(0) for group in groups]))

    def likeness(self, names: Meanings, places: list[int]) -> NDArray[np.float32]:
        by_issue, by_gist = self._issues[places] @ names.issues.T, self._gists[places] @ names.gists.T
        return np.asarray(self._share * by_issue + (1 - self._share) * by_gist)

    def agreement(self, names: Meanings, place: int) -> NDArray[np.float32]:
        """The F1 between the group and what each name finds, at half its weight."""
        nearby = np.argsort(-self._issues @ self._issues[place])[: self.NEIGHBOURS].tolist()
        found = {
            other: group.size * chance(names.log_odds(group.issues, group.gists)).mean(0)
            for other in {place, *nearby}
            for group in [self._groups[other]]
        }
        return np.asarray(found[place] / (self._groups[place].size + sum(found.values())))


def _usual_names(
    bank: NameBank, judge: _Judge, place: int, group: Sample, likeness: NDArray[np.float32]
) -> dict[str, float]:
    likeness = likeness - 9 * (bank.uses != USES.index(group.use))
    rows = np.argpartition(-likeness, SHORTLIST)[:SHORTLIST]
    used = Counter(stem for sentence in group.sentences for stem in stems(sentence))
    enough = max(1.0, ATTESTED * len(group.sentences))
    penalty = UNATTESTED * min(1, len(group.sentences) / min(WITNESSES, len(group.issues)))
    return {
        bank.names[row]: merit - penalty * sum(max(0, 1 - used[stem] / enough) for stem in bank.telling[row])
        for row, merit in zip(rows, likeness[rows] + judge.agreement(bank.meanings[rows], place), strict=True)
    }
