"""Model files from the Hugging Face hub. Once they are on disk, the hub is not asked again."""

import io
import logging
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from sorespot.analysis.errors import SorespotError
from sorespot.analysis.progress import Progress, silent


class NotServed(SorespotError):
    """The hub answered, and does not offer these files."""


def downloaded(repo: str, patterns: Sequence[str]) -> Path | None:
    """The folder that holds all the matching files, if they are already here."""
    from huggingface_hub import snapshot_download

    try:
        folder = Path(snapshot_download(repo, allow_patterns=list(patterns), local_files_only=True))
    except (OSError, ValueError):
        return None
    return folder if _holds(folder, patterns) else None


def download(repo: str, patterns: Sequence[str], progress: Progress = silent) -> Path:
    """The folder that holds the repo's files that match the glob `patterns`. Each pattern must match something."""
    if folder := downloaded(repo, patterns):
        return folder

    import httpx2
    from huggingface_hub import snapshot_download
    from huggingface_hub.errors import HfHubHTTPError, HFValidationError
    from tqdm import tqdm

    class Bar(tqdm):  # type: ignore[misc]
        def __init__(self, *args: Any, **options: Any) -> None:
            self.watched = options.get("desc", "").startswith("Reconstructing")  # bytes on disk, of three bars
            super().__init__(*args, **options | {"file": io.StringIO(), "disable": False})

        def update(self, n: float | None = 1) -> None:
            self.n += n or 0
            if self.watched and self.total:
                progress(f"Downloading {repo} (MB)", int(self.n) >> 20, max(1, int(self.total) >> 20))

    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)  # its retry warnings would bury our one message
    missing = NotServed(f"The model hub does not offer {', '.join(patterns)} from {repo}. Check the model's name.")
    try:
        folder = Path(snapshot_download(repo, allow_patterns=list(patterns), tqdm_class=Bar))
    except HFValidationError as error:
        raise missing from error
    except (OSError, RuntimeError, httpx2.HTTPError) as error:
        cause = error if isinstance(error, HfHubHTTPError) else error.__cause__
        if isinstance(cause, HfHubHTTPError) and cause.response.status_code in (401, 403, 404):
            raise missing from error
        raise SorespotError(
            f"Could not download {repo} ({getattr(error, 'strerror', None) or 'the connection failed'}). "
            "Check the connection and the free disk space, then try again."
        ) from error
    if not _holds(folder, patterns):
        raise missing
    return folder


def _holds(folder: Path, patterns: Sequence[str]) -> bool:
    return all(any(file.exists() for file in folder.glob(pattern)) for pattern in patterns)
