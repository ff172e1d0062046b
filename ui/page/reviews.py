"""The Reviews tab: search, filters and pages."""

from collections.abc import Iterator
from typing import Any

import gradio as gr

from sorespot.analysis.labels import KINDS
from sorespot.indexes.pipeline.concerns import concern_names
from sorespot.indexes.store.filter import Filter
from sorespot.indexes.store.review import STORE_NAMES
from sorespot.tools.dashboard.browse import BrowseArguments, browse
from sorespot.tools.edit.edit_concerns import edit_concerns
from sorespot.ui.page.counts import offered
from sorespot.ui.page.render import explain, notice, render
from sorespot.ui.page.scope import app_choices, chosen_apps, chosen_topic, topic_choices
from sorespot.ui.page.site import Visit
from sorespot.ui.page.widgets import Frame, Updates, panel, text

ANY = ("Any", "")
ORDERS = [
    ("Best match, or newest", ""),
    ("Newest", "newest"),
    ("Oldest", "oldest"),
    ("Fewest stars", "lowest"),
    ("Most stars", "highest"),
]
FOLDED = ("since", "until", "version", "store", "language", "country", "device", "replied")


def build_reviews(frame: Frame) -> None:
    form: dict[str, Any] = {}  # by the part of the address that each sets

    def choice(name: str, label: str, choices: list[Any], **options: Any) -> None:
        form[name] = gr.Dropdown(choices, label=label, min_width=140, **options)

    def line(name: str, label: str, example: str, min_width: int = 140, **options: Any) -> None:
        form[name] = gr.Textbox("", label=label, placeholder=example, max_lines=1, min_width=min_width, **options)

    def day(name: str, label: str) -> None:
        form[name] = gr.DateTime("", label=label, include_time=False, type="string", min_width=140, elem_id=name)

    text(render("frame.nothing_yet", "Here you can search and read every review."), "when-empty")
    with gr.Column(elem_classes=["when-loaded", "controls"]):
        with gr.Row():
            line("search", "Search", 'Words, a meaning, or "exact text"', scale=3, min_width=300)
            choice("order", "Order", ORDERS, filterable=False)
        with gr.Row():
            choice("app", "App", [ANY])
            choice("stars", "Stars", [ANY, ("1 or 2", "12"), *"12345", ("4 or 5", "45")], filterable=False)
            choice("topic", "Topic", [ANY])
            choice("kind", "Kind", [ANY, *((kind.capitalize(), kind) for kind in KINDS[:-1])], filterable=False)
            choice("concern", "Concern", [ANY], filterable=False)
        with gr.Accordion("More filters", open=False, elem_classes="fold") as more:
            with gr.Row():
                day("since", "From (UTC)")
                day("until", "To (UTC)")
                line("version", "Version", "Such as 4.2")
                stores = [(name.removeprefix("the "), store) for store, name in STORE_NAMES.items()]
                choice("store", "Store", [ANY, *stores], filterable=False)
            with gr.Row():
                line("language", "Language", "Such as en")
                line("country", "Country", "Such as US")
                line("device", "Device", "Such as Pixel")
                choice("replied", "Reply", [ANY, ("Replied", "yes"), ("Not replied", "no")], filterable=False)
    results = panel("results", [render("parts.loading")])

    def draw(visit: Visit) -> Iterator[Updates]:
        if visit.empty:
            yield {results: []}
            return
        concerns = [(found.title, name) for name, found in concern_names(visit.workspace).items()]
        offers = {"app": app_choices(visit), "topic": topic_choices(visit), "concern": concerns}
        updates: Updates = {form[name]: gr.update(choices=[ANY, *choices]) for name, choices in offers.items()}
        if any(getattr(visit.place, name) for name in FOLDED):
            updates[more] = gr.update(open=True)
        yield updates | {results: [_results(visit)]}

    def rule_on_concern(visit: Visit, action: str, review: str, concern: str) -> str | None:
        done = edit_concerns(visit.workspace, action=action, reviews=[review], concern=concern)
        back = {"action": "reset", "review": review, "concern": concern}
        return render("parts.done", done.headline, "rule_on_concern", back) if action == "dismiss" else None

    frame.binds("reviews", form)
    frame.draws("reviews", draw, [form["app"], form["topic"], form["concern"], more, results])
    frame.button("rule_on_concern", rule_on_concern)


def _results(visit: Visit) -> str:
    try:
        return render("reviews.results", visit, browse(visit.workspace, _arguments(visit)))
    except Exception as error:
        return notice(explain(error), tone="problem") + render("reviews.start_again", visit)


def _arguments(visit: Visit) -> BrowseArguments:
    place = visit.place

    def given(*names: str) -> dict[str, Any]:
        return {name: value for name in names if (value := getattr(place, name))}

    wanted = given("store", "language", "country", "device", "replied") | {
        "apps": chosen_apps(visit),
        "stars": list(place.stars),
        "since": place.day("since"),
        "until": place.day("until"),
        "versions": place.version.replace(",", " ").split(),
    }
    return BrowseArguments(
        filter=Filter.model_validate(wanted),
        topic=chosen_topic(visit).reference if place.topic else None,
        among=offered(visit.workspace, place.set) if place.set else None,
        like=place.number("like"),
        page=place.number("p") or 1,
        **given("search", "kind", "concern", "order"),
    )
