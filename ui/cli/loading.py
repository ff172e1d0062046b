"""The commands that bring reviews in."""

from collections.abc import Collection
from pathlib import Path
from typing import TYPE_CHECKING, Literal

import click

from sorespot.analysis.errors import SorespotError
from sorespot.ui.cli.options import category_option, open_to_write, progress, quick_option, workspace_options

if TYPE_CHECKING:
    from sorespot.indexes.store.workspace import Workspace


def _column_names(ctx: click.Context, option: click.Parameter, pairs: tuple[str, ...]) -> dict[str, str]:
    if any("=" not in pair for pair in pairs):
        raise click.BadParameter("write it as FIELD=NAME, such as text=Comment.")
    return {field.strip(): name for field, _, name in (pair.partition("=") for pair in pairs)}


@click.command("import")
@click.argument("paths", nargs=-1, type=click.Path(readable=False, path_type=Path), metavar="[PATH]...")
@click.option("--app", metavar="NAME", help="The app's name. Default: the file's app column, else the file's name.")
@category_option
@click.option(
    "--column",
    "columns",
    multiple=True,
    metavar="FIELD=NAME",
    callback=_column_names,
    help="Read a field from this column (a name or number), or from none if NAME is empty.",
)
@click.option("--date-order", type=click.Choice(["dmy", "mdy"]), help="How to read a date such as 03/04/2025.")
@click.option(
    "--all-languages", is_flag=True, help="From now on, read reviews in other languages however few they are."
)
@click.option("--undo", is_flag=True, help="Take back the last import, and restore what it replaced.")
@quick_option
@workspace_options
def import_(
    paths: tuple[Path, ...],
    app: str | None,
    category: str | None,
    columns: dict[str, str],
    date_order: Literal["dmy", "mdy"] | None,
    all_languages: bool,
    undo: bool,
    quick: bool,
) -> None:
    """Import files or folders of reviews.

    Importing a file again replaces what it brought. With no PATH, finish whatever an earlier import left.
    """
    if undo and (paths or app or category or columns or date_order):
        raise click.UsageError("--undo takes back the last import, so give it no file and no options for one.")
    if not paths and (app or category or columns or date_order):
        raise click.UsageError("Those options describe a file, so name the file too.")
    from sorespot.indexes.pipeline.catch_up import catch_up
    from sorespot.indexes.sources.importing import import_files, undo_import
    from sorespot.indexes.store.other_languages import ASKED_FOR, FAILURE
    from sorespot.ui.terminal import show

    workspace = open_to_write(create=bool(paths))
    if all_languages:
        with workspace.write(refresh=False):
            workspace.set(ASKED_FOR, 1)
    if undo:
        show(undo_import(workspace, progress=progress()))
        return
    if paths:
        report = import_files(workspace, paths, app, category, columns or None, date_order, progress())
        for line in report.describe():
            show(line)
        _show_apps(workspace, report.apps)
    else:
        catch_up(workspace, progress())
        from sorespot.tools.shared.evidence import why_unread

        show(why_unread(workspace) if workspace.setting(FAILURE) else "Every review is analysed.")
    second_opinions(workspace, quick)


@click.command()
@click.argument("target", required=False, metavar="[STORE_URL_OR_ID]")
@click.option("--app", metavar="NAME", help="The name to keep the reviews under.")
@category_option
@click.option(
    "--country", metavar="CODES", multiple=True, help="App Store countries, such as us,de. Default: the link's."
)
@click.option(
    "--language",
    metavar="CODES",
    multiple=True,
    help="Google Play languages, such as en,de. Default: the link's and 19 widely used ones.",
)
@click.option("--limit", type=click.IntRange(1), metavar="N", help="Fetch at most this many of the newest reviews.")
@quick_option
@workspace_options
@click.pass_context
def fetch(
    ctx: click.Context,
    target: str | None,
    app: str | None,
    category: str | None,
    country: tuple[str, ...],
    language: tuple[str, ...],
    limit: int | None,
    quick: bool,
) -> None:
    """Fetch reviews from Google Play or the App Store.

    With no app, refresh every app fetched before.
    """
    from sorespot.indexes.sources import fetching
    from sorespot.ui.terminal import show, tell

    workspace = open_to_write(create=bool(target))
    report = fetching.fetch(
        workspace,
        target,
        progress(),
        app=app,
        category=category,
        country=",".join(country),
        language=",".join(language),
        limit=limit,
    )
    for line in report.describe():
        (tell if line in report.problems else show)(line)
    if report.imports:
        _show_apps(workspace, {app for each in report.imports for app in each.apps})
        second_opinions(workspace, quick)
    ctx.exit(0 if report.complete else 1)


def _show_apps(workspace: "Workspace", apps: Collection[str]) -> None:
    from sorespot.indexes.store.export import app_totals
    from sorespot.tools.shared.evidence import why_unread
    from sorespot.ui.terminal import show

    rows = [row for row in app_totals(workspace) if row["app"] in apps]
    for row in rows:
        unread = f", {row['foreign_sentences']:,} of them unread in other languages" * bool(row["foreign_sentences"])
        show(
            f"{row['name']}: category {row['category']}{' (inferred)' if row['category_inferred'] else ''}; "
            f"{row['sentences']:,} sentences{unread}."
        )
    if any(row["foreign_sentences"] for row in rows):
        show(why_unread(workspace))
    if any(row["category_inferred"] for row in rows):
        show("To change a category, run `sorespot apps category APP CATEGORY`.")


def second_opinions(workspace: "Workspace", quick: bool) -> None:
    from sorespot.ui.terminal import tell

    if quick:
        tell("Ready for questions. A later `sorespot import` or `sorespot serve` adds the second opinions.")
        return
    from sorespot.indexes.pipeline.second_opinions import give_second_opinions, pending_opinions

    if pending_opinions(workspace):
        tell("Ready for questions. Now getting second opinions on doubtful concerns; Ctrl-C leaves them for later.")
        try:
            give_second_opinions(workspace, progress())
        except SorespotError as error:
            tell(f"The reviews are in, but some second opinions must wait for the next import. {error}")
