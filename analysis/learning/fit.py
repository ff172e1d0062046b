"""The one optimisation loop."""

import random
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

import torch
from torch import Tensor, nn
from transformers import get_linear_schedule_with_warmup

from sorespot.analysis.learning.examples import Example
from sorespot.analysis.progress import Progress

CHECKPOINT_EVERY = 200  # steps

Batch = TypeVar("Batch")


def mixed_precision(network: nn.Module) -> torch.autocast:
    device = next(network.parameters()).device.type
    return torch.autocast(device, torch.bfloat16, enabled=device == "cuda" or torch.cpu._is_avx512_bf16_supported())


def _log(step: str, done: int, total: int) -> None:
    if done % 100 == 0:
        print(f"{time.strftime('%X')} {step}: {done} of {total}", file=sys.stderr)


def fit(
    network: nn.Module,
    batches: Sequence[Batch],
    loss: Callable[[Batch], Tensor],
    rate: float,
    head_rate: float,
    progress: Progress = _log,
    checkpoint: Path | None = None,
) -> None:
    """One pass over `batches`; repeat them for more. A run that stopped carries on from its `checkpoint`."""
    heads = [weight for name, weight in network.named_parameters() if not name.startswith("bert.")]
    optimizer = torch.optim.AdamW(
        [{"params": network.get_submodule("bert").parameters(), "lr": rate}, {"params": heads, "lr": head_rate}],
        fused=True,
    )
    schedule = get_linear_schedule_with_warmup(optimizer, len(batches) // 16, len(batches))
    parts: list[Any] = [network, optimizer, schedule]
    if checkpoint and checkpoint.exists():
        for part, state in zip(parts, torch.load(checkpoint), strict=True):
            part.load_state_dict(state)
    network.train()
    for done, batch in enumerate(batches[schedule.last_epoch :], schedule.last_epoch + 1):
        with mixed_precision(network):
            value = loss(batch)
        torch.autograd.backward(value)
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()
        if checkpoint and (done % CHECKPOINT_EVERY == 0 or done == len(batches)):
            torch.save([part.state_dict() for part in parts], checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)
        progress("Training", done, len(batches))
    network.eval()


def shuffled_batches(examples: Sequence[Example], size: int, seed: int) -> list[list[Example]]:
    """Batches of like length, to spare padding, in random order."""
    rng = random.Random(seed)
    ordered = sorted(
        examples, key=lambda e: max(len(sentence.text) for sentence in e.sentences) * rng.uniform(0.6, 1.4)
    )
    batches = [ordered[start : start + size] for start in range(0, len(ordered), size)]
    rng.shuffle(batches)
    return batches
