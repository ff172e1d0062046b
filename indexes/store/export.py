"""Reviews with everything found in them, as plain records."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

import pandas as pd

from sorespot.analysis.labels import DIMENSIONS
from sorespot.analysis.language import UNKNOWN
from sorespot.indexes.pipeline.concerns import flagged
from sorespot.indexes.store.frames import KEYS, UNGROUPED, all_causes, all_remarks, all_reviews, all_topics, key_list
from sorespot.indexes.store.records import get_reviews
from sorespot.indexes.store.review import REVIEW_FIELDS
from sorespot.indexes.store.workspace import Workspace

BATCH = 5000  # reviews whose text is in memory at once
LATER = 0.7  # what a remark weighs beside the one before it in its review

Record = dict[str, Any]
Names = dict[int, dict[int, str]]  # for each review, by id


def review_records(workspace: Workspace, keys: Iterable[Any] | None = None) -> Iterator[Record]:
    """These reviews in the order given, or all of them in the order imported."""
    reviews, concerns = all_reviews(workspace), flagged(workspace)
    remarks, topics = all_remarks(workspace), all_topics(workspace)
    sizes = remarks["topic"].value_counts()
    wanted = reviews.index if keys is None else pd.Index(list(keys)).intersection(reviews.index, sort=False)
    for start in range(0, len(wanted), BATCH):
        batch = wanted[start : start + BATCH]
        originals, sentences = get_reviews(workspace, batch), _sentences(workspace, batch)
        named, causes = _groups(remarks[remarks["review"].isin(batch)], topics, all_causes(workspace), sizes)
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
                        "causes": list(causes[key]),
                        "cause_names": list(causes[key].values()),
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


def _groups(
    remarks: pd.DataFrame, topics: pd.DataFrame, causes: "pd.Series[str]", sizes: "pd.Series[int]"
) -> tuple[Names, Names]:
    """Each review's topics and causes. The main topic has its closest, earliest and most widely shared remarks."""
    remarks = remarks[remarks["topic"].isin(topics.index[~topics["hidden"] & (topics["family"] == "issue")])]
    weight = remarks["closeness"] ** 4 * remarks["topic"].map(sizes) * LATER ** remarks.groupby("review").cumcount()
    totals = weight.groupby([remarks["review"], remarks["topic"]]).transform("sum")
    remarks = remarks.assign(total=totals, weight=weight).sort_values(["total", "weight"], ascending=False)
    named_topics: Names = defaultdict(dict)
    named_causes: Names = defaultdict(dict)
    topic_names, cause_names = topics["name"].to_dict(), causes.to_dict()
    for review, topic, cause in remarks[["review", "topic", "cause"]].to_numpy().tolist():
        named_topics[review][topic] = topic_names[topic]
        if cause != UNGROUPED:
            named_causes[review][cause] = cause_names[cause]
    return named_topics, named_causes


def app_totals(workspace: Workspace) -> list[Record]:
    """For each imported `app`: its row of `all_apps`, and its `reviews`, `sentences` and `foreign_sentences`."""
    rows = workspace.db.execute(
        """SELECT a.*, count(r.key) AS reviews, coalesce(sum(read_sentences + unread_sentences), 0) AS sentences,
                  coalesce(sum(unread_sentences), 0) AS foreign_sentences
           FROM apps a LEFT JOIN reviews r USING (app) LEFT JOIN review_findings f ON f.review = r.key
           GROUP BY a.app ORDER BY a.name, a.app"""
    )
    return list(map(dict, rows))
