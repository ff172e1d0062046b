"""Learning what makes a good name: how names are worded, and how much each sign counts."""

import json
import random
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.linear_model import LogisticRegression

from sorespot.analysis.encoder import load_encoder
from sorespot.analysis.naming import NAMING, SIGNS, NameJudge, Sample, Signs
from sorespot.analysis.own_names import word_runs
from sorespot.analysis.word_model import NAME_WORDS, with_ends
from sorespot.indexes.pipeline.topic_names import Namer
from sorespot.indexes.store.remark_vectors import read_remark_vectors
from sorespot.indexes.store.topics import family_remarks
from sorespot.indexes.store.workspace import Workspace
from training.data import LABELS, fingerprint, json_lines
from training.fit_words import weighted_slots
from training.issues import labelled_apps
from training.reference import reference_apps
from training.sources import ModelLabels
from training.workspaces import workspace_of

LARGEST = 25  # topics of an app, and as many causes
SAME_GROUP = 0.75  # the share of a judged group's sentences that a group must have to stand for it


def fit_wording(labels: ModelLabels) -> None:
    """Written names against runs of words cut from remarks."""
    apps, rng = labelled_apps(labels.public, set()), random.Random(0)
    remarks = [(each.text, remark) for app in apps for each in app.sentences for remark in each.remarks or []]
    names = {remark.gist for _, remark in remarks}
    names |= {text for app in apps for issue in app.issues for text in issue.texts[:2]}
    runs = [list(word_runs(text[remark.start : remark.end])) for text, remark in remarks]
    cut = {" ".join(rng.choice(each)) for each in runs if each} - names
    features, tables = weighted_slots(map(with_ends, [*sorted(names), *sorted(cut)]))
    model = LogisticRegression(solver="liblinear", random_state=0).fit(features, [1] * len(names) + [0] * len(cut))
    tables["names"] = np.r_[model.coef_[0], model.intercept_].round(1).astype(np.float16)
    np.savez_compressed(NAME_WORDS, **tables)


def candidates(workspace: Workspace) -> Iterator[tuple[str, Sample, Signs]]:
    """The largest topics and causes, each with its level and every name that it could get."""
    remarks, encoder = family_remarks(workspace, "issue"), load_encoder()
    namer = Namer(workspace, encoder, read_remark_vectors(workspace), remarks)
    for level in ("topic", "cause"):
        groups = list(namer.samples(remarks, level, {}).values())
        judge, places = NameJudge(groups, level == "topic"), list(range(len(groups)))[:LARGEST]
        usual, own = judge.usual(places), judge.own(encoder, places)
        yield from ((level, groups[place], own.get(place, {}) | usual[place]) for place in places)


def judged(workspace: Workspace, rows: Sequence[dict[str, Any]]) -> Iterator[tuple[Signs, dict[str, int]]]:
    """Each judged group's names with their marks: 2 for a good one, 1 for a passable one and 0 for a bad one."""
    for level, group, signs in candidates(workspace):
        members = set(map(fingerprint, group.sentences))
        for row in rows:
            if row["level"] == level and len(members & set(row["sentences"])) >= SAME_GROUP * len(row["sentences"]):
                learnt = {name: own[: len(SIGNS)] for name, own in signs.items()}
                yield (
                    learnt,
                    {name: row["marks"][fingerprint(name)] for name in signs if fingerprint(name) in row["marks"]},
                )


def fitted(groups: Sequence[tuple[Signs, dict[str, int]]]) -> list[float]:
    """The signs' weights come from pairs of one group's names. They are then scaled to the log-odds of a good one."""
    gaps = [
        (signs[better] - signs[worse], marks[better] - marks[worse])
        for signs, marks in groups
        for better in marks
        for worse in marks
        if marks[better] > marks[worse]
    ]
    pairs, weights = map(np.array, zip(*gaps, strict=True))
    scale = pairs.std(0)
    ranker = LogisticRegression(fit_intercept=False).fit(
        np.vstack([pairs, -pairs]) / scale, [1] * len(pairs) + [0] * len(pairs), np.tile(weights, 2)
    )
    direction = ranker.coef_[0] / scale
    merits, good = zip(
        *((signs[name] @ direction, marks[name] == 2) for signs, marks in groups for name in marks), strict=True
    )
    model = LogisticRegression().fit(np.array(merits)[:, None], good)
    return [*(direction * model.coef_[0, 0]).tolist(), float(model.intercept_[0])]


def fit_naming(data: Path) -> None:
    rows, groups = list(json_lines(LABELS / "names.jsonl")), []
    for app in reference_apps(data):
        if not app.sealed:
            with workspace_of(app.reviews) as workspace:
                groups += list(judged(workspace, [row for row in rows if row["app"] == app.name]))
    weights = {name: round(weight, 3) for name, weight in zip([*SIGNS, "intercept"], fitted(groups), strict=True)}
    NAMING.write_text(json.dumps(weights, indent=2) + "\n", "utf-8")
