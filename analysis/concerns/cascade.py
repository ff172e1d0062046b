"""How the stages' scores add up to a verdict, and which candidates are worth a further stage.

A candidate is a row with an `app`, a `concern` and `theme`, its `harm`, whether it is `learned`, whether its
sentence is `english`, the `screen`'s log-odds, and the opinions `nli`, `denied` and `model`.
Both scores are NaN until they are given.
"""

import json
from functools import cache
from typing import Literal

import numpy as np
import pandas as pd

from sorespot.analysis.concerns.definitions import GRAVEST
from sorespot.analysis.tokens import WEIGHTS

Stage = Literal["nli", "model"]
Terms = dict[str, float]  # an `intercept`, and the weight of each piece of evidence
Weights = dict[str, dict[str, Terms]]  # by concern, then by "screen" or Stage

FITTED = WEIGHTS / "cascade.json"
UNLABELLED = "unlabelled"  # the weights of every concern that the encoder has no head for
STAGES: tuple[Stage, ...] = ("nli", "model")
LOUDEST: dict[Stage, float] = {"nli": 6.0, "model": 12.0}  # no opinion counts for more, whichever model gave it
DENIED = -2.5  # the highest log-odds that a plain denial is left with
# A share of the reviews, and a floor.
BUDGETS: dict[Stage, tuple[float, int]] = {"nli": (0.04, 1200), "model": (0.0013, 40)}
OWN_SHARE = 0.5  # of those budgets, for each concern that the user added

# A reading is worth the chance that the verdict so far is wrong, times what that mistake would cost.
COST_OF_MISS = {1: 1.0, 2: 2.0, 3: 6.0}  # by harm
COST_OF_FALSE_ALARM = {1: 1.0, 2: 1.5, 3: 6.0}
COST_OF_QUOTING = 2.5  # more for the surest report of each theme in an app, which an answer quotes
OVERSURE = 1.5  # on a new kind of app, log-odds are about so many times too large
SUREST_LIKENESS = 2.0  # log-odds; a denial is as near to a hypothesis as a report is
LEAST_WORTH: dict[Stage, float] = {"nli": 0.04, "model": 0.3}


@cache
def fitted_weights() -> Weights:
    weights: Weights = json.loads(FITTED.read_text("utf-8"))
    return weights


def weighed(evidence: pd.DataFrame, step: str, weights: Weights | None = None) -> "pd.Series[float]":
    """The log-odds after one step, from a column for each of its terms."""
    total = pd.Series(np.nan, evidence.index)
    for name, rows in evidence.groupby(evidence["concern"].where(evidence["learned"], UNLABELLED)):
        terms = dict((weights or fitted_weights())[str(name)][step])
        total[rows.index] = terms.pop("intercept") + rows[list(terms)].to_numpy(float) @ list(terms.values())
    return total


def stage_evidence(candidates: pd.DataFrame, stage: Stage, so_far: "pd.Series[float]") -> pd.DataFrame:
    return candidates.assign(so_far=so_far, opinion=candidates[stage].clip(-LOUDEST[stage], LOUDEST[stage]))


def log_odds(
    candidates: pd.DataFrame, stages: tuple[Stage, ...] = STAGES, weights: Weights | None = None
) -> "pd.Series[float]":
    """A review is flagged where these are positive."""
    total = candidates["screen"]
    for stage in stages:
        total = weighed(stage_evidence(candidates, stage, total), stage, weights).fillna(total)
        if stage == "nli":
            total = total.mask(candidates["denied"], total.clip(upper=DENIED))
    return total


def budget(stage: Stage, reviews: int, scale: float = 1) -> int:
    share, floor = BUDGETS[stage]
    return round(scale * max(floor, share * reviews))


def worth_reading(candidates: pd.DataFrame, stage: Stage, weights: Weights | None = None) -> pd.DataFrame:
    """The candidates that a stage would see on an unlimited budget, the most pressing first, read or not.

    The choice rests on earlier stages alone, so an interrupted run resumes with the same ones.
    """
    candidates = candidates[_readable(candidates, stage)]
    so_far = log_odds(candidates, STAGES[: STAGES.index(stage)], weights)
    trusted = so_far.mask(~candidates["learned"] & (stage == "nli"), so_far.clip(upper=SUREST_LIKENESS))
    doubt = 1 / (1 + np.exp(trusted.abs() / OVERSURE))
    place = so_far.groupby([candidates[key] for key in ("app", "concern", "theme")]).rank("first", ascending=False)
    false_alarm = candidates["harm"].map(COST_OF_FALSE_ALARM) + COST_OF_QUOTING * (place == 1)
    cost = false_alarm.where(so_far > 0, candidates["harm"].map(COST_OF_MISS))
    worth = pd.Series(doubt * cost, dtype=float)
    worth = worth.sort_values(ascending=False, kind="stable")
    return candidates.loc[worth.index[worth >= LEAST_WORTH[stage]]]


def _readable(candidates: pd.DataFrame, stage: Stage) -> "pd.Series[bool]":
    """NLI knows only English. The language model adds nothing to it on the commoner concerns that it was tuned on."""
    if stage == "nli":
        return candidates["english"]
    helped = (candidates["harm"] == GRAVEST) | ~candidates["learned"]
    return (candidates["nli"].notna() & helped) | ~candidates["english"]


def within_budget(ranked: pd.DataFrame, most: int) -> pd.DataFrame:
    """The learned concerns share one budget, and each other concern has its own."""
    place = ranked.groupby(ranked["concern"].mask(ranked["learned"], "")).cumcount()
    return ranked[place < np.where(ranked["learned"], most, OWN_SHARE * most)]
