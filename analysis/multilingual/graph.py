"""Writing a transformer's weights straight into an int8 ONNX graph. Tracing one needs torch, and gigabytes."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sorespot.analysis.encoder import open_network

LEVELS = 63  # seven bits: eight overflow on x86 processors that lack VNNI
_RUNTIME = "com.microsoft"


class Graph:
    """Each method adds nodes, and returns the name of their result. A `name` is that of a torch module."""

    def __init__(self, weights: Mapping[str, NDArray[np.float32]]) -> None:
        import onnx

        self._onnx, self._weights = onnx, weights
        versions = [onnx.helper.make_opsetid("", 17), onnx.helper.make_opsetid(_RUNTIME, 1)]
        self._model = onnx.helper.make_model(onnx.GraphProto(name="layers"), opset_imports=versions, ir_version=8)
        self._graph = self._model.graph

    def input(self, name: str, size: int) -> str:
        self._graph.input.append(self._onnx.helper.make_tensor_value_info(name, 1, [1, "token", size]))
        return name

    def op(self, kind: str, *inputs: str | NDArray[Any], **attributes: Any) -> str:
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        result = f"node{len(self._graph.node)}"
        self._graph.node.append(self._onnx.helper.make_node(kind, names, [result], **attributes))
        return result

    def linear(self, states: str, name: str) -> str:
        weight = self._weights[f"{name}.weight"].T
        scale = np.maximum(np.abs(weight).max(0), 1e-8) / LEVELS
        rounded = np.round(weight / scale).astype(np.int8)
        return self.op(
            "DynamicQuantizeMatMul", states, rounded, scale, "", self._weights[f"{name}.bias"], domain=_RUNTIME
        )

    def norm(self, states: str, name: str) -> str:
        weight, bias = self._weights[f"{name}.weight"], self._weights[f"{name}.bias"]
        return self.op("LayerNormalization", states, weight, bias, epsilon=1e-12)

    def gelu(self, states: str) -> str:
        return self.op("Gelu", states, domain=_RUNTIME)

    def bert_layer(self, states: str, name: str, heads: int) -> str:
        projected = (self.linear(states, f"{name}.attention.self.{part}") for part in ("query", "key", "value"))
        attended = self.op("MultiHeadAttention", *projected, num_heads=heads, domain=_RUNTIME)
        states = self._added(states, attended, f"{name}.attention.output")
        return self._added(states, self.gelu(self.linear(states, f"{name}.intermediate.dense")), f"{name}.output")

    def session(self, outputs: Sequence[str]) -> Any:
        self._graph.output.extend(self._onnx.ValueInfoProto(name=name) for name in outputs)
        return open_network(self._model.SerializeToString())

    def _added(self, states: str, inner: str, name: str) -> str:
        return self.norm(self.op("Add", states, self.linear(inner, f"{name}.dense")), f"{name}.LayerNorm")

    def _constant(self, value: NDArray[Any]) -> str:
        name = f"constant{len(self._graph.initializer)}"
        self._graph.initializer.append(self._onnx.numpy_helper.from_array(value, name))
        return name
