"""Each labelled set as examples: its training part, or with `test` the part that is held out."""

import random
import re
from pathlib import Path
from typing import Any

from sorespot.analysis.labels import FLAGS, SENTIMENTS, UX_LABELS
from sorespot.analysis.learning.examples import Example, RemarkLabel, SentenceLabels
from sorespot.analysis.sentences import split_sentences
from training.data import (
    HELD_OUT_APPS,
    LABELS,
    category_of,
    fingerprint,
    held_out,
    json_lines,
    public_reviews,
    read_rows,
)

LATER_FLAGS = ("self_harm", "user_scams", "legal_threat")  # labelled only in the rows that are marked `all`
COMMONPLACE = 30  # characters; so short a sentence is in many reviews, and gives none of them away
CATEGORY_OF_DOMAIN = {"investing": "finance", "food delivery": "shopping"}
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


def problem_features(data: Path, test: bool, reinflect: random.Random | None = None) -> list[Example]:
    """SIRA's sentences; with `reinflect`, roughly as they were before they were lemmatised."""
    examples = []
    for row in json_lines(data / "labelled/problem_features.jsonl"):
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


def review_kinds(data: Path, test: bool) -> list[Example]:
    return [
        Example(
            [SentenceLabels(text, "health") for text in split_sentences(row["text"])],
            kinds={"bug": row["problem_report"] == "1", "request": row["feature_request"] == "1"},
        )
        for row in read_rows(data / "labelled/review_kinds.csv")
        if row["language"] == "en" and (row["app"] in HELD_OUT_APPS) == test and split_sentences(row["text"])
    ]


def privacy(data: Path, test: bool, domain: str | None = None) -> list[Example]:
    return [
        Example(
            [SentenceLabels(text, CATEGORY_OF_DOMAIN[row["domain"]]) for text in split_sentences(row["text"])],
            {"privacy": row["privacy"] == "1"},
        )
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
        self.public = list(public_reviews(data))
        # A title and a text each count as a review here. Each has its category, and whether it is held out.
        self.reviews = {
            fingerprint(text): (review.category, text, review.app in HELD_OUT_APPS or held_out(text))
            for review in self.public
            for text in (review.title, review.text)
            if text
        }
        self.sentences: dict[str, tuple[str, str, bool]] = {}
        for category, text, test in self.reviews.values():
            for sentence in split_sentences(text):
                key = fingerprint(sentence)
                if key not in self.sentences or (test and len(sentence) > COMMONPLACE):
                    self.sentences[key] = (category, sentence, test)

    def test_sentences(self) -> set[str]:
        """Those that a benchmark scores, less the commonplace."""
        examples = self.remarks(test=True) + self.flags(test=True)
        return {each.text for example in examples for each in example.sentences if len(each.text) > COMMONPLACE}

    def remarks(self, test: bool) -> list[Example]:
        examples = []
        for row in json_lines(LABELS / "remarks.jsonl"):
            category, text, kept_out = self.sentences.get(row["sentence"], ("", "", False))
            if text and kept_out == test:
                labels = SentenceLabels(
                    text,
                    category,
                    stances=(row["stance"],),
                    features=[(start, end) for start, end in row["features"]],
                    remarks=[RemarkLabel(*remark) for remark in row["remarks"]],
                    ux={label: list(label) in row["ux"] for label in UX_LABELS},
                    flags={flag: flag in row["flags"] for flag in FLAGS},
                )
                examples.append(Example([labels]))
        return examples

    def flags(self, test: bool) -> list[Example]:
        examples = []
        for row in json_lines(LABELS / "flags.jsonl"):
            category, text, kept_out = self.reviews.get(row["review"], ("", "", False))
            if text and kept_out == test:
                examples.append(_flagged_review(text, category, row))
        return examples


def written_flags() -> list[Example]:
    """Model-written reviews, for the concerns that real ones seldom raise. None is held out."""
    return [
        _flagged_review(row["text"], row.get("category", "other"), row)
        for row in json_lines(LABELS / "written_flags.jsonl")
    ]


def _flagged_review(text: str, category: str, row: dict[str, Any]) -> Example:
    positions = row["flags"]
    known = row.get("read_for") or [flag for flag in FLAGS if row.get("all") or flag not in LATER_FLAGS]
    sentences = [
        SentenceLabels(sentence, category, flags={flag: i in positions.get(flag, []) for flag in known})
        for i, sentence in enumerate(split_sentences(text))
    ]
    return Example(sentences, {flag: flag in positions for flag in known})
