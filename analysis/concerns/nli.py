"""The second stage: does a review's text entail a hypothesis?"""

from collections.abc import Sequence
from functools import cache
from itertools import chain
from statistics import fmean
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sorespot.analysis.concerns.cascade import CONTRADICTED
from sorespot.analysis.concerns.definitions import Concern
from sorespot.analysis.hub import download
from sorespot.analysis.progress import Progress, silent
from sorespot.analysis.sentences import blank_garbled

MODEL = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"
BATCH = 32  # DeBERTa projects its position table anew for each batch, which costs as much as a short pair
SURE_DENIAL = 5.0  # log-odds; this model also calls a merely different complaint a contradiction, but less surely


class Entailment:
    def __init__(self, progress: Progress = silent) -> None:
        self._model = _load(str(download(MODEL, ["*.json", "model.safetensors"], progress)))

    def log_odds(self, pairs: Sequence[tuple[str, str]]) -> NDArray[np.float64]:
        """Entailment against the rest, for each premise and hypothesis; CONTRADICTED where the premise denies it."""
        cleaned = [(" ".join(blank_garbled(premise).split()), hypothesis) for premise, hypothesis in pairs]
        logits = self._model.predict(cleaned, batch_size=BATCH, show_progress_bar=False)
        entailed, neutral, contradicted = np.reshape(logits, (-1, 3)).T
        denied = contradicted - np.logaddexp(entailed, neutral) > SURE_DENIAL
        return np.where(denied, CONTRADICTED, entailed - np.logaddexp(neutral, contradicted)).astype(np.float64)

    def opinions(self, cases: Sequence[tuple[Concern, str, str]]) -> list[float]:
        """For each concern, sentence and hypothesis: the mean log-odds of that and of the concern's summary."""
        asked = [
            [(sentence, text) for text in (hypothesis, concern.summary) if text]
            for concern, sentence, hypothesis in cases
        ]
        pairs = list(dict.fromkeys(chain.from_iterable(asked)))
        scores = dict(zip(pairs, self.log_odds(pairs), strict=True))
        return [fmean(scores[pair] for pair in own) for own in asked]


@cache
def _load(folder: str) -> Any:
    from sentence_transformers import CrossEncoder
    from transformers.utils import logging

    logging.disable_progress_bar()
    # The file holds float16, which CPUs run slowly, and int8 turns this model's scores into noise.
    model = CrossEncoder(folder, model_kwargs={"dtype": "float32"})
    model.tokenizer.split_special_tokens = True  # "[SEP]" in a review is text
    return model
