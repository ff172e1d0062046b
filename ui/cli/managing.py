"""The commands that change what a workspace knows."""

import sys
from pathlib import Path

import click

from sorespot.ui.cli.options import CATEGORY, open_to_write, open_workspace, progress, workspace_options


@click.group(invoke_without_command=True)
@workspace_options
@click.pass_context
def apps(ctx: click.Context) -> None:
    """List, rename, categorise or remove apps."""
    if not ctx.invoked_subcommand:
        ctx.invoke(list_)


@apps.command("list")
@workspace_options
def list_() -> None:
    """Show each app's category, review count and dates."""
    from sorespot.tools.explore.describe_data import describe_data
    from sorespot.ui.terminal import show_finding

    show_finding(describe_data(open_workspace()))


@apps.command()
@click.argument("app")
@click.argument("new_name")
@workspace_options
def rename(app: str, new_name: str) -> None:
    """Rename an app. Another app's name joins the two."""
    _edit("rename", app, new_name)


@apps.command()
@click.argument("app")
@click.argument("category", type=CATEGORY, metavar="CATEGORY")
@workspace_options
def category(app: str, category: str) -> None:
    """Set an app's category, and analyse its reviews again."""
    from sorespot.indexes.pipeline.catch_up import catch_up
    from sorespot.indexes.store.apps import set_category
    from sorespot.ui.terminal import show

    workspace = open_to_write()
    set_category(workspace, app, category)
    catch_up(workspace, progress())
    show(f"Moved {app} to {category}.")


@apps.command()
@click.argument("app")
@click.option("--no", "disown", is_flag=True, help="Mark it as not yours.")
@workspace_options
def own(app: str, disown: bool) -> None:
    """Mark an app as yours, so that "we" means it."""
    _edit("disown" if disown else "own", app)


def _edit(action: str, app: str, name: str | None = None) -> None:
    from sorespot.tools.edit.edit_apps import edit_apps
    from sorespot.ui.terminal import show

    show(edit_apps(open_workspace(), action=action, apps=[app], name=name).headline)


@apps.command()
@click.argument("app")
@click.option("--yes", "-y", is_flag=True, help="Do not ask first.")
@workspace_options
def remove(app: str, yes: bool) -> None:
    """Delete an app's reviews and all that came from them."""
    from sorespot.indexes.pipeline.catch_up import catch_up
    from sorespot.indexes.store.apps import remove_app, require_removable
    from sorespot.ui.markdown import one_line
    from sorespot.ui.terminal import show

    workspace = open_to_write()
    require_removable(workspace, app)
    if not yes and not sys.stdin.isatty():
        raise click.UsageError("Removing an app cannot be undone, so add --yes to confirm it.")
    if yes or click.confirm(one_line(f"Delete every review of {app}?"), err=True):
        remove_app(workspace, app)
        catch_up(workspace, progress())
        show(f"Removed {app}.")


@click.command()
@click.argument("file", required=False, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--reset", is_flag=True, help="Go back to the shipped encoder.")
@workspace_options
def train(file: Path | None, reset: bool) -> None:
    """Train this workspace's encoder on a FILE of your corrections."""
    if bool(file) == reset:
        raise click.UsageError("Give either a file of corrections or --reset.")
    from sorespot.indexes.pipeline.catch_up import catch_up
    from sorespot.indexes.pipeline.corrections import forget_training, train_on
    from sorespot.ui.terminal import show

    workspace = open_to_write()
    if file:
        show(train_on(workspace, file, progress()))
    else:
        restored = forget_training(workspace)
        catch_up(workspace, progress())
        show("This workspace uses the shipped encoder again.")
        if not restored:
            show("Its reviews or your edits have changed since the training, so topics were grouped afresh.")
