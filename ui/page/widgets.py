"""What the views add to Gradio: panels of rendered HTML, and one way to wire an event."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from types import MethodType
from typing import Any

import gradio as gr
from gradio.events import EventListener

from sorespot.ui.page.render import Blocks
from sorespot.ui.page.site import Site

REFRESH = "() => import('/page/page.js').then(page => page.refresh())"  # after a change to the workspace

# One visitor's slow request must not queue another's, and panels show their own loading states.
_USUAL: dict[str, Any] = {
    "concurrency_limit": None,
    "trigger_mode": "always_last",
    "show_progress": "hidden",
    "api_visibility": "private",
}


@dataclass(frozen=True)
class Frame:
    """What a view is built into."""

    site: Site
    header: gr.HTML
    tabs: gr.Tabs

    def event(self, name: str) -> Any:
        """What a panel's button with this `data-event` sets off. The header's script fires it."""
        return MethodType(EventListener(name).listener, self.header)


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


def on(
    triggers: Sequence[Any], handler: Callable[..., Any], inputs: Any = None, outputs: Any = None, **options: Any
) -> Any:
    return gr.on(triggers, handler, inputs, outputs, **(_USUAL | options))


def then(event: Any, handler: Callable[..., Any], inputs: Any, outputs: Any) -> Any:
    """For a step that redraws panels, which fade while it runs."""
    return event.then(handler, inputs, outputs, **(_USUAL | {"show_progress": "minimal"}))


def choose_from(choices: Sequence[Any], chosen: Any, otherwise: Any = None) -> dict[str, Any]:
    """New choices for a dropdown, keeping the chosen one if it is still among them."""
    values = [choice[1] if isinstance(choice, tuple) else choice for choice in choices]
    return gr.update(choices=choices, value=chosen if chosen in values else otherwise)


def text(html: str, classes: str = "") -> gr.HTML:
    """Fixed HTML. The script fills its `data-status` slots."""
    return gr.HTML(html, js_on_load=None, apply_default_css=False, elem_classes=["own", *classes.split()])
