"""The tab's fields, and what it shows for them."""

from collections.abc import Iterator

import gradio as gr

from sorespot.indexes.store.topic_history import edit_history
from sorespot.tools.dashboard import readouts
from sorespot.tools.dashboard.names import find_topic, hidden_topics
from sorespot.tools.watching.alerts import recent_alerts
from sorespot.ui.page.overview.cards import draw_cards, overview_cards, topic_cards
from sorespot.ui.page.overview.editing import build_editor
from sorespot.ui.page.render import Blocks, explain, notice, render
from sorespot.ui.page.scope import app_choices, chosen_topic, latest_period, topic_choices
from sorespot.ui.page.site import Visit
from sorespot.ui.page.widgets import Frame, Updates, panel, text

PERIODS = [("All time", ""), *((f"Latest {days} days", str(days)) for days in (7, 30, 90)), ("Latest year", "365")]
ALL_APPS, ALL_TOPICS = ("All apps", ""), ("All topics", "")


def build_overview(frame: Frame) -> None:
    text(render("frame.nothing_yet", "The overview shows ratings, topics and concerns at a glance."), "when-empty")
    with gr.Row(elem_classes=["when-loaded", "controls"]):
        app = gr.Dropdown([ALL_APPS], label="App", min_width=140)
        period = gr.Dropdown(PERIODS, label="Period", filterable=False, min_width=140)
        topic = gr.Dropdown([ALL_TOPICS], label="Topic", scale=2)
    heading = panel("overview-heading")
    others = build_editor(frame)
    cards = panel("cards", [render("parts.loading")])

    def draw(visit: Visit) -> Iterator[Updates]:
        if visit.empty:
            yield {heading: [], cards: []}
            return
        topics = topic_choices(visit)
        choices = {
            app: gr.update(choices=[ALL_APPS, *app_choices(visit)]),
            topic: gr.update(choices=[ALL_TOPICS, *topics]),
            others: gr.update(choices=[choice for choice in topics if choice[1] != visit.place.topic]),
        }
        try:
            for top, blocks in (_one_topic if visit.place.topic else _every_topic)(visit):
                yield choices | {heading: [top], cards: blocks}
                choices = {}
        except Exception as error:
            yield choices | {heading: [notice(explain(error), tone="problem")], cards: []}

    frame.binds("overview", {"app": app, "days": period, "topic": topic})
    frame.draws("overview", draw, [app, topic, others, heading, cards])


def _every_topic(visit: Visit) -> Iterator[tuple[str, Blocks]]:
    workspace, wanted = visit.workspace, latest_period(visit)
    top = render("overview.key_figures", visit, readouts.key_figures(workspace, wanted), wanted)
    above = [render("overview.alerts", visit, recent_alerts(workspace, wanted.apps))]
    below = [
        render("overview.hidden", visit, hidden_topics(workspace)),
        render("overview.history", edit_history(workspace)),
    ]
    return ((top, above + blocks + below) for blocks in draw_cards(visit, overview_cards(wanted)))


def _one_topic(visit: Visit) -> Iterator[tuple[str, Blocks]]:
    workspace, wanted, topic = visit.workspace, latest_period(visit), chosen_topic(visit)
    edits = [edit for edit in edit_history(workspace) if topic in (find_topic(workspace, each) for each in edit.topics)]
    top, below = render("overview.topic_heading", visit, topic, wanted), [render("overview.history", edits)]
    return ((top, blocks + below) for blocks in draw_cards(visit, topic_cards(workspace, wanted, topic.reference)))
