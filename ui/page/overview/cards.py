"""The cards of the Overview: each shows one tool's finding."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any

from sorespot.analysis.errors import SorespotError
from sorespot.indexes.pipeline.second_opinions import pending_opinions
from sorespot.indexes.store.concerns import rulings
from sorespot.indexes.store.filter import Filter
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.dashboard import readouts
from sorespot.tools.finding import Finding
from sorespot.tools.tool import all_tools
from sorespot.ui.page.render import Blocks, or_explanation, render
from sorespot.ui.page.site import Visit

PATIENCE = 0.4  # seconds before placeholders stand in for the cards that are still to come


@dataclass(frozen=True)
class Card:
    title: str
    tool: str
    shows: str  # the macro in overview.html that draws the finding
    arguments: dict[str, Any]
    wide: bool = False


def overview_cards(wanted: Filter) -> list[Card]:
    about: dict[str, Any] = {"filter": wanted}
    return [
        Card("Top frustrations", "rank_frustrations", "table", about | {"limit": 8}, wide=True),
        Card("Rising topics: is anything on fire?", "rising_topics", "table", about | {"limit": 5}, wide=True),
        Card("Rating over time", "trend", "chart", about),
        Card("Kano classes", "kano", "chart", about),
        Card("Concerns", "find_concerns", "table", about, wide=True),
        Card("Apps by topics", "topic_map", "chart", about, wide=True),
    ]


def topic_cards(workspace: Workspace, wanted: Filter, topic: str) -> list[Card]:
    """Version numbers mean nothing across apps, so they are those of the app that raises the topic most."""
    about: dict[str, Any] = {"filter": wanted, "subject": topic}
    apps = readouts.apps_raising(workspace, wanted, topic)
    one_app = wanted.model_copy(update={"apps": apps[:1] or wanted.apps})
    versions = f"Versions of {apps[0]}" if apps else "Versions"
    return [
        Card("", "summarise_topic", "headline", about, wide=True),
        Card("Causes", "summarise_topic", "causes", about),
        Card("Trend", "trend", "chart", about),
        Card(versions, "count_reviews", "breakdown", about | {"filter": one_app, "by": "version"}),
        *([Card("Apps", "count_reviews", "breakdown", about | {"by": "app"}, wide=True)] if len(apps) > 1 else []),
        Card("More of what they say", "summarise_topic", "voices", about, wide=True),
    ]


def draw_cards(visit: Visit, cards: Sequence[Card]) -> Iterator[Blocks]:
    workspace = visit.workspace
    blocks = [render("overview.card", card, render("parts.loading")) for card in cards]
    revision, began = workspace.setting("revision"), time.monotonic()
    for index, card in enumerate(cards):
        # Second opinions change the concerns without changing the revision.
        verdicts = card.tool == "find_concerns" and (pending_opinions(workspace), rulings(workspace).to_json())
        state = (revision, verdicts, datetime.now(UTC).date())
        blocks[index] = render("overview.card", card, _body(visit, state, card))
        if card is cards[-1] or time.monotonic() - began > PATIENCE:
            yield blocks.copy()


def _body(visit: Visit, state: object, card: Card) -> str:
    def draw() -> str:
        arguments = all_tools()[card.tool].arguments(**card.arguments)
        try:
            finding, lines = _compute(visit.workspace, state, card.tool, arguments.model_dump_json())
        except SorespotError as lack:  # such as reviews without dates
            return render("overview.unavailable", str(lack))
        return render(f"overview.{card.shows}", visit, finding, *filter(None, [lines]))

    return or_explanation(draw)


@lru_cache(maxsize=64)
def _compute(workspace: Workspace, state: object, name: str, as_json: str) -> tuple[Finding, dict[str, list[float]]]:
    """`state` is only part of the cache's key."""
    tool = all_tools()[name]
    arguments = tool.arguments.model_validate_json(as_json)
    finding = tool.run(workspace, arguments)
    ranks = name == "rank_frustrations"
    return finding, readouts.trend_lines(workspace, arguments.filter, finding.subjects) if ranks else {}
