"""Fit how the concern stages combine, on reviews that the encoder was not trained on.

Run it alone after a concern's wording changes: `python -m training.fit_cascade DATA`.
"""

import argparse
import json
from copy import deepcopy
from pathlib import Path

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit

from sorespot.analysis.concerns.cascade import (
    FITTED,
    UNLABELLED,
    Terms,
    Weights,
    stage_evidence,
    weighed,
    worth_reading,
)
from sorespot.analysis.concerns.definitions import load_concerns
from training.concern_cases import cases_of, labelled_reviews, narrow_reviews, read_reviews, with_nli
from training.data import LABELS

READ_FOR_THE_CASCADE = LABELS / "cascade.jsonl"
# Normal priors for each term: the mean and spread of the weight that concerns share, and how far one may differ.
Priors = dict[str, tuple[float, float, float]]
LEARNED_SCREEN: Priors = {
    "intercept": (0, 3, 0.4),
    "encoder": (0.5, 0.5, 0.05),
    "words": (0.3, 0.5, 0.05),
    "nearness": (0, 3, 0.3),
    "telling": (0, 1, 0.3),
}
UNLABELLED_SCREEN: Priors = {"intercept": (0, 20, 0), "nearness": (10, 20, 0)}
# The screen has seen reviews like these, and will be less right on a new kind of app. So it is held to less weight.
NLI: Priors = {"intercept": (0, 2, 0.3), "so_far": (0.45, 0.05, 0.05), "opinion": (1, 0.5, 0.2)}
# The rest were chosen on the tuning reviews of `benchmarks.concerns_unseen`, which are as a default import meets them.
# For the chat model: the weight of the log-odds so far, that of its opinion, and the opinion that counts neither way.
CHAT_MODEL = {
    "child_safety": (0.9, 0.3, -1.0),
    "physical_safety": (0.9, 0.3, -3.0),
    "self_harm": (0.9, 0.3, -2.0),
    UNLABELLED: (0.6, 0.6, 0.0),
}
CHAT_MODEL_ELSEWHERE = (0.9, 0.25, 0.0)
# Log-odds to take off. The labelled reviews were picked as likely reports, and ordinary ones hold more look-alikes.
CAUTION = {
    "accessibility": 0.7,
    "child_safety": 0.3,
    "deceptive_billing": 1.2,
    "discrimination": 1.0,
    "physical_safety": 0.25,
    "user_scams": 0.3,
}
OWN_TELLING_WORD = 1.0  # log-odds; the fitted concerns of this kind have none, so it is set
# How many cases NLI reads for each level of a shipped concern's harm, for its twin, and for a narrow concern.
SHIPPED_READ, TWIN_READ, NARROW_READ = 60, 10, 40
# And more of two kinds that the most doubtful would hardly hold: a column's value, the concern, and how many.
FURTHER = [("app", "dating", "physical_safety", 70), ("source", "investing", "privacy", 160)]


def fitting_reviews(data: Path) -> pd.DataFrame:
    parts = [labelled_reviews(data, test=True), read_reviews(READ_FOR_THE_CASCADE, data), narrow_reviews(data)]
    return pd.concat(parts, ignore_index=True)


def fit(cases: pd.DataFrame) -> Weights:
    """Step by step, each with the earlier ones fixed, so that a verdict is sound wherever the cascade stops."""
    weights: Weights = {name: {} for name in (*load_concerns(), UNLABELLED)}

    def fit_step(step: str, evidence: pd.DataFrame, learned: Priors, unlabelled: Priors) -> None:
        fitted = _regression(evidence[evidence["learned"]], list(load_concerns()), learned)
        fitted |= _regression(evidence[~evidence["learned"]].assign(concern=UNLABELLED), [UNLABELLED], unlabelled)
        for name, terms in fitted.items():
            weights[name][step] = terms

    fit_step("screen", cases, LEARNED_SCREEN, UNLABELLED_SCREEN)
    weights[UNLABELLED]["screen"]["telling"] = OWN_TELLING_WORD
    cases = screened(cases, weights)
    seen = cases[cases["nli"].notna() & ~cases["denied"]]
    fit_step("nli", stage_evidence(seen, "nli", seen["screen"]), NLI, NLI)
    for name, steps in weights.items():
        so_far, opinion, neutral = CHAT_MODEL.get(name, CHAT_MODEL_ELSEWHERE)
        steps["model"] = {"intercept": round(0 - opinion * neutral, 3), "so_far": so_far, "opinion": opinion}
    return weights


def with_caution(weights: Weights) -> Weights:
    """The log-odds are lower by the same amount after every step."""
    lowered = deepcopy(weights)
    for name, caution in CAUTION.items():
        for terms in lowered[name].values():
            terms["intercept"] = round(terms["intercept"] - caution * (1 - terms.get("so_far", 0)), 3)
    return lowered


def screened(cases: pd.DataFrame, weights: Weights | None = None) -> pd.DataFrame:
    return cases.assign(screen=weighed(cases, "screen", weights))


def _regression(cases: pd.DataFrame, names: list[str], priors: Priors) -> dict[str, Terms]:
    """Logistic, with weights for each concern that stay near shared ones. No evidence counts against itself."""
    values, labels = cases.assign(intercept=1)[list(priors)].to_numpy(float), cases["label"].to_numpy(float)
    members = (cases["concern"].to_numpy()[:, None] == np.array(names, object)).astype(float)
    mean, spread, own_spread = np.array(list(priors.values())).T

    def weights_of(scores: NDArray[np.float64]) -> NDArray[np.float64]:
        shared, own = np.split(scores.reshape(-1, len(priors)), [1])
        return np.asarray(mean + spread * shared + own_spread * own)

    def cost(scores: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        odds = (members @ weights_of(scores) * values).sum(axis=1)
        slopes = members.T @ ((expit(odds) - labels)[:, None] * values)
        gradient = np.vstack([spread * slopes.sum(axis=0), own_spread * slopes]).ravel()
        return float((np.logaddexp(0, odds) - labels * odds).sum() + scores @ scores / 2), gradient + scores

    best = weights_of(minimize(cost, np.zeros((1 + len(names)) * len(priors)), jac=True, method="L-BFGS-B").x)
    best[:, 1:] = best[:, 1:].clip(min=0)
    return {name: dict(zip(priors, row.round(3).tolist(), strict=True)) for name, row in zip(names, best, strict=True)}


def with_fitting_opinions(cases: pd.DataFrame) -> pd.DataFrame:
    weights = fit(cases)
    ranked = worth_reading(screened(cases, weights), "nli", weights)
    kinds = [ranked["learned"], ranked["source"] == "remarks"]
    most = np.select(kinds, [SHIPPED_READ * ranked["harm"], NARROW_READ], TWIN_READ)
    due = ranked.groupby("concern").cumcount() < most
    for column, value, concern, count in FURTHER:
        own = (ranked[column] == value) & (ranked["concern"] == concern)
        due |= own & (own.cumsum() <= count)
    return with_nli(cases, ranked[due])


def fit_cascade(data: Path) -> None:
    weights = with_caution(fit(with_fitting_opinions(cases_of(fitting_reviews(data)))))
    lines = [f"  {json.dumps(name)}: {json.dumps(steps)}" for name, steps in weights.items()]
    FITTED.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    fit_cascade(parser.parse_args().data)
