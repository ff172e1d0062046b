"""Giving the chat model a task from a prompt file, and reading its reply a sentence at a time."""

import re
from collections.abc import Generator, Mapping
from contextlib import closing
from typing import Any

from sorespot.analysis.language_model.base import Message, Schema
from sorespot.analysis.sentences import split_sentences

ADDRESS = re.compile(r"https?:|www\.|\w\.[a-z]{2,}\b|@|[\[\]<>{}|`]")  # or markup, or a citation
_WHOLE = re.compile(r"\w.*[.!?。！？][\"”')]?$")


def messages_for(task: Mapping[str, Any], text: str, **fields: str) -> list[Message]:
    messages: list[Message] = [{"role": "system", "content": task["system"].format(**fields)}]
    for asked, replied in task.get("examples", []):
        messages += [{"role": "user", "content": asked}, {"role": "assistant", "content": replied}]
    return [*messages, {"role": "user", "content": text}]


def object_schema(**fields: Schema) -> Schema:
    return {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}


def sentences_in(pieces: Generator[str, None, None]) -> Generator[str, None, None]:
    """Whole ones only: a sentence that the token limit cut short is dropped. Closing this closes `pieces`."""
    text, given = "", 0
    with closing(pieces):
        for piece in pieces:
            finished = split_sentences(text := text + piece)[:-1]
            yield from filter(_WHOLE.search, finished[given:])
            given = max(given, len(finished))
    yield from filter(_WHOLE.search, split_sentences(text)[given:])
