"""The ways in which a question can be read, and how likely each is."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from sorespot.analysis.questions.grammar import COPIED, KEEP, SAME, WHOSE, Copy, Request, keepable
from sorespot.analysis.questions.reader import Plan, Prompt, load_reader
from sorespot.assistant.agent.verbs import verbs
from sorespot.assistant.conversation import Focus, Step
from sorespot.assistant.resolve.apps import possible_names
from sorespot.indexes.store.workspace import Workspace

SUBJECTS = ("about", "also", "without")
MANNER = ("stance", "of", "form", "detailed", "all", "csv", WHOSE)  # not worth a question back
APPS = ("app", "not_app")
NAMES_AN_APP = 8  # how much likelier a plan is for each loaded app that it finds
FOLLOWS = 3  # and for keeping the conditions of the request whose verb it borrows
_QUOTES = "\"'“”‘’`"
_LABELS = {
    "also": "and",
    "without": "leaving out",
    "words": "containing",
    "app": "for",
    "not_app": "except",
    "name": "as",
    "limit": "at most",
    "drop": "with any",
    "text": "of",
    "type": "of the kind",
    "kind": "of the kind",
}
_SYMBOLS = {"OURS": "our apps", "RIVALS": "competitors", "ALL": "all apps", "LATEST": "latest", SAME: "the same"}


@dataclass
class Interpretation:
    steps: list[Step]
    chance: float
    unread: bool  # whether the question was so long that its middle, which is in no copy, was left out

    def describe(self) -> str:
        text = ", then ".join(_described(step) for step in self.steps if step.verb != "open")
        return text[:1].upper() + text[1:]


def prompt_for(workspace: Workspace, question: str, focus: Focus) -> Prompt:
    keys = sorted({*focus.values, *focus.unresolved})
    context = (f"verb:{focus.verb}", *(f"key:{key}" for key in keys)) if focus.verb else ()
    names = [name for name in {*focus.listed, *focus.references, *focus.values.get("about", [])} if " " in name]
    rows = [found.span() for name in names for found in re.finditer(rf"(?i)\b{re.escape(name)}(?!\w)", question)]
    return Prompt(question, context, possible_names(workspace, question), tuple(rows))


def readings(prompt: Prompt) -> list[Interpretation]:
    """Best first. Plans that would show the same reviews count as one, with the likeliest of them for all."""
    plans = load_reader().plans(prompt)
    weights = [plan.chance * NAMES_AN_APP ** _apps_named(plan, prompt) * FOLLOWS ** _follows(plan) for plan in plans]
    pairs = zip(weights, plans, strict=True)
    weights = [weight * (weight == max(weights) or _is_possible(plan, prompt)) for weight, plan in pairs]
    scale = sum(plan.chance for plan in plans) / (sum(weights) or 1)
    found: dict[str, Interpretation] = {}
    for weight, plan in sorted(zip(weights, plans, strict=True), key=lambda pair: -pair[0]):
        steps = [as_step(request, prompt) for request in plan.requests]
        unread = prompt.skipped and not any(each.start <= prompt.skipped[0] < each.end for each in _copies(plan))
        found.setdefault(gist(steps, prompt), Interpretation(steps, 0, bool(unread))).chance += weight * scale
    return sorted(found.values(), key=lambda reading: -reading.chance)


def _copies(plan: Plan) -> list[Copy]:
    return [item for request in plan.requests for item in request.items if isinstance(item, Copy)]


def _is_possible(plan: Plan, prompt: Prompt) -> bool:
    """One with more steps than the words can ask for, or an edit of nothing, casts no doubt on a likelier plan."""
    bare = (verbs().get(request.verb) for request in plan.requests if not request.items and request.verb != "undo")
    aimless = any(verb and verb.edits and not verb.reviews for verb in bare)
    return not aimless and len(plan.requests) <= max(2, len(prompt.text.split()) // 2)


def _follows(plan: Plan) -> bool:
    return plan.requests[0].verb == SAME and KEEP in plan.requests[0].items


def _apps_named(plan: Plan, prompt: Prompt) -> int:
    named = {_whole_name(each, prompt)[1:] for each in _copies(plan) if each.key in APPS}
    return len(named & set(prompt.apps))


def _whole_name(copy: Copy, prompt: Prompt) -> Copy:
    """A copy of part of a loaded app's name is of all of it."""
    around = [(start, end) for start, end in prompt.apps if start <= copy.start and copy.end <= end]
    return Copy(copy.key, *around[0]) if copy.key in APPS and around and copy[1:] not in around else copy


