"""The chat and judging model: a GGUF file run by llama.cpp, or an OpenAI-compatible server."""

import os
import threading

from sorespot.analysis.language_model.base import LanguageModel, Message, Stop, Stopped, question_first
from sorespot.analysis.progress import Progress, silent

__all__ = ["DEFAULT_MODEL", "LanguageModel", "Message", "Stop", "Stopped", "load_language_model", "question_first"]

DEFAULT_MODEL = "ibm-granite/granite-3.3-2b-instruct"

_loading = threading.Lock()
_loaded: dict[tuple[str | None, str | None], LanguageModel] = {}


def load_language_model(progress: Progress = silent) -> LanguageModel:
    """The model that the settings name, downloaded on first use and then shared by every thread."""
    url, name = os.environ.get("SORESPOT_MODEL_URL"), os.environ.get("SORESPOT_MODEL")
    with _loading:
        if (url, name) not in _loaded:
            _loaded[url, name] = _load(url, name, progress)
        return _loaded[url, name]


def _load(url: str | None, name: str | None, progress: Progress) -> LanguageModel:
    if url:
        from sorespot.analysis.language_model.server import ServerModel

        return ServerModel(url, name, os.environ.get("SORESPOT_MODEL_KEY"))

    from sorespot.analysis.language_model.files import gguf_file
    from sorespot.analysis.language_model.local import LocalModel

    name = name or DEFAULT_MODEL
    return LocalModel(gguf_file(name, progress), os.path.split(name)[1] if name.endswith(".gguf") else name)
