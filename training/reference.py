"""Whole apps kept out of training, with a sample of each one's reviews model-labelled with its issues."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from sorespot.indexes.store.review import Review
from training.data import LABELS, fingerprint, json_lines, public_reviews

REFERENCE = LABELS / "reference_issues.jsonl"
MOST_REVIEWS = 3000  # imported for one app, the labelled ones among them
FEWEST = 5  # labelled reviews, for an issue to be scored


@dataclass(frozen=True)
class Issue:
    request: bool
    wordings: list[str]  # a manager's name for it, a shorter one, and a description
    ids: set[str]


@dataclass(frozen=True)
class ReferenceApp:
    name: str
    sealed: bool  # no setting was chosen on it
    reviews: list[Review]
    labelled: set[str]  # ids
    issues: list[Issue]
    narrow: list[Issue]  # single symptoms, among many near misses
    absent: list[Issue]  # plausible, and raised by none of the labelled reviews


def reference_apps(data: Path) -> Iterator[ReferenceApp]:
    rows = {row["app"]: row for row in json_lines(REFERENCE)}
    texts: dict[str, dict[str, Review]] = {app: {} for app in rows}
    for review in public_reviews(data):
        if review.app in rows and review.body:
            key = fingerprint(review.body)
            texts[review.app][key] = Review("app", key, review.text, review.title or None)
    for app, row in rows.items():
        labels, others = row["reviews"], sorted(set(texts[app]) - set(row["reviews"]))
        kept = [*labels, *random.Random(0).sample(others, min(len(others), MOST_REVIEWS - len(labels)))]
        broad, narrow = list[Issue](), list[Issue]()
        for place, issue in enumerate(row["issues"]):
            ids = {key for key in labels if place in labels[key]}
            (narrow if issue.get("narrow") else broad).append(Issue(issue["type"] == "request", issue["wordings"], ids))
        yield ReferenceApp(
            app,
            row["use"] == "sealed",
            [texts[app][key] for key in kept],
            set(labels),
            [issue for issue in broad if len(issue.ids) >= FEWEST],
            narrow,
            [Issue(False, [wording], set()) for wording in row.get("absent", [])],
        )
