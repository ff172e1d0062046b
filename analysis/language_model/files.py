"""Finds, downloads or makes the GGUF file that a model's name stands for."""

import shutil
from contextlib import suppress
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from sorespot.analysis.errors import SorespotError
from sorespot.analysis.hub import NotServed, download, downloaded
from sorespot.analysis.progress import Progress

PUBLISHED = {
    "ibm-granite/granite-3.3-2b-instruct": (
        "ibm-granite/granite-3.3-2b-instruct-GGUF",
        "granite-3.3-2b-instruct-Q4_0.gguf",
    ),
    "HuggingFaceTB/SmolLM2-1.7B-Instruct": (
        "HuggingFaceTB/SmolLM2-1.7B-Instruct-GGUF",
        "smollm2-1.7b-instruct-q4_k_m.gguf",
    ),
}
DESCRIPTION = ("config.json", "tokenizer.json", "tokenizer_config.json")
CHECKPOINT = (*DESCRIPTION, "model*.safetensors")


def gguf_file(name: str, progress: Progress) -> Path:
    """`name` is a path, "owner/repo/file.gguf", or "owner/repo" for a checkpoint to convert."""
    if not name.endswith(".gguf"):
        return _from_checkpoint(name, progress)
    path = Path(name).expanduser()
    if path.is_file():
        return path
    # A mistyped path must not be sent to the hub as a repo's name.
    if path.is_absolute() or len(path.parts) < 3 or Path(name.split("/")[0]).exists():
        raise SorespotError(f"There is no model file at {path}. Correct SORESPOT_MODEL, or unset it for the default.")
    owner, repo, file = name.split("/", 2)
    return download(f"{owner}/{repo}", [file], progress) / file


def _from_checkpoint(repo: str, progress: Progress) -> Path:
    converted = user_cache_path("sorespot") / "models" / f"{repo.replace('/', '--')}-Q4_0.gguf"
    if converted.exists():
        return converted
    if repo in PUBLISHED:
        publisher, file = PUBLISHED[repo]
        if downloaded(publisher, [file]) or not downloaded(repo, CHECKPOINT):
            with suppress(NotServed):
                return download(publisher, [file], progress) / file

    from sorespot.analysis.language_model.convert import check_convertible, quantise, write_gguf

    check_convertible(repo, download(repo, DESCRIPTION, progress))
    checkpoint = _whole_checkpoint(repo, progress)
    scratch = converted.with_suffix(".partial")  # a fixed name, so that a killed run's leftovers are reused
    try:
        converted.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(converted.with_suffix(".lock")):
            if not converted.exists():
                scratch.mkdir(exist_ok=True)
                try:
                    write_gguf(checkpoint, scratch / "full.gguf", progress)
                    quantise(scratch / "full.gguf", scratch / "small.gguf", progress)
                    (scratch / "small.gguf").replace(converted)
                finally:
                    shutil.rmtree(scratch)
    except OSError as error:
        raise SorespotError(
            f"Could not prepare {repo} in {converted.parent} ({error}). Free about 7 GB there and try again."
        ) from error
    return converted


def _whole_checkpoint(repo: str, progress: Progress) -> Path:
    """An interrupted download can leave some shards of several, and any one of them satisfies CHECKPOINT."""
    folder = download(repo, CHECKPOINT, progress)
    for shard in folder.glob("model-*-of-*.safetensors"):
        count = shard.stem.rpartition("-")[2]
        return download(repo, [f"model-{n:05}-of-{count}.safetensors" for n in range(1, int(count) + 1)], progress)
    return folder
