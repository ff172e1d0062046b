"""Which reviews raise which concern: the screen's candidates, and the verdicts that follow from their scores."""

import json
import os

import numpy as np
import pandas as pd

from analysis.concerns.cascade import UNLABELLED, fitted_weights, log_odds
from analysis.concerns.definitions import Concern, load_concerns
from analysis.concerns.screen import Matcher
from analysis.concerns.words import word_log_odds
from analysis.encoder import load_encoder
from analysis.errors import SorespotError
from indexes.blobs import unpack_vectors
from indexes.frames import KEYS, all_reviews, key_list, query, sentences_of
from indexes.matching import occurrences
from indexes.workspace import Workspace

RULED_OUT = -4.5  # the encoder's log-odds below which a review's words are not worth reading
CHUNK = 20_000  # sentence vectors in memory at once
COLUMNS = ["review", "concern", "definition", "sentence", "hypothesis", "screen"]


def concern_names(workspace: Workspace) -> dict[str, Concern]:
    """The shipped concerns and the workspace's own, by name. Each has a `title` and `aliases`."""
    return load_concerns(workspace.folder / "concerns")


def uses_published_method() -> bool:
    method = os.environ.get("SORESPOT_CONCERN_METHOD") or "cascade"
    if method not in ("cascade", "published"):
        raise SorespotError(f"SORESPOT_CONCERN_METHOD is {method!r}. Set it to cascade or published.")
    return method == "published"


def screen_concerns(workspace: Workspace) -> None:
    """Find every concern's candidates afresh. A second opinion is kept while its sentence and hypothesis stand."""
    concerns = concern_names(workspace)
    with workspace.write() as db:
        db.execute(f"CREATE TEMP TABLE found ({', '.join(COLUMNS)}, PRIMARY KEY (review, concern))")
        for concern in concerns.values():
            lowest = fitted_weights()[concern.name if concern.learned else UNLABELLED].lowest_screen
            found = screen(workspace, concern, lowest)
            rows = found.assign(concern=concern.name, definition=concern.digest)[COLUMNS]
            db.executemany("INSERT INTO found VALUES (?, ?, ?, ?, ?, ?)", rows.itertuples(index=False))
        asked = ", ".join(COLUMNS[:-1])
        db.execute(f"DELETE FROM concern_candidates WHERE ({asked}) NOT IN (SELECT {asked} FROM found)")
        db.execute(
            f"""INSERT INTO concern_candidates ({", ".join(COLUMNS)}) SELECT * FROM found WHERE true
                ON CONFLICT DO UPDATE SET screen = excluded.screen WHERE screen != excluded.screen"""
        )
        db.execute("DROP TABLE found")
        db.execute(
            """DELETE FROM published_verdicts
               WHERE concern || ':' || definition NOT IN (SELECT value FROM json_each(?))""",
            [_signature(concerns)],
        )
        workspace.set("concerns", _signature(concerns))


def screen(workspace: Workspace, concern: Concern, lowest: float) -> pd.DataFrame:
    """Each `review` that scores above `lowest`, with its `sentence`, `hypothesis` and that score as `screen`."""
    matcher = Matcher(concern, load_encoder(workspace.weights).embed)
    if concern.learned:
        found = _learned_scores(workspace, concern.name)
        found = found[found["screen"] > lowest]
        matches = _match(workspace, matcher, f"key IN {KEYS}", [key_list(found["sentence"])])
        return found.merge(matches[["sentence", "hypothesis"]], on="sentence")
    matches = _match(workspace, matcher, "true", [])
    matches = matches[matches["screen"] > lowest]
    found = occurrences(workspace, matches["sentence"]).merge(matches, on="sentence")
    return found.sort_values("screen", ascending=False, kind="stable").drop_duplicates("review")


def candidates(workspace: Workspace) -> pd.DataFrame:
    """One row for each review and concern that the screen kept, as `analysis.concerns.cascade` reads them.

    Never cached, so that storing an opinion need not discard the workspace's other frames.
    """
    concerns = concern_names(workspace)
    if workspace.setting("concerns") not in (None, _signature(concerns)):  # a file changed since the last import
        screen_concerns(workspace)
    frame = query(workspace, "SELECT * FROM concern_candidates ORDER BY review, concern")
    frame["learned"] = frame["concern"].isin([name for name, concern in concerns.items() if concern.learned])
    return frame.astype({"review": int, "sentence": int, "screen": float, "nli": float, "model": float})


def flagged(workspace: Workspace) -> pd.DataFrame:
    """One row for each concern that a review raises, the surest first: `review`, `concern`, the triggering `sentence`,
    its `hypothesis` and `theme`, `log_odds`, and the `stages` that checked it, in words."""
    rows = candidates(workspace)
    stages = np.select(
        [rows["model"].notna(), rows["nli"].notna()], ["screen, NLI and language model", "screen and NLI"], "screen"
    )
    rows = rows.assign(log_odds=log_odds(rows), stages=stages)
    if uses_published_method():
        verdicts = query(workspace, "SELECT *, model AS log_odds FROM published_verdicts").astype({"log_odds": float})
        rows = pd.concat([verdicts.assign(stages="NLI and language model"), rows])
        rows = rows.drop_duplicates(["review", "concern"])
    rows = rows[rows["log_odds"] > 0].sort_values("log_odds", ascending=False, kind="stable", ignore_index=True)
    themes = {name: concern.themes for name, concern in concern_names(workspace).items()}
    rows["theme"] = [themes[name][text] for name, text in zip(rows["concern"], rows["hypothesis"], strict=True)]
    columns = ["review", "concern", "sentence", "hypothesis", "theme", "log_odds", "stages"]
    return rows[columns].astype({"review": int, "sentence": int})


def triggers(sentences: pd.DataFrame, flag: str) -> pd.DataFrame:
    """From rows of `sentences_of`, each `review` with the `sentence` that scores highest for the flag."""
    return sentences.loc[sentences.groupby("review")[flag].idxmax(), ["review", "sentence"]].astype(int)


def _learned_scores(workspace: Workspace, name: str) -> pd.DataFrame:
    encoded = all_reviews(workspace)[name]
    sentences = sentences_of(workspace, encoded.index[encoded > RULED_OUT])
    found, texts = triggers(sentences, name), sentences.groupby("review")["text"].agg(" ".join)
    words = [word_log_odds(name, text) for text in texts[found["review"]]]
    return found.assign(screen=(encoded[found["review"]].to_numpy(float) + words) / 2)


def _signature(concerns: dict[str, Concern]) -> str:
    return json.dumps([f"{name}:{concern.digest}" for name, concern in concerns.items()])


def _match(workspace: Workspace, matcher: Matcher, condition: str, parameters: list[str]) -> pd.DataFrame:
    """For each `sentence` that meets the condition, its nearest `hypothesis`, with their cosine as `screen`."""
    cursor = workspace.db.execute(
        f"SELECT key, category, vector FROM sentences WHERE vector IS NOT NULL AND {condition}", parameters
    )
    matches: list[tuple[int, str, float]] = []
    while rows := cursor.fetchmany(CHUNK):
        keys, categories, blobs = zip(*rows, strict=True)
        matches.extend(zip(keys, *matcher.nearest(unpack_vectors(blobs), categories), strict=True))
    return pd.DataFrame(matches, columns=["sentence", "hypothesis", "screen"]).astype(
        {"sentence": int, "screen": float}
    )
