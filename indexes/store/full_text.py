"""The full-text index over sentences. A word matches in any inflection."""

import re
from collections.abc import Iterable

from sorespot.indexes.store.workspace import Workspace


def full_text_query(words: list[str], operator: str) -> str:
    """Each word is quoted, so that NEAR, * and the like are only words."""
    return f" {operator} ".join('"' + re.sub(r"\W", " ", word) + '"' for word in words) or '""'


def sentences_with_words(workspace: Workspace, words: list[str]) -> list[int]:
    """Those that have every one."""
    sql = "SELECT rowid FROM sentence_words WHERE sentence_words MATCH ?"
    return [key for (key,) in workspace.db.execute(sql, [full_text_query(words, "AND")])]


def count_uses(workspace: Workspace, phrase: str) -> int:
    """How many distinct sentences have it."""
    sql = "SELECT count(*) FROM sentence_words WHERE sentence_words MATCH ?"
    return int(workspace.db.execute(sql, [full_text_query([phrase], "AND")]).fetchone()[0])


def example_uses(workspace: Workspace, phrase: str, limit: int) -> list[str]:
    sql = "SELECT text FROM sentence_words WHERE sentence_words MATCH ? LIMIT ?"
    return [text for (text,) in workspace.db.execute(sql, [full_text_query([phrase], "AND"), limit])]


def reviews_with_prefixes(workspace: Workspace, prefixes: Iterable[str]) -> list[int]:
    """Those with a word that starts with any of these."""
    sql = """SELECT DISTINCT review FROM review_sentences
             WHERE sentence IN (SELECT rowid FROM sentence_words WHERE sentence_words MATCH ?)"""
    return [key for (key,) in workspace.db.execute(sql, [" OR ".join(f"{prefix}*" for prefix in prefixes)])]
