"""Findings as HTML. The templates escape every value, and no text passes through Markdown."""

import logging
from collections.abc import Callable
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from pydantic import ValidationError
from pydantic_core import to_json

from sorespot.analysis.errors import SorespotError
from sorespot.indexes.store.review import STORE_NAMES
from sorespot.tools.cell_text import cell_text, figure_columns, text_rows
from sorespot.tools.dashboard.names import shown_name
from sorespot.tools.finding import Chart, Finding, Ticket
from sorespot.tools.shared.evidence import plural
from sorespot.ui.charts import spec
from sorespot.ui.page import counts
from sorespot.ui.page.site import Visit
from sorespot.ui.trackers import HOW_TO_SET_UP, ticket_links

Blocks = list[str]  # the browser redraws only those that changed


def render(macro: str, *arguments: Any, **named: Any) -> str:
    """`macro` is "template.macro"."""
    template, name = macro.split(".")
    return str(getattr(_templates.get_template(f"{template}.html").module, name)(*arguments, **named))


def notice(*lines: str, tone: str = "plain") -> str:
    return render("parts.notice", lines, tone)


def explain(error: Exception) -> str:
    if isinstance(error, SorespotError):
        return str(error)
    if isinstance(error, ValidationError):
        faults = ((each["input"], str(each["loc"][0])) for each in error.errors())
        return " ".join(f"“{str(value)[:40]}” cannot be used for the {field}." for value, field in faults)
    logging.getLogger(__name__).error("Unexpected failure", exc_info=error)
    return "Something went wrong. The terminal that runs sorespot has the details; try again."


def or_explanation(draw: Callable[[], str]) -> str:
    try:
        return draw()
    except Exception as error:
        return notice(explain(error), tone="problem")


def _topic_links(visit: Visit, finding: Finding, app: str | None) -> dict[str, str]:
    """By the names that the finding used, whatever the topics are called now."""
    ids = {
        name: meant.removeprefix("topic:") for name, meant in finding.references.items() if meant.startswith("topic:")
    }
    return {name: visit.place.to("overview", topic=ids[name], app=app, days=visit.place.days) for name in ids}


def _tracker_links(tickets: list[Ticket]) -> tuple[list[dict[str, str]], str | None]:
    """Each ticket's, or else why there are none."""
    try:
        links = list(map(ticket_links, tickets))
    except SorespotError as error:
        return [], str(error)
    return links, None if any(links) else HOW_TO_SET_UP


def _chart_json(chart: Chart, visit: Visit, finding: Finding) -> str:
    marks = counts.mark_pieces(finding, chart)
    links = [counts.link_to(visit, each.reviews, each.title) if each.reviews else None for each in marks]
    return to_json(spec(chart, links), inf_nan_mode="null").decode()


def _as_arguments(arguments: dict[str, Any]) -> str:
    return ", ".join(f"{name}={to_json(value).decode()}" for name, value in arguments.items())


_templates = Environment(
    loader=PackageLoader("sorespot.ui.page"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.globals |= {
    "offer": counts.offer,
    "link_to": counts.link_to,
    "cell_pieces": counts.cell_pieces,
    "headline_pieces": counts.headline_pieces,
    "finding_title": counts.finding_title,
    "topic_links": _topic_links,
    "tracker_links": _tracker_links,
    "shown_name": shown_name,
    "plural": plural,
    "store_names": STORE_NAMES,
}
_templates.filters |= {
    "figure_columns": figure_columns,
    "cell_text": cell_text,
    "text_rows": text_rows,
    "chart_json": _chart_json,
    "as_arguments": _as_arguments,
}
