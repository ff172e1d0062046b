"""A query as words: its content words, its exact strings, and with its typos mended."""

import re
from functools import cache, partial

from sorespot.analysis.language import ENGLISH, word_frequencies
from sorespot.analysis.spelling import meant_word
from sorespot.indexes.store.full_text import count_uses
from sorespot.indexes.store.workspace import Workspace

_WORD = re.compile(r"[^\W_]+(?:'[a-z]+)?")
_QUOTED = re.compile(r'"([^"]+)"|“([^”]+)”')
# E-4012, 0x80070005, ERR_TIMEOUT, or a number after "error" or "code".
_CODE = re.compile(
    r"\b[A-Za-z]+[-_]?\d{2,}[\w-]*|\b0x[\da-fA-F]+\b|\b[A-Z]{2,}_[A-Z_]+\b|(?i:(?<=error )|(?<=code ))\d{2,}\b"
)
_FILLER = frozenset(
    """
    a an and any app are as at be been being by for from get gets getting got has have i in is it its me my of on or
    our the their them they this that to was we were with about issue issues problem problems stuff thing things
    review reviews complaint complaints people users
    """.split()
)
_APP_WORDS = ["login", "logout", "laggy", "glitchy", "paywall", "matchmaking", "bluetooth", "passkeys", "uninstall"]


def exact_strings(query: str) -> list[str]:
    quoted = [straight or curly for straight, curly in _QUOTED.findall(query)]
    return [text for text in quoted if text.strip()] or _CODE.findall(query)


def content_words(query: str) -> list[str]:
    words = list(dict.fromkeys(_WORD.findall(query.lower().replace("’", "'"))))
    return [word for word in words if word not in _FILLER] or words


def mend_typos(workspace: Workspace, query: str) -> str:
    """Replace a word that is not English with a near one that these reviews use far more."""

    def mend(match: re.Match[str]) -> str:
        word = match[0].lower()
        if word in word_frequencies(ENGLISH):
            return match[0]
        return meant_word(word, _dictionary(), partial(count_uses, workspace)) or match[0]

    return re.sub(r"\b[A-Za-z]{4,}\b(?![-_'’\d])", mend, query)


@cache
def _dictionary() -> list[str]:
    return [word for word in word_frequencies(ENGLISH) if word.isalpha()] + _APP_WORDS
