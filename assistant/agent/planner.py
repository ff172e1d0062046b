"""Reads a question as tool calls, a step at a time, so that a later step can refer to an earlier one's rows."""

from collections import deque
from dataclasses import dataclass, field, replace

from sorespot.analysis.errors import SorespotError
from sorespot.analysis.language import ENGLISH, UNKNOWN, detect_language
from sorespot.analysis.progress import Progress, silent
from sorespot.analysis.questions.grammar import KEEP, WHOSE, keepable
from sorespot.analysis.questions.reader import load_reader
from sorespot.assistant.agent.calls import Calls, fitting_verb, values_of
from sorespot.assistant.agent.readings import Interpretation, prompt_for, readings
from sorespot.assistant.agent.verbs import Verb, verbs
from sorespot.assistant.answer import ToolCall
from sorespot.assistant.conversation import Focus, Step
from sorespot.assistant.resolve.request import Resolver, Values, apps_in
from sorespot.assistant.resolve.rows import remembered
from sorespot.indexes.store.frames import all_apps
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.finding import Finding

SURE, SURE_OF_EDIT = 0.7, 0.85  # the chance of a reading below which the user is asked
WORTH_OFFERING = 0.04
MOST_OFFERED = 3
MOST_SHOWN = 5000  # reviews remembered as quoted
UNREAD = "That message is long, so I read only its beginning and its end."


@dataclass
class PlannedStep:
    """Calls to make, or else one of `reply`, `rewrite` and `agrees`."""

    calls: list[ToolCall] = field(default_factory=list)
    understood: str | None = None  # in plain words, such as "top bugs; Pacewick; since 2026-03-01"
    unapplied: list[str] = field(default_factory=list)  # a sentence for each condition that the calls leave out
    notes: list[str] = field(default_factory=list)  # footnotes for the step's first finding
    reply: str | None = None  # a decline, small talk, or a question back
    choices: list[str] = field(default_factory=list)  # with a question back: what the user can send
    rewrite: str | None = None  # how the last draft is to change, in the user's words
    agrees: bool | None = None  # a yes or no to `Focus.proposed`


def load_planner(progress: Progress = silent) -> None:
    load_reader(), verbs()


