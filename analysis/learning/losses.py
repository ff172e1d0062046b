"""How wrong the network is: against labels, and against another network."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from tokenizers import Encoding
from torch import Tensor
from torch.nn import functional

from sorespot.analysis.labels import (
    BEGIN,
    CATEGORIES,
    FLAGS,
    INSIDE,
    KINDS,
    OUTSIDE,
    SENTIMENTS,
    STANCES,
    UX_LABELS,
)
from sorespot.analysis.learning.examples import Example, SentenceLabels
from sorespot.analysis.learning.network import Network, Outputs
from sorespot.analysis.tokens import pad, tokenize
from sorespot.analysis.word_model import kind_logits

UNLABELLED = -100
CATEGORY_DROPOUT = 0.3  # teaches "other" to stand for any category that has no labels

Inputs = tuple[Tensor, Tensor, Tensor]


def to_inputs(encodings: Sequence[Encoding], categories: Sequence[str], device: torch.device) -> Inputs:
    ids, mask = pad(encodings)
    category = torch.tensor([CATEGORIES.index(name) for name in categories], device=device)
    category[torch.rand(len(category), device=device) < CATEGORY_DROPOUT] = CATEGORIES.index("other")
    return torch.from_numpy(ids).to(device), torch.from_numpy(mask).to(device), category


class Pass(NamedTuple):
    """One forward pass over some labelled sentences."""

    sentences: Sequence[SentenceLabels]
    encodings: Sequence[Encoding]
    mask: Tensor
    out: Outputs


def forward(network: Network, sentences: Sequence[SentenceLabels]) -> Pass:
    encodings = tokenize([sentence.text for sentence in sentences])
    inputs = to_inputs(encodings, [sentence.category for sentence in sentences], network.vector.weight.device)
    out = network(*inputs)
    # The two wide outputs are pooled before they are used, so they are not worth widening.
    floats = Outputs._make([*(output.float() for output in out[:-2]), out.gist, out.issue])
    return Pass(sentences, encodings, inputs[1], floats)


def label_loss(network: Network, examples: Sequence[Example], with_words: bool = False) -> Tensor:
    """`with_words` adds the word model's vote on kinds, which a correction has to outweigh."""
    seen = forward(network, [sentence for example in examples for sentence in example.sentences])
    if with_words:
        votes = seen.out.kind.new_tensor(np.array([kind_logits(sentence.text) for sentence in seen.sentences]))
        seen = seen._replace(out=seen.out._replace(kind=seen.out.kind + votes))
    return summed_loss(network, examples, seen) / len(examples)


def summed_loss(network: Network, examples: Sequence[Example], seen: Pass) -> Tensor:
    """For every label but the remarks."""
    sentences, out = seen.sentences, seen.out

    def in_any_sentence(log_odds: Tensor) -> Tensor:
        by_review = log_odds.split([len(example.sentences) for example in examples])
        return torch.nn.utils.rnn.pad_sequence(list(by_review), True, -1e4).logsumexp(1)

    others = out.kind[:, None, :] - 1e4 * torch.eye(len(KINDS), device=out.kind.device)
    return (
        0.3 * choice_loss(out.sentiment, [sentence.sentiment for sentence in sentences], SENTIMENTS)
        + 1.5 * choice_loss(out.kind, [sentence.kind for sentence in sentences], KINDS)
        + _yes_no_loss(in_any_sentence(out.kind - others.logsumexp(-1)), [each.kinds for each in examples], KINDS)
        + _one_of_loss(out.stance, [sentence.stances for sentence in sentences], STANCES)
        + _yes_no_loss(out.ux, [sentence.ux for sentence in sentences], UX_LABELS)
        + 0.7 * _yes_no_loss(out.flags, [sentence.flags for sentence in sentences], FLAGS)
        + 1.5 * _yes_no_loss(in_any_sentence(out.flags), [example.flags for example in examples], FLAGS)
        + 0.7 * _feature_loss(network, seen)
    )


