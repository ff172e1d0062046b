"""What follows from the user's definitions of topics, and from the reviews that they said do or do not belong."""

import numpy as np
import pandas as pd

from sorespot.analysis.clustering import nearest
from sorespot.analysis.encoded import Vectors, unit
from sorespot.indexes.search.matching import remarks_meaning
from sorespot.indexes.store.frames import APPROVING, all_remarks, all_topics
from sorespot.indexes.store.remark_vectors import remark_vectors
from sorespot.indexes.store.texts import longest_sentences, sentence_vectors_of
from sorespot.indexes.store.topic_edits import merged_topics, replace_taught_members, teachings
from sorespot.indexes.store.topics import distinct_remarks
from sorespot.indexes.store.workspace import Workspace

LIKE_EXAMPLE = 0.8  # a remark this near to one that belongs, belongs too
LIKE_MISFIT = 0.84  # and this near to one that does not, goes with it
CLEARLY = 0.08  # if it is this much nearer to that one than to the rest of the topic
TYPICAL = 200  # members that stand for the rest of the topic
COLUMNS = ["topic", "sentence", "remark", "closeness", "belongs"]


def apply_teaching(workspace: Workspace) -> None:
    (definitions, examples), roots = teachings(workspace), merged_topics(workspace)
    examples["topic"] = [roots.get(topic, topic) for topic in examples["topic"]]
    wordings: dict[int, list[str]] = {topic: [] for topic in examples["topic"]}
    for topic, definition in definitions.items():
        wordings.setdefault(roots.get(topic, topic), []).extend(filter(None, [definition]))
    rows = [
        row
        for topic, texts in wordings.items()
        for row in _taught(workspace, topic, texts, examples[examples["topic"] == topic])[COLUMNS].itertuples(
            index=False
        )
    ]
    replace_taught_members(workspace, rows)


def _taught(workspace: Workspace, topic: int, definitions: list[str], examples: pd.DataFrame) -> pd.DataFrame:
    """The sentences that the topic gains, and those that it loses."""
    columns, remarks = ["sentence", "remark", "closeness"], distinct_remarks(workspace)
    praising = all_topics(workspace)["family"][topic] == "praise"
    defined = pd.concat(
        [remarks[:0].assign(closeness=0.0), *(remarks_meaning(workspace, text, "critical") for text in definitions)]
    )[columns]
    gained, lost = defined, defined[:0]
    if len(examples):
        remarks = remarks[remarks["type"].isin(APPROVING) == praising]
        members = pd.concat([remarks[remarks["grouped_in"] == topic].assign(closeness=1.0)[columns], defined])
        said = all_remarks(workspace)[["review", "sentence", "remark"]].merge(examples).drop_duplicates()
        misfits = said[~said["belongs"] & said["sentence"].isin(members["sentence"])]
        misfits = misfits[misfits["remark"].isin(members["remark"]) | (misfits["remark"] == 0)]
        rest = members["remark"][(members["remark"] > 0) & ~members["remark"].isin(misfits["remark"])]
        typical = _points(workspace, rest[:: len(rest) // TYPICAL + 1])
        fitting = _on_the_point(workspace, said[said["belongs"] & said["remark"].isin(remarks["remark"])], typical)

        points = _points(workspace, remarks["remark"])
        like_misfit = nearest(points, _points(workspace, misfits["remark"][misfits["remark"] > 0]))[1]
        like_example = nearest(points, _points(workspace, fitting))[1]
        like_rest = points @ unit(typical.sum(0))
        joins = (like_example >= LIKE_EXAMPLE) & (like_example > like_misfit)
        leaves = (like_misfit >= LIKE_MISFIT) & (like_misfit > np.maximum(like_example, like_rest + CLEARLY))
        # The user's own word holds even for a review in which the encoder finds no remark.
        silent = examples["review"][
            examples["belongs"] & ~examples["review"].isin(said["review"][said["remark"].isin(fitting)])
        ]
        named = longest_sentences(workspace, silent).assign(remark=0, closeness=1.0)
        gained = pd.concat([named[columns], remarks.assign(closeness=like_example)[joins][columns], defined])
        rejected = members["sentence"].isin(_sentences_of(workspace, examples["review"][~examples["belongs"]]))
        lost = members[rejected | members["remark"].isin(remarks["remark"][leaves])]
    rows = pd.concat([lost.assign(belongs=False), gained.assign(belongs=True)])
    return rows.drop_duplicates("sentence").assign(topic=topic).astype({"sentence": int, "remark": int})


def _on_the_point(workspace: Workspace, said: pd.DataFrame, typical: Vectors) -> "pd.Series[int]":
    """A review makes several remarks. Its one that counts is the most like the topic, or like the other examples."""
    points = _points(workspace, said["remark"])
    others = said["review"].to_numpy()[:, None] != said["review"].to_numpy()
    fit = nearest(points, typical)[1] + (points @ points.T * others).max(1, initial=0)
    return said.assign(fit=fit).sort_values("fit", ascending=False, kind="stable").drop_duplicates("review")["remark"]


def _points(workspace: Workspace, remarks: "pd.Series[int]") -> Vectors:
    vectors = remark_vectors(workspace)
    return unit(vectors.issues(remarks) + vectors.gists(remarks))


def _sentences_of(workspace: Workspace, reviews: "pd.Series[int]") -> "pd.Series[int]":
    return sentence_vectors_of(workspace, reviews)["sentence"]
