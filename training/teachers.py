"""Large networks that learn the labels, and the sentence embedder whose space every vector lives in."""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn import functional
from transformers import AutoModel

from analysis.labels import VECTOR_SIZE
from analysis.learning.fit import fit, mixed_precision, shuffled_batches
from analysis.learning.losses import label_loss, to_inputs
from analysis.learning.network import Network, mean_pool
from analysis.tokens import batches_by_length, tokenize
from training.corpus import Corpus

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
torch.backends.cuda.enable_cudnn_sdp(False)  # it plans anew for every batch shape, which costs more than it saves


class Teacher(Network):
    """MPNet has BERT's vocabulary moved up by four, so it can read the student's tokens and label them one to one."""

    def __init__(self, base: str) -> None:
        super().__init__(AutoModel.from_pretrained(base, add_pooling_layer=False, dtype=torch.float32))
        self.to(DEVICE).eval()

    def states(self, ids: Tensor, mask: Tensor) -> Tensor:
        moved = (ids + 4).masked_fill(ids == 0, 1).masked_fill(ids == 101, 0).masked_fill(ids == 102, 2)
        return super().states(moved, mask)


@torch.no_grad()
def pooled_states(network: Network, texts: Sequence[str]) -> Tensor:
    encodings = tokenize(texts)
    pooled = torch.zeros(len(texts), network.vector.in_features, device=DEVICE)
    for batch in batches_by_length(encodings, 16_384):
        ids, mask, _ = to_inputs([encodings[i] for i in batch], ["other"] * len(batch), DEVICE)
        with mixed_precision(network):
            pooled[batch] = mean_pool(network.states(ids, mask), mask).float()
    return pooled


def project(network: Network, sample: Sequence[str]) -> None:
    """Make `vector` and `gist` project onto the directions that reviews use most; not centred, so cosines keep."""
    states = functional.normalize(pooled_states(network, sample))
    directions = torch.linalg.eigh((states.T @ states).double().cpu()).eigenvectors[:, -VECTOR_SIZE:].T
    for head in (network.vector, network.gist):
        head.weight.data.copy_(directions)
        head.bias.data.zero_()


@torch.no_grad()
def remark_vectors(network: Network, corpus: Corpus, others: Sequence[str] = ()) -> dict[str, Tensor]:
    """Where a network that is not yet trained puts each remark's words and gist, and any other texts."""
    remarks = [(s.text, remark) for e in corpus.labelled for s in e.sentences for remark in s.remarks or []]
    texts = sorted({*others, *(r.gist for _, r in remarks), *(text[r.start : r.end] for text, r in remarks)})
    return dict(zip(texts, functional.normalize(network.vector(pooled_states(network, texts))), strict=True))


def embedder(base: str, corpus: Corpus) -> Teacher:
    teacher = Teacher(base)
    project(teacher, [text for _, text in corpus.unlabelled[:: max(1, len(corpus.unlabelled) // 30_000)]])
    return teacher


def train_teacher(teacher: Teacher, corpus: Corpus, seed: int) -> None:
    """Fine-tune a fresh `embedder` on every label."""
    torch.manual_seed(seed)
    for head in (teacher.sentence, teacher.remark, teacher.feature):
        for layer in head:
            if isinstance(layer, torch.nn.Linear):
                layer.reset_parameters()
    space = remark_vectors(teacher, corpus)
    batches = shuffled_batches(corpus.labelled, 96, seed)
    fit(teacher, batches, lambda batch: label_loss(teacher, batch, space), rate=7e-5, head_rate=6e-4)
