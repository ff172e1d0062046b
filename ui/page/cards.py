"""The cards of the Overview: each shows one tool's finding."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from analysis.errors import SorespotError
from indexes.filter import Filter
from indexes.second_opinions import pending_opinions
from indexes.workspace import Workspace
from tools import glance
from tools.finding import Finding
from tools.tool import all_tools
from ui.page.render import Blocks, or_explanation, render


@dataclass(frozen=True)
class Card:
    title: str
    tool: str
    shows: tuple[str, ...]  # of "tables", "charts" and "quotes"; the rest is folded away
    wide: bool = False
    arguments: dict[str, Any] = field(default_factory=dict)


OVERVIEW = (
    Card("Top frustrations", "rank_frustrations", ("tables",), wide=True, arguments={"limit": 8}),
    Card("Rating over time", "trend", ("charts",)),
    Card("Rising topics", "rising_topics", ("tables",)),
    Card("Concerns", "find_concerns", ("tables",)),
    Card("Must-haves and delighters", "kano", ("charts",)),
    Card("Apps by topics", "topic_map", ("charts",), wide=True),
)
TOPIC = (
    Card("Summary", "summarise_topic", ("quotes",), wide=True),
    Card("Trend", "trend", ("charts",)),
    Card("Versions", "count_reviews", ("tables",), arguments={"by": "version"}),
)


def draw_cards(workspace: Workspace, cards: Sequence[Card], wanted: Filter, **about: str) -> Iterator[Blocks]:
    """Every card at each step: the finished ones, then placeholders."""
    blocks = [render("overview.card", card, render("parts.loading")) for card in cards]
    state = (workspace.setting("revision"), pending_opinions(workspace))
    for index, card in enumerate(cards):
        blocks[index] = render("overview.card", card, _body(workspace, state, card, wanted, about))
        yield blocks.copy()


def _body(workspace: Workspace, state: object, card: Card, wanted: Filter, about: dict[str, str]) -> str:
    def draw() -> str:
        arguments = all_tools()[card.tool].arguments(filter=wanted, **card.arguments, **about)
        try:
            finding = _finding(workspace, state, card.tool, arguments.model_dump_json())
        except SorespotError as lack:  # such as reviews without dates
            return render("overview.unavailable", str(lack))
        ranks = card.tool == "rank_frustrations"
        lines = glance.trend_lines(workspace, wanted, finding.subjects) if ranks and finding.subjects else {}
        return render("overview.finding", finding, workspace, card.shows, lines)

    return or_explanation(draw)


@lru_cache(maxsize=64)
def _finding(workspace: Workspace, state: object, name: str, arguments: str) -> Finding:
    """`state` is only part of the cache's key."""
    tool = all_tools()[name]
    return tool.run(workspace, tool.arguments.model_validate_json(arguments))
