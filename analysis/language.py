"""Which language a sentence is in.

Detectors built on character n-grams call "lag" Norwegian, so this weighs whole words by how common they are in each
language, and answers English unless there is real evidence for another.
"""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import cache

from sorespot.analysis.sentences import blank_garbled

ENGLISH = "en"
UNKNOWN = "und"

_LANGUAGES_OF_SCRIPT = {
    "LATIN": tuple("es pt fr de it nl id tr pl ro vi fil sv da nb is fi cs sk sl sh hu lt lv ca".split()),
    "CYRILLIC": ("ru", "uk", "bg", "mk"),
    "ARABIC": ("ar", "fa", "ur"),
    "DEVANAGARI": ("hi",),
    "BENGALI": ("bn",),
    "TAMIL": ("ta",),
    "GREEK": ("el",),
    "HEBREW": ("he",),
    "THAI": ("th",),
    "HANGUL": ("ko",),
    "HIRAGANA": ("ja",),
    "KATAKANA": ("ja",),
    "CJK": ("zh",),
}
# Everyday words in English reviews that general English hardly uses, or that another language uses more.
_REVIEW_ENGLISH = frozenset(
    """
    app apps lag lags laggy login logout bug bugs buggy ads wifi glitchy noob noobs pls plz ok okay lol meh otp
    super top nice game spam error terrible horrible fake cant dont wont im ur u gud af og tik tok
    """.split()
)
_WORD = re.compile(r"[^\W\d_]+(?:'(?:t|s|m|d|re|ve|ll)\b)?")
_RAREST = 3e-7  # the frequency given to a word that a list lacks
_COMMON = 1e-5
_MARGIN = 1.6  # powers of ten by which another language must be likelier
_NEVER_ENGLISH = 1.5  # and those between _RAREST and the end of the long English list


@cache
def word_frequencies(language: str) -> dict[str, float]:
    from wordfreq import get_frequency_dict

    frequencies: dict[str, float] = get_frequency_dict(language, "small")
    return frequencies


def foreign_share(texts: Sequence[str]) -> float:
    """How many of them are clearly in another language."""
    return sum(detect_language(text) not in (ENGLISH, UNKNOWN) for text in texts) / max(len(texts), 1)


def detect_language(sentence: str, abroad: bool = False) -> str:
    """An ISO 639 code. `abroad` is for a sentence among many in other languages: English then gets no head start."""
    text = unicodedata.normalize("NFKC", blank_garbled(sentence)).casefold().replace("’", "'")
    words = _WORD.findall(text)
    script = "LATIN" if text.isascii() else _script("".join(words))
    if script != "LATIN":
        candidates = _LANGUAGES_OF_SCRIPT.get(script, (UNKNOWN,))
        return max(candidates, key=lambda name: _likelihood(words, name)) if len(candidates) > 1 else candidates[0]

    english = word_frequencies(ENGLISH)
    telling = [word for word in words if word not in _REVIEW_ENGLISH and len(word) > 1]
    common = len(words) - sum(english.get(word, 0) < _COMMON for word in telling)
    if common >= 0.85 * len(words) and not abroad:
        return ENGLISH
    likelihood, best = max((_likelihood(telling, name), name) for name in _LANGUAGES_OF_SCRIPT[script])
    lead = likelihood - _likelihood(telling, ENGLISH) - (len(words) - len(telling)) * 0.25
    if lead > 0:
        # A close neighbour shares half its words with English, so the few that English never has must count for more.
        lead += _NEVER_ENGLISH * sum(
            word in word_frequencies(best) and not _occurs_in_english(word) for word in telling
        )
    # Hindi and other languages typed in Latin letters have no list, and only half match the nearest one.
    if lead > (0 if abroad else _MARGIN + 0.25 * len(telling)):
        listed = sum(word_frequencies(best).get(word, 0) > _COMMON / 2 for word in words)
        return best if listed >= 0.7 * len(words) else UNKNOWN
    if abroad and telling and not any(word in english for word in telling):
        return UNKNOWN
    return UNKNOWN if len(words) >= 4 and common <= 0.3 * len(words) and lead > 0 else ENGLISH


def _occurs_in_english(word: str) -> bool:
    """Even as a name, a loan or a usual typing mistake."""
    from wordfreq import get_frequency_dict

    return word in word_frequencies(ENGLISH) or word in get_frequency_dict(ENGLISH, "large")


def _likelihood(words: list[str], language: str) -> float:
    frequencies = word_frequencies(language)
    return sum(math.log10(frequencies.get(word, _RAREST)) for word in words)


def _script(letters: str) -> str:
    scripts = Counter(unicodedata.name(letter, "?").split()[0] for letter in letters)
    is_face = len(letters) < 2 and not re.match("[一-鿿가-힣]", letters)  # "ツ" is one, but "好" is a whole word
    if is_face or scripts["LATIN"] >= 0.6 * len(letters):
        return "LATIN"
    del scripts["LATIN"]
    return "HIRAGANA" if scripts["HIRAGANA"] else scripts.most_common(1)[0][0]
