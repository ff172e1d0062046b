"""Fit how the concern stages combine, on reviews that the encoder was not trained on.

Run it alone after a concern's wording changes: `python -m training.fit_cascade DATA`.
"""

import argparse
import json
from dataclasses import asdict, replace
from pathlib import Path

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy.optimize import minimize, minimize_scalar
from scipy.special import expit
from sklearn.linear_model import LogisticRegression

from sorespot.analysis.concerns.cascade import (
    CONTRADICTED,
    FITTED,
    LOUDEST,
    UNLABELLED,
    Stage,
    Term,
    Weights,
    doubtful,
    log_odds,
)
from training.concern_cases import held_out_reviews, model_opinions, nli_opinions, screened

SILENT = Term(0.0, 0.0)
# Normal priors, as standard deviations. With few cases a stage's weight stays near nothing.
CENTRE_PRIOR = 0.5
WEIGHT_PRIOR = 0.3
# These are far rarer among ordinary reviews than among the labelled ones, so they need so much more, in log-odds.
RARE, RARITY = ("accessibility", "discrimination", "physical_safety"), 0.6
# How many opinions to gather: for the learned concerns together, and for each other one.
OPINIONS: dict[Stage, tuple[int, int]] = {"nli": (500, 50), "model": (150, 10)}


def fit(cases: pd.DataFrame) -> dict[str, Weights]:
    """Stage by stage, each with the earlier ones fixed, so that a verdict is sound wherever the cascade stops."""
    learned, unlabelled = cases[cases["learned"]], cases[~cases["learned"]]
    weights = {name: Weights(term, SILENT, SILENT) for name, term in _learned_screens(learned).items()}
    weights[UNLABELLED] = Weights(_similarity_screen(unlabelled), SILENT, SILENT)
    for stage in OPINIONS:
        for group, names in ((learned, list(learned["concern"].unique())), (unlabelled, [UNLABELLED])):
            seen = group[group[stage].notna() & (group["nli"] > CONTRADICTED)]
            for name, term in _second_opinion(seen, stage, log_odds(seen, weights), names).items():
                weights[name] = replace(weights[name], **{stage: term})
    return weights


def _loss(odds: NDArray[np.float64], cases: pd.DataFrame) -> float:
    return float(np.logaddexp(0, np.where(cases["label"], -odds, odds)).sum())


def _learned_screens(cases: pd.DataFrame) -> dict[str, Term]:
    """One slope, and a threshold for each concern that stays near the encoder's own."""
    codes, names = pd.factorize(cases["concern"])
    scores = cases["screen"].to_numpy()

    def cost(values: NDArray[np.float64]) -> float:
        slope, centres = values[0], values[1:]
        return _loss(slope * (scores - centres[codes]), cases) + float(((centres / CENTRE_PRIOR) ** 2).sum()) / 2

    slope, *centres = minimize(cost, np.r_[1.0, np.zeros(len(names))]).x
    centres += RARITY / slope * names.isin(RARE)
    return {name: Term(float(slope), float(centre)) for name, centre in zip(names, centres, strict=True)}


def _similarity_screen(cases: pd.DataFrame) -> Term:
    model = LogisticRegression(C=1e4).fit(cases[["screen"]], cases["label"])
    return Term(float(model.coef_[0, 0]), float(-model.intercept_[0] / model.coef_[0, 0]))


def _second_opinion(cases: pd.DataFrame, stage: Stage, so_far: "pd.Series[float]", names: list[str]) -> dict[str, Term]:
    """One weight, never negative. A concern's centre is the score that its most doubtful reviews get."""
    if cases.empty:
        return {}
    groups = cases["concern"].where(cases["learned"], UNLABELLED)
    doubt = expit(so_far) * expit(-so_far)
    usual = np.average(cases[stage], weights=doubt)  # counts as four more cases, for a concern that has few
    centres = ((doubt * cases[stage]).groupby(groups).sum() + usual) / (doubt.groupby(groups).sum() + 1)
    moves = (cases[stage] - groups.map(centres)).clip(-LOUDEST, LOUDEST)
    best = minimize_scalar(
        lambda weight: _loss((so_far + weight * moves).to_numpy(), cases) + (weight / WEIGHT_PRIOR) ** 2 / 2,
        bounds=(0, 2),
    )
    return {name: Term(float(best.x), float(centres.get(name, usual))) for name in names}


def with_opinions(cases: pd.DataFrame) -> pd.DataFrame:
    """Send the doubtful cases through the later stages. Adds their costs as `nli_seconds` and `model_seconds`."""
    cases = cases.copy()
    for (stage, (shared, own)), ask in zip(OPINIONS.items(), (nli_opinions, model_opinions), strict=True):
        weights = fit(cases)
        due = [
            doubtful(cases[cases["learned"] == kind], stage, most, weights) for kind, most in ((1, shared), (0, own))
        ]
        opinions = ask(pd.concat(due))
        cases[stage], cases[f"{stage}_seconds"] = opinions["score"], opinions["seconds"]
    return cases


def fit_cascade(data: Path) -> None:
    weights = fit(with_opinions(screened(held_out_reviews(data))))
    rounded = {
        name: {stage: {key: round(value, 3) for key, value in term.items()} for stage, term in asdict(each).items()}
        for name, each in weights.items()
    }
    lines = [f"  {json.dumps(name)}: {json.dumps(terms)}" for name, terms in rounded.items()]
    FITTED.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    fit_cascade(parser.parse_args().data)
