"""Reviews with concern labels, as the cascade sees them."""

import json
import re
import shelve
import time
from collections.abc import Callable, Sequence
from dataclasses import astuple
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

import pandas as pd
from platformdirs import user_cache_path

from sorespot.analysis.concerns import nli, reading
from sorespot.analysis.concerns.definitions import Concern, load_concerns
from sorespot.analysis.concerns.screen import Sentences, evidence
from sorespot.analysis.encoded import Encoded
from sorespot.analysis.encoder import load_encoder
from sorespot.analysis.sentences import split_sentences
from training.data import fingerprint, held_out, read_rows
from training.sources import CATEGORY_OF_DOMAIN, ModelLabels

MODEL_LABELLED, MODEL_WRITTEN = "model-labelled", "model-written"
OWN = "own "  # begins the name of a concern as a user would add it
# Narrow concerns, as a user might add: hypotheses, and the gists of the model-labelled remarks that raise each.
NARROW = {
    "adverts": (
        ["The app shows too many ads.", "The ads are intrusive."],
        r"(many|long|intrusive|forced|fewer|pop.?up|unskippable) ads|ads (too|int)",
    ),
    "bans": (
        ["The user was banned unfairly.", "The user's account was suspended."],
        r"\bban|suspen|deactivat|account (b?locked|restricted|frozen)",
    ),
    "crashes": (["The app crashes.", "The app freezes."], r"crash|freez|(app|game) closes"),
    "login": (
        ["The user cannot log in.", "The app logs the user out."],
        r"log ?in|sign in|logged out|locked out|access account",
    ),
}

model_labels = cache(ModelLabels)


def labelled_reviews(data: Path, test: bool) -> pd.DataFrame:
    """One row a review: `source`, `app`, `category`, `body`, and whether it raises each concern, where known."""
    rows: list[dict[str, Any]] = [
        {
            "source": row["domain"],
            "category": CATEGORY_OF_DOMAIN[row["domain"]],
            "body": row["text"],
            "privacy": row["privacy"] == "1",
        }
        for row in read_rows(data / "labelled/privacy.csv")
        if held_out(row["text"]) == test
    ]
    for example in model_labels(data).flags(test):
        body = "\n".join(sentence.text for sentence in example.sentences)
        rows.append(
            {"source": MODEL_LABELLED, "category": example.sentences[0].category, "body": body, **example.flags}
        )
    return pd.DataFrame(rows).assign(app=lambda reviews: reviews["category"])


def read_reviews(file: Path, data: Path) -> pd.DataFrame:
    """Like `labelled_reviews`, from a file of whole reviews, each read for every shipped concern or those named."""
    rows = []
    for row in map(json.loads, file.read_text("utf-8").splitlines()):
        written = "text" in row
        known = set(row.get("read_for", load_concerns())) - set(row.get("unsure", []))
        rows.append(
            {
                "source": MODEL_WRITTEN if written else MODEL_LABELLED,
                "app": row["app"],
                "category": row["category"],
                "body": row["text"] if written else model_labels(data).reviews[row["review"]][1],
                "first_hand": row.get("first_hand", False),
            }
            | {name: name in row["concerns"] for name in sorted(known)}
        )
    return pd.DataFrame(rows)


def narrow_reviews(data: Path) -> pd.DataFrame:
    """Held-out sentences, labelled for the NARROW concerns."""
    rows = []
    for sentence in (example.sentences[0] for example in model_labels(data).remarks(test=True)):
        gists = ";".join(remark.gist for remark in sentence.remarks or [] if remark.type != "praise")
        labels = {name: bool(re.search(pattern, gists)) for name, (_, pattern) in NARROW.items()}
        rows.append({"source": "remarks", "app": "", "category": sentence.category, "body": sentence.text, **labels})
    return pd.DataFrame(rows)


