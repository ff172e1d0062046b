"""The public data folder, and the split that training and benchmarks share."""

import csv
import hashlib
from collections.abc import Iterator
from pathlib import Path

HELD_OUT_SHARE = 0.12

_CATEGORY_OF = {
    "social": "instagram snapchat facebook tiktok twitter",
    "communication": "gmail yahoo-mail line skype viber whatsapp messenger fb_kids",
    "finance": "com.chase.sig.android com.bpi.ng.mobilebanking acorn",
    "health": "calm headspace",
    "transport": "lyft uber",
    "productivity": "dropbox word powerpoint shareit",
    "media": "netflix spotify flipboard",
    "education": "abcmouse",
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


def category_of(app: str) -> str:
    words = app.lower().split()
    for word in reversed(words):
        for category, apps in _CATEGORY_OF.items():
            if word in apps.split():
                return category
    return "other"


def unlabelled_reviews(data: Path) -> Iterator[tuple[str, str]]:
    """The category and text of every review that the model labels draw on."""
    for path in sorted((data / "reviews").rglob("*.csv")):
        category = "games" if path.parent.name == "games" else category_of(path.stem)
        for row in read_rows(path):
            for column in ("title", "text", "review", "content", "Review Text"):
                if row.get(column):
                    yield category, row[column]
    for row in read_rows(data / "labelled/review_kinds.csv"):
        # Garmin Connect's reviews are the topic benchmark.
        if row["language"] == "en" and row["app"] != "Garmin Connect":
            yield "health", row["text"]
    for row in read_rows(data / "labelled/privacy.csv"):
        if not held_out(row["text"]):
            yield "finance" if row["domain"] == "investing" else "shopping", row["text"]
    for name in ("sentence_kinds.csv", "ux_aspects.csv"):
        yield from (("other", row["text"]) for row in read_rows(data / "labelled" / name) if not held_out(row["text"]))
