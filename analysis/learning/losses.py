"""How wrong the network is: against labels, and against another network."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Any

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
    REMARK_TYPES,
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
GIST_WEIGHT = 0.75  # the rest goes to the remark's own words, which keeps rare subjects apart
NEARBY = 3  # tokens

Inputs = tuple[Tensor, Tensor, Tensor]


def to_inputs(encodings: Sequence[Encoding], categories: Sequence[str], device: torch.device) -> Inputs:
    ids, mask = pad(encodings)
    category = torch.tensor([CATEGORIES.index(name) for name in categories], device=device)
    category[torch.rand(len(category), device=device) < CATEGORY_DROPOUT] = CATEGORIES.index("other")
    return torch.from_numpy(ids).to(device), torch.from_numpy(mask).to(device), category


def label_loss(
    network: Network, examples: Sequence[Example], space: Mapping[str, Tensor] | None = None, with_words: bool = False
) -> Tensor:
    """`space` has the vectors that texts should get: every remark's words and gist, and any whole sentences.

    `with_words` adds the word model's vote on kinds, which a correction has to outweigh.
    """
    sentences = [sentence for example in examples for sentence in example.sentences]
    encodings = tokenize([sentence.text for sentence in sentences])
    inputs = to_inputs(encodings, [sentence.category for sentence in sentences], network.vector.weight.device)
    out = Outputs(*(output.float() for output in network(*inputs)))
    if with_words:
        out = out._replace(kind=out.kind + out.kind.new_tensor(np.array([kind_logits(s.text) for s in sentences])))
    by_review = out.flags.split([len(example.sentences) for example in examples])
    review_flags = torch.nn.utils.rnn.pad_sequence(list(by_review), True, -1e4).logsumexp(1)
    total = (
        0.3 * _choice_loss(out.sentiment, [sentence.sentiment for sentence in sentences], SENTIMENTS)
        + 1.5 * _choice_loss(out.kind, [sentence.kind for sentence in sentences], KINDS)
        + _choice_loss(out.stance, [sentence.stance for sentence in sentences], STANCES)
        + _yes_no_loss(out.ux, [sentence.ux for sentence in sentences], UX_LABELS)
        + 0.7 * _yes_no_loss(out.flags, [sentence.flags for sentence in sentences], FLAGS)
        + 1.5 * _yes_no_loss(review_flags, [example.flags for example in examples], FLAGS)
        + 0.7 * _feature_loss(network, out, inputs[1], sentences, encodings)
    )
    if space:
        total = total + _remark_loss(out, sentences, encodings, space)
        if rows := [i for i, sentence in enumerate(sentences) if sentence.text in space]:
            wanted = torch.stack([space[sentences[i].text] for i in rows])
            total = total + 8 * (1 - functional.cosine_similarity(out.vector[rows], wanted)).sum()
    return total / len(examples)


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
    )
    per_token = (
        0.15 * emission_gap.square().mean(-1)
        + 3 * _soft_loss(student.feature_tags, teacher.feature_tags)
        + 2 * _soft_loss(student.remark_tags, teacher.remark_tags)
    )
    per_remark_token = 0.5 * _soft_loss(student.remark_type, teacher.remark_type) + 6 * (
        1 - functional.cosine_similarity(student.gist, teacher.gist, dim=-1)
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


def _choice_loss(logits: Tensor, labels: Sequence[Any], names: Sequence[Any]) -> Tensor:
    targets = torch.tensor([UNLABELLED if label is None else names.index(label) for label in labels])
    return functional.cross_entropy(logits, targets.to(logits.device), reduction="sum", label_smoothing=0.02)


def _yes_no_loss(logits: Tensor, labels: Sequence[Mapping[Any, bool]], names: Sequence[Hashable]) -> Tensor:
    targets = torch.tensor([[float(known.get(name, -1)) for name in names] for known in labels], device=logits.device)
    return functional.binary_cross_entropy_with_logits(
        logits, targets.clamp(min=0), weight=(targets >= 0).float(), reduction="sum"
    )


def _tokens_within(encoding: Encoding, start: int, end: int) -> list[int]:
    return [i for i, (first, last) in enumerate(encoding.offsets) if first < end and last > start]


def _tags(encoding: Encoding, spans: Sequence[tuple[int, int]], width: int, padding: int) -> NDArray[np.int64]:
    tags = np.full(width, padding)
    tags[: len(encoding)] = OUTSIDE
    for span in spans:
        tokens = _tokens_within(encoding, *span)
        tags[tokens] = INSIDE
        tags[tokens[:1]] = BEGIN
    return tags


def _feature_loss(
    network: Network, out: Outputs, mask: Tensor, sentences: Sequence[SentenceLabels], encodings: Sequence[Encoding]
) -> Tensor:
    rows = [i for i, sentence in enumerate(sentences) if sentence.features is not None]
    if not rows:
        return out.vector.new_zeros(())
    width = max(len(encodings[i]) for i in rows)
    tags = np.stack([_tags(encodings[i], sentences[i].features or [], width, OUTSIDE) for i in rows])
    likelihood: Tensor = network.crf(
        out.feature_tags[rows, :width], torch.from_numpy(tags).to(mask.device), mask[rows, :width].bool()
    )
    return -likelihood


def _remark_loss(
    out: Outputs,
    sentences: Sequence[SentenceLabels],
    encodings: Sequence[Encoding],
    space: Mapping[str, Tensor],
) -> Tensor:
    width = out.gist.shape[1]
    tags = np.full((len(sentences), width), UNLABELLED)
    rows, pooling, nearby, types, gists = [], [], [], [], []
    for row, (sentence, encoding) in enumerate(zip(sentences, encodings, strict=True)):
        if sentence.remarks is None:
            continue
        tags[row] = _tags(encoding, [(remark.start, remark.end) for remark in sentence.remarks], width, UNLABELLED)
        spans = [(remark, _tokens_within(encoding, remark.start, remark.end)) for remark in sentence.remarks]
        spans = [(remark, tokens) for remark, tokens in spans if tokens]
        distances = np.array([np.abs(np.arange(width)[:, None] - tokens).min(1) for _, tokens in spans])
        for (remark, tokens), distance in zip(spans, distances, strict=True):
            own = (distance == distances.min(0)) & (distance <= NEARBY) & (tags[row] != UNLABELLED)
            rows.append(row)
            pooling.append((distance == 0) / len(tokens))
            nearby.append(own / own.sum())
            types.append(remark.type)
            gists.append(space[sentence.text[remark.start : remark.end]].lerp(space[remark.gist], GIST_WEIGHT))
    targets = torch.from_numpy(tags).to(out.gist.device)
    loss = 0.3 * functional.cross_entropy(out.remark_tags.transpose(1, 2), targets, reduction="sum")
    if not rows:
        return loss
    weights, around = (out.gist.new_tensor(np.array(each)).unsqueeze(-1) for each in (pooling, nearby))
    wanted = torch.stack(gists)
    pooled = functional.cosine_similarity((out.gist[rows] * weights).sum(1), wanted, dim=-1)
    # Each token near a remark learns its gist too, so that a span found a word off still lands in the right topic.
    each = (functional.cosine_similarity(out.gist[rows], wanted[:, None], dim=-1) * around[..., 0]).sum(1)
    type_loss = _choice_loss((out.remark_type[rows] * weights).sum(1), types, REMARK_TYPES)
    return loss + 0.5 * type_loss + (7 * (1 - pooled) + 3 * (1 - each)).sum()