@cache
def cascade_concerns() -> dict[str, Concern]:
    """Each shipped concern; its twin as a user would write it, by hypotheses alone; and the NARROW ones."""
    shipped = load_concerns()
    twins = [Concern(name=OWN + c.name, title=c.title, hypotheses=c.hypotheses) for c in shipped.values()]
    narrow = [
        Concern.model_validate({"name": OWN + name, "title": name, "hypotheses": hypotheses})
        for name, (hypotheses, _) in NARROW.items()
    ]
    return shipped | {concern.name: concern for concern in twins + narrow}


def encoded(reviews: pd.DataFrame) -> Sentences:
    rows = pd.DataFrame(
        [
            (review, text, category)
            for review, body, category in reviews[["body", "category"]].itertuples()
            for text in split_sentences(body)
        ],
        columns=["review", "text", "category"],
    )
    return encoded_sentences(rows)


def encoded_sentences(rows: pd.DataFrame) -> Sentences:
    found: dict[int, Encoded] = {}
    for category, texts in rows.groupby("category")["text"]:
        found.update(zip(texts.index, load_encoder().encode(list(texts), str(category)), strict=True))
    return Sentences.just_encoded(rows, [found[row] for row in rows.index])


def cases_of(reviews: pd.DataFrame) -> pd.DataFrame:
    """The screen's `evidence` for every review and concern with a `label`, nominated or not."""
    sentences, cases = encoded(reviews), []
    for name, concern in cascade_concerns().items():
        if (column := name.removeprefix(OWN)) in reviews:
            labels = reviews[column].dropna().astype(bool).rename("label")
            found = evidence(concern, sentences, load_encoder(), labels.index)
            found = found.assign(harm=concern.harm, theme=found["hypothesis"].map(concern.themes))
            cases.append(found.join(reviews[["source", "app"]].join(labels, how="inner"), on="review", how="inner"))
    return pd.concat(cases, ignore_index=True).assign(nli=float("nan"), denied=False, model=float("nan"))


def remembered(cases: Sequence[Any], score: Callable[[list[Any]], Sequence[Any]], batch: int = 1) -> pd.DataFrame:
    """Each case's `score` and the processor `seconds` that it took, kept on disk so that a rerun pays for new ones."""
    keys = [fingerprint(json.dumps(case)) for case in cases]
    with shelve.open(str(user_cache_path("sorespot", ensure_exists=True) / "benchmark-opinions")) as kept:
        new = [(key, case) for key, case in dict(zip(keys, cases, strict=True)).items() if key not in kept]
        for start in range(0, len(new), batch):
            chosen, began = dict(new[start : start + batch]), time.process_time()
            scores = score(list(chosen.values()))
            seconds = (time.process_time() - began) / len(chosen)
            kept.update({key: (each, seconds) for key, each in zip(chosen, scores, strict=True)})
            kept.sync()
        return pd.DataFrame([kept[key] for key in keys], columns=["score", "seconds"])


def with_nli(cases: pd.DataFrame, due: pd.DataFrame) -> pd.DataFrame:
    """The cases, with NLI's opinion of those that are due."""
    concerns, cases = cascade_concerns(), cases.copy()
    asked = map(reading.Case, map(concerns.__getitem__, due["concern"]), due["passage"], due["hypothesis"])
    given = reading.verdicts(list(asked), _infer)
    cases.loc[due.index, "nli"] = [each.entailed for each in given]
    cases.loc[due.index, "denied"] = [each.denied for each in given]
    return cases


def _infer(pairs: Sequence[nli.Pair]) -> list[nli.Inference]:
    entailment, version = cache(nli.Entailment), sha256(nli.TUNING.read_bytes()).hexdigest()

    def score(new: list[tuple[str, nli.Pair]]) -> list[tuple[Any, ...]]:
        return list(map(astuple, entailment(tuned=True).infer([pair for _, pair in new])))

    return [nli.Inference(*each) for each in remembered([(version, pair) for pair in pairs], score, 256)["score"]]
