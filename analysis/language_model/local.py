"""A GGUF model, through llama.cpp's C interface.

The `Llama` class keeps a single prompt cache, reads control tokens inside messages, and closes the whole
process's standard output while it loads.
"""

import codecs
import ctypes
import json
import logging
import os
import re
import threading
from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from functools import cache
from pathlib import Path
from typing import Any

import llama_cpp as llama
import numpy as np
from joblib import cpu_count
from llama_cpp.llama_chat_format import Jinja2ChatFormatter
from llama_cpp.llama_grammar import json_schema_to_gbnf
from numpy.typing import NDArray

from sorespot.analysis.errors import SorespotError
from sorespot.analysis.language_model.base import LanguageModel, Message, wait_for_questions

STEP = 64  # tokens read between chances for another thread to take over
ROOM = 256  # a cache grows in steps of this many tokens


@cache
def start_backend() -> None:
    logging.getLogger("llama-cpp-python").setLevel(logging.CRITICAL + 1)
    llama.llama_backend_init()


class PromptCache:
    """A llama.cpp context that reads only what differs from its previous prompt. Hold `lock` while using it."""

    def __init__(self, model: Any, processor: threading.Lock, before_step: Callable[[], None] = lambda: None) -> None:
        self.lock = threading.Lock()
        self.context: Any = None
        self.tokens: list[int] = []
        self._model, self._processor, self._before_step = model, processor, before_step

    def read(self, prompt: list[int], spare: int = 0) -> None:
        if not self.context or len(prompt) + spare > llama.llama_n_ctx(self.context):
            self._allocate(len(prompt) + spare)
        # The last token is always read again, for its logits.
        kept = next((i for i, token in enumerate(prompt[:-1]) if self.tokens[i : i + 1] != [token]), len(prompt) - 1)
        memory = llama.llama_get_memory(self.context)
        assert memory
        if not llama.llama_memory_seq_rm(memory, 0, kept, -1):  # recurrent models cannot forget just the end
            llama.llama_memory_clear(memory, True)
            kept = 0
        del self.tokens[kept:]
        for start in range(kept, len(prompt), STEP):
            self.append(prompt[start : start + STEP])

    def append(self, tokens: list[int]) -> None:
        self._before_step()
        array = (llama.llama_token * len(tokens))(*tokens)
        with self._processor:
            if llama.llama_decode(self.context, llama.llama_batch_get_one(array, len(tokens))):
                raise SorespotError("The chat model ran out of memory. Close other programs, or choose a smaller one.")
        self.tokens += tokens

    def _allocate(self, size: int) -> None:
        if size > llama.llama_model_n_ctx_train(self._model):
            raise SorespotError(f"The prompt ({size} tokens) is too long for this chat model. Choose another model.")
        if self.context:
            llama.llama_free(self.context)
        options = llama.llama_context_default_params()
        options.n_ctx = (size // ROOM + 2) * ROOM
        options.n_batch = options.n_ubatch = STEP
        options.n_threads = options.n_threads_batch = cpu_count()
        self.context, self.tokens = llama.llama_init_from_model(self._model, options), []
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
        template = llama.llama_model_chat_template(model, None)
        if not template:
            raise SorespotError(f"{file} has no chat template. Set SORESPOT_MODEL to a chat or instruct model.")
        self.name = name
        self._vocabulary: Any = llama.llama_model_get_vocab(model)
        first, last = llama.llama_vocab_bos(self._vocabulary), llama.llama_vocab_eos(self._vocabulary)
        self._template = Jinja2ChatFormatter(
            template.decode(), bos_token=self._piece(first, True).decode(), eos_token=self._piece(last, True).decode()
        )
        processor = threading.Lock()  # llama.cpp's threads spin, so two contexts at once are slower than in turn
        self._routing, self._summaries = PromptCache(model, processor), PromptCache(model, processor)
        self._judging = PromptCache(model, processor, wait_for_questions)

    def write(self, messages: Sequence[Message], most_tokens: int) -> Generator[str, None, None]:
        return self._generate(self._summaries, messages, most_tokens)

    def choose(self, messages: Sequence[Message], options: Sequence[str]) -> str | None:
        text = ""
        grammar = "root ::= " + " | ".join(map(json.dumps, options))
        with closing(self._generate(self._routing, messages, max(map(len, options)), grammar)) as pieces:
            for piece in pieces:
                text += piece
                if len(left := [option for option in options if option.startswith(text)]) == 1:
                    return left[0]
        return text

    def fill(self, messages: Sequence[Message], schema: dict[str, Any]) -> str:
        return "".join(self._generate(self._routing, messages, 200, json_schema_to_gbnf(json.dumps(schema))))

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
            logits = llama.llama_get_logits_ith(self._judging.context, -1)
            return np.ctypeslib.as_array(logits, (llama.llama_vocab_n_tokens(self._vocabulary),)).copy()

    def prompt(self, messages: Sequence[Message]) -> list[int]:
        """The model's template is filled with markers, so that only its own text can hold control tokens."""
        marked: Any = [{"role": message["role"], "content": f"\0{i}\0"} for i, message in enumerate(messages)]
        parts = re.split(r"\0(\d+)\0", self._template(messages=marked).prompt)
        return [
            token
            for i, part in enumerate(parts)
            for token in (self._tokens(messages[int(part)]["content"]) if i % 2 else self._tokens(part, control=True))
        ]

    def _generate(
        self, prompts: PromptCache, messages: Sequence[Message], most_tokens: int, grammar: str | None = None
    ) -> Generator[str, None, None]:
        decoder = codecs.getincrementaldecoder("utf-8")("ignore")  # a character can span tokens
        sampler = llama.llama_sampler_chain_init(llama.llama_sampler_chain_default_params())
        try:
            if grammar:
                rules = llama.llama_sampler_init_grammar(self._vocabulary, grammar.encode(), b"root")
                llama.llama_sampler_chain_add(sampler, rules)
            llama.llama_sampler_chain_add(sampler, llama.llama_sampler_init_greedy())
            with prompts.lock:
                prompts.read(self.prompt(messages), most_tokens)
                for _ in range(most_tokens):
                    token = llama.llama_sampler_sample(sampler, prompts.context, -1)
                    if llama.llama_vocab_is_eog(self._vocabulary, token):
                        return
                    yield decoder.decode(self._piece(token))
                    prompts.append([token])
        finally:
            llama.llama_sampler_free(sampler)

    def _tokens(self, text: str, control: bool = False) -> list[int]:
        data = text.encode(errors="replace")
        tokens = (llama.llama_token * (len(data) + 2))()
        return list(
            tokens[: llama.llama_tokenize(self._vocabulary, data, len(data), tokens, len(tokens), False, control)]
        )

    def _piece(self, token: int, control: bool = False) -> bytes:
        if token < 0:  # the vocabulary has no such token
            return b""
        buffer = ctypes.create_string_buffer(512)
        size = llama.llama_token_to_piece(self._vocabulary, token, buffer, len(buffer), 0, control)
        return buffer.raw[:size]
