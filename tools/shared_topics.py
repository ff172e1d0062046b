"""Each category has its own topics. To compare apps across categories, those that mean the same share a name."""

import numpy as np
import pandas as pd

from analysis.encoded import unit
from indexes.blobs import unpack_vectors
from indexes.frames import PROBLEMS, query
from indexes.topics import AT_HOME
from indexes.workspace import Workspace
from tools.ranking import topic_members

CATEGORY_NOTE = "These apps are in different categories, so their topics were paired by meaning, which is approximate."


def shared_problems(workspace: Workspace, reviews: pd.DataFrame) -> tuple[pd.DataFrame, list[str]]:
    """`topic_members` of problems, with any note that they need."""
    members = topic_members(workspace, reviews, PROBLEMS)
    if reviews["category"].nunique() < 2:
        return members, []
    names = members.drop_duplicates("topic").set_index("topic")["name"].copy()
    topics = query(workspace, "SELECT id, category, centroid FROM topics WHERE centroid IS NOT NULL").set_index("id")
    topics = topics.join(members["topic"].value_counts(), how="inner")
    known = topics.iloc[:0]
    for category in topics.groupby("category")["count"].sum().sort_values(ascending=False, kind="stable").index:
        own = topics[topics["category"] == category]
        if len(known):
            cosines = unit(unpack_vectors(own["centroid"])) @ unit(unpack_vectors(known["centroid"])).T
            nearest = cosines.argmax(axis=1)
            # Only mutual nearest neighbours pair up, so that no two topics of one category are ever merged.
            paired = (cosines.argmax(axis=0)[nearest] == np.arange(len(own))) & (cosines.max(axis=1) >= AT_HOME)
            names[own.index[paired]] = names[known.index[nearest[paired]]].to_numpy()
            own = own[~paired]
        known = pd.concat([known, own])
    renamed = members.assign(name=names.reindex(members["topic"]).array)
    return renamed.drop_duplicates(["name", "review"]), [CATEGORY_NOTE]
