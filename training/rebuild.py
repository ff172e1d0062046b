"""Rebuild all the shipped weights: `python -m training.rebuild DATA`. Run it again to carry on after a stop."""

import argparse
import random
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor

from sorespot.analysis.learning.examples import Example
from sorespot.analysis.learning.export import export
from sorespot.analysis.learning.fit import fit
from sorespot.analysis.learning.losses import forward, summed_loss
from sorespot.analysis.learning.network import Network
from sorespot.analysis.tokens import WEIGHTS
from training.base import new_network, prepare_for_issues, pretrained_vectors
from training.corpus import BATCH, Corpus, Step, general_corpus, issue_corpus
from training.fit_cascade import fit_cascade
from training.fit_matching import fit_matching, fit_narrowness
from training.fit_names import fit_names
from training.fit_naming import fit_naming, fit_wording
from training.fit_remark_types import fit_remark_types
from training.fit_words import fit_concerns, fit_kinds
from training.languages.__main__ import train_top
from training.questions.planner import train_planner
from training.remark_loss import anchor_loss, asides, remark_loss
from training.sources import ModelLabels
from training.specialists import TEACHERS, labelled_copies, train_specialist
from training.subject_loss import subject_loss
from training.tune_nli import tune_nli

FROZEN_LAYERS = 2  # in the second stage, which it makes a fifth shorter
GENERAL = 3  # the weight of the other labels against the issues, whose loss has a term for every wording


def train(network: Network, corpus: Corpus, checkpoint: Path) -> None:
    torch.manual_seed(0)
    space = kept(checkpoint.with_suffix(".space"), lambda: pretrained_vectors(corpus.anchors))
    rng, noise = random.Random(0), np.random.default_rng(0)

    def loss_of(examples: Sequence[Example], step: Step | None = None) -> Tensor:
        seen = forward(network, [sentence for example in examples for sentence in example.sentences])
        total, remarks = remark_loss(seen, space, noise)
        if step and step.app and remarks:
            total = total + subject_loss(network, remarks, asides(seen, noise), step.app, corpus.apps, space, rng)
        return (total + summed_loss(network, examples, seen) + anchor_loss(seen, space)) / BATCH

    def loss(step: Step) -> Tensor:
        return GENERAL * loss_of(step.examples) + (loss_of(step.sentences, step) if step.sentences else 0)

    fit(network, corpus.steps, loss, rate=1.6e-4, head_rate=1.2e-3, checkpoint=checkpoint)


def kept(path: Path, make: Callable[[], Any]) -> Any:
    if not path.exists():
        torch.save(make(), path)
    return torch.load(path, weights_only=False)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds labelled/, questions/ and reviews/")
    parser.add_argument("--work", type=Path, default=Path("build/training"), help="keeps the checkpoints")
    options = parser.parse_args()
    data, work, labels = options.data, options.work, ModelLabels(options.data)
    work.mkdir(parents=True, exist_ok=True)
    unlabelled = [(category, text) for category, text, test in labels.sentences.values() if not test]
    teachers = (train_specialist(data, seed) for seed in range(TEACHERS))
    copies = kept(work / "copies.pt", lambda: labelled_copies(list(teachers), unlabelled))
    network = new_network()
    train(network, general_corpus(data, labels, copies), work / "general.pt")
    prepare_for_issues(network, FROZEN_LAYERS)
    train(network, issue_corpus(data, labels, copies), work / "issues.pt")
    export(network.cpu(), WEIGHTS, [text for _, text in unlabelled])
    fit_remark_types(labels)
    fit_names(labels)
    fit_wording(labels)
    fit_naming(data)
    fit_kinds(data)
    fit_narrowness(labels)
    fit_matching(data)
    fit_concerns(data)
    tune_nli(data)
    fit_cascade(data)
    train_top(data)
    train_planner(data, work / "planner.pt")


if __name__ == "__main__":
    main()
