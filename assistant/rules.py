"""Turns each step of a question into tool calls, and keeps track of what the next step may refer to."""

import re
from dataclasses import dataclass, field

from sorespot.analysis.errors import SorespotError
from sorespot.assistant import following
from sorespot.assistant.answer import ToolCall
from sorespot.assistant.arguments import Wanted, fields_of, grouping, takes_subject, widen_for_split
from sorespot.assistant.bank import intents
from sorespot.assistant.calls import make_calls
from sorespot.assistant.conversation import Focus
from sorespot.assistant.edits import find_edit
from sorespot.assistant.filters import app_names, base_filter, filters_for, one_for_each, usual_apps
from sorespot.assistant.fitting import fitting_tool
from sorespot.assistant.reading.reading import QUOTED, Utterance
from sorespot.assistant.reading.request import Reader
from sorespot.assistant.reading.words import WORD
from sorespot.assistant.references import (
    addressed,
    inherited_subjects,
    lapsed_contents,
    own_subjects,
    remembered,
    reviews_meant,
    rows_meant,
    take_contents,
)
from sorespot.assistant.router import Route, Router
from sorespot.assistant.teaching import EDITS, shows_reviews, teaching_call
from sorespot.indexes.store.filter import Filter
from sorespot.tools.finding import Finding

LOST = 0.2  # a best score below this says nothing about the tool
OWN_REQUEST = 0.6  # and one above this, that it asks for something by itself
OVERVIEW_ROWS = 5
CSV_NOTE = "The reviews behind an answer can be downloaded as CSV on the page; `sorespot export` writes them all."


@dataclass
class Step:
    request: str
    reading: Utterance
    route: Route
    later: bool  # not the first step of its question
    choice: str | None = None  # the tool, where the conversation or a rule settles it
    repeats: bool = False  # the last call, with something changed
    edit: ToolCall | None = None


