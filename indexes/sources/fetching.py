"""Reviews straight from the stores. A fetch only ever adds and updates."""

from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta

from app_reviews import HttpClient, RetryConfig

from sorespot.analysis.errors import SorespotError
from sorespot.analysis.progress import Progress, silent
from sorespot.indexes.pipeline.catch_up import catch_up
from sorespot.indexes.sources.fetch_pages import Walk, owner_client, public_client, walk
from sorespot.indexes.sources.fetch_targets import Target, parse_target
from sorespot.indexes.sources.importing import ImportReport, store_readings
from sorespot.indexes.sources.readers.reviews import Reading
from sorespot.indexes.sources.readers.table import counted
from sorespot.indexes.sources.sample import refuse_sample
from sorespot.indexes.store.apps import imported_name
from sorespot.indexes.store.review import STORE_NAMES
from sorespot.indexes.store.workspace import Workspace

FIRST_FETCH = 5_000
_MOST_IN_A_REFRESH = 200_000
_LATE_ARRIVALS = timedelta(days=7)  # stores publish a review some days after its date
_THIS_TARGET = "store = :store AND store_id = :store_id"


@dataclass
class FetchReport:
    imports: list[ImportReport] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)

    @property
    def complete(self) -> bool:
        return not self.problems

    def describe(self) -> list[str]:
        return [line for report in self.imports for line in report.describe()] + self.problems


def fetch(
    workspace: Workspace,
    target: str | None,
    progress: Progress = silent,
    *,
    app: str | None = None,
    category: str | None = None,
    country: str | None = None,
    limit: int | None = None,
    http: HttpClient | None = None,
) -> FetchReport:
    """Fetch one app and track it, or with no target refresh every tracked app."""
    refuse_sample(workspace)
    if limit is not None and limit < 1:
        raise SorespotError("The limit must be at least 1.")
    if not target and (app or category or country):
        raise SorespotError("A name, category or country applies to one app. Give its store link or id too.")
    targets = [_named(workspace, parse_target(target, country), app)] if target else tracked_apps(workspace)
    if not targets:
        raise SorespotError("No app is tracked yet. Run `sorespot fetch` with an app's store link or id first.")

    report = FetchReport()
    with http or HttpClient(retry=RetryConfig()) as connection:
        for each in targets:
            owner_client(each, connection)  # a mistake in the credentials stops the run before it stores anything
        for each in targets:
            _fetch_one(workspace, each, category, limit, connection, progress, report)
    if report.imports:
        with workspace.writer:
            catch_up(workspace, progress)
    return report


def tracked_apps(workspace: Workspace) -> list[Target]:
    return [Target(*row) for row in workspace.db.execute("SELECT store, store_id, country, app FROM tracked_apps")]


def _named(workspace: Workspace, target: Target, app: str | None) -> Target:
    """An app keeps its first name, whichever link or country it is fetched by."""
    row = workspace.db.execute(f"SELECT app FROM tracked_apps WHERE {_THIS_TARGET}", vars(target)).fetchone()
    return replace(target, app=row[0] if row else imported_name(workspace, (app or "").strip() or target.app))


def _fetch_one(
    workspace: Workspace,
    target: Target,
    category: str | None,
    limit: int | None,
    http: HttpClient,
    progress: Progress,
    report: FetchReport,
) -> None:
    started = datetime.now(UTC)
    query = f"SELECT fetched_at FROM tracked_apps WHERE {_THIS_TARGET} AND country = :country"
    (last,) = workspace.db.execute(query, vars(target)).fetchone() or (None,)
    since = datetime.fromtimestamp(last, UTC) - _LATE_ARRIVALS if last and not limit else None
    walks = _walk_sources(target, since, limit or (_MOST_IN_A_REFRESH if since else FIRST_FETCH), http, progress)

    reviews = {own: review for each in walks for own, review in each.reviews.items()}
    problem = next(filter(None, (each.problem(target) for each in walks)), None)
    if not reviews:
        problem = problem or f"{STORE_NAMES[target.store]} sent no reviews; check the link or id, or try again later"
        report.problems.append(f"Nothing was fetched for {target.app!r}, and nothing was removed: {problem}.")
        return
    if problem:
        report.problems.append(f"Only part of {target.app!r} was fetched, and nothing was removed: {problem}.")

    reading = Reading(f"From {STORE_NAMES[target.store]}", list(reviews.values()))
    reading.notes = [note for each in walks for note in each.notes]
    reading.rejected = sum(each.skipped for each in walks)
    if reading.rejected:
        reading.notes.append(f"Rejected {counted(reading.rejected, 'row')} that the store sent malformed.")
    with workspace.writer:
        report.imports.append(store_readings(workspace, [reading], category, progress))
        # After a partial fetch the old time stays, so that the next one goes back over the gap.
        fetched_at = last if problem else int(started.timestamp())
        with workspace.write(refresh=False) as db:
            db.execute(
                "INSERT OR REPLACE INTO tracked_apps VALUES (:store, :store_id, :country, :app, :fetched_at)",
                vars(target) | {"fetched_at": fetched_at},
            )


def _walk_sources(
    target: Target, since: datetime | None, limit: int, http: HttpClient, progress: Progress
) -> list[Walk]:
    """The richer source comes last. Google's API has only the past week, so it adds to the public reviews."""
    client = owner_client(target, http)
    owners = walk(client, target, since, limit, progress) if client else None
    refused = owners is not None and not owners.reviews and owners.failure in ("auth", "not_found")
    if owners and not refused and target.store == "app_store":
        return [owners]
    public = walk(public_client(target, http), target, since, limit, progress)
    if refused:
        public.notes.append("Your credentials give no access to this app, so these are its public reviews.")
    return [public, owners] if owners and not refused else [public]
