"""The manual says what the commands do. `python tests/test_docs.py` rewrites the help text in it."""

import re
import shlex
from pathlib import Path

import click
from command_line import sample_file, sorespot

from sorespot.ui import cli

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


def test_the_readmes_commands_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SORESPOT_OPINIONS", "0")  # they have tests of their own, and need a large model
    blocks = re.findall(r"```(?:sh|bash|console)\n(.*?)```", (ROOT / "README.md").read_text("utf-8"), re.DOTALL)
    lines = re.findall(r"^(?:\$ )?(?:\.venv/bin/)?sorespot\b(.*?)(?: [>|] .*)?$", "".join(blocks), re.MULTILINE)
    assert lines
    for args in (shlex.split(line, comments=True) for line in lines):
        named = set(args) & set(cli.sorespot.commands)
        if named <= {"serve", "mcp", "fetch"}:  # these run for ever or need a store, so only their options are checked
            args.append("--help")
        for file in args if "import" in named else []:
            if file.endswith(".csv"):
                sample_file(tmp_path / file, "Stridelark")
        run = sorespot(*args)
        assert run.status == 0, (args, run.err)


if __name__ == "__main__":
    COMMANDS.write_text(current_manual(), "utf-8")
