"""Reads a question as tool calls, a step at a time, so that a later step can refer to an earlier one's rows."""

from collections import deque
from dataclasses import dataclass, field
from datetime import UTC, datetime

from sorespot.analysis.errors import SorespotError
from sorespot.analysis.progress import Progress, silent
from sorespot.assistant.answer import ToolCall
from sorespot.assistant.bank import vocabulary
from sorespot.assistant.conversation import Focus
from sorespot.assistant.reading.request import Reader
from sorespot.assistant.reading.tagger import load_tagger
from sorespot.assistant.router import load_router
from sorespot.assistant.rules import Rules
from sorespot.assistant.steps import split_steps
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.finding import Finding


@dataclass
class PlannedStep:
    """Calls to make, or else one of `reply`, `rewrite` and `agrees`."""

    calls: list[ToolCall] = field(default_factory=list)
    understood: str | None = None  # in plain words, such as "top bugs; Pacewick; since 2026-03-01"
    unapplied: list[str] = field(default_factory=list)  # a sentence for each condition that the calls leave out
    notes: list[str] = field(default_factory=list)  # footnotes for the step's first finding
    reply: str | None = None  # a decline, small talk, or a question back
    choices: list[str] = field(default_factory=list)  # with a question back: what the user can send
    rewrite: str | None = None  # how the last draft is to change, in the user's words
    agrees: bool | None = None  # a yes or no to `Focus.proposed`


def load_planner(progress: Progress = silent) -> None:
    load_router(), load_tagger()


class Planner:
    def __init__(self, workspace: Workspace, question: str, focus: Focus) -> None:
        self.is_open = False  # whether the chat model should look further, once the steps are done
        reader, router = Reader(workspace, vocabulary(), datetime.now(UTC).date()), load_router()
        requests = split_steps(reader, router, question.strip())
        later = [app for request in requests[1:] for app in reader.read(request).apps]
        self._rules = Rules(reader, router, focus, later if len(later) == 1 else [])
        self._requests = deque(enumerate(requests))
        self._agrees = {"yes": True, "no": False}.get(question.strip().lower()) if focus.proposed else None

    @property
    def focus(self) -> Focus:
        return self._rules.focus

    def next_step(self) -> PlannedStep | None:
        """None when there are no more. Every call of the step before has been recorded by now."""
        if not self._requests:
            return None
        number, request = self._requests.popleft()
        if self._agrees is not None:
            return PlannedStep(agrees=self._agrees)
        step = self._rules.understand(request, later=number > 0)
        try:
            calls = self._rules.calls(step, step.choice or self._rules.fallback(step))
        except SorespotError as refusal:
            return PlannedStep(reply=str(refusal))
        return PlannedStep(calls, notes=step.reading.notes)

    def record(self, call: ToolCall, finding: Finding) -> None:
        self._rules.record(call, finding)


def focus_after(workspace: Workspace, focus: Focus, call: ToolCall, finding: Finding) -> Focus:
    """What a follow-up refers to after a call that was not planned: a button's, or a capable model's."""
    subjects = [call.args["subject"]] if call.args.get("subject") else call.args.get("subjects", [])
    asked = {"tool": call.name, "args": call.args, "filter": call.args.get("filter", {}), "subjects": subjects}
    reader = Reader(workspace, vocabulary(), datetime.now(UTC).date())
    rules = Rules(reader, load_router(), Focus(**focus.model_dump() | asked))
    rules.record(call, finding)
    return rules.focus
