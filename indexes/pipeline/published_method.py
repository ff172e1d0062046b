"""CMER's own pipeline, over every review of a workspace."""

import pandas as pd

from sorespot.analysis.concerns.nli import Entailment
from sorespot.analysis.concerns.published import published_verdict
from sorespot.analysis.encoder import load_encoder
from sorespot.analysis.language_model import load_language_model
from sorespot.analysis.language_model.base import wait_for_questions
from sorespot.analysis.progress import Progress
from sorespot.indexes.pipeline.concerns import concern_names
from sorespot.indexes.store.concerns import published_verdicts, sentences_to_screen, store_published_verdict
from sorespot.indexes.store.frames import all_reviews
from sorespot.indexes.store.records import get_reviews
from sorespot.indexes.store.workspace import Workspace

STEP = "Checking every review for concerns"


def without_published_verdict(workspace: Workspace) -> pd.DataFrame:
    reviews, verdicts = all_reviews(workspace), published_verdicts(workspace)
    due = []
    for name, concern in concern_names(workspace).items():
        done = verdicts["review"][(verdicts["concern"] == name) & (verdicts["definition"] == concern.digest)]
        covered = [category for category in reviews["category"].cat.categories if concern.hypotheses_for(category)]
        left = reviews[reviews["analysed"] & reviews["category"].isin(covered) & ~reviews.index.isin(done)]
        due.append(pd.DataFrame({"review": left.index, "concern": name, "category": left["category"].to_numpy()}))
    return pd.concat(due, ignore_index=True)


def run_published_method(workspace: Workspace, progress: Progress) -> None:
    due = without_published_verdict(workspace)
    if due.empty:
        return
    concerns, nli, model = concern_names(workspace), Entailment(progress), load_language_model(progress)
    for done, (key, name, category) in enumerate(due.itertuples(index=False), 1):
        wait_for_questions()
        if review := get_reviews(workspace, [key]).get(key):
            concern, text = concerns[name], "\n".join(filter(None, (review.title, review.text)))
            verdict = published_verdict(concern, concern.hypotheses_for(category), text, nli, model)
            with workspace.write(refresh=False):
                if sentence := _nearest_sentence(workspace, key, verdict.hypothesis):
                    store_published_verdict(workspace, key, concern, sentence, verdict.hypothesis, verdict.model)
        progress(STEP, done, len(due))


def _nearest_sentence(workspace: Workspace, review: int, hypothesis: str) -> int | None:
    """The published method judges whole reviews, so the sentence to quote is found afterwards."""
    sentences = sentences_to_screen(workspace, [review])
    cosines = sentences.points @ load_encoder(workspace.weights).embed([hypothesis])[0]
    return int(sentences.rows["sentence"].iloc[sentences.owners[cosines.argmax()]]) if len(cosines) else None
