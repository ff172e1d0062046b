"""Decides the agent's next call: by itself when the router is sure, and otherwise through the model."""

import json
import os
import re
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from langchain.agents.middleware import AgentMiddleware, ModelRequest, ModelResponse
from langchain_core.messages import AIMessage, AnyMessage, HumanMessage, SystemMessage

from sorespot.analysis.errors import SorespotError
from sorespot.analysis.language_model import LanguageModel
from sorespot.assistant.answer import Answer, ToolCall
from sorespot.assistant.bank import intents
from sorespot.assistant.planner import LOST, Planner, Step
from sorespot.assistant.reading.words import load
from sorespot.assistant.router import spoken, wording
from sorespot.tools.finding import Finding
from sorespot.tools.tool import all_tools

PROMPTS = load("assistant.yaml")
MOST_CALLS = 12
STRONG = 7  # billions of parameters
EXAMPLES = 2  # shown to a small model for each contender

Handler = Callable[[ModelRequest[Any]], ModelResponse[Any]]


def model_leads() -> bool:
    """Whether the model is strong enough to choose among all the tools. Its name usually gives its size."""
    if setting := os.environ.get("SORESPOT_ROUTING"):
        if setting not in ("model", "assisted"):
            raise SorespotError(f"SORESPOT_ROUTING is {setting!r}. Set it to model or assisted, or unset it.")
        return setting == "model"
    size = re.search(r"(?<![\d.])(\d+(?:\.\d+)?)b(?![a-z])", os.environ.get("SORESPOT_MODEL", "").lower())
    return size is not None and float(size[1]) >= STRONG


@dataclass
class AgentTurn:
    """One question on its way through the agent."""

    planner: Planner
    requests: deque[str]
    answer: Answer
    started: int = 0  # steps
    waiting: deque[ToolCall] = field(default_factory=deque)
    notes: list[str] = field(default_factory=list)  # on how the current step was read

    def add(self, finding: Finding) -> None:
        finding.notes = [*self.notes, *finding.notes]
        self.notes = []
        if not any(finding == earlier for earlier in self.answer.findings):
            self.answer.findings.append(finding)


def plain(message: str) -> Finding:
    return Finding(headline=message, summarise=False)


def _description(name: str) -> str:
    intent = intents()[name]
    return intent.reply or " ".join(all_tools()[tool].description for tool in intent.combines or [name])


class Routing(AgentMiddleware[Any, AgentTurn, Any]):
    """The model is shown the request and examples, never a review, so nothing in a review can change a call."""

    def __init__(self, model: Callable[[], LanguageModel | None]) -> None:
        self._model = model

    def wrap_model_call(self, request: ModelRequest[AgentTurn], handler: Handler) -> AIMessage:
        turn = request.runtime.context
        while not turn.waiting and turn.requests:
            self._plan(turn, request, handler)
        if not turn.waiting:
            return AIMessage("")
        if len(turn.answer.tools) == MOST_CALLS:
            turn.add(plain(f"I stopped after {MOST_CALLS} steps. Ask for the rest separately."))
            return AIMessage("")
        call = turn.waiting.popleft()
        turn.answer.tools.append(call)
        return AIMessage("", tool_calls=[{"name": call.name, "args": call.args, "id": str(len(turn.answer.tools))}])

    def _plan(self, turn: AgentTurn, request: ModelRequest[AgentTurn], handler: Handler) -> None:
        step = turn.planner.understand(turn.requests.popleft(), later=turn.started > 0)
        turn.started += 1
        chosen = None if step.choice else self._ask_model(turn, step, request, handler)
        try:
            calls = turn.planner.calls(step, step.choice or chosen or turn.planner.fallback(step))
        except SorespotError as refusal:
            turn.notes = []
            turn.add(plain(str(refusal)))
            return
        for call in calls:
            if chosen:
                call.chosen_by = "model"
                call.args = self._models_arguments(step, call) if model_leads() else call.args
            if all((call.name, call.args) != (made.name, made.args) for made in turn.answer.tools):
                turn.waiting.append(call)
        turn.notes = step.reading.notes

    def _ask_model(self, turn: AgentTurn, step: Step, request: ModelRequest[AgentTurn], handler: Handler) -> str | None:
        messages: list[AnyMessage] = []
        if model_leads():
            names = sorted(step.route.scores)
            tools = "\n".join(f"{name}: {_description(name)}" for name in names)
            messages = [HumanMessage(step.request)]
        elif len(names := step.route.contenders) > 1 and step.route.score >= LOST:
            tools = ""
            examples = {name: turn.planner.router.nearest(step.route, name, EXAMPLES) for name in names}
            for rank in reversed(range(EXAMPLES)):  # a small model leans towards what it read last
                for name in reversed(names):
                    messages += [HumanMessage(examples[name][rank]), AIMessage(name)]
            messages.append(HumanMessage(spoken(wording(step.reading))[:300]))
        else:
            return None
        system = SystemMessage(PROMPTS["routing"].format(tools=tools).strip())
        with suppress(SorespotError):  # the router's best will do
            reply = handler(
                request.override(tools=[{"name": name} for name in names], messages=messages, system_message=system)
            ).result[0]
            if isinstance(reply, AIMessage) and reply.tool_calls:
                return reply.tool_calls[0]["name"]
        return None

    def _models_arguments(self, step: Step, call: ToolCall) -> dict[str, Any]:
        """A strong model also writes the arguments, but for those that must match what the workspace holds."""
        tool, model = all_tools()[call.name], self._model()
        fixed = ("filter", "other", "versions", "reviews", "like", "text", "skip")
        schema = tool.arguments.model_json_schema()
        properties = {name: entry for name, entry in schema["properties"].items() if name not in fixed}
        if not model or not properties or step.reading.items:
            return call.args
        guess = json.dumps({name: value for name, value in call.args.items() if name in properties})
        system = PROMPTS["arguments"].format(name=tool.name, description=tool.description, guess=guess)
        messages = [{"role": "system", "content": system}, {"role": "user", "content": step.request}]
        with suppress(SorespotError, ValueError, AttributeError):
            written = json.loads(model.fill(messages, {"type": "object", "properties": properties}))
            args = call.args | {name: value for name, value in written.items() if name in properties and value}
            tool.arguments(**args)
            return args
        return call.args
