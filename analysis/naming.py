"""A topic's name: the phrase that best stands for it, in words that its own reviews use."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from functools import cache

import numpy as np
import yaml

from sorespot.analysis.clustering import nearest
from sorespot.analysis.encoded import Vectors, unit
from sorespot.analysis.encoder import Encoder
from sorespot.prompts import PROMPTS

OWN_PHRASES = 6
USUAL_NAMES = 8
USUAL_BONUS = 0.04
VOTE_BONUS = 0.4
VOTERS = 200
DOUBTERS = 6  # votes for no name, so that two remarks are no landslide
ATTESTED = 0.1  # the share of a topic's phrases that must hold each word of a usual name
CLEAR_VOTE, CLEAR_FIT = 0.12, 0.8  # unless it wins this share of votes and lies this close to the centre

_FUNCTION_WORDS = frozenset(
    """
    a an the to of for from with at by about and or but so that this these it its it's i me my you your we our they
    them their is are was were be been am do does did has have had can could will would can't cannot won't don't
    doesn't didn't isn't couldn't not no never unable able let even just very too get got keeps keep any anything
    which who what than as if because
    """.split()
)
_ADDED_BY_NAMES = frozenset("app many much in on up out after when poor bad wrong fails dislike missing more".split())


def tidy(phrase: str) -> str:
    phrase = " ".join(phrase.lower().replace("’", "'").split()).strip(" .,;:!?-\"'“”()")
    return re.sub(r"\b(can|won|don|doesn|didn|isn)t\b", r"\1't", phrase)


def name_topics(
    encoder: Encoder, topics: Sequence[tuple[Sequence[str], Vectors]], use: str, apps: Sequence[str]
) -> list[str | None]:
    """Each topic is its phrases, closest first, and their gists. `use` is a heading in topic_names.yaml.

    Rivals share topics, so a phrase that names one of `apps` is the last choice.
    """
    brands = {word for app in apps for word in re.findall(r"[a-z]{4,}", app.lower())}
    counts = [Counter(map(tidy, phrases)) for phrases, _ in topics]
    shortlists = [[phrase for phrase, _ in own.most_common() if _can_name(phrase)] for own in counts]
    shortlists = [sorted(own, key=lambda phrase: bool(brands & {*phrase.split()}))[:OWN_PHRASES] for own in shortlists]
    texts = sorted({phrase for shortlist in shortlists for phrase in shortlist})
    vectors = dict(zip(texts, encoder.embed(texts), strict=True))
    names: list[str | None] = []
    for (_, gists), own, shortlist in zip(topics, counts, shortlists, strict=True):
        centre = unit(gists.mean(0))
        merit = {
            phrase: float(vectors[phrase] @ centre) + 0.01 * math.log(own[phrase]) - _awkwardness(phrase, brands)
            for phrase in shortlist
        }
        merit |= _usual_merits(*usual_names(encoder, use), own, gists, centre)
        empty = sum(count for phrase, count in own.items() if not _stems(phrase)) > 0.4 * own.total()
        names.append(None if empty else max(merit, key=merit.__getitem__, default=None))
    return names


def _usual_merits(
    names: list[str], vectors: Vectors, phrases: Counter[str], gists: Vectors, centre: Vectors
) -> dict[str, float]:
    """Each remark votes for its nearest name, since the mean of a broad topic can lie nearest to an odd one."""
    voters = gists[:: len(gists) // VOTERS + 1]
    votes = np.bincount(nearest(voters, vectors)[0], minlength=len(names)) / (len(voters) + DOUBTERS)
    closeness = vectors @ centre
    merits = closeness + USUAL_BONUS + VOTE_BONUS * votes
    stems = Counter(stem for phrase in phrases.elements() for stem in _stems(phrase))
    return {
        names[index]: float(merits[index])
        for index in np.argsort(-merits)[:USUAL_NAMES]
        if (votes[index] >= CLEAR_VOTE and closeness[index] >= CLEAR_FIT)
        or all(stems[stem] >= ATTESTED * phrases.total() for stem in _stems(names[index], _ADDED_BY_NAMES))
    }


@cache
def usual_names(encoder: Encoder, use: str) -> tuple[list[str], Vectors]:
    names: list[str] = yaml.load((PROMPTS / "topic_names.yaml").read_text("utf-8"), yaml.BaseLoader)[use]
    return names, encoder.embed(names)


def _stems(phrase: str, ignoring: frozenset[str] = frozenset()) -> set[str]:
    words = set(re.findall(r"[\w']+", phrase)) - _FUNCTION_WORDS - ignoring
    return {word.removesuffix("s")[:4] for word in words}


def _can_name(phrase: str) -> bool:
    return bool(_stems(phrase)) and len(phrase) <= 80 and "@" not in phrase


def _awkwardness(phrase: str, brands: set[str]) -> float:
    """One word rarely says what is wrong, a long phrase says too much, "paying for" is cut short, and
    a sum of money is one user's."""
    words = phrase.split()
    particular = (
        words[-1] in _FUNCTION_WORDS
        or words[0] in ("without", "with")
        or re.search(r"[$£€]|\b(\d+|an?) ?(min|hour|day|year|dollar)|[^\w '&/.-]", phrase)
    )
    return 0.04 * (len(words) == 1) + 0.03 * max(0, len(words) - 4) + 0.15 * bool(particular or brands & {*words})
