"""One question on its way through LangChain's agent. The planner's calls come first, and then the chat model's."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Any, cast

import langsmith
from langchain.agents import create_agent
from langchain.agents.middleware import ModelRequest, ModelResponse, wrap_model_call
from langchain_core.messages import AIMessage
from langchain_core.tools import StructuredTool
from langgraph.runtime import get_runtime
from pydantic import ValidationError

from sorespot.analysis.errors import SorespotError
from sorespot.analysis.language_model import LanguageModel, Message, Stop
from sorespot.analysis.language_model.base import ModelTurn, Schema, check
from sorespot.assistant.agent.chat_model import ChatModel, briefing, calling, model_leads, parameters
from sorespot.assistant.agent.looking import ROUNDS, Looking
from sorespot.assistant.agent.planner import PlannedStep, Planner, focus_after
from sorespot.assistant.answer import Answer, ToolCall, plain
from sorespot.assistant.conversation import Focus, history, last_focus
from sorespot.assistant.summary.evidence import shown_in
from sorespot.indexes.store.filter import Filter
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.finding import Finding
from sorespot.tools.tool import Tool, all_tools

MOST_CALLS = 12
MOST_TURNS = 6  # of a model that leads
EARLIER_TURNS = 4  # that the chat model is shown
THINKING = "Deciding what to look at"

langsmith.configure(enabled=False)  # an inherited variable could otherwise send every question away


class Loop:
    """Fills in `answer`. `model` raises SorespotError while there is none to be had."""

    def __init__(
        self, workspace: Workspace, conversation: str, answer: Answer, model: Callable[[], LanguageModel], stop: Stop
    ) -> None:
        self.workspace, self.answer, self.focus = workspace, answer, last_focus(workspace, conversation)
        self.is_open = False  # whether a small model is looking further
        self.leading, self.looking = False, Looking(workspace, answer)
        self.conclusion = ""  # a leading model's last words, not yet checked
        self.rewrite: str | None = None  # how the last draft is to change
        self._conversation, self._model, self._stop = conversation, model, stop
        self._planner: Planner | None = None
        self._step: PlannedStep | None = None  # read, and not yet taken
        self._waiting: deque[ToolCall] = deque()
        self._notes: list[str] = []
        self._turns = 0  # that the chat model has left
        self._agreed = self.focus.proposed  # the call that a yes runs
        self._mistakes: dict[str, str] = {}  # a leading model's bad calls that it has not put right, by tool

    def run(self, given: Sequence[ToolCall]) -> Iterator[None]:
        """Pauses whenever `answer` has more to show and there is more to do."""
        self._waiting += given
        if not given:
            self._begin()
        if self.leading:
            self.answer.doing = THINKING
            yield
        if self._waiting or self._turns:
            for update in agent().stream({"messages": self.answer.question}, context=self, stream_mode="updates"):
                if "tools" in update:
                    self._waiting.popleft()
                    self._plan()
                doing = f"Working out: {in_words(self._waiting[0])}" if self._waiting else self._turns and THINKING
                if doing and doing != self.answer.doing and (self.answer.findings or self.leading):
                    self.answer.doing = doing
                    yield
                check(self._stop)

    def snapshot(self) -> tuple[Answer, Focus]:
        """Findings are shared with the copy, so they are replaced and never changed."""
        lists = {name: list(value) for name, value in self.answer if isinstance(value, list)}
        return self.answer.model_copy(update=lists), self.focus.model_copy(
            update={"proposed": self.answer.proposed}, deep=True
        )

    @property
    def is_planning(self) -> bool:
        """Whether figures are still to come that are not a small model's further looks."""
        return self.leading or any(call.chosen_by != "model" for call in self._waiting)

    def next_message(self, consult: Callable[[], AIMessage]) -> AIMessage:
        if not self._waiting and self._turns:
            self._hear(consult)
        if self._waiting and len(self.answer.tools) == MOST_CALLS:
            self._waiting, self._turns = deque(), 0
            self.answer.caveats.append(f"I stopped after {MOST_CALLS} steps. Ask for the rest separately.")
        return calling([(call.name, call.args) for call in list(self._waiting)[:1]])

    def models_turn(self, messages: list[Message], tools: list[Schema]) -> ModelTurn:
        earlier = history(self.workspace, self._conversation)[-EARLIER_TURNS:]
        if self.leading:
            said = [message for answer in earlier for message in _as_messages(answer)]
            return self._model().act([briefing(self.workspace), *said, *messages], tools, self._stop)
        if self._turns:
            return self.looking.split(self._model(), earlier, self._stop)
        return self.looking.deepen(self._model(), self._stop)

    def call(self, tool: Tool[Any]) -> str:
        """Runs the first waiting call, and gives what the chat model is to read of it."""
        call = self._waiting[0]
        models = call.chosen_by == "model" and call is not self._agreed
        try:
            tool.arguments(**call.args)
            if tool.edits and models:
                return self._propose(call)
            finding = tool(self.workspace, **call.args)
        except SorespotError as error:
            finding = plain(str(error))
        except ValidationError as error:
            fault = error.errors()[0]
            finding = plain(f"I can't use the {(*fault['loc'], 'request')[0]} in that question. {fault['msg']}.")
            if self.leading:
                self._mistakes[call.name] = f"I could not work out {in_words(call)}."
                return finding.headline
        self._mistakes.pop(call.name, None)
        self.answer.tools.append(call)
        self.looking.found.append((call, finding))
        if models and not self.leading:
            finding.follow_ups = []  # a follow-up refers to what the user asked for
        elif self._planner and not self.leading:
            self._planner.record(call, finding)
            self.focus = self._planner.focus
        else:
            self.focus = focus_after(self.workspace, self.focus, call, finding)
        self.answer.understood += [in_words(call)] if self.leading else []
        self._add(finding)
        return "\n".join(map(str, shown_in(finding))) if self.leading else finding.headline

    def _begin(self) -> None:
        """The planner reads first even when a model leads, because a plain instruction needs no yes."""
        self._planner = Planner(self.workspace, self.answer.question, self.focus.model_copy(deep=True))
        step = self._step = self._planner.next_step()
        orders = step and (step.rewrite or step.agrees is not None or any(map(is_edit, step.calls)))
        if model_leads() and not orders:
            self.leading, self._turns = True, MOST_TURNS
        self._plan()

    def _plan(self) -> None:
        if self.leading or not self._planner or self.is_open:
            return
        while not self._waiting and (step := self._step or self._planner.next_step()):
            self._step = None
            self._take(step)
        self.focus = self._planner.focus
        if not self._waiting and self._planner.is_open and any(each.scope for each in self.answer.findings):
            self.is_open, self._turns = True, ROUNDS

    def _take(self, step: PlannedStep) -> None:
        self.answer.understood += filter(None, [step.understood])
        self.answer.caveats += step.unapplied
        self.answer.choices += step.choices
        self._notes, self.rewrite = step.notes, step.rewrite or self.rewrite
        if step.agrees and self._agreed:
            self._waiting.append(self._agreed)
        elif step.reply or step.agrees is not None:
            self._add(plain(step.reply or "Nothing has been changed."))
        self._queue(step.calls)

    def _hear(self, consult: Callable[[], AIMessage]) -> None:
        self._turns -= 1
        problem = None
        try:
            reply = consult()
            self._queue(
                [ToolCall(name=each["name"], args=each["args"], chosen_by="model") for each in reply.tool_calls]
            )
            self.conclusion = "" if reply.tool_calls else reply.text
        except SorespotError as error:
            problem, self._turns = f"I could not look further, so part of the question may be unanswered. {error}", 0
        if not self.leading:
            self.answer.caveats += filter(None, [problem])
            if not self._waiting and self._turns:  # the planner had covered every part
                self._hear(consult)
            return
        if self._waiting and self._turns:
            return
        if self._waiting:
            problem = f"I stopped after {MOST_TURNS - 1} rounds of steps. Ask for the rest separately."
        self._waiting, self._turns = deque(), 0
        if self.answer.findings:
            self.answer.caveats += filter(None, [problem, *self._mistakes.values()])
        else:  # small talk, or a model that failed: either way its words rest on nothing
            self.leading, self.conclusion = False, ""
            self._plan()

    def _propose(self, call: ToolCall) -> str:
        if self.answer.proposed:
            self.answer.caveats.append(f"One change can wait at a time. Ask for this one afterwards: {in_words(call)}.")
        else:
            self.answer.proposed, self.answer.choices = call, ["Yes", "No"]
            self._add(plain(f"The chat model suggests a change: {in_words(call)}. Shall I make it?"))
        return "Not done. The user has been asked, and will answer next."

    def _queue(self, calls: Sequence[ToolCall]) -> None:
        for call in calls:
            if not any(call.repeats(made) for made in [*self.answer.tools, *self._waiting]):
                self._waiting.append(call)

    def _add(self, finding: Finding) -> None:
        self.answer.caveats += [finding.caveat] if finding.caveat and finding.caveat not in self.answer.caveats else []
        finding.caveat, finding.notes, self._notes = None, [*self._notes, *finding.notes], []
        if finding not in self.answer.findings:
            self.answer.findings.append(finding)


