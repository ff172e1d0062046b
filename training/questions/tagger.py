"""Train the question tagger alone: `python -m training.questions.tagger DATA`."""

import argparse
from collections.abc import Callable, Sequence
from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import PreTrainedModel

from sorespot.analysis.labels import BEGIN, INSIDE, OUTSIDE
from sorespot.analysis.learning.export import fused_states, write_runtime
from sorespot.analysis.learning.fit import fit
from sorespot.analysis.learning.network import mean_pool
from sorespot.analysis.tokens import pad, tokenize
from sorespot.assistant.reading.tagger import ACTS, ROLES, RUNTIME, STANCES
from training.base import DEVICE, pretrained_bert
from training.packing import packed_states
from training.questions.corpus import questions
from training.questions.templates import Question

QUESTIONS = 72_000
BATCH = 32
UNLABELLED = -100
_PER_TOKEN = {"tags": 3, "roles": len(ROLES), "stances": len(STANCES)}


class Tagger(nn.Module):
    def __init__(self, bert: PreTrainedModel) -> None:
        super().__init__()
        size = bert.config.hidden_size
        self.bert = bert
        self.token = nn.Sequential(nn.Linear(size, 128), nn.GELU(), nn.Linear(128, sum(_PER_TOKEN.values())))
        self.act = nn.Sequential(nn.Linear(size, 64), nn.GELU(), nn.Linear(64, len(ACTS)))
        self.states: Callable[[PreTrainedModel, Tensor, Tensor], Tensor] = packed_states

    def forward(self, ids: Tensor, mask: Tensor) -> tuple[Tensor, ...]:
        states = self.states(self.bert, ids, mask)
        return *self.token(states).split(list(_PER_TOKEN.values()), -1), self.act(mean_pool(states, mask))


def loss_of(tagger: Tagger, batch: Sequence[Question]) -> Tensor:
    encodings = tokenize([question.text for question in batch])
    ids, mask = (torch.from_numpy(each).to(DEVICE) for each in pad(encodings))
    tags, roles, stances = labels = torch.full((3, *ids.shape), UNLABELLED)
    for row, (question, encoding) in enumerate(zip(batch, encodings, strict=True)):
        tags[row, 1 : len(encoding) - 1] = OUTSIDE
        for start, end, role, stance in question.spans:
            inside = [place for place, (first, last) in enumerate(encoding.offsets) if first < end and start < last]
            tags[row, inside], tags[row, inside[:1]] = INSIDE, BEGIN
            roles[row, inside] = ROLES.index(role)
            stances[row, inside] = STANCES.index(stance) if stance else UNLABELLED
    *per_token, act = tagger(ids, mask)
    losses = [
        functional.cross_entropy(logits.flatten(0, 1).float(), wanted.flatten().to(DEVICE), reduction="sum")
        for logits, wanted in zip(per_token, labels, strict=True)
    ]
    acts = torch.tensor([ACTS.index(question.act) for question in batch], device=DEVICE)
    return (losses[0] + 0.4 * (losses[1] + losses[2])) / len(batch) + 2 * functional.cross_entropy(act.float(), acts)


def train_tagger(data: Path, checkpoint: Path) -> None:
    torch.manual_seed(0)
    tagger = Tagger(pretrained_bert()).to(DEVICE)
    marked = questions(data, QUESTIONS)
    batches = [marked[start : start + BATCH] for start in range(0, len(marked), BATCH)]
    fit(tagger, batches, lambda batch: loss_of(tagger, batch), rate=2.5e-4, head_rate=2e-3, checkpoint=checkpoint)
    export_tagger(tagger)


def export_tagger(tagger: Tagger) -> None:
    tagger.states = fused_states
    ids = torch.ones(2, 5, dtype=torch.long)
    inputs = {"ids": ids, "mask": ids.clone()}
    write_runtime(tagger.cpu().eval(), inputs, [*_PER_TOKEN, "act"], [*inputs, *_PER_TOKEN], RUNTIME, {})


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds questions/")
    parser.add_argument("--work", type=Path, default=Path("build/training"), help="keeps the checkpoint")
    options = parser.parse_args()
    options.work.mkdir(parents=True, exist_ok=True)
    train_tagger(options.data, options.work / "tagger.pt")
