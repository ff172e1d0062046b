"""The Data tab: what is loaded, how to add more, and each app's settings."""

from typing import Any

import gradio as gr

from sorespot.analysis.labels import CATEGORIES
from sorespot.indexes.pipeline.catch_up import catch_up
from sorespot.indexes.pipeline.second_opinions import pending_opinions
from sorespot.indexes.store import apps
from sorespot.indexes.store.frames import all_apps
from sorespot.tools.dashboard import readouts
from sorespot.tools.explore.describe_data import describe_data
from sorespot.ui.page.import_list import build_import_list
from sorespot.ui.page.intake import build_fetch
from sorespot.ui.page.render import Blocks, explain, notice, or_explanation, render
from sorespot.ui.page.upload import build_upload
from sorespot.ui.page.widgets import REFRESH, Frame, choose_from, on, panel, text


def build_data(frame: Frame) -> None:
    site = frame.site
    with gr.Tab("Data", id="data", elem_id="data") as tab:
        shown = [tab.select, frame.event("show_data")]
        loaded = panel("loaded", [render("parts.loading")])
        uploaded = panel("uploaded")
        with gr.Row(elem_classes="cards"):
            with gr.Column(elem_classes="card", min_width=320):
                text(render("data.heading", "Upload files", "Reviews that are already here are not added twice."))
                build_upload(frame, uploaded)
            with gr.Column(elem_classes="card", min_width=320):
                text(render("data.heading", "Fetch from a store", "This contacts Google or Apple for the reviews."))
                build_fetch(frame)
        build_import_list(frame, shown)
        _build_app_settings(frame, shown)

    def show(request: gr.Request) -> Blocks:
        visit = site.visit(request)
        workspace = visit.workspace

        def draw() -> str:
            if visit.empty:
                return render("data.nothing_loaded", site.warnings.get(workspace))
            freshness = readouts.freshness(workspace)
            waiting = pending_opinions(workspace)
            return render("data.loaded", describe_data(workspace), freshness, waiting, site.warnings.get(workspace))

        return [or_explanation(draw)]

    on(shown, show, None, loaded)


def _build_app_settings(frame: Frame, shown: list[Any]) -> None:
    site = frame.site
    with gr.Column(elem_classes=["card", "when-loaded"]):
        text(render("data.heading", "App settings", "Give two listings the same name to count them as one app."))
        with gr.Row():
            app = gr.Dropdown([], label="App to change")
            name = gr.Textbox("", label="Name", max_lines=1)
            category = gr.Dropdown(list(CATEGORIES), label="Its category", filterable=False)
        own = gr.Checkbox(label="This app is ours: “we” and “our” in a question mean it")
        with gr.Row():
            save = gr.Button("Save", variant="primary", scale=0, min_width=110)
            remove = gr.Button("Remove…", scale=0, min_width=110)
    outcome = panel("app-changed")

    def fill(app: str | None, request: gr.Request) -> Any:
        table = all_apps(site.visit(request).workspace)
        if table.empty:
            return choose_from([], None), "", gr.skip(), False
        names = list(table["name"].unique())
        row = table[table["name"] == (app if app in names else names[0])].iloc[0]
        return choose_from(names, row["name"]), row["name"], row["category"], bool(row["own"])

    def change(app: str, name: str, category: str, own: bool, request: gr.Request) -> Any:
        workspace = site.visit(request).workspace
        try:
            *_, old_category, _ = fill(app, request)
            apps.set_own(workspace, app, own)
            if category != old_category:
                with site.working("Grouping the topics again") as progress, workspace.writer:
                    apps.set_category(workspace, app, category)
                    catch_up(workspace, progress)
            if name.strip() != app:
                changed = apps.rename_app(workspace, app, name)
                if changed.removed or changed.restored:
                    with site.working("Counting shared reviews once") as progress:
                        catch_up(workspace, progress)
        except Exception as error:
            return *[gr.skip()] * len(fields), [notice(explain(error), tone="problem")]
        return *fill(name.strip(), request), [notice(f"Saved {name.strip()}.", tone="good")]

    def answer_removal(request: gr.Request, event: gr.EventData) -> Blocks:
        if not event.value:
            return []
        workspace = site.visit(request).workspace
        try:
            with site.working("Removing the app") as progress, workspace.writer:
                apps.remove_app(workspace, event.value)
                catch_up(workspace, progress)
        except Exception as error:
            return [render("data.failed_removal", event.value, explain(error))]
        return [notice(f"Removed {event.value} and its reviews.", tone="good")]

    fields = [app, name, category, own]
    on([name.submit, save.click], change, fields, [*fields, outcome], trigger_mode="once").then(None, js=REFRESH)
    on([remove.click], lambda app: [render("data.confirm_removal", app)], app, outcome)
    on([frame.event("remove")], answer_removal, None, outcome, trigger_mode="once").then(None, js=REFRESH)
    on([*shown, app.input], fill, app, fields)
