"""How the stages' scores add up to a verdict, and which reviews are worth a further stage.

A candidate is a row with a `concern`, whether that is `learned`, and the scores `screen`, `nli` and `model`,
the last two NaN until they are given.
"""

import json
from dataclasses import dataclass
from functools import cache
from typing import Literal

import pandas as pd

from sorespot.analysis.tokens import WEIGHTS

Stage = Literal["nli", "model"]
FITTED = WEIGHTS / "cascade.json"
DOUBT = 2.5  # log-odds further than this from zero are settled
LOUDEST = 4.0  # a second opinion counts as no further than this from its centre, whichever model gave it
OPINIONS_A_CONCERN = 10  # the language model reads a concern's examples in the time of so many, so it takes few
CONTRADICTED = -20.0  # NLI's score for a plain denial, such as "it does not drain the battery"
# A share of the reviews, and a floor. Even these take a little longer than the import.
BUDGETS: dict[Stage, tuple[float, int]] = {"nli": (0.005, 50), "model": (0.0005, 5)}


@dataclass(frozen=True)
class Term:
    """A stage moves the log-odds by `weight` for each unit that its score lies above `centre`."""

    weight: float
    centre: float


@dataclass(frozen=True)
class Weights:
    screen: Term
    nli: Term
    model: Term

    def log_odds(self, scores: pd.DataFrame) -> "pd.Series[float]":
        total = self.screen.weight * (scores["screen"] - self.screen.centre)
        for stage, term in (("nli", self.nli), ("model", self.model)):
            total += (term.weight * (scores[stage] - term.centre).clip(-LOUDEST, LOUDEST)).fillna(0)
        return total.mask(scores["nli"] == CONTRADICTED, -DOUBT)

    @property
    def lowest_screen(self) -> float:
        """Below this score a review is no candidate."""
        return self.screen.centre - DOUBT / self.screen.weight


UNLABELLED = "unlabelled"  # the weights of every concern that the encoder has no head for


@cache
def fitted_weights() -> dict[str, Weights]:
    stored = json.loads(FITTED.read_text("utf-8"))
    return {name: Weights(**{stage: Term(**term) for stage, term in terms.items()}) for name, terms in stored.items()}


def log_odds(candidates: pd.DataFrame, weights: dict[str, Weights] | None = None) -> "pd.Series[float]":
    """A review is flagged where these are positive."""
    total = pd.Series(0.0, candidates.index)
    for name, rows in candidates.groupby(candidates["concern"].where(candidates["learned"], UNLABELLED)):
        total[rows.index] = (weights or fitted_weights())[str(name)].log_odds(rows)
    return total


def budget(stage: Stage, reviews: int, scale: float = 1) -> int:
    share, floor = BUDGETS[stage]
    return round(scale * max(floor, share * reviews))


def doubtful(
    candidates: pd.DataFrame, stage: Stage, most: int, weights: dict[str, Weights] | None = None
) -> pd.DataFrame:
    """The candidates that a stage should see, including those that it already has.

    The choice rests on earlier stages alone, so an interrupted run resumes with the same ones. The learned concerns
    share one budget. Each other concern has its own, and NLI takes its likeliest reviews, to rule out denials.
    """
    if stage == "model":
        candidates = candidates[candidates["nli"].notna()]
    so_far = log_odds(candidates.assign(**dict.fromkeys({stage, "model"}, float("nan"))), weights)
    certainty = so_far.abs().where(candidates["learned"] | (stage == "model"), -so_far)
    ranked = candidates.loc[certainty[certainty < DOUBT].sort_values(kind="stable").index]
    if stage == "model":
        usual = ranked["concern"][ranked["learned"]].head(most).value_counts().index[: 1 + most // OPINIONS_A_CONCERN]
        ranked = ranked[~ranked["learned"] | ranked["concern"].isin(usual)]
    return ranked.groupby(ranked["concern"].mask(ranked["learned"], "")).head(most)
