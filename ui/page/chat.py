"""The Chat tab."""

from collections.abc import Iterator
from typing import Any

import gradio as gr

from sorespot.assistant.answer import Answer
from sorespot.ui.page.render import Blocks, or_explanation, render
from sorespot.ui.page.site import Site, Visit
from sorespot.ui.page.turns import Turn
from sorespot.ui.page.upload import build_upload
from sorespot.ui.page.widgets import Frame, on, panel, text

REDRAW_EVERY = 0.1  # seconds
EARLIER_CONVERSATIONS = 8


class Chat:
    def __init__(self, site: Site) -> None:
        self.site = site
        self.turns: dict[str, tuple[Visit, Blocks, Turn]] = {}  # by visitor: the latest, and what stands above it

    def show(self, request: gr.Request) -> Iterator[Any]:
        visit = self.site.visit(request)
        asked, above, turn = self.turns.get(visit.visitor, (None, [], None))
        if turn and asked == visit and not turn.over.is_set():
            yield from self._follow(visit, above, turn)
        else:
            blocks = self._saved(visit) or self._opening(visit)
            yield blocks if self._latest(visit) is turn else gr.skip()  # a question may have come in meanwhile

    def ask(self, question: str, request: gr.Request) -> Iterator[Any]:
        visit = self.site.visit(request)
        asked, above, previous = self.turns.get(visit.visitor, (None, [], None))
        unsaved = previous and asked == visit and not previous.over.is_set()
        self.stop(request)
        above = above + _turn(visit, previous) if previous and unsaved else self._saved(visit)
        turn = Turn(self.site, visit, question.strip(), previous)
        self.turns[visit.visitor] = (visit, above, turn)
        yield from self._follow(visit, above, turn)

    def stop(self, request: gr.Request) -> None:
        if turn := self._latest(self.site.visit(request)):
            turn.stop()

    def switch(self, request: gr.Request, number: int | None = None) -> Blocks:
        """To an earlier conversation, or else to a new one."""
        self.stop(request)
        visit = self.site.visit(request)
        count = visit.choices.conversations
        if number is None:
            number = count = count + bool(_history(visit, count))
        self.site.choose(request, conversation=number, conversations=count)
        visit = self.site.visit(request)
        self.turns.pop(visit.visitor, None)
        return self._saved(visit) or self._opening(visit)

    def _follow(self, visit: Visit, above: Blocks, turn: Turn) -> Iterator[Any]:
        shown = None
        while not turn.over.is_set():
            if shown != turn.answer:
                shown = turn.answer
                yield above + _turn(visit, turn)
            turn.over.wait(REDRAW_EVERY)
        # Gradio sends a generator's last value again when it ends, which would wipe a newer turn.
        yield above + _turn(visit, turn) if self._latest(visit) is turn else gr.skip()

    def _latest(self, visit: Visit) -> Turn | None:
        return self.turns.get(visit.visitor, (None, None, None))[2]

    def _saved(self, visit: Visit) -> Blocks:
        return [] if visit.empty else [block for answer in _history(visit) for block in _answer(visit, answer)]

    def _opening(self, visit: Visit) -> Blocks:
        from sorespot.assistant.starters import starter_questions

        if visit.empty:
            return []
        numbers = range(visit.choices.conversations, 0, -1)[: EARLIER_CONVERSATIONS + 1]
        earlier = {number: answers[0].question for number in numbers if (answers := _history(visit, number))}
        return [or_explanation(lambda: render("chat.opening", starter_questions(visit.workspace), earlier))]


def _history(visit: Visit, number: int | None = None) -> list[Answer]:
    from sorespot.assistant.conversation import history

    return history(visit.workspace, visit.conversation(number))


def _turn(visit: Visit, turn: Turn) -> Blocks:
    state = "stopped" if turn.stopped else "done" if turn.over.is_set() else "writing"
    return _answer(visit, turn.answer, state, turn.problem)


def _answer(visit: Visit, answer: Answer, state: str = "done", problem: str | None = None) -> Blocks:
    """The summary stands under the headline, where it is seen; after several steps it closes the answer."""
    summary = render("chat.summary", answer, state, problem)
    parts = [render(macro, finding, visit.workspace) for finding in answer.findings for macro in _FINDING_PARTS]
    parts.insert(1 if len(answer.findings) == 1 else len(parts), summary)
    return [render("chat.question", answer.question), render("chat.steps", answer), *parts, render("chat.next", answer)]


_FINDING_PARTS = ("chat.lead", "chat.evidence")


def build_chat(frame: Frame) -> None:
    chat = Chat(frame.site)
    with gr.Tab("Chat", id="chat", elem_id="chat") as tab:
        text(render("frame.welcome"), "when-empty")
        imported = panel("imported")
        with gr.Column(elem_classes=["when-empty", "narrow"]):
            build_upload(frame, imported)
        transcript = panel("transcript", [render("parts.loading")])
        with gr.Row(elem_id="composer", elem_classes="when-loaded"):
            question = gr.Textbox(
                "",
                label="Question",
                placeholder="Ask about your reviews…",
                container=False,
                max_lines=6,
                scale=1,
                elem_id="question",
            )
            send = gr.Button("Ask", variant="primary", scale=0, min_width=0, elem_id="send")
            stop = gr.Button("Stop", scale=0, min_width=0, elem_id="stop")
            new = gr.Button("New chat", scale=0, min_width=0, elem_id="new")

    def ask(question: str, request: gr.Request) -> Iterator[Any]:
        if not question.strip():
            yield gr.skip()
            return
        blocks = chat.ask(question, request)
        yield next(blocks), "", []
        yield from ((each, gr.skip(), gr.skip()) for each in blocks)

    def ask_suggested(request: gr.Request, event: gr.EventData) -> Iterator[Any]:
        blocks = chat.ask(event.value, request)
        yield next(blocks), gr.Tabs(selected="chat"), []
        yield from ((each, gr.skip(), gr.skip()) for each in blocks)

    def resume(request: gr.Request, event: gr.EventData) -> Blocks:
        return chat.switch(request, int(event.value))

    on([tab.select, frame.event("show_chat")], chat.show, None, transcript, trigger_mode="multiple")
    on([question.submit, send.click], ask, question, [transcript, question, imported], trigger_mode="multiple")
    on([frame.event("ask")], ask_suggested, None, [transcript, frame.tabs, imported], trigger_mode="multiple")
    on([stop.click], chat.stop)
    on([new.click], chat.switch, None, transcript)
    on([frame.event("resume")], resume, None, transcript)
