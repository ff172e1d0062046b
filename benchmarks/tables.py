"""What the benchmarks share: their one argument, Markdown output, and a workspace to throw away."""

import argparse
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from sorespot.indexes.pipeline.catch_up import catch_up
from sorespot.indexes.store.records import store_reviews
from sorespot.indexes.store.review import Review
from sorespot.indexes.store.workspace import Workspace


def data_folder() -> Path:
    parser = argparse.ArgumentParser()
    parser.add_argument("data", type=Path, help="the folder that holds labelled/ and reviews/")
    data: Path = parser.parse_args().data
    return data


def print_table(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    for row in [columns, ["---"] * len(columns), *rows]:
        print("|", " | ".join(f"{cell:.3f}" if isinstance(cell, float) else str(cell) for cell in row), "|", flush=True)
    print()


@contextmanager
def imported(texts: Sequence[str], app: str = "app") -> Iterator[Workspace]:
    """The texts as one app's reviews, with keys that count from 1."""
    with tempfile.TemporaryDirectory() as folder:
        workspace = Workspace(Path(folder))
        store_reviews(workspace, [Review(app, str(number), text) for number, text in enumerate(texts)])
        catch_up(workspace)
        yield workspace
