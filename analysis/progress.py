"""How slow work reports itself, without knowing whether a terminal or a page is watching."""

from collections.abc import Callable

# Called with the step's name, the units done and the units in all. It may raise to stop the work.
Progress = Callable[[str, int, int], None]


def silent(step: str, done: int, total: int) -> None:
    pass
