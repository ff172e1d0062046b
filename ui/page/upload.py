"""The upload box. It adds to the user's own workspace, never the sample."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import gradio as gr

from sorespot.analysis.errors import SorespotError
from sorespot.analysis.labels import CATEGORIES
from sorespot.indexes.sources.importing import FilesRead, import_read, read_files
from sorespot.indexes.sources.readers.table import MAX_FILE_BYTES
from sorespot.indexes.store.review import REVIEW_FIELDS
from sorespot.ui.page.preview import needs_preview, preview_table
from sorespot.ui.page.render import explain, notice, render
from sorespot.ui.page.site import Site
from sorespot.ui.page.widgets import REFRESH, Frame, on

# Messages name the command's options.
_OPTIONS = {
    "--column ": "the Columns option, as in ",
    "--date-order": "the Dates option:",
    "--app": "the App name option",
}


@dataclass(frozen=True)
class _Upload:
    paths: list[Path]
    app: str
    date_order: Any
    columns: str


def build_upload(frame: Frame, outcome: gr.HTML) -> None:
    """The panel for the `outcome` may outlast the box."""
    label = f"Review files: CSV, TSV, Excel, JSON, JSON Lines or Parquet, up to {MAX_FILE_BYTES >> 20} MB each"
    files = gr.File(label=label, file_count="multiple", height=150, elem_classes="upload")
    with gr.Accordion("Options for the next upload", open=False, elem_classes="fold") as options:
        with gr.Row():
            app = gr.Textbox("", label="App name", placeholder="From the file", max_lines=1)
            category = gr.Dropdown([("Infer it", ""), *CATEGORIES], label="Category", filterable=False)
            orders = [("Detect", ""), ("Day first (dmy)", "dmy"), ("Month first (mdy)", "mdy")]
            date_order = gr.Dropdown(orders, label="Dates", filterable=False)
        columns = gr.Textbox(
            "",
            label="Columns",
            placeholder="text=What they said, rating=3",
            info=f"Only where one was read wrongly: field=column name or number. Fields: {', '.join(REVIEW_FIELDS)}.",
            max_lines=1,
        )
    previewed = gr.State(None)
    answer = f"decide_{outcome.elem_id}"

    def take(upload: _Upload, category: str, agreed: bool, request: gr.Request) -> Iterator[Any]:
        yield [render("parts.working")], None, gr.skip(), None
        yield _import_or_preview(frame.site, upload, category, agreed, answer, request)

    def upload(
        uploaded: list[str] | None,
        waiting: _Upload | None,
        app: str,
        category: str,
        order: str,
        columns: str,
        request: gr.Request,
    ) -> Iterator[Any]:
        paths = [Path(path) for path in uploaded or []]
        _delete([path for path in waiting.paths if path not in paths] if waiting else [])
        yield from take(_Upload(paths, app, order, columns), category, False, request)

    def decide(
        waiting: _Upload | None,
        app: str,
        category: str,
        order: str,
        columns: str,
        request: gr.Request,
        event: gr.EventData,
    ) -> Iterator[Any]:
        if waiting and event.value != "discard":
            upload = _Upload(waiting.paths, app, order, columns)
            # With other options it would be stored in a way that nobody has seen.
            yield from take(upload, category, event.value == "import" and upload == waiting, request)
        else:
            _delete(waiting.paths if waiting else [])
            yield [notice("Nothing was imported.")], gr.skip(), gr.skip(), None

    inputs, outputs = [previewed, app, category, date_order, columns], [outcome, files, options, previewed]
    on([files.upload], upload, [files, *inputs], outputs, trigger_mode="multiple").then(None, js=REFRESH)
    on([frame.event(answer)], decide, inputs, outputs, trigger_mode="once").then(None, js=REFRESH)


def _import_or_preview(
    site: Site, upload: _Upload, category: str, agreed: bool, answer: str, request: gr.Request
) -> tuple[Any, ...]:
    """The outcome, the emptied box, the options' fold, and the upload if it waits for the `answer` event."""
    paths = upload.paths
    try:
        with site.working("Reading files") as progress:
            read = read_files(
                site.own, paths, upload.app, _columns(upload.columns), upload.date_order or None, progress
            )
            if not agreed and any(map(needs_preview, read.readings)):
                return [_preview(read, paths, answer)], gr.skip(), gr.Accordion(open=True), upload
            report = import_read(site.own, read, category or None, progress)
        site.choose(request, sample=False)
        *details, total = (_for_the_page(line, paths) for line in report.describe())
        outcome, fold = notice(total, *details, tone="good"), gr.skip()
    except Exception as error:
        outcome, fold = notice(_for_the_page(explain(error), paths), tone="problem"), gr.Accordion(open=True)
    _delete(paths)
    return [outcome], gr.skip(), fold, None


def _preview(read: FilesRead, paths: list[Path], answer: str) -> str:
    sheets = [
        {
            "source": _for_the_page(reading.source, paths),
            "reviews": len(reading.reviews),
            "apps": len({review.app for review in reading.reviews}),
            "table": preview_table(reading) if needs_preview(reading) else None,
            "notes": [_for_the_page(note, paths) for note in (reading.unused, *reading.notes) if note],
        }
        for reading in read.readings
    ]
    return render("data.preview", sheets, [f"Skipped: {_for_the_page(each, paths)}" for each in read.skipped], answer)


def _delete(paths: list[Path]) -> None:
    for path in paths:
        path.unlink(missing_ok=True)


def _columns(text: str) -> dict[str, str]:
    """A column's name may hold commas, so only one that is followed by `field=` separates two choices."""
    choices = [choice.partition("=") for choice in re.split(r"[,;]\s*(?=\w+\s*=)", text.strip()) if choice]
    if not all(equals for _, equals, _ in choices):
        raise SorespotError("Write each column as field=name, such as text=Comment, then upload the file again.")
    return {field.strip().lower(): name.strip() for field, _, name in choices}


def _for_the_page(message: str, paths: list[Path]) -> str:
    for old, new in ({str(path): path.name for path in paths} | _OPTIONS).items():
        message = message.replace(old, new)
    return message
