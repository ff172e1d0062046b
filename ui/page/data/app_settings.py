"""An app's name, category and owner, and its removal."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import gradio as gr
import pandas as pd

from sorespot.analysis.labels import CATEGORIES
from sorespot.indexes.pipeline.catch_up import catch_up
from sorespot.indexes.store import apps
from sorespot.indexes.store.filter import require_apps
from sorespot.indexes.store.frames import all_apps
from sorespot.indexes.store.status import has_pending_reviews
from sorespot.tools.dashboard.names import shown_name
from sorespot.ui.page.render import explain, notice, render
from sorespot.ui.page.site import Visit
from sorespot.ui.page.widgets import Frame, Updates, in_browser, text

OWNERS = [("Ours", True), ("A competitor’s", False)]


@dataclass(frozen=True)
class SettingsForm:
    outputs: list[Any]
    update: Callable[[Visit], Updates]


def build_app_settings(frame: Frame) -> SettingsForm:
    site = frame.site
    stored, changes = gr.JSON(visible=False), gr.JSON({}, visible=False)  # every app's settings, and the user's
    with gr.Column(elem_classes=["card", "when-loaded"]):
        text(render("data.heading", "App settings", "Give two listings the same name to count them as one app."))
        with gr.Row():
            app = gr.Dropdown([], label="App to change")
            name = gr.Textbox("", label="Name", max_lines=1)
            category = gr.Dropdown(list(CATEGORIES), label="Its category", filterable=False)
        info = "“We” and “our” in a question mean your own apps, and “competitors” the others."
        own = gr.Radio(OWNERS, value=False, label="Whose it is", info=info)
        with gr.Row():
            save = gr.Button("Save", variant="primary", scale=0, min_width=110)
            remove = gr.Button("Remove…", scale=0, min_width=110)

    def update(visit: Visit) -> Updates:
        table = all_apps(visit.workspace)  # read once, since an app may be renamed meanwhile
        settings = [_settings(table, each) for each in table["name"].unique()]
        return {app: gr.update(choices=[(each["name"], each["app"]) for each in settings]), stored: settings}

    def change(visit: Visit, chosen: str, changed: dict[str, Any]) -> str:
        """Only what was changed here is saved, so a colleague's change to something else stands."""
        workspace = visit.workspace
        require_apps(workspace, [shown := shown_name(workspace, chosen)])
        now = _settings(all_apps(workspace), shown)
        new = {field: value for field, value in changed.items() if value != now[field]}
        with site.working("Saving the app") as progress:
            done = apps.change_app(workspace, now["name"], new.get("name"), new.get("category"), new.get("own"))
            if done.removed or done.restored or ("category" in new and has_pending_reviews(workspace)):
                catch_up(workspace, progress)
        return notice(f"Saved {shown_name(workspace, chosen)}.", tone="good")

    def ask_to_remove(visit: Visit, chosen: str) -> str:
        return render("data.confirm_removal", shown_name(visit.workspace, chosen))

    def remove_app(visit: Visit, app: str) -> str:
        try:
            with site.working("Removing the app") as progress, visit.workspace.writer:
                apps.remove_app(visit.workspace, app)
                catch_up(visit.workspace, progress)
        except Exception as error:
            return render("data.failed_removal", app, explain(error))
        return notice(f"Removed {app} and its reviews.", tone="good")

    fields: dict[str, Any] = {"name": name, "category": category, "own": own}
    for key, field in fields.items():
        in_browser(
            [field.change], f"(all, value) => sorespot.noteChange(all, '{key}', value)", [changes, field], [changes]
        )
    fill = "(...values) => sorespot.fillSettings(...values)"
    in_browser([app.input, stored.change], fill, [stored, app, changes], [app, changes, *fields.values()])
    # Only the browser knows the list's choices, so Gradio would refuse them.
    frame.acts([name.submit, save.click], change, [app, changes], slow=True, preprocess=False)
    frame.acts([remove.click], ask_to_remove, [app], preprocess=False)
    frame.button("remove", remove_app, slow=True)
    return SettingsForm([app, stored], update)


def _settings(table: pd.DataFrame, name: str) -> dict[str, Any]:
    """`app` and `listings` are names as imported."""
    rows = table[table["name"] == name]
    chosen = {"name": name, "category": rows["category"].iloc[0], "own": bool(rows["own"].iloc[0])}
    return chosen | {"app": rows["app"].iloc[0], "listings": rows["app"].tolist()}
