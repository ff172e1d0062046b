"""Weighing the signs that a remark means a phrase. The encoder is too sure of the apps that it was trained on, so
these weights come from the reference's tuning apps."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression

from sorespot.analysis.encoder import load_encoder
from sorespot.indexes.search.evidence import NARROWNESS, SIGNS, evidence, phrase_signs
from sorespot.indexes.search.matching import MATCHING
from sorespot.indexes.store.frames import all_reviews
from sorespot.indexes.store.records import get_reviews
from sorespot.indexes.store.workspace import Workspace
from training.issues import labelled_apps
from training.reference import FEWEST, Issue, ReferenceApp, reference_apps
from training.sources import ModelLabels
from training.workspaces import workspace_of

ROUNDS = 2
UNLIKE = 0.42
FAR_STEP = 3  # every other app has many issues that are unlike this one's
LEAN = 1.5  # in log-odds: F1 is highest where a remark counts at about one chance in five or six


def fit_narrowness(labels: ModelLabels) -> None:
    """The wordings of single symptoms against those of whole issues."""
    apps = [app for app in labelled_apps(labels.public, set()) if app.symptoms]
    broad = [text for app in apps for issue in app.issues for text in issue.texts][::2]
    narrow = [text for app in apps for symptom in app.symptoms for text in symptom.texts]
    signs = phrase_signs(load_encoder().meanings(broad + narrow))
    model = LogisticRegression(C=3, max_iter=500).fit(signs, [False] * len(broad) + [True] * len(narrow))
    np.save(NARROWNESS, np.r_[model.coef_[0], model.intercept_].astype(np.float32))


def absent_issues(app: ReferenceApp, others: Sequence[ReferenceApp]) -> list[Issue]:
    """Other apps' issues that are like none of this one's. Without them, every phrase would find something."""
    embed = load_encoder().embed
    own = embed([wording for issue in app.issues for wording in issue.wordings])
    unlike = [issue for other in others for issue in other.issues if (embed(issue.wordings) @ own.T).max() < UNLIKE]
    return [Issue(issue.request, issue.wordings[:2], set()) for issue in unlike]


def cases(workspace: Workspace, app: ReferenceApp, others: Sequence[ReferenceApp]) -> Iterator[pd.DataFrame]:
    """For each wording: the labelled reviews' remarks, whether the review `raises` the issue, and a `weight`."""
    encoder = load_encoder()
    ids = {key: each.id for key, each in get_reviews(workspace, all_reviews(workspace).index).items()}
    for issue in app.issues + app.narrow + app.absent + absent_issues(app, others)[::FAR_STEP]:
        for wording in issue.wordings:
            rows = evidence(workspace, wording, encoder.meanings([wording]), encoder.embed([wording])[0])
            rows = rows.assign(id=rows["review"].map(ids), case=f"{app.name} {wording}").dropna(subset=SIGNS)
            rows = rows.assign(raises=rows["id"].isin(issue.ids), weight=max(len(issue.ids), FEWEST) ** -0.5)
            yield rows[rows["id"].isin(app.labelled)]


def fitted(rows: pd.DataFrame) -> dict[str, float]:
    """A label is a review's, so each round puts it on the remark that the last round found likeliest."""
    log_odds, scale = rows["log_odds"].to_numpy(), rows[SIGNS].std().to_numpy()
    for _ in range(ROUNDS):
        best = rows.iloc[np.argsort(-log_odds, kind="stable")].drop_duplicates(["case", "review"])
        model = LogisticRegression(C=4, max_iter=500).fit(best[SIGNS] / scale, best["raises"], best["weight"])
        log_odds = model.decision_function(rows[SIGNS] / scale)
    weights = [*(model.coef_[0] / scale), model.intercept_[0] + LEAN]
    return {name: round(float(weight), 3) for name, weight in zip([*SIGNS, "intercept"], weights, strict=True)}


def fit_matching(data: Path) -> None:
    apps, frames = [app for app in reference_apps(data) if not app.sealed], []
    for app in apps:
        with workspace_of(app.reviews) as workspace:
            frames += list(cases(workspace, app, apps))
    MATCHING.write_text(json.dumps(fitted(pd.concat(frames)), indent=2) + "\n", "utf-8")
