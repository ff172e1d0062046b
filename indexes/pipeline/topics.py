"""Grouping remarks into topics, and each topic's into causes.

Once enough is new, everything is grouped afresh, so the result depends on the reviews and the user's edits and not on
the order of imports. In between, new remarks join what there is or open new topics, which old remarks may then join.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from threadpoolctl import threadpool_limits

from sorespot.analysis.clustering import NOWHERE, Grain, find_centres, group_sums, nearest, place
from sorespot.analysis.encoded import Vectors, unit
from sorespot.analysis.encoder import Encoder
from sorespot.analysis.grains import SAME_THING, cause_grain, request_grain, topic_grain
from sorespot.analysis.lineage import inherit
from sorespot.analysis.name_bank import name_bank
from sorespot.analysis.progress import Progress
from sorespot.indexes.pipeline.topic_names import Namer
from sorespot.indexes.store import topics as stored
from sorespot.indexes.store.remark_vectors import RemarkVectors, read_remark_vectors
from sorespot.indexes.store.workspace import Workspace

ENOUGH_NEW = 0.03  # of the remarks, since they were last grouped afresh
ALWAYS_AFRESH = 5_000  # remarks; so few take a second


def update_topics(workspace: Workspace, encoder: Encoder, progress: Progress) -> None:
    families = stored.families_to_group(workspace)
    vectors = read_remark_vectors(workspace)
    for done, family in enumerate(families):
        progress("Grouping topics", done, len(families))
        with threadpool_limits(1, "blas"):  # on these small products, threads mostly wait for each other
            _update(workspace, encoder, vectors, family)
    with workspace.write() as db:
        stored.finish_grouping(db)
    progress("Grouping topics", len(families), len(families))


@dataclass(frozen=True)
class _Centres:
    vectors: Vectors
    ids: list[int]  # several may share one, and a new group's is below zero


def _update(workspace: Workspace, encoder: Encoder, vectors: RemarkVectors, family: str) -> None:
    known, former = stored.stored_topics(workspace), stored.former_topics(workspace, family)
    edited = set(known.index[known["edited"]])
    before = _specific(workspace, vectors, family, former, edited)
    if before.empty:
        return
    unsettled = (workspace.setting(f"unsettled_{family}") or 0) + int(before["new"].sum())
    afresh = workspace.setting(stored.REGROUP) or len(before) <= ALWAYS_AFRESH or unsettled >= ENOUGH_NEW * len(before)
    if afresh:
        before = stored.in_text_order(workspace, before)
    # Training has no issues for praise.
    points = (vectors.gists if family == "praise" else vectors.points)(before["key"])
    grain = topic_grain(family, len(before), 1 - before["english"].mean())

    after = before.copy()
    open_to: Any = slice(None)  # the remarks that may move
    if afresh:
        former = pd.concat([before.loc[before["topic"] > 0, ["key", "topic"]], former])
        former["row"] = pd.Index(before["key"]).get_indexer(former["key"])
        centres = _regrouped(points, before, grain, former[former["row"] >= 0], edited)
    else:
        centres = _extended(points, before, grain)
        opened = centres.vectors[np.array(centres.ids, int) < 0]
        open_to = (before["new"] == 1) | (nearest(points, opened)[1] >= grain.near)
    index, closeness = place(points[open_to], centres.vectors, grain.near)
    found = np.zeros(len(points), int)
    found[open_to], after.loc[open_to, "closeness"] = np.array([*centres.ids, 0])[index], closeness
    after["topic"] = np.where(afresh or (before["new"] == 1) | (found < 0), found, before["topic"])
    rebuilt = set(after["topic"][afresh | (after["topic"] < 0)]) - {0}
    after["cause"] = _causes(vectors, before, after, rebuilt)

    namer = Namer(workspace, encoder, vectors, after)
    topic_names, cause_names = namer.topics(rebuilt, known), namer.causes(rebuilt)
    after = namer.remarks
    moved = afresh | (before["new"] == 1) | (after["topic"] != before["topic"])
    with workspace.write() as db:
        topics = {old: stored.save_topic(db, max(old, 0) or None, family, name) for old, name in topic_names.items()}
        causes = {old: stored.save_cause(db, max(old, 0) or None, name) for old, name in cause_names.items()}
        after["topic"], after["cause"] = _renumbered(after["topic"], topics), _renumbered(after["cause"], causes)
        places = after[moved].sort_values("key")
        stored.save_places(db, family, {str(name): column.tolist() for name, column in places.items()})
        workspace.set(f"unsettled_{family}", 0 if afresh else unsettled)


def _specific(
    workspace: Workspace, vectors: RemarkVectors, family: str, former: pd.DataFrame, edited: set[int]
) -> pd.DataFrame:
    """The family's remarks, less the vague ones, which are put in no topic unless the user has made one their own."""
    remarks = stored.family_remarks(workspace, family)
    if family == "praise":
        return remarks
    theirs = remarks["topic"].isin(edited) | remarks["key"].isin(former["key"][former["topic"].isin(edited)])
    parts = np.array_split(remarks["key"].to_numpy(), len(remarks) // 1000 + 1)
    vague: pd.Series[bool] = ~theirs & np.concatenate([name_bank().too_vague(vectors.gists(keys)) for keys in parts])
    with workspace.write(refresh=False) as db:
        stored.leave_ungrouped(db, remarks["key"][vague & ((remarks["new"] == 1) | (remarks["topic"] > 0))])
    return remarks[~vague].reset_index(drop=True)


def _regrouped(
    points: Vectors, remarks: pd.DataFrame, grain: Grain, former: pd.DataFrame, edited: set[int]
) -> _Centres:
    centres = _found(points, remarks, grain)
    pairs = pd.DataFrame(
        {"new": place(points, centres, grain.near)[0][former["row"]], "old": former["topic"].to_numpy()}
    )
    ids = inherit(pairs, edited)
    # A topic that the user edited outlives the group that it came from.
    orphans = former[former["topic"].isin(edited - set(ids.values()))]
    kept = _centres_of(points[orphans["row"]], orphans["topic"])
    return _Centres(np.vstack([centres, kept.vectors]), [ids.get(i, -1 - i) for i in range(len(centres))] + kept.ids)


def _extended(points: Vectors, remarks: pd.DataFrame, grain: Grain) -> _Centres:
    grouped, new = (remarks["topic"] > 0).to_numpy(), remarks["new"].to_numpy(bool)
    known = _centres_of(points, remarks["topic"])
    homeless = ~grouped
    homeless[homeless] = place(points[homeless], known.vectors, grain.near)[0] == NOWHERE
    # What earlier imports left over can only form a topic together with something new.
    homeless[homeless & ~new] = nearest(points[homeless & ~new], points[homeless & new])[1] >= grain.alike
    found = _found(points[homeless], remarks[homeless], grain)
    joined = np.isin(np.arange(len(found)), place(points[homeless & new], found, grain.near)[0])
    found = found[joined & (nearest(found, known.vectors)[1] < grain.same)]
    return _Centres(np.vstack([known.vectors, found]), known.ids + [-1 - i for i in range(len(found))])


def _found(points: Vectors, remarks: pd.DataFrame, grain: Grain) -> Vectors:
    """Requests are grouped by themselves, or "more levels" would go with "levels too hard". Only those that ask for
    the very thing that others complain of, as "fewer ads" does, are left to join them."""
    asks, counts = (remarks["type"] == "request").to_numpy(), remarks["reviews"].to_numpy()
    problems = find_centres(points[~asks], counts[~asks], grain)
    requests = find_centres(points[asks], counts[asks], request_grain(grain))
    centres = np.vstack([problems, requests[nearest(requests, problems)[1] < SAME_THING]])
    labels = place(points, centres, grain.near)[0] + 1
    asking, members = (np.bincount(labels, weights, len(centres) + 1)[1:] for weights in (counts * asks, counts))
    # One that draws more complaints than requests would only split a problem in two.
    return centres[(np.arange(len(centres)) < len(problems)) | (asking > members / 2)]


def _centres_of(points: Vectors, groups: "pd.Series[int]") -> _Centres:
    """Of every group but 0."""
    ids, labels = np.unique(groups, return_inverse=True)
    return _Centres((unit(group_sums(points, labels)) if len(ids) else points)[ids != 0], ids[ids != 0].tolist())


def _causes(vectors: RemarkVectors, before: pd.DataFrame, after: pd.DataFrame, rebuilt: set[int]) -> "pd.Series[int]":
    """Found afresh in the `rebuilt` topics. In the others, a newcomer joins the nearest."""
    causes = before["cause"].where((after["topic"] == before["topic"]) & ~after["topic"].isin(rebuilt), 0)
    open_topics = rebuilt | set(after["topic"][after["topic"] != before["topic"]]) - {0}
    found, count = pd.Series(NOWHERE, after.index), 0
    for topic, own in after[after["topic"].isin(open_topics)].groupby("topic"):
        gists, grain, placed = vectors.gists(own["key"]), cause_grain(len(own)), causes[own.index] > 0
        if topic in rebuilt:
            centres = find_centres(gists, own["reviews"].to_numpy(), grain)
            index = place(gists, centres, grain.near)[0]
            found[own.index], count = np.where(index == NOWHERE, NOWHERE, index + count), count + len(centres)
        else:
            known = _centres_of(gists, causes[own.index])
            causes[own.index[~placed]] = np.array([*known.ids, 0])[place(gists[~placed], known.vectors, grain.near)[0]]
    # A cause that stays in another topic keeps its id there.
    free = (before["cause"] > 0) & ~before["cause"].isin(causes)
    ids = inherit(pd.DataFrame({"new": found[free], "old": before["cause"][free]}))
    return causes.where(found == NOWHERE, _renumbered(found, {new: ids.get(new, -1 - new) for new in range(count)}))


def _renumbered(groups: "pd.Series[int]", numbers: dict[int, int]) -> "pd.Series[int]":
    return groups.map(numbers).fillna(groups).astype(int)
