"""What the product asks of a language model."""

import json
import re
import threading
from abc import ABC, abstractmethod
from collections.abc import Collection, Generator, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from itertools import islice
from typing import Any

Message = Mapping[str, Any]  # as OpenAI's: `role` and `content`, and in a loop `tool_calls` or `tool_call_id`
Schema = dict[str, Any]
Stop = threading.Event | None

THINKING = 1024  # further tokens, for a model that thinks although it is asked not to
LONGEST_TURN = 400  # tokens, of a turn that may call tools
GLANCE = 0.05  # seconds between looks at `stop`, while waiting
# Where text cannot be tokenised apart, anything shaped like <|im_end|>, </s> or [INST] gets a space inside.
CONTROL_TOKEN = re.compile(r"<(?=[^<>\s]+>)|\[(?=/?[A-Z_]+\])")

_idle = threading.Condition()
_questions = 0


class Stopped(Exception):
    """The user no longer wants the answer."""


@dataclass(frozen=True)
class ModelTurn:
    text: str
    calls: list[tuple[str, dict[str, Any]]]  # each tool's name and arguments


class LanguageModel(ABC):
    """Safe to share between threads. Decoding is greedy, and control tokens inside a message stay text.

    Setting `stop` raises Stopped in the thread that is waiting, and frees the model.
    """

    name: str

    def write(
        self, messages: Sequence[Message], most_tokens: int, stop: Stop = None, schema: Schema | None = None
    ) -> Generator[str, None, None]:
        """The reply, piece by piece. With a `schema` it is JSON, which may be cut short. Closing stops the model."""
        with closing(self.generate(messages, most_tokens + THINKING, stop, schema)) as pieces:
            yield from islice(after_thinking(pieces), most_tokens)

    @abstractmethod
    def generate(
        self, messages: Sequence[Message], most_tokens: int, stop: Stop, schema: Schema | None
    ) -> Generator[str, None, None]:
        """As `write`, with any thinking left in."""

    @abstractmethod
    def act(self, messages: Sequence[Message], tools: Sequence[Schema], stop: Stop = None) -> ModelTurn:
        """One turn in the model's own format for tools, which are described as for OpenAI."""

    @abstractmethod
    def yes_log_odds(self, messages: Sequence[Message]) -> float:
        """How much likelier the reply is to start with yes than with no. Waits while a question is being answered."""


def check(stop: Stop) -> None:
    if stop and stop.is_set():
        raise Stopped


def after_thinking(pieces: Iterator[str]) -> Iterator[str]:
    opening = ""
    for piece in pieces:
        opening = (opening + piece).lstrip()
        if opening.startswith("<think>") and "</think>" in opening:
            opening = opening.partition("</think>")[2].lstrip()
        if not "<think>".startswith(opening[: len("<think>")]):
            yield opening
            yield from pieces


def without_system(messages: Sequence[Message]) -> list[Message]:
    """For a template that has no such role: its text opens the first user message."""
    system, *rest = messages
    if system["role"] != "system":
        return list(messages)
    return [{**rest[0], "content": f"{system['content']}\n\n{rest[0]['content']}"}, *rest[1:]]


def objects_in(text: str) -> Iterator[dict[str, Any]]:
    """The outermost JSON objects, whatever tags or fences stand round them."""
    start = 0
    while (start := text.find("{", start)) >= 0:
        end = start + 1
        with suppress(ValueError, RecursionError):
            found, end = json.JSONDecoder().raw_decode(text, start)
            yield found
        start = end


def turn_in(text: str, names: Collection[str]) -> ModelTurn:
    """Models differ in the marks round a call, and agree on the JSON inside."""
    calls = [
        (str(found["name"]), arguments)
        for found in objects_in(text)
        if str(found.get("name")) in names
        and isinstance(arguments := found.get("arguments", found.get("parameters", {})), dict)
    ]
    return ModelTurn("" if calls else text, calls)


@contextmanager
def question_first() -> Iterator[None]:
    """Pause background judging, so that someone who is waiting for an answer has the processor."""
    global _questions
    with _idle:
        _questions += 1
    try:
        yield
    finally:
        with _idle:
            _questions -= 1
            _idle.notify_all()


def wait_for_questions() -> None:
    with _idle:
        _idle.wait_for(lambda: _questions == 0)
