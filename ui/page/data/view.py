"""The tab's parts in order, with the list of imports, from which any can be taken back."""

from collections.abc import Iterator
from functools import partial

import gradio as gr

from sorespot.indexes.pipeline.second_opinions import pending_opinions
from sorespot.indexes.sources.importing import undo_import
from sorespot.indexes.store.frames import all_apps
from sorespot.indexes.store.imports import recent_imports
from sorespot.tools.dashboard import readouts
from sorespot.tools.explore.describe_data import describe_data
from sorespot.ui.page.data.app_settings import build_app_settings
from sorespot.ui.page.data.fetch import build_fetch
from sorespot.ui.page.data.upload import answer_job, build_upload
from sorespot.ui.page.render import notice, or_explanation, render
from sorespot.ui.page.site import Visit
from sorespot.ui.page.widgets import Frame, Updates, panel, text

LISTED_IMPORTS = 200


def build_data(frame: Frame) -> None:
    site = frame.site
    text(render("jobs.slot"), "jobs")
    loaded = panel("loaded", [render("parts.loading")])
    with gr.Row(elem_classes="cards"):
        with gr.Column(elem_classes="card", min_width=320):
            text(render("data.heading", "Upload files", "Reviews that are already here are not added twice."))
            build_upload(frame)
        with gr.Column(elem_classes="card", min_width=320):
            text(render("data.heading", "Fetch from a store", "This contacts Google or Apple for the reviews."))
            build_fetch(frame)
    imports = panel("imports")
    form = build_app_settings(frame)

    def draw(visit: Visit) -> Iterator[Updates]:
        yield form.update(visit) | {
            loaded: [or_explanation(partial(_loaded, visit, site.warnings.get(visit.workspace)))],
            imports: [render("data.imports", recent_imports(visit.workspace, LISTED_IMPORTS))],
        }

    def ask_to_take_back(visit: Visit, key: str) -> str | None:
        found = [each for each in recent_imports(visit.workspace, LISTED_IMPORTS) if str(each.key) == key]
        return render("data.confirm_undo", found[0]) if found else None

    def take_back(visit: Visit, key: str) -> str:
        with site.working("Taking the import back") as progress:
            return notice(undo_import(visit.workspace, int(key), progress), tone="good")

    frame.draws("data", draw, [loaded, imports, *form.outputs])
    frame.button("job", partial(answer_job, site))
    frame.button("ask_undo", ask_to_take_back)
    frame.button("undo_import", take_back, slow=True)


def _loaded(visit: Visit, warning: str | None) -> str:
    workspace = visit.workspace
    if visit.empty:
        return render("data.nothing_loaded", warning)
    own = all_apps(workspace).groupby("name")["own"].any()
    owners = own.index[own].tolist(), own.index[~own].tolist()
    figures = readouts.freshness(workspace), pending_opinions(workspace)
    return render("data.loaded", visit, describe_data(workspace), *owners, *figures, warning)
