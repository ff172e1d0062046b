"""Text in other languages with what is known of it: model labels, model-written pairs, and three public sets."""

import random
from dataclasses import dataclass
from pathlib import Path

from sorespot.analysis.labels import KINDS, REMARK_TYPES, STANCES
from sorespot.analysis.sentences import split_sentences
from training.data import HELD_OUT_APPS, LABELS, fingerprint, json_lines, read_rows

HELD_OUT_JAPANESE = "Paypay"
HELD_OUT_ARABIC = "0123"  # the first digits of the hashes of a quarter of the reviews
LONGEST = 200  # characters of a review that is taught as one sentence
RATED = {1: 140, 5: 360}  # sentences of each language, by their reviews' stars
# The apps of the labels that are marked `test`.
HELD_OUT = frozenset(
    "Salatuk|de.hexal.pollenflug|hey-banco|maxim|it.lispa.sire.app.mobile.allertalom|paypay|Netflix|Discord대화채팅모임|"
    "PokémonGO|112 BE|Alarm112|Nubank|ru.harmonicsoft.caloriecounter|fizy|Momo|米家".split("|")
)
_NEITHER = tuple(kind for kind in KINDS if kind not in ("bug", "request"))


@dataclass(frozen=True)
class Labelled:
    language: str
    text: str
    stance: str
    remarks: list[tuple[str, str]]  # each one's type, and its gist in English


@dataclass(frozen=True)
class Judged:
    """What people said of a review or a sentence."""

    language: str
    text: str
    kinds: tuple[str, ...]  # it has one of these
    span: tuple[int, int] | None = None

    @property
    def stances(self) -> tuple[str, ...]:
        if self.kinds == _NEITHER:
            return tuple(stance for stance in STANCES if stance not in ("fault", "request"))
        return (*REMARK_TYPES[:3], "vague_negative")


def labelled(data: Path, test: bool) -> list[Labelled]:
    """The test part has one held-out app a language (three in Korean)."""
    files = [*sorted((data / "reviews/languages").glob("*.csv")), data / "labelled/review_kinds.csv"]
    texts = {
        fingerprint(sentence): sentence
        for file in files
        for row in read_rows(file)
        for sentence in split_sentences(row.get("title") or "") + split_sentences(row["text"])
    }
    return [
        Labelled(row["language"], texts[row["sentence"]], row["stance"], list(map(tuple, row.get("remarks", []))))
        for row in json_lines(LABELS / "languages/labelled.jsonl")
        if row.get("test", False) == test and row["sentence"] in texts
    ]


def rated(data: Path) -> list[tuple[str, int]]:
    """Short sentences of reviews with one star or five, each with its stars."""
    rng, found = random.Random(0), []
    for file in sorted((data / "reviews/languages").glob("*.csv")):
        rows = [row for row in read_rows(file) if row["app"] not in HELD_OUT | HELD_OUT_APPS]
        for stars, count in RATED.items():
            own = [row for row in rows if row["rating"].startswith(str(stars))]
            texts = sorted({text for row in own for text in split_sentences(row["text"]) if len(text.encode()) < 130})
            found += [(text, stars) for text in rng.sample(texts, min(len(texts), count))]
    return found


def written() -> list[tuple[str, str]]:
    """Each a sentence, and the same in English."""
    lines = (LABELS / "languages/written.txt").read_text("utf-8").splitlines()
    rows = [line.split("|") for line in lines if not line.startswith("#")]
    return [(text, row[0]) for row in rows for text in row[1:]]


def judged(data: Path, test: bool) -> list[Judged]:
    found = []
    for row in read_rows(data / "labelled/review_kinds.csv"):
        if row["language"] == "fr" and (row["app"] in HELD_OUT_APPS) == test:
            said = (("bug", row["problem_report"]), ("request", row["feature_request"]))
            found.append(Judged("fr", row["text"], tuple(kind for kind, yes in said if yes == "1") or _NEITHER))
    for row in read_rows(data / "labelled/ar_review_kinds.csv"):
        if (fingerprint(row["text"])[0] in HELD_OUT_ARABIC) == test:
            kinds = {"bug_report": ("bug",), "improvement_request": ("request",)}.get(row["kind"], _NEITHER)
            found.append(Judged("ar", row["text"], kinds))
    for row in read_rows(data / "labelled/ja_problem_phrases.csv"):
        if (row["app"] == HELD_OUT_JAPANESE) == test:
            phrase = row["problem_or_request"]
            start = row["text"].find(phrase)
            span = (start, start + len(phrase)) if phrase and start >= 0 else None
            found.append(Judged("ja", row["text"], ("bug", "request") if phrase else _NEITHER, span))
    return [each for each in found if each.text.strip() and (test or len(each.text) <= LONGEST)]
