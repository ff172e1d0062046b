"""The language model as LangChain sees it."""

from collections.abc import Callable, Sequence
from typing import Any

from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage, convert_to_openai_messages
from langchain_core.outputs import ChatGeneration, ChatResult
from langchain_core.runnables import Runnable

from sorespot.analysis.language_model import LanguageModel


class ToolChooser(BaseChatModel):
    """Names one of the bound tools, under a grammar. Its reply is empty when the model is not available."""

    model: Callable[[], LanguageModel | None]

    @property
    def _llm_type(self) -> str:
        return "sorespot"

    def bind_tools(self, tools: Sequence[Any], **_: Any) -> Runnable[Any, AIMessage]:
        return self.bind(options=[tool["name"] for tool in tools])

    def _generate(
        self, messages: list[BaseMessage], stop: Any = None, run_manager: Any = None, **kwargs: Any
    ) -> ChatResult:
        model = self.model()
        name = model.choose(convert_to_openai_messages(messages), kwargs["options"]) if model else None
        calls = [{"name": name, "args": {}, "id": "choice"}] if name else []
        return ChatResult(generations=[ChatGeneration(message=AIMessage("", tool_calls=calls))])
