"""Two questions that need models trained afresh: what SIRA's attributes add, and how privacy carries to a new domain.

Each model is trained on the one data set alone, in about four minutes on a core with bfloat16.
"""

from itertools import permutations
from pathlib import Path

import numpy as np
import torch
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score
from sklearn.pipeline import make_pipeline

from benchmarks.scores import f1
from benchmarks.tables import data_folder, print_table
from sorespot.analysis.labels import FLAGS
from sorespot.analysis.learning.examples import Example
from sorespot.analysis.learning.fit import fit, mixed_precision, shuffled_batches
from sorespot.analysis.learning.losses import label_loss, to_inputs
from sorespot.analysis.learning.network import Network
from sorespot.analysis.tokens import tokenize
from training import sources
from training.base import DEVICE, new_network
from training.corpus import most_telling
from training.specialists import found_features, train_specialist

SEEDS = range(2)
ATTRIBUTES = {
    "None": ("category_embedding", "sentiment_embedding"),
    "Category": ("sentiment_embedding",),
    "Sentiment": ("category_embedding",),
    "Both": (),
}


def span_score(data: Path, network: Network) -> float:
    sentences = [example.sentences[0] for example in sources.problem_features(data, test=True)]
    found = {(row, span) for row, spans in enumerate(found_features([network], sentences)) for span in spans}
    return f1(found, {(row, span) for row, sentence in enumerate(sentences) for span in sentence.features or []})


@torch.no_grad()
def _privacy_log_odds(network: Network, review: Example) -> float:
    texts = [sentence.text for sentence in review.sentences]
    with mixed_precision(network):
        flags = network(*to_inputs(tokenize(texts), ["other"] * len(texts), DEVICE)).flags
    return float(flags[:, FLAGS.index("privacy")].logsumexp(0))


def new_domain_scores(data: Path, trained_on: str, tested_on: str) -> list[float]:
    """The screen, which averages an encoder and a word model, and each of them alone."""
    train, test = (
        sources.privacy(data, False, domain) + sources.privacy(data, True, domain) for domain in (trained_on, tested_on)
    )
    torch.manual_seed(0)
    network = new_network()
    batches = shuffled_batches(3 * most_telling(train), 32, seed=0)
    fit(network, batches, lambda batch: label_loss(network, batch), rate=1e-4, head_rate=1e-3)
    encoder = np.array([_privacy_log_odds(network, review) for review in test])

    known, asked = ([" ".join(s.text for s in review.sentences) for review in part] for part in (train, test))
    model = make_pipeline(
        TfidfVectorizer(ngram_range=(1, 2), min_df=2, sublinear_tf=True),
        LogisticRegression(C=10, class_weight="balanced"),
    )
    words = model.fit(known, [review.flags["privacy"] for review in train]).decision_function(asked)
    wanted = [review.flags["privacy"] for review in test]
    return [float(f1_score(wanted, odds > 0)) for odds in (encoder + words, encoder, words)]


def main() -> None:
    data = data_folder()
    print_table(
        ["Privacy F1", "Screen", "Its encoder", "TF-IDF"],
        [
            [f"Trained on {one}, tested on {other}", *new_domain_scores(data, one, other)]
            for one, other in permutations(("investing", "food delivery"))
        ],
    )
    print_table(
        ["Exact-span F1, with attributes", *(f"Seed {seed}" for seed in SEEDS)],
        [
            [name, *(span_score(data, train_specialist(data, seed, without)) for seed in SEEDS)]
            for name, without in ATTRIBUTES.items()
        ],
    )


if __name__ == "__main__":
    main()
