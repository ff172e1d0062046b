"""Placing new remarks in topics. Existing topics keep their ids and names; what fits none may open new ones."""

import sqlite3

import numpy as np
import pandas as pd

from analysis.clustering import find_centres, nearest
from analysis.encoded import Vectors, unit
from analysis.encoder import Encoder
from analysis.naming import name_topics
from analysis.progress import Progress
from indexes.blobs import pack_vector, unpack_vectors
from indexes.frames import query
from indexes.workspace import Workspace

CONTEXT = 0.2  # how much the whole sentence counts beside a remark's gist
AT_HOME = 0.8  # this close to an existing topic, a remark joins it without looking further
MEMBER = 0.66  # the least closeness at which a remark belongs to any topic
_FAMILY = "CASE m.type WHEN 'praise' THEN 'praise' ELSE 'issue' END"


def update_topics(workspace: Workspace, encoder: Encoder, progress: Progress) -> None:
    groups = workspace.db.execute(
        f"""SELECT DISTINCT s.category, {_FAMILY} FROM remarks m JOIN sentences s ON s.key = m.sentence
            WHERE m.closeness IS NULL ORDER BY 1, 2"""
    ).fetchall()
    for done, (category, family) in enumerate(groups):
        progress("Grouping topics", done, len(groups))
        _update(workspace, encoder, category, family)
    if groups:
        progress("Grouping topics", len(groups), len(groups))


def _update(workspace: Workspace, encoder: Encoder, category: str, family: str) -> None:
    remarks = query(
        workspace,
        f"""SELECT m.key, m.type, substr(s.text, m.start + 1, m.end - m.start) AS phrase, g.gist, s.vector,
                   (SELECT count(*) FROM review_sentences WHERE sentence = s.key) AS reviews
            FROM remarks m JOIN sentences s ON s.key = m.sentence JOIN remark_gists g ON g.remark = m.key
            WHERE m.topic IS NULL AND s.category = ? AND {_FAMILY} = ? ORDER BY s.digest, m.start""",
        (category, family),
    )
    vectors = unit(unpack_vectors(remarks.pop("gist")) + CONTEXT * unpack_vectors(remarks.pop("vector")))
    known = query(
        workspace, "SELECT id, centroid FROM topics WHERE category = ? AND family = ? ORDER BY id", (category, family)
    )
    old = unpack_vectors(known["centroid"])
    centres = np.vstack([old, _new_centres(vectors, remarks["reviews"].to_numpy(), old)])
    index, remarks["closeness"] = nearest(vectors, centres)
    remarks["centre"] = np.where(remarks["closeness"] >= MEMBER, index, -1)

    ids = dict(enumerate(known["id"].tolist()))
    newcomers = remarks[remarks["centre"] >= len(old)].sort_values("closeness", ascending=False, kind="stable")
    names = _names(
        encoder, centres, newcomers[newcomers["type"] != "request"], "problem" if family == "issue" else "praise"
    )
    request_names = _names(encoder, centres, newcomers[newcomers["type"] == "request"], "request")
    with workspace.write() as db:
        for centre, name in sorted((request_names | names).items()):
            ids[centre] = _open_topic(db, category, family, name, request_names.get(centre), centres[centre])
        db.executemany(
            "UPDATE remarks SET topic = ?, closeness = ? WHERE key = ?",
            zip(map(ids.get, remarks["centre"]), remarks["closeness"].tolist(), remarks["key"].tolist(), strict=True),
        )


def _new_centres(vectors: Vectors, reviews: np.typing.NDArray[np.int64], old: Vectors) -> Vectors:
    homeless = nearest(vectors, old)[1] < AT_HOME
    if not homeless.any():
        return old[:0]
    least = 2 + int(np.searchsorted([1_500, 10_000, 40_000], len(vectors)))
    found = find_centres(vectors[homeless], reviews[homeless], least)
    return found[nearest(found, old)[1] < AT_HOME]


def _names(encoder: Encoder, centres: Vectors, remarks: pd.DataFrame, use: str) -> dict[int, str]:
    """By centre. A group that says nothing but "can't" or "it" earns no name, and so opens no topic."""
    phrases = remarks.groupby("centre")["phrase"].agg(list)
    names = name_topics(encoder, centres[phrases.index.to_numpy(int)], phrases.tolist(), use)
    return {centre: name for centre, name in zip(phrases.index.tolist(), names, strict=True) if name}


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
