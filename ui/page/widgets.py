"""What the views add to Gradio: panels of rendered HTML, and events that neither lose nor overwrite what a user did.

Left to itself, Gradio drops an event while the same control's last is pending, and shows answers in whatever order they
come. So here every event is sent, the server takes actions in order, and the browser shows no answer after a newer one.
Only the browser writes to a field, so no answer can wipe what has been typed since.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing
from itertools import count
from json import dumps
from types import MethodType
from typing import Any

import gradio as gr
from gradio.events import EventListener

from sorespot.ui.page.ordering import requests_of
from sorespot.ui.page.render import Blocks, explain, notice, render
from sorespot.ui.page.site import Site

Updates = dict[Any, Any]  # by component

# One visitor's slow request must not queue another's, and panels show their own loading states.
_USUAL: dict[str, Any] = {
    "concurrency_limit": None,
    "trigger_mode": "multiple",
    "show_progress": "hidden",
    "api_visibility": "private",
}
_EDITED_ON = {"textbox": ["submit", "blur"], "dropdown": ["input"], "datetime": ["change"]}

_serial = count(1)


class Mailbox:
    """Where the server leaves updates for `outputs`. The browser makes them, unless it has made later ones.

    Gradio streams by changing the last value in place, perhaps before it was shown. So each delivery holds all that the
    earlier ones did, and is a list, which Gradio replaces whole when the stream ends on a skip.
    """

    def __init__(self, name: str, outputs: Sequence[Any]) -> None:
        self.outputs = outputs
        self.parts = contents, bell = gr.JSON(visible=False), gr.Number(visible=False)
        in_browser([bell.change], f"delivery => sorespot.receive({dumps(name)}, delivery)", [contents], outputs)

    def deliver(self, number: int, updates: Updates, mark: str = "") -> tuple[list[Any], int]:
        return [number, [updates.get(each, gr.skip()) for each in self.outputs], mark], next(_serial)


class Frame:
    """What a view is built into. Only `draws` fills a view; links, fields and actions just lead to that."""

    def __init__(self, site: Site, header: gr.HTML, said: gr.HTML) -> None:
        self.site, self.header = site, header
        self.said = said  # outcomes and questions, which float in view wherever the page is scrolled to
        self._outcomes = Mailbox("said", [said])
        # Every event's first inputs. The script fills in the address and the event's number.
        self._first = [gr.Textbox(visible=False), gr.Number(visible=False, precision=0)]
        gr.on([self.event("listen")], lambda: None, **_USUAL)  # see `listen` in page.js

    def event(self, name: str) -> Any:
        """One that the header's script fires."""
        return MethodType(EventListener(name).listener, self.header)

    def draws(self, tab: str, draw: Callable[..., Any], outputs: Sequence[Any], fades: bool = True) -> None:
        """`draw(visit)` yields `Updates`, or None to pass time, until it ends or the browser asks again."""
        mailbox = Mailbox(tab, [self.said, *outputs])

        def run(request: gr.Request, address: str, number: int) -> Iterator[Any]:
            requests = requests_of(request.session_hash)
            requests.newest_draw = max(requests.newest_draw, number)
            so_far: Updates = {}
            mark = ""
            try:
                visit = self.site.visit(request, address)
                mark = self.site.mark(visit.workspace, visit.place.chat)
                with closing(draw(visit)) as steps:
                    for updates in steps:
                        if requests.newest_draw != number:
                            break
                        if updates:
                            so_far |= updates
                            yield mailbox.deliver(number, so_far, mark)
            except Exception as error:
                yield mailbox.deliver(number, so_far | {self.said: [notice(explain(error), tone="problem")]}, mark)
            yield gr.skip()  # or Gradio sends the whole of the last again

        fading = [each for each in outputs if isinstance(each, gr.HTML)]
        options = _USUAL | ({"show_progress": "minimal", "show_progress_on": fading} if fades else {})
        gr.on([self.event(f"draw_{tab}")], run, self._first, mailbox.parts, js="() => sorespot.nextDraw()", **options)

    def binds(self, tab: str, fields: Mapping[str, Any]) -> None:
        """Each field shows the part of the address with its name, and changes it. Neither takes the server."""
        self.on_arrival(tab, list(fields.values()), f"{dumps(list(fields))}.map(sorespot.part)")
        for name, field in fields.items():
            events = [getattr(field, each) for each in _EDITED_ON[field.get_block_name()]]
            in_browser(events, f"value => sorespot.change({dumps(tab)}, {dumps(name)}, value)", [field])

    def on_arrival(self, tab: str, outputs: Sequence[Any], values: str) -> None:
        """Set components to these JavaScript `values` whenever the address changes to one in this tab."""
        in_browser([self.event(f"arrive_{tab}")], f"() => {values}", outputs=outputs)

    def acts(
        self,
        triggers: Sequence[Any],
        act: Callable[..., str | None],
        inputs: Sequence[Any] = (),
        clears: Mapping[Any, Any] = {},
        address: str = "address()",
        slow: bool = False,
        **options: Any,
    ) -> None:
        """`act(visit, *inputs, **data)` returns HTML to say, and then the view is drawn again.

        `data` is what a panel's button and its form hold. `clears` gives fields their values once they have been read.
        `address` is the script's call that gives the place to act in.
        """

        def run(request: gr.Request, event: gr.EventData, address: str, number: int, *values: Any) -> Iterator[Any]:
            data = event.fields if event.target is self.header else {}
            requests = requests_of(request.session_hash)
            if slow:
                yield self._say(render("parts.working"))
            with (requests.slow if slow else requests.quick).turn(number):
                try:
                    outcome = self._say(act(self.site.visit(request, address), *values, **data))
                except Exception as error:
                    outcome = self._say(notice(explain(error), tone="problem"))
            yield outcome

        # Gradio runs an event's listeners one after the other, so this has ended before the next begins.
        taken = f"sorespot.{address}, {dumps(slow)}, values.slice(0, {len(inputs)}), {dumps([[], *clears.values()])}"
        in_browser(triggers, f"(...values) => sorespot.takeAction({taken})", inputs, [self.said, *clears])
        options |= _USUAL | {"js": "() => sorespot.nextAction()"}
        done = gr.on(triggers, run, [*self._first, *inputs], self._outcomes.parts, **options)
        done.then(None, js="() => sorespot.acted()", **_USUAL)

    def button(self, name: str, act: Callable[..., str | None], **options: Any) -> None:
        """For a panel's buttons with this `data-event`."""
        self.acts([self.event(name)], act, **options)

    def _say(self, html: str | None) -> Any:
        return self._outcomes.deliver(next(_serial), {self.said: [html]}) if html else gr.skip()


def in_browser(triggers: Sequence[Any], js: str, inputs: Sequence[Any] = (), outputs: Sequence[Any] = ()) -> None:
    """`js` must wait for nothing, so that it has run before the user's next action."""
    gr.on(triggers, None, list(inputs), list(outputs), js=js, **_USUAL)


def panel(name: str, blocks: Blocks | None = None) -> gr.HTML:
    """Shows `Blocks`. An unchanged block keeps its chart, focus and folds while its neighbours stream in."""
    return gr.HTML(
        blocks or [],
        html_template='<div class="blocks"></div>',
        js_on_load="import('/page/page.js').then(page => page.showBlocks(element, props, watch))",
        apply_default_css=False,
        elem_id=name,
        elem_classes="own",
    )


def text(html: str, classes: str = "") -> gr.HTML:
    """Fixed HTML. The script fills its `data-status` slots."""
    return gr.HTML(html, js_on_load=None, apply_default_css=False, elem_classes=["own", *classes.split()])
