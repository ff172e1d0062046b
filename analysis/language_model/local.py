"""A GGUF model, through llama.cpp's C interface.

The `Llama` class keeps a single prompt cache, reads control tokens inside messages, and closes the whole
process's standard output while it loads.
"""

import atexit
import codecs
import ctypes
import json
import logging
import os
import re
import threading
import weakref
from collections import defaultdict
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any

import llama_cpp as llama
import numpy as np
from jinja2 import TemplateError
from joblib import cpu_count
from llama_cpp.llama_chat_format import Jinja2ChatFormatter
from llama_cpp.llama_grammar import json_schema_to_gbnf
from numpy.typing import NDArray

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

STEP = 64  # tokens read between chances to stop, or for another thread to take over
ROOM = 256  # a cache grows in steps of this many tokens
TOOLS_IN_WORDS = 'To call one of these tools, reply only with {"name": ..., "arguments": {...}}.'

# Held round every call into llama.cpp. Its threads spin, so two contexts at once are slower than in turn.
PROCESSOR = threading.RLock()

_caches: "weakref.WeakSet[PromptCache]" = weakref.WeakSet()
_models: list[Any] = []


@cache
def start_backend() -> None:
    logging.getLogger("llama-cpp-python").setLevel(logging.CRITICAL + 1)
    llama.llama_backend_init()


def free_at_exit(model: Any) -> None:
    _models.append(model)


@atexit.register
def _free() -> None:
    """Metal aborts a process that ends with anything allocated."""
    PROCESSOR.acquire()  # never released, so that a thread that is still writing touches nothing freed
    for prompts in list(_caches):
        prompts.close()
    while _models:
        llama.llama_model_free(_models.pop())


