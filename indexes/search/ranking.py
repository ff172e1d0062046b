"""Ranking reviews for a query, by vectors and full text together."""

import numpy as np
import pandas as pd

from sorespot.analysis.encoded import Vectors
from sorespot.analysis.encoder import load_encoder
from sorespot.indexes.search.matching import occurrences, sentences_containing
from sorespot.indexes.search.vector_index import nearest_sentences
from sorespot.indexes.search.words import content_words, exact_strings, mend_typos
from sorespot.indexes.store.blobs import unpack_vectors
from sorespot.indexes.store.frames import KEYS, all_reviews, key_list, query
from sorespot.indexes.store.full_text import full_text_query
from sorespot.indexes.store.workspace import Workspace

SCAN_UP_TO = 20_000  # reviews; scoring this many outright is quicker than opening Chroma
SHORTLIST = 1_500  # sentences from each of Chroma and the full-text index
WORDS_WEIGHT = 0.4
WHOLE_REVIEW_WEIGHT = 0.2
EXACT_BONUS = 2.0


def rank_reviews(workspace: Workspace, text: str, reviews: pd.DataFrame, limit: int) -> pd.DataFrame:
    """The best `limit` of these reviews, however poor: `review`, its best `sentence` (0 if none) and `score`."""
    mended = mend_typos(workspace, text)
    vector = load_encoder(workspace.weights).embed([mended])[0]
    bonus = WORDS_WEIGHT * _word_scores(workspace, mended)
    for exact in exact_strings(text):
        bonus = bonus.add(EXACT_BONUS * sentences_containing(workspace, exact), fill_value=0)
    candidates = _shortlist(workspace, vector, bonus, reviews, limit)
    parts = [
        _score(workspace, part, vector, bonus) for part in np.array_split(candidates, len(candidates) // 20_000 + 1)
    ]
    ranked = pd.concat(parts).reindex(candidates).fillna({"sentence": 0, "score": -1}).astype({"sentence": int})
    return ranked.sort_values("score", ascending=False, kind="stable").head(limit).reset_index(names="review")


def _word_scores(workspace: Workspace, text: str) -> "pd.Series[float]":
    """BM25 by sentence, scaled to at most 1."""
    sql = "SELECT rowid AS sentence, -rank AS score FROM sentence_words WHERE sentence_words MATCH ?"
    found = query(workspace, sql, [full_text_query(content_words(text), "OR")])
    scores = pd.Series(found["score"].to_numpy(float), found["sentence"].to_numpy(int))
    return scores.div(scores.max())


def _shortlist(
    workspace: Workspace, vector: Vectors, bonus: "pd.Series[float]", reviews: pd.DataFrame, limit: int
) -> np.typing.NDArray[np.int64]:
    """The reviews worth scoring: all of them, unless there are many and the indexes can name enough."""
    if len(reviews) > SCAN_UP_TO and limit <= SHORTLIST // 5:
        wanted = SHORTLIST * len(all_reviews(workspace)) // len(reviews)
        if (near := nearest_sentences(workspace, vector, min(wanted, 10 * SHORTLIST))) is not None:
            found = occurrences(workspace, [*near, *bonus.nlargest(wanted).index])["review"]
            if len(passing := reviews.index.intersection(found.unique().tolist())) >= limit:
                return passing.to_numpy()
    return reviews.index.to_numpy()


def _score(
    workspace: Workspace, keys: np.typing.NDArray[np.int64], vector: Vectors, bonus: "pd.Series[float]"
) -> pd.DataFrame:
    rows = query(
        workspace,
        f"""SELECT l.review, l.sentence, s.vector FROM review_sentences l JOIN sentences s ON s.key = l.sentence
            WHERE l.review IN {KEYS}""",
        [key_list(keys)],
    )
    english = rows["vector"].notna()
    rows["meaning"] = 0.0
    rows.loc[english, "meaning"] = (unpack_vectors(rows["vector"][english].tolist()) @ vector).astype(float)
    rows["score"] = rows["meaning"] + bonus.reindex(rows["sentence"], fill_value=0).to_numpy()
    rows["score"] += WHOLE_REVIEW_WEIGHT * rows.groupby("review")["meaning"].transform("mean")
    best = rows.sort_values("score", ascending=False, kind="stable").drop_duplicates("review")
    return best.set_index("review")[["sentence", "score"]]
