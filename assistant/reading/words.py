"""The word lists that questions are read with, and the repair of shorthand and typos."""

import re
from functools import partial
from typing import Any

import yaml

from sorespot.analysis.language import word_frequencies
from sorespot.analysis.spelling import meant_word
from sorespot.indexes.store.full_text import count_uses
from sorespot.indexes.store.workspace import Workspace
from sorespot.prompts import PROMPTS

WORD = re.compile(r"[^\W_]+(?:['\-_.][^\W_]+)*")
EVERYDAY = 3e-5  # a word's frequency in English
NUMBER_WORDS = {
    word: value
    for value, word in enumerate(
        re.findall(
            r"\w+",
            "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
            "seventeen eighteen nineteen twenty",
        ),
        1,
    )
} | {"thirty": 30, "fifty": 50, "sixty": 60, "ninety": 90, "dozen": 12}
NUMBER = rf"(?:\d{{1,4}}|{'|'.join(sorted(NUMBER_WORDS, key=len, reverse=True))})"
PEOPLE = (
    "(?:users?|people|customers?|players?|riders?|listeners?|subscribers?|members?|folks|reviewers?|gamers|"
    "passengers|parents|investors|viewers|shoppers|fans)"
)


def load(name: str) -> Any:
    return yaml.load((PROMPTS / name).read_text("utf-8"), yaml.CSafeLoader)


_WORDS = load("wording/words.yaml")
COMMON_SUBJECTS: list[str] = load("wording/subjects.yaml").split(", ")
GLUE, FILLER, ASKING, JARGON = (frozenset(_WORDS[name].split()) for name in ("glue", "filler", "asking", "jargon"))
PLAIN = GLUE | FILLER | ASKING
SUBJECT_WORDS = frozenset(WORD.findall(" ".join(COMMON_SUBJECTS))) - PLAIN


SENSES = {word: sense for sense, words in load("wording/senses.yaml").items() for word in words.split()}


def stem(word: str) -> str:
    return re.sub(r"(?<=\w{3})(?:ing|ed|es|s|e)$", "", word.replace("iz", "is"))


_SENSE_OF_STEM = {stem(word): sense for word, sense in SENSES.items()}


def sense(word: str) -> str | None:
    return _SENSE_OF_STEM.get(stem(word))


def number(text: str) -> int:
    return NUMBER_WORDS.get(text) or int(text)


def is_plain(word: str) -> bool:
    """Whether a word is only one of asking. Upper case marks what was already taken."""
    word = word.removesuffix("'s")
    return word in PLAIN or word.isupper() or sense(word) in ("displeasure", "pleasure", "example", "gist", "superior")


def frequency(word: str) -> float:
    """In English at large; 0 for a word rarer than one in a million."""
    return word_frequencies("en").get(word, 0.0)


def is_english(word: str) -> bool:
    return word in PLAIN or word in JARGON or word in SUBJECT_WORDS or frequency(word) > 0


def mentions(workspace: Workspace, phrase: str) -> int:
    return count_uses(workspace, phrase)


def expand_shorthand(text: str) -> str:
    short: dict[str, str] = _WORDS["shorthand"]
    pattern = "|".join(map(re.escape, sorted(short, key=len, reverse=True)))
    text = re.sub(r"\bid (?=like|love|want)", "i'd ", text)
    text = re.sub(r"(?<!\w)(?:#|no\.) of\b", "number of", text)
    text = re.sub(r"(?<=\w )v(?= (?!\d+\b(?!\d))\w| \d{4})", "vs", text)
    text = re.sub(r"\b(w/)(?=[a-z]{2})", r"\1 ", text)
    return re.sub(rf"(?<![\w'.\-])(?:{pattern})(?![\w'\-])", lambda match: short[match[0]], text)


def respell(workspace: Workspace, text: str, expected: frozenset[str], names: frozenset[str]) -> str:
    """Correct words that are not English, preferring those `expected` in a question. `names` are left alone."""

    def corrected(match: re.Match[str]) -> str:
        word = match[0]
        if word.endswith("eing") and word not in expected and f"{word[:-4]}ing" in expected:
            return f"{word[:-4]}ing"
        if len(word) < 3 or word in expected or word in names or is_english(word):
            return word
        return meant_word(word, expected, partial(count_uses, workspace), expected) or word

    return re.sub(r"(?<![\w'.\-])[a-z]+(?![\w\-]|\.\w|'t)", corrected, text)
