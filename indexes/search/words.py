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
    r"(?i:\b(?:error |code )*)(\b([A-Za-z]+)[-_]?\d{2,}[\w-]*|\b0x[\da-fA-F]+\b|\b[A-Z]{2,}_[A-Z_]+\b"
    r"|(?i:(?<=error )|(?<=code ))\d{2,}\b)"
)
SHORTEST_NAME = 4  # letters; a real word with a number, as in "iphone13", names a thing and is no code
_FILLER = frozenset(
    """
    a an and any app are as at be been being by for from get gets getting got has have i in is it its me my of on or
    our the their them they this that to was we were with about issue issues problem problems stuff thing things
    review reviews complaint complaints people users
    """.split()
)
_APP_WORDS = ["login", "logout", "laggy", "glitchy", "paywall", "matchmaking", "bluetooth", "passkeys", "uninstall"]


def exact_strings(query: str) -> list[str]:
    return [match[1] or match[2] for match in _exact_parts(query)]


def beside_exact(query: str) -> str:
    """What else the query says, if that is more than filler."""
    for match in reversed(_exact_parts(query)):
        query = f"{query[: match.start()]} {query[match.end() :]}"
    return " ".join(query.split()) if set(_WORD.findall(query.lower())) - _FILLER else ""


def _exact_parts(query: str) -> list[re.Match[str]]:
    quoted = [match for match in _QUOTED.finditer(query) if match[0][1:-1].strip()]
    return quoted or [match for match in _CODE.finditer(query) if not (match[1].isalnum() and _is_name(match[2] or ""))]


def _is_name(letters: str) -> bool:
    return len(letters) >= SHORTEST_NAME and letters.lower() in word_frequencies(ENGLISH)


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
