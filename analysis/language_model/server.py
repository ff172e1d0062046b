"""A model behind an OpenAI-compatible server, such as Ollama's or llama.cpp's."""

import re
from collections.abc import Generator, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import numpy as np
import openai

from sorespot.analysis.errors import SorespotError
from sorespot.analysis.language_model.base import LanguageModel, Message, wait_for_questions

# The server's vocabulary is unknown, so anything shaped like <|im_end|>, </s> or [INST] gets a space inside.
CONTROL_TOKEN = re.compile(r"<(?=[^<>\s]+>)|\[(?=/?[A-Z_]+\])")
SURE = 4.0  # the log-odds of a plain yes, from a server that gives no probabilities


class ServerModel(LanguageModel):
    def __init__(self, url: str, name: str | None, key: str | None) -> None:
        self._url = re.sub(r"//[^/]*@", "//", url)  # shown in messages, so without any password
        with self._plain_errors():
            # An explicit key, or the client would send OPENAI_API_KEY to whichever server this is.
            self._client = openai.OpenAI(base_url=url, api_key=key or "none", timeout=120, max_retries=0)
            self.name = name or next((model.id for model in self._client.models.list()), "default")

    def write(self, messages: Sequence[Message], most_tokens: int) -> Generator[str, None, None]:
        with self._plain_errors(), self._complete(messages, max_tokens=most_tokens, stream=True) as chunks:
            for chunk in chunks:
                if chunk.choices and chunk.choices[0].delta.content:
                    yield chunk.choices[0].delta.content

    def choose(self, messages: Sequence[Message], options: Sequence[str]) -> str | None:
        schema = {"type": "object", "properties": {"choice": {"enum": list(options)}}, "required": ["choice"]}
        return next((word for word in re.findall(r"\w+", self.fill(messages, schema)) if word in options), None)

    def fill(self, messages: Sequence[Message], schema: dict[str, Any]) -> str:
        """A forced function call is the one form of constrained output that the common servers share."""
        reply = self._complete(
            messages,
            max_tokens=200,
            tools=[{"type": "function", "function": {"name": "reply", "parameters": schema}}],
            tool_choice={"type": "function", "function": {"name": "reply"}},
        ).choices[0]
        calls = reply.message.tool_calls
        return str(calls[0].function.arguments if calls else reply.message.content or "")

    def yes_log_odds(self, messages: Sequence[Message]) -> float:
        wait_for_questions()
        reply = self._complete(messages, max_tokens=1, logprobs=True, top_logprobs=20).choices[0]
        if not (reply.logprobs and reply.logprobs.content):
            return {"yes": SURE, "no": -SURE}.get((reply.message.content or "").strip().lower(), 0.0)
        likeliest = reply.logprobs.content[0].top_logprobs
        floor = min(entry.logprob for entry in likeliest)
        yes, no = (
            np.logaddexp.reduce(
                [entry.logprob for entry in likeliest if entry.token.strip().lower() == word] or [floor]
            )
            for word in ("yes", "no")
        )
        return float(yes - no)

    def _complete(self, messages: Sequence[Message], **options: Any) -> Any:
        inert: Any = [{**message, "content": CONTROL_TOKEN.sub(r"\g<0> ", message["content"])} for message in messages]
        with self._plain_errors():
            return self._client.chat.completions.create(model=self.name, messages=inert, temperature=0, **options)

    @contextmanager
    def _plain_errors(self) -> Iterator[None]:
        try:
            yield
        except openai.OpenAIError as error:
            status = getattr(error, "status_code", None)
            raise SorespotError(
                f"The model server at {self._url} {f'answered with error {status}' if status else 'did not answer'}. "
                "Check that it is running, and the settings SORESPOT_MODEL_URL, SORESPOT_MODEL and SORESPOT_MODEL_KEY."
            ) from error
