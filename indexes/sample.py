"""Model-written reviews of three fictional apps, to try sorespot on. They get a workspace of their own."""

from pathlib import Path

from analysis.progress import Progress, silent
from indexes.importing import read_plain
from indexes.workspace import Workspace

SAMPLE = Path(__file__).with_name("sample.csv")
NOTICE = "This is the sample: model-written reviews of three fictional apps, kept apart from your own data."
CATEGORIES = {"Stridelark": "health", "Pacewick": "health", "Mossling Meadow": "games"}


def open_sample(workspace: Workspace, progress: Progress = silent) -> Workspace:
    from indexes.pipeline import catch_up
    from indexes.records import store_reviews

    sample = workspace if is_sample(workspace) else Workspace(workspace.folder / "sample")
    with sample.writer:
        sample.set("sample", 1)
        reviews = read_plain(SAMPLE)
        for app, category in CATEGORIES.items():
            store_reviews(sample, [review for review in reviews if review.app == app], category)
        catch_up(sample, progress)
    return sample


def is_sample(workspace: Workspace) -> bool:
    return bool(workspace.setting("sample"))
