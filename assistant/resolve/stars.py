"""Star ratings: "1 star", "under three stars", "negative"."""

import re

from sorespot.analysis.errors import SorespotError
from sorespot.assistant.agent.reader import normal_form
from sorespot.assistant.resolve.numbers import spelled_out

_DRAWN = re.compile(r"(?:[★⭐]\ufe0f?){1,5}")


def stars_meant(phrase: str) -> list[int]:
    if _DRAWN.fullmatch(phrase):
        return [len(phrase.replace("\ufe0f", ""))]
    text = re.sub(r"(?<=\d) ?(?:/|out of) ?5\b(?! ?star)", " star", phrase)
    stars = sorted({int(word) for word in normal_form("stars", spelled_out(text)[0]) if word in tuple("12345")})
    if not stars or re.search(r"[06-9]|\d\d|\d\.\d", text):
        raise SorespotError(f"Which ratings are “{phrase}”? A review has 1, 2, 3, 4 or 5 stars.")
    return stars
