"""The second stage: does a review's text entail a hypothesis?"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import chain
from statistics import fmean

import numpy as np

from sorespot.analysis.concerns.definitions import Concern
from sorespot.analysis.hub import download
from sorespot.analysis.progress import Progress, silent
from sorespot.analysis.sentences import blank_garbled

MODEL = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"
BATCH = 32  # DeBERTa projects its position table anew for each batch, which costs as much as a short pair
SURE_DENIAL = 5.0  # log-odds; this model also calls a merely different complaint a contradiction, but less surely
# Without this the model does not take a review's "I" and "it" for the hypotheses' user and app.
PREMISE = 'A user wrote in a review of the app: "{}"'

Pair = tuple[str, str]  # a premise and a hypothesis


@dataclass(frozen=True)
class Inference:
    entailed: float  # log-odds
    denied: bool  # as "it does not drain the battery" denies that it does


class Entailment:
    """Holds a gigabyte of memory, so let go of it before the language model is loaded."""

    def __init__(self, progress: Progress = silent) -> None:
        folder = download(MODEL, ["*.json", "model.safetensors"], progress)

        import torch
        from sentence_transformers import CrossEncoder
        from transformers.utils import logging

        logging.disable_progress_bar()
        # The file holds float16, which CPUs run slowly, and int8 turns this model's scores into noise.
        # Where the processor has bfloat16, that is three times as fast as float32 and moves no score by 0.1.
        precision = "bfloat16" if torch.cpu._is_avx512_bf16_supported() else "float32"
        self._model = CrossEncoder(str(folder), model_kwargs={"dtype": precision})
        self._model.tokenizer.split_special_tokens = True  # "[SEP]" in a review is text

    def infer(self, pairs: Sequence[Pair]) -> list[Inference]:
        cleaned = [(" ".join(blank_garbled(premise).split()), hypothesis) for premise, hypothesis in pairs]
        logits = self._model.predict(cleaned, batch_size=BATCH, show_progress_bar=False)
        return [
            Inference(
                float(entailed - np.logaddexp(neutral, contradicted)),
                bool(contradicted - np.logaddexp(entailed, neutral) > SURE_DENIAL),
            )
            for entailed, neutral, contradicted in np.reshape(logits, (-1, 3))
        ]


def opinions(
    cases: Sequence[tuple[Concern, str, str]], infer: Callable[[Sequence[Pair]], list[Inference]]
) -> list[Inference]:
    """For each concern, passage and hypothesis: what follows for that hypothesis and the concern's summary together."""
    asked = [
        [(PREMISE.format(passage), text) for text in (hypothesis, concern.summary) if text]
        for concern, passage, hypothesis in cases
    ]
    pairs = list(dict.fromkeys(chain.from_iterable(asked)))
    inferred = dict(zip(pairs, infer(pairs), strict=True))
    return [
        Inference(fmean(inferred[pair].entailed for pair in own), all(inferred[pair].denied for pair in own))
        for own in asked
    ]
