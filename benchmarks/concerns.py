"""The concern cascade on reviews that the encoder never saw: the screen and NLI, beside TF-IDF.

The weights that combine the stages are fitted on these same reviews, so every figure is out of fold.
"""

from pathlib import Path

import pandas as pd
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score, precision_score, recall_score
from sklearn.pipeline import make_pipeline

from benchmarks.tables import data_folder, print_table
from sorespot.analysis.concerns.cascade import Stage, log_odds
from training.concern_cases import MODEL_LABELLED, MODEL_WRITTEN, cases_of, labelled_reviews
from training.fit_cascade import fit, fitting_reviews, screened, with_caution, with_fitting_opinions

FOLDS = 5
WITH_NLI = "With NLI"
ABLATIONS: dict[str, tuple[Stage, ...]] = {"Screen alone": (), WITH_NLI: ("nli",)}


def out_of_fold(data: Path) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The reviews, and their cases with the verdict under each of ABLATIONS."""
    reviews = fitting_reviews(data)
    cases, folds = with_fitting_opinions(cases_of(reviews)), []
    for fold in range(FOLDS):
        tested = cases["review"] % FOLDS == fold
        weights = with_caution(fit(cases[~tested]))
        own = screened(cases[tested], weights)
        folds.append(own.assign(**{name: log_odds(own, stages, weights) > 0 for name, stages in ABLATIONS.items()}))
    return reviews, pd.concat(folds)


def tf_idf(train: pd.DataFrame, concern: str, texts: "pd.Series[str]") -> list[bool]:
    train = train.dropna(subset=concern)
    model = make_pipeline(
        TfidfVectorizer(ngram_range=(1, 2), min_df=2, sublinear_tf=True),
        LogisticRegression(C=10, class_weight="balanced", solver="liblinear"),
    )
    return list(model.fit(train["body"], train[concern].astype(bool)).predict(texts))


def precision_recall_f1(labels: "pd.Series[bool]", found: "pd.Series[bool] | list[bool]") -> list[float]:
    return [float(score(labels, found, zero_division=0)) for score in (precision_score, recall_score, f1_score)]


def ablation_row(title: str, cases: pd.DataFrame) -> list[object]:
    return [
        title,
        f"{cases['label'].sum():,} of {len(cases):,}",
        *(precision_recall_f1(cases["label"], cases[name])[-1] for name in ABLATIONS),
    ]


def main() -> None:
    data = data_folder()
    (reviews, cases), train = out_of_fold(data), labelled_reviews(data, test=False)
    by_people = cases[(cases["concern"] == "privacy") & ~cases["source"].isin([MODEL_LABELLED, MODEL_WRITTEN])]
    rows = []
    for source, own in by_people.groupby("source"):
        found = tf_idf(train[train["source"] != MODEL_LABELLED], "privacy", reviews["body"][own["review"]])
        rows.append([*ablation_row(f"Privacy, {source}", own), precision_recall_f1(own["label"], found)[-1]])
    rows.append([*ablation_row("Shipped concerns, all labels", cases[cases["learned"]]), "–"])
    rows.append([*ablation_row("From hypotheses alone", cases[~cases["learned"]]), "–"])
    print_table(["F1", "Positive", *ABLATIONS, "TF-IDF"], rows)


if __name__ == "__main__":
    main()
