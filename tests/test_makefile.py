"""When `make install` rebuilds the environment, and when it compiles. Scripts stand in for the Pythons."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
REBUILD = "-m venv --clear"


@pytest.fixture
def clone(tmp_path):
    """With an up-to-date environment of this Python."""
    for name in ("Makefile", "pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / ".venv/bin").mkdir(parents=True)
    script(tmp_path / ".venv/bin/python", f'exec "{sys.executable}" "$@"')
    for name in ("bin/pip", ".installed"):
        (tmp_path / ".venv" / name).touch()
    return tmp_path


def script(path, line):
    path.write_text(f"#!/bin/sh\n{line}\n")
    path.chmod(0o755)
    return path


def make(clone, *arguments):
    environment = {"PATH": os.environ["PATH"]}  # the make that runs the tests passes its own PYTHON down
    return subprocess.run(["make", "install", *arguments], cwd=clone, env=environment, capture_output=True, text=True)


@pytest.mark.parametrize("named", [[], [f"PYTHON={sys.executable}"]])
def test_the_same_python_or_none_keeps_the_environment(clone, named):
    run = make(clone, "--dry-run", *named)
    assert run.returncode == 0
    assert REBUILD not in run.stdout


def test_another_python_rebuilds_it(clone):
    other = script(clone / "other", "echo /elsewhere 3.13.0")
    planned = make(clone, "--dry-run", f"PYTHON={other}").stdout
    assert planned.index(REBUILD) < planned.index("--editable")


def test_an_unsupported_python_leaves_it_alone(clone):
    unsupported = script(clone / "unsupported", """[ "$1" = -c ] || { echo 'This one will not do.' >&2; exit 1; }""")
    run = make(clone, f"PYTHON={unsupported}")
    assert run.stderr.startswith("This one will not do.")
    assert REBUILD not in run.stdout
    assert (clone / ".venv/.installed").exists()


def test_a_missing_python_is_named(clone):
    run = make(clone, "PYTHON=no-such-python")
    assert run.stderr.startswith("sorespot needs Python 3.11 to 3.14 and 'no-such-python' is not that")
    assert REBUILD not in run.stdout


def install_where(clone, failing, compiler="true"):
    """Installs with a Python that only logs its arguments, and fails when they hold `failing`."""
    (clone / ".venv/.installed").unlink()
    script(clone / ".venv/bin/python", f'echo "$*" >> calls; case "$*" in *"{failing}"*) exit 1; esac')
    return make(clone, "LLAMA_INDEX=wheels", f"CXX={compiler}"), (clone / "calls").read_text()


def test_a_prebuilt_wheel_needs_no_compiler(clone):
    run, calls = install_where(clone, "nothing fails", compiler="false")
    assert run.returncode == 0
    assert "--index-url wheels llama-cpp-python" in calls
    assert "lean_llama.cmake" not in calls


@pytest.mark.parametrize("failing", ["--index-url wheels", "import llama_cpp"])
def test_a_wheel_that_is_missing_or_will_not_load_is_compiled(clone, failing):
    run, calls = install_where(clone, failing)
    assert run.returncode == 0
    assert calls.count("lean_llama.cmake") == 1


def test_a_missing_compiler_stops_it_before_the_large_downloads(clone):
    run, calls = install_where(clone, "--index-url wheels", compiler="false")
    assert run.stderr.startswith("llama-cpp-python needs a C++ compiler")
    assert len(calls.splitlines()) == 1
    assert not (clone / ".venv/.installed").exists()
