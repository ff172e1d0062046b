"""What every browser shares, and the little that is kept for each one."""

import secrets
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from pydantic import BaseModel

from sorespot.analysis.progress import Progress, silent
from sorespot.indexes.sources.sample import open_sample
from sorespot.indexes.store.status import askable
from sorespot.indexes.store.workspace import Workspace
from sorespot.ui.page.guard import visitor_of

if TYPE_CHECKING:
    from sorespot.assistant.assistant import Assistant


class Choices(BaseModel):
    """A browser's place, saved in the workspace so that it survives a restart."""

    sample: bool = False
    conversation: int = 1
    conversations: int = 1


@dataclass(frozen=True)
class Visit:
    visitor: str
    choices: Choices
    workspace: Workspace  # the user's own, or the sample

    def conversation(self, number: int | None = None) -> str:
        return f"{self.visitor}-{number or self.choices.conversation}"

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
        self.work_waiting = threading.Event()
        self._making_assistant, self._opening_sample = threading.Lock(), threading.Lock()

    def visit(self, request: Any) -> Visit:
        visitor = visitor_of(request)
        choices = Choices.model_validate_json(self.own.setting(f"visitor {visitor}") or "{}")
        return Visit(visitor, choices, (self.sample or self.open_sample()) if choices.sample else self.own)

    def choose(self, request: Any, **changes: bool | int) -> None:
        visit = self.visit(request)
        with self.own.write(refresh=False):
            self.own.set(f"visitor {visit.visitor}", visit.choices.model_copy(update=changes).model_dump_json())

    def open_sample(self, progress: Progress = silent) -> Workspace:
        with self._opening_sample:
            self.sample = open_sample(self.sample or self.own, progress)  # this also brings back a removed app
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
