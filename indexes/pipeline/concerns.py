"""Which reviews raise which concern: the screen's candidates, and the verdicts that follow from their scores."""

import json
import os

import numpy as np
import pandas as pd

from sorespot.analysis.concerns.cascade import UNLABELLED, fitted_weights, log_odds
from sorespot.analysis.concerns.definitions import Concern, load_concerns
from sorespot.analysis.concerns.screen import Matcher, learned_screen, point_made
from sorespot.analysis.encoder import load_encoder
from sorespot.analysis.errors import SorespotError
from sorespot.indexes.store.blobs import unpack_vectors
from sorespot.indexes.store.frames import KEYS, all_reviews, key_list, query, sentences_of
from sorespot.indexes.store.workspace import Workspace

RULED_OUT = -4.0  # the encoder's log-odds below which a review's words are not worth reading
CHUNK = 20_000  # sentence vectors in memory at once
COLUMNS = ["review", "concern", "definition", "sentence", "hypothesis", "screen"]
_SAME_QUESTION = "(sentence, hypothesis) = (excluded.sentence, excluded.hypothesis)"
_UPSERT = f"""INSERT INTO concern_candidates ({", ".join(COLUMNS)}) VALUES (?, ?, ?, ?, ?, ?)
    ON CONFLICT DO UPDATE SET sentence = excluded.sentence, hypothesis = excluded.hypothesis, screen = excluded.screen,
        nli = iif({_SAME_QUESTION}, nli, NULL), model = iif({_SAME_QUESTION}, model, NULL)"""


def concern_names(workspace: Workspace) -> dict[str, Concern]:
    """The shipped concerns and the workspace's own, by name. Each has a `title` and `aliases`."""
    return load_concerns(workspace.folder / "concerns")


def uses_published_method() -> bool:
    method = os.environ.get("SORESPOT_CONCERN_METHOD") or "cascade"
    if method not in ("cascade", "published"):
        raise SorespotError(f"SORESPOT_CONCERN_METHOD is {method!r}. Set it to cascade or published.")
    return method == "published"


def screen_concerns(workspace: Workspace) -> None:
    """Screen newly analysed reviews, and all of them for a concern that is new or has changed.

    A second opinion is kept while its sentence and hypothesis stand.
    """
    concerns, revision = concern_names(workspace), workspace.setting("revision")
    work = _screen_what_is_due(workspace, concerns)  # slow, so not while others wait to write
    if not work and workspace.setting("concerns") == _signature(concerns):
        return
    with workspace.write() as db:
        if workspace.setting("revision") != revision:
            work = _screen_what_is_due(workspace, concerns)
        for table in ("concern_candidates", "published_verdicts"):
            db.execute(
                f"DELETE FROM {table} WHERE concern || definition NOT IN {KEYS}",
                [json.dumps([name + concern.digest for name, concern in concerns.items()])],
            )
        for name, (keys, found) in work.items():
            db.execute(
                f"DELETE FROM concern_candidates WHERE concern = ? AND review IN {KEYS}",
                [name, key_list(keys.difference(pd.Index(found["review"])))],
            )
            rows = found.assign(concern=name, definition=concerns[name].digest)[COLUMNS]
            db.executemany(_UPSERT, rows.itertuples(index=False))
        db.execute("INSERT OR IGNORE INTO screened_reviews SELECT review FROM review_findings")
        workspace.set("concerns", _signature(concerns))


def screen(workspace: Workspace, concern: Concern, keys: "pd.Index[int]", lowest: float) -> pd.DataFrame:
    """Each `review` that scores above `lowest`, with its `sentence`, `hypothesis` and that score as `screen`."""
    matcher = Matcher(concern, load_encoder(workspace.weights).embed)
    if concern.learned:
        found = _learned_scores(workspace, concern.name, keys)
        found = found[found["screen"] > lowest]
        return found.merge(_match(workspace, matcher, found["sentence"]).drop(columns="screen"), on="sentence")
    sql = f"SELECT review, sentence FROM review_sentences WHERE review IN {KEYS}"
    links = query(workspace, sql, [key_list(keys)]).astype(int)
    found = links.merge(_match(workspace, matcher, links["sentence"]), on="sentence")
    found = found[found["screen"] > lowest]
    return found.sort_values("screen", ascending=False, kind="stable").drop_duplicates("review")


def candidates(workspace: Workspace) -> pd.DataFrame:
    """One row for each review and concern that the screen kept, as `analysis/concerns/cascade.py` reads them.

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


def _lowest(concern: Concern) -> float:
    return fitted_weights()[concern.name if concern.learned else UNLABELLED].lowest_screen


def _signature(concerns: dict[str, Concern]) -> str:
    return json.dumps({name: [concern.digest, _lowest(concern)] for name, concern in concerns.items()})


def _screen_what_is_due(
    workspace: Workspace, concerns: dict[str, Concern]
) -> dict[str, tuple["pd.Index[int]", pd.DataFrame]]:
    """For each concern with work to do, the reviews screened and the candidates among them."""
    before, now = json.loads(workspace.setting("concerns") or "{}"), json.loads(_signature(concerns))
    sql = "SELECT review, review NOT IN screened_reviews AS new FROM review_findings"
    new = query(workspace, sql).astype({"review": int, "new": bool}).set_index("review")["new"]
    due = {name: new.index[new] if before.get(name) == now[name] else new.index for name in concerns}
    return {
        name: (keys, screen(workspace, concerns[name], keys, _lowest(concerns[name])))
        for name, keys in due.items()
        if len(keys)
    }


def _learned_scores(workspace: Workspace, name: str, keys: "pd.Index[int]") -> pd.DataFrame:
    encoded = all_reviews(workspace)[name].reindex(keys)
    sentences = sentences_of(workspace, encoded.index[encoded > RULED_OUT])
    found, texts = triggers(sentences, name), (sentences["text"] + " ").groupby(sentences["review"]).sum()
    pairs = zip(encoded[found["review"]].tolist(), texts[found["review"]], strict=True)
    return found.assign(screen=np.array([learned_screen(name, *pair) for pair in pairs], float))


def _match(workspace: Workspace, matcher: Matcher, sentences: "pd.Series[int]") -> pd.DataFrame:
    """Each analysed `sentence` with its nearest `hypothesis`, and their similarity as `screen`."""
    cursor = workspace.db.execute(
        f"""SELECT s.key, s.text, s.category, s.vector, g.gist FROM sentences s
            LEFT JOIN remarks m ON m.sentence = s.key AND m.type != 'praise'
            LEFT JOIN remark_gists g ON g.remark = m.key WHERE s.vector IS NOT NULL AND s.key IN {KEYS}""",
        [key_list(sentences)],
    )
    matches: list[tuple[int, str, float]] = []
    while rows := cursor.fetchmany(CHUNK):
        keys, texts, categories, vectors, gists = zip(*rows, strict=True)
        unpacked = iter(unpack_vectors(filter(None, gists)))
        points = np.array(list(map(point_made, unpack_vectors(vectors), (gist and next(unpacked) for gist in gists))))
        matches.extend(zip(keys, *matcher.nearest(texts, points, categories), strict=True))
    frame = pd.DataFrame(matches, columns=["sentence", "hypothesis", "screen"])
    frame = frame.astype({"sentence": int, "screen": float})
    return frame.sort_values("screen", ascending=False, kind="stable").drop_duplicates("sentence")