def is_edit(call: ToolCall) -> bool:
    return all_tools()[call.name].edits


def in_words(call: ToolCall) -> str:
    parts = [call.name.replace("_", " ")]
    for name, value in call.args.items():
        try:
            parts.append(("" if name == "filter" else "against ") + Filter(**value).describe())
        except (TypeError, ValidationError):
            shown = (f"“{str(each)[:200]}”" for each in (value if isinstance(value, list) else [value]))
            parts.append(f"{name} {', '.join(shown)}")
    return "; ".join(parts)


def _as_messages(answer: Answer) -> list[Message]:
    lines = [f"Looked up: {in_words(call)}" for call in answer.tools]
    for finding in answer.findings:
        rows = "; ".join(f"{number}. {name}" for number, name in enumerate(finding.subjects, 1))
        quoted = ", ".join(str(quote.key) for quote in finding.quotes)
        lines += filter(None, [finding.headline, rows, quoted and f"Reviews quoted: {quoted}"])
    return [{"role": "user", "content": answer.question}, {"role": "assistant", "content": "\n".join(lines) or "…"}]


def _running() -> Loop:
    return cast(Loop, get_runtime().context)


@cache
def agent() -> Any:
    @wrap_model_call
    def plan_first(request: ModelRequest[Any], ask: Callable[[ModelRequest[Any]], ModelResponse[Any]]) -> AIMessage:
        return _running().next_message(lambda: cast(AIMessage, ask(request).result[0]))

    def bound(tool: Tool[Any]) -> StructuredTool:
        def run(**_: Any) -> str:
            return _running().call(tool)

        return StructuredTool(name=tool.name, description=tool.description, args_schema=parameters(tool), func=run)

    model = ChatModel(turn=lambda messages, tools: _running().models_turn(messages, tools))
    return create_agent(model, list(map(bound, all_tools().values())), middleware=[plan_first])
