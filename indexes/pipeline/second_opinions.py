"""The slow stages. Each opinion is stored as it is given, so an interrupted run loses one batch at most."""

import math
import os

import pandas as pd

from sorespot.analysis.concerns.cascade import Stage, budget, doubtful
from sorespot.analysis.concerns.judge import few_shot
from sorespot.analysis.concerns.nli import BATCH, Entailment
from sorespot.analysis.concerns.published import published_verdict
from sorespot.analysis.encoder import load_encoder
from sorespot.analysis.errors import SorespotError
from sorespot.analysis.language_model import load_language_model
from sorespot.analysis.language_model.base import wait_for_questions
from sorespot.analysis.progress import Progress, silent
from sorespot.indexes.pipeline.concerns import candidates, concern_names, uses_published_method
from sorespot.indexes.store.blobs import unpack_vectors
from sorespot.indexes.store.frames import KEYS, all_reviews, key_list, query
from sorespot.indexes.store.records import get_reviews
from sorespot.indexes.store.workspace import Workspace

NLI_STEP = "Checking doubtful concerns with NLI"
MODEL_STEP = "Checking doubtful concerns with the language model"
PUBLISHED_STEP = "Checking every review for concerns"


def give_second_opinions(workspace: Workspace, progress: Progress = silent) -> None:
    """Raises SorespotError if a model cannot be had; the verdicts so far then stand."""
    if uses_published_method():
        _run_published_method(workspace, progress)
    else:
        _ask_nli(workspace, progress)
        _ask_model(workspace, progress)


def pending_opinions(workspace: Workspace) -> int:
    return len(awaiting_opinions(workspace))


def awaiting_opinions(workspace: Workspace) -> pd.DataFrame:
    """Each `review` and `concern` that is due a further stage."""
    if uses_published_method():
        return _without_published_verdict(workspace)
    return pd.concat([_due(workspace, "nli"), _due(workspace, "model")])[["review", "concern"]]


def with_sentence_text(workspace: Workspace, rows: pd.DataFrame) -> pd.DataFrame:
    sql = f"SELECT key AS sentence, text FROM sentences WHERE key IN {KEYS}"
    return rows.merge(query(workspace, sql, [key_list(rows["sentence"])]).astype({"sentence": int, "text": str}))


def _scale() -> float:
    setting = os.environ.get("SORESPOT_OPINIONS") or "1"
    try:
        if 0 <= float(setting) < math.inf:
            return float(setting)
    except ValueError:
        pass
    raise SorespotError(f"SORESPOT_OPINIONS is {setting!r}. Set it to a number: 0 for none, 10 for ten times as many.")


def _due(workspace: Workspace, stage: Stage) -> pd.DataFrame:
    rows = doubtful(candidates(workspace), stage, budget(stage, len(all_reviews(workspace)), _scale()))
    return rows[rows[stage].isna()]


def _ask_nli(workspace: Workspace, progress: Progress) -> None:
    due = with_sentence_text(workspace, _due(workspace, "nli"))
    if due.empty:
        return
    due = due.sort_values("text", key=lambda texts: texts.str.len(), kind="stable")  # less padding
    progress(NLI_STEP, 0, len(due))
    wait_for_questions()
    concerns, nli, size = concern_names(workspace), Entailment(progress), BATCH // 2
    for start in range(0, len(due), size):
        wait_for_questions()
        batch = due[start : start + size]
        cases = zip(map(concerns.__getitem__, batch["concern"]), batch["text"], batch["hypothesis"], strict=True)
        _store(workspace, "nli", batch.assign(nli=nli.opinions(list(cases))))
        progress(NLI_STEP, start + len(batch), len(due))


def _ask_model(workspace: Workspace, progress: Progress) -> None:
    due = with_sentence_text(workspace, _due(workspace, "model"))
    if due.empty:
        return
    due = due.sort_values("concern", kind="stable")  # a concern's examples stay in the model's cache
    progress(MODEL_STEP, 0, len(due))
    concerns, model = concern_names(workspace), load_language_model(progress)
    for done, (name, text) in enumerate(zip(due["concern"], due["text"], strict=True)):
        opinion = model.yes_log_odds(few_shot(concerns[name], text))
        _store(workspace, "model", due[done : done + 1].assign(model=opinion))
        progress(MODEL_STEP, done + 1, len(due))


def _store(workspace: Workspace, stage: Stage, rows: pd.DataFrame) -> None:
    """An import may have changed a candidate meanwhile, and then the opinion is dropped."""
    asked = ["review", "concern", "definition", "sentence", "hypothesis"]
    with workspace.write(refresh=False) as db:
        db.executemany(
            f"UPDATE concern_candidates SET {stage} = ? WHERE ({', '.join(asked)}) = (?, ?, ?, ?, ?)",
            rows[[stage, *asked]].itertuples(index=False),
        )


def _without_published_verdict(workspace: Workspace) -> pd.DataFrame:
    reviews = all_reviews(workspace)
    due = []
    for name, concern in concern_names(workspace).items():
        sql = "SELECT review FROM published_verdicts WHERE concern = ? AND definition = ?"
        done = query(workspace, sql, [name, concern.digest])["review"]
        covered = [category for category in reviews["category"].cat.categories if concern.hypotheses_for(category)]
        left = reviews[reviews["analysed"] & reviews["category"].isin(covered) & ~reviews.index.isin(done)]
        due.append(pd.DataFrame({"review": left.index, "concern": name, "category": left["category"].to_numpy()}))
    return pd.concat(due, ignore_index=True)


def _run_published_method(workspace: Workspace, progress: Progress) -> None:
    due = _without_published_verdict(workspace)
    if due.empty:
        return
    concerns, nli, model = concern_names(workspace), Entailment(progress), load_language_model(progress)
    for done, (key, name, category) in enumerate(due.itertuples(index=False), 1):
        wait_for_questions()
        if review := get_reviews(workspace, [key]).get(key):
            concern, text = concerns[name], "\n".join(filter(None, (review.title, review.text)))
            verdict = published_verdict(concern, concern.hypotheses_for(category), text, nli, model)
            with workspace.write(refresh=False) as db:
                if sentence := _nearest_sentence(workspace, key, verdict.hypothesis):
                    db.execute(
                        "INSERT OR REPLACE INTO published_verdicts VALUES (?, ?, ?, ?, ?, ?)",
                        (key, name, concern.digest, sentence, verdict.hypothesis, verdict.model),
                    )
        progress(PUBLISHED_STEP, done, len(due))


def _nearest_sentence(workspace: Workspace, review: int, hypothesis: str) -> int | None:
    """The published method judges whole reviews, so the sentence to quote is found afterwards."""
    rows = query(
        workspace,
        """SELECT s.key, s.vector FROM review_sentences l JOIN sentences s ON s.key = l.sentence
           WHERE l.review = ? AND s.vector IS NOT NULL""",
        [review],
    )
    cosines = unpack_vectors(rows["vector"]) @ load_encoder(workspace.weights).embed([hypothesis])[0]
    return int(rows["key"][cosines.argmax()]) if len(rows) else None
