"""The trained network that reads a question as requests, or a phrase as its normal form."""

import json
import math
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from sorespot.analysis.encoder import open_network, softmax
from sorespot.analysis.questions.grammar import END, Copy, Grammar, Request
from sorespot.analysis.tokens import WEIGHTS, tokenize

ENCODER, DECODER = "planner_encoder.onnx", "planner_decoder.onnx"
HEAD, TAIL = 420, 240  # characters read at each end of a long question
BEAM = 5
SURE_OF_FORM = 0.4
MOST_CHOICES = 56
CAPITAL, APP, ROW, MARKS = 1, 2, 4, 8  # what a token is marked as, added up; the context's marks come after these
_ELIDED = re.compile(r"(?<=[a-z]['’])")  # as in "they'll"
_QUOTED = re.compile(r'["“](([^"“”]*\w)[^\w"“”]*)["”]')

Stretch = tuple[int, int]


@dataclass(frozen=True)
class Prompt:
    text: str
    context: tuple[str, ...] = ()  # the last request's verb and keys, as symbols
    apps: tuple[Stretch, ...] = ()  # words that could name a loaded app
    rows: tuple[Stretch, ...] = ()  # and those that name a row of an earlier answer

    @property
    def is_phrase(self) -> bool:
        return self.context[:1] == ("verb:form",)

    @property
    def skipped(self) -> Stretch | None:
        if len(self.text) <= HEAD + TAIL:
            return None
        return max(self.text.rfind(" ", 0, HEAD), 0) or HEAD, len(self.text) - TAIL


@dataclass(frozen=True)
class Tokens:
    ids: list[int]
    marks: list[int]
    offsets: list[Stretch]
    edges: NDArray[np.bool_]


@dataclass(frozen=True)
class Plan:
    requests: list[Request]
    chance: float


def to_tokens(prompt: Prompt, grammar: Grammar) -> Tokens:
    text = prompt.text
    parts = [(0, len(text))] if not prompt.skipped else [(0, prompt.skipped[0]), (prompt.skipped[1], len(text))]
    context = [symbol for symbol in prompt.context if symbol in grammar.number]
    ids, marks, offsets, words = [], [], [], []
    for shift, stop in parts:
        (encoding,) = tokenize([text[shift:stop].replace("⭐", "★")])
        ids += encoding.ids[1:-1]
        offsets += [(start + shift, end + shift) for start, end in encoding.offsets[1:-1]]
        words += [(shift, word) for word in encoding.word_ids[1:-1]]
    for start, _ in offsets:
        app, row = (any(first <= start < last for first, last in each) for each in (prompt.apps, prompt.rows))
        marks.append(CAPITAL * (text[start].isupper() and not prompt.is_phrase) + APP * app + ROW * row)
    opening, closing = encoding.ids[0], encoding.ids[-1]
    edges = np.zeros((2, len(ids) + len(context) + 2), bool)
    for place, word in enumerate(words):
        edges[:, place + 1] = place == 0 or words[place - 1] != word, words[place + 1 : place + 2] != [word]
    edges[0, [place for place, (start, _) in enumerate(offsets, 1) if _ELIDED.match(text, start)]] = False
    for quote in _QUOTED.finditer(text):  # what is in quotation marks is copied whole or not at all
        inside = [place for place, (start, _) in enumerate(offsets, 1) if quote.start(1) <= start < quote.end(1)]
        edges[0, inside[1:]] = edges[1, [place for place in inside[:-1] if offsets[place - 1][1] < quote.end(2)]] = (
            False
        )
    return Tokens(
        [opening, *ids, *[closing] * (len(context) + 1)],
        [0, *marks, 0, *(MARKS + grammar.number[symbol] for symbol in context)],
        [(0, 0), *offsets, *[(0, 0)] * (len(context) + 1)],
        edges,
    )


class Reader:
    def __init__(self, folder: Path) -> None:
        self._encoder, self._decoder = open_network(folder / ENCODER), open_network(folder / DECODER)
        self.grammar = Grammar(json.loads(self._encoder.get_modelmeta().custom_metadata_map["symbols"]))

    def plans(self, prompt: Prompt) -> list[Plan]:
        """The likeliest readings, best first, by beam search."""
        tokens, end = to_tokens(prompt, self.grammar), self.grammar.number[END]
        ids = np.array([tokens.ids])
        feed = {"ids": ids, "mask": np.ones_like(ids), "marks": np.array([tokens.marks])}
        (memory,) = self._encoder.run(None, feed)
        growing: list[tuple[float, list[int]]] = [(1.0, [])]
        done: list[tuple[float, list[int]]] = []
        while growing and len(growing[0][1]) < MOST_CHOICES:
            prefixes = np.array([[end, *chosen] for _, chosen in growing])
            (logits,) = self._decoder.run(None, {"memory": memory.repeat(len(growing), 0), "chosen": prefixes})
            allowed = [self.grammar.allowed(chosen, tokens.edges, prompt.is_phrase) for _, chosen in growing]
            chances = softmax(np.where(allowed, logits, -math.inf)) * np.array([[chance] for chance, _ in growing])
            floor = max((chance for chance, _ in done), default=0) / 50
            best = zip(*np.unravel_index(np.argsort(-chances, axis=None)[:BEAM], chances.shape), strict=True)
            grown = [(float(chances[at]), [*growing[at[0]][1], int(at[1])]) for at in best if chances[at] > floor]
            done += [each for each in grown if each[1][-1] == end]
            growing = [each for each in grown if each[1][-1] != end]
        return [Plan(self.grammar.read(chosen, tokens.offsets), chance) for chance, chosen in sorted(done)[::-1]]


@cache
def load_reader() -> Reader:
    return Reader(WEIGHTS)


def form_items(key: str, phrase: str) -> list[str | Copy]:
    """Empty where the network is unsure."""
    plans = load_reader().plans(Prompt(phrase[:HEAD], ("verb:form", f"key:{key}")))
    return plans[0].requests[0].items if plans and plans[0].chance >= SURE_OF_FORM else []


def normal_form(key: str, phrase: str) -> list[str]:
    """That of a period, of stars or of a version, with a number as `key=text`."""
    items = form_items(key, phrase)
    return [f"{item.key}={phrase[item.start : item.end]}" if isinstance(item, Copy) else item for item in items]


def name_in(key: str, phrase: str) -> tuple[str, bool]:
    """The app, store, country, language or device that a phrase names, and whether it means all but that one."""
    items = form_items(key, phrase)
    names = [phrase[item.start : item.end] for item in items if isinstance(item, Copy)]
    return names[0] if len(names) == 1 else phrase, "not" in items
