"""What every browser shares."""

import secrets
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from sorespot.analysis.progress import Progress
from sorespot.indexes.sources.sample import open_sample
from sorespot.indexes.store.conversations import newest_turn
from sorespot.indexes.store.status import askable, has_reviews
from sorespot.indexes.store.workspace import Workspace
from sorespot.ui.page.guard import visitor_of
from sorespot.ui.page.place import BrowserPlace

if TYPE_CHECKING:
    from sorespot.assistant.assistant import Assistant
    from sorespot.ui.page.chat.turns import Turn
    from sorespot.ui.page.data.jobs import Job


@dataclass(frozen=True)
class Visit:
    visitor: str
    place: BrowserPlace
    workspace: Workspace  # the user's own, or the sample

    @property
    def empty(self) -> bool:
        return not askable(self.workspace)


@dataclass(frozen=True)
class Activity:
    step: str
    done: int = 0
    total: int = 0


def in_background(work: Callable[..., object], *arguments: object) -> None:
    threading.Thread(target=work, args=arguments, daemon=True).start()


def contents_mark(workspace: Workspace) -> str:
    """Changes with the workspace, but only at the start and end of an import, not with each of its batches."""
    return f"{id(workspace)} {'importing' if workspace.setting('unfinished') else workspace.setting('revision')}"


class Site:
    def __init__(self, own: Workspace) -> None:
        self.own = own
        self.sample: Workspace | None = None
        self.run = secrets.token_hex(4)  # tells a browser that the server has restarted
        self.activities: dict[object, Activity] = {}
        self.warnings: dict[Workspace, str] = {}
        self.assistants: dict[Workspace, Assistant] = {}
        self.turns: dict[tuple[Workspace, str], Turn] = {}  # by chat: the one that is not saved yet
        self.jobs: dict[str, list[Job]] = {}  # by visitor
        self.work_waiting = threading.Event()
        self._making_assistant, self._opening_sample = threading.Lock(), threading.Lock()

    def visit(self, request: Any, address: str) -> Visit:
        place = BrowserPlace.parse(address)
        return Visit(visitor_of(request), place, self._open_sample() if place.sample else self.own)

    def mark(self, workspace: Workspace, chat: str) -> str:
        """A view is drawn again when this is no longer what it was drawn from."""
        turns = newest_turn(workspace, chat), id(self.turns.get((workspace, chat)))
        return f"{contents_mark(workspace)} {askable(workspace)} {turns}"

    def _open_sample(self) -> Workspace:
        with self._opening_sample:
            if not (self.sample and has_reviews(self.sample)):
                with self.working("Opening the sample") as progress:
                    self.sample = open_sample(self.sample or self.own, progress)
                self.warm_up(self.sample)
            return self.sample

    def assistant(self, workspace: Workspace) -> "Assistant":
        from sorespot.assistant.assistant import Assistant

        with self._making_assistant:
            if workspace not in self.assistants:
                self.assistants[workspace] = Assistant(workspace, wait_for_model=False)
            return self.assistants[workspace]

    def warm_up(self, workspace: Workspace) -> None:
        in_background(lambda: self.assistant(workspace).warm_up())

    def model_status(self) -> str:
        assistant = self.assistants.get(self.own)
        return assistant.model_status() if assistant else "Starting…"

    @contextmanager
    def working(self, first_step: str | None = None) -> Iterator[Progress]:
        """Show some slow work to every browser for as long as it runs."""
        key = object()

        def progress(step: str, done: int, total: int) -> None:
            self.activities[key] = Activity(step, done, total)

        if first_step:
            progress(first_step, 0, 0)
        try:
            yield progress
        finally:
            self.activities.pop(key, None)
