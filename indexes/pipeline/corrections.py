"""A workspace's own encoder, trained on a file of the user's labels."""

import re
import shutil
import tempfile
from pathlib import Path

from sorespot.analysis.errors import SorespotError
from sorespot.analysis.labels import FLAGS, KINDS
from sorespot.analysis.learning.examples import Example, SentenceLabels
from sorespot.analysis.progress import Progress
from sorespot.analysis.sentences import split_sentences
from sorespot.indexes.pipeline.catch_up import catch_up
from sorespot.indexes.search.vector_index import discard_index
from sorespot.indexes.sources.readers.files import read_tables
from sorespot.indexes.sources.readers.reviews import read_file
from sorespot.indexes.sources.sample import SAMPLE
from sorespot.indexes.store.kept_analysis import keep_analysis, restore_analysis
from sorespot.indexes.store.sentences import some_english_sentences
from sorespot.indexes.store.workspace import OWN_ENCODER, Workspace

LABEL_COLUMNS = ("kind", "problem_features", *FLAGS)
_YES_NO = {"1": True, "yes": True, "true": True, "0": False, "no": False, "false": False}


def train_on(workspace: Workspace, path: Path, progress: Progress) -> str:
    """Always from the shipped weights, so the file is the whole record of what was taught."""
    examples = _read_labels(path)
    from sorespot.analysis.learning.correct import correct

    sample = [text for review in read_file(SAMPLE)[0].reviews for text in split_sentences(review.text or "")]
    others = {*sample, *some_english_sentences(workspace, 3000)} - {example.sentences[0].text for example in examples}
    with tempfile.TemporaryDirectory(dir=workspace.folder) as scratch:
        trained = Path(scratch) / OWN_ENCODER
        trained.mkdir()
        correct(examples, sorted(others), trained, progress)
        with workspace.writer:
            if not (workspace.folder / OWN_ENCODER).exists():
                catch_up(workspace, progress)
                keep_analysis(workspace)
            shutil.rmtree(workspace.folder / OWN_ENCODER, ignore_errors=True)
            trained.rename(workspace.folder / OWN_ENCODER)
    catch_up(workspace, progress)
    return f"Trained on {len(examples):,} sentences. The workspace uses the result until `sorespot train --reset`."


def forget_training(workspace: Workspace) -> bool:
    """Whether the results are exactly those from before the training. `catch_up` is then due."""
    with workspace.writer:
        if not (workspace.folder / OWN_ENCODER).exists():
            return True
        discard_index(workspace)
        restored = restore_analysis(workspace)
        shutil.rmtree(workspace.folder / OWN_ENCODER)
    return restored


def _read_labels(path: Path) -> list[Example]:
    try:
        table = read_tables(path)[0]
    except SorespotError as error:
        raise SorespotError(f"{path} {error}") from error
    names = [name.strip().lower() for name in table.header]
    if "text" not in names or not set(names) & set(LABEL_COLUMNS):
        raise SorespotError(f"{path} needs a `text` column and at least one of: {', '.join(LABEL_COLUMNS)}.")
    rows = [(line, dict(zip(names, map(str.strip, cells), strict=False))) for line, cells in table.rows]
    examples = [Example([_labels(row, f"{path}, line {line}")]) for line, row in rows if row.get("text")]
    if not examples:
        raise SorespotError(f"{path} has no labelled sentences. Add a row for each sentence to correct.")
    return examples


def _labels(row: dict[str, str], place: str) -> SentenceLabels:
    labels = SentenceLabels(row["text"], kind=row.get("kind", "").lower() or None)
    if labels.kind not in (*KINDS, None):
        raise SorespotError(f"{place}: “{labels.kind}” is not a kind. Use one of {', '.join(KINDS)}.")
    labels.stances = {"bug": ("fault",), "request": ("request",)}.get(labels.kind or "", ())
    if phrases := row.get("problem_features"):
        labels.features = []
        for phrase in filter(None, map(str.strip, [] if phrases.lower() == "none" else phrases.split(";"))):
            if not (found := re.search(re.escape(phrase), labels.text, re.IGNORECASE)):
                raise SorespotError(f"{place}: “{phrase}” is not in the text. Copy each feature exactly.")
            labels.features.append(found.span())
    for flag in FLAGS:
        if answer := row.get(flag, "").lower():
            if answer not in _YES_NO:
                raise SorespotError(f"{place}: {flag} is “{answer}”. Use yes or no, or leave it empty.")
            labels.flags[flag] = _YES_NO[answer]
    return labels
