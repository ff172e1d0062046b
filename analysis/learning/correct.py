"""Teaching the shipped network a user's labels without making it forget the rest."""

import math
import random
from collections.abc import Sequence
from pathlib import Path

import torch
from torch import Tensor

from sorespot.analysis.learning.checkpoint import load_network
from sorespot.analysis.learning.examples import Example
from sorespot.analysis.learning.export import export
from sorespot.analysis.learning.fit import fit, shuffled_batches
from sorespot.analysis.learning.losses import imitation_loss, label_loss, to_inputs
from sorespot.analysis.progress import Progress
from sorespot.analysis.tokens import WEIGHTS, tokenize

BATCH = 8
LEAST_STEPS = 30
EPOCHS = 4


def correct(examples: list[Example], others: Sequence[str], folder: Path, progress: Progress) -> None:
    """On `others`, the network is held to what it said before."""
    torch.manual_seed(0)
    rng = random.Random(0)
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    network, original = load_network(WEIGHTS).to(device), load_network(WEIGHTS).to(device)
    network.bert.get_input_embeddings().requires_grad_(False)

    def loss(batch: list[Example]) -> Tensor:
        inputs = to_inputs(tokenize(rng.choices(others, k=BATCH)), ["other"] * BATCH, device)
        with torch.no_grad():
            before = original(*inputs)
        return label_loss(network, batch, with_words=True) + imitation_loss(network(*inputs), before, inputs[1])

    repeats = max(EPOCHS, math.ceil(LEAST_STEPS * BATCH / len(examples)))
    fit(network, shuffled_batches(examples * repeats, BATCH, seed=0), loss, 1e-4, 1e-3, progress)
    export(network.cpu(), folder, others)
