"""Candidates for concerns, the opinions given on them, and the user's rulings."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
import pandas as pd

from sorespot.analysis.concerns.definitions import Concern
from sorespot.analysis.concerns.screen import Sentences
from sorespot.analysis.labels import SCORES
from sorespot.indexes.store.blobs import unpack_scores, unpack_vectors
from sorespot.indexes.store.frames import KEYS, key_list, query
from sorespot.indexes.store.workspace import Workspace

_QUESTION = ["review", "concern", "definition", "passage"]
_SAME_QUESTION = "passage = excluded.passage"
_ENGLISH = "s.language = 'en' AS english"


def analysed_reviews(workspace: Workspace, only_unscreened: bool) -> "pd.Index[int]":
    sql = (
        f"SELECT review FROM review_findings {'WHERE review NOT IN screened_reviews' * only_unscreened} ORDER BY review"
    )
    return query(workspace, sql).astype({"review": int}).set_index("review").index


def sentences_to_screen(workspace: Workspace, reviews: Iterable[Any]) -> Sentences:
    """The analysed sentences of these reviews. Their rows also have the key of each `sentence`."""
    rows = query(
        workspace,
        f"""SELECT l.review, l.sentence, s.text, s.category, {_ENGLISH}, s.scores, s.vector
            FROM review_sentences l JOIN sentences s ON s.key = l.sentence
            WHERE l.review IN {KEYS} AND s.scores IS NOT NULL AND s.vector IS NOT NULL ORDER BY l.review, l.position""",
        [key_list(reviews)],
    ).astype({"review": int, "sentence": int, "english": bool})
    gists = query(
        workspace,
        f"""SELECT m.sentence, g.gist FROM remarks m JOIN remark_gists g ON g.remark = m.key
            WHERE m.type != 'praise' AND m.sentence IN {KEYS}""",
        [key_list(rows["sentence"].unique())],
    )
    gists = gists.astype({"sentence": int}).merge(rows["sentence"].reset_index())
    vectors, scores = unpack_vectors(rows.pop("vector")), unpack_scores(rows.pop("scores"))
    rows = rows.join(pd.DataFrame(scores, columns=list(SCORES)))
    return Sentences.of(rows, vectors, unpack_vectors(gists["gist"]), gists["index"].to_numpy(np.intp))


def drop_outdated(workspace: Workspace, concerns: Mapping[str, Concern]) -> None:
    """Forget what was found for concerns that have since been reworded or removed."""
    current = json.dumps([name + concern.digest for name, concern in concerns.items()])
    for table in ("concern_candidates", "published_verdicts"):
        workspace.db.execute(f"DELETE FROM {table} WHERE concern || definition NOT IN {KEYS}", [current])


def replace_candidates(workspace: Workspace, concern: Concern, screened: Iterable[Any], found: pd.DataFrame) -> None:
    """An opinion, and the hypothesis that it chose, are kept while the passage stands."""
    workspace.db.execute(
        f"DELETE FROM concern_candidates WHERE concern = ? AND review IN {KEYS}",
        [concern.name, key_list(set(screened) - set(found["review"]))],
    )
    columns = [*_QUESTION, "hypothesis", "sentence", "screen"]
    workspace.db.executemany(
        f"""INSERT INTO concern_candidates ({", ".join(columns)}) VALUES (?, ?, ?, ?, ?, ?, ?)
            ON CONFLICT DO UPDATE SET sentence = excluded.sentence, screen = excluded.screen,
                hypothesis = iif({_SAME_QUESTION} AND nli IS NOT NULL, hypothesis, excluded.hypothesis),
                passage = excluded.passage, nli = iif({_SAME_QUESTION}, nli, NULL),
                denied = denied AND {_SAME_QUESTION}, model = iif({_SAME_QUESTION}, model, NULL)""",
        found.assign(definition=concern.digest)[columns].itertuples(index=False),
    )


def mark_screened(workspace: Workspace) -> None:
    workspace.db.execute("INSERT OR IGNORE INTO screened_reviews SELECT review FROM review_findings")


def stored_candidates(workspace: Workspace, among: Iterable[Any] | None = None) -> pd.DataFrame:
    """Without their passages. `app` is the name shown."""
    frame = query(
        workspace,
        f"""SELECT c.review, a.name AS app, concern, definition, sentence, {_ENGLISH}, hypothesis,
                screen, nli, denied, c.model
            FROM concern_candidates c JOIN reviews r ON r.key = c.review JOIN apps a USING (app)
                JOIN sentences s ON s.key = c.sentence
            {"" if among is None else f"WHERE c.review IN {KEYS}"} ORDER BY c.review, concern""",
        [] if among is None else [key_list(among)],
    )
    scores = dict.fromkeys(("screen", "nli", "model"), float)
    return frame.astype({"review": int, "sentence": int, "english": bool, "denied": bool} | scores)


def with_passages(workspace: Workspace, candidates: pd.DataFrame) -> pd.DataFrame:
    sql = f"SELECT review, concern, passage FROM concern_candidates WHERE review IN {KEYS}"
    passages = query(workspace, sql, [key_list(candidates["review"])])
    return candidates.merge(passages.astype({"review": int, "concern": candidates["concern"].dtype}))


def store_opinions(workspace: Workspace, candidates: pd.DataFrame, **opinions: list[Any]) -> None:
    """An import may have changed a candidate meanwhile, and then its opinion is dropped."""
    with workspace.write(refresh=False) as db:
        db.executemany(
            f"""UPDATE concern_candidates SET {", ".join(f"{column} = ?" for column in opinions)}
                WHERE ({", ".join(_QUESTION)}) = (?, ?, ?, ?)""",
            candidates.assign(**opinions)[[*opinions, *_QUESTION]].itertuples(index=False),
        )


def rulings(workspace: Workspace) -> pd.DataFrame:
    """Each `review` and `concern` that the user ruled on, and whether they `confirmed` it."""
    frame = query(workspace, "SELECT * FROM concern_rulings")
    return frame.astype({"review": int, "concern": str, "confirmed": bool})


def set_ruling(workspace: Workspace, review: int, concern: str, confirmed: bool | None) -> None:
    workspace.db.execute("DELETE FROM concern_rulings WHERE (review, concern) = (?, ?)", (review, concern))
    if confirmed is not None:
        workspace.db.execute("INSERT INTO concern_rulings VALUES (?, ?, ?)", (review, concern, confirmed))


def published_verdicts(workspace: Workspace) -> pd.DataFrame:
    """`model` is NaN where NLI did not pass the review on."""
    frame = query(workspace, "SELECT * FROM published_verdicts")
    return frame.astype({"review": int, "concern": str, "sentence": int, "model": float})


def store_published_verdict(
    workspace: Workspace, review: int, concern: Concern, sentence: int, hypothesis: str, model: float | None
) -> None:
    workspace.db.execute(
        "INSERT OR REPLACE INTO published_verdicts VALUES (?, ?, ?, ?, ?, ?)",
        (review, concern.name, concern.digest, sentence, hypothesis, model),
    )
