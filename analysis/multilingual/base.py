"""The frozen multilingual BERT, rounded to int8 as it loads, which takes less time than reading a converted copy."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tokenizers import Encoding, Tokenizer

from sorespot.analysis.multilingual.graph import Graph
from sorespot.analysis.sentences import blank_garbled

BASE = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
FILES = ("model.safetensors", "tokenizer.json")
LAYERS, SIZE, HEADS = 12, 384, 12
MOST_TOKENS = 128  # the most that it was trained on
TAPPED = {7: 1.0, 12: 3.0}  # the layers whose states the top reads, with gains that give them the same spread
_WORDS = "embeddings.word_embeddings.weight"


class Base:
    def __init__(self, folder: Path) -> None:
        from safetensors import safe_open

        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MOST_TOKENS)
        self._tokenizer.encode_special_tokens = True  # "<s>" in a review is text
        file = safe_open(folder / "model.safetensors", "numpy")
        self._words = file.get_slice(_WORDS)  # four fifths of the file, of which reviews use little: it stays on disk
        weights = {name: file.get_tensor(name) for name in set(file.keys()) - {_WORDS}}
        self._places = weights["embeddings.position_embeddings.weight"]
        self._places += weights["embeddings.token_type_embeddings.weight"][0]
        self._session = _layers(weights)

    def tokenize(self, texts: Sequence[str]) -> list[Encoding]:
        encodings: list[Encoding] = self._tokenizer.encode_batch([blank_garbled(text) for text in texts])
        return encodings

    def states(self, ids: Sequence[int]) -> NDArray[np.float32]:
        """One row a token. A sentence is read alone, so that the rounding cannot depend on its neighbours."""
        embedded = np.concatenate([self._words[word : word + 1] for word in ids]) + self._places[: len(ids)]
        states: NDArray[np.float32] = self._session.run(None, {"embedded": embedded[None]})[0][0]
        return states


def _layers(weights: Mapping[str, NDArray[np.float32]]) -> Any:
    graph = Graph(weights)
    states = [graph.norm(graph.input("embedded", SIZE), "embeddings.LayerNorm")]
    for layer in range(LAYERS):
        states.append(graph.bert_layer(states[-1], f"encoder.layer.{layer}", HEADS))
    tapped = [graph.op("Mul", states[layer], np.array(gain, np.float32)) for layer, gain in TAPPED.items()]
    return graph.session([graph.op("Concat", *tapped, axis=-1)])
