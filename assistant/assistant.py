"""The assistant: a LangChain agent computes the findings, and then the model sums them up."""

import threading
import time
from collections.abc import Generator, Sequence
from contextlib import closing

from sorespot.analysis.errors import SorespotError
from sorespot.analysis.language_model import LanguageModel, load_language_model, question_first
from sorespot.analysis.progress import Progress, silent
from sorespot.assistant.agent.loop import Loop, agent
from sorespot.assistant.agent.planner import load_planner
from sorespot.assistant.answer import Answer, ToolCall, plain
from sorespot.assistant.conversation import Focus, last_focus, save_turn, update_turn
from sorespot.assistant.summary.writing import summarise, worth_summarising
from sorespot.indexes.store.frames import all_remarks, all_reviews
from sorespot.indexes.store.workspace import Workspace

LONGEST_QUESTION = 6000  # characters: room to paste a whole review
RETRY_AFTER = 300  # seconds before a model that failed to load is tried again


class Assistant:
    """Safe to share between threads. Without `wait_for_model`, answers leave out a model that is still loading."""

    def __init__(self, workspace: Workspace, wait_for_model: bool = True, progress: Progress = silent) -> None:
        self.workspace = workspace
        self._wait, self._progress = wait_for_model, progress
        self._model: LanguageModel | None = None
        self._status = "The chat model is not loaded yet."
        self._failed_at: float | None = None
        self._loading = threading.Lock()

    def ask(
        self,
        question: str,
        conversation: str,
        brief: bool = False,
        calls: Sequence[ToolCall] = (),
        stop: threading.Event | None = None,
    ) -> Generator[Answer, None, None]:
        """First the computed part, then the answer again as its summary grows. Closing this stops the model."""
        began = time.perf_counter()
        with question_first():
            answer, focus = self._compute(question, conversation, calls)
        answer.facts_seconds = answer.total_seconds = time.perf_counter() - began
        key = save_turn(self.workspace, conversation, answer, focus)
        yield answer
        finding = next((finding for finding in answer.findings if worth_summarising(finding)), None)
        if brief or not finding:
            return
        try:
            if model := self._language_model():
                with question_first(), closing(summarise(model, finding)) as summaries:
                    for summary in summaries:
                        if stop and stop.is_set():
                            break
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
            update_turn(self.workspace, key, answer)
        yield answer

    def warm_up(self) -> None:
        """Load whatever the first question would wait for, the model last. Blocks; a failure shows in the status."""
        load_planner(self._progress)
        all_reviews(self.workspace), all_remarks(self.workspace), agent()
        self._load_model()

    def model_status(self) -> str:
        return self._status

    def _compute(self, question: str, conversation: str, calls: Sequence[ToolCall]) -> tuple[Answer, Focus]:
        focus = last_focus(self.workspace, conversation)
        answer = Answer(question=question[:LONGEST_QUESTION].encode(errors="replace").decode())
        if len(question) > LONGEST_QUESTION:
            refusal = f"That is {len(question):,} characters, and a question can have {LONGEST_QUESTION:,}. Shorten it."
            return answer.model_copy(update={"findings": [plain(refusal)]}), focus
        loop = Loop(self.workspace, answer, focus, calls)
        list(loop.run())
        return answer, loop.focus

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
