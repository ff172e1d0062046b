"""The transcript and the box to ask in."""

from collections.abc import Iterator, Sequence

import gradio as gr

from sorespot.assistant.answer import Answer, ToolCall
from sorespot.indexes.store.conversations import chats_of
from sorespot.tools.dashboard.names import app_keys
from sorespot.ui.page.chat.turns import answers_before, current_turn, is_being_answered, saved_answers, start_turn
from sorespot.ui.page.data.upload import build_upload
from sorespot.ui.page.place import BrowserPlace
from sorespot.ui.page.render import Blocks, or_explanation, render
from sorespot.ui.page.scope import chosen_topic, latest_period
from sorespot.ui.page.site import Visit
from sorespot.ui.page.widgets import Frame, Updates, in_browser, panel, text

REDRAW_EVERY = 0.1  # seconds


def build_chat(frame: Frame) -> None:
    site = frame.site
    text(render("frame.welcome"), "when-empty")
    text(render("jobs.slot"), "jobs")
    with gr.Column(elem_classes=["when-empty", "narrow"]):
        build_upload(frame)
    transcript = panel("transcript", [render("parts.loading")])
    with gr.Row(elem_id="composer", elem_classes="when-loaded"):
        box = gr.Textbox(
            "",
            label="Question",
            placeholder="Ask about your reviews…",
            container=False,
            max_lines=6,
            scale=1,
            elem_id="question",
        )
        # Ask comes last, so that no button that appears can slide under a second click.
        new = gr.Button("New chat", scale=0, min_width=0, elem_id="new")
        stop = gr.Button("Stop", scale=0, min_width=0, elem_id="stop")
        send = gr.Button("Ask", variant="primary", scale=0, min_width=0, elem_id="send")

    def draw(visit: Visit) -> Iterator[Updates | None]:
        if visit.empty or not (turn := current_turn(site, visit)):
            yield {transcript: [] if visit.empty else _answers(visit, saved_answers(visit)) or [_opening(visit)]}
            return
        earlier, above, drawn, over = None, [], None, False
        while not over:
            over = turn.over.wait(REDRAW_EVERY if drawn else 0)
            if earlier is not turn.earlier:
                earlier, drawn = turn.earlier, None
                above = _answers(visit, answers_before(visit, turn))
            now = (turn.shown, over)
            yield None if now == drawn else {transcript: above + _answer(visit, now[0], not over, turn.problem)}
            drawn = now

    def ask(visit: Visit, question: str) -> None:
        if question.strip():
            start_turn(site, visit, question.strip())

    def ask_once(visit: Visit, question: str, calls: Sequence[ToolCall] = ()) -> None:
        """A button may be pressed again just because its answer is slow to show."""
        if not is_being_answered(site, visit, question):
            start_turn(site, visit, question, calls)

    def summarise(visit: Visit, shown: str) -> None:
        """The topic at the address that was `shown`, on the same reviews."""
        there = Visit(visit.visitor, BrowserPlace.parse(shown), visit.workspace)
        topic, wanted = chosen_topic(there), latest_period(there)
        arguments = {"subject": topic.reference, "filter": wanted.model_dump(mode="json", exclude_defaults=True)}
        call = ToolCall(name="summarise_topic", args=arguments, chosen_by="page")
        ask_once(visit, f"Summarise “{topic.name}” for {wanted.describe()}", [call])

    def stop_answer(visit: Visit) -> None:
        if turn := current_turn(site, visit):
            turn.stop.set()

    frame.draws("chat", draw, [transcript], fades=False)
    frame.acts([box.submit, send.click], ask, [box], clears={box: ""}, address="chatAddress()")
    frame.button("ask", ask_once, address="chatAddress()")
    frame.button("summarise", summarise, address="chatAddress()")
    frame.acts([stop.click], stop_answer)
    in_browser([new.click], "() => sorespot.newChat()")


def _opening(visit: Visit) -> str:
    from sorespot.assistant.starters import starter_questions

    workspace = visit.workspace
    return or_explanation(
        lambda: render("chat.opening", visit, starter_questions(workspace), chats_of(workspace, visit.visitor))
    )


def _answers(visit: Visit, answers: list[Answer]) -> Blocks:
    return [block for answer in answers for block in _answer(visit, answer)]


def _answer(visit: Visit, answer: Answer, under_way: bool = False, problem: str | None = None) -> Blocks:
    """The summary stands under the first headline, where it is seen."""
    state = "stopped" if answer.stopped else "writing" if under_way else "done"
    apps = {tuple((call.args.get("filter") or {}).get("apps", [])) for call in answer.tools}
    only = apps.pop() if len(apps) == 1 else ()
    app = app_keys(visit.workspace).get(only[0]) if len(only) == 1 else None  # for which its topics open
    parts = [
        block
        for finding in answer.findings
        for block in (render("chat.lead", visit, finding, answer.caveats), render("chat.evidence", visit, finding, app))
    ]
    parts.insert(1, render("chat.summary", answer, state, problem))
    return [render("chat.question", answer.question), render("chat.steps", answer), *parts, render("chat.next", answer)]
