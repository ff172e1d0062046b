"""The manual says what the commands do. `python tests/test_docs.py` rewrites the help text in it."""

import re
import shlex
from pathlib import Path

import click
from command_line import sample_file, sorespot

from ui import cli

ROOT = Path(__file__).parent.parent
COMMANDS = ROOT / "docs" / "commands.md"
HEADING = "## Reference\n"


def help_texts(command, name, parent=None):
    context = click.Context(command, parent, name, terminal_width=100, **command.context_settings)
    yield f"\n### {context.command_path}\n\n```text\n{command.get_help(context)}\n```\n"
    for name, subcommand in getattr(command, "commands", {}).items():
        yield from help_texts(subcommand, name, context)


def current_manual():
    return COMMANDS.read_text("utf-8").partition(HEADING)[0] + HEADING + "".join(help_texts(cli.sorespot, "sorespot"))


def test_the_help_text_in_the_manual_is_current():
    assert COMMANDS.read_text("utf-8") == current_manual(), "run `python tests/test_docs.py`"


if __name__ == "__main__":
    COMMANDS.write_text(current_manual(), "utf-8")
