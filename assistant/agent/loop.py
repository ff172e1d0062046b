"""One question on its way through LangChain's agent."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import Any

import langsmith
from langchain.agents import create_agent
from langchain.agents.middleware import ModelRequest, ModelResponse, wrap_model_call
from langchain_core.language_models import GenericFakeChatModel
from langchain_core.messages import AIMessage
from langchain_core.tools import StructuredTool
from langgraph.runtime import get_runtime
from pydantic import ValidationError

from sorespot.analysis.errors import SorespotError
from sorespot.assistant.agent.planner import PlannedStep, Planner, focus_after
from sorespot.assistant.answer import Answer, ToolCall, plain
from sorespot.assistant.conversation import Focus
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.finding import Finding
from sorespot.tools.tool import Tool, all_tools

MOST_CALLS = 12

langsmith.configure(enabled=False)  # an inherited variable could otherwise send every question away


class Loop:
    def __init__(self, workspace: Workspace, answer: Answer, focus: Focus, given: Sequence[ToolCall]) -> None:
        self.workspace, self.answer, self.focus = workspace, answer, focus
        self._planner = None if given else Planner(workspace, answer.question, focus)
        self._waiting = deque(given)
        self._notes: list[str] = []

    def run(self) -> Iterator[None]:
        """Pauses each time that `answer` has more to show."""
        agent().invoke({"messages": [{"role": "user", "content": self.answer.question}]}, context=self)
        if self._planner:
            self.focus = self._planner.focus
        yield

    def next_message(self) -> AIMessage:
        while not self._waiting and self._planner and (step := self._planner.next_step()):
            self._take(step)
        if not self._waiting:
            return AIMessage("")
        if len(self.answer.tools) == MOST_CALLS:
            self._add(plain(f"I stopped after {MOST_CALLS} steps. Ask for the rest separately."))
            return AIMessage("")
        self.answer.tools.append(call := self._waiting.popleft())
        return AIMessage("", tool_calls=[{"name": call.name, "args": call.args, "id": str(len(self.answer.tools))}])

    def call(self, tool: Tool[Any], arguments: dict[str, Any]) -> str:
        try:
            finding = tool(self.workspace, **arguments)
        except SorespotError as error:
            finding = plain(str(error))
        except ValidationError as error:
            fault = error.errors()[0]
            finding = plain(f"I can't use the {fault['loc'][0]} in that question. {fault['msg']}.")
        if self._planner:
            self._planner.record(self.answer.tools[-1], finding)
        else:
            self.focus = focus_after(self.workspace, self.focus, self.answer.tools[-1], finding)
        self._add(finding)
        return finding.headline

    def _take(self, step: PlannedStep) -> None:
        self.answer.understood += filter(None, [step.understood])
        self.answer.caveats += step.unapplied
        self.answer.choices += step.choices
        self._notes = step.notes
        if step.reply:
            self._add(plain(step.reply))
        made = [(call.name, call.args) for call in self.answer.tools]
        self._waiting += [call for call in step.calls if (call.name, call.args) not in made]

    def _add(self, finding: Finding) -> None:
        finding.notes, self._notes = [*self._notes, *finding.notes], []
        if finding not in self.answer.findings:
            self.answer.findings.append(finding)


@cache
def agent() -> Any:
    @wrap_model_call
    def plan(request: ModelRequest[Any], _: Callable[[ModelRequest[Any]], ModelResponse[Any]]) -> AIMessage:
        loop: Loop = request.runtime.context
        return loop.next_message()

    tools = list(map(_bound, all_tools().values()))
    return create_agent(GenericFakeChatModel(messages=iter([])), tools, middleware=[plan])


def _bound(tool: Tool[Any]) -> StructuredTool:
    def run(**arguments: Any) -> str:
        return get_runtime(Loop).context.call(tool, arguments)

    schema = tool.arguments.model_json_schema()
    return StructuredTool(name=tool.name, description=tool.description, args_schema=schema, func=run)
