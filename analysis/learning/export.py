"""From the torch network to the int8 ONNX file that imports run."""

import hashlib
import json
import tempfile
import warnings
from pathlib import Path
from typing import Any

import onnx
import torch
from onnxruntime.quantization import quantize_dynamic
from onnxruntime.transformers.fusion_options import FusionOptions
from onnxruntime.transformers.optimizer import optimize_model
from torch import Tensor

from sorespot.analysis.encoder import RUNTIME
from sorespot.analysis.learning.checkpoint import CHECKPOINT, load_network, save_network
from sorespot.analysis.learning.network import Network, Outputs


class _SelfAttention(torch.autograd.Function):
    """Traces to ONNX Runtime's fused operator, which its optimiser cannot find in transformers' own graph."""

    @staticmethod
    def forward(ctx: Any, states: Tensor, weight: Tensor, bias: Tensor, lengths: Tensor, heads: int) -> Tensor:
        return states.clone()  # only the shape matters to the trace

    @staticmethod
    def symbolic(graph: Any, states: Any, weight: Any, bias: Any, lengths: Any, heads: int) -> Any:
        fused = graph.op("com.microsoft::Attention", states, weight, bias, lengths, num_heads_i=heads)
        return fused.setType(states.type())


class _Traceable(Network):
    def states(self, ids: Tensor, mask: Tensor) -> Tensor:
        bert: Any = self.bert
        lengths = mask.sum(1).int()
        states: Tensor = bert.embeddings(ids, token_type_ids=torch.zeros_like(ids))
        for layer in bert.encoder.layer:
            own = layer.attention.self
            weight = torch.cat([own.query.weight, own.key.weight, own.value.weight]).T
            bias = torch.cat([own.query.bias, own.key.bias, own.value.bias])
            attended = _SelfAttention.apply(states, weight, bias, lengths, bert.config.num_attention_heads)
            states = layer.feed_forward_chunk(layer.attention.output(attended, states))
        return states


def export(network: Network, folder: Path) -> None:
    """Write the checkpoint, and the runtime form of that same checkpoint."""
    save_network(network, folder)
    saved = load_network(folder)
    traceable = _Traceable(saved.bert).eval()
    traceable.load_state_dict(saved.state_dict())
    ids = torch.ones(2, 5, dtype=torch.long)
    per_token = ["ids", "mask", *Outputs._fields[Outputs._fields.index("feature_tags") :]]
    axes = {
        name: {0: "sentence", 1: "token"} if name in per_token else {0: "sentence"}
        for name in ("ids", "mask", "category", *Outputs._fields)
    }
    with tempfile.TemporaryDirectory() as scratch, warnings.catch_warnings(action="ignore"):
        path = str(Path(scratch) / "float.onnx")
        torch.onnx.export(
            traceable,
            (ids, ids.clone(), ids[:, 0].clone()),
            path,
            input_names=["ids", "mask", "category"],
            output_names=list(Outputs._fields),
            dynamic_axes=axes,
            opset_version=17,
            dynamo=False,
        )
        config = saved.bert.config
        fusions = FusionOptions("bert")
        fusions.enable_embed_layer_norm = False  # it takes our lengths for a mask
        fusions.enable_skip_layer_norm = False  # the fused form is the slower one on a CPU
        model = optimize_model(path, "bert", config.num_attention_heads, config.hidden_size, fusions, opt_level=0).model
        crf = {name: weight.tolist() for name, weight in saved.crf.state_dict().items()}
        version = hashlib.sha256((folder / CHECKPOINT).read_bytes()).hexdigest()[:12]
        onnx.helper.set_model_props(model, {"crf": json.dumps(crf), "version": version})
        # Without `reduce_range`, 8-bit products overflow on x86 processors that lack VNNI.
        quantize_dynamic(
            model,
            folder / RUNTIME,
            op_types_to_quantize=["MatMul", "Attention", "Gather"],
            per_channel=True,
            reduce_range=True,
            extra_options={"DefaultTensorType": onnx.TensorProto.FLOAT},
        )
