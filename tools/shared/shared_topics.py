"""Each category has its own topics. To compare apps across categories, those that mean the same share a name."""

import numpy as np
import pandas as pd

from sorespot.analysis.encoded import unit
from sorespot.indexes.pipeline.topics import AT_HOME
from sorespot.indexes.store.blobs import unpack_vectors
from sorespot.indexes.store.frames import PROBLEMS, query
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.shared.ranking import topic_members

CATEGORY_NOTE = "These apps are in different categories, so their topics were paired by meaning, which is approximate."


def shared_problems(workspace: Workspace, reviews: pd.DataFrame) -> tuple[pd.DataFrame, list[str]]:
    """`topic_members` of problems, with any note that they need."""
    members = topic_members(workspace, reviews, PROBLEMS)
    if reviews["category"].nunique() < 2:
        return members, []
    names = members.drop_duplicates("topic").set_index("topic")["name"].copy()
    topics = query(workspace, "SELECT id, category, centroid FROM topics WHERE centroid IS NOT NULL").set_index("id")
    topics = topics.join(members["topic"].value_counts(), how="inner")
    topics = topics.sort_values("count", ascending=False, kind="stable")
    centres, categories = unit(unpack_vectors(topics["centroid"])), pd.factorize(topics["category"])[0]
    cosines, leaders = centres @ centres.T, np.arange(len(topics))
    for row in range(1, len(topics)):  # a topic takes the name of a larger one from another category
        open_to = (leaders[:row] == np.arange(row)) & (categories[:row] != categories[row])
        closeness = cosines[row, :row] * open_to
        if closeness.max() >= AT_HOME:
            leaders[row] = closeness.argmax()
    names[topics.index] = names[topics.index[leaders]].to_numpy()
    renamed = members.assign(name=names.reindex(members["topic"]).array)
    return renamed.drop_duplicates(["name", "review"]), [CATEGORY_NOTE]
