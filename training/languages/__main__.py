"""Train the multilingual top: `python -m training.languages DATA`. It imitates the shipped English encoder."""

import argparse
import tempfile
from pathlib import Path

import torch

from sorespot.analysis.multilingual.encoder import TOP
from training.languages.english import english_sentences, teach
from training.languages.fit import fit, known_words
from training.languages.lessons import imitation, judged_lessons, labelled_lessons, rated_lessons, written_lessons
from training.languages.network import TopNetwork
from training.languages.states import states_of

EPOCHS = 6


def train_top(data: Path) -> None:
    torch.manual_seed(0)
    texts = english_sentences(data)
    english = list(map(imitation, texts, teach(texts)))
    labelled = labelled_lessons(data, english) + written_lessons()
    foreign = 2 * labelled + judged_lessons(data) + rated_lessons(data, labelled)
    with tempfile.TemporaryDirectory() as folder:
        states = states_of((lesson.text for lesson in english + foreign), Path(folder))
        network = TopNetwork(known_words(foreign, states))
        fit(network, english + foreign, states, EPOCHS)
    network.save(TOP)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds labelled/ and reviews/")
    train_top(parser.parse_args().data)
