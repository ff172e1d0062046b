"""The remarks that mean what a phrase does."""

import json
from functools import cache
from typing import Literal

import pandas as pd

from sorespot.analysis.encoder import load_encoder
from sorespot.analysis.tokens import WEIGHTS
from sorespot.indexes.search.evidence import SIGNS, evidence
from sorespot.indexes.search.exact import sentences_with_words
from sorespot.indexes.search.words import content_words, mend_typos
from sorespot.indexes.store.frames import APPROVING, PROBLEMS, UNGROUPED, all_reviews
from sorespot.indexes.store.texts import occurrences
from sorespot.indexes.store.workspace import Workspace

Stance = Literal["critical", "approving"]

MATCHING = WEIGHTS / "matching.json"  # the weight of each of SIGNS, and the intercept above which a remark is meant
SAME_PRAISE = 0.66
WORDED = 0.5  # the closeness of a sentence that only has the words
COLUMNS = ["review", "sentence", "remark", "type", "cause", "closeness"]


def remarks_meaning(workspace: Workspace, phrase: str, stance: Stance | None = None) -> pd.DataFrame:
    """COLUMNS, for each remark that means the phrase and each other sentence that has all its words (`remark` 0)."""
    phrase, encoder = mend_typos(workspace, phrase), load_encoder(workspace.weights)
    read = encoder.encode([phrase])[0]
    rows, weights = evidence(workspace, phrase, encoder.meanings([phrase]), read.vector), _weights()
    log_odds = rows[SIGNS] @ weights[SIGNS] + weights["intercept"]
    meant = (log_odds > 0) | ((rows["type"] == "praise") & (rows["gist"] > SAME_PRAISE))
    found = rows.assign(closeness=(SAME_PRAISE + log_odds / 20).fillna(rows["gist"]))[meant][COLUMNS]
    # "Clean car" lies close to "dirty car".
    if not stance and read.stance in (*PROBLEMS, "vague_negative"):
        stance = "critical"
    return with_stance(pd.concat([found, _worded(workspace, phrase, found)], ignore_index=True), stance)


def with_stance(rows: pd.DataFrame, stance: Stance | None) -> pd.DataFrame:
    return rows[rows["type"].isin(APPROVING) == (stance == "approving")] if stance else rows


def _worded(workspace: Workspace, phrase: str, found: pd.DataFrame) -> pd.DataFrame:
    rows = occurrences(workspace, set(sentences_with_words(workspace, content_words(phrase))) - set(found["sentence"]))
    spam = all_reviews(workspace)["spam"].reindex(rows["review"], fill_value=True).to_numpy()
    return rows[~spam].assign(remark=0, cause=UNGROUPED, closeness=WORDED)


@cache
def _weights() -> "pd.Series[float]":
    return pd.Series(json.loads(MATCHING.read_text("utf-8")))
