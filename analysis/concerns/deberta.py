"""DeBERTa-v3's classifier, to read with and to tune.

The library's own projects all 512 relative positions anew for each batch and layer, and finishes every token though
only the first is used. Leaving that out about halves the time of a short pair.
"""

import json
import math
from collections.abc import Mapping, Sequence
from pathlib import Path

import torch
from safetensors.torch import load_file
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn import functional

LONGEST = 512  # tokens
# Where the processor has bfloat16, that is three times as fast. int8 turns this model's scores into noise.
PRECISION = torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else torch.float32


class Deberta:
    """A `delta` file holds, for any of the linear maps, two thin matrices `NAME.up` and `NAME.down` to add to it."""

    def __init__(self, folder: Path, delta: Path | None = None) -> None:
        self._config = json.loads((folder / "config.json").read_text("utf-8"))
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(LONGEST)
        stored = {key.removeprefix("deberta."): each for key, each in load_file(folder / "model.safetensors").items()}
        self._words = stored.pop("embeddings.word_embeddings.weight")
        self.weights = {key: each.to(PRECISION) for key, each in stored.items()}
        self.layers = [f"encoder.layer.{number}." for number in range(self._config["num_hidden_layers"])]
        self.tuning: Mapping[str, Tensor] = {}  # a delta that is still being learnt

        places = self._normed("encoder.LayerNorm", self.weights["encoder.rel_embeddings.weight"])[None]
        self._places = {
            name: self._by_head(self._mapped(name, places))[0].mT
            for layer in self.layers
            for name in (layer + "attention.self.query_proj", layer + "attention.self.key_proj")
        }
        factors = load_file(delta) if delta else {}
        for name in {key.rpartition(".")[0] for key in factors}:
            change = factors[name + ".up"].float() @ factors[name + ".down"].float()
            self.weights[name + ".weight"] = (stored[name + ".weight"] + change).to(PRECISION)

    def tokens(self, pairs: Sequence[tuple[str, str]]) -> list[list[int]]:
        # The vocabulary's control tokens are in square brackets, and "[SEP]" in a review is text.
        return [self._tokenizer.encode(a.replace("[", "[ "), b.replace("[", "[ ")).ids for a, b in pairs]

    def logits(self, tokens: Sequence[Sequence[int]]) -> Tensor:
        ids = torch.nn.utils.rnn.pad_sequence([torch.tensor(each) for each in tokens], batch_first=True)
        padding = torch.where(ids == 0, -1e4, 0).to(PRECISION)[:, None, None]
        distances = self._distances(ids.shape[1])
        states = self._normed("embeddings.LayerNorm", self._words[ids].to(PRECISION))
        for layer in self.layers:
            wanted = states[:, :1] if layer == self.layers[-1] else states
            attended = self._attended(layer + "attention.self.", wanted, states, distances, padding)
            states = self._added(layer + "attention.output.", wanted, attended)
            inner = functional.gelu(self._mapped(layer + "intermediate.dense", states))
            states = self._added(layer + "output.", states, inner)
        return self._mapped("classifier", functional.gelu(self._mapped("pooler.dense", states[:, 0]))).float()

    def _distances(self, length: int) -> Tensor:
        """For each two tokens, their row in the table of relative positions. Far ones share rows."""
        half = self._config["position_buckets"] // 2
        apart = torch.arange(length)[:, None] - torch.arange(length)
        far = (torch.log(apart.abs().clamp(min=half) / half) / math.log((LONGEST - 1) / half) * (half - 1)).ceil()
        rows: Tensor = torch.where(apart.abs() <= half, apart, (far.long() + half) * apart.sign()) + 2 * half
        return rows

    def _attended(self, name: str, wanted: Tensor, states: Tensor, distances: Tensor, padding: Tensor) -> Tensor:
        query = self._by_head(self._mapped(name + "query_proj", wanted))
        key, value = (self._by_head(self._mapped(name + part, states)) for part in ("key_proj", "value_proj"))
        distances = distances[: wanted.shape[1]]
        used = slice(int(distances.min()), int(distances.max()) + 1)
        rows = (distances - used.start).expand(*query.shape[:2], -1, -1)
        to_places = (query @ self._places[name + "key_proj"][..., used]).gather(-1, rows)
        from_places = (key @ self._places[name + "query_proj"][..., used]).gather(-1, rows.mT).mT
        scores = (query @ key.mT + to_places + from_places) / math.sqrt(3 * query.shape[-1]) + padding
        return (scores.softmax(-1) @ value).transpose(1, 2).flatten(2)

    def _by_head(self, states: Tensor) -> Tensor:
        return torch.unflatten(states, -1, (self._config["num_attention_heads"], -1)).transpose(1, 2).contiguous()

    def _added(self, name: str, states: Tensor, update: Tensor) -> Tensor:
        return self._normed(name + "LayerNorm", states + self._mapped(name + "dense", update))

    def _mapped(self, name: str, states: Tensor) -> Tensor:
        mapped = functional.linear(states, self.weights[name + ".weight"], self.weights[name + ".bias"])
        if name + ".up" in self.tuning:
            down, up = (self.tuning[name + part].to(PRECISION) for part in (".down", ".up"))
            return mapped + states @ down.T @ up.T
        return mapped

    def _normed(self, name: str, states: Tensor) -> Tensor:
        scale, shift = self.weights[name + ".weight"], self.weights[name + ".bias"]
        return functional.layer_norm(states, scale.shape, scale, shift, self._config["layer_norm_eps"])
