"""Kano's classes, from the signs of the effects that praise and complaint have on the rating."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray

from sorespot.analysis.ux.ratings import Estimate, RatingModel

MUST_BE, PERFORMANCE, EXCITEMENT, REVERSE, INDIFFERENT = CLASSES = (
    "must-be",
    "performance",
    "excitement",
    "reverse",
    "indifferent",
)
UNKNOWN = "not enough evidence"

FEWEST_MENTIONS = 20
LOPSIDED = 0.1
# No estimate is exactly zero, so an effect counts as zero when it is small. So does praise that is small beside the
# complaints; but never the other way, since a team would then leave something that costs stars.
NEGLIGIBLE_STARS = 0.25
NEGLIGIBLE_SHARE = 0.2
DOUBT = 2  # the interval of an effect that counts as zero may reach this many times those


def by_signs(praise: ArrayLike, complaint: ArrayLike) -> NDArray[np.str_]:
    praise, complaint = np.asarray(praise), np.asarray(complaint)
    largest = np.maximum(np.abs(praise), np.abs(complaint))
    lifts, costs = praise > _negligible_praise(largest), complaint < -NEGLIGIBLE_STARS
    return np.select(
        [largest <= NEGLIGIBLE_STARS, lifts & costs, lifts, costs],
        [INDIFFERENT, PERFORMANCE, EXCITEMENT, MUST_BE],
        REVERSE,
    )


def _negligible_praise(complaint: ArrayLike) -> NDArray[np.float64]:
    return np.asarray(np.maximum(NEGLIGIBLE_STARS, NEGLIGIBLE_SHARE * np.abs(complaint)))


@dataclass(frozen=True)
class Mentions:
    """The praise of something, or the complaints about it."""

    mentions: int
    effect: Estimate | None  # None with too few mentions


@dataclass(frozen=True)
class Assessment:
    name: str
    praise: Mentions
    complaint: Mentions
    kano_class: str = UNKNOWN
    agreement: float = 0  # the share of resamples that give the same class


def assess(
    signs: pd.DataFrame, ratings: "pd.Series[float]", apps: "pd.Series[str]", one_sided: bool = False
) -> list[Assessment]:
    """`signs` has a column for each thing that a review may praise (1) or complain of (-1).

    A class needs evidence on both sides. With `one_sided`, a side that hardly anyone takes counts as having no effect.
    """
    said = sides_of(signs)
    model, mentions = RatingModel(said, ratings, apps), said.sum()

    def side(column: tuple[str, int]) -> Mentions:
        count = int(mentions[column])
        return Mentions(count, model.effect(column) if count >= FEWEST_MENTIONS else None)

    return [_classify(name, side((name, 1)), side((name, -1)), one_sided) for name in signs.columns]


def sides_of(signs: pd.DataFrame) -> pd.DataFrame:
    return pd.DataFrame({(name, sign): signs[name] == sign for name in signs.columns for sign in (1, -1)})


def _classify(name: str, praise: Mentions, complaint: Mentions, one_sided: bool) -> Assessment:
    fewer, more = sorted((praise, complaint), key=lambda side: side.mentions)
    lopsided = one_sided and fewer.mentions <= LOPSIDED * more.mentions
    if not more.effect or not (fewer.effect or lopsided):
        return Assessment(name, praise, complaint)
    classes = by_signs(*(side.effect.values if side.effect else 0 for side in (praise, complaint)))
    if not fewer.effect:  # reverse is a claim about both sides
        classes = np.where(classes == REVERSE, INDIFFERENT, classes)
    found, agreement = str(classes[0]), float((classes[1:] == classes[0]).mean())
    return Assessment(name, praise, complaint, found if _supported(found, praise, complaint) else UNKNOWN, agreement)


def _supported(kano_class: str, praise: Mentions, complaint: Mentions) -> bool:
    """An effect that the class asserts has an interval clear of zero, and one that it denies an interval near it."""
    (least_lift, most_lift), (most_cost, least_cost) = (
        side.effect.interval if side.effect else (0, 0) for side in (praise, complaint)
    )
    lifts, costs = least_lift > 0, least_cost < 0
    no_lift = most_lift < DOUBT * _negligible_praise(least_cost)
    no_cost = most_cost > -NEGLIGIBLE_STARS * (1 if costs else DOUBT)
    supported = {
        MUST_BE: costs and no_lift,
        PERFORMANCE: costs and lifts,
        # Among unhappy reviews one more complaint costs little, so what many complain of is no delighter.
        EXCITEMENT: lifts and no_cost and complaint.mentions < 1.5 * praise.mentions,
        REVERSE: most_lift < 0 or most_cost > 0,
        INDIFFERENT: no_lift and no_cost,
    }
    return bool(supported[kano_class])
