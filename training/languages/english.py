"""English sentences, and what the English encoder says of each."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tokenizers import Encoding

from sorespot.analysis.encoded import Encoded
from sorespot.analysis.encoder import Outputs, load_encoder
from sorespot.analysis.sentences import split_sentences
from sorespot.analysis.word_model import kind_logits
from training import sources
from training.data import HELD_OUT_APPS, LABELS, fingerprint, held_out, json_lines, public_reviews
from training.issues import labelled_apps

LONGEST = 170  # characters; longer sentences cost much and teach no more
OF_ISSUES = 40_000  # sentences of the apps that are labelled with issues


@dataclass(frozen=True)
class Taught:
    found: Encoded
    logits: dict[str, NDArray[np.float32]]  # of the kind, the stance and the sentiment


def english_sentences(data: Path) -> list[str]:
    """From many apps, and rich in remarks, praise and flags."""
    rng = random.Random(0)
    public = [review for review in public_reviews(data) if review.app not in HELD_OUT_APPS]
    apps = labelled_apps(public, set())
    labelled = [sentence for app in apps for sentence in app.sentences]
    texts = rng.sample([each.text for each in labelled if each.remarks or rng.random() < 0.4], OF_ISSUES)
    texts += rng.sample(sorted({remark.gist for each in labelled for remark in each.remarks or []}), 4000)
    by_fingerprint = {fingerprint(review.text): review.text for review in public}
    for row in (*json_lines(LABELS / "flags.jsonl"), *json_lines(LABELS / "written_flags.jsonl")):
        flagged = {place for places in row["flags"].values() for place in places}
        sentences = split_sentences(row.get("text") or by_fingerprint.get(row["review"], ""))
        texts += [text for place, text in enumerate(sentences) if place in flagged or rng.random() < 0.15]
    texts += [each.text for review in sources.review_kinds(data, test=False) for each in review.sentences]
    kinds = [example.sentences[0] for example in sources.sentence_kinds(data, test=False)]
    texts += [each.text for each in kinds if each.kind == "request" or rng.random() < 0.08]
    texts += [text for review in rng.sample(public, 6000) for text in split_sentences(review.body)]
    return [text for text in dict.fromkeys(texts) if len(text) <= LONGEST and not held_out(text)]


def teach(texts: Sequence[str]) -> list[Taught]:
    encoder = load_encoder()

    def read(texts: list[str], encodings: list[Encoding], out: Outputs) -> list[Taught]:
        logits = {"kind": out["kind"] + list(map(kind_logits, texts))} | {n: out[n] for n in ("stance", "sentiment")}
        found = encoder._decode(texts, encodings, out)
        return [Taught(each, {name: rows[row] for name, rows in logits.items()}) for row, each in enumerate(found)]

    return encoder.read(texts, "other", read)
