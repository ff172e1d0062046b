"""Ranking reviews for a query, by vectors and full text together; or by their likeness to other reviews."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from sorespot.analysis.encoded import Vectors, unit
from sorespot.analysis.encoder import load_encoder
from sorespot.indexes.search.exact import text_occurrences
from sorespot.indexes.search.matching import remarks_meaning
from sorespot.indexes.search.vector_index import nearest_sentences
from sorespot.indexes.search.words import content_words, exact_strings, mend_typos
from sorespot.indexes.store.blobs import unpack_vectors
from sorespot.indexes.store.frames import all_remarks, all_reviews
from sorespot.indexes.store.full_text import word_scores
from sorespot.indexes.store.remark_vectors import remark_vectors
from sorespot.indexes.store.texts import occurrences, sentence_vectors_of
from sorespot.indexes.store.topics import distinct_remarks
from sorespot.indexes.store.workspace import Workspace

SHORTLIST = 1_000  # sentences from each of Chroma and the full-text index
WORDS_WEIGHT = 0.4
WHOLE_REVIEW_WEIGHT = 0.2
EXACT_BONUS = 2.0


def rank_reviews(workspace: Workspace, text: str, reviews: pd.DataFrame, limit: int) -> pd.DataFrame:
    """The best `limit` of these reviews, however poor: `review`, its best `sentence` (0 if none) and `score`."""
    mended = mend_typos(workspace, text)
    by_words = word_scores(workspace, content_words(mended))
    bonus = WORDS_WEIGHT * by_words / by_words.max()
    for exact in exact_strings(text):
        found = pd.Series(EXACT_BONUS, text_occurrences(workspace, exact)["sentence"].unique())
        bonus = bonus.add(found, fill_value=0)
    return _ranked(workspace, load_encoder(workspace.weights).embed([mended])[0], bonus, reviews, limit)


def warm_up_search(workspace: Workspace) -> None:
    """Load what the first subject would wait for: seconds, on a large workspace."""
    remarks_meaning(workspace, "lost settings")


def rank_alike(workspace: Workspace, keys: Sequence[int], reviews: pd.DataFrame, limit: int) -> pd.DataFrame:
    """The same, for other reviews that make the points that these do. Their pleasantries count only if that is all."""
    own = sentence_vectors_of(workspace, keys).dropna()
    remarks = all_remarks(workspace)
    remarks = remarks[remarks["review"].isin(keys)]
    critical, specific = remarks["sentence"][remarks["type"] != "praise"], remarks["sentence"]
    telling = next((own[own["sentence"].isin(each)] for each in (critical, specific) if len(each)), own)
    vector = unit(unpack_vectors(telling["vector"]).sum(0))
    others = reviews[~reviews.index.isin(keys)] if len(telling) else reviews[:0]
    return _ranked(workspace, vector, pd.Series(dtype=float), others, limit)


def _ranked(
    workspace: Workspace, vector: Vectors, bonus: "pd.Series[float]", reviews: pd.DataFrame, limit: int
) -> pd.DataFrame:
    candidates = _shortlist(workspace, vector, bonus, reviews, limit)
    parts = [
        _score(workspace, part, vector, bonus) for part in np.array_split(candidates, len(candidates) // 20_000 + 1)
    ]
    ranked = pd.concat(parts).reindex(candidates).fillna({"sentence": 0, "score": -1}).astype({"sentence": int})
    return ranked.sort_values("score", ascending=False, kind="stable").head(limit).reset_index(names="review")


def _shortlist(
    workspace: Workspace, vector: Vectors, bonus: "pd.Series[float]", reviews: pd.DataFrame, limit: int
) -> np.typing.NDArray[np.int64]:
    """The reviews worth scoring: those that the indexes name, or all of them if too few of those pass the filter."""
    if len(reviews) > limit:
        wanted = min(SHORTLIST * len(all_reviews(workspace)) // len(reviews), 10 * SHORTLIST)
        near = nearest_sentences(workspace, vector, wanted) or _nearest_by_scan(workspace, vector, wanted)
        found = occurrences(workspace, [*near, *bonus.nlargest(wanted).index])["review"]
        if len(passing := reviews.index[reviews.index.isin(found)]) >= limit:
            return passing.to_numpy()
    return reviews.index.to_numpy()


def _nearest_by_scan(workspace: Workspace, vector: Vectors, count: int) -> list[int]:
    """What Chroma would give, while it cannot be read."""
    vectors = remark_vectors(workspace)
    likeness = pd.Series((vectors.all_sentences @ vector[:, None])[:, 0], vectors.keys)
    remarks = distinct_remarks(workspace).drop_duplicates("sentence")
    return remarks.assign(likeness=remarks["remark"].map(likeness)).nlargest(count, "likeness")["sentence"].tolist()


def _score(
    workspace: Workspace, keys: np.typing.NDArray[np.int64], vector: Vectors, bonus: "pd.Series[float]"
) -> pd.DataFrame:
    rows = sentence_vectors_of(workspace, keys)
    english = rows["vector"].notna()
    rows["meaning"] = 0.0
    rows.loc[english, "meaning"] = (unpack_vectors(rows["vector"][english].tolist()) @ vector).astype(float)
    rows["score"] = rows["meaning"] + bonus.reindex(rows["sentence"], fill_value=0).to_numpy()
    rows["score"] += WHOLE_REVIEW_WEIGHT * rows.groupby("review")["meaning"].transform("mean")
    best = rows.sort_values("score", ascending=False, kind="stable").drop_duplicates("review")
    return best.set_index("review")[["sentence", "score"]]
