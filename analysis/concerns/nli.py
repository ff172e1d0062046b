"""Does a text entail a statement?"""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from sorespot.analysis.hub import download
from sorespot.analysis.progress import Progress, silent
from sorespot.analysis.sentences import blank_garbled
from sorespot.analysis.tokens import WEIGHTS

MODEL = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"
TUNING = WEIGHTS / "concern_nli.safetensors"
BATCH = 8
# Log-odds, by whether the model is tuned. Untuned, it also calls a merely different complaint a contradiction.
SURE_DENIAL = {False: 5.0, True: 0.0}

Pair = tuple[str, str]  # a premise and a hypothesis


@dataclass(frozen=True)
class Inference:
    entailed: float  # log-odds
    denied: bool  # as "it does not drain the battery" denies that it does


def model_folder(progress: Progress = silent) -> Path:
    return download(MODEL, ["*.json", "model.safetensors"], progress)


class Entailment:
    """General as it comes from the hub, or `tuned` to tell what a review reports."""

    def __init__(self, progress: Progress = silent, tuned: bool = False) -> None:
        folder = model_folder(progress)

        from sorespot.analysis.concerns.deberta import Deberta

        self._model, self._sure_denial = Deberta(folder, TUNING if tuned else None), SURE_DENIAL[tuned]

    def infer(self, pairs: Sequence[Pair]) -> list[Inference]:
        tokens = self._model.tokens([(tidied(premise), hypothesis) for premise, hypothesis in pairs])
        logits = np.empty((len(pairs), 3))
        order = sorted(range(len(pairs)), key=lambda index: len(tokens[index]))  # like lengths need less padding
        for batch in (order[start : start + BATCH] for start in range(0, len(order), BATCH)):
            logits[batch] = self._model.logits([tokens[index] for index in batch]).numpy()
        return [
            Inference(
                float(entailed - np.logaddexp(neutral, contradicted)),
                bool(contradicted - np.logaddexp(entailed, neutral) > self._sure_denial),
            )
            for entailed, neutral, contradicted in logits
        ]


def tidied(text: str) -> str:
    return " ".join(blank_garbled(text).split())
