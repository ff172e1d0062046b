"""From any wording of a subject to its one set of reviews. That set never depends on a question's filters."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Literal

import pandas as pd

from sorespot.analysis.errors import SorespotError
from sorespot.indexes.search.exact import text_occurrences
from sorespot.indexes.search.features import all_features
from sorespot.indexes.search.matching import COLUMNS, Stance, remarks_meaning, with_stance
from sorespot.indexes.search.words import beside_exact, exact_strings
from sorespot.indexes.store.frames import (
    APPROVING,
    UNGROUPED,
    all_causes,
    all_reviews,
    all_topics,
    name_key,
    remarks_without_spam,
)
from sorespot.indexes.store.texts import occurrences
from sorespot.indexes.store.topic_edits import merged_topics
from sorespot.indexes.store.topics import distinct_remarks
from sorespot.indexes.store.workspace import Workspace, per_revision

Method = Literal["topic", "cause", "feature", "exact", "meaning"]

SAME_REVIEWS = 0.8  # the F1 between a wording's reviews and a topic's at which it means that topic
PART_OF = 0.5  # of an item's reviews, which the whole list must find
MOST_ITEMS = 5
_REFERENCE = re.compile(r"(topic):(\d{1,15})|(cause):(\d{1,15}(?:,\d{1,15})*)|(feature):(.+)")
_JOINT = re.compile(r"\s*,\s*(?:(?:and|or)\s+)?|\s+(?:and|or|&)\s+", re.IGNORECASE)
_GONE = "That {} no longer exists, as the reviews have changed since. Ask for the list again."


@dataclass(frozen=True)
class Match:
    name: str
    method: Method
    rows: pd.DataFrame  # COLUMNS, for each place where a review raises it
    topic: int | None = None


def resolve(workspace: Workspace, text: str, stance: Stance | None = None) -> Match:
    return _resolver(workspace)(text.strip(), stance)


def is_reference(text: str) -> bool:
    return _REFERENCE.fullmatch(text) is not None


def topic_named(workspace: Workspace, text: str) -> int | None:
    """By its name, in any letter case, or by a reference to it."""
    if (reference := _REFERENCE.fullmatch(text)) and reference[1]:
        topic = merged_topics(workspace).get(int(reference[2]), int(reference[2]))
        return topic if topic in all_topics(workspace).index else None
    return _topics_by_name(workspace).get(name_key(text))


@per_revision
def feature_rows(workspace: Workspace) -> pd.DataFrame:
    """COLUMNS, and the feature's `name`."""
    features = all_features(workspace)
    places = occurrences(workspace, features["sentence"].unique())[["review", "sentence"]].drop_duplicates()
    causes = distinct_remarks(workspace).set_index("remark")["cause"].reindex(features["remark"], fill_value=UNGROUPED)
    rows = features.assign(type="fault", cause=causes.to_numpy(), closeness=1.0)
    reviews = all_reviews(workspace)
    return places[~places["review"].isin(reviews.index[reviews["spam"]])].merge(rows)[[*COLUMNS, "name"]]


@per_revision
def _topics_by_name(workspace: Workspace) -> dict[str, int]:
    """A stored workspace may have praise and an issue of one name, and then the issue is meant."""
    topics = all_topics(workspace).sort_values("family", ascending=False, kind="stable")
    return dict(zip(map(name_key, topics["name"]), topics.index.tolist(), strict=True))


@per_revision
def _resolver(workspace: Workspace) -> Callable[[str, Stance | None], Match]:
    return lru_cache(maxsize=64)(partial(_resolve, workspace))


def _resolve(workspace: Workspace, text: str, stance: Stance | None) -> Match:
    if reference := _REFERENCE.fullmatch(text):
        return _referred(workspace, reference)
    topic = None if text.startswith(('"', "“")) else topic_named(workspace, text)
    if topic and stance in (None, _stance_of(workspace, topic)):
        return _topic(workspace, topic)
    if strings := exact_strings(text):
        return _narrowed(workspace, _exact(workspace, strings, stance), text, stance)
    rows = remarks_meaning(workspace, text, stance)
    topic = _same_topic(workspace, rows)
    whole = _topic(workspace, topic) if topic else Match(text, "meaning", rows)
    return _with_items(workspace, whole, text, stance)


