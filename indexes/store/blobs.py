"""Vectors and scores as SQLite stores them."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from sorespot.analysis.encoded import Vectors, unit
from sorespot.analysis.labels import SCORES, VECTOR_SIZE


def pack_vector(vector: Vectors) -> bytes:
    return bytes(np.rint(vector * (127 / np.abs(vector).max())).astype(np.int8).tobytes())


def packed_matrix(blobs: Iterable[bytes]) -> NDArray[np.int8]:
    return np.frombuffer(b"".join(blobs), np.int8).reshape(-1, VECTOR_SIZE)


def unpack_vectors(blobs: Iterable[bytes]) -> Vectors:
    return unit(packed_matrix(blobs).astype(np.float32))


def pack_scores(scores: NDArray[np.float32]) -> bytes:
    return scores.astype(np.float16).tobytes()


def unpack_scores(blobs: Iterable[bytes]) -> NDArray[np.float32]:
    return np.frombuffer(b"".join(blobs), np.float16).reshape(-1, len(SCORES)).astype(np.float32)
