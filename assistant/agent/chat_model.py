"""The language model as LangChain sees it: a capable one leads with its own tool calls, a small one looks further."""

import json
import os
import re
from collections.abc import Callable, Sequence
from typing import Any
from uuid import uuid4

import yaml
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage, convert_to_openai_messages
from langchain_core.outputs import ChatGeneration, ChatResult
from langchain_core.runnables import Runnable

from sorespot.analysis.errors import SorespotError
from sorespot.analysis.language_model import Message
from sorespot.analysis.language_model.base import ModelTurn, Schema
from sorespot.indexes.store.filter import Filter
from sorespot.indexes.store.frames import all_apps, all_reviews
from sorespot.indexes.store.workspace import Workspace
from sorespot.prompts import PROMPTS
from sorespot.tools.tool import Tool

TASKS = yaml.safe_load((PROMPTS / "assistant.yaml").read_text("utf-8"))
STRONG = 7  # billions of parameters


class ChatModel(BaseChatModel):
    turn: Callable[[list[Any], list[Schema]], ModelTurn]  # from the messages and tools, in OpenAI's form

    @property
    def _llm_type(self) -> str:
        return "sorespot"

    def bind_tools(self, tools: Sequence[Any], **_: Any) -> Runnable[Any, AIMessage]:
        described = [
            {"name": each.name, "description": each.description, "parameters": each.args_schema} for each in tools
        ]
        return self.bind(tools=[{"type": "function", "function": each} for each in described])

    def _generate(
        self, messages: list[BaseMessage], stop: Any = None, run_manager: Any = None, **kwargs: Any
    ) -> ChatResult:
        turn = self.turn(convert_to_openai_messages(messages), kwargs["tools"])
        return ChatResult(generations=[ChatGeneration(message=calling(turn.calls, turn.text))])


def calling(calls: Sequence[tuple[str, dict[str, Any]]], text: str = "") -> AIMessage:
    """Mistral's templates take only ids of nine characters."""
    return AIMessage(text, tool_calls=[{"name": name, "args": args, "id": uuid4().hex[:9]} for name, args in calls])


def model_leads() -> bool:
    """Whether the model is strong enough to choose among all the tools. Its name usually gives its size."""
    if setting := os.environ.get("SORESPOT_ROUTING"):
        if setting not in ("model", "assisted"):
            raise SorespotError(f"SORESPOT_ROUTING is {setting!r}. Set it to model or assisted, or unset it.")
        return setting == "model"
    size = re.search(r"(?<![\d.])(\d+(?:\.\d+)?)b(?![a-z])", os.environ.get("SORESPOT_MODEL", "").lower())
    return size is not None and float(size[1]) >= STRONG


def briefing(workspace: Workspace) -> Message:
    own, newest = set(all_apps(workspace).query("own")["name"]), all_reviews(workspace).groupby("app")["date"].max()
    apps = [f"- {app}{' (ours)' if app in own else ''}: newest review {str(day)[:10]}" for app, day in newest.items()]
    fields = json.dumps(_lean(Filter.model_json_schema()["properties"]))
    text = TASKS["leading"].format(apps="\n".join(["Apps:", *apps]).replace("NaT", "undated"), filter=fields)
    return {"role": "system", "content": text}


def parameters(tool: Tool[Any]) -> Schema:
    """The briefing describes a filter once. With every tool it would take some 25,000 tokens."""
    schema = tool.arguments.model_json_schema()
    return {"type": "object", "properties": _lean(schema["properties"]), "required": schema.get("required", [])}


def _lean(properties: Schema) -> Schema:
    lean = {}
    for name, entry in properties.items():
        entry = entry | next(iter(entry.get("anyOf", [])), {})  # the other is null
        entry |= {"type": "object", "additionalProperties": True} if "$ref" in entry else {}
        kept = ("type", "format", "enum", "items", "additionalProperties", "description")
        lean[name] = {key: entry[key] for key in kept if key in entry}
    return lean
