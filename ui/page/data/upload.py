"""The upload box. It adds to the user's own workspace, never the sample."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Any

import gradio as gr

from sorespot.analysis.errors import SorespotError
from sorespot.analysis.labels import CATEGORIES
from sorespot.indexes.sources.importing import FilesRead, import_read, read_files
from sorespot.indexes.sources.readers.table import MAX_FILE_BYTES
from sorespot.indexes.store.review import REVIEW_FIELDS
from sorespot.ui.page.data.jobs import Job, Options, add_job, remove_job, run_job, waiting_job
from sorespot.ui.page.data.preview import needs_preview, preview_table
from sorespot.ui.page.render import explain, render
from sorespot.ui.page.site import Site, Visit
from sorespot.ui.page.widgets import Frame

CHOICES = {
    "category": [("Infer it", ""), *((category, category) for category in CATEGORIES)],
    "dates": [("Detect", ""), ("Day first (dmy)", "dmy"), ("Month first (mdy)", "mdy")],
}
COLUMNS_HELP = f"Only where one was read wrongly: field=column name or number. Fields: {', '.join(REVIEW_FIELDS)}."
# Messages name the command's options.
_OPTIONS = {
    "--column ": "the Columns option, as in ",
    "--date-order": "the Dates option:",
    "--app": "the App name option",
}


def build_upload(frame: Frame) -> None:
    label = f"Review files: CSV, TSV, Excel, JSON, JSON Lines or Parquet, up to {MAX_FILE_BYTES >> 20} MB each"
    files = gr.File(label=label, file_count="multiple", height=150, elem_classes="upload")
    with gr.Accordion("Options for the next upload", open=False, elem_classes="fold"):
        with gr.Row():
            app = gr.Textbox("", label="App name", placeholder="From the file", max_lines=1)
            category = gr.Dropdown(CHOICES["category"], label="Category", filterable=False)
            dates = gr.Dropdown(CHOICES["dates"], label="Dates", filterable=False)
        columns = gr.Textbox(
            "", label="Columns", placeholder="text=What they said, rating=3", info=COLUMNS_HELP, max_lines=1
        )
    options = [app, category, dates, columns]

    def upload(visit: Visit, uploaded: list[str] | None, *given: str) -> None:
        """The options go with these files, and are cleared for the next."""
        paths = [Path(path) for path in uploaded or []]
        job = Job(paths[0].name if len(paths) == 1 else f"{len(paths)} files", paths, Options(*given))
        add_job(frame.site, visit.visitor, job)
        run_job(job, lambda: _import_or_preview(frame.site, job, agreed=False))

    blank = {files: None} | dict.fromkeys(options, "")
    frame.acts([files.upload], upload, [files, *options], clears=blank, address="ownAddress()")


def answer_job(site: Site, visit: Visit, job: str, action: str, without: str = "", **given: str) -> None:
    """A button in a job's report: "import", "again", which may be `without` one of its files, or "dismiss"."""
    if not (found := waiting_job(site, visit.visitor, job)):
        return
    if action == "dismiss":
        remove_job(site, visit.visitor, found)
        return
    if without:
        found.paths.pop(int(without)).unlink(missing_ok=True)
    shown, found.options = found.options, Options(**given)
    # With other options it would be stored in a way that nobody has seen.
    agreed = action == "import" and replace(shown, category=found.options.category) == found.options
    run_job(found, lambda: _import_or_preview(site, found, agreed))


def _import_or_preview(site: Site, job: Job, agreed: bool) -> str:
    paths, options = job.paths, job.options
    dates: Any = options.dates or None
    if not all(path.exists() for path in paths):
        job.delete_files()
        raise SorespotError("This upload waited for over an hour and was deleted. Drop it in again.")
    with site.working("Reading files") as progress:
        try:
            read = read_files(site.own, paths, options.app, _columns(options.columns), dates, progress)
        except SorespotError as error:
            bad = next((at for at, path in enumerate(paths) if str(error).startswith(str(path))), None)
            return render("jobs.refused", job, _for_the_page(explain(error), paths), bad, CHOICES, COLUMNS_HELP)
        if not agreed and any(map(needs_preview, read.readings)):
            return _preview(job, read)
        job.delete_files()
        report = import_read(site.own, read, options.category or None, progress)
    *details, total = (_for_the_page(line, paths) for line in report.describe())
    return render("jobs.outcome", job, [total, *details], "good")


def _preview(job: Job, read: FilesRead) -> str:
    sheets = [
        {
            "source": _for_the_page(reading.source, job.paths),
            "reviews": len(reading.reviews),
            "apps": len({review.app for review in reading.reviews}),
            "table": preview_table(reading) if needs_preview(reading) else None,
            "notes": [_for_the_page(note, job.paths) for note in (reading.unused, *reading.notes) if note],
        }
        for reading in read.readings
    ]
    skipped = [f"Skipped: {_for_the_page(each, job.paths)}" for each in read.skipped]
    return render("jobs.preview", job, sheets, skipped, CHOICES, COLUMNS_HELP)


def _columns(text: str) -> dict[str, str]:
    """A column's name may hold commas, so only one that is followed by `field=` separates two choices."""
    choices = [choice.partition("=") for choice in re.split(r"[,;]\s*(?=\w+\s*=)", text.strip()) if choice]
    if not all(equals for _, equals, _ in choices):
        raise SorespotError("Write each column as field=name, such as text=Comment, then read it again.")
    return {field.strip().lower(): name.strip() for field, _, name in choices}


def _for_the_page(message: str, paths: list[Path]) -> str:
    for old, new in ({str(path): path.name for path in paths} | _OPTIONS).items():
        message = message.replace(old, new)
    return message