class Planner:
    def __init__(self, workspace: Workspace, question: str, focus: Focus) -> None:
        self._workspace, self._question = workspace, question.strip()
        if focus.tool and not focus.verb:
            focus = _after_call(focus, ToolCall(name=focus.tool, args=focus.args))
        self.focus = focus.model_copy(update={"offered": {}})
        self._unapplied: list[str] = []
        self._taken = 0
        steps = self._read(focus)
        self.is_open = any(isinstance(step, Step) and step.verb == "open" for step in steps)
        self._steps = deque(step for step in steps if not (isinstance(step, Step) and step.verb == "open"))

    def next_step(self) -> PlannedStep | None:
        """None when there are no more. Every call of the step before has been recorded by now."""
        if not self._steps:
            return None
        step, self._taken = self._steps.popleft(), self._taken + 1
        if isinstance(step, PlannedStep):
            return step
        verb = verbs().get(step.verb, verbs()["unclear"])
        if verb.name == "rewrite":
            return PlannedStep(rewrite=self._question)
        try:
            return PlannedStep(reply=verb.reply) if verb.reply else self._planned(step)
        except SorespotError as refusal:
            return PlannedStep(reply=str(refusal))

    def record(self, call: ToolCall, finding: Finding) -> None:
        self.focus = _after_finding(self._workspace, self.focus, call, finding)

    def _read(self, focus: Focus) -> list[Step | PlannedStep]:
        question = self._question
        if question in focus.offered:
            return list(focus.offered[question])
        if not any(map(str.isalnum, question)):
            return [Step(verb="help")]
        prompt = prompt_for(self._workspace, question, focus)
        reply = readings(replace(prompt, context=("verb:asked",))) if focus.offered or focus.proposed else []
        if reply and reply[0].steps[0].verb in ("yes", "no") and reply[0].chance >= SURE:
            return self._replied(reply[0].steps[0], focus)
        found = readings(prompt) or [Interpretation([Step(verb="unclear")], 1, False)]
        best = found[0]
        self._unapplied = [UNREAD] * best.unread
        changes = [verb for step in best.steps if (verb := verbs().get(step.verb)) and verb.edits]
        if "?" in question and any(verb.reviews for verb in changes):
            return [self._asked("I change nothing on a question. To go ahead, say yes.", [best])]
        if best.chance >= (SURE_OF_EDIT if changes else SURE):
            return list(best.steps)
        if detect_language(question) not in (ENGLISH, UNKNOWN):
            return [Step(verb="foreign")]
        useful = [each for each in found if each.chance >= WORTH_OFFERING and each.describe()][:MOST_OFFERED]
        if not useful:
            return list(best.steps) if not best.describe() else [Step(verb="unclear")]
        return [
            self._asked(
                f"I'm not sure that I understood. {'Which do' if useful[1:] else 'Is this what'} you mean?", useful
            )
        ]

    def _asked(self, question: str, choices: list[Interpretation]) -> PlannedStep:
        self.focus.offered = {each.describe(): each.steps for each in reversed(choices)}
        self.focus.offered = dict(reversed(self.focus.offered.items()))
        return PlannedStep(reply=question, choices=list(self.focus.offered))

    def _replied(self, step: Step, focus: Focus) -> list[Step | PlannedStep]:
        if focus.proposed:
            return [PlannedStep(agrees=step.verb == "yes")]
        if step.verb == "no":
            return [step]
        choices = {f"#{place}": steps for place, steps in enumerate(focus.offered.values(), 1)}
        choices["#last"] = choices[f"#{len(choices)}"]
        if chosen := choices.get(step.words.get("about", ["#1" * (len(focus.offered) == 1)])[0]):
            return list(chosen)
        self.focus.offered = focus.offered
        return [PlannedStep(reply="Which one? Give its number.", choices=list(focus.offered))]

    def _planned(self, step: Step) -> PlannedStep:
        last = self.focus = _with_current_names(self._workspace, self.focus)
        resolver = Resolver(self._workspace, last, step, self._question, later=self._taken > 1)
        resolver.resolve()
        asked, values = resolver.verb, resolver.values
        if asked.name == "more":
            asked, values = self._more(values)
        shown = verbs().get(last.ran or "")
        if shown and shown.own_examples and "like" in asked.fields and step.words.keys() <= {KEEP, WHOSE, "limit"}:
            asked, values = shown, last.values
        verb = fitting_verb(asked, values)
        values = values if verb is asked or verb.kind else asked.kind | values
        if not verb.edits:  # remembered even if it fails, or a follow-up would quietly fall back on the question before
            kept = {key: each for key, each in values.items() if key not in ("exclude", "skip")}
            same = step.verb == "more" or ("about" in values and values["about"] == last.values.get("about"))
            changes = {"values": kept, "unresolved": resolver.unresolved, "shown": last.shown * same}
            self.focus = last.model_copy(update={"verb": asked.name, "ran": verb.name, **changes})
        if resolver.faults:
            raise SorespotError(resolver.faults[0])
        making = Calls(self._workspace, last, verb, _of_reviews(verb, values, last) if verb.reviews else values)
        calls = making.make()
        unapplied, self._unapplied = list(dict.fromkeys(self._unapplied + making.unapplied)), []
        notes = list(dict.fromkeys(resolver.notes + making.notes))
        return PlannedStep(calls, making.understood(calls), unapplied, notes)

    def _more(self, own: Values) -> tuple[Verb, Values]:
        """A longer list, or further quotes."""
        last = self.focus
        verb = verbs().get(last.ran or "")
        if not verb or verb.edits or "filter" not in verb.fields or last.unresolved:
            raise SorespotError("More of what? Ask for a list or for examples first.")
        values = last.values | {key: each for key, each in own.items() if key != "app"}
        if verb.lists and "limit" in verb.fields:
            shown = max(len(last.listed), 1)
            return verb, values | {"limit": [shown + own.get("limit", [shown])[0]]}
        if "skip" not in verb.fields:
            values = verb.kind | {key: each for key, each in values.items() if keepable(key, False) or key in own}
            verb = verbs()["examples"]
        paging: Values = {"exclude": last.shown} if "exclude" in verb.fields else {"skip": [len(last.shown)]}
        return verb, values | (paging if last.shown else {})


