"""The command that watches for trouble and tells the team."""

from functools import partial
from time import sleep
from typing import TYPE_CHECKING

import click

from sorespot.analysis.errors import SorespotError
from sorespot.ui.cli.failures import explain
from sorespot.ui.cli.loading import second_opinions
from sorespot.ui.cli.options import open_to_write, progress, workspace_options

if TYPE_CHECKING:
    from sorespot.indexes.store.workspace import Workspace


@click.command()
@click.option("--once", is_flag=True, help="Look once and stop, as under cron.")
@click.option(
    "--every", type=click.IntRange(1, 10_080), default=180, metavar="MINUTES", help="Between looks. Default: 180."
)
@click.option("--digest", is_flag=True, help="Also send the weekly digest, once for each new week of reviews.")
@workspace_options
@click.pass_context
def watch(ctx: click.Context, once: bool, every: int, digest: bool) -> None:
    """Refresh tracked apps, then send each new alert once.

    It watches the apps marked as your own, or all of them if none is. Alerts are printed, shown on the page, and
    posted to $SORESPOT_WEBHOOK_URL if that is set.
    """
    from sorespot.ui.terminal import tell
    from sorespot.ui.webhook import webhook_address

    address, workspace = webhook_address(), open_to_write()
    if workspace.read_only:
        raise SorespotError(f"The workspace in {workspace.folder} is read-only, and watching must note what it sent.")
    if once:
        ctx.exit(0 if _look(workspace, address, digest) else 1)
    while True:
        try:
            _look(workspace, address, digest)
        except Exception as error:  # a full disk at night must not end the watching
            tell(explain(error))
        sleep(60 * every)


def _look(workspace: "Workspace", address: str | None, digest: bool) -> bool:
    """Whether all of it worked."""
    from filelock import FileLock

    from sorespot.tools.watching.alerts import raise_alerts, watched_reviews
    from sorespot.ui.terminal import show_finding, tell

    with FileLock(workspace.folder / "watch.lock"):  # or two watchers would both send what is due
        refreshed = _refresh(workspace)
        with workspace.writer:
            alerts = raise_alerts(workspace, to_send=address is not None)
        for alert in alerts:
            show_finding(alert)
        dates = watched_reviews(workspace)["date"]
        if dates.empty:
            tell("No watched app has reviews with dates, so there is nothing to judge.")
        elif not alerts:
            tell(f"Nothing new. The newest review is from {dates.max():%Y-%m-%d}.")
        return _deliver(workspace, address, digest) and refreshed


def _refresh(workspace: "Workspace") -> bool:
    """A store that fails leaves the reviews that there are to be judged."""
    from sorespot.indexes.pipeline.catch_up import catch_up
    from sorespot.indexes.sources.fetching import fetch, tracked_apps
    from sorespot.ui.terminal import tell

    problems = []
    if tracked_apps(workspace):
        try:
            report = fetch(workspace, None, progress())
            problems = report.problems
        except SorespotError as error:
            problems = [str(error)]
        else:
            second_opinions(workspace, quick=False)
    catch_up(workspace, progress())
    for problem in problems:
        tell(problem)
    return not problems


def _deliver(workspace: "Workspace", address: str | None, digest: bool) -> bool:
    from sorespot.indexes.store.alerts import mark_delivered
    from sorespot.tools.watching.alerts import undelivered_alerts, watched_apps
    from sorespot.tools.watching.digests import due_digest, mark_digest_sent
    from sorespot.ui.terminal import show_finding, tell
    from sorespot.ui.webhook import Unreachable, post

    due = undelivered_alerts(workspace) if address else {}
    messages = [(finding, partial(mark_delivered, workspace, key)) for key, finding in due.items()]
    if digest and (weekly := due_digest(workspace)):
        show_finding(weekly[0])
        messages.append((weekly[0], partial(mark_digest_sent, workspace, weekly[1])))
    delivered = True
    for finding, mark_sent in messages:
        try:
            if address:
                post(address, finding, watched_apps(workspace))
        except SorespotError as error:
            tell(f"{error} What was not sent is tried again on the next look.")
            delivered = False
            if isinstance(error, Unreachable):
                break
        else:
            mark_sent()
    return delivered
