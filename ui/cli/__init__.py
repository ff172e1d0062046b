"""The `sorespot` command. Each command imports what it needs when it runs, which keeps `--help` quick."""

import atexit
import gc
import io
import os
import sys
from collections.abc import Sequence

import click

from sorespot.ui.cli import asking, loading, managing, serving, watching
from sorespot.ui.cli.failures import explain
from sorespot.ui.cli.options import workspace_options


class _ServeByDefault(click.Group):
    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        return super().resolve_command(ctx, ["serve", *args] if args[0].startswith("-") else args)


@click.group(
    cls=_ServeByDefault,
    commands=[
        serving.serve,
        loading.import_,
        loading.fetch,
        asking.ask,
        asking.search,
        asking.export,
        asking.report,
        watching.watch,
        managing.apps,
        managing.train,
        serving.mcp,
    ],
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@workspace_options
@click.version_option(package_name="sorespot", message="sorespot %(version)s")
@click.pass_context
def sorespot(ctx: click.Context) -> None:
    """Find out where an app's users are frustrated. With no command, open the chat page."""
    if not ctx.invoked_subcommand:
        ctx.invoke(serving.serve)


sorespot.ignore_unknown_options = True  # they may be `serve`'s


def main(args: Sequence[str] | None = None) -> int:
    if args is None:  # the process is ours, and searching its modules for cycles takes half a second at each end
        gc.set_threshold(100_000)
        atexit.register(gc.freeze)
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace", newline="")
    try:
        status = sorespot.main(args, "sorespot", standalone_mode=False)
        sys.stdout.flush()
    except (click.Abort, KeyboardInterrupt):
        return 130
    except BrokenPipeError:
        _drop_unwritten_output()
        return 1
    except Exception as error:
        from sorespot.ui.terminal import tell

        tell(explain(error))
        _drop_unwritten_output()
        return 2 if isinstance(error, click.UsageError) else 1
    return status or 0


def _drop_unwritten_output() -> None:
    """Python flushes again as it exits, and would print the same failure as a traceback."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
