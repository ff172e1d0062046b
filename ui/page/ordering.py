"""One browser's requests travel separately, and may overtake each other. It numbers them."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache

LOST_AFTER = 5  # seconds for which an action waits for an earlier one to arrive

_moved = threading.Condition()


@dataclass
class Lane:
    """Actions that are taken one at a time, in the order in which they were made."""

    waiting: set[int] = field(default_factory=set)
    passed: int = 0

    @contextmanager
    def turn(self, number: int) -> Iterator[None]:
        with _moved:
            self.waiting.add(number)
            _moved.notify_all()
            _moved.wait_for(lambda: all(each in self.waiting for each in range(self.passed + 1, number)), LOST_AFTER)
            _moved.wait_for(lambda: all(each >= number for each in self.waiting))
        try:
            yield
        finally:
            with _moved:
                self.waiting.discard(number)
                self.passed = max(self.passed, number)
                _moved.notify_all()


@dataclass
class Requests:
    newest_draw: int = 0
    quick: Lane = field(default_factory=Lane)
    slow: Lane = field(default_factory=Lane)  # apart, so that a question need not wait for an app's removal


def requests_of(session: str | None) -> Requests:
    """Not a `gr.State`, for which each tab would hold one of the browser's six connections open."""
    with _moved:
        return _requests(session)


@lru_cache(maxsize=10_000)
def _requests(session: str | None) -> Requests:
    return Requests()
