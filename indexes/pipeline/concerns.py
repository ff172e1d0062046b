"""Which reviews raise which concern: the screen's candidates, and the verdicts that follow from their scores."""

import json
import os
from collections.abc import Collection, Mapping, Sequence

import numpy as np
import pandas as pd

from sorespot.analysis.concerns.cascade import UNLABELLED, fitted_weights, log_odds
from sorespot.analysis.concerns.definitions import Concern, load_concerns
from sorespot.analysis.concerns.lookup import Lookup, concerns_near, look_up
from sorespot.analysis.concerns.screen import nominate
from sorespot.analysis.encoder import load_encoder
from sorespot.analysis.errors import SorespotError
from sorespot.indexes.store import concerns as store
from sorespot.indexes.store.workspace import Workspace

CHUNK = 10_000  # reviews whose vectors are in memory at once
CONFIRMED = 20.0  # the log-odds of a report that the user confirmed

Due = dict[str, "pd.Index[int]"]  # the reviews to screen for each concern


def concern_names(workspace: Workspace) -> dict[str, Concern]:
    """The shipped concerns and the workspace's own, by name."""
    return load_concerns(workspace.folder / "concerns")


def concerns_meant(workspace: Workspace, words: str) -> Lookup:
    concerns = concern_names(workspace)
    if (named := look_up(concerns, words)).concerns:
        return named
    return Lookup(concerns_near(concerns, words, load_encoder(workspace.weights)), narrower=words)


def uses_published_method() -> bool:
    method = os.environ.get("SORESPOT_CONCERN_METHOD") or "cascade"
    if method not in ("cascade", "published"):
        raise SorespotError(f"SORESPOT_CONCERN_METHOD is {method!r}. Set it to cascade or published.")
    return method == "published"


def screen_concerns(workspace: Workspace) -> None:
    """Screen newly analysed reviews, and all of them for a concern that is new or has changed."""
    concerns, revision = concern_names(workspace), workspace.setting("revision")
    due = _due(workspace, concerns)
    if not due and workspace.setting("concerns") == _signature(concerns):
        return
    found = _screened(workspace, concerns, due)  # slow, so not while others wait to write
    with workspace.write(derived=True):
        if workspace.setting("revision") != revision:
            due = _due(workspace, concerns)
            found = _screened(workspace, concerns, due)
        store.drop_outdated(workspace, concerns)
        for name, rows in found.items():
            store.replace_candidates(workspace, concerns[name], due[name], rows)
        store.mark_screened(workspace)
        workspace.set("concerns", _signature(concerns))


def rule_on(workspace: Workspace, reports: Sequence[tuple[int, str]], confirmed: bool | None) -> None:
    """Confirm or dismiss each review and concern, or with None leave it to the models again."""
    concerns = concern_names(workspace)
    with workspace.write(refresh=False):  # no frame holds rulings, and a page that is redrawn loses its place
        for review, name in reports:
            store.set_ruling(workspace, review, name, confirmed)
            # One that the screen passed over needs a sentence to quote.
            found = _screened(workspace, concerns, {name: pd.Index([review])})[name]
            if confirmed and found.empty:
                raise SorespotError(
                    f"That review cannot be listed under {concerns[name].title.lower()}: it has no analysed sentence, "
                    "or the concern is not for its category of app."
                )
            store.replace_candidates(workspace, concerns[name], [review], found)


def candidates(workspace: Workspace, among: Collection[int] | None = None) -> pd.DataFrame:
    """One row for each review and concern that the screen kept, as `analysis.concerns.cascade` reads them, and whether
    the user has `ruled` on it and `confirmed` it.

    Never cached, so that storing an opinion need not discard the workspace's other frames.
    """
    concerns = concern_names(workspace)
    if workspace.setting("concerns") not in (None, _signature(concerns)):  # a file changed since the last import
        screen_concerns(workspace)
    frame = _described(workspace, store.stored_candidates(workspace, among))
    frame["learned"] = frame["concern"].isin([name for name, concern in concerns.items() if concern.learned])
    frame["harm"] = frame["concern"].map({name: concern.harm for name, concern in concerns.items()})
    return frame


def flagged(workspace: Workspace, among: Collection[int] | None = None) -> pd.DataFrame:
    """One row for each concern that a review raises, the surest first: `review`, `concern`, the triggering `sentence`,
    its `hypothesis` and `theme`, the `log_odds`, and whether the user `confirmed` it. With `among`, only those
    reviews are looked at."""
    rows = candidates(workspace, among)
    rows["log_odds"] = log_odds(rows)
    if uses_published_method():
        verdicts = _described(workspace, store.published_verdicts(workspace))
        verdicts = verdicts if among is None else verdicts[verdicts["review"].isin(among)]
        rows = pd.concat([verdicts.assign(log_odds=verdicts["model"]), rows]).drop_duplicates(["review", "concern"])
    rows["log_odds"] = np.select([rows["confirmed"], rows["ruled"]], [CONFIRMED, -CONFIRMED], rows["log_odds"])
    rows = rows[rows["log_odds"] > 0].sort_values("log_odds", ascending=False, kind="stable", ignore_index=True)
    return rows[["review", "concern", "sentence", "hypothesis", "theme", "log_odds", "confirmed"]]


def _described(workspace: Workspace, rows: pd.DataFrame) -> pd.DataFrame:
    themes = {name: concern.themes for name, concern in concern_names(workspace).items()}
    pairs = zip(rows["concern"].tolist(), rows["hypothesis"].tolist(), strict=True)
    rows = rows.assign(theme=pd.Series([themes[name][text] for name, text in pairs], rows.index, object))
    said, keys = store.rulings(workspace), ["review", "concern"]
    index, ruled = pd.MultiIndex.from_frame(rows[keys]), pd.MultiIndex.from_frame(said[keys])
    return rows.assign(ruled=index.isin(ruled), confirmed=index.isin(ruled[said["confirmed"].to_numpy()]))


def _signature(concerns: Mapping[str, Concern]) -> str:
    """Whatever the screen's results depend on, besides the reviews."""
    return json.dumps(
        {
            name: [each.digest, each.telling_words, fitted_weights()[name if each.learned else UNLABELLED]["screen"]]
            for name, each in concerns.items()
        }
    )


def _due(workspace: Workspace, concerns: Mapping[str, Concern]) -> Due:
    before, now = json.loads(workspace.setting("concerns") or "{}"), json.loads(_signature(concerns))
    same = {name: before.get(name) == now[name] for name in concerns}
    keys = {each: store.analysed_reviews(workspace, only_unscreened=each) for each in set(same.values())}
    due = {name: keys[same[name]] for name in concerns}
    return {name: own for name, own in due.items() if len(own)}


def _screened(workspace: Workspace, concerns: Mapping[str, Concern], due: Due) -> dict[str, pd.DataFrame]:
    if not due:
        return {}
    encoder, said = load_encoder(workspace.weights), store.rulings(workspace)
    keys = np.unique(np.concatenate(list(due.values())))
    parts: dict[str, list[pd.DataFrame]] = {name: [] for name in due}
    for start in range(0, len(keys), CHUNK):
        sentences = store.sentences_to_screen(workspace, keys[start : start + CHUNK])
        for name, wanted in due.items():
            found = nominate(concerns[name], sentences, encoder, set(said["review"][said["concern"] == name]))
            found = found.join(sentences.rows["sentence"], on="row")
            parts[name].append(found[found["review"].isin(wanted)])
    return {name: pd.concat(frames) for name, frames in parts.items()}
