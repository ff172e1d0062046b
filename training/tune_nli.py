"""Tune the NLI model on hard cases of each concern: `python -m training.tune_nli DATA`."""

import argparse
import random
from collections.abc import Sequence
from pathlib import Path

import torch
from safetensors.torch import save_file
from torch import Tensor

from sorespot.analysis.concerns.deberta import Deberta
from sorespot.analysis.concerns.definitions import load_concerns
from sorespot.analysis.concerns.nli import TUNING, model_folder
from training.concern_cases import model_labels
from training.nli_pairs import Labelled, complaint_pairs, concern_pairs, passage_pairs
from training.sources import privacy, written_flags

RANK, TUNED_LAYERS = 8, 9  # the lowest layers stay as they are, which saves their backward pass
MAPS = (
    "attention.self.query_proj",
    "attention.self.value_proj",
    "attention.output.dense",
    "intermediate.dense",
    "output.dense",
)
BATCH, WARM_UP = 16, 0.06
SMOOTHING = 0.02  # some labels are wrong
# For each pass: its rate, and how many pairs to draw of concerns other than the two gravest, of privacy in investing,
# and of complaints.
PASSES = ((1e-3, (None, 1200, 1100)), (1e-3, (1300, 350, 600)), (1e-3, (3200, 800, 500)), (4e-4, (500, 300, 200)))
ALWAYS = ("physical_safety", "child_safety")


def blank_delta(model: Deberta) -> dict[str, Tensor]:
    torch.manual_seed(0)
    delta: dict[str, Tensor] = {}
    for name in (layer + each for layer in model.layers[-TUNED_LAYERS:] for each in MAPS):
        outputs, inputs = model.weights[name + ".weight"].shape
        delta |= {name + ".down": torch.randn(RANK, inputs) / inputs**0.5, name + ".up": torch.zeros(outputs, RANK)}
    return delta


def tune(model: Deberta, delta: dict[str, Tensor], pairs: Sequence[Labelled], rate: float) -> dict[str, Tensor]:
    """One pass over the pairs."""
    model.tuning = {name: each.float().requires_grad_() for name, each in delta.items()}
    tokens, shuffler = model.tokens([(each.premise, each.hypothesis) for each in pairs]), random.Random(0)
    order = sorted(range(len(pairs)), key=lambda index: len(tokens[index]) + 4 * shuffler.random())
    batches = [order[start : start + BATCH] for start in range(0, len(order), BATCH)]
    shuffler.shuffle(batches)
    optimizer = torch.optim.AdamW(model.tuning.values(), rate)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimizer, rate, total_steps=len(batches), pct_start=WARM_UP, anneal_strategy="linear", cycle_momentum=False
    )
    losses = []
    for step, batch in enumerate(batches, 1):
        logits, labels = model.logits([tokens[i] for i in batch]), torch.tensor([pairs[i].label for i in batch])
        loss = torch.nn.functional.cross_entropy(logits, labels, label_smoothing=SMOOTHING)
        optimizer.zero_grad()
        torch.autograd.backward(loss)
        torch.nn.utils.clip_grad_norm_(model.tuning.values(), 1.0)
        optimizer.step()
        schedule.step()
        losses.append(loss.item())
        if step % 25 == 0:
            print(f"step {step} of {len(batches)}: loss {sum(losses[-25:]) / 25:.3f}", flush=True)
    return {name: each.detach().half() for name, each in model.tuning.items()}


def tune_nli(data: Path) -> None:
    flagged = [*concern_pairs(model_labels(data).flags(test=False)), *concern_pairs(written_flags())]
    summaries = {load_concerns()[name].summary for name in ALWAYS}
    always = [each for each in flagged if each.hypothesis in summaries]
    pools = (
        [each for each in flagged if each.hypothesis not in summaries],
        list(concern_pairs([each for each in privacy(data, False, "investing") if each.sentences])),
        list(complaint_pairs(data)),
    )
    model = Deberta(model_folder())
    delta = blank_delta(model)
    for seed, (rate, counts) in enumerate(PASSES):
        chooser, pairs = random.Random(seed), [*always, *passage_pairs(data, seed)]
        for pool, count in zip(pools, counts, strict=True):
            pairs += chooser.sample(pool, count or len(pool))
        delta = tune(model, delta, pairs, rate)
    save_file(delta, TUNING)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    tune_nli(parser.parse_args().data)
