"""The sentences behind a UX dimension's praise and complaints."""

import numpy as np
import pandas as pd

from sorespot.analysis.labels import DIMENSIONS
from sorespot.analysis.ux.signs import LEAST_LOG_ODDS
from sorespot.analysis.ux.words import seed_file
from sorespot.indexes.store.frames import sentences_of
from sorespot.indexes.store.workspace import Workspace

POLARITIES = {1: "positive", -1: "negative"}
SIDES = {1: "praise", -1: "complaint"}


def meaning(dimension: str) -> str:
    return str(seed_file()["dimensions"][dimension]["meaning"])


def titled(dimension: str) -> str:
    return f"{dimension} ({meaning(dimension)})"


def dimension_sentences(workspace: Workspace, reviews: pd.DataFrame, most: int) -> pd.DataFrame:
    """From a fixed sample of `most` reviews for each dimension's `name` and `sign`: `review`, `sentence`, `text`,
    and as `closeness` how sure the encoder is."""
    shuffled = reviews[list(DIMENSIONS)].sample(frac=1, random_state=0)
    samples = {
        (dimension, sign): shuffled.index[shuffled[dimension] == sign][:most]
        for dimension in DIMENSIONS
        for sign in POLARITIES
    }
    sentences = sentences_of(workspace, np.unique(np.concatenate(list(samples.values()))))
    parts = []
    for (dimension, sign), keys in samples.items():
        log_odds = sentences[f"{dimension}_{POLARITIES[sign]}"]
        part = sentences[["review", "sentence", "text"]].assign(name=dimension, sign=sign, closeness=log_odds / 20)
        parts.append(part[(log_odds > LEAST_LOG_ODDS[dimension]) & sentences["review"].isin(keys)])
    return pd.concat(parts, ignore_index=True)
