"""What the benchmarks share: their one argument, Markdown output, and a workspace to throw away."""

import argparse
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager
from pathlib import Path

from sorespot.indexes.store.review import Review
from sorespot.indexes.store.workspace import Workspace
from training.workspaces import workspace_of


def data_folder() -> Path:
    parser = argparse.ArgumentParser()
    parser.add_argument("data", type=Path, help="the folder that holds labelled/ and reviews/")
    data: Path = parser.parse_args().data
    return data


def print_table(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    for row in [columns, ["---"] * len(columns), *rows]:
        print("|", " | ".join(f"{cell:.3f}" if isinstance(cell, float) else str(cell) for cell in row), "|", flush=True)
    print()


def imported(texts: Sequence[str], app: str = "app") -> AbstractContextManager[Workspace]:
    """The texts as one app's reviews, with keys that count from 1."""
    return workspace_of(Review(app, str(number), text) for number, text in enumerate(texts))
