"""Model-written reviews of three fictional apps, to try sorespot on. They get a workspace of their own."""

from pathlib import Path

from sorespot.analysis.errors import SorespotError
from sorespot.analysis.progress import Progress, silent
from sorespot.indexes.sources.readers.reviews import read_file
from sorespot.indexes.store.status import has_reviews
from sorespot.indexes.store.workspace import Workspace

SAMPLE = Path(__file__).with_name("sample.csv")
NOTICE = "This is the sample: model-written reviews of three fictional apps, kept apart from your own data."
CATEGORIES = {"Stridelark": "health", "Pacewick": "health", "Mossling Meadow": "games"}


def open_sample(workspace: Workspace, progress: Progress = silent) -> Workspace:
    from sorespot.indexes.pipeline.catch_up import catch_up
    from sorespot.indexes.store.records import store_reviews

    sample = workspace if is_sample(workspace) else Workspace(workspace.folder / "sample")
    with sample.writer:
        if not is_sample(sample) and has_reviews(sample):
            raise SorespotError(f"{sample.folder} holds reviews of your own. Move it, and the sample can go there.")
        sample.set("sample", 1)
        reviews = read_file(SAMPLE)[0].reviews
        for app, category in CATEGORIES.items():
            if not has_reviews(sample, app):
                store_reviews(sample, [review for review in reviews if review.app == app], category)
        catch_up(sample, progress)
    return sample


def is_sample(workspace: Workspace) -> bool:
    return bool(workspace.setting("sample"))


def refuse_sample(workspace: Workspace) -> None:
    if is_sample(workspace):
        raise SorespotError(
            "This workspace holds the fictional sample. Add your reviews to your own workspace instead."
        )
