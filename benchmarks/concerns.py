"""The concern cascade on held-out reviews: what each stage adds, with labels and without, beside TF-IDF.

The weights that combine the stages are fitted on these same reviews, so every figure is out of fold.
"""

from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import average_precision_score, f1_score, log_loss, precision_score, recall_score
from sklearn.pipeline import make_pipeline

from benchmarks.tables import data_folder, print_table
from sorespot.analysis.concerns.cascade import log_odds
from training.concern_cases import MODEL_LABELLED, held_out_reviews, labelled_reviews, screened
from training.fit_cascade import fit, with_opinions

FOLDS = 5
# Each row of the ablation, and the scores that it goes without.
STAGES = {"Screen": ["nli", "model"], "+ NLI": ["model"], "+ language model": []}


def out_of_fold(data: Path) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The held-out reviews, and their cases with the log-odds after each of STAGES."""
    reviews = held_out_reviews(data)
    cases = with_opinions(screened(reviews))
    for fold in range(FOLDS):
        tested = cases["review"] % FOLDS == fold
        weights = fit(cases[~tested])
        for name, without in STAGES.items():
            cases.loc[tested, name] = log_odds(cases[tested].assign(**dict.fromkeys(without, float("nan"))), weights)
    return reviews, cases


def tf_idf(train: pd.DataFrame, concern: str, texts: "pd.Series[str]") -> list[bool]:
    train = train.dropna(subset=concern)
    model = make_pipeline(
        TfidfVectorizer(ngram_range=(1, 2), min_df=2, sublinear_tf=True),
        LogisticRegression(C=10, class_weight="balanced", solver="liblinear"),
    )
    return list(model.fit(train["body"], train[concern].astype(bool)).predict(texts))


def precision_recall_f1(labels: "pd.Series[bool]", found: "pd.Series[bool] | list[bool]") -> list[float]:
    return [float(score(labels, found, zero_division=0)) for score in (precision_score, recall_score, f1_score)]


def _ablation(title: str, cases: pd.DataFrame) -> None:
    rows, labels, before = [], cases["label"], cases["Screen"] > 0
    for name, stage in zip(STAGES, (None, "nli", "model"), strict=True):
        found = cases[name] > 0
        changed = found != before
        rows.append(
            [
                name,
                *precision_recall_f1(labels, found),
                float(average_precision_score(labels, cases[name])),
                f"{log_loss(labels, 1 / (1 + np.exp(-cases[name]))):.4f}",
                int(cases[stage].count()) if stage else len(cases),
                f"{cases[f'{stage}_seconds'].mean():.2f}" if stage else "–",
                f"{changed.sum()} ({(changed & (found == labels)).sum()} for the better)" if stage else "–",
            ]
        )
        before = found
    scores = ["Precision", "Recall", "F1", "Average precision", "Log loss"]
    print_table([title, *scores, "Cases seen", "Processor seconds a case", "Verdicts changed"], rows)


def main() -> None:
    data = data_folder()
    (reviews, cases), train = out_of_fold(data), labelled_reviews(data, test=False)
    rows = []
    for (concern, source), own in cases[cases["learned"]].groupby(["concern", "source"]):
        twin = cases[(cases["concern"] == f"own {concern}") & (cases["source"] == source)]
        same_kind = train[(train["source"] == MODEL_LABELLED) == (source == MODEL_LABELLED)]
        rows.append(
            [
                f"{concern}, {source}",
                f"{own['label'].sum()} of {len(own)}",
                *(float(f1_score(own["label"], own[name] > 0)) for name in STAGES),
                float(f1_score(own["label"], tf_idf(same_kind, str(concern), reviews["body"][own["review"]]))),
                float(f1_score(twin["label"], twin["+ language model"] > 0)),
            ]
        )
    print_table(["F1", "Positive", *STAGES, "TF-IDF", "Hypotheses alone"], rows)
    _ablation("With labels", cases[cases["learned"]])
    narrow = cases["source"] == "remarks"
    _ablation("Without labels, narrow concerns", cases[narrow])
    _ablation("Without labels, the shipped concerns", cases[~cases["learned"] & ~narrow])


if __name__ == "__main__":
    main()
