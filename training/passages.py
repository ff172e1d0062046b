"""Reports and look-alikes that are labelled for one concern each: model-written sentences, and some of real reviews."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from sorespot.analysis.sentences import split_sentences
from training import concern_cases
from training.data import LABELS, json_lines


@dataclass(frozen=True)
class Passage:
    sentences: list[str]
    place: int  # of the sentence that the verdict rests on
    verdict: str  # "report", "denial" or "other"
    written: bool
    concern: str | None = None
    theme: str | None = None
    hypothesis: str | None = None  # in place of a concern


def labelled_passages(data: Path, seed: int = 0, most_around: int = 1) -> Iterator[Passage]:
    """A written sentence is set among commonplace ones, which the seed chooses."""
    rows, chooser = list(json_lines(LABELS / "passages.jsonl")), random.Random(seed)
    commonplace = [row["text"] for row in rows if "verdict" not in row]
    for row in (row for row in rows if "verdict" in row):
        about = {key: row.get(key) for key in ("concern", "theme", "hypothesis")}
        if "text" in row:
            before, after = (chooser.sample(commonplace, chooser.randint(0, most_around)) for _ in range(2))
            yield Passage([*before, row["text"], *after], len(before), row["verdict"], True, **about)
        else:
            sentences = split_sentences(concern_cases.model_labels(data).reviews[row["review"]][1])
            yield Passage(sentences, row["sentence"], row["verdict"], False, **about)
