"""The store box. It adds to the user's own workspace, never the sample."""

from collections.abc import Iterator

import gradio as gr

from sorespot.analysis.errors import SorespotError
from sorespot.ui.page.render import Blocks, explain, notice, render
from sorespot.ui.page.widgets import REFRESH, Frame, on, panel


def build_fetch(frame: Frame) -> None:
    site = frame.site
    with gr.Row(elem_classes="bottom"):
        target = gr.Textbox(
            "", label="Google Play or App Store link, or id", placeholder="com.example.app", max_lines=1, scale=1
        )
        go = gr.Button("Fetch", variant="primary", scale=0, min_width=0)
    with gr.Row():
        languages = gr.Textbox("", label="Google Play languages", placeholder="19 by default, or en, de", max_lines=1)
        countries = gr.Textbox("", label="App Store countries", placeholder="The link’s, or us, de", max_lines=1)
    refresh = gr.Button("Refresh every fetched app", elem_classes="fit")
    outcome = panel("fetched")

    def fetch_reviews(target: str | None, languages: str, countries: str, request: gr.Request) -> Iterator[Blocks]:
        from sorespot.indexes.sources.fetching import fetch

        yield [render("parts.working")]
        try:
            if target is not None and not target.strip():
                raise SorespotError("Paste an app's store link or id first.")
            with site.working("Asking the store") as progress:
                report = fetch(site.own, target, progress, language=languages.strip(), country=countries.strip())
            if report.imports:
                site.choose(request, sample=False)
            details = (line for each in report.imports for line in each.describe())
            yield [notice(*report.problems, *details, tone="good" if report.complete else "problem")]
        except Exception as error:
            yield [notice(explain(error), tone="problem")]

    def refresh_all(request: gr.Request) -> Iterator[Blocks]:
        yield from fetch_reviews(None, "", "", request)

    boxes = [target, languages, countries]
    asked = [go.click, *(box.submit for box in boxes)]
    on(asked, fetch_reviews, boxes, outcome, trigger_mode="once").then(None, js=REFRESH)
    on([refresh.click], refresh_all, None, outcome, trigger_mode="once").then(None, js=REFRESH)
