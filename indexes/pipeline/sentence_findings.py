"""Splitting pending reviews into sentences, analysing each distinct one, and summing them up again by review."""

import hashlib
import json
import sqlite3
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

import numpy as np

from sorespot.analysis.encoded import Encoded
from sorespot.analysis.encoder import Encoder
from sorespot.analysis.labels import UX_LABELS
from sorespot.analysis.language import ENGLISH, detect_language
from sorespot.analysis.progress import Progress
from sorespot.analysis.sentences import split_sentences
from sorespot.indexes.store.blobs import pack_scores, pack_vector, unpack_scores
from sorespot.indexes.store.frames import KEYS, NO_SCORES, key_list
from sorespot.indexes.store.workspace import Workspace

BATCH = 2000
_PENDING = "SELECT key FROM reviews EXCEPT SELECT review FROM review_findings"


def _in_batches(step: str, keys: Sequence[Any], progress: Progress) -> Iterator[str]:
    for start in range(0, len(keys), BATCH):
        progress(step, start, len(keys))
        yield key_list(row[0] for row in keys[start : start + BATCH])
    if keys:
        progress(step, len(keys), len(keys))


def link_sentences(workspace: Workspace, progress: Progress) -> None:
    unsplit = workspace.db.execute(f"{_PENDING} EXCEPT SELECT review FROM review_sentences").fetchall()
    for keys in _in_batches("Splitting reviews", unsplit, progress):
        with workspace.write(refresh=False) as db:
            reviews = db.execute(
                f"SELECT key, category, title, text FROM reviews JOIN apps USING (app) WHERE key IN {KEYS}", [keys]
            )
            links = [
                (
                    review,
                    position,
                    hashlib.blake2b(f"{category} {text}".encode(), digest_size=12).digest(),
                    category,
                    text,
                )
                for review, category, title, body in reviews
                for position, text in enumerate(split_sentences(title or "") + split_sentences(body or ""))
            ]
            # One statement for the batch: the full-text index flushes after each.
            db.execute("CREATE TEMP TABLE links (review, position, digest, category, text)")
            db.executemany("INSERT INTO links VALUES (?, ?, ?, ?, ?)", links)
            db.execute(
                "INSERT OR IGNORE INTO sentences (digest, category, text) SELECT digest, category, text FROM links"
            )
            db.execute(
                "INSERT INTO review_sentences SELECT review, position, key FROM links JOIN sentences USING (digest)"
            )
            db.execute("DROP TABLE links")


def analyse_sentences(workspace: Workspace, encoder: Encoder, progress: Progress) -> None:
    # int8 results depend a little on a sentence's neighbours, so batches follow content and not the file's order.
    order = "ORDER BY category, length(text), text"
    pending = workspace.db.execute(f"SELECT key FROM sentences WHERE model IS NULL {order}").fetchall()
    for keys in _in_batches("Analysing sentences", pending, progress):
        rows = workspace.db.execute(
            f"SELECT key, category, text FROM sentences WHERE key IN {KEYS} {order}", [keys]
        ).fetchall()
        languages = {row["key"]: detect_language(row["text"]) for row in rows}
        found: dict[int, Encoded] = {}
        for category, group in groupby(rows, lambda row: row["category"]):
            english = {row["key"]: row["text"] for row in group if languages[row["key"]] == ENGLISH}
            found.update(zip(english, encoder.encode(list(english.values()), category), strict=True))
        with workspace.write(refresh=False) as db:
            db.executemany(
                "UPDATE sentences SET model = ?, language = ? WHERE key = ?",
                [(encoder.version, language, key) for key, language in languages.items()],
            )
            for key, encoded in found.items():
                _save(db, key, encoded)


def _save(db: sqlite3.Connection, key: int, found: Encoded) -> None:
    db.execute(
        "UPDATE sentences SET kind = ?, stance = ?, sentiment = ?, features = ?, scores = ?, vector = ? WHERE key = ?",
        (
            found.kind,
            found.stance,
            found.sentiment,
            json.dumps(found.features),
            pack_scores(found.scores),
            pack_vector(found.vector),
            key,
        ),
    )
    for remark in found.remarks:
        added = db.execute(
            "INSERT INTO remarks (sentence, type, start, end) VALUES (?, ?, ?, ?)",
            (key, remark.type, remark.start, remark.end),
        )
        db.execute("INSERT INTO remark_gists VALUES (?, ?)", (added.lastrowid, pack_vector(remark.gist)))


def sum_up_reviews(workspace: Workspace, progress: Progress) -> None:
    for keys in _in_batches("Summing up reviews", workspace.db.execute(_PENDING).fetchall(), progress):
        with workspace.write() as db:
            rows = db.execute(
                f"""SELECT r.key, s.language, s.stance, s.scores, length(s.text) AS length FROM reviews r
                    LEFT JOIN review_sentences l ON l.review = r.key LEFT JOIN sentences s ON s.key = l.sentence
                    WHERE r.key IN {KEYS} ORDER BY r.key""",
                [keys],
            ).fetchall()
            db.executemany(
                "INSERT INTO review_findings VALUES (?, ?, ?, ?, ?, ?, NULL)",
                [
                    (key, *_sum_up([row for row in group if row["language"]]))
                    for key, group in groupby(rows, lambda row: row["key"])
                ],
            )


def _sum_up(sentences: list[sqlite3.Row]) -> tuple[str | None, int, int, bool, bytes]:
    characters: Counter[str] = Counter()
    for sentence in sentences:
        characters[sentence["language"]] += sentence["length"]
    english = [sentence for sentence in sentences if sentence["scores"]]
    scores = english[0]["scores"] if english else NO_SCORES
    if len(english) > 1:
        each, ux = unpack_scores(sentence["scores"] for sentence in english), len(UX_LABELS)
        # The flags were trained to add up over a review's sentences; a dimension needs one clear sentence.
        scores = pack_scores(np.concatenate([each[:, :ux].max(0), np.logaddexp.reduce(each[:, ux:])]))
    return (
        max(characters, key=characters.__getitem__, default=None),
        len(english),
        len(sentences) - len(english),
        any(sentence["stance"] == "vague_negative" for sentence in english),
        scores,
    )
