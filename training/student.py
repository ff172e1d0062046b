"""Distilling the teachers into the small network that ships."""

import random
from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn import functional
from tqdm import tqdm
from transformers import AutoModel

from analysis.learning.fit import fit, mixed_precision
from analysis.learning.losses import Inputs, imitation_loss, to_inputs
from analysis.learning.network import Network, Outputs
from analysis.tokens import batches_by_length, tokenize
from training.corpus import Corpus
from training.packing import Packed
from training.teachers import DEVICE, pooled_states

TOKENS_PER_BATCH = 8192
SHARDS = 40


def new_student(base: str) -> Network:
    # On a CPU the fused attention is the slower kind in bfloat16, and dropout inside it costs a tenth of a step.
    options = {"attn_implementation": "eager", "attention_probs_dropout_prob": 0, "dtype": torch.float32}
    return Packed(AutoModel.from_pretrained(base, add_pooling_layer=False, **options)).to(DEVICE).eval()


def distil(base: str, embedder: Network, teachers: Sequence[Network], corpus: Corpus, epochs: int) -> Network:
    torch.manual_seed(0)
    rng = random.Random(0)
    student = new_student(base)
    _align_vectors(student, embedder, [text for _, text in corpus.unlabelled[::12]])
    for name, weight in student.crf.named_parameters():
        weight.data.copy_(torch.stack([teacher.crf.get_parameter(name) for teacher in teachers]).mean(0))

    lessons = []
    shuffled = rng.sample(corpus.unlabelled, len(corpus.unlabelled))
    # Sorting within shards, not over everything, keeps a batch from holding only sentences that start alike.
    for shard in tqdm([shuffled[i::SHARDS] for i in range(SHARDS)], "Asking the teachers", mininterval=15):
        encodings = tokenize([text for _, text in shard])
        for batch in batches_by_length(encodings, TOKENS_PER_BATCH):
            inputs = to_inputs([encodings[i] for i in batch], [shard[i][0] for i in batch], DEVICE)
            lessons.append((inputs, _consensus(embedder, teachers, inputs)))

    def loss(lesson: tuple[Inputs, Outputs]) -> Tensor:
        inputs, targets = lesson
        return imitation_loss(student(*inputs), targets, inputs[1])

    order = [lesson for _ in range(epochs) for lesson in rng.sample(lessons, len(lessons))]
    fit(student, order, loss, rate=2.5e-4, head_rate=1e-3)
    return student


@torch.no_grad()
def _consensus(embedder: Network, teachers: Sequence[Network], inputs: Inputs) -> Outputs:
    with mixed_precision(embedder):
        opinions = [teacher(*inputs) for teacher in teachers]
        mean = Outputs(*(torch.stack(outputs).mean(0) for outputs in zip(*opinions, strict=True)))
        return mean._replace(vector=embedder(*inputs).vector)


@torch.no_grad()
def _align_vectors(student: Network, embedder: Network, texts: Sequence[str]) -> None:
    """Start from the best linear map between the two spaces, so that training keeps what the student knows."""
    states = pooled_states(student, texts).double()
    targets = functional.normalize(embedder.vector(pooled_states(embedder, texts))).double()
    ridge = torch.eye(states.shape[1], device=DEVICE)
    weights = torch.linalg.solve(states.T @ states + ridge, states.T @ targets).T
    for head in (student.vector, student.gist):
        head.weight.data.copy_(4 * weights)
        head.bias.data.zero_()
