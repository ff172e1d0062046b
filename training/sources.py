"""Each labelled set as examples: its training part, or with `test` the part that is held out."""

import json
import random
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from sorespot.analysis.labels import FLAGS, SENTIMENTS, UX_LABELS
from sorespot.analysis.learning.examples import Example, RemarkLabel, SentenceLabels
from sorespot.analysis.sentences import split_sentences
from training.data import category_of, fingerprint, held_out, read_rows, unlabelled_reviews

LABELS = Path(__file__).parent / "labels"
UX_CATEGORIES = {"efficiency": "efficiency", "reliability": "dependability"}
_SPOKEN = {
    "be": ["is", "is", "was", "are"],
    "do": ["do", "does", "did"],
    "have": ["have", "has"],
    "not": ["not", "n't", "nt"],
    "i": ["I", "i"],
    "keep": ["keeps", "keep"],
    "say": ["says", "saying"],
    "work": ["work", "working", "works"],
    "crash": ["crashes", "crashing"],
    "<number>": ["2", "3", "10", "24"],
    "<appname>": ["Chase", "Gmail", "Instagram", "Snapchat", "Yahoo"],
}


def _json_lines(path: Path) -> Iterator[dict[str, Any]]:
    return map(json.loads, path.read_text(encoding="utf-8").splitlines())


def problem_features(data: Path, test: bool, reinflect: random.Random | None = None) -> list[Example]:
    """SIRA's sentences; with `reinflect`, roughly as they were before they were lemmatised."""
    examples = []
    for row in _json_lines(data / "labelled/problem_features.jsonl"):
        if held_out(row["text"]) != test:
            continue
        text, bounds = "", []
        for word in row["text"].split():
            if reinflect:
                word = reinflect.choice(_SPOKEN.get(word, [word]))
            joined = reinflect and re.fullmatch(r"n'?t|'s|[,.!?]", word)
            if reinflect and word in ("n't", "nt") and text.endswith("can"):
                word = word[1:]
            text += word if joined or not text else " " + word
            bounds.append((len(text) - len(word), len(text)))
        spans = [span for found in row["label"].get("name", {}).values() for span in found]
        features = [(bounds[first][0], bounds[min(last, len(bounds) - 1)][1]) for first, last in spans]
        sentiment = min(SENTIMENTS, key=lambda score: abs(score - row["senti"]))
        examples.append(Example([SentenceLabels(text, category_of(row["app"]), sentiment, features=features)]))
    return examples


def sentence_kinds(data: Path, test: bool) -> list[Example]:
    rows = read_rows(data / "labelled/sentence_kinds.csv")
    return [
        Example([SentenceLabels(row["text"], kind=row["kind"])])
        for row in rows
        if row["text"].strip() and held_out(row["text"]) == test
    ]


def privacy(data: Path, test: bool, domain: str | None = None) -> list[Example]:
    return [
        Example([SentenceLabels(text) for text in split_sentences(row["text"])], {"privacy": row["privacy"] == "1"})
        for row in read_rows(data / "labelled/privacy.csv")
        if held_out(row["text"]) == test and domain in (None, row["domain"])
    ]


def ux_aspects(data: Path, test: bool) -> list[Example]:
    """AWARE names one aspect a row, so it says which dimension is present and never which are absent."""
    examples = []
    for row in read_rows(data / "labelled/ux_aspects.csv"):
        if (dimension := UX_CATEGORIES.get(row["category"])) and held_out(row["text"]) == test:
            ux = {label: label[1] == row["sentiment"] for label in UX_LABELS if label[0] == dimension}
            examples.append(Example([SentenceLabels(row["text"], ux=ux)]))
    return examples


class ModelLabels:
    """The labels in `labels/`, joined by fingerprint to the text that they describe."""

    def __init__(self, data: Path) -> None:
        self.reviews = {fingerprint(text): (category, text) for category, text in unlabelled_reviews(data)}
        self.sentences = {
            fingerprint(sentence): (category, sentence)
            for category, text in self.reviews.values()
            for sentence in split_sentences(text)
        }

    def remarks(self, test: bool) -> list[Example]:
        examples = []
        for row in _json_lines(LABELS / "remarks.jsonl"):
            category, text = self.sentences.get(row["sentence"], ("", ""))
            if text and held_out(text) == test:
                labels = SentenceLabels(
                    text,
                    category,
                    stance=row["stance"],
                    features=[(start, end) for start, end in row["features"]],
                    remarks=[RemarkLabel(*remark) for remark in row["remarks"]],
                    ux={label: list(label) in row["ux"] for label in UX_LABELS},
                    flags={flag: flag in row["flags"] for flag in FLAGS},
                )
                examples.append(Example([labels]))
        return examples

    def flags(self, test: bool) -> list[Example]:
        examples = []
        for row in _json_lines(LABELS / "flags.jsonl"):
            category, text = self.reviews.get(row["review"], ("", ""))
            if text and held_out(text) == test:
                examples.append(_flagged_review(text, category, row["flags"]))
        return examples


def written_flags() -> list[Example]:
    """Model-written reviews, for the concerns that real ones seldom raise. None is held out."""
    return [
        _flagged_review(row["text"], row.get("category", "other"), row["flags"])
        for row in _json_lines(LABELS / "written_flags.jsonl")
    ]


def _flagged_review(text: str, category: str, positions: dict[str, list[int]]) -> Example:
    sentences = [
        SentenceLabels(sentence, category, flags={flag: i in positions.get(flag, []) for flag in FLAGS})
        for i, sentence in enumerate(split_sentences(text))
    ]
    return Example(sentences, {flag: flag in positions for flag in FLAGS})