def _narrowed(workspace: Workspace, exact: Match, text: str, stance: Stance | None) -> Match:
    """Words beside exact text are a further subject, which the same review must raise."""
    if not (rest := beside_exact(text)):
        return exact
    raising = remarks_meaning(workspace, rest, stance)["review"]
    return Match(text, "meaning", exact.rows[exact.rows["review"].isin(raising)])


def _with_items(workspace: Workspace, whole: Match, text: str, stance: Stance | None) -> Match:
    """A list finds all that its items do. But "seller" is no item of "seller and buyer fees", which shows in that the
    whole finds little of it."""
    items = list(filter(None, _JOINT.split(text)))
    if not 1 < len(items) <= MOST_ITEMS:
        return whole
    found = [resolve(workspace, item, stance).rows for item in items]
    held = [rows["review"].drop_duplicates().isin(whole.rows["review"]).mean() for rows in found]
    further = [rows for rows, share in zip(found, held, strict=True) if PART_OF <= share < 1]
    if not further:
        return whole
    rows = pd.concat([whole.rows, *further], ignore_index=True).drop_duplicates(["review", "sentence", "remark"])
    return Match(text, "meaning", rows)


def _referred(workspace: Workspace, reference: re.Match[str]) -> Match:
    if reference[1] and (topic := topic_named(workspace, reference[0])):
        return _topic(workspace, topic)
    if reference[3] and len(names := all_causes(workspace).reindex(list(map(int, reference[4].split(",")))).dropna()):
        remarks = remarks_without_spam(workspace)
        return Match(names.iloc[0], "cause", remarks[remarks["cause"].isin(names.index)][COLUMNS])
    if reference[5] and (named := feature_rows(workspace)["name"] == reference[6]).any():
        return Match(reference[6], "feature", feature_rows(workspace)[named][COLUMNS])
    raise SorespotError(_GONE.format(reference[0].split(":")[0]))


def _topic(workspace: Workspace, topic: int) -> Match:
    remarks = remarks_without_spam(workspace)
    return Match(all_topics(workspace)["name"][topic], "topic", remarks[remarks["topic"] == topic][COLUMNS], topic)


def _stance_of(workspace: Workspace, topic: int) -> Stance:
    return "approving" if all_topics(workspace)["kind"][topic] in APPROVING else "critical"


def _exact(workspace: Workspace, strings: list[str], stance: Stance | None) -> Match:
    """Spam is counted too, since the answer says that the reviews contain the text."""
    found = pd.concat(text_occurrences(workspace, string) for string in strings).drop_duplicates()
    found = found.merge(occurrences(workspace, found["sentence"]).drop_duplicates(), on=["review", "sentence"])
    first = distinct_remarks(workspace).drop_duplicates("sentence")[["sentence", "remark", "cause"]]
    rows = (
        found.merge(first, how="left").fillna({"remark": 0, "cause": UNGROUPED}).astype({"remark": int, "cause": int})
    )
    name = " or ".join(f"“{string}”" for string in strings)
    return Match(name, "exact", with_stance(rows.assign(closeness=1.0)[COLUMNS], stance))


def _same_topic(workspace: Workspace, rows: pd.DataFrame) -> int | None:
    remarks, reviews = remarks_without_spam(workspace), rows["review"].unique()
    shared = remarks[remarks["sentence"].isin(rows["sentence"])].groupby("topic")["review"].nunique()
    agreement = (2 * shared / (_topic_sizes(workspace) + len(reviews))).dropna()
    return int(agreement.index[int(agreement.argmax())]) if len(agreement) and agreement.max() >= SAME_REVIEWS else None


@per_revision
def _topic_sizes(workspace: Workspace) -> "pd.Series[int]":
    remarks = remarks_without_spam(workspace)
    return remarks[remarks["topic"] != UNGROUPED].groupby("topic")["review"].nunique()
