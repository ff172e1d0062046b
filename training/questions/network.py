"""A pretrained encoder, and a small decoder that at each step picks a symbol or points at one of the tokens."""

from collections.abc import Callable

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import PreTrainedModel

from sorespot.analysis.questions.reader import MARKS, MOST_CHOICES
from training.packing import packed_states

WIDTH, HEADS, LAYERS = 192, 4, 2
MOST_POSITIONS = 512


class QuestionEncoder(nn.Module):
    def __init__(self, bert: PreTrainedModel, symbols: int) -> None:
        super().__init__()
        marks = nn.Embedding(MARKS + symbols, bert.config.hidden_size)
        plain = bert.get_parameter("embeddings.token_type_embeddings.weight")[0].detach()
        marks.weight.data = plain + 0.04 * torch.randn_like(marks.weight)
        marks.weight.data[:MARKS] = plain
        self.bert = bert
        bert.set_submodule("embeddings.token_type_embeddings", marks)
        self.narrow = nn.Sequential(nn.Linear(bert.config.hidden_size, WIDTH), nn.LayerNorm(WIDTH))
        self.places = nn.Embedding(MOST_POSITIONS, WIDTH)
        angles = torch.arange(MOST_POSITIONS)[:, None] / 300 ** torch.linspace(0, 1, WIDTH // 2)
        self.places.weight.data = 0.4 * torch.cat([angles.sin(), angles.cos()], 1)
        self.states: Callable[[PreTrainedModel, Tensor, Tensor, Tensor], Tensor] = packed_states

    def forward(self, ids: Tensor, mask: Tensor, marks: Tensor) -> Tensor:
        memory: Tensor = self.narrow(self.states(self.bert, ids, mask, marks)) + self.places(mask.cumsum(1) - 1)
        return memory


class _Attention(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(WIDTH)
        self.query, self.key, self.value, self.out = (nn.Linear(WIDTH, WIDTH) for _ in range(4))

    def forward(self, states: Tensor, memory: Tensor | None, hidden: Tensor | float) -> Tensor:
        normed = self.norm(states)
        source = normed if memory is None else memory
        query, key, value = (
            each.reshape(each.shape[0], -1, HEADS, WIDTH // HEADS).transpose(1, 2)
            for each in (self.query(normed), self.key(source), self.value(source))
        )
        weights = (query @ key.transpose(2, 3) * (WIDTH // HEADS) ** -0.5 + hidden).softmax(-1)
        attended: Tensor = self.out((weights @ value).transpose(1, 2).flatten(2))
        return states + attended


class PlanDecoder(nn.Module):
    def __init__(self, symbols: int) -> None:
        super().__init__()
        self.symbols = nn.Parameter(0.5 * torch.randn(symbols, WIDTH))
        self.steps = nn.Parameter(0.2 * torch.randn(MOST_CHOICES + 1, WIDTH))
        self.starts, self.ends, self.whole, self.out = (nn.Linear(WIDTH, WIDTH) for _ in range(4))
        self.own, self.other = (nn.ModuleList(_Attention() for _ in range(LAYERS)) for _ in range(2))
        self.mixing = nn.ModuleList(
            nn.Sequential(nn.LayerNorm(WIDTH), nn.Linear(WIDTH, 3 * WIDTH), nn.GELU(), nn.Linear(3 * WIDTH, WIDTH))
            for _ in range(LAYERS)
        )
        self.norm = nn.LayerNorm(WIDTH)

    def forward(self, memory: Tensor, chosen: Tensor, mask: Tensor | None = None) -> Tensor:
        """The logits of the choice after each one of `chosen`."""
        size, pointers = len(self.symbols), torch.cat([self.starts(memory), self.ends(memory)], 1)
        pointed = pointers.gather(1, (chosen - size).clamp(min=0)[..., None].expand(-1, -1, WIDTH))
        states = torch.where(chosen[..., None] < size, self.symbols[chosen.clamp(max=size - 1)], pointed)
        steps = torch.ones_like(chosen[0]).cumsum(0) - 1
        states = states + self.steps[steps] + self.whole(memory[:, :1])
        later, padding = (steps[None] > steps[:, None]) * -1e4, 0.0 if mask is None else (mask[:, None, None] - 1) * 1e4
        for own, other, mixing in zip(self.own, self.other, self.mixing, strict=True):
            states = other(own(states, None, later), memory, padding)
            states = states + mixing(states)
        states = self.out(self.norm(states)) * 2 * WIDTH**-0.5
        return torch.cat([functional.linear(states, self.symbols), states @ pointers.transpose(1, 2)], -1)