def imitation_loss(student: Outputs, teacher: Outputs, mask: Tensor) -> Tensor:
    student, teacher = (Outputs(*(output.float() for output in outputs)) for outputs in (student, teacher))
    in_remark = (1 - teacher.remark_tags.softmax(-1)[..., OUTSIDE]) * mask
    # Equal emissions, up to a constant for each token, give the same CRF distribution under the same transitions.
    emission_gap = student.feature_tags - teacher.feature_tags
    emission_gap = emission_gap - emission_gap.mean(-1, keepdim=True)
    per_sentence = (
        8 * (1 - functional.cosine_similarity(student.vector, teacher.vector, dim=-1))
        + 0.2 * _soft_loss(student.sentiment, teacher.sentiment)
        + _soft_loss(student.kind, teacher.kind)
        + _soft_loss(student.stance, teacher.stance)
        + 0.7 * _soft_yes_no_loss(student.ux, teacher.ux)
        + 2.5 * _soft_yes_no_loss(student.flags, teacher.flags)
        + 0.2 * (student.reach - teacher.reach).square().sum(-1)
    )
    per_token = (
        0.15 * emission_gap.square().mean(-1)
        + 3 * _soft_loss(student.feature_tags, teacher.feature_tags)
        + 2 * _soft_loss(student.remark_tags, teacher.remark_tags)
    )
    per_remark_token = 0.5 * _soft_loss(student.remark_type, teacher.remark_type) + 6 * (
        2
        - functional.cosine_similarity(student.gist, teacher.gist, dim=-1)
        - functional.cosine_similarity(student.issue, teacher.issue, dim=-1)
    )
    return (
        per_sentence.mean()
        + (per_token * mask).sum() / mask.sum()
        + (per_remark_token * in_remark).sum() / (in_remark.sum() + 0.05 * mask.sum())
    )


def _soft_loss(logits: Tensor, targets: Tensor, temperature: float = 2.0) -> Tensor:
    return -temperature * ((targets / temperature).softmax(-1) * (logits / temperature).log_softmax(-1)).sum(-1)


def _soft_yes_no_loss(logits: Tensor, targets: Tensor, temperature: float = 1.5) -> Tensor:
    losses = functional.binary_cross_entropy_with_logits(
        logits / temperature, (targets / temperature).sigmoid(), reduction="none"
    )
    return temperature * losses.sum(-1)


def choice_loss(logits: Tensor, labels: Sequence[Any], names: Sequence[Any]) -> Tensor:
    targets = torch.tensor([UNLABELLED if label is None else names.index(label) for label in labels])
    return functional.cross_entropy(logits, targets.to(logits.device), reduction="sum", label_smoothing=0.02)


def _one_of_loss(logits: Tensor, labels: Sequence[Sequence[str]], names: Sequence[str]) -> Tensor:
    ruled_out = logits.new_tensor([[bool(allowed) and name not in allowed for name in names] for allowed in labels])
    return -(logits.log_softmax(-1) - 1e4 * ruled_out).logsumexp(-1).sum()


def _yes_no_loss(logits: Tensor, labels: Sequence[Mapping[Any, bool]], names: Sequence[Hashable]) -> Tensor:
    targets = torch.tensor([[float(known.get(name, -1)) for name in names] for known in labels], device=logits.device)
    return functional.binary_cross_entropy_with_logits(
        logits, targets.clamp(min=0), weight=(targets >= 0).float(), reduction="sum"
    )


def tokens_within(encoding: Encoding, start: int, end: int) -> list[int]:
    return [i for i, (first, last) in enumerate(encoding.offsets) if first < end and last > start]


def span_tags(encoding: Encoding, spans: Sequence[tuple[int, int]], width: int, padding: int) -> NDArray[np.int64]:
    tags = np.full(width, padding)
    tags[: len(encoding)] = OUTSIDE
    for span in spans:
        tokens = tokens_within(encoding, *span)
        tags[tokens] = INSIDE
        tags[tokens[:1]] = BEGIN
    return tags


def _feature_loss(network: Network, seen: Pass) -> Tensor:
    sentences, encodings, mask, out = seen
    rows = [i for i, sentence in enumerate(sentences) if sentence.features is not None]
    if not rows:
        return out.vector.new_zeros(())
    width = max(len(encodings[i]) for i in rows)
    tags = np.stack([span_tags(encodings[i], sentences[i].features or [], width, OUTSIDE) for i in rows])
    likelihood: Tensor = network.crf(
        out.feature_tags[rows, :width], torch.from_numpy(tags).to(mask.device), mask[rows, :width].bool()
    )
    return -likelihood
