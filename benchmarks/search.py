"""Mean average precision on search.csv, each query ranking the reviews that were judged for it."""

from collections import defaultdict
from itertools import groupby
from statistics import mean

from sentence_transformers import CrossEncoder, SentenceTransformer
from sklearn.metrics import average_precision_score

from benchmarks.tables import data_folder, imported, print_table
from sorespot.indexes.search.ranking import rank_reviews
from sorespot.indexes.store.frames import all_reviews
from training.data import read_rows


def main() -> None:
    rows = sorted(read_rows(data_folder() / "labelled/search.csv"), key=lambda row: (row["app"], row["query"]))
    embedder = SentenceTransformer("sentence-transformers/all-MiniLM-L6-v2")
    ranker = CrossEncoder("cross-encoder/ms-marco-MiniLM-L6-v2")
    precision = defaultdict(list)
    for query, group in groupby(rows, lambda row: row["query"]):
        judged = list(group)
        texts = [row["text"] for row in judged]
        with imported(texts) as workspace:
            ranked = rank_reviews(workspace, query, all_reviews(workspace), len(texts)).sort_values("review")
        scores = {
            "sorespot": ranked["score"],
            "all-MiniLM-L6-v2 vectors": embedder.encode(texts) @ embedder.encode(query),
            "ms-marco cross-encoder on every review": ranker.predict([(query, text) for text in texts]),
        }
        for method, score in scores.items():
            precision[method].append(average_precision_score([row["relevant"] == "1" for row in judged], score))
    print_table(["Method", "Mean average precision"], [[method, mean(each)] for method, each in precision.items()])


if __name__ == "__main__":
    main()
