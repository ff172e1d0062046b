"""Seconds for each feature through the command line, the page and MCP, on Linux and without the chat model.

Each workspace is copied first. A file of reviews in place of one is imported first.
"""

import argparse
import asyncio
import os
import shutil
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from mcp import Client, StdioServerParameters

from benchmarks.page import page_times
from benchmarks.speed import SORESPOT, timed
from benchmarks.tables import print_table
from sorespot.indexes.store.frames import all_reviews
from sorespot.indexes.store.workspace import Workspace

QUESTION = "what are the top complaints?"
COMMANDS = {
    "`ask --brief`, a ranking": ("ask", "--brief", QUESTION),
    "`ask --brief`, a count by meaning": ("ask", "--brief", "how many reviews say that the sound cuts out?"),
    "`search`": ("search", "charged twice"),
    "`report`": ("report",),
    "`export --concern any`": ("export", "--concern", "any"),
    "`watch --once`": ("watch", "--once"),
}
ARGUMENTS = {"subject": "charged twice", "subjects": ["dark mode", "too many ads"], "text": "I can't upload a photo."}
SUBJECTS = {
    "count_reviews": ("videos freeze", "lost my progress", "the map is wrong"),
    "find_examples": ("nobody answers my emails", "the text is too small", "logged out every day"),
}

Times = Iterator[tuple[str, float | str]]


def command_times(folder: Path) -> Times:
    yield "`ask --brief` on standard input", timed(SORESPOT, "ask", "--brief", "--workspace", folder, given=QUESTION)[0]
    for name, command in COMMANDS.items():
        yield name, timed(SORESPOT, *command, "--workspace", folder)[0]


async def mcp_times(folder: Path) -> dict[str, float | str]:
    server = StdioServerParameters(command=SORESPOT, args=["mcp", "--workspace", str(folder)], env=dict(os.environ))
    began = time.perf_counter()
    async with Client(server) as client:

        async def call(name: str, **arguments: object) -> float | None:
            """None for a refusal, such as of a trend of undated reviews."""
            start = time.perf_counter()
            return None if (await client.call_tool(name, arguments)).is_error else time.perf_counter() - start

        listed = (await client.list_tools()).tools
        times: dict[str, float | str] = {"MCP: from the command to its tools": time.perf_counter() - began}
        times["MCP: the first count by meaning"] = await call("count_reviews", subject="cannot log in again") or "–"
        for name, subjects in SUBJECTS.items():
            times[f"MCP: `{name}`, a later subject"] = median([await call(name, subject=s) or 0 for s in subjects])
        calls = {
            tool.name: {key: value for key, value in ARGUMENTS.items() if key in tool.input_schema["properties"]}
            for tool in listed
            if tool.annotations and tool.annotations.read_only_hint
        }
        for turn in ("first", "second"):
            took = {name: seconds for name, given in calls.items() if (seconds := await call(name, **given))}
            slowest = max(took, key=took.__getitem__)
            times[f"MCP: each tool's {turn} call, median"] = median(took.values())
            times[f"MCP: each tool's {turn} call, slowest"] = f"{took[slowest]:.2f} (`{slowest}`)"
    return times


def day_times(folder: Path, days: list[Path]) -> Times:
    for number, day in enumerate(days, 1):
        seconds, memory = timed(SORESPOT, "import", day, "--quick", "--workspace", folder)
        yield f"`import --quick`, day {number}", f"{seconds:.1f} in {memory}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("workspaces", type=Path, nargs="+")
    parser.add_argument("--day", type=Path, action="append", default=[], help="a day's new reviews, to add to each")
    options = parser.parse_args()
    os.environ.update(SORESPOT_OPINIONS="0", SORESPOT_MODEL="absent.gguf", SORESPOT_WEBHOOK_URL="")
    columns: dict[str, dict[str, float | str]] = {}
    for source in options.workspaces:
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch) / "workspace"
            if source.is_dir():
                shutil.copytree(source, folder)
            # For a copy, this does whatever a newer sorespot has left to do, so that it is not timed.
            timed(SORESPOT, "import", *[source] * source.is_file(), "--quick", "--workspace", folder)
            size = f"{len(all_reviews(Workspace(folder))):,} reviews"
            for step, cell in _times(folder, options.day):
                print(f"{size}, {step}: {_shown(cell)}", file=sys.stderr, flush=True)
                columns.setdefault(size, {})[step] = cell
    steps = next(iter(columns.values()))
    print_table(["Seconds", *columns], [[step, *(_shown(each[step]) for each in columns.values())] for step in steps])


def _times(folder: Path, days: list[Path]) -> Times:
    yield from command_times(folder)
    yield from asyncio.run(mcp_times(folder)).items()
    yield from page_times(folder)
    yield from day_times(folder, days)


def _shown(cell: float | str) -> str:
    return cell if isinstance(cell, str) else f"{cell:.2f}"


if __name__ == "__main__":
    main()