class PromptCache:
    """A llama.cpp context that reads only what differs from its previous prompt. Hold `lock` while using it."""

    def __init__(
        self,
        model: Any,
        processor: AbstractContextManager[Any] = PROCESSOR,
        before_step: Callable[[], None] = lambda: None,
    ) -> None:
        self.lock = threading.Lock()
        self.context: Any = None
        self.tokens: list[int] = []
        self._model, self._processor, self._before_step = model, processor, before_step
        _caches.add(self)

    @contextmanager
    def held(self, stop: Stop) -> Iterator[None]:
        while not self.lock.acquire(timeout=GLANCE):
            check(stop)
        try:
            yield
        finally:
            self.lock.release()

    def read(self, prompt: list[int], spare: int = 0, stop: Stop = None) -> None:
        with self._processor:
            if not self.context or len(prompt) + spare > llama.llama_n_ctx(self.context):
                self._allocate(len(prompt) + spare)
            # The last token is always read again, for its logits.
            kept = next((i for i, each in enumerate(prompt[:-1]) if self.tokens[i : i + 1] != [each]), len(prompt) - 1)
            memory = llama.llama_get_memory(self.context)
            assert memory
            if not llama.llama_memory_seq_rm(memory, 0, kept, -1):  # recurrent models cannot forget just the end
                llama.llama_memory_clear(memory, True)
                kept = 0
        del self.tokens[kept:]
        for start in range(kept, len(prompt), STEP):
            check(stop)
            self.append(prompt[start : start + STEP])

    def append(self, tokens: list[int]) -> None:
        self._before_step()
        array = (llama.llama_token * len(tokens))(*tokens)
        with self._processor:
            if llama.llama_decode(self.context, llama.llama_batch_get_one(array, len(tokens))):
                raise SorespotError("The chat model ran out of memory. Close other programs, or choose a smaller one.")
        self.tokens += tokens

    def close(self) -> None:
        if self.context:
            llama.llama_free(self.context)
        self.context, self.tokens = None, []

    def _allocate(self, size: int) -> None:
        if size > llama.llama_model_n_ctx_train(self._model):
            raise SorespotError(f"The prompt ({size} tokens) is too long for this chat model. Choose another model.")
        self.close()
        options = llama.llama_context_default_params()
        options.n_ctx = (size * 5 // 4 // ROOM + 2) * ROOM
        options.n_batch = options.n_ubatch = STEP
        threads = os.environ.get("OMP_NUM_THREADS", "")
        options.n_threads = options.n_threads_batch = int(threads) if threads.isdecimal() else cpu_count()
        self.context = llama.llama_init_from_model(self._model, options)
        if not self.context:
            raise SorespotError("The chat model does not fit in memory. Close other programs, or choose a smaller one.")


class LocalModel(LanguageModel):
    def __init__(self, file: Path, name: str) -> None:
        start_backend()
        options = llama.llama_model_default_params()
        options.n_gpu_layers = -1  # all of them, where the build has a GPU
        model = llama.llama_model_load_from_file(os.fsencode(file), options)
        if not model:
            raise SorespotError(f"{file} is damaged or is not a GGUF model. Delete it, or correct SORESPOT_MODEL.")
        free_at_exit(model)
        template = llama.llama_model_chat_template(model, None)
        if not template:
            raise SorespotError(f"{file} has no chat template. Set SORESPOT_MODEL to a chat or instruct model.")
        self.name = name
        self._vocabulary: Any = llama.llama_model_get_vocab(model)
        first, last = llama.llama_vocab_bos(self._vocabulary), llama.llama_vocab_eos(self._vocabulary)
        self._template = Jinja2ChatFormatter(
            template.decode(), bos_token=self._piece(first, True).decode(), eos_token=self._piece(last, True).decode()
        )
        self._judging = PromptCache(model, before_step=wait_for_questions)
        self._writing: dict[str, PromptCache] = defaultdict(lambda: PromptCache(model))

    def generate(
        self, messages: Sequence[Message], most_tokens: int, stop: Stop, schema: Schema | None
    ) -> Generator[str, None, None]:
        grammar = schema and json_schema_to_gbnf(json.dumps(schema), _property_order(schema))
        return self._sample(self._cache_for(messages), self.prompt(messages), most_tokens, stop, grammar or None)

    def act(self, messages: Sequence[Message], tools: Sequence[Schema], stop: Stop = None) -> ModelTurn:
        prompt = self.prompt(messages, tools)
        with closing(self._sample(self._cache_for(messages), prompt, LONGEST_TURN + THINKING, stop)) as pieces:
            text = "".join(islice(after_thinking(pieces), LONGEST_TURN))
        return turn_in(text, [tool["function"]["name"] for tool in tools])

    def yes_log_odds(self, messages: Sequence[Message]) -> float:
        logits = self.next_logits(messages)
        yes, no = (
            np.logaddexp.reduce(logits[list({self._tokens(form)[0] for form in (word, word.title())})])
            for word in ("yes", "no")
        )
        return float(yes - no)

    def next_logits(self, messages: Sequence[Message]) -> NDArray[np.float32]:
        with self._judging.lock:
            self._judging.read(self.prompt(messages))
            with PROCESSOR:
                logits = llama.llama_get_logits_ith(self._judging.context, -1)
                return np.ctypeslib.as_array(logits, (llama.llama_vocab_n_tokens(self._vocabulary),)).copy()

    def prompt(self, messages: Sequence[Message], tools: Sequence[Schema] = ()) -> list[int]:
        """The model's template is filled with markers, so that only its own text can hold control tokens."""
        if tools and "tools" not in self._template.template:
            listing = "\n".join([TOOLS_IN_WORDS, *(json.dumps(tool["function"]) for tool in tools)])
            messages, tools = [{**messages[0], "content": f"{messages[0]['content']}\n\n{listing}"}, *messages[1:]], ()
        messages = [self._in_known_roles(message) for message in messages]
        for form in (messages, without_system(messages)):
            marked: Any = [{**message, "content": f"\0{i}\0"} for i, message in enumerate(form)]
            offered: Any = list(tools) or None
            with suppress(ValueError, TypeError, TemplateError):
                text = self._template(messages=marked, tools=offered, enable_thinking=False).prompt
                text = re.sub(r"<think>\s*$", "<think>\n\n</think>\n\n", text)  # some templates open it regardless
                parts = re.split(r"(?:\0|\\u0000)(\d+)(?:\0|\\u0000)", text)
                if "0" in parts[1::2]:  # others drop a system message without a word
                    return [
                        token
                        for i, part in enumerate(parts)
                        for token in (self._tokens(form[int(part)]["content"]) if i % 2 else self._tokens(part, True))
                    ]
        raise SorespotError(f"The chat template of {self.name} refuses this conversation. Choose another model.")

    def _in_known_roles(self, message: Message) -> Message:
        """Calls and their results become plain text where the template has no place for them."""
        calls = [
            {"name": call["function"]["name"], "arguments": json.loads(call["function"]["arguments"])}
            for call in message.get("tool_calls", [])
        ]
        if calls and "tool_calls" in self._template.template:
            inert = json.loads(CONTROL_TOKEN.sub(r"\g<0> ", json.dumps(calls)))  # arguments can repeat a review
            return {
                **message,
                "tool_calls": [{**a, "function": b} for a, b in zip(message["tool_calls"], inert, strict=True)],
            }
        if calls:
            return {"role": "assistant", "content": "\n".join(map(json.dumps, calls))}
        if message["role"] == "tool" and "tools" not in self._template.template:
            return {"role": "user", "content": message["content"]}
        return message

    def _cache_for(self, messages: Sequence[Message]) -> PromptCache:
        """One for each task, which its instructions' first words tell apart."""
        with PROCESSOR:
            return self._writing[messages[0]["content"][:24] if messages[0]["role"] == "system" else ""]

    def _sample(
        self, prompts: PromptCache, prompt: list[int], most_tokens: int, stop: Stop, grammar: str | None = None
    ) -> Generator[str, None, None]:
        decoder = codecs.getincrementaldecoder("utf-8")("ignore")  # a character can span tokens
        sampler = llama.llama_sampler_chain_init(llama.llama_sampler_chain_default_params())
        try:
            if grammar:
                rules = llama.llama_sampler_init_grammar(self._vocabulary, grammar.encode(), b"root")
                llama.llama_sampler_chain_add(sampler, rules)
            llama.llama_sampler_chain_add(sampler, llama.llama_sampler_init_greedy())
            with prompts.held(stop):
                for _ in range(most_tokens):
                    prompts.read(prompt, stop=stop)
                    with PROCESSOR:
                        token = llama.llama_sampler_sample(sampler, prompts.context, -1)
                        if llama.llama_vocab_is_eog(self._vocabulary, token):
                            return
                    yield decoder.decode(self._piece(token))
                    prompt = [*prompt, token]
        finally:
            llama.llama_sampler_free(sampler)

    def _tokens(self, text: str, control: bool = False) -> list[int]:
        data = text.encode(errors="replace")
        tokens = (llama.llama_token * (len(data) + 2))()
        with PROCESSOR:
            count = llama.llama_tokenize(self._vocabulary, data, len(data), tokens, len(tokens), False, control)
        return list(tokens[:count])

    def _piece(self, token: int, control: bool = False) -> bytes:
        if token < 0:  # the vocabulary has no such token
            return b""
        buffer = ctypes.create_string_buffer(512)
        with PROCESSOR:
            size = llama.llama_token_to_piece(self._vocabulary, token, buffer, len(buffer), 0, control)
        return buffer.raw[:size]


def _property_order(schema: Schema) -> list[str]:
    """The grammar would otherwise sort them by name."""
    inner = [*schema.get("properties", {}).values(), *filter(None, [schema.get("items")])]
    return [*schema.get("properties", {}), *(name for each in inner for name in _property_order(each))]
