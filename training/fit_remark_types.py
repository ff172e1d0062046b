"""Weighing the signs of a remark's type, on model-labelled spans of reviews that the encoder never saw."""

import json
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression
from tokenizers import Encoding

from sorespot.analysis.encoder import Outputs, load_encoder, softmax
from sorespot.analysis.labels import OUTSIDE
from sorespot.analysis.learning.losses import tokens_within
from sorespot.analysis.remark_types import CRITICAL, OUTCOMES, TYPING, type_signs
from training.data import HELD_OUT_APPS, LABELS, json_lines
from training.sources import ModelLabels

LOW_STARS = 1.6  # the weight of a review of three stars or fewer, as the sample leans to happy ones
LEAN = 0.4  # in log-odds, towards criticism, since a lost complaint costs a team more than a stray one


@dataclass(frozen=True)
class TypedSpans:
    signs: NDArray[np.float32]
    outcomes: NDArray[np.int64]  # places in OUTCOMES
    weights: NDArray[np.float64]  # how many spans each stands for: doubtful ones were sampled more often
    happy: NDArray[np.bool_]  # four or five stars


def typed_spans(labels: ModelLabels, test: bool) -> TypedSpans:
    """The test is the apps that all training leaves out."""
    rows = [row for row in json_lines(LABELS / "remark_types.jsonl") if (row["app"] in HELD_OUT_APPS) == test]
    texts = [labels.sentences[row["sentence"]][1] for row in rows]

    def unbatched(_texts: list[str], encodings: list[Encoding], out: Outputs) -> list[tuple[Encoding, Outputs]]:
        return [(each, {name: values[row] for name, values in out.items()}) for row, each in enumerate(encodings)]

    signs = []
    for row, (encoding, out) in zip(rows, load_encoder().read(texts, "other", unbatched), strict=True):
        tokens = tokens_within(encoding, *row["span"])
        inside = 1 - softmax(out["remark_tags"][tokens])[:, OUTSIDE]
        signs.append(type_signs(out["remark_type"][tokens], inside, out["stance"]))
    return TypedSpans(
        np.array(signs),
        np.array([OUTCOMES.index(row["type"]) for row in rows]),
        np.array([1 / row["sampled"] for row in rows]),
        np.array([row["stars"] > 3 for row in rows]),
    )


def fit_remark_types(labels: ModelLabels) -> None:
    spans = typed_spans(labels, test=False)
    weights = spans.weights**0.5 * np.where(spans.happy, 1, LOW_STARS)
    model = LogisticRegression(C=0.05, max_iter=1000).fit(spans.signs, spans.outcomes, weights / weights.mean())
    model.intercept_[:CRITICAL] += LEAN
    rows = np.c_[model.coef_, model.intercept_].astype(float).round(3).tolist()
    TYPING.write_text("[\n" + ",\n".join(f"  {json.dumps(row)}" for row in rows) + "\n]\n", "utf-8")
