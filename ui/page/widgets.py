"""What the views add to Gradio: panels of rendered HTML, and events that know the browser's address."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from json import dumps
from types import MethodType
from typing import Any

import gradio as gr
from gradio.events import EventListener

from sorespot.ui.page.render import Blocks, explain, notice, render
from sorespot.ui.page.site import Site

Updates = dict[Any, Any]  # by component

# One visitor's slow request must not queue another's, and panels show their own loading states.
_USUAL: dict[str, Any] = {"concurrency_limit": None, "show_progress": "hidden", "api_visibility": "private"}
_EDITED_ON = {"textbox": ["submit", "blur"], "dropdown": ["input"], "datetime": ["change"]}
_PAGE = "(await import('/page/page.js'))"


@dataclass(frozen=True)
class Frame:
    """What a view is built into. Only `draws` fills a view; links, fields and actions just lead to that."""

    site: Site
    header: gr.HTML
    address: gr.Textbox  # stands in for the address among an event's inputs
    newest: gr.State  # in a list, the number of the browser's last request to draw
    said: gr.HTML  # outcomes and questions, which float in view wherever the page is scrolled to

    def event(self, name: str) -> Any:
        """One that the header's script fires."""
        return MethodType(EventListener(name).listener, self.header)

    def draws(
        self, tab: str, draw: Callable[..., Any], outputs: Sequence[Any], inputs: Sequence[Any] = (), **options: Any
    ) -> None:
        """`draw(visit, *inputs)` yields `Updates`, or None to pass time, until it ends or the browser asks again."""

        def run(
            request: gr.Request, event: gr.EventData, address: str, newest: list[int], *values: Any
        ) -> Iterator[Any]:
            newest[0] = max(newest[0], event.number)
            try:
                with closing(draw(self.site.visit(request, address), *values)) as steps:
                    for updates in steps:
                        if newest[0] != event.number:
                            break
                        if updates:
                            yield updates
            except Exception as error:
                yield self.say(notice(explain(error), tone="problem"))
            yield gr.skip()  # Gradio sends the last value again at the end, when it may be out of date

        fading = [each for each in outputs if isinstance(each, gr.HTML)]
        options = {"trigger_mode": "multiple", "show_progress": "minimal", "show_progress_on": fading} | options
        self._on([self.event(f"draw_{tab}")], run, [self.newest, *inputs], outputs, "address()", **options)

    def binds(self, tab: str, fields: Mapping[str, Any]) -> None:
        """Each field shows the part of the address with its name, and changes it. Neither takes the server."""
        self.on_arrival(tab, list(fields.values()), f"{dumps(list(fields))}.map({_PAGE}.part)")
        for name, field in fields.items():
            events = _EDITED_ON[field.get_block_name()]
            change = f"async value => {_PAGE}.change({dumps(tab)}, {dumps(name)}, value)"
            gr.on([getattr(field, each) for each in events], None, field, js=change, **_USUAL)

    def on_arrival(self, tab: str, outputs: Sequence[Any], values: str) -> None:
        """Set components to these JavaScript `values` whenever the address changes to one in this tab."""
        gr.on([self.event(f"arrive_{tab}")], None, None, list(outputs), js=f"async () => {values}", **_USUAL)

    def acts(
        self,
        triggers: Sequence[Any],
        act: Callable[..., Updates | None],
        inputs: Sequence[Any] = (),
        outputs: Sequence[Any] = (),
        address: str = "address()",
        slow: bool = False,
        **options: Any,
    ) -> None:
        """`act(visit, *inputs, **data)`, where `data` is what a panel's button and its form hold. Then the view is
        drawn again. `address` is the script's call that gives the place to act in."""

        def run(request: gr.Request, event: gr.EventData, address: str, *values: Any) -> Iterator[Updates]:
            data = event.fields if event.target is self.header else {}
            if slow:
                yield self.say(render("parts.working"))
            try:
                yield {self.said: []} | (act(self.site.visit(request, address), *values, **data) or {})
            except Exception as error:
                yield self.say(notice(explain(error), tone="problem"))

        done = self._on(triggers, run, inputs, outputs, address, **options)
        done.then(None, js=script("refresh()"), **_USUAL)

    def button(self, name: str, act: Callable[..., Updates | None], **options: Any) -> None:
        """For a panel's buttons with this `data-event`."""
        self.acts([self.event(name)], act, trigger_mode="multiple", **options)

    def say(self, html: str) -> Updates:
        return {self.said: [html]}

    def _on(
        self,
        triggers: Sequence[Any],
        run: Any,
        inputs: Sequence[Any],
        outputs: Sequence[Any],
        address: str,
        **options: Any,
    ) -> Any:
        js = f"async (_, ...rest) => [{_PAGE}.{address}, ...rest.slice(0, {len(inputs)})]"
        return gr.on(triggers, run, [self.address, *inputs], [self.said, *outputs], js=js, **(_USUAL | options))


def script(call: str) -> str:
    return f"async () => {{ {_PAGE}.{call}; }}"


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
