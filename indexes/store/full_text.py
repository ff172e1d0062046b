"""The full-text index over sentences. A word matches in any inflection."""

import re
from collections.abc import Iterable

import pandas as pd

from sorespot.analysis.scripts import searchable
from sorespot.indexes.store.frames import query
from sorespot.indexes.store.workspace import Workspace


def full_text_query(words: list[str], operator: str) -> str:
    """Each word is quoted, so that NEAR, * and the like are only words."""
    return f" {operator} ".join('"' + re.sub(r"\W", " ", searchable(word)) + '"' for word in words) or '""'


def sentences_with_forms(workspace: Workspace, words: list[str]) -> list[tuple[int, str]]:
    """Those that have the stem of every one, each with the words in it that matched."""
    sql = (
        "SELECT rowid, highlight(sentence_words, 0, char(1), char(1)) FROM sentence_words WHERE sentence_words MATCH ?"
    )
    rows = workspace.db.execute(sql, [full_text_query(words, "AND")])
    return [(key, " ".join(marked.split("\1")[1::2])) for key, marked in rows]


def word_scores(workspace: Workspace, words: list[str]) -> "pd.Series[float]":
    """BM25 by sentence, for those that have any one."""
    sql = "SELECT rowid AS sentence, -rank AS score FROM sentence_words WHERE sentence_words MATCH ?"
    found = query(workspace, sql, [full_text_query(words, "OR")])
    return pd.Series(found["score"].to_numpy(float), found["sentence"].to_numpy(int))


def count_uses(workspace: Workspace, phrase: str) -> int:
    """How many distinct sentences have it."""
    sql = "SELECT count(*) FROM sentence_words WHERE sentence_words MATCH ?"
    return int(workspace.db.execute(sql, [full_text_query([phrase], "AND")]).fetchone()[0])


def example_uses(workspace: Workspace, phrase: str, limit: int) -> list[str]:
    sql = """SELECT text FROM sentences
             WHERE key IN (SELECT rowid FROM sentence_words WHERE sentence_words MATCH ? LIMIT ?)"""
    return [text for (text,) in workspace.db.execute(sql, [full_text_query([phrase], "AND"), limit])]


def reviews_with_word(workspace: Workspace, word: str) -> list[int]:
    return _reviews_matching(workspace, full_text_query([word], "AND"))


def reviews_with_prefixes(workspace: Workspace, prefixes: Iterable[str]) -> list[int]:
    """Those with a word that starts with any of these."""
    return _reviews_matching(workspace, " OR ".join(f"{prefix}*" for prefix in prefixes))


def _reviews_matching(workspace: Workspace, match: str) -> list[int]:
    sql = """SELECT DISTINCT review FROM review_sentences
             WHERE sentence IN (SELECT rowid FROM sentence_words WHERE sentence_words MATCH ?)"""
    return [key for (key,) in workspace.db.execute(sql, [match])]
