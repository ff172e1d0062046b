"""Reviews in other languages: kinds, stances, clusters, counts for English subjects, and speed. All are held out."""

import resource
import time
from collections.abc import Sequence
from itertools import groupby, islice
from pathlib import Path

import numpy as np
from sklearn.metrics import adjusted_rand_score, f1_score

from benchmarks.tables import data_folder, imported, print_table
from sorespot.analysis.encoder import load_encoder
from sorespot.analysis.multilingual.encoder import MultilingualEncoder, load_multilingual
from sorespot.analysis.sentences import split_sentences
from sorespot.indexes.store.export import review_records
from sorespot.tools.explore.count_reviews import count_reviews
from training.data import read_rows
from training.languages import foreign

CRITICAL = ("fault", "complaint", "request")
PRAISE = ("praise", "vague_positive")
NEAREST = 10
# Model-written, for the clusters of `clusters.csv` that have four or more French reviews.
SUBJECTS = {
    ("problem_report", "8"): "connecting to the watch",
    ("problem_report", "35"): "syncing",
    ("problem_report", "22"): "pairing",
    ("problem_report", "21"): "notifications",
    ("problem_report", "20"): "app not working",
    ("problem_report", "2"): "bluetooth",
    ("feature_request", "39"): "missing activity types",
    ("feature_request", "30"): "confusing interface",
    ("feature_request", "80"): "units of measurement",
    ("feature_request", "56"): "creating workouts",
    ("feature_request", "36"): "sharing with friends",
    ("feature_request", "68"): "sleep tracking",
}

Row = list[object]


def kinds(data: Path, encoder: MultilingualEncoder) -> list[Row]:
    """A review has a kind if any of its sentences has."""
    reviews = foreign.judged(data, test=True)
    sentences = [split_sentences(review.text) for review in reviews]
    read = iter(encoder.encode([text for own in sentences for text in own]))
    found = [{each.kind for each in islice(read, len(own))} for own in sentences]
    rows: list[Row] = []
    for name, language, wanted in (
        ("French problem reports", "fr", {"bug"}),
        ("French requests", "fr", {"request"}),
        ("Arabic bug reports", "ar", {"bug"}),
        ("Arabic requests", "ar", {"request"}),
        ("Japanese problems and requests", "ja", {"bug", "request"}),
    ):
        pairs = [
            (bool(wanted & set(review.kinds)), bool(wanted & own))
            for review, own in zip(reviews, found, strict=True)
            if review.language == language
        ]
        rows.append([name, len(pairs), float(f1_score(*zip(*pairs, strict=True)))])
    return rows


def stances(data: Path, encoder: MultilingualEncoder) -> list[Row]:
    """A remark is placed if its own English gist is among the nearest of all the languages' gists."""
    labelled = foreign.labelled(data, test=True)
    gists = sorted({gist for each in labelled for type, gist in each.remarks if type in CRITICAL})
    meanings = load_encoder().meanings(gists)
    pairs = list(zip(labelled, encoder.encode([each.text for each in labelled]), strict=True))
    groups = {language: list(own) for language, own in groupby(pairs, lambda pair: pair[0].language)}
    rows: list[Row] = []
    for language, own in (groups | {"All": pairs}).items():
        critical = [(label.stance in CRITICAL, found.stance in CRITICAL) for label, found in own]
        praise = [found.stance in CRITICAL for label, found in own if label.stance in PRAISE]
        placed = [
            any(
                gists[place] in [gist for _, gist in label.remarks]
                for remark in found.remarks
                for place in np.argsort(-meanings.issues @ remark.issue - meanings.gists @ remark.gist)[:NEAREST]
            )
            for label, found in own
            if label.stance in CRITICAL and found.remarks
        ]
        f1 = float(f1_score(*zip(*critical, strict=True)))
        rows.append([language, len(own), f1, f"{sum(praise)} of {len(praise)}", f"{sum(placed)} of {len(placed)}"])
    return rows


def clusters(data: Path, language: str) -> list[Row]:
    """Each kind's reviews are imported alone. A review without a topic, or a cause, is a cluster of its own."""
    rows: list[Row] = []
    for kind in ("problem_report", "feature_request"):
        own = [row for row in _clustered(data, language) if row["kind"] == kind]
        with imported([row["text"] for row in own]) as workspace:
            reviews = list(review_records(workspace))
        found = (
            [str((review[level] or [f"alone {review['id']}"])[0]) for review in reviews]
            for level in ("topics", "causes")
        )
        rows.append([language, kind, *(adjusted_rand_score([row["cluster"] for row in own], each) for each in found)])
    return rows


def subjects(data: Path, language: str) -> list[Row]:
    """A review is in one cluster but may raise several subjects, so the number counted stands in for precision."""
    reviews = _clustered(data, language)
    rows: list[Row] = []
    with imported([row["text"] for row in reviews]) as workspace:
        for cluster, subject in SUBJECTS.items():
            members = {key for key, row in enumerate(reviews, 1) if (row["kind"], row["cluster"]) == cluster}
            counted = set(count_reviews(workspace, subject=subject).review_keys)
            rows.append([subject, len(members), len(members & counted), len(counted)])
    return [*rows, ["All", *np.array([row[1:] for row in rows]).sum(0)]]


def speed(data: Path, encoder: MultilingualEncoder) -> Sequence[object]:
    files = sorted((data / "reviews/languages").glob("*.csv"))
    texts = list({text for file in files for row in read_rows(file)[::20] for text in split_sentences(row["text"])})
    started, used = time.perf_counter(), time.process_time()
    encoder.encode(texts)
    rates = len(texts) / (time.perf_counter() - started), len(texts) / (time.process_time() - used)
    return len(texts), *map(round, rates), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20


def _clustered(data: Path, language: str) -> list[dict[str, str]]:
    return [row for row in read_rows(data / "labelled/clusters.csv") if row["language"] == language]


def main() -> None:
    data, encoder = data_folder(), load_multilingual()
    print_table(["Sentences", "A second", "A CPU second", "Peak memory (GB)"], [speed(data, encoder)])
    print_table(["Kind", "Texts", "F1"], kinds(data, encoder))
    columns = ["Language", "Sentences", "Complaint or request, F1", "Praise read as either", "Remarks placed"]
    print_table(columns, stances(data, encoder))
    print_table(["ARI", "Kind", "Topics", "Causes"], clusters(data, "fr") + clusters(data, "en"))
    print_table(["English subject", "French reviews in its cluster", "Found", "Counted"], subjects(data, "fr"))


if __name__ == "__main__":
    main()
