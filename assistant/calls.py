"""The calls that a request needs once its tool, subjects and filters are known."""

from dataclasses import replace
from typing import Any

from sorespot.assistant import following
from sorespot.assistant.answer import ToolCall
from sorespot.assistant.arguments import Wanted, fields_of, fill, most_rows
from sorespot.assistant.conversation import Focus
from sorespot.assistant.filters import filters_for, two_sides
from sorespot.assistant.reading.reading import Utterance
from sorespot.indexes.store.filter import Filter
from sorespot.indexes.store.workspace import Workspace

Args = dict[str, Any]
_NOT_CARRIED = ("filter", "other", "skip", "reviews", "subject", "subjects", "stance")


def make_calls(
    workspace: Workspace, name: str, wanted: Wanted, base: Filter, sides: list[Filter], repeated: Focus | None
) -> list[ToolCall]:
    """One for each subject and each side, where the tool takes only one. `repeated` is the call being varied."""
    earlier = repeated.args if repeated and repeated.tool == name else {}
    single = "subject" in fields_of(name) and wanted.subjects
    calls = []
    for subjects in [[subject] for subject in wanted.subjects] if single else [wanted.subjects]:
        args = fill(workspace, name, replace(wanted, subjects=subjects))
        args = _carried(wanted.reading, name, earlier, args) if earlier else args
        placed = _filter_arguments(workspace, wanted.reading, name, base, sides, earlier)
        calls += [ToolCall(name=name, args=filters | args) for filters in placed]
    return calls


def _carried(reading: Utterance, name: str, earlier: Args, args: Args) -> Args:
    """A repeat keeps the earlier arguments that it does not change."""
    fields = fields_of(name)
    changed = ["versions"] if reading.apps or reading.versions else []
    changed += ["like"] if reading.subjects or reading.items else []
    args = {key: value for key, value in earlier.items() if key not in (*_NOT_CARRIED, *changed)} | args
    if following.wants_more(reading) and "limit" in fields:
        shown = earlier.get("limit", fields["limit"].default)
        if "skip" in fields:
            args["skip"] = min(earlier.get("skip", 0) + shown, most_rows(fields["skip"]))
        else:
            args["limit"] = min(shown + (reading.limit or shown), most_rows(fields["limit"]))
    return args


def _filter_arguments(
    workspace: Workspace, reading: Utterance, name: str, base: Filter, sides: list[Filter], earlier: Args
) -> list[Args]:
    fields = fields_of(name)
    if "filter" not in fields:
        return [{}]
    if "other" in fields:
        second: Filter | None
        if "other" in earlier and len(sides) == 1 and len(reading.apps) < 2:
            first, second = _varied_sides(workspace, reading, Filter(**earlier["filter"]), Filter(**earlier["other"]))
        else:
            first, second = two_sides(workspace, reading, base, sides)
        return [{"filter": _plain(first)} | ({"other": _plain(second)} if second else {})]
    if "versions" in fields:
        versions = {"versions": sides[0].versions} if sides[0].versions else {}
        return [{"filter": _plain(side.model_copy(update={"versions": []}))} | versions for side in sides]
    return [{"filter": _plain(side)} for side in sides]


def _varied_sides(workspace: Workspace, reading: Utterance, first: Filter, second: Filter) -> tuple[Filter, Filter]:
    """A new condition applies to both sides, unless it is the very thing that tells them apart."""
    varied = [
        filters_for(workspace, reading, Filter(**side.model_dump(exclude=reading.cleared)))[0]
        for side in (first, second)
    ]
    return first if varied[0] == varied[1] else varied[0], varied[1]


def _plain(wanted: Filter) -> Args:
    return wanted.model_dump(mode="json", exclude_defaults=True)
