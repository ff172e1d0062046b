"""The Reviews tab: search, filters and pages."""

import json
from typing import Any

import gradio as gr

from sorespot.analysis.errors import SorespotError
from sorespot.analysis.labels import KINDS
from sorespot.indexes.pipeline.concerns import concern_names
from sorespot.indexes.store.filter import Filter
from sorespot.indexes.store.review import STORE_NAMES
from sorespot.tools.dashboard import readouts
from sorespot.tools.dashboard.browse import BrowseArguments, browse
from sorespot.tools.edit.edit_concerns import edit_concerns
from sorespot.ui.page.render import Blocks, notice, or_explanation, render
from sorespot.ui.page.widgets import Frame, choose_from, on, panel, text, then

ANY = ("Any", "")
ORDERS = [
    ("Best match, or newest", "best"),
    ("Newest", "newest"),
    ("Oldest", "oldest"),
    ("Fewest stars", "lowest"),
    ("Most stars", "highest"),
]


def build_reviews(frame: Frame) -> None:
    site = frame.site
    form: dict[str, Any] = {}  # by the name of the argument or filter that each sets

    def choice(name: str, label: str, choices: list[Any], **options: Any) -> None:
        form[name] = gr.Dropdown(choices, label=label, min_width=140, **options)

    def line(name: str, label: str, example: str, min_width: int = 140, **options: Any) -> None:
        form[name] = gr.Textbox("", label=label, placeholder=example, max_lines=1, min_width=min_width, **options)

    with gr.Tab("Reviews", id="reviews", elem_id="reviews") as tab:
        text(render("frame.nothing_yet", "Here you can search and read every review."), "when-empty")
        with gr.Column(elem_classes=["when-loaded", "controls"]):
            with gr.Row():
                line("search", "Search", 'Words, a meaning, or "exact text", then Enter', scale=3, min_width=300)
                choice("order", "Order", ORDERS, filterable=False)
            with gr.Row():
                choice("apps", "App", [ANY])
                stars = [ANY, ("1 or 2", "1 2"), *"12345", ("4 or 5", "4 5")]
                choice("stars", "Stars", stars, filterable=False)
                choice("topic", "Topic", [ANY])
                choice("kind", "Kind", [ANY, *((kind.capitalize(), kind) for kind in KINDS[:-1])], filterable=False)
                choice("concern", "Concern", [ANY], filterable=False)
            with gr.Accordion("More filters", open=False, elem_classes="fold"):
                with gr.Row():
                    line("since", "From (UTC)", "YYYY-MM-DD")
                    line("until", "To (UTC)", "YYYY-MM-DD")
                    line("versions", "Version", "4.2")
                    stores = [(name.removeprefix("the "), store) for store, name in STORE_NAMES.items()]
                    choice("store", "Store", [ANY, *stores], filterable=False)
                with gr.Row():
                    line("language", "Language", "en")
                    line("country", "Country", "US")
                    line("device", "Device", "Pixel")
                    choice("replied", "Reply", [ANY, ("Replied", "yes"), ("Not replied", "no")], filterable=False)
        results = panel("results", [render("parts.loading")])

    def offer_choices(app: str, topic: str, concern: str, request: gr.Request) -> Any:
        visit = site.visit(request)
        apps = [] if visit.empty else readouts.app_names(visit.workspace)
        topics = readouts.topic_names(visit.workspace, [app] if app in apps else [], topic) if apps else []
        concerns = [(found.title, name) for name, found in concern_names(visit.workspace).items()]
        offers = ((apps, app), (topics, topic), (concerns, concern))
        return [choose_from([ANY, *choices], chosen, "") for choices, chosen in offers]

    def show(values: dict[Any, Any], request: gr.Request, page: int = 1) -> Blocks:
        visit = site.visit(request)
        given = {name: value for name, field in form.items() if (value := (values[field] or "").strip())}

        def draw() -> str:
            return render("reviews.results", browse(visit.workspace, _arguments(given, page)), visit.workspace)

        return [] if visit.empty else [or_explanation(draw)]

    def turn_page(values: dict[Any, Any], request: gr.Request, event: gr.EventData) -> Blocks:
        return show(values, request, int(event.value))

    def rule_on_concern(values: dict[Any, Any], request: gr.Request, event: gr.EventData) -> Blocks:
        page, action, review, concern = event.value.split(" ", 3)
        try:
            done = edit_concerns(site.visit(request).workspace, action=action, reviews=[review], concern=concern)
        except SorespotError as error:
            return [notice(str(error), tone="problem"), *show(values, request, int(page))]
        left_the_list = action == "dismiss" and values[form["concern"]] == concern
        undo = [render("reviews.dismissed", done.headline, page, review, concern)] if left_the_list else []
        return [*undo, *show(values, request, int(page))]

    def preset(request: gr.Request, event: gr.EventData) -> Any:
        """Set the filters that a button names, and clear the rest."""
        values = dict.fromkeys(form, "") | {"order": "best"} | json.loads(event.value)
        offered = offer_choices(*(values[name] for name in _OFFERED), request)  # type: ignore[call-arg]
        values |= zip(_OFFERED, offered, strict=True)
        return {form[name]: value for name, value in values.items()} | {frame.tabs: gr.Tabs(selected="reviews")}

    fields, varying = set(form.values()), [form[name] for name in _OFFERED]
    offered = on([tab.select, frame.event("show_reviews"), form["apps"].input], offer_choices, varying, varying)
    then(offered, show, fields, results)
    then(on([frame.event("browse")], preset, None, [*fields, frame.tabs]), show, fields, results)
    changes = [field.submit if isinstance(field, gr.Textbox) else field.input for field in fields - {form["apps"]}]
    on(changes, show, fields, results, show_progress="minimal")
    on([frame.event("turn_page")], turn_page, fields, results, show_progress="minimal")
    on([frame.event("rule_on_concern")], rule_on_concern, fields, results, trigger_mode="multiple")


_OFFERED = ("apps", "topic", "concern")


def _arguments(given: dict[str, str], page: int) -> BrowseArguments:
    values: dict[str, Any] = given | {
        "apps": [given["apps"]] if "apps" in given else [],
        "stars": given.get("stars", "").split(),
        "versions": given.get("versions", "").replace(",", " ").split(),
    }
    wanted = {name: values.pop(name) for name in Filter.model_fields if name in values}
    return BrowseArguments(filter=Filter(**wanted), page=page, **values)
