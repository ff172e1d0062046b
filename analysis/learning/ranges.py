"""Fixing the range over which each activation is rounded to 8 bits.

Left to itself the runtime takes it from the batch. A sentence's results then depend on its neighbours, and daily
imports give other topics than one import.
"""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnx
import onnxruntime

from sorespot.analysis.encoder import TOKENS_PER_BATCH
from sorespot.analysis.tokens import batches_by_length, pad, tokenize

COVERED = 0.95  # the share of batches that a range holds whole


def fix_ranges(file: Path, texts: Sequence[str]) -> None:
    model = onnx.load(file)
    nodes = [node for node in model.graph.node if node.op_type == "DynamicQuantizeLinear"]
    seen = _seen(model, [name for node in nodes for name in node.output[1:]], texts)
    scales, zeros = seen[:, 0::2], seen[:, 1::2]
    lows, highs = -np.quantile(zeros * scales, COVERED, 0), np.quantile((255 - zeros) * scales, COVERED, 0)
    for node, low, high in zip(nodes, lows, highs, strict=True):
        scale = np.float32((high - low) / 255)
        for name, value in zip(node.output[1:], (scale, np.uint8(round(-low / scale))), strict=True):
            model.graph.initializer.append(onnx.numpy_helper.from_array(np.array(value), name))
            node.input.append(name)
        node.op_type = "QuantizeLinear"
        del node.output[1:]
    onnx.save(model, file)


def _seen(model: onnx.ModelProto, names: list[str], texts: Sequence[str]) -> np.typing.NDArray[np.float64]:
    """The values of these names, one row a batch."""
    probe, encodings = onnx.ModelProto(), tokenize(texts)
    probe.CopyFrom(model)
    probe.graph.output.extend(onnx.ValueInfoProto(name=name) for name in names)
    session = onnxruntime.InferenceSession(probe.SerializeToString(), providers=["CPUExecutionProvider"])
    rows = []
    for batch in batches_by_length(encodings, TOKENS_PER_BATCH):
        ids, mask = pad([encodings[i] for i in batch])
        rows.append(session.run(names, {"ids": ids, "mask": mask, "category": np.zeros(len(batch), np.int64)}))
    return np.array(rows, np.float64)
