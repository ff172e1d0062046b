"""The assistant: a LangChain agent computes the findings, and then the chat model writes from them."""

import threading
import time
from collections.abc import Generator, Sequence
from contextlib import closing
from typing import NamedTuple

from sorespot.analysis.concerns.nli import Entailment
from sorespot.analysis.errors import SorespotError
from sorespot.analysis.language_model import LanguageModel, Stop, Stopped, load_language_model, question_first
from sorespot.analysis.language_model.base import check
from sorespot.analysis.masking import mask_contacts
from sorespot.analysis.progress import Progress, silent
from sorespot.analysis.replies import translate
from sorespot.assistant.agent.loop import Loop, agent, is_edit
from sorespot.assistant.agent.planner import load_planner
from sorespot.assistant.answer import Answer, ToolCall, plain
from sorespot.assistant.conversation import history, save_turn, update_turn
from sorespot.assistant.summary.composing import compose, last_draft
from sorespot.assistant.summary.writing import Writer
from sorespot.indexes.store.frames import all_apps, all_remarks, all_reviews
from sorespot.indexes.store.workspace import Workspace

LONGEST_QUESTION = 6000  # characters: room to paste a whole review
LONGEST_TRANSLATION = 4000  # characters
RETRY_AFTER = 300  # seconds before a model that failed to load is tried again

_entailment: list[Entailment] = []  # one for every workspace


class Translation(NamedTuple):
    text: str
    model: str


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
        self, question: str, conversation: str, brief: bool = False, calls: Sequence[ToolCall] = (), stop: Stop = None
    ) -> Generator[Answer, None, None]:
        """The answer so far, at each step. `calls` are made in place of planning.

        Setting `stop`, or closing this, frees the model. What is stored then is what had been given.
        """
        began = time.perf_counter()
        answer = Answer(question=question[:LONGEST_QUESTION].encode(errors="replace").decode())
        loop = Loop(self.workspace, conversation, answer, self._language_model, stop)
        (given, focus), key, stopped = loop.snapshot(), None, True
        apps = set(all_apps(self.workspace)["app"])

        def save() -> int | None:
            """An app that was removed meanwhile must leave no quote behind."""
            whole = given.findings and apps <= set(all_apps(self.workspace)["app"])
            return save_turn(self.workspace, conversation, given, focus) if whole else None

        try:
            with question_first(), closing(self._work(loop, question, conversation, brief, calls, stop)) as steps:
                for computed in steps:
                    check(stop)
                    answer.total_seconds = time.perf_counter() - began
                    if computed or not loop.is_planning:
                        answer.facts_seconds = answer.facts_seconds or answer.total_seconds
                    given, focus = loop.snapshot()
                    if computed and not key:  # the figures are kept even if the process ends while the model writes
                        key = save()
                    if answer.doing:
                        yield given
            stopped = False
        except Stopped:
            if any(map(is_edit, answer.tools)):  # a change that was made must be seen
                given, focus = loop.snapshot()
        finally:
            given = given.model_copy(update={"doing": None, "stopped": stopped})
            if key:
                update_turn(self.workspace, key, given)
            else:
                save()
        yield given

    def translate(self, text: str, stop: Stop = None) -> Translation:
        """Into English. These are the chat model's words, and nothing checks them."""
        if len(text) > LONGEST_TRANSLATION:
            raise SorespotError(f"That is too long to translate: the limit is {LONGEST_TRANSLATION:,} characters.")
        model = self._language_model()
        with question_first():
            if translated := translate(model, mask_contacts(text), "English", stop):
                return Translation(translated, model.name)
        raise SorespotError("The chat model wrote no translation.")

    def warm_up(self, model: bool = True) -> None:
        """Load whatever the first question would wait for, the model last. Blocks; a failure shows in the status."""
        load_planner(self._progress)
        all_reviews(self.workspace), all_remarks(self.workspace), agent()
        if model:
            self._load_model()

    def model_status(self) -> str:
        return self._status

    def _work(
        self, loop: Loop, question: str, conversation: str, brief: bool, calls: Sequence[ToolCall], stop: Stop
    ) -> Generator[bool, None, None]:
        """Pauses when the answer has changed, saying whether its computed part is whole."""
        answer = loop.answer
        try:
            if len(question) > LONGEST_QUESTION:
                raise SorespotError(
                    f"That is {len(question):,} characters, and a question can have {LONGEST_QUESTION:,}. Shorten it."
                )
            yield from (False for _ in loop.run(calls))
        except SorespotError as error:
            answer.findings.append(plain(str(error)))
        if loop.rewrite and not any(finding.draft for finding in answer.findings):
            answer.findings.append(last_draft(history(self.workspace, conversation)))
        yield from (True for _ in compose(loop, lambda: Writer(self._language_model(), _entailment[0], stop), brief))
        answer.doing = None
        yield True

    def _language_model(self) -> LanguageModel:
        if not self._model and self._wait:
            self._load_model()
        elif not self._model and not self._loading.locked():
            threading.Thread(target=self._load_model, daemon=True).start()
        if not self._model:
            raise SorespotError(self._status)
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
                model = load_language_model(report)
                _entailment[:] = _entailment or [Entailment(report)]
                self._model, self._status = model, f"Summaries are written by {model.name}."
            except SorespotError as error:
                self._status, self._failed_at = str(error), time.monotonic()
