"""The Data tab's list of imports, from which any can be taken back."""

from collections.abc import Iterator
from typing import Any

import gradio as gr

from sorespot.indexes.sources.importing import undo_import
from sorespot.indexes.store.imports import recent_imports
from sorespot.ui.page.render import Blocks, explain, notice, or_explanation, render
from sorespot.ui.page.widgets import REFRESH, Frame, on, panel

_LISTED = 200


def build_import_list(frame: Frame, shown: list[Any]) -> None:
    site = frame.site
    listed, outcome = panel("imports"), panel("taken-back")

    def show(request: gr.Request) -> Blocks:
        workspace = site.visit(request).workspace
        return [or_explanation(lambda: render("data.imports", recent_imports(workspace, _LISTED)))]

    def ask(request: gr.Request, event: gr.EventData) -> Blocks:
        imports = recent_imports(site.visit(request).workspace, _LISTED)
        return [render("data.confirm_undo", each) for each in imports if str(each.key) == event.value]

    def answer(request: gr.Request, event: gr.EventData) -> Iterator[Blocks]:
        if not event.value:
            yield []
            return
        yield [render("parts.working")]
        try:
            with site.working("Taking the import back") as progress:
                said = undo_import(site.visit(request).workspace, int(event.value), progress)
            yield [notice(said, tone="good")]
        except Exception as error:
            yield [notice(explain(error), tone="problem")]

    on(shown, show, None, listed)
    on([frame.event("ask_undo")], ask, None, outcome)
    on([frame.event("undo_import")], answer, None, outcome, trigger_mode="once").then(None, js=REFRESH)
