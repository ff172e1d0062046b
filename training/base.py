"""The pretrained network that training starts from, and the vector space that it defines."""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn import functional
from transformers import AutoModel

from analysis.labels import BEGIN, INSIDE, OUTSIDE, VECTOR_SIZE
from analysis.learning.fit import mixed_precision
from analysis.learning.losses import to_inputs
from analysis.learning.network import Network, mean_pool
from analysis.tokens import batches_by_length, tokenize
from training.packing import Packed

BASE = "sentence-transformers/all-MiniLM-L6-v2"
DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")


def new_network() -> Network:
    # On a CPU the fused attention is the slower kind in bfloat16, and dropout inside it costs a tenth of a step.
    bert = AutoModel.from_pretrained(
        BASE, add_pooling_layer=False, attn_implementation="eager", attention_probs_dropout_prob=0, dtype=torch.float32
    )
    network = Packed(bert)
    network.bert.embeddings.requires_grad_(False)
    with torch.no_grad():  # too few steps are taken to learn that a span is long and has one beginning
        network.crf.transitions[OUTSIDE, INSIDE] = -10
        network.crf.transitions[[BEGIN, INSIDE], INSIDE] = 1
        network.crf.transitions[[BEGIN, INSIDE], BEGIN] = -2
    return network.to(DEVICE).eval()


@torch.no_grad()
def fix_space(network: Network, texts: Sequence[str]) -> dict[str, Tensor]:
    """Project `vector` and `gist` onto the directions that these texts use most, and give each text's vector.

    The projection is not centred, so that cosines keep.
    """
    encodings = tokenize(texts)
    pooled = torch.zeros(len(texts), network.vector.in_features, device=DEVICE)
    for batch in batches_by_length(encodings, 2048):
        ids, mask, _ = to_inputs([encodings[i] for i in batch], ["other"] * len(batch), DEVICE)
        with mixed_precision(network):
            pooled[batch] = functional.normalize(mean_pool(network.states(ids, mask), mask).float())
    directions = torch.linalg.eigh((pooled.T @ pooled).double().cpu()).eigenvectors[:, -VECTOR_SIZE:].T
    for head in (network.vector, network.gist):
        head.weight.copy_(directions)
        head.bias.zero_()
    return dict(zip(texts, functional.normalize(network.vector(pooled)), strict=True))