def focus_after(workspace: Workspace, focus: Focus, call: ToolCall, finding: Finding) -> Focus:
    """What a follow-up refers to after a call that was not planned: a button's, or a capable model's."""
    return _after_finding(workspace, _after_call(focus, call), call, finding)


def _of_reviews(verb: Verb, values: Values, last: Focus) -> Values:
    """Quoted reviews are ruled on under the concern that they were quoted for, and taught to the topic in question."""
    if "concern" in verb.fields:
        kinds = last.values.get("kind") or verbs()[last.ran or "examples"].kind.get("kind", [])
        return ({"kind": kinds} if len(kinds) == 1 else {}) | values
    if verb.name == "track":
        if not values.keys() & {"name", "about"}:
            raise SorespotError("What should the topic be called? Say, for example, “track these as Sync”.")
        return values
    # Reviews that were found by a subject are in it already, so they are being added to the topic last changed.
    elsewhere = last.edited if verb.name == "include" and "like" not in last.values else []
    topics = values.get("name") or values.get("about") or elsewhere or last.values.get("about") or last.edited
    return {"reviews": values["reviews"]} | ({"about": topics} if topics else {})


def _after_call(focus: Focus, call: ToolCall) -> Focus:
    verb, values = values_of(call)
    if verbs()[verb].edits:
        return focus
    return focus.model_copy(update={"verb": verb, "ran": verb, "values": values, "unresolved": {}, "shown": []})


def _after_finding(workspace: Workspace, focus: Focus, call: ToolCall, finding: Finding) -> Focus:
    name, verb, focus = values_of(call)[0], verbs().get(focus.ran or ""), focus.model_copy()
    focus.references = remembered(workspace, focus, finding)
    if not verbs()[name].edits:
        asked_about = call.args.get("subject") or (call.args.get("subjects") and not verbs()[name].lists)
        if len(finding.subjects) > 1 if asked_about else finding.subjects or verbs()[name].lists or "by" in call.args:
            focus.listed = finding.subjects
        focus.quoted = [quote.key for quote in finding.quotes]
        focus.shown = list(dict.fromkeys(focus.shown + focus.quoted))[-MOST_SHOWN:]
    elif finding.subjects:  # a topic was changed, and is now what "it" means
        focus.quoted = [] if verb and verb.lists else focus.quoted
        kept = {key: each for key, each in focus.values.items() if key == "app"}
        focus.verb = focus.ran = name
        focus.values, focus.unresolved, focus.edited = kept | {"about": finding.subjects}, {}, finding.subjects
    apps = all_apps(workspace)
    ids = focus.app_ids | dict(zip(apps["name"], apps["app"], strict=True))
    focus.app_ids = {app: ids[app] for app in apps_in(focus.values) if app in ids}
    return focus


def _with_current_names(workspace: Workspace, focus: Focus) -> Focus:
    apps = all_apps(workspace)
    names = dict(zip(apps["app"], apps["name"], strict=True))
    sides = [
        {"apps": list(dict.fromkeys(names.get(focus.app_ids.get(app, app), app) for app in side["apps"]))}
        for side in focus.values.get("app", [])
    ]
    return focus.model_copy(update={"values": focus.values | {"app": sides}}) if sides else focus
