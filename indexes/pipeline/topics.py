"""Placing new remarks in topics. Existing topics keep their ids and names; what fits none may open new ones."""

import sqlite3

import numpy as np
import pandas as pd
from threadpoolctl import threadpool_limits

from sorespot.analysis.clustering import find_centres, nearest, split_catch_alls
from sorespot.analysis.encoded import Vectors, discounted
from sorespot.analysis.encoder import Encoder
from sorespot.analysis.naming import name_topics, usual_names
from sorespot.analysis.progress import Progress
from sorespot.indexes.store.blobs import pack_vector, unpack_vectors
from sorespot.indexes.store.frames import query
from sorespot.indexes.store.workspace import Workspace

CONTEXT = 0.4  # how much the whole sentence counts beside a remark's gist
# What every complaint has in common says nothing about its subject, so most of it is taken out.
GENERIC = ("app not working", "app problems", "bad app", "app issues", "doesn't work")
DISCOUNT = 0.6
AT_HOME = 0.75  # this close to an existing topic, a remark joins it without looking further
# More remarks can bear finer topics. For each number of them, how alike a topic's must be, and its fewest reviews.
REMARKS, ALIKE, FEWEST = (300, 2_000, 20_000, 100_000), (0.4, 0.52, 0.6, 0.6), (2, 3, 4, 5)
MARGIN = 0.08  # a member lies this much closer to the centre than members must to each other
_FAMILY = "CASE m.type WHEN 'praise' THEN 'praise' ELSE 'issue' END"


def update_topics(workspace: Workspace, encoder: Encoder, progress: Progress) -> None:
    groups = workspace.db.execute(
        f"""SELECT DISTINCT s.category, {_FAMILY} FROM remarks m JOIN sentences s ON s.key = m.sentence
            WHERE m.closeness IS NULL ORDER BY 1, 2"""
    ).fetchall()
    for done, (category, family) in enumerate(groups):
        progress("Grouping topics", done, len(groups))
        with threadpool_limits(1, "blas"):  # on these small products, threads mostly wait for each other
            _update(workspace, encoder, category, family)
    if groups:
        progress("Grouping topics", len(groups), len(groups))


def _update(workspace: Workspace, encoder: Encoder, category: str, family: str) -> None:
    remarks = query(
        workspace,
        f"""SELECT m.key, m.type, substr(s.text, m.start + 1, m.end - m.start) AS phrase, g.gist, s.vector,
                   m.closeness IS NULL AS new,
                   (SELECT count(*) FROM review_sentences WHERE sentence = s.key) AS reviews
            FROM remarks m JOIN sentences s ON s.key = m.sentence JOIN remark_gists g ON g.remark = m.key
            WHERE m.topic IS NULL AND s.category = ? AND {_FAMILY} = ? ORDER BY s.digest, m.start""",
        (category, family),
    )
    gists = unpack_vectors(remarks.pop("gist"))
    vectors = discounted(gists + CONTEXT * unpack_vectors(remarks.pop("vector")), encoder.embed(GENERIC), DISCOUNT)
    size = (
        len(remarks)
        + workspace.db.execute(
            """SELECT count(*) FROM remarks m JOIN topics t ON t.id = m.topic WHERE t.category = ? AND t.family = ?""",
            (category, family),
        ).fetchone()[0]
    )
    alike, fewest = (float(np.interp(np.log(size), np.log(REMARKS), each)) for each in (ALIKE, FEWEST))
    known = query(
        workspace, "SELECT id, centroid FROM topics WHERE category = ? AND family = ? ORDER BY id", (category, family)
    )
    old = unpack_vectors(known["centroid"])
    use, centres = "problem" if family == "issue" else "praise", old
    homeless, new = nearest(vectors, old)[1] < AT_HOME, remarks["new"].to_numpy(bool)
    # What earlier imports left over can only form a topic together with something new.
    homeless[~new] &= nearest(vectors[~new], vectors[homeless & new])[1] >= alike
    if homeless.any():
        found = find_centres(vectors[homeless], remarks["reviews"].to_numpy()[homeless], int(fewest), alike)
        found = split_catch_alls(found, vectors[homeless], gists[homeless], usual_names(encoder, use)[1])
        centres = np.vstack([old, found[nearest(found, old)[1] < AT_HOME]])
    index, remarks["closeness"] = nearest(vectors, centres)
    remarks["centre"] = np.where(remarks["closeness"] >= alike + MARGIN, index, -1)

    ids = dict(enumerate(known["id"].tolist()))
    newcomers = remarks[remarks["centre"] >= len(old)].sort_values("closeness", ascending=False, kind="stable")
    apps = [app for (app,) in workspace.db.execute("SELECT app FROM apps WHERE category = ?", (category,))]
    asking = newcomers["type"] == "request"
    names = _names(encoder, gists, newcomers[~asking], use, apps)
    request_names = _names(encoder, gists, newcomers[asking], "request", apps)
    with workspace.write() as db:
        for centre, name in sorted((request_names | names).items()):
            ids[centre] = _open_topic(db, category, family, name, request_names.get(centre), centres[centre])
        db.executemany(
            "UPDATE remarks SET topic = ?, closeness = ? WHERE key = ?",
            zip(map(ids.get, remarks["centre"]), remarks["closeness"].tolist(), remarks["key"].tolist(), strict=True),
        )


def _names(encoder: Encoder, gists: Vectors, remarks: pd.DataFrame, use: str, apps: list[str]) -> dict[int, str]:
    """By centre. A group that says nothing but "can't" or "it" earns no name, and so opens no topic."""
    groups = {int(own["centre"].iloc[0]): own for _, own in remarks.groupby("centre")}
    names = name_topics(encoder, [(own["phrase"].tolist(), gists[own.index]) for own in groups.values()], use, apps)
    return {centre: name for centre, name in zip(groups, names, strict=True) if name}


def _open_topic(
    db: sqlite3.Connection, category: str, family: str, name: str, request_name: str | None, centre: Vectors
) -> int:
    """Two groups that earn the same name are one topic."""
    same = db.execute("SELECT id FROM topics WHERE category = ? AND family = ? AND name = ?", (category, family, name))
    row = (
        same.fetchone()
        or db.execute(
            "INSERT INTO topics (category, family, name, request_name, centroid) VALUES (?, ?, ?, ?, ?) RETURNING id",
            (category, family, name, request_name, pack_vector(centre)),
        ).fetchall()[0]
    )
    return int(row[0])
