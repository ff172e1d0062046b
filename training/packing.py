"""What makes training quick on a CPU: several sentences to a row, since padding costs as much as words."""

import torch
from torch import Tensor, nn

from sorespot.analysis.learning.network import Network

ROW = 32  # widths are multiples of this, so that the kernels compiled for one batch serve the next


class ReadyDropout(nn.Module):
    """Cuts its mask from one drawn in advance, since drawing them is a tenth of a step on a CPU."""

    def __init__(self, share: float) -> None:
        super().__init__()
        self._kept = ((torch.rand(2**22) >= share) / (1 - share)).bfloat16()

    def forward(self, values: Tensor) -> Tensor:
        if not self.training:
            return values
        start = int(torch.randint(len(self._kept) // 2, ()))
        kept = self._kept[start:]
        if values.numel() > len(kept):
            kept = kept.repeat(values.numel() // len(kept) + 1)
        return values * kept[: values.numel()].view(values.shape).to(values.device)


class Packed(Network):
    def states(self, ids: Tensor, mask: Tensor) -> Tensor:
        return packed_states(self.bert, ids, mask)


def packed_states(bert: nn.Module, ids: Tensor, mask: Tensor, types: Tensor | None = None) -> Tensor:
    """The same as for padded sentences: each still sees only itself."""
    width = -(-max(ids.shape[1], 2 * ROW) // ROW) * ROW
    starts, rows = _places(mask.sum(1).tolist(), width)
    sentence, position = mask.nonzero(as_tuple=True)
    slots = torch.tensor(starts, device=ids.device)[sentence] + position

    def pack(values: Tensor) -> Tensor:
        return values.new_zeros(rows * width).index_copy(0, slots, values).view(rows, width)

    owner = pack(sentence + 1)
    states = bert(
        input_ids=pack(ids[sentence, position]),
        attention_mask=(owner[:, None, :, None] != owner[:, None, None, :]) * -1e4,
        position_ids=pack(position),
        token_type_ids=None if types is None else pack(types[sentence, position]),
    ).last_hidden_state
    padded: Tensor = states.new_zeros(*ids.shape, states.shape[-1])
    return padded.index_put((sentence, position), states.flatten(0, 1)[slots])


def _places(lengths: list[int], width: int) -> tuple[list[int], int]:
    """Where each sentence starts, counting across rows, and how many rows that takes: first fit, longest first."""
    used: list[int] = []
    starts = [0] * len(lengths)
    for sentence in sorted(range(len(lengths)), key=lambda i: -lengths[i]):
        row = next((row for row, taken in enumerate(used) if taken + lengths[sentence] <= width), len(used))
        if row == len(used):
            used.append(0)
        starts[sentence] = row * width + used[row]
        used[row] += lengths[sentence]
    return starts, len(used)
