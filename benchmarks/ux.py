"""Everything about UX dimensions. Here: the rating models on held-out ratings, and Kano classes on random halves."""

import tempfile
from pathlib import Path

import numpy as np
import pandas as pd

from benchmarks import ux_simulation, ux_spam, ux_tagging
from benchmarks.tables import data_folder, print_table
from benchmarks.ux_network import network_predictions
from sorespot.analysis.labels import DIMENSIONS
from sorespot.analysis.ux.kano import UNKNOWN, assess, sides_of
from sorespot.analysis.ux.ratings import RatingModel
from sorespot.indexes.sources.importing import import_files
from sorespot.indexes.store.frames import all_reviews
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.shared.kano_signs import informative

FILES = ["ios/lyft.csv", "ios/calm.csv", "games/com.roblox.client.csv", "top20/Spotify.csv"]
HALVED = ["lyft", "calm"]
SPLITS = 50


def rating_errors(reviews: pd.DataFrame) -> list[float]:
    """Root mean squared error on a random quarter of one app's reviews."""
    held = np.random.default_rng(0).random(len(reviews)) < 0.25
    said, ratings, apps = sides_of(reviews[list(DIMENSIONS)]), reviews["rating"], reviews["app"]
    inputs, known = said.to_numpy(), ratings[~held].to_numpy()
    design = np.column_stack([inputs, np.ones(len(inputs))])
    predictions = [
        known.mean(),
        (design[held] @ np.linalg.lstsq(design[~held], known)[0]).clip(1, 5),
        network_predictions(inputs[~held], known, inputs[held]),
        RatingModel(said[~held], ratings[~held], apps[~held]).predict(said[held], apps[held]),
    ]
    return [float(np.sqrt(((each - ratings[held]) ** 2).mean())) for each in predictions]


def halves(reviews: pd.DataFrame) -> list[object]:
    """How often two random halves agree. Two verdicts of "not enough evidence" agree, so those are counted too."""
    agreeing, classed, opposed = [], [], []
    for seed in range(SPLITS):
        first = np.random.default_rng(seed).permutation(len(reviews)) % 2 == 0
        one, other = (
            np.array([each.kano_class for each in assess(half[list(DIMENSIONS)], half["rating"], half["app"])])
            for half in (reviews[first], reviews[~first])
        )
        both = (one != UNKNOWN) & (other != UNKNOWN)
        agreeing.append((one == other).sum())
        classed.append(both.sum())
        opposed.append((both & (one != other)).sum())
    enough = f"{np.mean(np.array(agreeing) >= 5):.0%}"
    return [enough, *(f"{np.mean(each):.2f}" for each in (agreeing, classed, opposed))]


def report(workspace: Workspace) -> None:
    apps = dict(iter(informative(workspace, all_reviews(workspace)).groupby("app", observed=True)))
    print_table(
        ["Held-out RMSE, stars", "Mean", "Linear", "Bi-LSTM (the paper's)", "Linear, bounded scale (shipped)"],
        [[app, *rating_errors(reviews)] for app, reviews in apps.items()],
    )
    print_table(
        ["App", "Splits agreeing on 5 or 6", "Dimensions agreeing", "Classed in both", "Classed differently"],
        [[app, *halves(apps[app])] for app in HALVED],
    )


def main(data: Path) -> None:
    ux_spam.main(data)
    ux_tagging.main(data)
    ux_simulation.main()
    with tempfile.TemporaryDirectory() as folder:
        workspace = Workspace(Path(folder))
        for path in (data / "reviews" / name for name in FILES):
            import_files(workspace, [path], app=path.stem)
        report(workspace)


if __name__ == "__main__":
    main(data_folder())
