"""Fills a tool's arguments from a request by their field names, so that a new tool needs no code here."""

from dataclasses import dataclass
from typing import Any, get_args

from annotated_types import Le
from pydantic.fields import FieldInfo

from sorespot.assistant.reading.reading import Utterance
from sorespot.assistant.reading.words import WORD, sense
from sorespot.indexes.pipeline.concerns import concerns_meant
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.tool import all_tools

_GROUPS = {
    "os": r"os(?: versions?)?|operating systems?|(?:android|ios) versions?",
    "version": r"(?:app )?versions?|builds?|releases?",
    "device": r"devices?|phones?|models?|handsets?",
    "country": r"country|countries|markets?|regions?",
    "language": r"languages?",
    "store": r"stores?|platforms?",
    "month": r"months?",
    "app": r"apps?|games?",
    "rating": r"ratings?|stars?|scores?",
}
_IMPLIED_GROUPS = {
    "rating": (
        r"(?:star|rating|score)s? (?:distribution|breakdown|split|histogram|spread)(?! by)|"
        r"(?:distribution|breakdown|spread) of (?:the )?(?:stars|ratings|scores)(?! by)"
    ),
    "version": r"(?:old|older|outdated|new|newer) (?:versions?|builds?|releases?)",
    "month": r"monthly",
    "country": r"where .* from",
    "language": r"foreign|translated|other languages",
    "app": r"all apps",
}
_WHETHER_ONLY = (
    r"(?:did|does|do) (?:you|that|those|this|it) (?:count|include|cover)|"
    r"(?:is|are) (?:it|that|this|they|those) (?:only|just|all|limited|specific|\w+ only)"
)
_SENSED = {"secrecy": "privacy", "deceit": "deceptive_billing"}
_SWITCHES = {
    "detailed": r"repro\w*|steps|detail\w*|specifics|longest|in depth|informative|trigger",
    "bugs_only": r"bugs?|defects?|glitch\w*|faults?",
}
_STANCES = {"critical": "complaints and requests are", "approving": "praise is"}


@dataclass(frozen=True)
class Wanted:
    """What a request asks of any tool, besides its filter."""

    reading: Utterance
    subjects: list[str]
    reviews: list[int]
    stance: str | None = None


def grouping(reading: Utterance) -> str | None:
    for name, words in _GROUPS.items():
        lead = "by|per|for each|for every|each|across" + (
            "" if name == "rating" else "|which" if name == "app" else "|which|what|one|certain|some|specific"
        )
        if reading.has(
            rf"(?:{lead}) (?:the |star |STORE |DEVICE )?(?:{words})|(?:{words})[ -](?:wise|split|breakdown)"
            if name != "rating"
            else rf"(?:{lead}) (?:star )?(?:{words})"
        ):
            return name
    return next((name for name, words in _IMPLIED_GROUPS.items() if reading.has(words)), None)


def widen_for_split(reading: Utterance) -> None:
    """A split by some field shows all its values: "did you count the Spanish ones?", "is it only on 8.4?"."""
    if reading.has(_WHETHER_ONLY):
        for name in ("language", "country", "store", "device", "os"):
            reading.text += f" by {name}" if reading.values.pop(name, None) else ""
        if reading.versions:
            reading.versions, reading.text = [], f"{reading.text} by version"
    if len(reading.apps) > 1 and not grouping(reading):
        reading.text += " by app"
    if (by := grouping(reading)) and by != "month":
        reading.cleared.add({"version": "versions", "rating": "stars", "app": "apps"}.get(by, by))


def fields_of(name: str) -> dict[str, FieldInfo]:
    return all_tools()[name].arguments.model_fields if name in all_tools() else {}


def takes_subject(name: str) -> bool:
    return bool({"subject", "subjects"} & set(fields_of(name)))


def fill(workspace: Workspace, tool: str, wanted: Wanted) -> dict[str, Any]:
    reading, fields = wanted.reading, fields_of(tool)
    offered: dict[str, Any] = {
        "subject": wanted.subjects[0] if wanted.subjects else None,
        "subjects": wanted.subjects,
        "stance": wanted.stance,
        "reviews": wanted.reviews,
        "like": wanted.reviews,
        "limit": reading.limit,
        "by": grouping(reading),
        "text": reading.pasted or " ".join(reading.quoted),
        "concern": named_concern(workspace, reading) if "concern" in fields else None,
        "of": "topics"
        if reading.has(r"features?|topics?")
        else "dimensions"
        if reading.has(r"dimensions?|ux")
        else None,
    } | {name: reading.has(words) for name, words in _SWITCHES.items()}
    args = {name: value for name, value in offered.items() if value and name in fields}
    if "stance" in args:
        reading.note(f"Only the {_STANCES[args['stance']]} counted, not every mention.")
    if "by" in args and args["by"] not in _choices(fields["by"].annotation):
        reading.note(f"This answer is not split by {args.pop('by')}.")
    if "limit" in args and args["limit"] > (most := most_rows(fields["limit"])):
        args["limit"] = most
        reading.note(f"I show at most {most} at a time.")
    return args


def most_rows(field: FieldInfo) -> int:
    return next((int(bound.le) for bound in field.metadata if isinstance(bound, Le)), 100)  # type: ignore[call-overload]


def _choices(annotation: Any) -> list[Any]:
    return [choice for part in get_args(annotation) for choice in _choices(part)] or [annotation]


def named_concern(workspace: Workspace, reading: Utterance) -> str | None:
    """The one concern that the request names. With none or several, the tool reports them all."""
    names = concerns_meant(workspace, reading.text).concerns
    names = names or [_SENSED[meant] for meant in set(map(sense, WORD.findall(reading.text))) if meant in _SENSED]
    return names[0] if len(names) == 1 else None
