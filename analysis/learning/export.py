"""From the torch network to the int8 ONNX file that imports run."""

import hashlib
import json
import tempfile
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import onnx
import torch
from onnxruntime.quantization import quantize_dynamic
from onnxruntime.transformers.fusion_options import FusionOptions
from onnxruntime.transformers.optimizer import optimize_model
from torch import Tensor, nn

from sorespot.analysis.encoder import RUNTIME
from sorespot.analysis.learning.checkpoint import CHECKPOINT, load_network, save_network
from sorespot.analysis.learning.fusing import fuse_products
from sorespot.analysis.learning.network import Network, Outputs
from sorespot.analysis.learning.ranges import fix_ranges

CALIBRATING = 2000  # texts


class _SelfAttention(torch.autograd.Function):
    """Traces to ONNX Runtime's fused operator, which its optimiser cannot find in transformers' own graph."""

    @staticmethod
    def forward(ctx: Any, states: Tensor, weight: Tensor, bias: Tensor, lengths: Tensor, heads: int) -> Tensor:
        return states.clone()  # only the shape matters to the trace

    @staticmethod
    def symbolic(graph: Any, states: Any, weight: Any, bias: Any, lengths: Any, heads: int) -> Any:
        fused = graph.op("com.microsoft::Attention", states, weight, bias, lengths, num_heads_i=heads)
        return fused.setType(states.type())


def fused_states(bert: Any, ids: Tensor, mask: Tensor, types: Tensor | None = None) -> Tensor:
    """For tracing only."""
    lengths = mask.sum(1).int()
    states: Tensor = bert.embeddings(ids, token_type_ids=torch.zeros_like(ids) if types is None else types)
    for layer in bert.encoder.layer:
        own = layer.attention.self
        weight = torch.cat([own.query.weight, own.key.weight, own.value.weight]).T
        bias = torch.cat([own.query.bias, own.key.bias, own.value.bias])
        attended = _SelfAttention.apply(states, weight, bias, lengths, bert.config.num_attention_heads)
        states = layer.feed_forward_chunk(layer.attention.output(attended, states))
    return states


class _Traceable(Network):
    def states(self, ids: Tensor, mask: Tensor) -> Tensor:
        return fused_states(self.bert, ids, mask)


def export(network: Network, folder: Path, texts: Sequence[str]) -> None:
    """Write the checkpoint, and the runtime form of that same checkpoint. `texts` are like those that it will read."""
    save_network(network, folder)
    saved = load_network(folder)
    traceable = _Traceable(saved.bert).eval()
    traceable.load_state_dict(saved.state_dict())
    ids = torch.ones(2, 5, dtype=torch.long)
    inputs = {"ids": ids, "mask": ids.clone(), "category": ids[:, 0].clone()}
    per_token = ["ids", "mask", *Outputs._fields[Outputs._fields.index("feature_tags") :]]
    crf = {name: weight.tolist() for name, weight in saved.crf.state_dict().items()}
    version = hashlib.sha256((folder / CHECKPOINT).read_bytes()).hexdigest()[:12]
    properties = {"crf": json.dumps(crf), "version": version}
    write_runtime(traceable, inputs, list(Outputs._fields), per_token, folder / RUNTIME, properties)
    fix_ranges(folder / RUNTIME, texts[:: len(texts) // CALIBRATING + 1])
    fuse_products(folder / RUNTIME)


def write_runtime(
    traceable: nn.Module,
    inputs: dict[str, Tensor],
    outputs: list[str],
    per_token: list[str],
    file: Path,
    properties: dict[str, str],
) -> None:
    """`traceable` reads its `bert` through `fused_states`. `per_token` names the values that have a row a token."""
    axes = {name: {0: "sentence", 1: "token"} if name in per_token else {0: "sentence"} for name in (*inputs, *outputs)}
    with tempfile.TemporaryDirectory() as scratch, warnings.catch_warnings(action="ignore"):
        path = str(Path(scratch) / "float.onnx")
        torch.onnx.export(
            traceable,
            tuple(inputs.values()),
            path,
            input_names=list(inputs),
            output_names=outputs,
            dynamic_axes=axes,
            opset_version=17,
            dynamo=False,
        )
        config: Any = traceable.get_submodule("bert").config
        fusions = FusionOptions("bert")
        fusions.enable_embed_layer_norm = False  # it takes our lengths for a mask
        fusions.enable_skip_layer_norm = False  # the fused form is the slower one on a CPU
        model = optimize_model(path, "bert", config.num_attention_heads, config.hidden_size, fusions, opt_level=0).model
        onnx.helper.set_model_props(model, properties)
        # Without `reduce_range`, 8-bit products overflow on x86 processors that lack VNNI.
        quantize_dynamic(
            model,
            file,
            op_types_to_quantize=["MatMul", "Attention", "Gather"],
            per_channel=True,
            reduce_range=True,
            extra_options={"DefaultTensorType": onnx.TensorProto.FLOAT},
        )
