"""The trained network as int8 ONNX: one pass over a sentence gives every finding."""

import json
from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar
from zlib import crc32

import numpy as np
from numpy.typing import NDArray
from tokenizers import Encoding

from sorespot.analysis.encoded import Encoded, Meanings, Remark, Vectors, unit
from sorespot.analysis.labels import CATEGORIES, KINDS, OUTSIDE, REMARK_TYPES, SENTIMENTS, STANCES, VECTOR_SIZE
from sorespot.analysis.remark_types import TYPING, remark_type, type_signs
from sorespot.analysis.spans import feature_spans, remark_paths, remark_runs, remark_shares, viterbi, whole_words
from sorespot.analysis.tokens import WEIGHTS, on_every_core, pad, tokenize
from sorespot.analysis.word_model import kind_logits

RUNTIME = "encoder.onnx"
TOKENS_PER_BATCH = 512  # stays in a core's cache
SPECIFIC = 0.5  # the chance of having a remark above which a sentence is given one
LEAN, SURE = 1.4, 0.3  # generous, since labels often skip the passing complaints in a long sentence

T = TypeVar("T")
Outputs = dict[str, NDArray[Any]]


def softmax(logits: NDArray[np.float32]) -> NDArray[np.float32]:
    raised = np.exp(logits - logits.max(-1, keepdims=True))
    chances: NDArray[np.float32] = raised / raised.sum(-1, keepdims=True)
    return chances


def open_network(network: Path | bytes) -> Any:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # a batch a core is faster than all cores on one batch
    slower = ["SkipLayerNormFusion"]  # six times, on a CPU, than the two steps that it replaces
    return onnxruntime.InferenceSession(network, options, ["CPUExecutionProvider"], disabled_optimizers=slower)


class Encoder:
    def __init__(self, path: Path) -> None:
        self._session = open_network(path)
        metadata = self._session.get_modelmeta().custom_metadata_map
        self.version = f"{metadata['version']}-{crc32(TYPING.read_bytes()):08x}"
        self._crf = {name: np.array(weights, np.float32) for name, weights in json.loads(metadata["crf"]).items()}
        self._outputs = [output.name for output in self._session.get_outputs()]

    def encode(self, texts: Sequence[str], category: str = "other") -> list[Encoded]:
        return self.read(texts, category, self._decode)

    def embed(self, texts: Sequence[str]) -> Vectors:
        vectors = self.read(texts, "other", lambda _texts, _encodings, out: list(out["vector"]))
        return unit(np.array(vectors).reshape(-1, VECTOR_SIZE))

    def meanings(self, phrases: Sequence[str]) -> Meanings:
        def pool(_texts: list[str], encodings: list[Encoding], out: Outputs) -> list[tuple[Vectors, ...]]:
            issues, gists = (
                unit(np.array([out[name][row, 1 : len(each) - 1].sum(0) for row, each in enumerate(encodings)]))
                for name in ("issue", "gist")
            )
            return list(zip(issues, unit(gists + unit(out["vector"])), out["reach"], strict=True))

        return Meanings(*map(np.array, zip(*self.read(phrases, "other", pool), strict=True)))

    def read(
        self, texts: Sequence[str], category: str, decode: Callable[[list[str], list[Encoding], Outputs], list[T]]
    ) -> list[T]:
        """`decode` turns one batch's outputs into a result for each of its texts."""

        def run(batch: list[str], encodings: list[Encoding]) -> list[T]:
            ids, mask = pad(encodings)
            feed = {"ids": ids, "mask": mask, "category": np.full(len(batch), CATEGORIES.index(category), np.int64)}
            out = dict(zip(self._outputs, self._session.run(None, feed), strict=True), mask=mask)
            return decode(batch, encodings, out)

        return on_every_core(run, texts, tokenize(texts), TOKENS_PER_BATCH)

    def _decode(self, texts: list[str], encodings: list[Encoding], out: Outputs) -> list[Encoded]:
        tags = viterbi(out["feature_tags"], out["mask"], self._crf).tolist()
        stances, remark_tags = softmax(out["stance"]), softmax(out["remark_tags"])
        paths, inside = remark_paths(remark_tags, out["mask"], LEAN), 1 - remark_tags[..., OUTSIDE]
        specific = stances[:, : len(REMARK_TYPES)].sum(1) > SPECIFIC
        scores, vectors = np.hstack([out["ux"], out["flags"]]), unit(out["vector"])
        kinds, sentiments = (out["kind"] + list(map(kind_logits, texts))).argmax(1), out["sentiment"].argmax(1)
        results = []
        for row, (text, encoding) in enumerate(zip(texts, encodings, strict=True)):
            offsets, length = encoding.offsets, len(encoding)
            remarks: list[Remark] = []
            chances = inside[row, :length]
            runs = remark_runs(paths[:, row, :length], chances, SURE) if specific[row] and length > 2 else []
            for (first, last), shares in zip(runs, remark_shares(runs, chances), strict=True):
                weights = inside[row, first:last]
                found = remark_type(type_signs(out["remark_type"][row, first:last], weights, out["stance"][row]))
                if not found:
                    continue
                start, end = whole_words(text, offsets, (first, last))
                gist, issue = (unit(shares @ out[name][row, :length]) for name in ("gist", "issue"))
                remarks.append(Remark(found, start, end, gist, issue))
            remarks.sort(key=lambda remark: remark.type == "praise")
            general = len(REMARK_TYPES) + stances[row, len(REMARK_TYPES) :].argmax()
            results.append(
                Encoded(
                    kind=KINDS[kinds[row]],
                    stance=remarks[0].type if remarks else STANCES[general],
                    sentiment=SENTIMENTS[sentiments[row]],
                    features=feature_spans(text, offsets, tags[row][:length]),
                    remarks=remarks,
                    scores=scores[row],
                    vector=vectors[row],
                )
            )
        return results


def load_encoder(folder: Path = WEIGHTS) -> Encoder:
    return _load(folder / RUNTIME, (folder / RUNTIME).stat().st_mtime)


@lru_cache(maxsize=2)
def _load(path: Path, _modified: float) -> Encoder:
    return Encoder(path)
