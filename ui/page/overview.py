"""The Overview tab: every topic at a glance, or one topic with the means to rename, merge or hide it."""

from collections.abc import Iterator
from typing import Any

import gradio as gr

from sorespot.tools.dashboard import readouts
from sorespot.tools.edit.edit_topics import edit_topics
from sorespot.ui.page.cards import draw_cards, overview_cards, topic_cards
from sorespot.ui.page.render import Blocks, explain, notice, render
from sorespot.ui.page.widgets import REFRESH, Frame, choose_from, on, panel, text, then

PERIODS = [("All time", 0), ("Latest 7 days", 7), ("Latest 30 days", 30), ("Latest 90 days", 90), ("Latest year", 365)]
ALL_APPS, ALL_TOPICS = ("All apps", ""), ("All topics", "")


def build_overview(frame: Frame) -> None:
    site = frame.site
    with gr.Tab("Overview", id="overview", elem_id="overview") as tab:
        text(render("frame.nothing_yet", "The overview shows ratings, topics and concerns at a glance."), "when-empty")
        with gr.Row(elem_classes=["when-loaded", "controls"]):
            app = gr.Dropdown([ALL_APPS], label="App")
            period = gr.Dropdown(PERIODS, label="Period", filterable=False)
            topic = gr.Dropdown([ALL_TOPICS], label="Topic", scale=2)
        edited = panel("edited")
        heading = panel("overview-heading")
        with gr.Accordion("Rename, merge or hide this topic", open=False, elem_id="editor", elem_classes="fold"):
            with gr.Row():
                with gr.Column(min_width=300), gr.Row(elem_classes="bottom"):
                    name = gr.Textbox("", label="New name", max_lines=1, scale=1)
                    rename = gr.Button("Rename", scale=0, min_width=0)
                with gr.Column(min_width=300), gr.Row(elem_classes="bottom"):
                    others = gr.Dropdown([], label="Topics to merge into this one", multiselect=True, scale=1)
                    merge = gr.Button("Merge", scale=0, min_width=0)
            hide = gr.Button("Hide from rankings", elem_classes="fit")
        cards = panel("cards", [render("parts.loading")])

    def offer_choices(app: str, topic: str, request: gr.Request) -> Any:
        visit = site.visit(request)
        if visit.empty:
            return choose_from([ALL_APPS], ""), choose_from([ALL_TOPICS], ""), gr.skip(), gr.skip()
        apps = readouts.app_names(visit.workspace)
        topics = readouts.topic_names(visit.workspace, [app] if app in apps else [], topic)
        return (
            choose_from([ALL_APPS, *apps], app, ""),
            choose_from([ALL_TOPICS, *topics], topic, ""),
            gr.update(choices=[other for other in topics if other != topic], value=[]),
            "",
        )

    def show(app: str, days: int, topic: str, request: gr.Request) -> Iterator[tuple[Blocks, Blocks]]:
        visit = site.visit(request)
        if visit.empty:
            yield [], []
            return
        workspace = visit.workspace
        try:
            wanted = readouts.latest_days(workspace, [app] if app else [], days)
            if topic:
                top, below = render("overview.topic_heading", topic, wanted), []
                drawn = draw_cards(workspace, topic_cards(workspace, wanted, topic))
            else:
                top = render("overview.key_figures", readouts.key_figures(workspace, wanted), wanted)
                below = [render("overview.hidden", readouts.hidden_topics(workspace))]
                drawn = draw_cards(workspace, overview_cards(wanted))
            yield from (([top], blocks + below) for blocks in drawn)
        except Exception as error:
            yield [notice(explain(error), tone="problem")], []

    def open_topic(app: str, request: gr.Request, event: gr.EventData) -> Any:
        return *offer_choices(app, event.value, request), []

    def edit(request: gr.Request, app: str, topic: str, **change: Any) -> Any:
        try:
            finding = edit_topics(site.visit(request).workspace, **change)
        except Exception as error:
            return *[gr.skip()] * len(choices), [notice(explain(error), tone="problem")]
        kept = finding.subjects[0] if topic and finding.subjects else topic
        return *offer_choices(app, kept, request), [render("overview.edited", finding, change["action"] != "undo")]

    def rename_topic(app: str, topic: str, name: str, request: gr.Request) -> Any:
        return edit(request, app, topic, action="rename", topics=[topic], name=name)

    def merge_topics(app: str, topic: str, others: list[str], request: gr.Request) -> Any:
        return edit(request, app, topic, action="merge", topics=[topic, *others])

    def hide_topic(app: str, topic: str, request: gr.Request) -> Any:
        return edit(request, app, "", action="hide", topics=[topic])

    def unhide_topic(app: str, request: gr.Request, event: gr.EventData) -> Any:
        return edit(request, app, "", action="unhide", topics=[event.value])

    def undo(app: str, topic: str, request: gr.Request) -> Any:
        return edit(request, app, topic, action="undo")

    choices = [app, topic, others, name]
    triggers = [tab.select, frame.event("show_overview"), app.input, period.input, topic.input]
    offered = on(triggers, offer_choices, [app, topic], choices)
    opened = on([frame.event("topic")], open_topic, app, [*choices, edited])
    on([tab.select, app.input, topic.input], lambda: [], None, edited)
    for event in (offered, opened):
        then(event, show, [app, period, topic], [heading, cards])
    for edit_triggers, handler, inputs in (
        ([name.submit, rename.click], rename_topic, [app, topic, name]),
        ([merge.click], merge_topics, [app, topic, others]),
        ([hide.click], hide_topic, [app, topic]),
        ([frame.event("unhide")], unhide_topic, [app]),
        ([frame.event("undo")], undo, [app, topic]),
    ):
        on(edit_triggers, handler, inputs, [*choices, edited], trigger_mode="once").then(None, js=REFRESH)
