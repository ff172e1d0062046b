"""Files in, askable reviews out. Every file is read before anything is stored, so a bad one changes nothing."""

import hashlib
import secrets
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from sorespot.analysis.errors import SorespotError
from sorespot.analysis.progress import Progress, silent
from sorespot.indexes.sources.readers.dates import DateOrder
from sorespot.indexes.sources.readers.files import files_in
from sorespot.indexes.sources.readers.reviews import Reading, read_file
from sorespot.indexes.sources.readers.table import NoReviewsError, UnreadableError, counted
from sorespot.indexes.sources.sample import refuse_sample
from sorespot.indexes.store.workspace import Workspace

if TYPE_CHECKING:
    from sorespot.indexes.store.settling import Stored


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


@dataclass
class FilesRead:
    readings: list[Reading] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)


def import_files(
    workspace: Workspace,
    paths: Sequence[Path],
    app: str | None = None,
    category: str | None = None,
    columns: Mapping[str, str] | None = None,
    date_order: DateOrder | None = None,
    progress: Progress = silent,
) -> ImportReport:
    return import_read(workspace, read_files(workspace, paths, app, columns, date_order, progress), category, progress)


def read_files(
    workspace: Workspace,
    paths: Sequence[Path],
    app: str | None,
    columns: Mapping[str, str] | None,
    date_order: DateOrder | None,
    progress: Progress,
) -> FilesRead:
    from sorespot.indexes.store.apps import imported_name

    refuse_sample(workspace)
    files, read = dict(_files([Path(path) for path in paths], workspace)), FilesRead()
    app = imported_name(workspace, app.strip()) if app and app.strip() else None
    for done, (path, in_folder) in enumerate(files.items()):
        progress("Reading files", done, len(files))
        try:
            readings = read_file(path, app, columns, date_order)
        except UnreadableError as error:
            if not in_folder and not isinstance(error, NoReviewsError):
                raise SorespotError(f"{path} {error}") from error
            read.skipped.append(f"{path} {error}")
        else:
            file = path, _digest(path)
            read.readings += [replace(reading, file=file) for reading in readings]
    if not read.readings:
        raise SorespotError(read.skipped[0] if read.skipped else "Name a file or folder of reviews to import.")
    progress("Reading files", len(files), len(files))
    return read


def import_read(workspace: Workspace, read: FilesRead, category: str | None, progress: Progress) -> ImportReport:
    from sorespot.indexes.pipeline.catch_up import catch_up  # slow to import, and a wrong file is refused at once

    with workspace.writer:
        report = store_readings(workspace, read.readings, category, progress)
        report.details += [f"Skipped: {message}" for message in read.skipped]
        read.readings.clear()  # the analysis needs the memory
        catch_up(workspace, progress)
    return report


def store_readings(
    workspace: Workspace, readings: Sequence[Reading], category: str | None, progress: Progress
) -> ImportReport:
    """As one import."""
    from sorespot.indexes.store.imports import Source, record_import

    sources: dict[object, Source] = {}
    for reading in readings:
        name, digest = (_shown(reading.file[0]), reading.file[1]) if reading.file else (reading.source, None)
        sources.setdefault(reading.file or name, Source(name, [], digest)).sheets.append(reading.reviews)
    progress("Storing reviews", 0, 1)
    recorded = record_import(workspace, list(sources.values()), category)
    progress("Storing reviews", 1, 1)

    stored, rejected = recorded.stored, sum(reading.rejected for reading in readings)
    report = ImportReport(stored.added, stored.updated, stored.unchanged, rejected, recorded.apps)
    report.details += _descriptions(workspace, readings)
    report.details += [
        f"{name} was imported before; this replaces what it brought then." for name in recorded.corrected
    ]
    if stored.removed or stored.restored:
        report.details.append(f"Of the reviews that were here: {_effect(stored)}.")
    return report


def undo_import(workspace: Workspace, key: int | None = None, progress: Progress = silent) -> str:
    """Take back that import, or else the last."""
    from sorespot.indexes.pipeline.catch_up import catch_up
    from sorespot.indexes.store.imports import delete_import

    with workspace.writer:
        taken, stored = delete_import(workspace, key)
        catch_up(workspace, progress)
    source = taken.sources[0] if len(taken.sources) == 1 else counted(len(taken.sources), "file")
    return f"Took back the import of {taken.at:%Y-%m-%d %H:%M} UTC ({source}): {_effect(stored)}."


def _effect(stored: "Stored") -> str:
    return f"{counted(stored.removed, 'review')} removed, {stored.restored:,} restored"


def _descriptions(workspace: Workspace, readings: Sequence[Reading]) -> Iterator[str]:
    from sorespot.indexes.store.frames import all_apps

    names = dict(all_apps(workspace)[["app", "name"]].to_numpy())
    shown = None
    for reading in readings:
        apps = {names.get(app, app) for app in {review.app for review in reading.reviews}}
        of = repr(next(iter(apps))) if len(apps) == 1 else counted(len(apps), "app")
        yield f"{reading.source}: {counted(len(reading.reviews), 'review')} of {of}."
        if reading.columns and (reading.columns, reading.unused) != shown:
            shown = reading.columns, reading.unused
            yield f"  Columns: {', '.join(f'{name} = {at}' for name, at in reading.columns.items())}."
            if reading.unused:
                yield f"  {reading.unused}"
        yield from (f"  {note}" for note in reading.notes)


def _shown(path: Path) -> str:
    return path.name.encode(errors="surrogateescape").decode(errors="replace")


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


def _digest(path: Path) -> str:
    if not path.is_file():  # a pipe cannot be read twice
        return secrets.token_hex()
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
