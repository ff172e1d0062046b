"""False alarms among ordinary reviews, from the screen alone, as after a quick import.

`concern_readings.jsonl` holds a model's reading of flagged reviews, drawn at random from those that have no training
label. Precision is taken over those that are still flagged, so draw and read afresh after retraining the encoder.
"""

import json
from pathlib import Path

import pandas as pd

from benchmarks.tables import data_folder, print_table
from sorespot.indexes.pipeline.concerns import flagged
from training.concern_cases import analysed
from training.data import fingerprint, public_reviews

READINGS = Path(__file__).parent / "concern_readings.jsonl"
GAME_REVIEWS = 4000


def _flags(reviews: pd.DataFrame) -> set[tuple[int, str]]:
    with analysed(reviews) as (workspace, row_of):
        found = flagged(workspace)
        return set(zip(found["review"].map(row_of), found["concern"], strict=True))


def main() -> None:
    parts = (
        (each.category, text) for each in public_reviews(data_folder()) for text in (each.title, each.text) if text
    )
    ordinary = pd.DataFrame(parts, columns=["category", "body"])
    games = ordinary[ordinary["category"] == "games"].sample(GAME_REVIEWS, random_state=0)
    rates = pd.Series([concern for _, concern in _flags(games)]).value_counts() / GAME_REVIEWS

    readings = pd.DataFrame(map(json.loads, READINGS.read_text("utf-8").splitlines()))
    texts = pd.Series(ordinary["body"].to_numpy(), ordinary["body"].map(fingerprint))
    readings["body"] = readings["review"].map(texts[~texts.index.duplicated()])
    flags = _flags(readings)
    readings = readings[[case in flags for case in readings["concern"].items()]]
    print_table(
        ["Concern", "Flagged reviews read", "Model-labelled precision", f"Flagged among {GAME_REVIEWS:,} game reviews"],
        [
            [concern, len(own), float(own["right"].mean()), f"{rates.get(concern, 0):.2%}"]
            for concern, own in readings.groupby("concern")
        ],
    )


if __name__ == "__main__":
    main()