def as_step(request: Request, prompt: Prompt) -> Step:
    words: dict[str, list[str]] = {}
    text, last = prompt.text, prompt.context[0].removeprefix("verb:") if prompt.context else "overview"
    for item in request.items:
        key, _, value = (
            item.partition("=") if isinstance(item, str) else (item.key, "", _copied(_whole_name(item, prompt), text))
        )
        if value or key == KEEP:
            words.setdefault(key, []).append(value)
    verb = {SAME: last, "decline": words.pop("why", ["off_topic"])[0]}.get(request.verb, request.verb)
    return Step(verb=verb, words=words)


def _copied(copy: Copy, text: str) -> str:
    before, words, after = text[: copy.start].lower(), text[copy.start : copy.end], text[copy.end :]
    if copy.key == "when" and before.endswith("the "):  # "the last month" is not "last month"
        return f"the {words}"
    if copy.key in SUBJECTS and before.endswith(('"', "“")) and after.startswith(('"', "”")):
        return words if before[:-1].endswith(("about ", "like ")) else f"“{words}”"
    return words.strip(_QUOTES + " ") if copy.key != "text" or words[0] + words[-1] in ('""', "“”") else words


def gist(steps: list[Step], prompt: Prompt) -> str:
    return str([_gist(step, () if place else idle_keys(step, prompt)) for place, step in enumerate(steps)])


def idle_keys(step: Step, prompt: Prompt) -> Collection[str]:
    """Keeping and dropping make no difference where the request before left nothing to keep."""
    last, *keys = [symbol.partition(":")[2] for symbol in prompt.context] or [""]
    left = set(keys) - {"app", *step.words, *step.words.get("drop", [])}
    return () if any(keepable(key, step.verb == last) for key in left) else (KEEP, "drop")


def _gist(step: Step, idle: Collection[str]) -> tuple[str, list[tuple[str, object]]]:
    def shape(key: str, values: list[str]) -> object:
        return (
            sorted(each if each[0] == "#" or each in _SYMBOLS else "" for each in values) if key in COPIED else values
        )

    verb = verbs().get(step.verb)
    looks = verb and "about" in step.words and (verb.exact or "explain" in (verb.name, verb.instead.get("about")))
    idle = (*idle, "kind") if verb and "concern" in verb.fields and "about" in step.words else idle
    drops = [key for key in step.words.get("drop", []) if key not in (*MANNER, *step.words.get("by", []))]
    words = {key: values for key, values in (step.words | {"drop": drops}).items() if values}
    shapes = sorted((key, shape(key, values)) for key, values in words.items() if key not in (*MANNER, *idle))
    return "explain" if looks else step.verb, shapes


def _described(step: Step) -> str:
    verb = verbs().get(step.verb)
    parts = [verb.says if verb else step.verb]
    for key, values in step.words.items():
        shown = [
            _SYMBOLS.get(each) or (each if each[:1] in "#“" or key not in COPIED else f"“{each[:60]}”")
            for each in values
        ]
        if key not in (KEEP, *MANNER):
            label = "" if verb and verb.edits and key in ("about", "app") else _LABELS.get(key, key)
            parts.append(f"{label} {' and '.join(shown)}".strip().replace("#all", "those"))
    return " ".join(parts) + (", with the last question's conditions" if KEEP in step.words else "")
