"""What the product asks of a language model."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Generator, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

Message = Mapping[str, str]  # `role` and `content`

_idle = threading.Condition()
_questions = 0


class LanguageModel(ABC):
    """Safe to share between threads. Decoding is greedy, and control tokens inside a message stay text."""

    name: str

    @abstractmethod
    def write(self, messages: Sequence[Message], most_tokens: int) -> Generator[str, None, None]:
        """The reply, piece by piece. Closing the generator stops the model."""

    @abstractmethod
    def choose(self, messages: Sequence[Message], options: Sequence[str]) -> str | None:
        """One of `options`; None if a server ignored the constraint."""

    @abstractmethod
    def fill(self, messages: Sequence[Message], schema: dict[str, Any]) -> str:
        """JSON written under this schema. It may be cut short, so the caller validates it."""

    @abstractmethod
    def yes_log_odds(self, messages: Sequence[Message]) -> float:
        """How much likelier the reply is to start with yes than with no. Waits while a question is being answered."""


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
