"""The store box. It adds to the user's own workspace, never the sample."""

import gradio as gr

from sorespot.analysis.errors import SorespotError
from sorespot.ui.page.data.jobs import Job, add_job, run_job
from sorespot.ui.page.render import render
from sorespot.ui.page.site import Visit
from sorespot.ui.page.widgets import Frame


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

    def start(visit: Visit, target: str | None = None, languages: str = "", countries: str = "") -> None:
        if target is not None and not target.strip():
            raise SorespotError("Paste an app's store link or id first.")
        job = Job(target or "Every fetched app")

        def work() -> str:
            from sorespot.indexes.sources.fetching import fetch

            with site.working("Asking the store") as progress:
                report = fetch(site.own, target, progress, language=languages.strip(), country=countries.strip())
            details = (line for each in report.imports for line in each.describe())
            return render("jobs.outcome", job, [*report.problems, *details], "good" if report.complete else "problem")

        if not any(each.title == job.title and not each.report for each in site.jobs.get(visit.visitor, [])):
            add_job(site, visit.visitor, job)
            run_job(job, work)

    boxes = [target, languages, countries]
    frame.acts([go.click, *(box.submit for box in boxes)], start, boxes, address="ownAddress()")
    frame.acts([refresh.click], start, address="ownAddress()")
