"""Training the word models for kinds and concerns."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from sklearn.feature_extraction.text import TfidfTransformer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold, cross_val_predict
from sklearn.preprocessing import MultiLabelBinarizer

from sorespot.analysis.concerns.definitions import load_concerns
from sorespot.analysis.labels import KINDS
from sorespot.analysis.word_model import CONCERN_WORDS, KIND_WORDS, SLOTS, slots
from training.concern_cases import labelled_reviews, model_labels
from training.passages import labelled_passages
from training.sources import sentence_kinds, written_flags

RARE_KINDS = (0.5, 0.5, 0.25)  # a lean towards bug, request and evaluation, since missing one costs a team more
# The labelled reviews were picked for their concerns, so words such as "kids" and "driver" would look alarming without
# ordinary ones beside them. Unread reviews serve for every concern that is rare enough.
UNREAD, COMMON = 12_000, ("deceptive_billing", "privacy")


def weighted_slots(texts: Iterable[str]) -> tuple[Any, dict[str, Any]]:
    """Each text's slots weighted by rarity, and the tables with those weights."""
    present = MultiLabelBinarizer(classes=range(SLOTS), sparse_output=True).fit_transform(map(slots, texts))
    tf_idf = TfidfTransformer().fit(present)
    tf_idf.idf_ = tf_idf.idf_ * (present.getnnz(0) > 1)  # or unknown words would dilute the known ones
    return tf_idf.transform(present), {"idf": tf_idf.idf_.astype(np.float16)}


def fit_kinds(data: Path) -> None:
    sentences = [example.sentences[0] for example in sentence_kinds(data, test=False)]
    features, tables = weighted_slots(sentence.text for sentence in sentences)
    model = LogisticRegression(C=10, max_iter=300).fit(features, [KINDS.index(str(s.kind)) for s in sentences])
    model.intercept_[: len(RARE_KINDS)] += RARE_KINDS
    tables["kinds"] = np.vstack([model.coef_.T, model.intercept_]).round(2).astype(np.float16)
    np.savez_compressed(KIND_WORDS, **tables)


def fit_concerns(data: Path) -> None:
    labels = model_labels(data)
    written = [{"body": " ".join(s.text for s in each.sentences), **each.flags} for each in written_flags()]
    written += [
        {"body": " ".join(each.sentences), each.concern: each.verdict == "report"}
        for each in labelled_passages(data, most_around=2)
        if each.concern
    ]
    ordinary = [{"body": s.text, **s.flags} for each in labels.remarks(test=False) for s in each.sentences]
    texts = [text for _, (_, text, test) in sorted(labels.reviews.items()) if not test and len(text) > 80][-UNREAD:]
    unread = pd.DataFrame({"body": texts} | {name: False for name in load_concerns() if name not in COMMON})
    reviews = pd.concat([labelled_reviews(data, test=False), pd.DataFrame(written + ordinary), unread])
    features, tables = weighted_slots(reviews["body"])
    for concern in load_concerns():
        known = reviews[concern].notna().to_numpy()
        rows, raised = features[known], reviews[concern][known].astype(bool)
        model = LogisticRegression(C=10, class_weight="balanced", solver="liblinear", random_state=0)
        # Balancing the classes bends the scores; out-of-fold ones show how to make them log-odds again.
        folds = StratifiedKFold(shuffle=True, random_state=0)
        unseen = cross_val_predict(model, rows, raised, cv=folds, method="decision_function")
        scale = LogisticRegression().fit(unseen[:, None], raised)
        weights = np.r_[model.fit(rows, raised).coef_[0], model.intercept_] * scale.coef_[0, 0]
        weights[-1] += scale.intercept_[0]
        tables[concern] = weights.round(2).astype(np.float16)
    np.savez_compressed(CONCERN_WORDS, **tables)
