"""Every sentence that is about something: by its exact words, or by meaning."""

import re
from collections.abc import Iterable
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from sorespot.analysis.encoder import load_encoder
from sorespot.indexes.search.words import content_words, mend_typos
from sorespot.indexes.store.blobs import packed_matrix
from sorespot.indexes.store.frames import KEYS, PROBLEMS, key_list, query
from sorespot.indexes.store.full_text import sentences_with_words
from sorespot.indexes.store.workspace import Workspace, per_revision

SAME_MEANING = 0.74
SAME_SUBJECT = 0.66  # for a single word, which says less than any remark does
LEAD = 0.04  # over any one of the phrase's words: "charged twice" is not every complaint of being charged
MOST_WORDS = 6


@per_revision
def _gists(workspace: Workspace) -> tuple[NDArray[np.int64], NDArray[np.int8], NDArray[np.float32], NDArray[np.bool_]]:
    """For each remark: its sentence, its gist, that vector's length, and whether it is praise."""
    rows = query(
        workspace, "SELECT sentence, gist, type = 'praise' AS praise FROM remark_gists JOIN remarks ON key = remark"
    )
    gists = packed_matrix(rows["gist"].tolist())
    lengths = np.sqrt(np.einsum("ij,ij->i", gists, gists, dtype=np.float32))
    return rows["sentence"].to_numpy(np.int64), gists, lengths, rows["praise"].to_numpy(bool)


def sentences_meaning(workspace: Workspace, phrase: str) -> "pd.Series[float]":
    """Closeness by sentence, for those with a remark that means the phrase and those that have all its words."""
    phrase = mend_typos(workspace, phrase)
    sentences, gists, lengths, praise = _gists(workspace)
    encoder, words = load_encoder(workspace.weights), content_words(phrase)
    wanted = np.array([encoder.gist(text) for text in (phrase, *words[: MOST_WORDS if len(words) > 1 else 0])]).T
    products = np.concatenate(
        [part.astype(np.float32) @ wanted for part in np.array_split(gists, len(gists) // 2048 + 1)]
    )
    whole, *parts = (products / lengths[:, None]).T
    meant = whole >= (np.maximum(np.max(parts, 0) + LEAD, SAME_MEANING) if parts else SAME_SUBJECT)
    if encoder.encode([phrase])[0].stance in (*PROBLEMS, "vague_negative"):  # "clean car" lies close to "dirty car"
        meant &= ~praise
    closeness = pd.Series(whole, sentences).groupby(level=0).max()
    by_words = closeness.reindex(sentences_with_words(workspace, words), fill_value=0.4) + 0.1
    return by_words.combine_first(closeness.loc[np.unique(sentences[meant])]).astype(float)


def sentences_containing(workspace: Workspace, text: str) -> "pd.Series[float]":
    """Those that hold the text as whole words, in any letter case."""
    # LIKE ignores case only in ASCII, so any other character is left open and the pattern decides.
    like = "%" + re.sub(r"[^A-Za-z0-9 -]", "_", text) + "%"
    rows = workspace.db.execute(
        """SELECT DISTINCT s.key, s.text FROM reviews r CROSS JOIN review_sentences l ON l.review = r.key
           CROSS JOIN sentences s ON s.key = l.sentence WHERE r.text LIKE ?1 OR r.title LIKE ?1""",
        (like,),
    )
    either_apostrophe = re.sub("['’]", "['’]", re.escape(text))
    exact = re.compile(rf"(?<![a-z0-9]){either_apostrophe}(?![a-z0-9])", re.IGNORECASE)
    return pd.Series(1.0, [key for key, sentence in rows if exact.search(sentence)], dtype=float)


def occurrences(workspace: Workspace, sentences: Iterable[Any]) -> pd.DataFrame:
    """Where sentences occur: `review`, `sentence`, and the sentence's stance as `type`."""
    return query(
        workspace,
        f"""SELECT l.review, l.sentence, s.stance AS type FROM sentences s JOIN review_sentences l ON l.sentence = s.key
            WHERE s.key IN {KEYS}""",
        [key_list(sentences)],
    ).astype({"review": int, "sentence": int})
