"""What the commands share: choosing the workspace, showing progress, and writing to a file."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, TextIO, TypeVar

import click

from sorespot.analysis.errors import SorespotError
from sorespot.analysis.labels import CATEGORIES
from sorespot.analysis.progress import Progress

if TYPE_CHECKING:
    from sorespot.indexes.store.workspace import Workspace

F = TypeVar("F", bound=Callable[..., Any])

CATEGORY = click.Choice(CATEGORIES, case_sensitive=False)
category_option = click.option(
    "--category", type=CATEGORY, metavar="NAME", help=f"One of {', '.join(CATEGORIES)}. Default: inferred."
)
quick_option = click.option(
    "--quick", is_flag=True, help="Skip the second opinions on concerns, until a later import or the page."
)
apps_option = click.option("--app", "apps", multiple=True, metavar="NAME", help="Only this app, by its exact name.")
output_option = click.option(
    "--output", "-o", type=click.Path(dir_okay=False, path_type=Path), help="Write here, not to standard output."
)


def _remember(ctx: click.Context, option: click.Parameter, value: object) -> None:
    if value:
        ctx.meta[str(option.name)] = value  # `meta` is shared by a command and the groups above it


def workspace_options(command: F) -> F:
    """Accepted before or after the command's name."""
    shared: dict[str, Any] = {"expose_value": False, "callback": _remember}
    sample = click.option("--sample", is_flag=True, help="Use the sample of fictional reviews.", **shared)
    where = "The workspace folder. Default: $SORESPOT_WORKSPACE, else your data folder."
    return click.option("--workspace", metavar="DIR", help=where, **shared)(sample(command))


def open_workspace(create: bool = False) -> "Workspace":
    from sorespot.indexes.store.workspace import DATABASE, Workspace, default_folder

    chosen = click.get_current_context().meta
    folder = Path(chosen.get("workspace") or default_folder()).expanduser()
    if chosen.get("sample"):
        from sorespot.indexes.sources.sample import NOTICE, open_sample
        from sorespot.ui.terminal import tell

        tell(NOTICE)
        return _closed_after(open_sample(Workspace(folder), progress()))
    if not create and not (folder / DATABASE).exists():
        raise SorespotError(
            f"There is no workspace in {folder}, so no reviews are loaded. "
            "Run `sorespot import FILE` first, name another with --workspace, or try --sample."
        )
    return _closed_after(Workspace(folder))


def _closed_after(workspace: "Workspace") -> "Workspace":
    """Closing moves what SQLite has logged into the database's own file."""
    click.get_current_context().find_root().call_on_close(workspace.db.close)
    return workspace


def open_to_read(create: bool = False) -> "Workspace":
    """After an upgrade the reviews are analysed again first, since new weights misread what older ones stored."""
    from sorespot.analysis.encoder import load_encoder
    from sorespot.indexes.store.encoder_versions import has_other_versions

    workspace = open_workspace(create)
    if not workspace.read_only and has_other_versions(workspace, load_encoder(workspace.weights).version):
        from sorespot.indexes.pipeline.catch_up import catch_up

        catch_up(workspace, progress())
    return workspace


def open_to_write(create: bool = False) -> "Workspace":
    """Say so if another writer will keep this one waiting."""
    from filelock import Timeout

    from sorespot.ui.terminal import tell

    workspace = open_workspace(create)
    try:
        with workspace.writer.acquire(timeout=1):
            pass
    except Timeout:
        tell("Waiting for another import into this workspace to finish.")
    return workspace


def progress() -> Progress:
    from sorespot.ui.terminal import StepProgress

    steps = StepProgress()
    click.get_current_context().call_on_close(steps.close)
    return steps


@contextmanager
def output_file(path: Path | None, encoding: str = "utf-8") -> Iterator[TextIO]:
    if path is None:
        yield sys.stdout
    else:
        with path.open("w", encoding=encoding, newline="") as file:
            yield file
