"""Every remark's vectors, in memory as they are stored: a quarter of the size that they are used at."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from sorespot.analysis.encoded import Vectors, lengths
from sorespot.analysis.grains import in_context
from sorespot.analysis.labels import VECTOR_SIZE
from sorespot.indexes.store.rows import plain_rows
from sorespot.indexes.store.workspace import Workspace, kept_while, per_revision

CHUNK = 256  # rows; stays in a core's cache
_PARTS = ("issue", "gist", "sentence")


class Packed:
    """Indexed and multiplied like the matrix of unit vectors that it stands for."""

    def __init__(self, rounded: NDArray[np.int8]) -> None:
        self._rounded = rounded

    def __getitem__(self, rows: Any) -> Vectors:
        vectors: Vectors = self._rounded[rows].astype(np.float32)
        vectors /= lengths(vectors)
        return vectors

    def __matmul__(self, columns: NDArray[np.float32]) -> NDArray[np.float32]:
        return np.asarray(self._by_chunk(lambda chunk: chunk @ columns) / self._lengths)

    @cached_property
    def _lengths(self) -> NDArray[np.float32]:
        return self._by_chunk(lengths)

    def _by_chunk(self, work: Callable[[Vectors], NDArray[np.float32]]) -> NDArray[np.float32]:
        starts = range(0, max(len(self._rounded), 1), CHUNK)
        return np.concatenate([work(self._rounded[start : start + CHUNK].astype(np.float32)) for start in starts])


@dataclass(frozen=True)
class RemarkVectors:
    keys: "pd.Index[int]"
    all_issues: Packed
    all_gists: Packed
    all_sentences: Packed

    def issues(self, keys: Any) -> Vectors:
        return self.all_issues[self.keys.get_indexer(keys)]

    def gists(self, keys: Any) -> Vectors:
        return self.all_gists[self.keys.get_indexer(keys)]

    def sentences(self, keys: Any) -> Vectors:
        return self.all_sentences[self.keys.get_indexer(keys)]

    def points(self, keys: Any) -> Vectors:
        """Where the remarks lie for grouping into topics."""
        rows = self.keys.get_indexer(keys)
        points = np.empty((len(rows), VECTOR_SIZE), np.float32)
        for start in range(0, len(rows), CHUNK):
            part = rows[start : start + CHUNK]
            points[start : start + CHUNK] = in_context(self.all_issues[part], self.all_sentences[part])
        return points


def read_remark_vectors(workspace: Workspace) -> RemarkVectors:
    sql = """SELECT g.remark, g.issue, g.gist, s.vector FROM remark_gists g
             CROSS JOIN remarks m ON m.key = g.remark CROSS JOIN sentences s ON s.key = m.sentence ORDER BY g.remark"""
    as_read = [("key", np.int64), *((part, f"S{VECTOR_SIZE}") for part in _PARTS)]
    as_used = [("key", np.int64), *((part, np.int8, VECTOR_SIZE) for part in _PARTS)]
    workspace.db.execute(f"PRAGMA mmap_size = {2**31}")  # a system call for each scattered page would double the time
    cursor = plain_rows(workspace.db, sql, ())  # while it is open, the count sees the same rows
    (count,) = workspace.db.execute("SELECT count(*) FROM remarks").fetchone()
    rows = np.fromiter(cursor, as_read, count).view(as_used)
    cursor.close()
    workspace.db.execute("PRAGMA mmap_size = 0")
    return RemarkVectors(pd.Index(rows["key"].copy()), *(Packed(rows[part]) for part in _PARTS))


def _which_remarks(workspace: Workspace) -> tuple[int, ...]:
    """A remark's vectors never change, and its key is never used again, so editing a topic need not reload them."""
    return tuple(workspace.db.execute("SELECT (SELECT count(*) FROM remarks), max(key) FROM remarks").fetchone())


remark_vectors = kept_while(per_revision(_which_remarks), read_remark_vectors)
