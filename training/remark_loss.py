"""Teaching the network where a remark is, what kind it is, and where its vectors lie."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from sorespot.analysis.labels import REMARK_TYPES
from sorespot.analysis.learning.examples import RemarkLabel
from sorespot.analysis.learning.losses import UNLABELLED, Pass, choice_loss, span_tags, tokens_within

GIST_WEIGHT = 0.75  # the rest goes to the remark's own words, which keeps rare subjects apart
NEARBY = 3  # tokens

Space = Mapping[str, Tensor]  # the pretrained network's vectors of texts


class Remarks(NamedTuple):
    labels: list[RemarkLabel]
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
    out, width = seen.out, seen.mask.shape[1]
    tags = np.full((len(seen.sentences), width), UNLABELLED)
    rows, labels, pooling, wanted = [], [], [], []
    for row, (sentence, encoding) in enumerate(zip(seen.sentences, seen.encodings, strict=True)):
        if sentence.remarks is None:
            continue
        tags[row] = span_tags(encoding, [(remark.start, remark.end) for remark in sentence.remarks], width, UNLABELLED)
        spans = [(remark, tokens_within(encoding, remark.start, remark.end)) for remark in sentence.remarks]
        spans = [(remark, tokens) for remark, tokens in spans if tokens]
        distances = np.array([np.abs(np.arange(width)[:, None] - tokens).min(1) for _, tokens in spans])
        for (remark, _), distance in zip(spans, distances, strict=True):
            # Some tokens near a remark count too, so that a span found a word off still lands in the right topic.
            near = (distance == distances.min(0)) & (distance <= NEARBY) & (tags[row] != UNLABELLED)
            weights = (distance == 0) * rng.uniform(0.2, 1, width) + 0.5 * near * (rng.random(width) < 0.3)
            rows.append(row)
            labels.append(remark)
            pooling.append(weights / weights.sum())
            wanted.append(space[sentence.text[remark.start : remark.end]].lerp(space[remark.gist], GIST_WEIGHT))
    targets = torch.from_numpy(tags).to(seen.mask.device)
    loss = 0.3 * functional.cross_entropy(out.remark_tags.transpose(1, 2), targets, reduction="sum")
    if not rows:
        return loss, None
    shares = out.vector.new_tensor(np.array(pooling)).unsqueeze(1)
    gists, issues, types = ((shares @ each[rows])[:, 0].float() for each in (out.gist, out.issue, out.remark_type))
    loss = loss + 0.5 * choice_loss(types, [remark.type for remark in labels], REMARK_TYPES)
    loss = loss + 9 * (1 - functional.cosine_similarity(gists, torch.stack(wanted))).sum()
    return loss, Remarks(labels, functional.normalize(gists), functional.normalize(issues))
