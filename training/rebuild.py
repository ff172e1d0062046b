"""Rebuild all the shipped weights: `python -m training.rebuild DATA`."""

import argparse
from pathlib import Path

import torch

from sorespot.analysis.learning.export import export
from sorespot.analysis.learning.fit import fit, shuffled_batches
from sorespot.analysis.learning.losses import label_loss
from sorespot.analysis.learning.network import Network
from sorespot.analysis.tokens import WEIGHTS
from training.base import fix_space, new_network
from training.corpus import Corpus, build_corpus
from training.fit_cascade import fit_cascade
from training.fit_words import fit_concerns, fit_kinds
from training.specialists import load_specialist

BATCH = 48
SPECIALISTS = 4


def train(corpus: Corpus) -> Network:
    torch.manual_seed(0)
    network = new_network()
    space = fix_space(network, corpus.anchors)
    batches = shuffled_batches(corpus.examples, BATCH, seed=0)
    fit(network, batches, lambda batch: label_loss(network, batch, space), rate=1.6e-4, head_rate=1.5e-3)
    return network


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds labelled/ and reviews/")
    parser.add_argument("--work", type=Path, default=Path("build/training"), help="keeps finished specialists")
    options = parser.parse_args()
    options.work.mkdir(parents=True, exist_ok=True)
    specialists = [load_specialist(options.data, seed, options.work) for seed in range(SPECIALISTS)]
    export(train(build_corpus(options.data, specialists)).cpu(), WEIGHTS)
    fit_kinds(options.data)
    fit_concerns(options.data)
    fit_cascade(options.data)


if __name__ == "__main__":
    main()
