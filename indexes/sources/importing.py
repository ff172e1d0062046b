"""Files in, askable reviews out. Every file is read before anything is stored, so a bad one changes nothing."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from sorespot.analysis.errors import SorespotError
from sorespot.analysis.progress import Progress, silent
from sorespot.indexes.sources.identity import identify, is_older
from sorespot.indexes.sources.readers.dates import DateOrder
from sorespot.indexes.sources.readers.files import files_in
from sorespot.indexes.sources.readers.reviews import Reading, read_file
from sorespot.indexes.sources.readers.table import NoReviewsError, UnreadableError, counted
from sorespot.indexes.sources.sample import refuse_sample
from sorespot.indexes.store.review import Review
from sorespot.indexes.store.workspace import Workspace


@dataclass
class ImportReport:
    added: int = 0
    updated: int = 0
    unchanged: int = 0
    rejected: int = 0
    apps: set[str] = field(default_factory=set)
    details: list[str] = field(default_factory=list)

    @property
    def read(self) -> int:
        return self.added + self.updated + self.unchanged + self.rejected

    def describe(self) -> list[str]:
        return [
            *self.details,
            f"{counted(self.read, 'row')} read: {self.added:,} added, {self.updated:,} updated, "
            f"{self.unchanged:,} unchanged, {self.rejected:,} rejected.",
        ]


def import_files(
    workspace: Workspace,
    paths: Sequence[Path],
    app: str | None = None,
    category: str | None = None,
    columns: Mapping[str, str] | None = None,
    date_order: DateOrder | None = None,
    progress: Progress = silent,
) -> ImportReport:
    refuse_sample(workspace)
    files = dict(_files([Path(path) for path in paths], workspace))
    readings: list[Reading] = []
    skipped = []
    for done, (path, in_folder) in enumerate(files.items()):
        progress("Reading files", done, len(files))
        try:
            readings += read_file(path, (app or "").strip() or None, columns, date_order)
        except UnreadableError as error:
            if not in_folder and not isinstance(error, NoReviewsError):
                raise SorespotError(f"{path} {error}") from error
            skipped.append(f"{path} {error}")
    if not readings:
        raise SorespotError(skipped[0] if skipped else "Name a file or folder of reviews to import.")
    progress("Reading files", len(files), len(files))

    from sorespot.indexes.pipeline.catch_up import (
        catch_up,  # slow to import, and a wrong file should be refused at once
    )

    with workspace.writer:
        report = store_readings(workspace, readings, category, progress)
        report.details += [f"Skipped: {message}" for message in skipped]
        del readings
        catch_up(workspace, progress)
    return report


def store_readings(
    workspace: Workspace, readings: Sequence[Reading], category: str | None, progress: Progress
) -> ImportReport:
    """The caller holds the workspace's writer lock."""
    from sorespot.indexes.store.records import store_reviews

    report = ImportReport()
    known: dict[str, dict[str, Review]] = {}
    shown_columns: dict[str, str] = {}
    for done, reading in enumerate(readings):
        progress("Storing reviews", done, len(readings))
        apps = {review.app for review in reading.reviews}
        known |= {app: _stored_reviews(workspace, app) for app in apps - known.keys()}
        found = identify(reading.reviews, known)
        if found.new_ids:
            with workspace.write() as db:
                db.executemany("UPDATE reviews SET id = ? WHERE app = ? AND id = ?", found.new_ids)
        stored = store_reviews(workspace, found.reviews, category)
        for _, app, derived in found.new_ids:
            del known[app][derived]
        for review in found.reviews:
            if not is_older(review, known[review.app].get(review.id, review)):
                known[review.app][review.id] = review

        report.added += stored.added
        report.updated += stored.updated
        report.unchanged += stored.unchanged + found.repeats
        report.rejected += reading.rejected
        report.apps |= apps
        of = repr(next(iter(apps))) if len(apps) == 1 else counted(len(apps), "app")
        report.details.append(f"{reading.source}: {counted(len(reading.reviews), 'review')} of {of}.")
        if reading.columns != shown_columns:
            shown_columns = reading.columns
            report.details.append(f"  Columns: {', '.join(f'{name} = {at}' for name, at in shown_columns.items())}.")
        if found.repeats:
            found.notes.append(f"{counted(found.repeats, 'row')} repeated an id; the latest of each was kept.")
        report.details += [f"  {note}" for note in reading.notes + found.notes]
    progress("Storing reviews", len(readings), len(readings))
    return report


def _files(paths: list[Path], workspace: Workspace) -> Iterator[tuple[Path, bool]]:
    """Each file, and whether it was only found in a folder, where other things may lie among the reviews."""
    for path in paths:
        if not path.is_dir():
            yield path, False
            continue
        own = workspace.folder.resolve()
        inside = own.is_relative_to(path.resolve()) and own != path.resolve()
        found = [file for file in files_in(path) if not (inside and file.resolve().is_relative_to(own))]
        if not found:
            raise SorespotError(f"{path} holds no CSV, TSV, Excel, JSON, JSON Lines or Parquet file. Check the folder.")
        yield from ((file, True) for file in found)


def _stored_reviews(workspace: Workspace, app: str) -> dict[str, Review]:
    from sorespot.indexes.store.records import get_reviews

    keys = [key for (key,) in workspace.db.execute("SELECT key FROM reviews WHERE app = ? ORDER BY key", (app,))]
    reviews = get_reviews(workspace, keys)
    return {reviews[key].id: reviews[key] for key in keys}
