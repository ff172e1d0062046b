"""Reviews with everything found in them, as plain records."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

import pandas as pd

from sorespot.analysis.labels import DIMENSIONS
from sorespot.analysis.language import UNKNOWN
from sorespot.indexes.pipeline.concerns import flagged
from sorespot.indexes.store.frames import KEYS, UNGROUPED, all_remarks, all_reviews, all_topics, key_list
from sorespot.indexes.store.records import get_reviews
from sorespot.indexes.store.review import REVIEW_FIELDS
from sorespot.indexes.store.workspace import Workspace

BATCH = 5000  # reviews whose text is in memory at once
LATER = 0.85  # what a remark counts for beside the one before it
SHARED = 0.45  # the power of a topic's size

Record = dict[str, Any]


def review_records(workspace: Workspace, keys: Iterable[Any] | None = None) -> Iterator[Record]:
    """These reviews in the order given, or all of them in the order imported."""
    reviews, concerns = all_reviews(workspace), flagged(workspace)
    remarks, topics = all_remarks(workspace), all_topics(workspace)
    sizes = remarks["topic"].value_counts()
    wanted = reviews.index if keys is None else pd.Index(list(keys)).intersection(reviews.index, sort=False)
    for start in range(0, len(wanted), BATCH):
        batch = wanted[start : start + BATCH]
        originals, sentences = get_reviews(workspace, batch), _sentences(workspace, batch)
        named = _topics(remarks[remarks["review"].isin(batch)], topics, sizes)
        raised = concerns[concerns["review"].isin(batch)].groupby("review")["concern"].agg(sorted).to_dict()
        for key, found in zip(batch, reviews.loc[batch].to_dict("records"), strict=True):
            if review := originals.get(key):  # another process may have removed it meanwhile
                yield (
                    {"id": review.id}
                    | {name: getattr(review, name) for name in REVIEW_FIELDS}
                    | {
                        "date": review.date and review.date.isoformat().replace("+00:00", "Z"),
                        "language": found["language"] if _known(found["language"]) else None,
                        "category": found["category"] if pd.notna(found["category"]) else None,
                        "sentences": sentences[key],
                        "topics": list(named[key]),
                        "topic_names": list(named[key].values()),
                        "concerns": raised.get(key, []),
                        "ux": {
                            name: "positive" if found[name] > 0 else "negative" for name in DIMENSIONS if found[name]
                        },
                        "spam": found["spam"],
                    }
                )


def _known(language: Any) -> bool:
    return bool(pd.notna(language) and language != UNKNOWN)


def _sentences(workspace: Workspace, keys: Iterable[Any]) -> dict[int, list[Record]]:
    sentences = defaultdict(list)
    for review, text, kind, features in workspace.db.execute(
        f"""SELECT l.review, s.text, s.kind, s.features FROM review_sentences l JOIN sentences s ON s.key = l.sentence
            WHERE l.review IN {KEYS} ORDER BY l.review, l.position""",
        [key_list(keys)],
    ):
        spans = json.loads(features or "[]")
        sentences[review].append({"text": text, "kind": kind, "problem_features": [text[a:b] for a, b in spans]})
    return sentences


def _topics(remarks: pd.DataFrame, topics: pd.DataFrame, sizes: "pd.Series[int]") -> dict[int, dict[int, str]]:
    """Each review's topic names by id. The main one has its earliest, closest and most widely shared remarks."""
    shown = remarks["topic"].isin(topics.index[~topics["hidden"]]) & (remarks["topic"] != UNGROUPED)
    remarks = remarks[shown & (remarks["type"] != "praise")]
    weight = (
        remarks["closeness"] * LATER ** remarks.groupby("review").cumcount() * remarks["topic"].map(sizes) ** SHARED
    )
    totals = (
        remarks.assign(request=remarks["type"] == "request", weight=weight)
        .groupby(["review", "topic"], sort=False, as_index=False)
        .agg(weight=("weight", "sum"), request=("request", "all"))
        .sort_values("weight", ascending=False, kind="stable")
        .join(topics[["name", "request_name"]], on="topic")
    )
    named: dict[int, dict[int, str]] = defaultdict(dict)
    for row in totals.to_dict("records"):
        named[row["review"]][row["topic"]] = row["request_name" if row["request"] else "name"]
    return named


def app_totals(workspace: Workspace) -> list[Record]:
    """For each imported `app`: its row of `all_apps`, and its `reviews`, `sentences` and `foreign_sentences`."""
    rows = workspace.db.execute(
        """SELECT a.*, count(r.key) AS reviews, coalesce(sum(english_sentences + other_sentences), 0) AS sentences,
                  coalesce(sum(other_sentences), 0) AS foreign_sentences
           FROM apps a LEFT JOIN reviews r USING (app) LEFT JOIN review_findings f ON f.review = r.key
           GROUP BY a.app ORDER BY a.name, a.app"""
    )
    return list(map(dict, rows))
