"""Chinese Whispers on a similarity graph, as in SIRA, with what it takes to work at any size."""

import numpy as np
from numpy.typing import NDArray

from sorespot.analysis.encoded import Vectors, unit

Labels = NDArray[np.int64]

NEIGHBOURS = 12
EDGE = 0.85  # the least similarity that makes an edge
SAME_CENTRE = 0.8
CELL_SIZE = 400
CELLS_SEARCHED = 3
MOST_GROUPS = 6000
ROUNDS = 12
# A catch-all has this many members, which lie near usual names but give no family of them this share of votes.
LARGE, NAMED, AGREED = 150, 0.62, 0.4
SAME_NAME = 0.76
LEAST_PART = 0.03


def nearest(vectors: Vectors, centres: Vectors) -> tuple[Labels, NDArray[np.float32]]:
    """For each vector, the closest centre and how close it is."""
    index, closeness = np.zeros(len(vectors), np.int64), np.zeros(len(vectors), np.float32)
    for start in range(0, len(vectors) if len(centres) else 0, 4096):
        similarity = vectors[start : start + 4096] @ centres.T
        index[start : start + 4096], closeness[start : start + 4096] = similarity.argmax(1), similarity.max(1)
    return index, closeness


def group_sums(vectors: Vectors, labels: Labels) -> NDArray[np.float32]:
    sums = np.zeros((labels.max() + 1, vectors.shape[1]), np.float32)
    np.add.at(sums, labels, vectors)
    return sums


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
    for _ in range(ROUNDS):
        for turn in np.array_split(rng.permutation(connected), 32):
            heard = labels[neighbours[turn]]
            votes = ((heard[:, :, None] == heard[:, None, :]) * weights[turn, None, :]).sum(2)
            labels[turn] = heard[np.arange(len(turn)), votes.argmax(1)]
    return np.unique(labels, return_inverse=True)[1]


def _absorbed(centres: Vectors, sizes: NDArray[np.float64] | Labels, same: float) -> Labels:
    """Each group's own number, or that of a larger one with nearly its centre. Loose groups escape average linkage."""
    leaders, kept = np.arange(len(centres)), list[int]()
    closeness = centres @ centres.T
    for group in np.argsort(-sizes, kind="stable"):
        if kept and closeness[group, kept].max() >= same:
            leaders[group] = kept[closeness[group, kept].argmax()]
        else:
            kept.append(group)
    return leaders


def find_centres(vectors: Vectors, counts: NDArray[np.int64], least: int, alike: float) -> Vectors:
    """The centres of the topics that at least `least` reviews raise, largest first. `counts` is reviews a vector.

    Two groups are one topic if the mean similarity between their members reaches `alike`.
    """
    from scipy.cluster.hierarchy import fcluster, linkage
    from scipy.spatial.distance import squareform

    groups = chinese_whispers(*similarity_graph(vectors))
    sizes = np.bincount(groups)
    kept = np.argsort(-sizes, kind="stable")[:MOST_GROUPS]
    sums, reviews = group_sums(vectors, groups)[kept], np.bincount(groups, counts)[kept]
    # A sparse graph cuts a popular complaint into many groups, so alike groups are joined again.
    topics = np.zeros(len(kept), np.int64)
    if len(kept) > 1:
        means = sums / sizes[kept, None].astype(np.float32)
        distances = squareform(np.maximum(1 - means @ means.T, 0), checks=False)
        topics = fcluster(linkage(distances, "average"), 1 - alike, "distance") - 1
    topics = _absorbed(unit(group_sums(sums, topics)), np.bincount(topics, reviews), SAME_CENTRE)[topics]
    totals = np.bincount(topics, reviews)
    order = np.argsort(-totals, kind="stable")
    return unit(group_sums(sums, topics)[order[totals[order] >= least]])


def split_catch_alls(centres: Vectors, vectors: Vectors, gists: Vectors, names: Vectors) -> Vectors:
    """One strong word, such as "driver", can hold many complaints together. Their usual names tell them apart."""
    topics, parts = nearest(vectors, centres)[0], []
    for topic, centre in enumerate(centres):
        members = np.flatnonzero(topics == topic)
        parts.append(centre[None])
        if len(members) >= LARGE:
            named, fit = nearest(gists[members], names)
            voted, votes = np.unique(named, return_inverse=True)
            families = _absorbed(names[voted], np.bincount(votes), SAME_NAME)[votes]
            shares = np.bincount(families) / len(members)
            if fit.mean() >= NAMED and LEAST_PART <= shares.max() < AGREED:
                parts[-1] = unit(group_sums(vectors[members], families)[shares >= LEAST_PART])
    return np.vstack([centres[:0], *parts])
