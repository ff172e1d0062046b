"""Getting reviews in: the upload box and the store box. Both add to the user's own workspace, never the sample."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import gradio as gr

from sorespot.analysis.errors import SorespotError
from sorespot.analysis.labels import CATEGORIES
from sorespot.indexes.sources.importing import import_files
from sorespot.indexes.sources.readers.dates import DateOrder
from sorespot.indexes.sources.readers.table import MAX_FILE_BYTES
from sorespot.indexes.store.review import REVIEW_FIELDS
from sorespot.ui.page.render import Blocks, explain, notice, render
from sorespot.ui.page.widgets import REFRESH, Frame, on, panel

# Messages name the command's options.
_OPTIONS = {
    "--column ": "the Columns option, as in ",
    "--date-order": "the Dates option:",
    "--app": "the App name option",
}


def build_upload(frame: Frame) -> Callable[[gr.HTML], None]:
    """Returns a function that takes the panel for the outcome, which may outlast the box."""
    site = frame.site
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

    def upload(
        uploaded: list[str] | None, app: str, category: str, order: DateOrder, columns: str, request: gr.Request
    ) -> Iterator[Any]:
        paths = [Path(path) for path in uploaded or []]
        yield [render("parts.working")], None, gr.skip()
        try:
            with site.working("Reading files") as progress:
                report = import_files(
                    site.own, paths, app, category or None, _columns(columns), order or None, progress
                )
            site.choose(request, sample=False)
            *details, total = (_for_the_page(line, paths) for line in report.describe())
            outcome = notice(total, *details, tone="good"), gr.skip()
        except Exception as error:
            outcome = notice(_for_the_page(explain(error), paths), tone="problem"), gr.Accordion(open=True)
        finally:
            for path in paths:
                path.unlink(missing_ok=True)
        yield [outcome[0]], gr.skip(), outcome[1]

    def show_in(outcome: gr.HTML) -> None:
        inputs = [files, app, category, date_order, columns]
        done = on([files.upload], upload, inputs, [outcome, files, options], trigger_mode="multiple")
        done.then(None, js=REFRESH)

    return show_in


def build_fetch(frame: Frame) -> None:
    site = frame.site
    with gr.Row(elem_classes="bottom"):
        target = gr.Textbox(
            "", label="Google Play or App Store link, or id", placeholder="com.example.app", max_lines=1, scale=1
        )
        go = gr.Button("Fetch", variant="primary", scale=0, min_width=0)
    refresh = gr.Button("Refresh every fetched app", elem_classes="fit")
    outcome = panel("fetched")

    def fetch_reviews(target: str | None, request: gr.Request) -> Iterator[Blocks]:
        from sorespot.indexes.sources.fetching import fetch

        yield [render("parts.working")]
        try:
            if target is not None and not target.strip():
                raise SorespotError("Paste an app's store link or id first.")
            with site.working("Asking the store") as progress:
                report = fetch(site.own, target, progress)
            if report.imports:
                site.choose(request, sample=False)
            yield [notice(*report.describe(), tone="good" if report.complete else "problem")]
        except Exception as error:
            yield [notice(explain(error), tone="problem")]

    def refresh_all(request: gr.Request) -> Iterator[Blocks]:
        yield from fetch_reviews(None, request)

    on([target.submit, go.click], fetch_reviews, target, outcome, trigger_mode="once").then(None, js=REFRESH)
    on([refresh.click], refresh_all, None, outcome, trigger_mode="once").then(None, js=REFRESH)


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
