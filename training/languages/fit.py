"""Fitting the top to the lessons, over the base's cached states."""

import random
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from sorespot.analysis.labels import BEGIN, INSIDE, OUTSIDE, REMARK_TYPES
from sorespot.analysis.multilingual.base import SIZE
from sorespot.analysis.multilingual.top import SENTENCE_HEADS
from sorespot.analysis.spans import Span
from training.languages.lessons import Lesson
from training.languages.network import WIDTH, TopNetwork
from training.languages.states import Read

TOKENS_PER_BATCH = 1800
RATE = 1.5e-3
WORD_DROPOUT = 0.3
SHIFT = 0.25  # noise added to all of a sentence's states alike, as a change of language does
MISLABELLED = 0.05  # so that what stars or a whole review imply cannot outweigh a sentence's plain words
UNKNOWN = -100
WEIGHTS = {"kind": 1.0, "stance": 1.2, "sentiment": 0.2}


def known_words(lessons: Sequence[Lesson], states: Mapping[str, Read]) -> list[int]:
    uses = Counter(word for text in {lesson.text for lesson in lessons} for word in set(states[text].ids))
    return sorted(word for word, count in uses.items() if count >= 2)


def fit(network: TopNetwork, lessons: Sequence[Lesson], states: Mapping[str, Read], epochs: int) -> None:
    rng = random.Random(0)
    batches = [batch for _ in range(epochs) for batch in _batches(lessons, states, rng)]
    places = np.zeros(max(max(read.ids) for read in states.values()) + 1, np.int64)
    known = network.get_buffer("known_words").numpy()
    places[known] = np.arange(1, len(known) + 1)
    rest = [weight for weight in network.parameters() if weight is not network.words.weight]
    groups: list[dict[str, Any]] = [{"params": rest}, {"params": [network.words.weight]}]
    optimizer = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.1, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimizer, [RATE, 8 * RATE], len(batches), pct_start=0.05, anneal_strategy="linear", cycle_momentum=False
    )
    losses = []
    for step, batch in enumerate(batches, 1):
        with torch.autocast("cpu", torch.bfloat16):
            loss = _loss(network, batch, [states[lesson.text] for lesson in batch], places)
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        schedule.step()
        losses.append(loss.item())
        if step % 200 == 0:
            print(f"step {step} of {len(batches)}: loss {np.mean(losses[-200:]):.3f}", flush=True)


def _batches(lessons: Sequence[Lesson], states: Mapping[str, Read], rng: random.Random) -> list[list[Lesson]]:
    batches: list[list[Lesson]] = [[]]
    for lesson in sorted(lessons, key=lambda each: (len(states[each.text].ids), rng.random())):
        if (len(batches[-1]) + 1) * (len(states[lesson.text].ids) + 4) > TOKENS_PER_BATCH:
            batches.append([])
        batches[-1].append(lesson)
    rng.shuffle(batches)
    return batches


def _loss(network: TopNetwork, lessons: list[Lesson], reads: list[Read], places: NDArray[np.int64]) -> Tensor:
    lengths = np.array([len(read.ids) for read in reads])
    real = np.arange(lengths.max()) < lengths[:, None]
    padded, words = np.zeros((*real.shape, WIDTH), np.float16), np.zeros(real.shape, np.int64)
    padded[real] = np.concatenate([read.states for read in reads])
    words[real] = places[np.concatenate([read.ids for read in reads])]
    mask = torch.from_numpy(real).float()
    states = torch.from_numpy(padded).bfloat16() + (SHIFT * torch.randn(len(reads), 1, WIDTH)).bfloat16()
    read = network(states, torch.from_numpy(words) * (torch.rand(real.shape) > WORD_DROPOUT), mask)
    both = torch.cat([read.bfloat16(), states[..., -SIZE:]], -1)
    pooled = _pooled(both, mask)
    tags = network.token(read)
    loss = _sentence_loss(network.sentence(pooled), lessons)
    for name, weight in (("remark", 3.0), ("feature", 1.5)):
        known = [
            _tags(each, getattr(lesson, f"{name}s"), real.shape[1]) for each, lesson in zip(reads, lessons, strict=True)
        ]
        wrong = functional.cross_entropy(
            tags[f"{name}_tags"].flatten(0, 1), torch.tensor(known).flatten(), reduction="none"
        )
        loss += weight * (wrong.view(real.shape) / mask.sum(1, keepdim=True)).sum()

    points = [(row, point) for row, lesson in enumerate(lessons) for point in lesson.points]
    if points:
        rows = torch.tensor([row for row, _ in points])
        inside = ((1 - tags["remark_tags"].detach().softmax(-1)[..., OUTSIDE]) * mask)[rows]
        for place, (row, point) in enumerate(points):
            if point.span and len(lessons[row].points) > 1:
                inside[place] *= torch.tensor(_tags(reads[row], [point.span], real.shape[1])) > OUTSIDE
        out = network.remark(torch.cat([_pooled(both[rows], inside), pooled[rows, :SIZE]], -1))
        types = torch.tensor([REMARK_TYPES.index(point.type) for _, point in points])
        each = 0.5 * functional.cross_entropy(out["type"], types, reduction="none")
        for name in ("gist", "issue"):
            each += _vector_loss(out[name], torch.from_numpy(np.array([getattr(point, name) for _, point in points])))
        loss += (each * torch.tensor([point.weight for _, point in points])).sum()
    return loss / 80


def _pooled(states: Tensor, weights: Tensor) -> Tensor:
    return ((weights / (weights.sum(1, keepdim=True) + 1e-6))[:, None] @ states)[:, 0]


def _sentence_loss(out: dict[str, Tensor], lessons: list[Lesson]) -> Tensor:
    loss = torch.zeros(())
    for name, size in SENTENCE_HEADS.items():
        weights, values = zip(*(each.targets.get(name, (0.0, np.zeros(size))) for each in lessons), strict=True)
        targets = torch.from_numpy(np.array(values, np.float32))
        if name == "vector":
            each = _vector_loss(out[name], targets)
        elif name == "scores":
            each = 1.5 * functional.binary_cross_entropy_with_logits(out[name], targets, reduction="none").sum(1)
        else:
            allowed = torch.from_numpy(np.array([each.allowed.get(name, np.ones(size, bool)) for each in lessons]))
            chances = out[name].log_softmax(1)
            loss -= WEIGHTS[name] * ((chances.exp() * allowed).sum(1) + MISLABELLED).log().sum()
            each = -WEIGHTS[name] * (targets * chances).sum(1)
        loss += (each * torch.tensor(weights)).sum()
    return loss


def _vector_loss(vectors: Tensor, targets: Tensor) -> Tensor:
    """Near its own target, and as near the others as that is: closeness alone would draw everything to the middle."""
    with torch.autocast("cpu", enabled=False):
        likeness = functional.normalize(vectors, dim=1) @ targets.T
        ranking = functional.cross_entropy(12 * likeness, (12 * targets @ targets.T).softmax(1), reduction="none")
    return 5 * (1 - likeness.diagonal()) + 0.3 * ranking


def _tags(read: Read, spans: list[Span] | None, width: int) -> list[int]:
    tags = [UNKNOWN if spans is None else OUTSIDE] * len(read.ids)
    for start, end in spans or []:
        within = [place for place, (first, last) in enumerate(read.offsets) if first < end and last > start]
        for place in within:
            tags[place] = INSIDE if place != within[0] else BEGIN
    return tags + [UNKNOWN] * (width - len(tags))
