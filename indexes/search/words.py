"""A query as words: its content words, its exact strings, and with its typos mended."""

import re
from functools import cache, partial

from sorespot.analysis.language import ENGLISH, word_frequencies
from sorespot.analysis.questions.grammar import Copy
from sorespot.analysis.questions.reader import Stretch, form_items
from sorespot.analysis.spelling import meant_word
from sorespot.indexes.store.full_text import count_uses
from sorespot.indexes.store.workspace import Workspace

_WORD = re.compile(r"[^\W_]+(?:'[a-z]+)?")
_QUOTED = re.compile(r'"([^"]+)"|“([^”]+)”')
_CODE = re.compile(r"[\w-]*(?:\d|[^\W_]_)[\w-]*")  # E-4012, 0x80070005, 503 or ERR_TIMEOUT
_FILLER = frozenset(
    """
    a an and any app are as at be been being by for from get gets getting got has have i in is it its me my of on or
    our the their them they this that to was we were with about issue issues problem problems stuff thing things
    review reviews complaint complaints people users
    """.split()
)
_APP_WORDS = ["login", "logout", "laggy", "glitchy", "paywall", "matchmaking", "bluetooth", "passkeys", "uninstall"]


def exact_strings(query: str) -> list[str]:
    return [text for text, _ in _exact_parts(query)]


def beside_exact(query: str) -> str:
    """What else the query says, if that is more than filler."""
    for _, (start, end) in reversed(_exact_parts(query)):
        query = f"{query[:start]} {query[end:]}"
    return " ".join(query.split()) if set(_WORD.findall(query.lower())) - _FILLER else ""


def _exact_parts(query: str) -> list[tuple[str, Stretch]]:
    """What is quoted, or else the error codes. The planner's network tells a code from any other number."""
    quoted = [(match[0][1:-1], match.span()) for match in _QUOTED.finditer(query) if match[0][1:-1].strip()]
    if quoted or not _CODE.search(query):
        return quoted
    mentions = [(item.start, item.end) for item in form_items("words", query) if isinstance(item, Copy)]
    return [(code[0], span) for span in mentions if (code := _CODE.search(query, *span))]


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
