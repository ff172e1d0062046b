"""Every remark's vectors, in memory as they are stored: a quarter of the size that they are used at."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from sorespot.analysis.encoded import Vectors, unit
from sorespot.analysis.grains import in_context
from sorespot.indexes.store.blobs import packed_matrix
from sorespot.indexes.store.frames import query
from sorespot.indexes.store.workspace import Workspace, per_revision

CHUNK = 2048  # rows; stays in a core's cache


@dataclass(frozen=True)
class RemarkVectors:
    keys: "pd.Index[int]"
    packed_issues: NDArray[np.int8]
    packed_gists: NDArray[np.int8]
    packed_sentences: NDArray[np.int8]

    def issues(self, keys: Any) -> Vectors:
        return _unpacked(self.packed_issues, self.keys.get_indexer(keys))

    def gists(self, keys: Any) -> Vectors:
        return _unpacked(self.packed_gists, self.keys.get_indexer(keys))

    def sentences(self, keys: Any) -> Vectors:
        return _unpacked(self.packed_sentences, self.keys.get_indexer(keys))

    def points(self, keys: Any) -> Vectors:
        """Where the remarks lie for grouping into topics."""
        rows = self.keys.get_indexer(keys)
        parts = np.array_split(rows, len(rows) // CHUNK + 1)
        return np.concatenate(
            [in_context(_unpacked(self.packed_issues, part), _unpacked(self.packed_sentences, part)) for part in parts]
        )

    def chunks(self) -> Iterator[tuple[Vectors, ...]]:
        """The issues, gists and sentences of all, in order."""
        for start in range(0, max(len(self.keys), 1), CHUNK):
            packed = self.packed_issues, self.packed_gists, self.packed_sentences
            yield tuple(_unpacked(each, slice(start, start + CHUNK)) for each in packed)


def _unpacked(packed: NDArray[np.int8], rows: Any) -> Vectors:
    return unit(packed[rows].astype(np.float32))


def read_remark_vectors(workspace: Workspace) -> RemarkVectors:
    rows = query(
        workspace,
        """SELECT g.remark, g.issue, g.gist, s.vector FROM remark_gists g
           CROSS JOIN remarks m ON m.key = g.remark CROSS JOIN sentences s ON s.key = m.sentence ORDER BY g.remark""",
    )
    matrices = (packed_matrix(rows[name].tolist()) for name in ("issue", "gist", "vector"))
    return RemarkVectors(pd.Index(rows["remark"], dtype=np.int64), *matrices)


remark_vectors = per_revision(read_remark_vectors)
