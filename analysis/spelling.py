"""Which word a typo stands for."""

from collections.abc import Callable, Collection

from rapidfuzz import process
from rapidfuzz.distance import OSA

from sorespot.analysis.language import ENGLISH, word_frequencies

TIMES_COMMONER = 10  # reviewers make the same typos, but rarely; a word that they use often is one of their own
STRAY_USES = 2


def meant_word(
    word: str, vocabulary: Collection[str], uses: Callable[[str], int], expected: Collection[str] = ()
) -> str | None:
    """The nearest in `vocabulary` that the reviews use far more. An `expected` word need not be in the reviews."""
    near = process.extract(word, vocabulary, scorer=OSA.distance, score_cutoff=1 + (len(word) > 7), limit=None)
    if not near:
        return None
    own, frequencies, ranked = uses(word), word_frequencies(ENGLISH), []
    for other, distance, _ in near:
        # Shuffled letters are the likeliest slip, and a wrong first letter the least likely.
        shuffled = sorted(other) == sorted(word)
        likely = shuffled or (other[0] == word[0] and max(len(word), len(other)) > 3)
        used = uses(other)
        borne_out = used > TIMES_COMMONER * own
        if other in expected and likely and (borne_out or own <= STRAY_USES):
            ranked.append((distance, not shuffled, len(other) < len(word), -frequencies.get(other, 0.0), other))
        elif other not in expected and borne_out:
            ranked.append((distance, not likely, len(other) < len(word), -used, other))
    return min(ranked)[-1] if ranked else None
