"""Problem features: exact spans on SIRA's held-out sentences, and overlap on other apps' raw text."""

import re
from collections.abc import Sequence
from pathlib import Path

from benchmarks.scores import f1
from benchmarks.tables import data_folder, print_table
from sorespot.analysis.encoder import load_encoder
from sorespot.analysis.learning.examples import Example
from training import sources
from training.data import read_rows


def exact_spans(examples: Sequence[Example]) -> tuple[int, float]:
    sentences = [example.sentences[0] for example in examples]
    found, wanted = set(), set()
    for category in {sentence.category for sentence in sentences}:
        own = [sentence for sentence in sentences if sentence.category == category]
        for sentence, result in zip(own, load_encoder().encode([s.text for s in own], category), strict=True):
            found |= {(id(sentence), span) for span in result.features}
            wanted |= {(id(sentence), span) for span in sentence.features or []}
    return len(sentences), f1(found, wanted)


def raw_text(data: Path) -> tuple[int, float, float]:
    rows = read_rows(data / "labelled/raw_text_features.csv")
    results = load_encoder().encode([row["text"] for row in rows])
    touched = []
    for row, result in zip(rows, results, strict=True):
        found = _words(" ".join(row["text"][start:end] for start, end in result.features))
        touched += [bool(_words(feature) & found) for feature in row["negative"].split(";") if feature.strip()]
    return len(touched), sum(touched) / len(touched), sum(len(result.features) for result in results) / len(rows)


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.lower())) - {"a", "an", "the", "my", "to", "i", "it", "on", "of", "in"}


def main() -> None:
    data = data_folder()
    print_table(
        ["Held-out set", "Sentences", "Exact-span F1"],
        [
            ["SIRA", *exact_spans(sources.problem_features(data, test=True))],
            ["Model-labelled raw text", *exact_spans(sources.ModelLabels(data).remarks(test=True))],
        ],
    )
    print_table(["Negative features in raw_text_features.csv", "Found", "Phrases a sentence"], [raw_text(data)])


if __name__ == "__main__":
    main()
