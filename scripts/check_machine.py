"""Says in one sentence why sorespot cannot be installed with this Python. It has to run on 3.6 too."""

import platform
import sys
from collections.abc import Sequence


def sqlite_version() -> "Sequence[int]":
    """Empty for a Python that was built without SQLite."""
    try:
        import sqlite3
    except ImportError:
        return ()
    return sqlite3.sqlite_version_info


def obstacle(python: "Sequence[int]", sqlite: "Sequence[int]", macos: str, processor: str) -> "str | None":
    """`macos` is its version, and empty on other systems."""
    if macos and processor != "arm64":
        return "On a Mac, sorespot needs Apple silicon and an arm64 Python, because torch has no build for Intel."
    if macos and int(macos.split(".")[0]) < 14:
        return f"sorespot needs macOS 14 or newer, and this is {macos}."
    if not (3, 11) <= tuple(python) <= (3, 14):
        return (
            f"sorespot needs Python 3.11 to 3.14 and this is {python[0]}.{python[1]}, "
            "so name another, as in: make run PYTHON=python3.12"
        )
    if tuple(sqlite) < (3, 35):
        return (
            f"sorespot needs SQLite 3.35 or newer and this Python has {'.'.join(map(str, sqlite)) or 'none'}, "
            "so name one that brings its own, such as conda-forge's: make run PYTHON=/path/to/python"
        )
    return None


if __name__ == "__main__":
    sys.exit(obstacle(sys.version_info[:2], sqlite_version(), platform.mac_ver()[0], platform.machine()))
