"""The top, for training. `analysis/multilingual/top.py` runs the same weights without torch."""

from collections.abc import Sequence
from pathlib import Path

import torch
from safetensors.torch import save_file
from torch import Tensor, nn
from transformers import BertConfig
from transformers.models.bert.modeling_bert import BertLayer

from sorespot.analysis.multilingual.base import HEADS, SIZE, TAPPED
from sorespot.analysis.multilingual.top import REMARK_HEADS, SCALE, SENTENCE_HEADS, TOKEN_HEADS

WIDTH = SIZE * len(TAPPED)
WORD_SIZE = 48
HIDDEN = 640


class _Heads(nn.Module):
    """A straight path keeps the base's fine distinctions, which a narrow hidden layer would blur."""

    def __init__(self, inputs: int, hidden: int, sizes: dict[str, int]) -> None:
        super().__init__()
        self.sizes = sizes
        self.hidden = nn.Linear(inputs, hidden)
        self.out = nn.Linear(hidden + SIZE, sum(sizes.values()))

    def forward(self, inputs: Tensor) -> dict[str, Tensor]:
        hidden = self.hidden(inputs).relu()
        out = self.out(torch.cat([hidden, inputs[..., :SIZE]], -1)).float()
        return dict(zip(self.sizes, out.split(list(self.sizes.values()), -1), strict=True))


class TopNetwork(nn.Module):
    def __init__(self, known_words: Sequence[int], layers: int = 1) -> None:
        """The `known_words` get vectors of their own, for the slang of reviews that the base misreads."""
        super().__init__()
        self.register_buffer("known_words", torch.tensor(known_words, dtype=torch.int32))
        self.words = nn.Embedding(len(known_words) + 1, WORD_SIZE, padding_idx=0)
        nn.init.zeros_(self.words.weight)
        self.reading = nn.Linear(WIDTH + WORD_SIZE, SIZE)
        self.norm = nn.LayerNorm(SIZE, eps=1e-12)
        config = BertConfig.from_dict(
            {"hidden_size": SIZE, "num_attention_heads": HEADS, "intermediate_size": 2 * SIZE},
            hidden_dropout_prob=0.0,
            attention_probs_dropout_prob=0.0,
            attn_implementation="eager",
        )
        self.layers = nn.ModuleList(BertLayer(config) for _ in range(layers))
        self.token = _Heads(SIZE, 96, TOKEN_HEADS)
        self.sentence = _Heads(2 * SIZE, HIDDEN, SENTENCE_HEADS)
        self.remark = _Heads(3 * SIZE, HIDDEN, REMARK_HEADS)

    def forward(self, states: Tensor, words: Tensor, mask: Tensor) -> Tensor:
        read: Tensor = self.norm(self.reading(torch.cat([states, self.words(words).to(states.dtype)], -1)))
        padding = (mask[:, None, None] - 1).to(read.dtype) * 1e4
        for layer in self.layers:
            read = layer(read, padding)
        return read

    def save(self, file: Path) -> None:
        """Large matrices are rounded to 8 bits a row."""
        tensors = {}
        for name, weight in self.state_dict().items():
            if weight.dim() == 2 and weight.numel() > 50_000:
                tensors[name + SCALE] = weight.abs().amax(1, keepdim=True).clamp(min=1e-8) / 127
                weight = (weight / tensors[name + SCALE]).round().to(torch.int8)
            tensors[name] = weight.contiguous()
        save_file(tensors, file)
