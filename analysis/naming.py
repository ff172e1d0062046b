"""A topic's name: the phrase of its own users that best stands for it."""

import re
from collections import Counter
from collections.abc import Sequence

import numpy as np

from analysis.encoded import Vectors
from analysis.encoder import Encoder

CANDIDATES = 8


def tidy(phrase: str) -> str:
    phrase = " ".join(phrase.lower().replace("’", "'").split()).strip(" .,;:!?-\"'()")
    return re.sub(r"\b(can|won|don|doesn|didn|isn)t\b", r"\1't", phrase)


def name_topics(encoder: Encoder, topics: Sequence[tuple[Vectors, Sequence[str]]]) -> list[str]:
    """Each topic is its centre and its phrases, the closest first."""
    shortlists = [Counter(map(tidy, phrases)).most_common(CANDIDATES) for _, phrases in topics]
    texts = sorted({phrase for shortlist in shortlists for phrase, _ in shortlist})
    vectors = dict(zip(texts, encoder.embed(texts), strict=True))
    return [
        max(shortlist, key=lambda pair: float(vectors[pair[0]] @ centre) + 0.03 * np.log(pair[1]))[0]
        for (centre, _), shortlist in zip(topics, shortlists, strict=True)
    ]
