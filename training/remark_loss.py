"""Teaching the network where a remark is, what kind it is, and where its vectors lie."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from tokenizers import Encoding
from torch import Tensor
from torch.nn import functional

from sorespot.analysis.labels import OUTSIDE, REMARK_TYPES
from sorespot.analysis.learning.examples import RemarkLabel
from sorespot.analysis.learning.losses import UNLABELLED, Pass, choice_loss, span_tags, tokens_within
from sorespot.analysis.spans import Span, remark_shares

GIST_WEIGHT = 0.75  # the rest goes to the remark's own words, which keeps rare subjects apart
NEARBY = 3  # tokens
LEAST_INSIDE = 0.4  # the chance that a labelled token counts with, however the network doubts it
TEMPTING = 0.15

Space = Mapping[str, Tensor]  # the pretrained network's vectors of texts


class Remarks(NamedTuple):
    labels: list[RemarkLabel]
    gists: Tensor
    issues: Tensor


class Asides(NamedTuple):
    """Words that raise no issue, unless it is one that their review raises elsewhere."""

    review_issues: list[frozenset[int]]
    gists: Tensor
    issues: Tensor


def anchor_loss(seen: Pass, space: Space) -> Tensor:
    """Holds the search vectors where the pretrained network has them."""
    rows = [row for row, sentence in enumerate(seen.sentences) if sentence.text in space]
    if not rows:
        return seen.out.vector.new_zeros(())
    wanted = torch.stack([space[seen.sentences[row].text] for row in rows])
    return 8 * (1 - functional.cosine_similarity(seen.out.vector[rows], wanted)).sum()


def remark_loss(seen: Pass, space: Space, rng: np.random.Generator) -> tuple[Tensor, Remarks | None]:
    """The summed loss, and the vectors of the labelled remarks."""
    out, width, inside = seen.out, seen.mask.shape[1], _inside(seen)
    tags = np.full((len(seen.sentences), width), UNLABELLED)
    rows, labels, pooling, wanted = [], [], [], []
    for row, (sentence, encoding) in enumerate(zip(seen.sentences, seen.encodings, strict=True)):
        if sentence.remarks is None:
            continue
        tags[row] = span_tags(encoding, [(remark.start, remark.end) for remark in sentence.remarks], width, UNLABELLED)
        spans = _runs(sentence.remarks, encoding)
        chances = np.maximum(inside[row], LEAST_INSIDE * (tags[row] > OUTSIDE))[: len(encoding)]
        for (remark, _), shares in zip(spans, remark_shares([run for _, run in spans], chances), strict=True):
            rows.append(row)
            labels.append(remark)
            pooling.append(_jittered(shares, width, rng))
            wanted.append(space[sentence.text[remark.start : remark.end]].lerp(space[remark.gist], GIST_WEIGHT))
    targets = torch.from_numpy(tags).to(seen.mask.device)
    loss = 0.3 * functional.cross_entropy(out.remark_tags.transpose(1, 2), targets, reduction="sum")
    if not rows:
        return loss, None
    gists, issues = (_pooled(each, rows, pooling) for each in (out.gist, out.issue))
    types = _pooled(out.remark_type, rows, [_jittered(shares**3, width, rng) for shares in pooling])
    loss = loss + 0.5 * choice_loss(types, [remark.type for remark in labels], REMARK_TYPES)
    loss = loss + 4 * (1 - functional.cosine_similarity(gists, torch.stack(wanted))).sum()
    return loss, Remarks(labels, functional.normalize(gists), functional.normalize(issues))


def asides(seen: Pass, rng: np.random.Generator) -> Asides | None:
    """In each sentence, the unlabelled words that the network most nearly takes for a remark."""
    inside, rows, raised, pooling = _inside(seen), [], [], []
    for row, (sentence, encoding) in enumerate(zip(seen.sentences, seen.encodings, strict=True)):
        runs, chances = [run for _, run in _runs(sentence.remarks or [], encoding)], inside[row, : len(encoding)]
        free = chances.copy()
        for first, last in [(0, 1 - NEARBY), *runs, (len(free) - 1 + NEARBY, len(free))]:
            free[max(first - NEARBY, 0) : last + NEARBY] = 0
        if sentence.review_issues is not None and free.max() > TEMPTING:
            peak = int(free.argmax())
            rows.append(row)
            raised.append(sentence.review_issues)
            pooling.append(_jittered(remark_shares([*runs, (peak, peak + 1)], chances)[-1], inside.shape[1], rng))
    if not rows:
        return None
    return Asides(
        raised, *(functional.normalize(_pooled(each, rows, pooling)) for each in (seen.out.gist, seen.out.issue))
    )


def _runs(remarks: list[RemarkLabel], encoding: Encoding) -> list[tuple[RemarkLabel, Span]]:
    """With the range of each one's tokens, unless the encoder does not read that far."""
    found = [(remark, tokens_within(encoding, remark.start, remark.end)) for remark in remarks]
    return [(remark, (tokens[0], tokens[-1] + 1)) for remark, tokens in found if tokens]


def _inside(seen: Pass) -> NDArray[np.float32]:
    return np.asarray(1 - seen.out.remark_tags.detach().softmax(-1)[..., OUTSIDE].cpu().numpy())


def _jittered(shares: NDArray[np.floating], width: int, rng: np.random.Generator) -> NDArray[np.floating]:
    """So that a span found a word off still lands in the right topic."""
    weights = np.pad(shares * rng.uniform(0.3, 1, len(shares)), (0, width - len(shares)))
    return np.asarray(weights / weights.sum())


def _pooled(tokens: Tensor, rows: list[int], shares: list[NDArray[np.floating]]) -> Tensor:
    return (tokens.new_tensor(np.array(shares)).unsqueeze(1) @ tokens[rows])[:, 0].float()
