"""The network on disk. Large matrices are rounded to 8 bits a row, which is all that the int8 runtime keeps."""

from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from transformers import BertConfig, BertModel

from sorespot.analysis.learning.network import Network

CHECKPOINT = "encoder.safetensors"
_MINILM_L6 = {"hidden_size": 384, "num_hidden_layers": 6, "num_attention_heads": 12, "intermediate_size": 1536}
_SCALE = ".scale"


def save_network(network: Network, folder: Path) -> None:
    tensors = {}
    for name, weight in network.state_dict().items():
        weight = weight.float().cpu()
        if weight.numel() > 100_000:
            scale = weight.abs().amax(1, keepdim=True).clamp(min=1e-8) / 127
            tensors[name + _SCALE] = scale
            weight = (weight / scale).round().to(torch.int8)
        tensors[name] = weight.contiguous()
    save_file(tensors, folder / CHECKPOINT)


def load_network(folder: Path) -> Network:
    tensors = load_file(folder / CHECKPOINT)
    config = BertConfig.from_dict(_MINILM_L6, attn_implementation="eager")
    network = Network(BertModel(config, add_pooling_layer=False))
    network.load_state_dict({name: tensors[name] * tensors.get(name + _SCALE, 1) for name in network.state_dict()})
    return network.eval()
