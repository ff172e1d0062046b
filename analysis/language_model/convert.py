"""Turns a Granite 3 or SmolLM2 checkpoint into a quantised GGUF file, one tensor at a time and without torch."""

import ctypes
import json
import math
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import gguf
import llama_cpp
import numpy as np
from numpy.typing import NDArray

from sorespot.analysis.errors import SorespotError
from sorespot.analysis.language_model.local import start_backend
from sorespot.analysis.progress import Progress

BF16 = gguf.GGMLQuantizationType.BF16
# llama.cpp has to be told each tokenizer's splitting rule by name, so only these families can be converted.
SPLITTING_RULES = {("llama", "Digits", "ByteLevel"): "smollm", ("granite", "ByteLevel"): "refact"}


class Tensor(NamedTuple):
    name: str
    file: Path
    offset: int
    shape: list[int]


def check_convertible(repo: str, folder: Path) -> None:
    config = _read(folder / "config.json")
    if (
        _family(folder) not in SPLITTING_RULES
        or config.get("rope_scaling")
        or config.get("torch_dtype", config.get("dtype")) != "bfloat16"
        or "chat_template" not in _read(folder / "tokenizer_config.json")
    ):
        raise SorespotError(
            f"{repo} is not a Granite 3 or SmolLM2 chat model, the only kinds that sorespot converts. "
            "Set SORESPOT_MODEL to a GGUF file instead: a path, or owner/repo/file.gguf."
        )


def write_gguf(folder: Path, target: Path, progress: Progress) -> None:
    config = _read(folder / "config.json")
    writer = gguf.GGUFWriter(target, config["model_type"])
    _describe_network(writer, config)
    _describe_tokenizer(writer, folder, config)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    tensors = list(_tensors(folder))
    for tensor in tensors:
        name = str(names.get_name(tensor.name, try_suffixes=(".weight",)))
        if len(tensor.shape) == 1:
            writer.add_tensor_info(name, tensor.shape, np.dtype(np.float32), 4 * tensor.shape[0])
        else:
            writer.add_tensor_info(name, tensor.shape, np.dtype(np.uint16), 2 * math.prod(tensor.shape), BF16)
    try:
        writer.write_header_to_file()
        writer.write_kv_data_to_file()
        writer.write_ti_data_to_file()
        for done, tensor in enumerate(tensors, 1):
            writer.write_tensor_data(_values(tensor, config))
            progress("Converting the chat model", done, len(tensors))
    finally:
        writer.close()


def quantise(source: Path, target: Path, progress: Progress) -> None:
    start_backend()
    progress("Quantising the chat model", 0, 1)
    options = llama_cpp.llama_model_quantize_default_params()
    options.ftype = llama_cpp.LLAMA_FTYPE_MOSTLY_Q4_0
    if llama_cpp.llama_model_quantize(os.fsencode(source), os.fsencode(target), ctypes.byref(options)):
        raise OSError("llama.cpp could not write the quantised file")
    progress("Quantising the chat model", 1, 1)


def _family(folder: Path) -> tuple[str, ...]:
    splitter = _read(folder / "tokenizer.json").get("pre_tokenizer") or {}
    steps = splitter.get("pretokenizers", [splitter])
    return (_read(folder / "config.json").get("model_type", ""), *(step.get("type", "") for step in steps))


def _describe_network(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])
    if config["model_type"] == "granite":
        writer.add_attention_scale(config["attention_multiplier"])
        writer.add_embedding_scale(config["embedding_multiplier"])
        writer.add_residual_scale(config["residual_multiplier"])
        writer.add_logit_scale(config["logits_scaling"])


def _describe_tokenizer(writer: gguf.GGUFWriter, folder: Path, config: dict[str, Any]) -> None:
    tokenizer = _read(folder / "tokenizer.json")
    vocabulary = tokenizer["model"]["vocab"] | {token["content"]: token["id"] for token in tokenizer["added_tokens"]}
    control = {token["content"] for token in tokenizer["added_tokens"] if token["special"]}
    tokens = sorted(vocabulary, key=vocabulary.__getitem__)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(SPLITTING_RULES[_family(folder)])
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if token in control else gguf.TokenType.NORMAL for token in tokens])
    writer.add_token_merges(
        [pair if isinstance(pair, str) else " ".join(pair) for pair in tokenizer["model"]["merges"]]
    )
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    writer.add_chat_template(_read(folder / "tokenizer_config.json")["chat_template"])


def _tensors(folder: Path) -> Iterator[Tensor]:
    """Read from the files' headers, because safetensors needs torch to hand over bfloat16."""
    for file in sorted(folder.glob("model*.safetensors")):
        with file.open("rb") as stream:
            size = int.from_bytes(stream.read(8), "little")
            header = json.loads(stream.read(size))
        header.pop("__metadata__", None)
        for name, entry in header.items():
            yield Tensor(name, file, 8 + size + entry["data_offsets"][0], entry["shape"])


def _values(tensor: Tensor, config: dict[str, Any]) -> NDArray[Any]:
    bits = np.fromfile(tensor.file, np.uint16, math.prod(tensor.shape), offset=tensor.offset).reshape(tensor.shape)
    if bits.ndim == 1:
        return (bits.astype(np.uint32) << 16).view(np.float32)  # bfloat16 is the top half of a float32
    # transformers rotates the two halves of each head; llama.cpp rotates neighbouring pairs.
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    if count := heads.get(tensor.name.split(".")[-2]):
        return bits.reshape(count, 2, -1, bits.shape[1]).swapaxes(1, 2).reshape(bits.shape)
    return bits


def _read(file: Path) -> Any:
    return json.loads(file.read_text("utf-8"))
