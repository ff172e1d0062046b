"""An app's category, from what its reviews talk about."""

import heapq
import zlib
from collections.abc import Iterable
from functools import cache

import numpy as np
import yaml

from sorespot.analysis.encoded import Vectors
from sorespot.analysis.encoder import Encoder
from sorespot.prompts import PROMPTS

SAMPLE_SIZE = 120
EXCERPT = 140
TELLING = 0.3  # a review that is no closer than this to any cue says nothing about the category
LEAST_EVIDENCE = 0.012


@cache
def _cues(encoder: Encoder) -> dict[str, Vectors]:
    cues = yaml.safe_load((PROMPTS / "categories.yaml").read_text("utf-8"))
    return {category: encoder.embed(phrases) for category, phrases in cues.items()}


def sample_of(texts: Iterable[str]) -> list[str]:
    """Chosen by content, so that the order of the rows cannot matter."""
    excerpts = {text[:EXCERPT] for text in texts}
    return heapq.nsmallest(SAMPLE_SIZE, excerpts, key=lambda text: (len(text) < 60, zlib.crc32(text.encode()), text))


def infer_category(encoder: Encoder, vectors: Vectors) -> str:
    """From the vectors of a sample."""
    if not len(vectors):
        return "other"
    cues = _cues(encoder)
    closeness = np.stack([(vectors @ phrases.T).max(1) for phrases in cues.values()], 1)
    runner_up = np.maximum(np.sort(closeness)[:, -2:-1], TELLING)
    evidence = np.maximum(closeness - runner_up, 0).mean(0)
    evidence[list(cues).index("other")] = LEAST_EVIDENCE
    return str(list(cues)[evidence.argmax()])
