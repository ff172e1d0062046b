"""The pretrained network that training starts from, and the vector space that it defines."""

from collections.abc import Sequence
from pathlib import Path
from typing import cast

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional
from transformers import AutoModel, PreTrainedModel

from sorespot.analysis.labels import BEGIN, INSIDE, OUTSIDE
from sorespot.analysis.learning.fit import mixed_precision
from sorespot.analysis.learning.losses import to_inputs
from sorespot.analysis.learning.network import Network, mean_pool
from sorespot.analysis.tokens import batches_by_length, tokenize
from training.packing import Packed, ReadyDropout

BASE = "sentence-transformers/all-MiniLM-L6-v2"
# The directions that BASE's vectors of review sentences use most, uncentred so that cosines keep.
PROJECTION = Path(__file__).parent / "projection.npy"
DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")


def pretrained_bert(base: str = BASE) -> PreTrainedModel:
    """With its embeddings frozen."""
    # On a CPU the fused attention is the slower kind in bfloat16, and dropout inside it costs a tenth of a step.
    bert = AutoModel.from_pretrained(
        base, add_pooling_layer=False, attn_implementation="eager", attention_probs_dropout_prob=0, dtype=torch.float32
    )
    dropout = ReadyDropout(bert.config.hidden_dropout_prob)
    for part in (bert.embeddings, *(each.output for layer in bert.encoder.layer for each in (layer.attention, layer))):
        part.dropout = dropout
    bert.embeddings.requires_grad_(False)
    return cast(PreTrainedModel, bert)


def new_network() -> Network:
    network = Packed(pretrained_bert())
    with torch.no_grad():  # too few steps are taken to learn that a span is long and has one beginning
        network.crf.transitions[OUTSIDE, INSIDE] = -10
        network.crf.transitions[[BEGIN, INSIDE], INSIDE] = 1
        network.crf.transitions[[BEGIN, INSIDE], BEGIN] = -2
        for head in (network.vector, network.gist):
            head.weight.copy_(torch.from_numpy(np.load(PROJECTION)))
            head.bias.zero_()
    return network.to(DEVICE).eval()


@torch.no_grad()
def prepare_for_issues(network: Network, frozen_layers: int) -> None:
    """A remark's issue starts as its gist, with a little of its sentence."""
    network.issue.load_state_dict(network.gist.state_dict())
    network.context.weight.copy_(0.3 * network.gist.weight)
    for name, weight in network.bert.named_parameters():
        if name.startswith(tuple(f"encoder.layer.{layer}." for layer in range(frozen_layers))):
            weight.requires_grad_(False)


@torch.no_grad()
def pretrained_vectors(texts: Sequence[str]) -> dict[str, Tensor]:
    network, encodings = new_network(), tokenize(texts)
    pooled = torch.zeros(len(texts), network.vector.in_features, device=DEVICE)
    for batch in batches_by_length(encodings, 2048):
        ids, mask, _ = to_inputs([encodings[i] for i in batch], ["other"] * len(batch), DEVICE)
        with mixed_precision(network):
            pooled[batch] = functional.normalize(mean_pool(network.states(ids, mask), mask).float())
    return dict(zip(texts, functional.normalize(network.vector(pooled)), strict=True))
