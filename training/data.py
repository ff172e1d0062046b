"""The public data folder, and the split that training and benchmarks share."""

import csv
import hashlib
import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

LABELS = Path(__file__).parent / "labels"
HELD_OUT_SHARE = 0.12
# Nothing of these apps is trained on: those of the reference, their near twins, and those of other benchmarks.
HELD_OUT_APPS = frozenset((LABELS / "held_out_apps.txt").read_text("utf-8").splitlines())

_CATEGORY_OF = {
    "social": "instagram snapchat facebook tiktok twitter dating",
    "communication": "gmail yahoo-mail line skype viber whatsapp messenger fb_kids meetings",
    "finance": "com.chase.sig.android com.bpi.ng.mobilebanking acorn banking crypto investing payments",
    "health": "calm headspace fitness medical mood_habits",
    "transport": "lyft uber maps",
    "shopping": "shopping food_delivery",
    "productivity": "dropbox word powerpoint shareit notes_todo",
    "media": "netflix spotify flipboard music reading video_streaming",
    "education": "abcmouse education language_learning",
    "games": "surfers saga",
}


def fingerprint(text: str) -> str:
    return hashlib.sha256(text.lower().encode()).hexdigest()[:14]


def held_out(text: str) -> bool:
    """By text, so that a repeated sentence is never on both sides."""
    return int(fingerprint(text)[:8], 16) / 16**8 < HELD_OUT_SHARE


def read_rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def json_lines(path: Path) -> Iterator[dict[str, Any]]:
    with path.open(encoding="utf-8") as file:
        yield from map(json.loads, file)


def category_of(app: str) -> str:
    words = app.lower().split()
    for word in reversed(words):
        for category, apps in _CATEGORY_OF.items():
            if word in apps.split():
                return category
    return "other"


@dataclass(frozen=True)
class PublicReview:
    app: str
    category: str
    title: str
    text: str

    @property
    def body(self) -> str:
        return "\n".join(filter(None, (self.title, self.text)))


def public_reviews(data: Path) -> Iterator[PublicReview]:
    """Every English review that the model labels draw on."""
    for path in sorted((data / "reviews").rglob("*.csv")):
        group = path.parent.name
        category = "games" if group == "games" else category_of(path.stem)
        for row in read_rows(path) if group != "languages" else []:
            text = next(filter(None, map(row.get, ("text", "review", "content", "Review Text"))), "")
            yield PublicReview(row["app"] if group == "wide" else path.stem, category, row.get("title") or "", text)
    for row in read_rows(data / "labelled/review_kinds.csv"):
        if row["language"] == "en":
            yield PublicReview(row["app"], "health", "", row["text"])
