"""A query as words: for the full-text index, as exact strings, and with its typos mended."""

import re
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from sorespot.analysis.language import ENGLISH, word_frequencies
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


def full_text_query(words: list[str], operator: str) -> str:
    """Each word is quoted, so that NEAR, * and the like are only words."""
    return f" {operator} ".join('"' + re.sub(r"\W", " ", word) + '"' for word in words) or '""'


def sentences_with_words(workspace: Workspace, words: list[str]) -> list[int]:
    """Those that have every one, in any inflection."""
    sql = "SELECT rowid FROM sentence_words WHERE sentence_words MATCH ?"
    return [key for (key,) in workspace.db.execute(sql, (full_text_query(words, "AND"),))]


def mend_typos(workspace: Workspace, query: str) -> str:
    """Replace a word that is not English with a near one that these reviews use far more."""

    def uses(word: str) -> int:
        sql = "SELECT count(*) FROM sentence_words WHERE sentence_words MATCH ?"
        return int(workspace.db.execute(sql, (f'"{word}"',)).fetchone()[0])

    def mend(match: re.Match[str]) -> str:
        word = match[0].lower()
        if word in word_frequencies(ENGLISH):
            return match[0]
        near = process.extract(word, _dictionary(), scorer=OSA.distance, score_cutoff=1 + (len(word) > 7), limit=8)
        used = [(-distance, uses(other), other) for other, distance, _ in near]
        bar = 10 * uses(word)
        return max((entry for entry in used if entry[1] > bar), default=(0, 0, match[0]))[2]

    return re.sub(r"\b[A-Za-z]{4,}\b(?![-_'’\d])", mend, query)


@cache
def _dictionary() -> list[str]:
    return [word for word in word_frequencies(ENGLISH) if word.isalpha()] + _APP_WORDS
