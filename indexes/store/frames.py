"""The workspace as data frames. Review text stays in SQLite until something quotes it."""

import json
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
import pandas as pd

from sorespot.analysis.labels import DIMENSIONS, FLAGS, SCORES
from sorespot.analysis.ux.signs import sign_of
from sorespot.indexes.store.blobs import pack_scores, unpack_scores
from sorespot.indexes.store.rows import plain_rows
from sorespot.indexes.store.workspace import Workspace, per_revision

NO_SCORES = pack_scores(np.full(len(SCORES), -20, np.float32))
PROBLEMS = ("fault", "complaint")
APPROVING = ("praise", "vague_positive")
UNGROUPED = 0  # the topic of a remark that belongs to none
FOREIGN = "language != 'en'"  # of a sentence; written just so, it has an index
KEYS = "(SELECT value FROM json_each(?))"  # for `IN`, with `key_list` as its parameter


def key_list(keys: Iterable[Any]) -> str:
    return json.dumps([int(key) for key in keys])


def query(workspace: Workspace, sql: str, parameters: Sequence[Any] = ()) -> pd.DataFrame:
    cursor = plain_rows(workspace.db, sql, parameters)
    return pd.DataFrame(cursor.fetchall(), columns=[column[0] for column in cursor.description])


@per_revision
def all_reviews(workspace: Workspace) -> pd.DataFrame:
    """One row a review, indexed by its key.

    `app` is the name shown. `date` is in UTC without a zone. `language` is the file's, else the detected one.
    `analysed` means that it has a sentence that was read; `foreign`, that all of them wait for the multilingual model.
    Each of DIMENSIONS is 1 for praise, -1 for complaint and otherwise 0. Each of FLAGS but spam is the encoder's
    log-odds; `spam_score` is that of spam, and `spam` the verdict.
    """
    frame = query(
        workspace,
        """SELECT r.key, a.name AS app, a.category, r.rating, r.date, r.version, r.store, r.country, r.device, r.os,
                  coalesce(r.language, f.language) AS language, r.reply IS NOT NULL AS replied,
                  f.review IS NULL AS pending, coalesce(f.read_sentences, 0) > 0 AS analysed,
                  coalesce(f.unread_sentences AND NOT f.read_sentences, 0) AS "foreign",
                  coalesce(f.vague_negative, 0) AS vague_negative, f.spam_reason IS NOT NULL AS spam,
                  coalesce(f.scores, ?) AS scores
           FROM reviews r JOIN apps a USING (app) LEFT JOIN review_findings f ON f.review = r.key ORDER BY r.key""",
        [NO_SCORES],
    )
    scores = dict(zip(SCORES, unpack_scores(frame.pop("scores")).T, strict=True))
    labels = ("app", "category", "version", "store", "country", "device", "os", "language")
    switches = ("replied", "pending", "analysed", "foreign", "vague_negative", "spam")
    frame = frame.astype(
        {"key": int, "rating": float} | dict.fromkeys(labels, "category") | dict.fromkeys(switches, bool)
    )
    frame["date"] = pd.to_datetime(frame["date"], unit="s")
    for dimension in DIMENSIONS:
        praise, complaint = scores[f"{dimension}_positive"], scores[f"{dimension}_negative"]
        frame[dimension] = sign_of(dimension, praise, complaint)
    for flag in FLAGS:
        frame["spam_score" if flag == "spam" else flag] = scores[flag]
    return frame.set_index("key")


@per_revision
def all_apps(workspace: Workspace) -> pd.DataFrame:
    """One row an imported `app`, with the `name` shown, `category`, `category_inferred` and `own`."""
    frame = query(workspace, "SELECT * FROM apps ORDER BY name, app")
    return frame.astype({"category_inferred": bool, "own": bool})


def name_key(name: str) -> str:
    """What two spellings of one name have in common."""
    return " ".join(unicodedata.normalize("NFKC", name).replace("’", "'").strip(' "“”').casefold().split())


