"""The slow stages. Each opinion is stored as it is given, so an interrupted run loses one batch at most."""

import math
import os

import pandas as pd

from sorespot.analysis.concerns.cascade import STAGES, Stage, budget, within_budget, worth_reading
from sorespot.analysis.concerns.judge import few_shot
from sorespot.analysis.concerns.nli import Entailment
from sorespot.analysis.concerns.reading import Case, opinions
from sorespot.analysis.errors import SorespotError
from sorespot.analysis.language_model import load_language_model
from sorespot.analysis.language_model.base import wait_for_questions
from sorespot.analysis.progress import Progress, silent
from sorespot.indexes.pipeline.concerns import candidates, concern_names, uses_published_method
from sorespot.indexes.pipeline.published_method import run_published_method, without_published_verdict
from sorespot.indexes.store.concerns import store_opinions, with_passages
from sorespot.indexes.store.frames import all_reviews
from sorespot.indexes.store.workspace import Workspace

NLI_STEP = "Reading possible concerns"
MODEL_STEP = "Reading the gravest and most doubtful again"
STORED_TOGETHER = 32


def give_second_opinions(workspace: Workspace, progress: Progress = silent) -> None:
    """Raises SorespotError if a model cannot be had; the verdicts so far then stand."""
    if uses_published_method():
        run_published_method(workspace, progress)
    else:
        _ask_nli(workspace, progress)
        _ask_model(workspace, progress)


def pending_opinions(workspace: Workspace) -> int:
    return int(unread_candidates(workspace)["due"].sum())


def unread_candidates(workspace: Workspace) -> pd.DataFrame:
    """Each `review` and `concern` that is worth a further stage, and whether it is `due` one within the budget."""
    if uses_published_method():
        return without_published_verdict(workspace)[["review", "concern"]].assign(due=True)
    rows = candidates(workspace)
    return pd.concat([_unread(workspace, rows, stage) for stage in STAGES])[["review", "concern", "due"]]


def _scale() -> float:
    setting = os.environ.get("SORESPOT_OPINIONS") or "1"
    try:
        if 0 <= float(setting) < math.inf:
            return float(setting)
    except ValueError:
        pass
    raise SorespotError(f"SORESPOT_OPINIONS is {setting!r}. Set it to a number: 0 for none, 10 for ten times as many.")


def _unread(workspace: Workspace, rows: pd.DataFrame, stage: Stage) -> pd.DataFrame:
    ranked = worth_reading(rows, stage)
    affordable = within_budget(ranked, budget(stage, len(all_reviews(workspace)), _scale()))
    ranked = ranked.assign(due=ranked.index.isin(affordable.index))
    return ranked[ranked[stage].isna() & ~ranked["ruled"]]


def _due(workspace: Workspace, stage: Stage) -> pd.DataFrame:
    unread = _unread(workspace, candidates(workspace), stage)
    return with_passages(workspace, unread[unread["due"]])


def _ask_nli(workspace: Workspace, progress: Progress) -> None:
    due = _due(workspace, "nli")
    if due.empty:
        return
    due = due.assign(length=due["passage"].str.len())  # like lengths need less padding
    due = due.sort_values(["harm", "length"], ascending=False)
    progress(NLI_STEP, 0, len(due))
    wait_for_questions()
    concerns, nli = concern_names(workspace), Entailment(progress, tuned=True)
    for start in range(0, len(due), STORED_TOGETHER):
        wait_for_questions()
        batch = due[start : start + STORED_TOGETHER]
        cases = map(Case, map(concerns.__getitem__, batch["concern"]), batch["passage"], batch["hypothesis"])
        given = pd.DataFrame(opinions(list(cases), nli.infer)).rename(columns={"entailed": "nli"})
        store_opinions(workspace, batch, **{str(column): given[column].tolist() for column in given})
        progress(NLI_STEP, start + len(batch), len(due))


def _ask_model(workspace: Workspace, progress: Progress) -> None:
    due = _due(workspace, "model")
    if due.empty:
        return
    due = due.sort_values(["harm", "concern"], ascending=False)  # a concern's examples stay in the model's cache
    progress(MODEL_STEP, 0, len(due))
    concerns, model = concern_names(workspace), load_language_model(progress)
    for done, (name, passage) in enumerate(zip(due["concern"], due["passage"], strict=True)):
        store_opinions(workspace, due[done : done + 1], model=[model.yes_log_odds(few_shot(concerns[name], passage))])
        progress(MODEL_STEP, done + 1, len(due))