@dataclass
class Rules:
    reader: Reader
    router: Router
    focus: Focus
    apps_named_later: list[str] = field(default_factory=list)  # "top bugs and top requests for X"

    def understand(self, request: str, later: bool) -> Step:
        request, reading = self._read(request)
        if not later and not reading.apps:
            reading.apps = self.apps_named_later
        step = Step(request, reading, self.router.route(reading), later)
        last = self.focus.tool
        if reading.act in EDITS:
            step.choice = "edit_topics"
        elif reading.act == "alike":
            step.choice = "find_examples"
        elif edit := find_edit(self.reader, request, self.focus):
            step.choice, step.edit = edit.name, edit
        elif not WORD.search(reading.text):
            step.choice = "help"
        elif last and following.wants_more(reading):
            examples = reading.has("examples?|quotes|reviews") or "limit" not in fields_of(last)
            step.choice, step.repeats = "find_examples" if examples else last, True
        elif following.only_changes_filters(reading):
            step.repeats = last is not None
            if reading.items and not (last and takes_subject(last)):
                step.choice = "summarise_topic"
            elif last or not reading.versions:
                step.choice = last or ("find_examples" if reading.has("reviews?") else "rank_frustrations")
        elif last and reading.phrases and not reading.subjects and step.route.score < OWN_REQUEST:
            step.choice, step.repeats = last, True  # it only adds a subject, or leaves one out
        elif last and takes_subject(last) and step.route.best == "summarise_topic" and following.swaps_subject(reading):
            step.choice, step.repeats = last, True
        return step

    def fallback(self, step: Step) -> str:
        """The router's best, unless the request is like none of the examples."""
        if step.route.score >= LOST:
            return step.route.best
        if step.reading.subjects:
            return "summarise_topic"
        guessable = step.route.score >= LOST / 2 and following.has_filters(step.reading)
        return step.route.best if guessable else "unclear"

    def calls(self, step: Step, name: str) -> list[ToolCall]:
        """Raises SorespotError with whatever is to be said in place of figures."""
        if step.edit or step.reading.act in EDITS:
            return [addressed(self.reader.workspace, self.focus, step.edit or teaching_call(step.reading, self.focus))]
        if reply := intents()[name].reply:
            raise SorespotError(reply)
        workspace, reading, last = self.reader.workspace, step.reading, self.focus
        name, wanted, follows = self._about(step, name)
        name = fitting_tool(name, wanted)
        if name == "count_reviews":
            widen_for_split(reading)
        if reading.has("csv|spreadsheet"):
            reading.note(CSV_NOTE)

        base = base_filter(workspace, reading, last, follows)
        # Remembered even if it fails, or a follow-up would quietly fall back on the question before.
        named = base.model_copy(update={"apps": reading.apps or base.apps})
        self.focus = last.model_copy(
            update={
                "tool": name,
                "subjects": last.subjects if reading.act == "alike" and wanted.reviews else wanted.subjects,
                "stance": wanted.stance,
                "args": {},
                "filter": named,
                "unfinished": reading.unfinished,
            }
        )
        sides = filters_for(workspace, reading, base)
        self.focus.filter = sides[0]
        if reading.obstacle:
            raise SorespotError(reading.obstacle)
        if intents()[name].lists and (by := grouping(reading)) and reading.has(r"(?:by|per|each|every) \w+"):
            sides = one_for_each(workspace, reading, sides, by) if by != "rating" or name != "fix_first" else sides
        if intents()[name].combines:
            reading.limit = reading.limit or OVERVIEW_ROWS
        calls = [
            call
            for tool in intents()[name].combines or [name]
            for call in make_calls(workspace, tool, wanted, base, sides, last if step.repeats else None)
        ]
        args = self.focus.args = calls[-1].args
        apps = dict.fromkeys(app for side in ("filter", "other") for app in args.get(side, {}).get("apps", []))
        self.focus.filter = Filter(**calls[0].args.get("filter", {}) | {"apps": list(apps)})
        return [addressed(workspace, last, call) for call in calls]

    def record(self, call: ToolCall, finding: Finding) -> None:
        if call.name == "edit_concerns":  # the same quotes can be ruled on one after another
            return
        self.focus.references = remembered(self.reader.workspace, self.focus, call, finding)
        if call.name.startswith("edit_"):
            kept = self.focus.model_dump(include={"listed", "references"})
            kept["quoted"] = self.focus.quoted if shows_reviews(self.focus) else []
            self.focus = Focus(subjects=finding.subjects, edited=finding.subjects or self.focus.edited, **kept)
            return
        asked_about = call.args.get("subject") or (call.args.get("subjects") and intents()[call.name].drills)
        if not asked_about and (finding.subjects or intents()[call.name].lists):
            self.focus.listed = finding.subjects
        self.focus.quoted = [quote.key for quote in finding.quotes]

    def _read(self, request: str) -> tuple[str, Utterance]:
        workspace, focus = self.reader.workspace, self.focus
        # A topic's name may hold words that would pass for filters, as in "new update on android".
        for name in sorted({*focus.listed, *focus.subjects, *focus.references}, key=len, reverse=True):
            if " " in name and not QUOTED.search(request) and name not in app_names(workspace):
                request = re.sub(rf"(?<!\w){re.escape(name)}(?!\w)", lambda found: f"“{found[0]}”", request)
        request = following.with_earlier_period(request, focus.filter)
        reading = self.reader.read(request, usual_apps(workspace, focus))
        since, until = focus.filter.since, focus.filter.until
        if since and until and since.year == until.year and following.only_changes_filters(reading):  # "and q3?"
            reading = self.reader.read(request, usual_apps(workspace, focus), since.year)
        if focus.unfinished and following.only_changes_filters(reading):  # the reply to a question of ours
            reply = re.sub(r"(?i)^(?:(?:it|that) was |on |in |since |for )+", "", request)
            request = reply.join(focus.unfinished)
            reading = self.reader.read(request, usual_apps(workspace, focus))
        focus.unfinished = None
        return request, reading

    def _about(self, step: Step, name: str) -> tuple[str, Wanted, bool]:
        """The tool, what it is about, and whether the last request's filter still holds."""
        workspace, reading, last = self.reader.workspace, step.reading, self.focus
        take_contents(workspace, reading, last)
        name, subjects = own_subjects(workspace, reading, last, name)
        carried = last.stance if step.repeats else None
        stances = [phrase.stance for phrase in reading.subjects if phrase.stance != "neutral"]
        stance = next(iter(stances), carried) if subjects else None
        drills = intents()[name].drills
        pointing = following.points_back(reading) and (not subjects or following.points_at_several(reading))
        continues = step.repeats or pointing or (drills and not subjects and (step.later or following.is_bare(reading)))
        reviews = reviews_meant(reading, last, name)
        if not reviews:
            subjects = rows_meant(workspace, reading, last) + subjects
        if continues and last.tool and not (subjects or reviews or reading.items):
            subjects = inherited_subjects(reading, last, name, step.later)
            stance = last.stance if subjects == last.subjects else None
            # "How many of those?" after the privacy concerns is not a question about every review.
            if (about := intents()[last.tool].selects) and drills:
                if name == "find_examples" or (name == "count_reviews" and not grouping(reading)):
                    name, step.repeats = last.tool, True
                else:
                    subjects = subjects or [last.args.get("concern", about).replace("_", " ")]
        if not subjects and takes_subject(name) and reading.contents.get("about"):
            subjects = [reading.contents["about"].pop(0)]
        reading.cleared |= lapsed_contents(last, name, subjects, continues and not reading.subjects)
        return name, Wanted(reading, subjects, reviews, stance), continues or step.later or following.leads_on(reading)