@per_revision
def all_topics(workspace: Workspace) -> pd.DataFrame:
    """One row a topic that is not merged into another, indexed by id, under the user's name where they gave one.

    Its `kind` is the one of REMARK_TYPES that most of it is.
    """
    topics = query(
        workspace,
        "SELECT id, family, coalesce(label, name) AS name, hidden, definition FROM topics WHERE merged_into IS NULL",
    )
    topics = topics.astype({"id": int, "hidden": bool}).set_index("id")
    remarks = all_remarks(workspace)
    request, fault = (
        (remarks["type"] == each).groupby(remarks["topic"]).mean().reindex(topics.index)
        for each in ("request", "fault")
    )
    mostly = [topics["family"] == "praise", request > 0.5, fault > (1 - request) / 2]
    return topics.assign(kind=np.select(mostly, ["praise", "request", "fault"], "complaint"))


@per_revision
def all_causes(workspace: Workspace) -> "pd.Series[str]":
    """Their names by id."""
    return query(workspace, "SELECT id, name FROM causes").astype({"id": int}).set_index("id")["name"]


@per_revision
def all_remarks(workspace: Workspace) -> pd.DataFrame:
    """One row for each remark in each review, in reading order: `review`, `sentence`, `remark`, `type`, `topic` (after
    merges) and `cause`, either of which may be UNGROUPED, `closeness` to that topic's centre, and
    whether the sentence is in `english`.

    A sentence that the user's teaching adds to a topic has a further row, marked `taught`. If it makes no remark, that
    has `remark` 0 and its stance as `type`.
    """
    frame = query(
        workspace,
        f"""SELECT l.review, l.position, l.sentence, m.key AS remark, m.type,
                   coalesce(t.merged_into, t.id, {UNGROUPED}) AS topic, coalesce(m.cause, {UNGROUPED}) AS cause,
                   coalesce(m.closeness, 0.0) AS closeness, 0 AS taught, 1 AS belongs
            FROM remarks m JOIN review_sentences l USING (sentence) LEFT JOIN topics t ON t.id = m.topic
            UNION ALL
            SELECT l.review, l.position, l.sentence, d.remark, coalesce(m.type, s.stance, 'neutral'),
                   coalesce(t.merged_into, t.id), coalesce(m.cause, {UNGROUPED}), d.closeness, 1, d.belongs
            FROM taught_members d CROSS JOIN review_sentences l ON l.sentence = d.sentence
                 JOIN sentences s ON s.key = d.sentence JOIN topics t ON t.id = d.topic
                 LEFT JOIN remarks m ON m.key = d.remark""",
    )
    numbers = dict.fromkeys(("review", "position", "sentence", "remark", "topic", "cause"), int)
    frame = frame.astype(numbers | {"type": "category", "closeness": float, "taught": bool, "belongs": bool})
    frame["english"] = ~frame["sentence"].isin(query(workspace, f"SELECT key FROM sentences WHERE {FOREIGN}")["key"])
    belongs = frame.pop("belongs")
    if not belongs.all():
        places = pd.MultiIndex.from_frame(frame[["sentence", "topic"]])
        frame.loc[places.isin(places[~belongs]), ["topic", "cause"]] = UNGROUPED
    return frame[belongs].sort_values(["review", "position", "remark"], ignore_index=True)


@per_revision
def remarks_without_spam(workspace: Workspace) -> pd.DataFrame:
    remarks, reviews = all_remarks(workspace), all_reviews(workspace)
    return remarks[~remarks["review"].isin(reviews.index[reviews["spam"]])]


def remarks_in(workspace: Workspace, reviews: pd.DataFrame, types: Sequence[str]) -> pd.DataFrame:
    """The remarks of these types, or in topics of these kinds, but none from spam."""
    remarks, topics = all_remarks(workspace), all_topics(workspace)
    of_kind = remarks["topic"].isin(topics.index[topics["kind"].isin(types)])
    wanted = (remarks["type"].isin(types) | of_kind) & ~remarks["taught"]
    return remarks[wanted & remarks["review"].isin(reviews.index[~reviews["spam"]])]


def sentences_of(workspace: Workspace, review_keys: Iterable[Any]) -> pd.DataFrame:
    """The analysed sentences of some reviews: `review`, `sentence`, `text`, `stance`, and the log-odds in SCORES."""
    frame = query(
        workspace,
        f"""SELECT l.review, l.sentence, s.text, s.stance, s.scores
            FROM review_sentences l JOIN sentences s ON s.key = l.sentence
            WHERE l.review IN {KEYS} AND s.scores IS NOT NULL ORDER BY l.review, l.position""",
        [key_list(review_keys)],
    )
    return frame.join(pd.DataFrame(unpack_scores(frame.pop("scores")), columns=list(SCORES)))
