"""Sentence kinds, beside the paper's bag-of-words MaxEnt and its CNN with word vectors learnt from scratch."""

from collections.abc import Sequence
from pathlib import Path

import torch
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score
from sklearn.pipeline import make_pipeline
from torch import Tensor, nn

from benchmarks.tables import data_folder, print_table
from sorespot.analysis.encoder import load_encoder
from sorespot.analysis.labels import KINDS
from sorespot.analysis.tokens import pad, tokenize
from training import sources

SCORED = ["bug", "request", "evaluation"]


class Cnn(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.words = nn.Embedding(30_522, 100, padding_idx=0, sparse=True)
        nn.init.normal_(self.words.weight[1:], std=0.1)
        self.windows = nn.ModuleList(nn.Conv1d(100, 128, size, padding=size - 1) for size in (2, 3, 4))
        self.out = nn.Sequential(nn.Dropout(0.5), nn.Linear(3 * 128, len(KINDS)))

    def forward(self, texts: Sequence[str]) -> Tensor:
        words = self.words(torch.from_numpy(pad(tokenize(texts))[0][:, :48])).transpose(1, 2)
        logits: Tensor = self.out(torch.cat([window(words).relu().amax(2) for window in self.windows], 1))
        return logits


def cnn(texts: list[str], kinds: list[str], test: list[str]) -> list[str]:
    torch.manual_seed(0)
    model, targets = Cnn(), torch.tensor([KINDS.index(kind) for kind in kinds])
    optimizer = torch.optim.Adagrad(model.parameters(), lr=0.03)
    for _ in range(3):
        for batch in torch.randperm(len(texts)).split(64):
            optimizer.zero_grad()
            nn.functional.cross_entropy(model([texts[i] for i in batch]), targets[batch]).backward()
            optimizer.step()
    return [KINDS[index] for index in model.eval()(test).argmax(1)]


def by_review(data: Path) -> list[float]:
    """A review has a kind if any of its sentences has."""
    reviews = sources.review_kinds(data, test=True)
    found = iter(load_encoder().encode([each.text for review in reviews for each in review.sentences], "health"))
    kinds = [{next(found).kind for _ in review.sentences} for review in reviews]
    return [
        float(f1_score([review.kinds[kind] for review in reviews], [kind in each for each in kinds]))
        for kind in ("bug", "request")
    ]


def main() -> None:
    data = data_folder()
    train, test = ([example.sentences[0] for example in sources.sentence_kinds(data, part)] for part in (False, True))
    texts, kinds, asked = [s.text for s in train], [str(s.kind) for s in train], [s.text for s in test]
    maxent = make_pipeline(CountVectorizer(), LogisticRegression(max_iter=300)).fit(texts, kinds)
    predictions = {
        "sorespot": [result.kind for result in load_encoder().encode(asked)],
        "Bag-of-words MaxEnt": maxent.predict(asked),
        "CNN": cnn(texts, kinds, asked),
    }
    scores = {
        name: f1_score([s.kind for s in test], found, labels=SCORED, average=None)
        for name, found in predictions.items()
    }
    print_table(
        [f"F1 on {len(test):,} sentences", *SCORED, "Mean"],
        [[name, *each, each.mean()] for name, each in scores.items()],
    )
    print_table(
        ["F1 on a held-out app's reviews", "Problem reports", "Feature requests"], [["sorespot", *by_review(data)]]
    )


if __name__ == "__main__":
    main()
