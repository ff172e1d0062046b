"""Reviews straight from the stores. A fetch only ever adds and updates."""

from dataclasses import dataclass, field, replace
from operator import attrgetter

from app_reviews import HttpClient, RetryConfig

from sorespot.analysis.errors import SorespotError
from sorespot.analysis.progress import Progress, silent
from sorespot.indexes.pipeline.catch_up import catch_up
from sorespot.indexes.sources.fetch_clients import Client, owner_client, public_client
from sorespot.indexes.sources.fetch_coverage import Coverage
from sorespot.indexes.sources.fetch_pages import STOPS, Reach, Walk, walk
from sorespot.indexes.sources.fetch_targets import DEFAULT_PARTS, Target, parse_parts, parse_target
from sorespot.indexes.sources.importing import ImportReport, store_readings
from sorespot.indexes.sources.readers.reviews import Reading
from sorespot.indexes.sources.readers.table import counted
from sorespot.indexes.sources.sample import refuse_sample
from sorespot.indexes.store.apps import imported_name
from sorespot.indexes.store.fetched_parts import fetched_parts, save_fetched_parts
from sorespot.indexes.store.review import STORE_NAMES
from sorespot.indexes.store.workspace import Workspace

_EVERY_PART = ""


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
    language: str | None = None,
    limit: int | None = None,
    http: HttpClient | None = None,
) -> FetchReport:
    """Fetch one app and track it, or with no target refresh every tracked app. Commas part countries or languages."""
    refuse_sample(workspace)
    if limit is not None and limit < 1:
        raise SorespotError("The limit must be at least 1.")
    if not target and (app or category or country or language):
        raise SorespotError("A name, category, country or language applies to one app. Give its store link or id too.")
    targets = [_resolve(workspace, target, app, country, language)] if target else tracked_apps(workspace)
    if not targets:
        raise SorespotError("No app is tracked yet. Run `sorespot fetch` with an app's store link or id first.")

    report = FetchReport()
    with http or HttpClient(retry=RetryConfig()) as connection:
        for each in targets:
            owner_client(each.store, connection)  # a mistake in the credentials stops the run before it stores anything
        for each in targets:
            _fetch_one(workspace, each, category, limit, connection, progress, report)
    if report.imports:
        with workspace.writer:
            catch_up(workspace, progress)
    return report


def tracked_apps(workspace: Workspace) -> list[Target]:
    targets: dict[tuple[str, str], Target] = {}
    for row in fetched_parts(workspace):
        known = targets.get(listing := (row.store, row.store_id), Target(row.store, row.store_id, (), row.app))
        targets[listing] = replace(known, parts=(*known.parts, row.part))
    return list(targets.values())


def _resolve(workspace: Workspace, text: str, app: str | None, country: str | None, language: str | None) -> Target:
    """An app keeps its first name, whichever link it is fetched by."""
    target = parse_target(text)
    same = (each for each in tracked_apps(workspace) if (each.store, each.store_id) == (target.store, target.store_id))
    tracked = next(same, None)
    parts = parse_parts(target.store, country, language)
    if not parts and target.store == "google_play":  # a link names the language of whoever copied it
        parts = tuple(dict.fromkeys(target.parts + (tracked.parts if tracked else DEFAULT_PARTS[target.store])))
    parts = parts or target.parts or (tracked.parts if tracked else DEFAULT_PARTS[target.store])
    name = tracked.app if tracked else imported_name(workspace, (app or "").strip() or target.app)
    return replace(target, parts=parts, app=name)


def _fetch_one(
    workspace: Workspace,
    target: Target,
    category: str | None,
    limit: int | None,
    http: HttpClient,
    progress: Progress,
    report: FetchReport,
) -> None:
    coverage, walks = _walk_sources(workspace, target, limit, http, progress)
    merged = {own: review for each in walks for own, review in each.reviews.items()}
    reviews = sorted(merged.values(), key=attrgetter("date"), reverse=True)[:limit]
    failure = next((kind for each in walks for kind in each.failures.values()), None)
    empty = f"sent no reviews in {', '.join(target.parts)}; check the link or id, or try again later"
    problem = f"{STORE_NAMES[target.store]} {STOPS[failure] if failure else empty}"
    if not reviews:
        report.problems.append(f"Nothing was fetched for {target.app!r}, and nothing was removed: {problem}.")
        return
    if failure:
        report.problems.append(f"Only part of {target.app!r} was fetched, and nothing was removed: {problem}.")

    reading = Reading(f"From {STORE_NAMES[target.store]}", reviews, rejected=sum(each.skipped for each in walks))
    reading.notes = [*coverage.describe(walks[0]), *(note for each in walks for note in each.notes)]
    if reading.rejected:
        reading.notes.append(f"Rejected {counted(reading.rejected, 'row')} that the store sent malformed.")
    with workspace.writer:
        report.imports.append(store_readings(workspace, [reading], category, progress))
        save_fetched_parts(workspace, coverage.after(walks[0], is_whole=len(reviews) == len(merged)))


def _walk_sources(
    workspace: Workspace, target: Target, limit: int | None, http: HttpClient, progress: Progress
) -> tuple[Coverage, list[Walk]]:
    """The walk that the coverage is of, then Google's API, which has only the past week but says more of it."""

    def covering(clients: dict[str, Client]) -> tuple[Coverage, Walk]:
        coverage = Coverage(fetched_parts(workspace), target, next(iter(clients.values())).source, limit)
        return coverage, walk(clients, target, coverage.reach, progress)

    owner, owners = owner_client(target.store, http), None
    if owner and target.store == "app_store":
        coverage, owners = covering({_EVERY_PART: owner})
    elif owner:
        owners = walk({_EVERY_PART: owner}, target, Reach(), progress)
    refused = owners is not None and not owners.reviews and owners.failures.get(_EVERY_PART) in ("auth", "not_found")
    if owners and not refused and target.store == "app_store":
        return coverage, [owners]
    coverage, public = covering({part: public_client(target.store, part, http) for part in target.parts})
    if refused:
        public.notes.append("Your credentials give no access to this app, so these are its public reviews.")
    return coverage, [public, owners] if owners and not refused else [public]
