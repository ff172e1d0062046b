"""The held-out reviews that have concern labels, as the cascade sees them."""

import json
import re
import shelve
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import pandas as pd
from platformdirs import user_cache_path

from sorespot.analysis.concerns.definitions import Concern, load_concerns
from sorespot.analysis.concerns.judge import few_shot
from sorespot.analysis.concerns.nli import BATCH, Entailment
from sorespot.analysis.language_model import load_language_model
from sorespot.indexes.pipeline.catch_up import catch_up
from sorespot.indexes.pipeline.concerns import screen
from sorespot.indexes.pipeline.second_opinions import with_sentence_text
from sorespot.indexes.store.records import store_reviews
from sorespot.indexes.store.review import Review
from sorespot.indexes.store.workspace import Workspace
from training.data import fingerprint, held_out, read_rows
from training.sources import ModelLabels

MODEL_LABELLED = "model-labelled"
PASSED_OVER = {True: -7.0, False: 0.0}  # as log-odds for a learned concern, else as a cosine
_CATEGORY_OF_DOMAIN = {"investing": "finance", "food delivery": "shopping"}
# Narrow concerns, as a user might add: hypotheses, and the gists of the model-labelled remarks that raise each.
NARROW = {
    "adverts": (["The app shows too many ads.", "The ads are intrusive."], r"\bads?\b"),
    "bans": (["The user was banned unfairly.", "The user's account was suspended."], r"\bban|suspen|deactivat"),
    "crashes": (["The app crashes.", "The app freezes."], r"crash|freez"),
    "login": (["The user cannot log in.", "The app logs the user out."], r"log ?in|sign in|logged out"),
}


def labelled_reviews(data: Path, test: bool) -> pd.DataFrame:
    """One row a review: `source`, `category`, `body`, and whether it raises each concern, where that is known."""
    rows: list[dict[str, Any]] = [
        {
            "source": row["domain"],
            "category": _CATEGORY_OF_DOMAIN[row["domain"]],
            "body": row["text"],
            "privacy": row["privacy"] == "1",
        }
        for row in read_rows(data / "labelled/privacy.csv")
        if held_out(row["text"]) == test
    ]
    for example in ModelLabels(data).flags(test):
        body = "\n".join(sentence.text for sentence in example.sentences)
        rows.append(
            {"source": MODEL_LABELLED, "category": example.sentences[0].category, "body": body, **example.flags}
        )
    return pd.DataFrame(rows)


def held_out_reviews(data: Path) -> pd.DataFrame:
    """Those of `labelled_reviews`, and single sentences for the NARROW concerns."""
    rows = []
    for sentence in (example.sentences[0] for example in ModelLabels(data).remarks(test=True)):
        gists = ";".join(remark.gist for remark in sentence.remarks or [] if remark.type != "praise")
        labels = {name: bool(re.search(pattern, gists)) for name, (_, pattern) in NARROW.items()}
        rows.append({"source": "remarks", "category": sentence.category, "body": sentence.text, **labels})
    return pd.concat([labelled_reviews(data, test=True), pd.DataFrame(rows)], ignore_index=True)


def cascade_concerns() -> dict[str, Concern]:
    """Each shipped concern; its twin as a user would write it, by hypotheses alone; and the NARROW ones."""
    shipped = load_concerns()
    twins = [Concern(name=f"own {c.name}", title=c.title, hypotheses=c.hypotheses) for c in shipped.values()]
    narrow = [
        Concern.model_validate({"name": f"own {name}", "title": name, "hypotheses": hypotheses})
        for name, (hypotheses, _) in NARROW.items()
    ]
    return shipped | {concern.name: concern for concern in twins + narrow}


@contextmanager
def analysed(reviews: pd.DataFrame) -> Iterator[tuple[Workspace, dict[int, int]]]:
    """A temporary workspace of each row's `body` under its `category`, and the row of each review's key."""
    with tempfile.TemporaryDirectory() as folder:
        workspace = Workspace(Path(folder))
        for category, group in reviews.groupby("category"):
            stored = [Review(str(category), str(row), body) for row, body in group["body"].items()]
            store_reviews(workspace, stored, str(category))
        catch_up(workspace)
        yield workspace, dict(workspace.db.execute("SELECT key, CAST(id AS INTEGER) FROM reviews"))


def screened(reviews: pd.DataFrame) -> pd.DataFrame:
    """A candidate for every review and concern with a `label`, with the triggering sentence as `text`."""
    cases = []
    with analysed(reviews) as (workspace, row_of):
        for name, concern in cascade_concerns().items():
            found = with_sentence_text(workspace, screen(workspace, concern, pd.Index(list(row_of)), float("-inf")))
            found = found.set_index(found["review"].map(row_of))[["text", "hypothesis", "screen"]]
            labels = reviews[name.removeprefix("own ")].dropna().astype(bool).rename("label")
            known = reviews[["source"]].join(labels, how="inner").join(found)
            # A review that is not in English, or that the encoder rules out, has no score and counts as passed over.
            cases.append(
                known.fillna({"screen": PASSED_OVER[concern.learned]}).assign(concern=name, learned=concern.learned)
            )
    frame = pd.concat(cases).rename_axis("review").reset_index()
    return frame.assign(nli=float("nan"), model=float("nan"))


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


def nli_opinions(cases: pd.DataFrame) -> pd.DataFrame:
    concerns, nli = cascade_concerns(), Entailment()
    cases = cases.sort_values("text", key=lambda texts: texts.str.len())
    asked = [
        (name, text, hypothesis, concerns[name].summary)
        for name, text, hypothesis in cases[["concern", "text", "hypothesis"]].itertuples(index=False)
    ]
    opinions = remembered(asked, lambda new: nli.opinions([(concerns[c[0]], c[1], c[2]) for c in new]), BATCH // 2)
    return opinions.set_index(cases.index)


def model_opinions(cases: pd.DataFrame) -> pd.DataFrame:
    concerns, model = cascade_concerns(), load_language_model()
    cases = cases.sort_values("concern")
    asked = [
        (model.name, few_shot(concerns[name], text)) for name, text in zip(cases["concern"], cases["text"], strict=True)
    ]
    return remembered(asked, lambda new: [model.yes_log_odds(prompt) for _, prompt in new]).set_index(cases.index)
