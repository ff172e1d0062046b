"""A workspace to throw away."""

import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from sorespot.indexes.pipeline.catch_up import catch_up
from sorespot.indexes.store.records import store_reviews
from sorespot.indexes.store.review import Review
from sorespot.indexes.store.workspace import Workspace


@contextmanager
def workspace_of(*imports: Iterable[Review]) -> Iterator[Workspace]:
    with tempfile.TemporaryDirectory() as folder:
        workspace = Workspace(Path(folder))
        for reviews in imports:
            store_reviews(workspace, reviews)
            catch_up(workspace)
        yield workspace
