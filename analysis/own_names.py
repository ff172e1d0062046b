"""Names made of the reviewers' own words, for what no other app has."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from sorespot.analysis.name_bank import name_bank

LONGEST = 5  # words
MOST_SHARED, MOST_WHOLE = 7, 3
LONGEST_THING = 2  # words; so short a run may only name the thing that is wrong
PADDING = " problems"
_WORD = re.compile(r"[a-z][a-z']*(?:-[a-z]+)*|\S")


def tidy(phrase: str) -> str:
    phrase = " ".join(phrase.lower().replace("’", "'").split()).strip(" .,;:!?-\"'“”()")
    return re.sub(r"\b(can|won|don|doesn|didn|isn)t\b", r"\1't", phrase)


def own_names(phrases: Sequence[str], sentences: Sequence[str], use: str) -> dict[str, int]:
    """With how many of the sentences say each. Runs of words that several reviewers share are seldom garbled."""
    said = Counter(run for sentence in set(sentences) for run in set(word_runs(sentence)))
    central = Counter(run for phrase in phrases for run in set(word_runs(phrase)))
    shared = sorted((run for run in central if said[run] > 1), key=lambda run: (-central[run] * len(run) ** 1.5, run))
    whole = [max(runs, key=len) for phrase in phrases[:MOST_WHOLE] if (runs := list(word_runs(phrase)))]
    names = {}
    for run in shared[:MOST_SHARED] + whole:
        if use == "problem" and len(run) <= LONGEST_THING:
            singular = (*run[:-1], run[-1].removesuffix("s"))
            names[" ".join(singular if said[singular] else run) + PADDING] = said[run]
        if use != "problem" or len(run) > 1:
            names[" ".join(run)] = said[run]
    return names


def word_runs(text: str) -> Iterator[tuple[str, ...]]:
    """Those that begin and end as names do. A sum of money or an address is one reviewer's, and no name."""
    bank, words = name_bank(), _WORD.findall(tidy(text))
    for start, first in enumerate(words):
        for end in range(start, min(start + LONGEST, len(words))) if first not in bank.never_first else ():
            if not words[end][0].isalpha() or words[end] in bank.never_within:
                break
            if words[end] not in bank.never_last:
                yield tuple(words[start : end + 1])
