"""The trained top: from the base's token states to what the English encoder would say of the same sentence."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file

from sorespot.analysis.labels import KINDS, REMARK_TYPES, SCORES, SENTIMENTS, STANCES, VECTOR_SIZE
from sorespot.analysis.multilingual.base import HEADS, SIZE
from sorespot.analysis.multilingual.graph import Graph

TOKEN_HEADS = {"remark_tags": 3, "feature_tags": 3}
SENTENCE_HEADS = {
    "kind": len(KINDS),
    "stance": len(STANCES),
    "sentiment": len(SENTIMENTS),
    "scores": len(SCORES),
    "vector": VECTOR_SIZE,
}
REMARK_HEADS = {"type": len(REMARK_TYPES), "gist": VECTOR_SIZE, "issue": VECTOR_SIZE}
SCALE = ".scale"  # ends the name of what a rounded matrix is multiplied by

Floats = NDArray[np.float32]


class Top:
    def __init__(self, file: Path) -> None:
        stored = load_file(file)
        self._places = {word: place for place, word in enumerate(stored.pop("known_words").tolist(), 1)}
        self._weights = {name: weight * stored.get(name + SCALE, np.float32(1)) for name, weight in stored.items()}
        graph = Graph(self._weights)
        states = graph.input("states", self._weights["reading.weight"].shape[1])
        read = graph.norm(graph.linear(states, "reading"), "norm")
        for layer in sorted({name.split(".")[1] for name in stored if name.startswith("layers.")}):
            read = graph.bert_layer(read, f"layers.{layer}", HEADS)
        self._session = graph.session([read])

    def read(self, ids: Sequence[int], states: Floats) -> Floats:
        """One row a token: its state here, and then in the base's last layer."""
        words = self._weights["words.weight"][[self._places.get(word, 0) for word in ids]]
        read = self._session.run(None, {"states": np.hstack([states, words])[None]})[0][0]
        return np.hstack([read, states[:, -SIZE:]])

    def tokens(self, read: Floats) -> dict[str, Floats]:
        return self._heads("token", TOKEN_HEADS, read[..., :SIZE])

    def sentences(self, pooled: Floats) -> dict[str, Floats]:
        return self._heads("sentence", SENTENCE_HEADS, pooled)

    def remarks(self, pooled: Floats, sentences: Floats) -> dict[str, Floats]:
        """From what `read` gives, pooled over each remark and over its sentence."""
        return self._heads("remark", REMARK_HEADS, np.hstack([pooled, sentences[:, :SIZE]]))

    def _heads(self, name: str, sizes: dict[str, int], inputs: Floats) -> dict[str, Floats]:
        hidden = np.maximum(self._linear(f"{name}.hidden", inputs), 0)
        out = self._linear(f"{name}.out", np.concatenate([hidden, inputs[..., :SIZE]], -1))
        return dict(zip(sizes, np.split(out, np.cumsum(list(sizes.values()))[:-1], -1), strict=True))

    def _linear(self, name: str, inputs: Floats) -> Floats:
        return np.asarray(inputs @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"])
