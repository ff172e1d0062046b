"""Train the planner alone: `python -m training.questions.planner DATA`."""

import argparse
import json
import tempfile
import warnings
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from onnxruntime.quantization import quantize_dynamic
from torch import Tensor, nn
from torch.nn import functional

from sorespot.analysis.learning.export import fused_states, write_runtime
from sorespot.analysis.learning.fit import fit
from sorespot.analysis.questions.grammar import COPIED, CORE, END, NUMBERED, SAME, Copy, Grammar
from sorespot.analysis.questions.reader import DECODER, ENCODER, MOST_CHOICES, to_tokens
from sorespot.analysis.tokens import WEIGHTS
from training.base import DEVICE, pretrained_bert
from training.questions.corpus import Corpus, Sample
from training.questions.network import WIDTH, PlanDecoder, QuestionEncoder

BASE = "sentence-transformers/all-MiniLM-L12-v2"
SAMPLES = 320_000
BATCH = 40
UNLABELLED = -100
KEYS = (*COPIED, *NUMBERED, CORE)


class PlannerNetwork(nn.Module):
    def __init__(self, grammar: Grammar) -> None:
        super().__init__()
        self.grammar = grammar
        bert = pretrained_bert(BASE)
        self.bert = bert.get_submodule("encoder")  # what learns at the lower rate; the marks start from nothing
        bert.get_submodule("embeddings.word_embeddings").requires_grad_(False)  # unseen words keep their neighbours
        self.encoder = QuestionEncoder(bert, len(grammar.symbols))
        self.decoder = PlanDecoder(len(grammar.symbols))
        self.tags = nn.Linear(WIDTH, len(KEYS) + 1)  # a second signal while learning: the key of each token

    def loss(self, batch: Sequence[Sample]) -> Tensor:
        grammar, size = self.grammar, len(self.grammar.symbols)
        tokens = [to_tokens(sample.prompt, grammar) for sample in batch]
        length = -(-max(len(each.ids) for each in tokens) // 8) * 8
        offsets = [each.offsets + [(0, 0)] * (length - len(each.ids)) for each in tokens]
        wanted = [grammar.write(each.requests, at)[:MOST_CHOICES] for each, at in zip(batch, offsets, strict=True)]
        steps = -(-max(map(len, wanted)) // 4) * 4
        ids, mask, marks, tags = inputs = np.zeros((4, len(batch), length), np.int64)
        choices = np.full((len(batch), steps + 1), UNLABELLED)
        allowed = np.ones((len(batch), steps, size + 2 * length), bool)
        for row, (sample, each, chosen) in enumerate(zip(batch, tokens, wanted, strict=True)):
            used = len(each.ids)
            ids[row, :used], mask[row, :used], marks[row, :used], tags[row, used:] = each.ids, 1, each.marks, UNLABELLED
            for copy in (item for request in sample.requests for item in request.items if isinstance(item, Copy)):
                tags[row, :used][[copy.start < end <= copy.end for _, end in each.offsets]] = KEYS.index(copy.key) + 1
            choices[row, : len(chosen) + 1] = grammar.number[END], *chosen
            edges = np.pad(each.edges, ((0, 0), (0, length - used)))
            for step, choice in enumerate(chosen):
                allowed[row, step] = grammar.allowed(chosen[:step], edges, sample.prompt.is_phrase)
                allowed[row, step, choice] = True
        given, plans = torch.from_numpy(inputs).to(DEVICE), torch.from_numpy(choices).to(DEVICE)
        memory = self.encoder(*given[:3])
        logits = self.decoder(memory, plans[:, :-1].clamp(min=0), given[1]).float()
        logits = logits.masked_fill(~torch.from_numpy(allowed).to(DEVICE), -1e4)
        planning = functional.cross_entropy(logits.flatten(0, 1), plans[:, 1:].flatten(), reduction="sum")
        tagging = functional.cross_entropy(self.tags(memory).flatten(0, 1).float(), given[3].flatten(), reduction="sum")
        return (planning + 0.15 * tagging) / len(batch)


def grammar_of(samples: Sequence[Sample]) -> Grammar:
    symbols = {END, *(f"key:{key}" for key in KEYS)}
    symbols.update(f"plan:{item}" for key in COPIED for item in (f"drop={key}", f"{key}={SAME}"))
    for sample in samples:
        symbols.update(sample.prompt.context)
        for request in sample.requests:
            kind = "form" if request.verb == "form" else "plan"
            symbols.update([f"verb:{request.verb}"], (f"{kind}:{i}" for i in request.items if isinstance(i, str)))
    return Grammar(sorted(symbols))


def train(network: PlannerNetwork, samples: Sequence[Sample], rate: float, checkpoint: Path) -> None:
    batches = [samples[start : start + BATCH] for start in range(0, len(samples), BATCH)]
    fit(network, batches, network.loss, rate=rate, head_rate=6 * rate, checkpoint=checkpoint)


def train_planner(data: Path, checkpoint: Path) -> None:
    torch.manual_seed(0)
    samples = Corpus(data, seed=0).samples(SAMPLES)
    network = PlannerNetwork(grammar_of(samples)).to(DEVICE)
    train(network, samples, 2e-4, checkpoint)
    export_planner(network, WEIGHTS)


class _LastStep(nn.Module):
    def __init__(self, decoder: PlanDecoder) -> None:
        super().__init__()
        self.decoder = decoder

    def forward(self, memory: Tensor, chosen: Tensor) -> Tensor:
        logits: Tensor = self.decoder(memory, chosen)
        return logits[:, -1]


def export_planner(network: PlannerNetwork, folder: Path) -> None:
    network.cpu().eval()
    network.encoder.states = fused_states
    ids = torch.ones(2, 5, dtype=torch.long)
    inputs = {"ids": ids, "mask": ids.clone(), "marks": ids.clone()}
    properties = {"symbols": json.dumps(network.grammar.symbols)}
    write_runtime(network.encoder, inputs, ["memory"], [*inputs, "memory"], folder / ENCODER, properties)
    axes = {"memory": {0: "plan", 1: "token"}, "chosen": {0: "plan", 1: "step"}, "logits": {0: "plan", 1: "choice"}}
    with tempfile.TemporaryDirectory() as scratch, warnings.catch_warnings(action="ignore"):
        path = Path(scratch) / "float.onnx"
        torch.onnx.export(
            _LastStep(network.decoder).eval(),
            (torch.zeros(2, 5, WIDTH), ids[:, :3]),
            path,
            input_names=["memory", "chosen"],
            output_names=["logits"],
            dynamic_axes=axes,
            opset_version=17,
            dynamo=False,
        )
        quantize_dynamic(path, folder / DECODER, op_types_to_quantize=["MatMul"], per_channel=True, reduce_range=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds questions/")
    parser.add_argument("--work", type=Path, default=Path("build/training"), help="keeps the checkpoint")
    options = parser.parse_args()
    options.work.mkdir(parents=True, exist_ok=True)
    train_planner(options.data, options.work / "planner.pt")
