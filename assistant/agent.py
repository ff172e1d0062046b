"""The assistant: a LangChain agent computes the findings, and then the model sums them up."""

import threading
import time
from collections import deque
from collections.abc import Generator
from contextlib import closing
from datetime import UTC, datetime
from functools import cached_property
from typing import Any

import langsmith
from langchain.agents import create_agent
from langchain.agents.middleware import ModelCallLimitMiddleware
from langchain_core.tools import StructuredTool
from langgraph.runtime import get_runtime
from pydantic import ValidationError

from sorespot.analysis.errors import SorespotError
from sorespot.analysis.language_model import LanguageModel, load_language_model, question_first
from sorespot.analysis.progress import Progress, silent
from sorespot.assistant import memory
from sorespot.assistant.answer import Answer
from sorespot.assistant.bank import vocabulary
from sorespot.assistant.chat_model import ToolChooser
from sorespot.assistant.middleware import MOST_CALLS, AgentTurn, Routing, plain
from sorespot.assistant.planner import Planner
from sorespot.assistant.reading.request import Reader
from sorespot.assistant.reading.tagger import load_tagger
from sorespot.assistant.router import load_router
from sorespot.assistant.steps import MOST_STEPS, split_steps
from sorespot.assistant.summary import summarise, worth_summarising
from sorespot.indexes.store.frames import all_remarks, all_reviews
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.tool import Tool, all_tools

LONGEST_QUESTION = 6000  # characters: room to paste a whole review
RETRY_AFTER = 300  # seconds before a model that failed to load is tried again

langsmith.configure(enabled=False)  # an inherited variable could otherwise send every question away


class Assistant:
    """Safe to share between threads. Without `wait_for_model`, answers leave out a model that is still loading."""

    def __init__(self, workspace: Workspace, wait_for_model: bool = True, progress: Progress = silent) -> None:
        self.workspace = workspace
        self._wait, self._progress = wait_for_model, progress
        self._model: LanguageModel | None = None
        self._status = "The chat model is not loaded yet."
        self._failed_at: float | None = None
        self._loading = threading.Lock()

    def ask(self, question: str, conversation: str, brief: bool = False) -> Generator[Answer, None, None]:
        """First the computed part, then the answer again as its summary grows. Closing this stops the model."""
        began = time.perf_counter()
        with question_first():
            answer, focus = self._compute(question, conversation)
        answer.facts_seconds = answer.total_seconds = time.perf_counter() - began
        key = memory.save_turn(self.workspace, conversation, answer, focus)
        yield answer
        finding = next((finding for finding in answer.findings if worth_summarising(finding)), None)
        if brief or not finding:
            return
        try:
            if model := self._language_model():
                with question_first(), closing(summarise(model, finding)) as summaries:
                    for summary in summaries:
                        elapsed = time.perf_counter() - began
                        answer = answer.model_copy(
                            update={"summary": summary, "model": model.name, "total_seconds": elapsed}
                        )
                        yield answer
            elif self._failed_at:
                raise SorespotError(self._status)
        except SorespotError as error:
            answer = answer.model_copy(deep=True)
            answer.findings[-1].notes.append(f"There is no written summary. {error}")
        finally:
            answer = answer.model_copy(update={"total_seconds": time.perf_counter() - began})
            memory.update_turn(self.workspace, key, answer)
        yield answer

    def warm_up(self) -> None:
        """Load whatever the first question would wait for, the model last. Blocks; a failure shows in the status."""
        load_router(), load_tagger()
        all_reviews(self.workspace), all_remarks(self.workspace), self._agent
        self._load_model()

    def model_status(self) -> str:
        return self._status

    def _compute(self, question: str, conversation: str) -> tuple[Answer, memory.Focus]:
        focus = memory.last_focus(self.workspace, conversation)
        answer = Answer(question=question[:LONGEST_QUESTION].encode(errors="replace").decode())
        if len(question) > LONGEST_QUESTION:
            refusal = f"That is {len(question):,} characters, and a question can have {LONGEST_QUESTION:,}. Shorten it."
            return answer.model_copy(update={"findings": [plain(refusal)]}), focus
        reader, router = Reader(self.workspace, vocabulary(), datetime.now(UTC).date()), load_router()
        requests = split_steps(reader, router, answer.question.strip())
        later = [app for request in requests[1:] for app in reader.read(request).apps] if len(requests) > 1 else []
        turn = AgentTurn(
            Planner(reader, router, focus, later if len(later) == 1 else []), deque(requests[:MOST_STEPS]), answer
        )
        self._agent.invoke({"messages": [{"role": "user", "content": answer.question}]}, context=turn)
        if len(requests) > MOST_STEPS:
            turn.add(plain(f"I stopped after {MOST_STEPS} steps. Ask for the rest separately."))
        return answer, turn.planner.focus

    @cached_property
    def _agent(self) -> Any:
        middleware: list[Any] = [ModelCallLimitMiddleware(run_limit=MOST_CALLS + 1), Routing(self._language_model)]
        tools = [self._bound(tool) for tool in all_tools().values()]
        return create_agent(
            ToolChooser(model=self._language_model), tools, middleware=middleware, context_schema=AgentTurn
        )

    def _bound(self, tool: Tool[Any]) -> StructuredTool:
        def run(**arguments: Any) -> str:
            turn = get_runtime(AgentTurn).context
            try:
                finding = tool(self.workspace, **arguments)
            except SorespotError as error:
                finding = plain(str(error))
            except ValidationError as error:
                fault = error.errors()[0]
                finding = plain(f"I can't use the {fault['loc'][0]} in that question. {fault['msg']}.")
            turn.planner.record(turn.answer.tools[-1], finding)
            turn.add(finding)
            return finding.headline

        schema = tool.arguments.model_json_schema()
        return StructuredTool(name=tool.name, description=tool.description, args_schema=schema, func=run)

    def _language_model(self) -> LanguageModel | None:
        if not self._model and self._wait:
            self._load_model()
        elif not self._model and not self._loading.locked():
            threading.Thread(target=self._load_model, daemon=True).start()
        return self._model

    def _load_model(self) -> None:
        def report(step: str, done: int, total: int) -> None:
            self._status = f"{step}: {done / max(total, 1):.0%}. Figures and quotes work meanwhile."
            self._progress(step, done, total)

        with self._loading:
            if self._model or (self._failed_at and time.monotonic() - self._failed_at < RETRY_AFTER):
                return
            self._status, self._failed_at = "Loading the chat model. Figures and quotes work meanwhile.", None
            try:
                self._model = load_language_model(report)
                self._status = f"Summaries are written by {self._model.name}."
            except SorespotError as error:
                self._status, self._failed_at = str(error), time.monotonic()
