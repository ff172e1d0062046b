"""What speaks for and against a remark meaning a phrase. Each app is judged against its own remarks."""

from collections.abc import Sequence
from functools import cache

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from sorespot.analysis.encoded import Meanings, Vectors, chance, unit
from sorespot.analysis.grains import in_context
from sorespot.analysis.tokens import WEIGHTS
from sorespot.indexes.search.words import content_words
from sorespot.indexes.store.frames import all_reviews, remarks_without_spam
from sorespot.indexes.store.full_text import reviews_with_word
from sorespot.indexes.store.remark_vectors import RemarkVectors, remark_vectors
from sorespot.indexes.store.workspace import Workspace, per_revision

SIGNS = [
    "log_odds",  # the encoder's, from the phrase and the remark alone
    "gist",  # their likeness in that vector
    "review_likeness",  # the mean likeness of the phrase to the sentences in which the review complains or asks
    "words",  # the share of the phrase's words that the review has, by their rarity
    "known",  # and the share that any review has
    "plainest",  # its likeness to the app's nearest sentence: low when nobody raises the subject
    "surest",  # the remark's likeness to the app's surest matches
    "typical",  # and to its average remark, which everything resembles a little
    "narrow",  # how much the phrase reads like one symptom, which its topic's other remarks would swamp
]
NARROWNESS = WEIGHTS / "narrowness.npy"  # a linear classifier of phrases, the intercept last
HOPELESS = -6.0  # log-odds
SURE = 2.0
PHRASE_ITSELF = 0.2  # counts as this many sure matches, which decides where there are none
PLAIN = 0.6  # a greater likeness is no further proof
MOST_WORDS = 12
FEW = 30  # remarks; an app with fewer says little about what is typical
BACKGROUND = 300  # reviews taken not to have a word, so that none is commonplace in a handful
USUAL_TYPICAL = 0.57
USUAL_WORDS = 0.25


def evidence(workspace: Workspace, phrase: str, meaning: Meanings, vector: Vectors) -> pd.DataFrame:
    """SIGNS, for the rows of `all_remarks` that might mean the phrase. Of praise, only `gist` is known."""
    rows, vectors = _remarks(workspace)
    log_odds, gist, sentence = np.c_[
        meaning.log_odds(vectors.all_issues, vectors.all_gists),
        vectors.all_gists @ meaning.gists.T,
        vectors.all_sentences @ vector[:, None],
    ][rows["place"]].T
    rows = rows.assign(log_odds=log_odds, gist=gist, sentence_likeness=sentence)
    critical, review = (rows["type"] != "praise").to_numpy(), rows["review"].to_numpy()
    means = np.bincount(review, sentence * critical) / np.maximum(np.bincount(review, critical), 1)
    rows["review_likeness"] = np.where(critical, means[review], np.nan)
    rows = rows[rows["log_odds"] > HOPELESS]
    rows["words"], rows["known"] = _word_shares(workspace, content_words(phrase)[:MOST_WORDS], rows["review"])
    foreign = ~rows["english"]  # lacking English words says nothing against these
    rows.loc[foreign, "words"] = np.maximum(rows["words"] * rows["known"], USUAL_WORDS)[foreign]
    rows.loc[foreign, "known"] = 1.0
    own_point = in_context(meaning.issues[0], vector)
    surest, plainest = np.full((2, len(rows)), np.nan)
    remarks, odds, likeness = (rows[name].to_numpy() for name in ("remark", "log_odds", "sentence_likeness"))
    for own in rows.groupby(rows["app"].where(rows["type"] != "praise"), observed=True).indices.values():
        points = vectors.points(remarks[own])
        surest[own] = points @ unit(chance(odds[own] - SURE) ** 2 @ points + PHRASE_ITSELF * own_point)
        plainest[own] = min(likeness[own].max(), PLAIN)
    rows["surest"], rows["plainest"] = surest, plainest
    rows["narrow"] = phrase_signs(meaning)[0] @ _narrowness()[:-1] + _narrowness()[-1]
    return rows


def phrase_signs(meanings: Meanings) -> NDArray[np.float32]:
    return np.hstack([meanings.gists, meanings.issues, meanings.reach / 10])


@cache
def _narrowness() -> NDArray[np.float32]:
    return np.asarray(np.load(NARROWNESS))


@per_revision
def _remarks(workspace: Workspace) -> tuple[pd.DataFrame, RemarkVectors]:
    """`all_remarks` less spam, with each one's `app`, how `typical` of that it is, and its `place` in the vectors."""
    remarks, reviews, vectors = remarks_without_spam(workspace), all_reviews(workspace), remark_vectors(workspace)
    rows = remarks[~remarks["taught"]]
    rows = rows.join(reviews["app"], on="review").assign(place=vectors.keys.get_indexer(pd.Index(rows["remark"])))
    rows = rows[rows["place"] >= 0].assign(typical=np.nan)  # an import may have added some since those were read
    for _, own in rows[rows["type"] != "praise"].groupby("app", observed=True):
        points, trust = vectors.points(own["remark"]), len(own) / (len(own) + FEW)
        rows.loc[own.index, "typical"] = trust * (points @ unit(points.sum(0))) + (1 - trust) * USUAL_TYPICAL
    return rows, vectors


def _word_shares(
    workspace: Workspace, words: Sequence[str], reviews: "pd.Series[int]"
) -> tuple[NDArray[np.float64], float]:
    """By rarity: the share that each review has of the words that any has, and the share that any has of them all."""
    having = [reviews_with_word(workspace, word) for word in words]
    counts = np.array(list(map(len, having)))
    rarities = np.log((len(all_reviews(workspace)) + BACKGROUND) / (counts + 1))
    present = np.array([reviews.isin(keys) for keys in having]).reshape(len(words), len(reviews))
    known = max(rarities[counts > 0].sum(), 1e-9)
    return rarities @ present / known, known / max(rarities.sum(), known)
