"""Agreement with people's clusters (ARI), beside methods on all-MiniLM-L6-v2 vectors of whole reviews."""

from collections import defaultdict
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.cluster import AgglomerativeClustering
from sklearn.metrics import adjusted_rand_score

from benchmarks.tables import data_folder, imported, print_table
from sorespot.analysis.clustering import chinese_whispers
from sorespot.analysis.encoded import Vectors
from sorespot.indexes.store.export import review_records
from training.data import read_rows

LEAST_REVIEWS = 30

Rows = list[dict[str, str]]


def labelled_sets(data: Path) -> dict[str, Rows]:
    sets = defaultdict(list)
    for row in read_rows(data / "labelled/clusters.csv"):
        if row["language"] == "en":
            sets[f"Garmin {row['kind'].replace('_', ' ')}s"].append(row)
    for row in read_rows(data / "labelled/clusters_by_release.csv"):
        sets[f"{row['app'].split('.')[1]} {row['version']} {row['kind'].lower()}s"].append(row)
    return {name: rows for name, rows in sets.items() if len(rows) >= LEAST_REVIEWS}


def sorespot(texts: list[str]) -> dict[str, list[str]]:
    """A review's first topic, and its first cause. One without any is a cluster of its own."""
    with imported(texts) as workspace:
        reviews = list(review_records(workspace))
    return {
        f"sorespot's {level}": [str((review[level] or [f"alone {review['id']}"])[0]) for review in reviews]
        for level in ("topics", "causes")
    }


def whispers(vectors: Vectors, threshold: float) -> Any:
    similarity = vectors @ vectors.T - np.eye(len(vectors), dtype=np.float32)
    everyone = np.tile(np.arange(len(vectors)), (len(vectors), 1))
    return chinese_whispers(everyone, similarity * (similarity > threshold))


def bertopic(texts: list[str], vectors: Vectors) -> Any:
    from bertopic import BERTopic

    return BERTopic().fit_transform(texts, vectors)[0]


def main() -> None:
    from sentence_transformers import SentenceTransformer

    embedder = SentenceTransformer("sentence-transformers/all-MiniLM-L6-v2")
    sets, scores = labelled_sets(data_folder()), defaultdict(list)
    for rows in sets.values():
        texts = [row["text"] for row in rows]
        vectors = np.asarray(embedder.encode(texts))
        linkage = AgglomerativeClustering(None, metric="cosine", linkage="average", distance_threshold=0.6)
        found = {
            **sorespot(texts),
            "Chinese Whispers at 0.5": whispers(vectors, 0.5),
            "Chinese Whispers at 0.6": whispers(vectors, 0.6),
            "Average linkage at 0.6": linkage.fit_predict(vectors),
            "BERTopic": bertopic(texts, vectors),
        }
        for method, clusters in found.items():
            scores[method].append(adjusted_rand_score([row["cluster"] for row in rows], clusters))
    columns = [f"{name} ({len(rows)})" for name, rows in sets.items()]
    print_table(["ARI", *columns, "Mean"], [[method, *each, np.mean(each)] for method, each in scores.items()])


if __name__ == "__main__":
    main()
