"""Star ratings: "1 star", "under three stars", "negative"."""

import re

from sorespot.analysis.errors import SorespotError
from sorespot.analysis.questions.reader import normal_form
from sorespot.assistant.resolve.numbers import spaced

_DRAWN = re.compile(r"(?:[★⭐]\ufe0f?){1,5}")


def stars_meant(phrase: str) -> list[int]:
    if _DRAWN.fullmatch(phrase):
        return [len(phrase.replace("\ufe0f", ""))]
    stars = sorted({int(word) for word in normal_form("stars", spaced(phrase)) if word in tuple("12345")})
    if not stars or re.search(r"[06-9]|\d\d|\d\.\d", phrase):
        raise SorespotError(f"Which ratings are “{phrase}”? A review has 1, 2, 3, 4 or 5 stars.")
    return stars
