"""Names made of the reviewers' own words, for what no other app has."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from sorespot.analysis.name_bank import name_bank

LONGEST = 5  # words
MOST_SHARED, MOST_WHOLE = 7, 3
RARE = 0.2  # what a run of words loses if hardly anyone else says it
LONE_WORD = 0.08
_WORD = re.compile(r"[a-z][a-z']*(?:-[a-z]+)*|\S")


def tidy(phrase: str) -> str:
    phrase = " ".join(phrase.lower().replace("’", "'").split()).strip(" .,;:!?-\"'“”()")
    return re.sub(r"\b(can|won|don|doesn|didn|isn)t\b", r"\1't", phrase)


def own_names(phrases: Sequence[str], sentences: Sequence[str], use: str) -> dict[str, float]:
    """With what each loses as a name. Runs of words that several reviewers share are seldom garbled."""
    said = Counter(run for sentence in set(sentences) for run in set(_runs(sentence)))
    central = Counter(run for phrase in phrases for run in set(_runs(phrase)))
    shared = sorted((run for run in central if said[run] > 1), key=lambda run: (-central[run] * len(run) ** 1.5, run))
    whole = [max(runs, key=len) for phrase in phrases[:MOST_WHOLE] if (runs := list(_runs(phrase)))]
    names = {}
    for run in shared[:MOST_SHARED] + whole:
        name = f"{run[0]} problems" if len(run) == 1 and use == "problem" else " ".join(run)
        names[name] = RARE / max(said[run], 1) + LONE_WORD * (len(run) == 1)
    return names


def _runs(text: str) -> Iterator[tuple[str, ...]]:
    """Those that begin and end as names do. A sum of money or an address is one reviewer's, and no name."""
    bank, words = name_bank(), _WORD.findall(tidy(text))
    for start, first in enumerate(words):
        for end in range(start, min(start + LONGEST, len(words))) if first not in bank.never_first else ():
            if not words[end][0].isalpha() or words[end] in bank.never_within:
                break
            if words[end] not in bank.never_last:
                yield tuple(words[start : end + 1])
