"""Which of the earlier groups each new group is, going by the members that they share."""

from collections.abc import Collection

import pandas as pd

KEPT = 0.25  # of the smaller group's members
OWNED = 0.5


def inherit(pairs: pd.DataFrame, edited: Collection[int] = ()) -> dict[int, int]:
    """The earlier id for each new group that has one. `pairs` has a row a member, with its `new` and `old` group.

    An id goes to one group. But an `edited` one goes to every group that is mostly its own, since a user's name or
    merge covers all that they saw under it.
    """
    shared = pairs.groupby(["new", "old"]).size().sort_values(ascending=False, kind="stable").reset_index(name="size")
    sizes = {side: shared.groupby(side)["size"].sum().to_dict() for side in ("new", "old")}
    ids: dict[int, int] = {}
    taken: set[int] = set()
    for new, old, size in shared.itertuples(index=False):
        if new < 0 or new in ids:
            continue
        if old in edited:
            inherits = size >= OWNED * sizes["new"][new]
        else:
            inherits = old not in taken and size >= KEPT * min(sizes["new"][new], sizes["old"][old])
        if inherits:
            ids[new] = old
            taken.add(old)
    return ids
