"""What the Kano analysis reads: the reviews that say something, and what each praises or complains of."""

import numpy as np
import pandas as pd

from sorespot.analysis.clustering import NOWHERE, place
from sorespot.analysis.encoded import Vectors, unit
from sorespot.analysis.labels import DIMENSIONS, VECTOR_SIZE
from sorespot.indexes.store.frames import PROBLEMS, all_remarks
from sorespot.indexes.store.remark_vectors import remark_vectors
from sorespot.indexes.store.sentence_kinds import vaguely_positive_reviews
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.shared.ranking import topic_members, topic_sizes
from sorespot.tools.shared.rating_effects import readable

ISSUE_TOPICS, PRAISE_TOPICS = 10, 6
SAME_THING = 0.72
TYPICAL = 100


def informative(workspace: Workspace, reviews: pd.DataFrame) -> pd.DataFrame:
    """The rated reviews, less those that only cheer or jeer: a pile of five-star "great app" is no neutral baseline."""
    rated = readable(reviews).dropna(subset="rating")
    vague = rated["vague_negative"] | rated.index.isin(vaguely_positive_reviews(workspace))
    specific = rated[list(DIMENSIONS)].any(axis=1) | rated.index.isin(all_remarks(workspace)["review"])
    return rated[specific | ~vague]


def topic_mentions(workspace: Workspace, reviews: pd.DataFrame) -> pd.DataFrame:
    """The members of the largest topics, with a `sign`. Asking for something counts as missing it, and praise of
    the same thing as an issue joins it, under the `name` that has more reviews."""
    issues = pd.concat(
        _largest(topic_members(workspace, reviews, types), count)
        for types, count in ((PROBLEMS, ISSUE_TOPICS), (["request"], 4))
    )
    praise = topic_members(workspace, reviews, ["praise"])
    issues, praise = (members.astype({"name": str}) for members in (issues, praise))
    same = praise["name"].map(_counterparts(workspace, praise, issues))
    alone = _largest(praise[same.isna()], PRAISE_TOPICS)
    mentions = pd.concat(
        [
            issues.assign(thing=issues["name"], sign=-1),
            praise.assign(thing=same, sign=1)[same.notna()],
            alone.assign(thing=alone["name"], sign=1),
        ],
        ignore_index=True,
    ).drop_duplicates(["thing", "review"])
    names = mentions.groupby("thing")["name"].agg(lambda each: each.mode()[0])
    return mentions.assign(name=mentions["thing"].map(names)).drop_duplicates(["name", "review"])


def topic_signs(mentions: pd.DataFrame, reviews: pd.DataFrame) -> pd.DataFrame:
    signs = {
        name: rows.set_index("review")["sign"].reindex(reviews.index, fill_value=0)
        for name, rows in mentions.groupby("name")
    }
    return pd.DataFrame(signs, reviews.index)


def _largest(members: pd.DataFrame, count: int) -> pd.DataFrame:
    return members[members["name"].isin(topic_sizes(members).index[:count])]


def _counterparts(workspace: Workspace, praise: pd.DataFrame, issues: pd.DataFrame) -> dict[str, str]:
    """For each praise topic that has one, the name of the issue about the same thing."""
    if praise.empty or issues.empty:
        return {}
    (liked, liked_at), (disliked, disliked_at) = _centres(workspace, praise), _centres(workspace, issues)
    nearest_issue = place(liked_at, disliked_at, SAME_THING)[0]
    return {name: disliked[index] for name, index in zip(liked, nearest_issue, strict=True) if index != NOWHERE}


def _centres(workspace: Workspace, members: pd.DataFrame) -> tuple[list[str], Vectors]:
    """Of the gists of each topic's most typical members."""
    typical = members[members["remark"] > 0].groupby("name").head(TYPICAL).groupby("name")["remark"]
    centres = {str(name): remark_vectors(workspace).gists(keys).mean(0) for name, keys in typical}
    return list(centres), unit(np.array(list(centres.values())).reshape(-1, VECTOR_SIZE))
