"""Train the concern screen's word model: `python -m training.fit_words DATA`, then `training.fit_cascade`."""

import argparse
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from sklearn.feature_extraction.text import TfidfTransformer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold, cross_val_predict
from sklearn.preprocessing import MultiLabelBinarizer

from analysis.concerns.definitions import load_concerns
from analysis.concerns.words import SLOTS, WORD_WEIGHTS, slots
from training.concern_cases import labelled_reviews
from training.sources import ModelLabels, written_flags


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    data = parser.parse_args().data
    written = [{"body": " ".join(s.text for s in each.sentences), **each.flags} for each in written_flags()]
    ordinary = [{"body": s.text, **s.flags} for each in ModelLabels(data).remarks(test=False) for s in each.sentences]
    reviews = pd.concat([labelled_reviews(data, test=False), pd.DataFrame(written + ordinary)])

    present = MultiLabelBinarizer(classes=range(SLOTS), sparse_output=True).fit_transform(map(slots, reviews["body"]))
    tf_idf = TfidfTransformer().fit(present)
    features, tables = tf_idf.transform(present), dict[str, Any](idf=tf_idf.idf_.astype(np.float16))
    for concern in load_concerns():
        known = reviews[concern].notna().to_numpy()
        rows, labels = features[known], reviews[concern][known].astype(bool)
        model = LogisticRegression(C=10, class_weight="balanced", solver="liblinear", random_state=0)
        # Balancing the classes bends the scores; out-of-fold ones show how to make them log-odds again.
        folds = StratifiedKFold(shuffle=True, random_state=0)
        unseen = cross_val_predict(model, rows, labels, cv=folds, method="decision_function")
        scale = LogisticRegression().fit(unseen[:, None], labels)
        weights = np.r_[model.fit(rows, labels).coef_[0], model.intercept_] * scale.coef_[0, 0]
        weights[-1] += scale.intercept_[0]
        tables[concern] = weights.round(2).astype(np.float16)
    np.savez_compressed(WORD_WEIGHTS, **tables)


if __name__ == "__main__":
    main()
