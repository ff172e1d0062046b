"""Splitting pending reviews into sentences, analysing each distinct one, and summing them up again by review."""

import sqlite3
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import groupby

import numpy as np

from sorespot.analysis.encoded import Encoded
from sorespot.analysis.encoder import Encoder
from sorespot.analysis.labels import UX_LABELS
from sorespot.analysis.language import ENGLISH, detect_language, foreign_share
from sorespot.analysis.progress import Progress
from sorespot.analysis.sentences import split_sentences
from sorespot.indexes.store import sentences as stored
from sorespot.indexes.store.blobs import pack_scores, unpack_scores
from sorespot.indexes.store.frames import NO_SCORES
from sorespot.indexes.store.workspace import Workspace

BATCH = 2000
ABROAD = 0.4  # the share of sentences in other languages from which a doubtful one is taken to be in one too


def in_batches(step: str, keys: Sequence[int], progress: Progress) -> Iterator[Sequence[int]]:
    for start in range(0, len(keys), BATCH):
        progress(step, start, len(keys))
        yield keys[start : start + BATCH]
    if keys:
        progress(step, len(keys), len(keys))


def link_sentences(workspace: Workspace, progress: Progress) -> None:
    for keys in in_batches("Splitting reviews", stored.unsplit_reviews(workspace), progress):
        with workspace.write(refresh=False) as db:
            sentences = [
                (review, position, category, text)
                for review, category, title, body in stored.reviews_to_split(db, keys)
                for position, text in enumerate(split_sentences(title or "") + split_sentences(body or ""))
            ]
            stored.link(db, sentences)


def analyse_sentences(workspace: Workspace, encoder: Encoder, progress: Progress) -> None:
    unanalysed = stored.unanalysed_sentences(workspace)
    abroad = bool(unanalysed) and foreign_share(stored.some_sentences(workspace, 300)) >= ABROAD

    def encode(rows: list[sqlite3.Row], languages: dict[int, str]) -> dict[int, Encoded]:
        found: dict[int, Encoded] = {}
        for category, group in groupby(rows, lambda row: row["category"]):
            english = {row["key"]: row["text"] for row in group if languages[row["key"]] == ENGLISH}
            found.update(zip(english, encoder.encode(list(english.values()), category), strict=True))
        return found

    def save(rows: list[sqlite3.Row], languages: dict[int, str], encoding: Future[dict[int, Encoded]]) -> None:
        found = encoding.result()
        with workspace.write(refresh=False) as db:
            stored.save_languages(db, encoder.version, languages)
            stored.save_searchable(db, {row["key"]: row["text"] for row in rows})
            stored.save_findings(db, found)

    # One batch is saved, and the next made ready, while the encoder reads the one between.
    with ThreadPoolExecutor(1) as pool:
        reading = None
        for keys in in_batches("Analysing sentences", unanalysed, progress):
            rows = stored.sentences_to_analyse(workspace, keys)
            languages = {row["key"]: detect_language(row["text"], abroad) for row in rows}
            read, reading = reading, (rows, languages, pool.submit(encode, rows, languages))
            if read:
                save(*read)
            if keys[-1] == unanalysed[-1]:
                save(*reading)


def sum_up_reviews(workspace: Workspace, progress: Progress) -> None:
    for keys in in_batches("Summing up reviews", stored.pending_reviews(workspace), progress):
        with workspace.write() as db:
            by_review = groupby(stored.sentences_to_sum_up(db, keys), lambda row: row["key"])
            summed = [(key, *_sum_up([row for row in group if row["language"]])) for key, group in by_review]
            stored.save_review_findings(db, summed)


def _sum_up(sentences: list[sqlite3.Row]) -> tuple[str | None, int, int, bool, bytes]:
    characters: Counter[str] = Counter()
    for sentence in sentences:
        characters[sentence["language"]] += sentence["length"]
    read = [sentence for sentence in sentences if sentence["kind"]]
    scores = read[0]["scores"] if read else NO_SCORES
    if len(read) > 1:
        each, ux = unpack_scores(sentence["scores"] for sentence in read), len(UX_LABELS)
        # The flags were trained to add up over a review's sentences; a dimension needs one clear sentence.
        scores = pack_scores(np.concatenate([each[:, :ux].max(0), np.logaddexp.reduce(each[:, ux:])]))
    return (
        max(characters, key=characters.__getitem__, default=None),
        len(read),
        len(sentences) - len(read),
        any(sentence["stance"] == "vague_negative" for sentence in read),
        scores,
    )
