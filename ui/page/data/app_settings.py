"""An app's name, category and owner, and its removal."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import gradio as gr

from sorespot.analysis.labels import CATEGORIES
from sorespot.indexes.pipeline.catch_up import catch_up
from sorespot.indexes.store import apps
from sorespot.indexes.store.frames import all_apps
from sorespot.indexes.store.status import has_pending_reviews
from sorespot.tools.dashboard.names import app_keys, shown_name
from sorespot.ui.page.render import explain, notice, render
from sorespot.ui.page.site import Visit
from sorespot.ui.page.widgets import Frame, Updates, text

OWNERS = [("Ours", True), ("A competitor’s", False)]


@dataclass(frozen=True)
class Settings:
    app: str  # as imported
    name: str
    category: str | None
    own: bool


@dataclass(frozen=True)
class SettingsForm:
    filled: gr.State  # the Settings that it was last filled with
    outputs: list[Any]
    update: Callable[[Visit, Settings | None], Updates]


def build_app_settings(frame: Frame) -> SettingsForm:
    site, filled = frame.site, gr.State(None)
    with gr.Column(elem_classes=["card", "when-loaded"]):
        text(render("data.heading", "App settings", "Give two listings the same name to count them as one app."))
        with gr.Row():
            # Any value is let through, as a colleague may have removed the app since this list was sent.
            app = gr.Dropdown([], label="App to change", allow_custom_value=True)
            name = gr.Textbox("", label="Name", max_lines=1)
            category = gr.Dropdown(list(CATEGORIES), label="Its category", filterable=False)
        info = "“We” and “our” in a question mean your own apps, and “competitors” the others."
        own = gr.Radio(OWNERS, value=False, label="Whose it is", info=info)
        with gr.Row():
            save = gr.Button("Save", variant="primary", scale=0, min_width=110)
            remove = gr.Button("Remove…", scale=0, min_width=110)

    def update(visit: Visit, shown: Settings | None, chosen: str | None = None) -> Updates:
        """What is being typed stays, unless the app's stored settings are no longer those that it began from."""
        keys = app_keys(visit.workspace)
        choices = list(keys.items())
        if not keys:
            return {filled: None}
        candidates = [shown_name(visit.workspace, each) for each in (chosen, shown and shown.app) if each]
        now = _settings(visit, next(each for each in (*candidates, *keys) if each in keys))
        updates: Updates = {app: gr.update(choices=choices, value=now.app), filled: now}
        return updates if now == shown else updates | {name: now.name, category: now.category, own: now.own}

    def change(visit: Visit, shown: Settings, new_name: str, new_category: str, is_own: bool) -> Updates:
        """Only what was changed here is saved, so a colleague's change to something else stands."""
        workspace = visit.workspace
        with site.working("Saving the app") as progress:
            changed = apps.change_app(
                workspace,
                shown_name(workspace, shown.app),
                new_name if new_name.strip() != shown.name else None,
                new_category if new_category != shown.category else None,
                is_own if is_own != shown.own else None,
            )
            if (
                changed.removed
                or changed.restored
                or (new_category != shown.category and has_pending_reviews(workspace))
            ):
                catch_up(workspace, progress)
        return frame.say(notice(f"Saved {new_name.strip()}.", tone="good"))

    def ask_to_remove(visit: Visit, shown: Settings) -> Updates:
        return frame.say(render("data.confirm_removal", shown_name(visit.workspace, shown.app)))

    def remove_app(visit: Visit, app: str) -> Updates:
        try:
            with site.working("Removing the app") as progress, visit.workspace.writer:
                apps.remove_app(visit.workspace, app)
                catch_up(visit.workspace, progress)
        except Exception as error:
            return frame.say(render("data.failed_removal", app, explain(error)))
        return frame.say(notice(f"Removed {app} and its reviews.", tone="good"))

    outputs = [filled, app, name, category, own]
    frame.acts([app.input], update, [filled, app], outputs, trigger_mode="always_last")
    frame.acts([name.submit, save.click], change, [filled, name, category, own], slow=True)
    frame.acts([remove.click], ask_to_remove, [filled])
    frame.button("remove", remove_app, slow=True)
    return SettingsForm(filled, outputs, update)


def _settings(visit: Visit, name: str) -> Settings:
    table = all_apps(visit.workspace)
    row = table[table["name"] == name].iloc[0]
    return Settings(app_keys(visit.workspace)[name], name, row["category"], bool(row["own"]))
