"""Chinese Whispers on a similarity graph, as in SIRA, with what it takes to work at any size."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sorespot.analysis.encoded import Vectors, unit

Labels = NDArray[np.int64]

NEIGHBOURS = 12
EDGE = 0.85  # the least similarity that makes an edge
CELL_SIZE = 400
CELLS_SEARCHED = 3
MOST_GROUPS = 4000
ROUNDS = 12
SETTLED = 0.01  # the share of labels that may still change in the last of them
SETTLING = 4  # rounds of moving each centre to the middle of its members
NOWHERE = -1


@dataclass(frozen=True)
class Grain:
    """How finely to group."""

    alike: float  # the mean similarity between two groups' members that makes them one
    near: float  # to its centre, for a member
    same: float  # between two centres, which makes them one
    fewest: int  # reviews


def nearest(vectors: Vectors, centres: Vectors) -> tuple[Labels, NDArray[np.float32]]:
    """For each vector, the closest centre and how close it is."""
    index, closeness = np.zeros(len(vectors), np.int64), np.zeros(len(vectors), np.float32)
    for start in range(0, len(vectors) if len(centres) else 0, 4096):
        similarity = vectors[start : start + 4096] @ centres.T
        index[start : start + 4096], closeness[start : start + 4096] = similarity.argmax(1), similarity.max(1)
    return index, closeness


def group_sums(vectors: Vectors, labels: Labels) -> NDArray[np.float32]:
    from scipy.sparse import csr_array

    return np.asarray(csr_array((np.ones(len(labels), np.float32), (labels, np.arange(len(labels))))) @ vectors)


def similarity_graph(vectors: Vectors) -> tuple[Labels, NDArray[np.float32]]:
    """Each vector's nearest others and the edge weights. Only vectors in nearby cells are ever compared."""
    centres = vectors[:: min(CELL_SIZE, len(vectors))]
    for _ in range(2):
        cell, _ = nearest(vectors, centres)
        centres = unit(group_sums(vectors, np.unique(cell, return_inverse=True)[1]))
    cell, _ = nearest(vectors, centres)
    neighbours = np.tile(np.arange(len(vectors))[:, None], NEIGHBOURS)
    weights = np.zeros(neighbours.shape, np.float32)
    for own, nearby in enumerate(np.argsort(-centres @ centres.T, kind="stable")[:, :CELLS_SEARCHED]):
        members, others = np.flatnonzero(cell == own), np.flatnonzero(np.isin(cell, [own, *nearby]))
        count = min(NEIGHBOURS, len(others))
        for part in np.array_split(members, len(members) // 1000 + 1) if len(members) else []:
            similarity = vectors[part] @ vectors[others].T
            similarity[part[:, None] == others] = 0
            best = np.argpartition(-similarity, count - 1)[:, :count]
            neighbours[part, :count], weights[part, :count] = others[best], np.take_along_axis(similarity, best, 1)
    return neighbours, np.where(weights >= EDGE, weights, 0).astype(np.float32)


def chinese_whispers(neighbours: Labels, weights: NDArray[np.float32]) -> Labels:
    """Each node in turn takes the label with the most weight among its neighbours; a small share go at once."""
    labels = np.arange(len(neighbours))
    connected = np.flatnonzero(weights.any(1))
    rng = np.random.default_rng(0)
    for _ in range(ROUNDS if len(connected) else 0):
        before = labels.copy()
        for turn in np.array_split(rng.permutation(connected), min(32, len(connected))):
            heard = labels[neighbours[turn]]
            votes = ((heard[:, :, None] == heard[:, None, :]) * weights[turn, None, :]).sum(2)
            labels[turn] = heard[np.arange(len(turn)), votes.argmax(1)]
        if (labels != before).sum() <= SETTLED * len(connected):
            break
    return np.unique(labels, return_inverse=True)[1]


def place(vectors: Vectors, centres: Vectors, near: float) -> tuple[Labels, NDArray[np.float32]]:
    """As `nearest`, but NOWHERE for a vector that is near no centre."""
    index, closeness = nearest(vectors, centres)
    return np.where(closeness >= near, index, NOWHERE), closeness


def find_centres(vectors: Vectors, counts: NDArray[np.integer], grain: Grain) -> Vectors:
    """The centres of the groups, largest first. `counts` is reviews a vector."""
    if not len(vectors):
        return vectors
    groups = chinese_whispers(*similarity_graph(vectors))
    sizes = np.bincount(groups)
    kept = np.argsort(-sizes, kind="stable")[:MOST_GROUPS]
    sums, reviews = group_sums(vectors, groups)[kept], np.bincount(groups, counts)[kept]
    joined = _average_linkage((sums / sizes[kept, None]).astype(np.float32), grain.alike)
    centres = _distinct(group_sums(sums, joined), np.bincount(joined, reviews), grain)
    # Which small group joined which is a matter of chance. Where the centres settle is much less so.
    for _ in range(SETTLING if len(centres) else 0):
        labels = place(vectors, centres, grain.near)[0] + 1
        centres = _distinct(group_sums(vectors, labels)[1:], np.bincount(labels, counts)[1:], grain)
    return centres


def _average_linkage(means: NDArray[np.float32], alike: float) -> Labels:
    """A sparse graph cuts a popular complaint into many groups, so alike groups are joined again."""
    from scipy.cluster.hierarchy import fcluster, linkage
    from scipy.spatial.distance import squareform

    if len(means) < 2:
        return np.zeros(len(means), np.int64)
    distances = squareform(np.maximum(1 - means @ means.T, 0), checks=False)
    return np.asarray(fcluster(linkage(distances, "average"), 1 - alike, "distance") - 1)


def _distinct(sums: NDArray[np.float32], sizes: NDArray[Any], grain: Grain) -> Vectors:
    """The centres of the groups that are large enough, once each has absorbed the smaller ones with nearly its own."""
    order = np.argsort(-sizes, kind="stable")[: np.count_nonzero(sizes >= grain.fewest)]
    sums, leaders = sums[order], np.arange(len(order))
    closeness = unit(sums) @ unit(sums).T
    for group in range(1, len(order)):
        larger = closeness[group, :group] * (leaders[:group] == np.arange(group))
        if larger.max() >= grain.same:
            leaders[group] = larger.argmax()
    return unit(group_sums(sums, leaders)[np.unique(leaders)]) if len(order) else sums
