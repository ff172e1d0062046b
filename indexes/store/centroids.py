"""The centres of topics."""

from collections.abc import Iterable
from typing import Any

import pandas as pd

from sorespot.indexes.store.frames import KEYS, key_list, query
from sorespot.indexes.store.workspace import Workspace


def topic_centroids(workspace: Workspace, ids: Iterable[Any]) -> pd.DataFrame:
    """`id` and packed `centroid`. A topic that the user defined has none, and is left out."""
    return query(
        workspace, f"SELECT id, centroid FROM topics WHERE id IN {KEYS} AND centroid NOT NULL", [key_list(ids)]
    )
