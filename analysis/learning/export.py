"""From the torch network to the int8 ONNX file that imports run."""

import json
import tempfile
from pathlib import Path

import onnx
import torch
from onnxruntime.quantization import quantize_dynamic
from onnxruntime.transformers.optimizer import optimize_model

from analysis.learning.checkpoint import save_network
from analysis.learning.network import Network, Outputs


def export(network: Network, folder: Path) -> None:
    pass
