"""Turns each step of a question into tool calls, and keeps track of what the next step may refer to."""

import re
from dataclasses import dataclass, field
from typing import Any

from analysis.errors import SorespotError
from assistant import following
from assistant.answer import ToolCall
from assistant.arguments import Wanted, fill, grouping, most_rows
from assistant.bank import intents
from assistant.edits import find_edit
from assistant.filters import app_names, base_filter, filters_for, two_sides, usual_apps
from assistant.memory import Focus
from assistant.reading.reading import Reading
from assistant.reading.request import Reader
from assistant.reading.subjects import find_subjects
from assistant.router import Route, Router
from indexes.filter import Filter
from tools.finding import Finding
from tools.subject import topics_named
from tools.tool import all_tools

FEW = 3  # rows of a list that "each of those" covers, unless a number was asked for
_DRILLING = ("find_examples", "count_reviews", "trend", "draft_tickets", "draft_replies", "summarise_topic")
_VERSION = re.compile(r"v?\d+(?:\.\d+)+")


@dataclass
class Step:
    request: str
    reading: Reading
    route: Route
    later: bool  # not the first step of its question
    choice: str | None = None  # the tool, where the conversation or a rule settles it
    repeats: bool = False
    edit: ToolCall | None = None


@dataclass
class Planner:
    reader: Reader
    router: Router
    focus: Focus
    apps_named_later: list[str] = field(default_factory=list)  # "top bugs and top requests for X"

    def understand(self, request: str, later: bool) -> Step:
        reading = self.reader.read(request, usual_apps(self.reader.workspace, self.focus))
        if not later and not reading.apps:
            reading.apps = self.apps_named_later
        step = Step(request, reading, self.router.route(reading), later)
        last = self.focus.tool
        if edit := find_edit(self.reader, request, self.focus):
            step.choice, step.edit = edit.name, edit
        elif following.wants_more(reading) and last:
            examples = reading.has("examples?|quotes|reviews") or "limit" not in _fields(last)
            step.choice = "find_examples" if examples else last
            step.repeats = True
        elif following.only_changes_filters(reading):
            step.repeats = last is not None
            if reading.items and not {"subject", "subjects"} & set(_fields(last)):
                step.choice = "summarise_topic"
            elif last or not reading.versions:
                step.choice = last or ("find_examples" if reading.has("reviews?") else "rank_frustrations")
        elif last and following.leads_on(reading) and step.route.best == "summarise_topic":
            if {"subject", "subjects"} & set(_fields(last)) and not reading.has(
                r"summar\w+|explain|say\w*|tell|think|why"
            ):
                step.choice, step.repeats = last, True  # "what about ads?"
        elif not re.search(r"\w", reading.text):
            step.choice = "help"
        return step

    def calls(self, step: Step, name: str) -> list[ToolCall]:
        """Raises SorespotError with whatever is to be said in place of figures."""
        if step.edit:
            return [step.edit]
        if reply := intents()[name].reply:
            step.reading.notes.clear()
            raise SorespotError(reply)
        workspace, reading, focus = self.reader.workspace, step.reading, self.focus
        name, subjects = self._own_subjects(step, name)
        pointing = following.points_back(reading) and (not subjects or following.points_at_several(reading))
        continues = (
            step.repeats
            or pointing
            or (not subjects and name in _DRILLING and (step.later or following.is_bare(reading)))
        )
        follows = continues or step.later or following.leads_on(reading)
        reviews = self._reviews_meant(step, name)
        if not reviews:
            subjects = self._pointed_at(step) + subjects or (self._inherited(step, name) if continues else [])
        name = self._able(name, subjects, reading)
        self._widen(step, name)

        base = base_filter(workspace, reading, focus, follows)
        # Remembered even if it fails, or a follow-up would quietly fall back on the question before.
        self.focus = focus.model_copy(
            update={"tool": name, "subjects": subjects, "args": focus.args if step.repeats else {}}
        )
        if reading.apps:
            self.focus.filter = base.model_copy(update={"apps": reading.apps})
        sides = filters_for(workspace, reading, base)
        if reading.obstacle:
            raise SorespotError(reading.obstacle)
        fields = _fields(name)
        each = [[subject] for subject in subjects] if "subject" in fields and subjects else [subjects]
        calls = []
        for group in each:
            args = fill(workspace, all_tools()[name], Wanted(reading, group, reviews))
            if step.repeats:
                args = self._carried(step, name, focus, args)
            for filters in self._placed(step, name, base, sides, args):
                calls.append(ToolCall(name=name, args=filters | args))
        self.focus.args, self.focus.filter = calls[-1].args, Filter(**calls[0].args.get("filter", {}))
        return calls

    def record(self, call: ToolCall, finding: Finding) -> None:
        if call.name.startswith("edit_"):
            self.focus = Focus(subjects=finding.subjects, listed=self.focus.listed)
            return
        if finding.subjects and finding.subjects != [call.args.get("subject")]:
            self.focus.listed = finding.subjects
        self.focus.quoted = [quote.key for quote in finding.quotes]

    def _own_subjects(self, step: Step, name: str) -> tuple[str, list[str]]:
        """The subjects that the request spells out. A ranking that is asked about one thing becomes its summary."""
        intent, fields = intents()[name], _fields(name)
        found = find_subjects(
            step.reading,
            intent.frame,
            several=name == "compare_topics" or step.reading.has("QUOTE and QUOTE") and "subjects" in fields,
        )
        if not {"subject", "subjects"} & set(fields):
            found = [subject for subject in found if subject.sure and not set(subject.text.split()) <= intent.frame]
            if found and intent.with_subject:
                name = intent.with_subject
            elif found and not {"concern", "text"} & set(fields) and found[0].marked:
                step.reading.note(f"This answer is not limited to “{found[0].text.strip('“”')}”.")
                found = []
            else:
                found = []
        workspace = self.reader.workspace
        return name, [
            subject.text.strip("“”")
            if topics_named(workspace, subject.text) and not step.reading.has(r"exact\w*|contain\w*|words?|phrase")
            else subject.text
            for subject in found
        ]

    def _reviews_meant(self, step: Step, name: str) -> list[int]:
        """ "Reply to the second one" is about a review that was just quoted."""
        reading, quoted = step.reading, self.focus.quoted
        if "reviews" not in _fields(name) or not quoted or not following.points_back(reading):
            return []
        if reading.items:
            from_examples = self.focus.tool in ("find_examples", name) or reading.has("reviews?")
            return [quoted[item] for item in reading.items if item < len(quoted)] if from_examples else []
        if following.has_filters(reading):
            return []
        return quoted if following.points_at_several(reading) else quoted[:1]

    def _pointed_at(self, step: Step) -> list[str]:
        """The rows named by their place. A row that is an app or a version becomes a filter."""
        reading, listed = step.reading, self.focus.listed
        if reading.items and not listed:
            raise SorespotError("There is no list yet for that to refer to. Ask for one first, or name the topic.")
        if any(item >= len(listed) for item in reading.items):
            raise SorespotError(f"The last list has only {len(listed)} rows. Pick one of those, or name the topic.")
        rows = [listed[item] for item in reading.items]
        apps = [row for row in rows if row in app_names(self.reader.workspace)]
        versions = [row for row in rows if _VERSION.fullmatch(row)]
        reading.apps, reading.versions = reading.apps + apps, reading.versions + versions
        return [row for row in rows if row not in apps + versions]

    def _inherited(self, step: Step, name: str) -> list[str]:
        focus, reading = self.focus, step.reading
        if not {"subject", "subjects"} & set(_fields(name)) or reading.items:
            return []
        if focus.subjects or (step.repeats and name == focus.tool):
            return focus.subjects
        topics = [row for row in focus.listed if topics_named(self.reader.workspace, row)]
        if name not in _DRILLING or not topics or not intents()[focus.tool or name].lists:
            return []
        counting = name == "count_reviews" and not (step.later or reading.has("each") or grouping(reading))
        if reading.has("it|that|this") and not following.points_at_several(reading):
            return [] if name in ("count_reviews", "trend") and not reading.has("start|begin|when") else topics[:1]
        return [] if counting else topics[: min(focus.args.get("limit", FEW), 5)]

    def _able(self, name: str, subjects: list[str], reading: Reading) -> str:
        needed = 2 if name == "compare_topics" else 1
        while len(subjects) < needed and (other := intents()[name].without_subject):
            name, needed = other, 1
        if name == "analyse_text" and not (reading.pasted or reading.quoted):
            raise SorespotError("Paste the text after a colon, like this: analyse this: the app crashes when I upload.")
        return name

    def _widen(self, step: Step, name: str) -> None:
        """A split by some field shows all its values: "did you count the Spanish ones?", "is it only on 8.4?"."""
        reading = step.reading
        if name != "count_reviews":
            return
        if reading.has(
            r"(?:did|does|do) (?:you|that|those|this|it) (?:count|include|cover)|(?:is|are) (?:it|that|this|they|those) (?:only|just|all|limited|specific)|(?:is|are) (?:it|that|this|they) \w+ only"
        ):
            for column in ("language", "country", "store", "device", "os"):
                if reading.values.pop(column, None):
                    reading.text += f" by {column}"
            if reading.versions:
                reading.versions, reading.text = [], f"{reading.text} by version"
        if len(reading.apps) > 1 and not grouping(reading):
            reading.text += " by app"
        if by := grouping(reading):
            reading.cleared |= {"version": {"versions"}, "rating": {"stars"}, "month": set(), "app": {"apps"}}.get(
                by, {by}
            )

    def _carried(self, step: Step, name: str, last: Focus, args: dict[str, Any]) -> dict[str, Any]:
        """A repeat keeps the earlier arguments that it does not change."""
        fields = _fields(name)
        earlier = last.args if name == last.tool else {}
        args = {
            key: value
            for key, value in earlier.items()
            if key not in ("filter", "other", "skip", "reviews", "subject", "subjects")
        } | args
        if step.reading.apps and "versions" in args:
            del args["versions"]
        if following.wants_more(step.reading) and name == last.tool:
            shown = earlier.get("limit", fields["limit"].default)
            if "skip" in fields:
                args["skip"] = min(earlier.get("skip", 0) + shown, most_rows(fields["skip"]))
            else:
                args["limit"] = min(shown + (step.reading.limit or shown), most_rows(fields["limit"]))
        return args

    def _placed(
        self, step: Step, name: str, base: Filter, sides: list[Filter], args: dict[str, Any]
    ) -> list[dict[str, Any]]:
        """The filter arguments of each call."""
        fields, reading = _fields(name), step.reading
        if "filter" not in fields:
            return [{}]
        if "other" in fields:
            earlier = self.focus.args.get("other")
            if step.repeats and earlier and len(sides) == 1 and len(reading.apps) < 2:
                changed = filters_for(self.reader.workspace, reading, Filter(**earlier))[0]
                first, other = (base, changed) if reading.apps else (sides[0], changed)
                return [{"filter": _plain(first), "other": _plain(other)}]
            first, second = two_sides(self.reader.workspace, reading, base, sides)
            return [{"filter": _plain(first)} | ({"other": _plain(second)} if second else {})]
        if "versions" in fields:
            if versions := reading.versions or args.get("versions") or sides[0].versions:
                args["versions"] = versions
            sides = [side.model_copy(update={"versions": []}) for side in sides]
        return [{"filter": _plain(side)} for side in sides]


def _fields(name: str | None) -> dict[str, Any]:
    return all_tools()[name].arguments.model_fields if name in all_tools() else {}


def _plain(wanted: Filter) -> dict[str, Any]:
    return wanted.model_dump(mode="json", exclude_defaults=True)
