"""Sentences in other languages, read into the English encoder's findings and its vector space."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
from tokenizers import Encoding

from sorespot.analysis.encoded import Encoded, Remark, Vectors, unit
from sorespot.analysis.encoder import SPECIFIC, softmax
from sorespot.analysis.hub import download, downloaded
from sorespot.analysis.labels import KINDS, OUTSIDE, REMARK_TYPES, SENTIMENTS, STANCES
from sorespot.analysis.multilingual.base import BASE, FILES, Base
from sorespot.analysis.multilingual.top import Floats, Top
from sorespot.analysis.progress import Progress, silent
from sorespot.analysis.scripts import UNSPACED
from sorespot.analysis.spans import Offsets, Span, remark_paths, remark_runs, tagged_runs
from sorespot.analysis.tokens import WEIGHTS, on_every_core, pad

TOP = WEIGHTS / "multilingual.safetensors"
TOKENS_PER_BATCH = 1024
LEAN, SURE = 0.6, 0.6  # see `remark_paths` and `remark_runs`
FEWEST_TOKENS = 3  # a shorter remark is more often a slip: it is dropped, or if it is the main one, shown in its clause
# A spaced word with its accents, a run of katakana, or one other character: a span never cuts one.
_WORD = re.compile(rf"(?:(?![{UNSPACED}])[\w\u0300-\u036f\u064b-\u065f])+|[ァ-ヺーｦ-ﾟ]+|\w")
_CLAUSE = re.compile(r"\w[^,;:.!?，、；。！？،؟]*(?<!\s)")


class MultilingualEncoder:
    def __init__(self, base: Base, top: Top) -> None:
        self._base, self._top = base, top

    def encode(self, texts: Sequence[str]) -> list[Encoded]:
        from threadpoolctl import threadpool_limits

        with threadpool_limits(1, "blas"):
            return on_every_core(self._read, texts, self._base.tokenize(texts), TOKENS_PER_BATCH)

    def embed(self, texts: Sequence[str]) -> Vectors:
        return np.array([each.vector for each in self.encode(texts)])

    def _read(self, texts: list[str], encodings: list[Encoding]) -> list[Encoded]:
        mask = pad(encodings)[1]
        rows = [self._top.read(each.ids, self._base.states(each.ids)) for each in encodings]
        pooled = np.array([read.mean(0) for read in rows])
        out, tags = self._top.sentences(pooled), {}
        for name, logits in self._top.tokens(np.concatenate(rows)).items():
            tags[name] = np.zeros((*mask.shape, 3), np.float32)
            tags[name][mask == 1] = softmax(logits)
        paths, inside = remark_paths(tags["remark_tags"], mask, LEAN), 1 - tags["remark_tags"][..., OUTSIDE]
        features = remark_paths(tags["feature_tags"], mask, LEAN)[0]
        stances, vectors, results = softmax(out["stance"]), unit(out["vector"]), []
        for row, (text, encoding) in enumerate(zip(texts, encodings, strict=True)):
            offsets, length, specific = encoding.offsets, len(encoding), stances[row, : len(REMARK_TYPES)]
            remarks = []
            if specific.sum() > SPECIFIC and length > 2:
                runs = remark_runs(paths[:, row, :length], inside[row, :length], SURE)
                remarks = self._remarks(text, offsets, runs, rows[row], inside[row, :length])
                if len(remarks) == 1:
                    remarks = [replace(remarks[0], type=REMARK_TYPES[specific.argmax()])]
            named = _spans(text, offsets, tagged_runs(features[row, :length].tolist()), _WORD)
            general = len(REMARK_TYPES) + stances[row, len(REMARK_TYPES) :].argmax()
            results.append(
                Encoded(
                    kind=KINDS[out["kind"][row].argmax()],
                    stance=remarks[0].type if remarks else STANCES[general],
                    sentiment=SENTIMENTS[out["sentiment"][row].argmax()],
                    features=[(start, end) for start, end in named.values() if end - start > 1],
                    remarks=remarks,
                    scores=out["scores"][row],
                    vector=vectors[row],
                )
            )
        return results

    def _remarks(self, text: str, offsets: Offsets, runs: list[Span], read: Floats, inside: Floats) -> list[Remark]:
        runs = runs[:1] + [(first, last) for first, last in runs[1:] if last - first >= FEWEST_TOKENS]
        short = len(runs) == 1 and runs[0][1] - runs[0][0] < FEWEST_TOKENS
        spans = _spans(text, offsets, runs, _CLAUSE if short else _WORD) or {(0, len(read)): (0, len(text))}
        # A lone remark draws on the whole sentence, since its span is less sure in another language.
        parts = [slice(*run) for run in spans] if len(spans) > 1 else [slice(None)]
        pooled = np.array([np.average(read[part], 0, inside[part] + 1e-6) for part in parts])
        out = self._top.remarks(pooled, np.tile(read.mean(0), (len(parts), 1)))
        remarks = [
            Remark(REMARK_TYPES[types.argmax()], *span, unit(gist), unit(issue))
            for span, types, gist, issue in zip(spans.values(), out["type"], out["gist"], out["issue"], strict=True)
        ]
        return sorted(remarks, key=lambda remark: remark.type == "praise")


def _spans(text: str, offsets: Offsets, runs: list[Span], unit_of_text: re.Pattern[str]) -> dict[Span, Span]:
    """The characters of each token range, widened to whole words or clauses. One that meets an earlier is left out."""
    units = [match.span() for match in unit_of_text.finditer(text)] if runs else []
    spans: dict[Span, Span] = {}
    for first, last in runs:
        if touched := [
            (start, end) for start, end in units if start < offsets[last - 1][1] and end > offsets[first][0]
        ]:
            start, end = touched[0][0], touched[-1][1]
            if all(end <= other[0] or other[1] <= start for other in spans.values()):
                spans[first, last] = (start, end)
    return spans


@cache
def top_version() -> str:
    return hashlib.sha256(TOP.read_bytes()).hexdigest()[:12]


def is_fetched() -> bool:
    return downloaded(BASE, FILES) is not None


def load_multilingual(progress: Progress = silent) -> MultilingualEncoder:
    """Downloads the base the first time."""
    return _load(download(BASE, FILES, progress))


@cache
def _load(folder: Path) -> MultilingualEncoder:
    return MultilingualEncoder(Base(folder), Top(TOP))
