"""Harm to minors: the cascade beside keywords, TF-IDF, and the paper's attentional CNN with and without attention.

The hard cases are the held-out reviews that report harm, and those that mention children and report none.
"""

import re

import numpy as np
import pandas as pd
import torch
from sentence_transformers import SentenceTransformer
from torch import Tensor, nn

from benchmarks.concerns import WITH_NLI, out_of_fold, precision_recall_f1, tf_idf
from benchmarks.tables import data_folder, print_table
from training.concern_cases import MODEL_LABELLED, labelled_reviews

BERT = "sentence-transformers/all-MiniLM-L6-v2"
EPOCHS = 4
TOKENS = 96
CHILDREN = re.compile(
    r"\b(kids?|child\w*|sons?|daughters?|teen\w*|minors?|toddlers?|under ?age\w*|parent\w*|years? old|grand\w+)\b", re.I
)
HARM = re.compile(
    r"inappropriate|predator|p[ae]+do|groom|stranger|bull(y|ie)|sex|porn|nud|violen|addict|unsafe|not safe|danger|scam"
    r"|creep|gambl|swear|not for|harm",
    re.I,
)


class SelfAttention(nn.Module):
    """Additive attention between positions, with a sigmoid on the scores, as in Keras's SeqSelfAttention."""

    def __init__(self, size: int, units: int = 32) -> None:
        super().__init__()
        self.query, self.key, self.score = nn.Linear(size, units), nn.Linear(size, units, False), nn.Linear(units, 1)

    def forward(self, channels: Tensor) -> Tensor:
        states = channels.transpose(1, 2)
        scores: Tensor = self.score((self.query(states)[:, :, None] + self.key(states)[:, None]).tanh())
        return (scores.squeeze(-1).sigmoid().softmax(-1) @ states).transpose(1, 2)


def a_cnn(attention: bool) -> nn.Module:
    """It slides along a review's tokens. Along the dimensions of one vector, as in the paper, it learns nothing."""
    return nn.Sequential(
        *(nn.Conv1d(384, 128, 3), nn.ReLU(), nn.MaxPool1d(2)),
        *(nn.Conv1d(128, 256, 3), nn.ReLU(), nn.MaxPool1d(2)),
        *(nn.Conv1d(256, 512, 3), nn.ReLU(), nn.BatchNorm1d(512)),
        SelfAttention(512) if attention else nn.Identity(),
        *(nn.AdaptiveMaxPool1d(1), nn.Flatten()),
        *(nn.Linear(512, 128), nn.ReLU(), nn.Linear(128, 64), nn.ReLU(), nn.Dropout(0.5), nn.Linear(64, 1)),
    )


def a_cnn_verdicts(vectors: Tensor, labels: Tensor, tested: Tensor, attention: bool) -> list[bool]:
    torch.manual_seed(0)
    model = a_cnn(attention)
    optimizer = torch.optim.Adam(model.parameters(), lr=3e-4)
    harmful, harmless = labels.nonzero()[:, 0], (~labels).nonzero()[:, 0]
    oversampled = torch.cat([harmless, harmful, harmful[torch.randint(len(harmful), [len(harmless) - len(harmful)])]])
    for _ in range(EPOCHS):
        for batch in oversampled[torch.randperm(len(oversampled))].split(32):
            optimizer.zero_grad()
            logits = model(vectors[batch])[:, 0]
            nn.functional.binary_cross_entropy_with_logits(logits, labels[batch].float()).backward()
            optimizer.step()
    with torch.no_grad():
        return [bool(logit > 0) for batch in tested.split(32) for logit in model.eval()(batch)]


def token_vectors(embedder: SentenceTransformer, texts: list[str]) -> Tensor:
    """Review by dimension by token."""
    reviews = embedder.encode(texts, output_value="token_embeddings")
    return nn.utils.rnn.pad_sequence([tokens[:TOKENS] for tokens in reviews], batch_first=True).transpose(1, 2)


def hard_cases(reviews: pd.DataFrame) -> pd.DataFrame:
    reviews = reviews[reviews["source"] == MODEL_LABELLED].dropna(subset=["child_safety", "child_use"])
    reviews = reviews.astype({"child_safety": bool, "child_use": bool})
    return reviews[reviews["child_safety"] | reviews["child_use"] | reviews["body"].map(CHILDREN.search).notna()]


def main() -> None:
    data = data_folder()
    reviews, cases = out_of_fold(data)
    train, test = hard_cases(labelled_reviews(data, test=False)), hard_cases(reviews)
    ours = cases[cases["concern"] == "child_safety"].set_index("review").loc[test.index]
    embedder = SentenceTransformer(BERT, device="cpu")
    vectors, tested = (token_vectors(embedder, list(part["body"])) for part in (train, test))
    labels = torch.from_numpy(np.array(train["child_safety"]))
    found = {
        "Cascade": list(ours[WITH_NLI]),
        "Its screen alone": list(ours["Screen alone"]),
        "Keywords: children": [bool(CHILDREN.search(body)) for body in test["body"]],
        "Keywords: children and harm": [bool(CHILDREN.search(body) and HARM.search(body)) for body in test["body"]],
        "TF-IDF": tf_idf(train, "child_safety", test["body"]),
        "A-CNN": a_cnn_verdicts(vectors, labels, tested, attention=True),
        "A-CNN without attention": a_cnn_verdicts(vectors, labels, tested, attention=False),
    }
    print_table(
        [f"Harm to minors, {test['child_safety'].sum()} of {len(test)} hard cases", "Precision", "Recall", "F1"],
        [[name, *precision_recall_f1(test["child_safety"], verdicts)] for name, verdicts in found.items()],
    )


if __name__ == "__main__":
    main()
