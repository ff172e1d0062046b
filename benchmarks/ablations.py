"""Two questions that need models trained afresh: what SIRA's attributes add, and how privacy carries to a new domain.

Each model is the student trained directly on the labels, without teachers. Half an hour on one core with bfloat16.
"""

import argparse
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from statistics import mean, stdev

import torch
from tokenizers import Encoding

from analysis.labels import CATEGORIES, FLAGS
from analysis.learning.examples import Example
from analysis.learning.fit import fit, shuffled_batches
from analysis.learning.losses import label_loss, to_inputs
from analysis.learning.network import Network, Outputs
from analysis.spans import feature_spans
from analysis.tokens import tokenize
from benchmarks.scores import f1
from training import sources
from training.student import new_student
from training.teachers import DEVICE

SEEDS = 2
ATTRIBUTES = {
    "No attributes": ("category_embedding", "sentiment_embedding"),
    "Category": ("sentiment_embedding",),
    "Sentiment": ("category_embedding",),
    "Both": (),
}


def _trained(base: str, examples: list[Example], seed: int, without: Sequence[str] = ()) -> Network:
    torch.manual_seed(seed)
    network = new_student(base)
    network.bert.embeddings.requires_grad_(False)
    for name in without:
        network.get_parameter(f"{name}.weight").requires_grad_(False).zero_()
    fit(network, shuffled_batches(examples, 48, seed), lambda batch: label_loss(network, batch), 1.5e-4, 1e-3)
    return network


@torch.no_grad()
def _run(network: Network, examples: list[Example]) -> Iterator[tuple[Example, list[Encoding], Outputs]]:
    for example in examples:
        sentences = example.sentences
        encodings = tokenize([sentence.text for sentence in sentences])
        ids, mask, category = to_inputs(encodings, ["other"] * len(sentences), DEVICE)
        yield example, encodings, network(ids, mask, category.fill_(CATEGORIES.index(sentences[0].category)))


def attribute_score(data: Path, base: str, without: Sequence[str], seed: int) -> float:
    network = _trained(base, 4 * sources.problem_features(data, test=False), seed, without)
    found, wanted = set(), set()
    for number, (example, [encoding], out) in enumerate(_run(network, sources.problem_features(data, test=True))):
        [sentence], [tags] = example.sentences, network.crf.decode(out.feature_tags)
        found |= {(number, span) for span in feature_spans(sentence.text, encoding.offsets, tags)}
        wanted |= {(number, span) for span in sentence.features or []}
    return f1(found, wanted)


def new_domain_score(data: Path, base: str, trained_on: str, tested_on: str) -> float:
    def whole(domain: str) -> list[Example]:
        return sources.privacy(data, False, domain) + sources.privacy(data, True, domain)

    network = _trained(base, 3 * whole(trained_on), seed=0)
    examples = whole(tested_on)
    scores = [out.flags[:, FLAGS.index("privacy")].logsumexp(0) for _, _, out in _run(network, examples)]
    wanted = {number for number, example in enumerate(examples) if example.flags["privacy"]}
    return f1({number for number, score in enumerate(scores) if score > 0}, wanted)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--student", default="sentence-transformers/all-MiniLM-L6-v2")
    options = parser.parse_args()
    shared = (options.data, options.student)
    with ProcessPoolExecutor(5 if DEVICE.type == "cuda" else 1, get_context("spawn")) as pool:
        domains = {
            pair: pool.submit(new_domain_score, *shared, *pair)
            for pair in (("investing", "food delivery"), ("food delivery", "investing"))
        }
        attributes = {
            name: [pool.submit(attribute_score, *shared, without, seed) for seed in range(SEEDS)]
            for name, without in ATTRIBUTES.items()
        }
        for (trained_on, tested_on), score in domains.items():
            print(f"Privacy screen trained on {trained_on}, tested on {tested_on}: F1 {score.result():.3f}", flush=True)
        for name, runs in attributes.items():
            scores = [run.result() for run in runs]
            print(f"{name}: exact-span F1 {mean(scores):.3f} ± {stdev(scores):.3f} over {SEEDS} seeds", flush=True)


if __name__ == "__main__":
    main()
