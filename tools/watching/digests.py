"""When the weekly digest is due. Like alerts, it goes by the reviews' dates and not by the clock."""

from datetime import UTC, date, datetime, timedelta

from sorespot.indexes.store.filter import Filter
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.finding import Finding
from sorespot.tools.shared.window import WEEK
from sorespot.tools.trends.weekly_digest import weekly_digest
from sorespot.tools.watching.alerts import watched_apps, watched_reviews

SENT_UP_TO = "digest_sent"


def due_digest(workspace: Workspace) -> tuple[Finding, date] | None:
    """That of the newest seven whole days, with the last of them, if no digest has covered any."""
    dates = watched_reviews(workspace)["date"]
    if dates.empty:
        return None
    last = dates.max().date()
    if last == datetime.now(UTC).date():  # the rest of today would be in no digest
        last -= timedelta(days=1)
    first = last - timedelta(days=WEEK - 1)
    if (sent := workspace.setting(SENT_UP_TO)) and date.fromisoformat(sent) >= first:
        return None
    return weekly_digest(workspace, filter=Filter(apps=watched_apps(workspace), since=first, until=last)), last


def mark_digest_sent(workspace: Workspace, last: date) -> None:
    with workspace.write(refresh=False):
        workspace.set(SENT_UP_TO, last.isoformat())
