"""What "#2" or "#all" points at: rows of the last list, or the reviews last quoted."""

from collections.abc import Sequence
from typing import TypeVar

from sorespot.analysis.errors import SorespotError
from sorespot.assistant.conversation import Focus
from sorespot.indexes.search.subjects import topic_named
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.finding import Finding

ALL = "#all"
PLACES = (ALL, "#last", *(f"#{place}" for place in range(1, 11)))
FEW, MOST = 3, 5  # rows that "each of those" covers, unless and if a number was asked for
REMEMBERED = 100  # names

Row = TypeVar("Row")


def rows_meant(focus: Focus, places: Sequence[str]) -> list[str]:
    if not focus.listed:
        raise SorespotError("There is no list yet for that to refer to. Ask for one first, or name the topic.")
    if ALL in places:
        return focus.listed[: min(focus.values.get("limit", [FEW])[0], MOST)]
    return _at(focus.listed, places, "The last list ends at row {}. Pick one of those, or name the topic.")


def reviews_meant(focus: Focus, places: Sequence[str]) -> list[int]:
    if not focus.quoted:
        raise SorespotError("I haven't just shown any reviews. Ask for examples, then say which you mean.")
    if ALL in places:
        return focus.quoted
    if not places and len(focus.quoted) > 1:
        raise SorespotError("Which review? Name it by its place, such as “the second one”.")
    return _at(focus.quoted, places or ["#1"], "The last answer's reviews end at number {}. Pick one of those.")


def _at(rows: Sequence[Row], places: Sequence[str], too_far: str) -> list[Row]:
    numbers = [len(rows) if place == "#last" else int(place[1:]) for place in places]
    if max(numbers) > len(rows):
        raise SorespotError(too_far.format(len(rows)))
    return [rows[number - 1] for number in dict.fromkeys(numbers)]


def remembered(workspace: Workspace, focus: Focus, finding: Finding) -> dict[str, str]:
    """Topics' names last. A cause's or a feature's is often an everyday word, so it lasts only while it is in view."""
    subjects = focus.values.get("about", [])
    in_view = [*focus.listed, *subjects]
    kept = {name: meant for name, meant in focus.references.items() if meant.startswith("topic:") or name in in_view}
    for name, meant in finding.references.items():
        if not meant.startswith("cause:") or not (name in subjects or topic_named(workspace, name)):
            kept.pop(name, None)
            kept[name] = meant
    return dict(list(kept.items())[-REMEMBERED:])


def addressed(workspace: Workspace, focus: Focus, name: str) -> str:
    """A name from an earlier answer means what it did then, though it was a cause's or has been changed since."""
    reference = focus.references.get(name, name)
    return name if reference == f"topic:{topic_named(workspace, name)}" else reference
