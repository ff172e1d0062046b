"""A model behind an OpenAI-compatible server, such as Ollama's or llama.cpp's."""

import asyncio
import re
import threading
import time
from collections.abc import AsyncIterator, Callable, Generator, Sequence
from contextlib import closing
from functools import cache
from itertools import islice
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

import langsmith
import numpy as np
import openai
from langchain_core.messages import AIMessageChunk
from langchain_openai.chat_models.base import BaseChatOpenAI
from pydantic import SecretStr

from sorespot.analysis.errors import SorespotError
from sorespot.analysis.language_model.base import (
    CONTROL_TOKEN,
    GLANCE,
    LONGEST_TURN,
    THINKING,
    LanguageModel,
    Message,
    ModelTurn,
    Schema,
    Stop,
    after_thinking,
    check,
    turn_in,
    wait_for_questions,
    without_system,
)

SURE = 4.0  # the log-odds of a plain yes, from a server that gives no probabilities
PATIENCE = 60  # seconds without a word of the reply; keep-alives do not count
NO_THINKING = {"reasoning_effort": "none", "chat_template_kwargs": {"enable_thinking": False}}
REFUSALS = (400, 422, 500)  # how servers answer a setting that they lack, or a role that the template lacks

T = TypeVar("T")

langsmith.configure(enabled=False)  # an inherited variable could otherwise send every review away


class ServerModel(LanguageModel):
    def __init__(self, url: str, name: str | None, key: str | None) -> None:
        self._url = re.sub(r"//[^/]*@", "//", url)  # shown in messages, so without any password
        # An explicit key, or the client would send OPENAI_API_KEY to whichever server this is.
        secret = SecretStr(key or "none")
        try:
            self._chat = BaseChatOpenAI(base_url=url, api_key=secret, max_retries=0, use_responses_api=False)
        except Exception as error:
            raise self._failure("has no usable address") from error
        self._taken: dict[tuple[str, ...], int] = {}  # for each kind of request, the first of `_forms` that worked
        self.name = name or next(self._receive(self._model_names, None), "default")

    def generate(
        self, messages: Sequence[Message], most_tokens: int, stop: Stop, schema: Schema | None
    ) -> Generator[str, None, None]:
        shape = {"response_format": {"type": "json_schema", "json_schema": {"name": "reply", "schema": schema}}}
        with closing(self._stream(messages, most_tokens, stop, shape if schema else {})) as chunks:
            yield from (str(chunk.text) for chunk in chunks)

    def act(self, messages: Sequence[Message], tools: Sequence[Schema], stop: Stop = None) -> ModelTurn:
        most = LONGEST_TURN + THINKING
        with closing(self._stream(messages, most, stop, {"tools": list(tools)})) as chunks:
            reply: Any = AIMessageChunk(content="") + list(islice(chunks, most))
        text = "".join(after_thinking(iter([str(reply.text)])))
        if calls := [(call["name"], call["args"]) for call in reply.tool_calls]:
            return ModelTurn(text, calls)
        return turn_in(text, [tool["function"]["name"] for tool in tools])  # a server may not know the model's marks

    def yes_log_odds(self, messages: Sequence[Message]) -> float:
        wait_for_questions()
        with closing(self._stream(messages, 1, None, {"logprobs": True, "top_logprobs": 20})) as chunks:
            first = next(chunks)
        tokens = (first.response_metadata.get("logprobs") or {}).get("content")
        if not (likeliest := tokens and tokens[0].get("top_logprobs")):
            return {"yes": SURE, "no": -SURE}.get(first.text.strip().lower(), 0.0)
        floor = min(entry["logprob"] for entry in likeliest)
        yes, no = (
            np.logaddexp.reduce(
                [entry["logprob"] for entry in likeliest if entry["token"].strip().lower() == word] or [floor]
            )
            for word in ("yes", "no")
        )
        return float(yes - no)

    async def _model_names(self) -> AsyncIterator[str]:
        for model in (await self._chat.root_async_client.models.list()).data[:1]:
            yield str(model.id)

    def _stream(
        self, messages: Sequence[Message], most_tokens: int, stop: Stop, body: Schema
    ) -> Generator[AIMessageChunk, None, None]:
        inert: Any = [{**each, "content": CONTROL_TOKEN.sub(r"\g<0> ", each["content"] or "")} for each in messages]
        forms, kind = _forms(inert, most_tokens, body), tuple(body)

        async def chunks() -> AsyncIterator[AIMessageChunk]:
            for number, (sent, settings) in list(enumerate(forms))[self._taken.get(kind, 0) :]:
                try:
                    async for chunk in self._chat.astream(sent, model=self.name, extra_body=settings):
                        self._taken[kind] = number
                        if chunk.text or chunk.tool_call_chunks:
                            yield chunk
                    return
                except openai.APIStatusError as error:
                    if error.status_code not in REFUSALS or number == len(forms) - 1:
                        raise

        with closing(self._receive(chunks, stop)) as received:
            if (first := next(received, None)) is None:
                raise self._failure("sent an empty reply")
            yield first
            yield from received

    def _receive(self, source: Callable[[], AsyncIterator[T]], stop: Stop) -> Generator[T, None, None]:
        """The request runs as a task, because cancelling one closes its connection however the server behaves."""
        arrived: SimpleQueue[T] = SimpleQueue()

        async def forward() -> None:
            async for item in source():
                arrived.put(item)
                await asyncio.sleep(0)  # a flood must not keep the cancellation out

        request = asyncio.run_coroutine_threadsafe(forward(), _requests())
        try:
            heard = time.monotonic()
            while not (request.done() and arrived.empty()):
                check(stop)
                try:
                    yield arrived.get(timeout=GLANCE)
                    heard = time.monotonic()
                except Empty:
                    if time.monotonic() - heard > PATIENCE:
                        raise self._failure(f"wrote nothing for {PATIENCE} seconds") from None
            if error := request.exception():  # of any type, since the client parses whatever it is sent
                status = getattr(error, "status_code", None)
                reason = "did not answer" if isinstance(error, openai.APIConnectionError) else "sent no readable reply"
                raise self._failure(f"answered with error {status}" if status else reason) from error
        finally:
            request.cancel()

    def _failure(self, what: str) -> SorespotError:
        return SorespotError(
            f"The model server at {self._url} {what}. "
            "Check that it is running, and the settings SORESPOT_MODEL_URL, SORESPOT_MODEL and SORESPOT_MODEL_KEY."
        )


def _forms(messages: Sequence[Message], most_tokens: int, body: Schema) -> list[tuple[Any, Schema]]:
    """From what local servers take to what every server does. OpenAI's reasoning models take only the last."""
    greedy = body | {"temperature": 0, "max_tokens": most_tokens}
    older = {}
    if shape := body.get("response_format"):  # llama-cpp-python's server takes a schema only so
        older = {"response_format": {"type": "json_object", "schema": shape["json_schema"]["schema"]}}
    return [
        (messages, greedy | NO_THINKING),
        (without_system(messages), greedy | older),
        (without_system(messages), body | {"max_completion_tokens": most_tokens}),
    ]


@cache
def _requests() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    return loop
