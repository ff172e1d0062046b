"""A step's words as exact values, together with whatever it keeps from the request before.

A condition on a review's own fields becomes parts of a `Filter`, one for each side.
"""

from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from typing import Any

import pandas as pd

from sorespot.analysis.concerns.lookup import look_up
from sorespot.analysis.errors import SorespotError
from sorespot.analysis.questions.grammar import KEEP, SAME, WHOSE, keepable
from sorespot.assistant.agent.verbs import Verb, verbs
from sorespot.assistant.conversation import Focus, Step
from sorespot.assistant.resolve import origins, rows
from sorespot.assistant.resolve.apps import KNOWN, app_names, apps_meant, exactly_named
from sorespot.assistant.resolve.dates import EDGES, Calendar, form_of
from sorespot.assistant.resolve.names import NAMES, squash
from sorespot.assistant.resolve.numbers import number
from sorespot.assistant.resolve.stars import stars_meant
from sorespot.assistant.resolve.versions import versions_meant
from sorespot.indexes.pipeline.concerns import concern_names, concerns_meant
from sorespot.indexes.search.subjects import topic_named
from sorespot.indexes.store.filter import Filter, require, select
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.shared.compared_sets import ours_and_rivals

LONGEST_SUBJECT = 200  # characters
SIDED = ("when", "stars", "version", "store", "country", "language", "device", "os", "replied", "app")
MARK_OWN = "say, for example, “{} is our app”"
NONE_OWN = f"No app is marked as yours, so this covers all of them; {MARK_OWN}."

Values = dict[str, list[Any]]


def apps_in(values: Values) -> list[str]:
    return list(dict.fromkeys(app for side in values.get("app", []) for app in side["apps"]))


@dataclass
class Resolver:
    workspace: Workspace
    focus: Focus
    step: Step
    question: str
    later: bool = False  # not the first step of its question
    values: Values = field(default_factory=dict)
    unresolved: dict[str, list[str]] = field(default_factory=dict)
    faults: list[str] = field(default_factory=list)  # what to say in place of figures
    notes: list[str] = field(default_factory=list)
    _edge: str | None = None  # "since", if this step gives the date that "since the redesign" lacked

    @property
    def verb(self) -> Verb:
        return verbs()[self.step.verb]

    @property
    def _last(self) -> Verb:
        return verbs().get(self.focus.ran or "") or Verb("")

    def resolve(self) -> None:
        words = {key: each for key, each in self.step.words.items() if key != WHOSE}
        words = self._with_what_is_kept(self._apps_or_topics(words))
        for key in sorted(words, key=lambda key: key not in ("app", "not_app")):
            try:
                if found := self._resolved(key, words[key]):
                    self.values["app" if key == "not_app" else key] = found
                else:
                    self.values.pop(key, None)
            except SorespotError as error:
                self.values.pop(key, None)
                self.unresolved[key] = words[key]
                self.faults.append(str(error))
        if self.verb.reviews and self.step.verb != "track" and not (self.faults or "reviews" in self.values):
            self.values["reviews"] = self._reviews([])
        if "concern" in self.verb.fields and not self.verb.edits and self._kind_was_guessed():
            del self.values["kind"]
        bare = KEEP in self.step.words or not words.keys() - {"limit"}
        if bare and self.verb.exact and not self.values.keys() & {"about", "like", "words"}:
            self.values = self._last.kind | self.values if self.step.verb != "count" or self._follows else self.values

    def _kind_was_guessed(self) -> bool:
        """The concerns' own files know better than the planner which of them "gambling" falls under."""
        if not ("about" in self.values and "kind" in self.step.words):
            return False
        kinds = {NAMES["concerns"].get(kind, kind) for kind in self.values["kind"]}
        named = look_up(concern_names(self.workspace), self.question).concerns
        meant = concerns_meant(self.workspace, self.values["about"][0]).concerns
        return not kinds & {*named, *meant}

    @property
    def _follows(self) -> bool:
        return KEEP in self.step.words or rows.ALL in self.step.words.get("about", [])

    def _apps_or_topics(self, words: dict[str, list[str]]) -> dict[str, list[str]]:
        """Only the workspace knows whether "rename X" is about an app or a topic."""
        if self.verb.edits and "app" in self.verb.instead:
            names = [name.strip("“”") for name in words.get("about", []) + words.get("app", [])]
            apps, topics = (
                all(named(self.workspace, name) for name in names) for named in (exactly_named, topic_named)
            )
            if apps != topics:
                others = {key: each for key, each in words.items() if key not in ("about", "app")}
                return others | {"app" if apps else "about": names}
        return words

    def _with_what_is_kept(self, words: dict[str, list[str]]) -> dict[str, list[str]]:
        focus, same = self.focus, self.step.verb == self.focus.verb
        dropped = {*words.pop("drop", []), *({"when"} if "version" in words and "when" in focus.unresolved else ())}
        dropped |= {"also", "words"} if SAME not in words.get("about", [SAME]) else set()
        dropped |= set() if same and "by" in focus.values else {*words.get("by", [])} - {"app", "device"}
        dropped |= {"version"} if "app" in words and "version" in focus.values and SAME not in words["app"] else set()
        # A ranking leaves out only rows, and another row's reviews may well raise that subject too.
        dropped |= {"without"} if self._last.lists and not self.verb.lists and "about" in words else set()
        if keeps := words.pop(KEEP, None) is not None:
            kept = {key for key in (*focus.values, *focus.unresolved) if keepable(key, same)} - dropped - {"reviews"}
            self.values = {key: focus.values[key] for key in kept & focus.values.keys()}
            words = {key: focus.unresolved[key] for key in kept & focus.unresolved.keys()} | words
            if "version" in dropped & focus.values.keys() and "app" in words and "version" not in words:
                self.notes.append("I left out the version, which belonged to the other app.")
        if same and (asked := focus.unresolved.get("when")):
            self._edge = next((word for word in form_of(asked[0], []) if word in EDGES), None)
        if "app" in focus.unresolved and (keeps or self.later or (same and words)):
            words.setdefault("app", focus.unresolved["app"])
        if "app" not in words and not self.verb.edits:
            self._usual_apps("app" in words.get("by", []) or "app" in dropped or "not_app" in words)
        return words

    def _usual_apps(self, several: bool) -> None:
        """Those under discussion, or else the user's own, or else all."""
        own, loaded = app_names(self.workspace, own=True), app_names(self.workspace)
        discussed, sides = apps_in(self.focus.values), self.focus.values.get("app")
        we = WHOSE in self.step.words and not (KEEP in self.step.words and len(sides or []) > 1)
        self.values.pop("app", None)
        if self.verb.all_apps or (several and len(discussed) < 2 and not (we and len(own) > 1)):
            return
        if own and we:
            self.values["app"] = [{"apps": [app for app in discussed if app in own] or own}]
        elif sides and set(discussed) <= set(loaded):
            self.values["app"] = sides
        elif own and len(own) < len(loaded):
            self.values["app"] = [{"apps": own}]
            self.notes.append("This covers your own apps. Add “for all apps” to include the others.")
        elif we and not own and len(loaded) > 1:
            self.notes.append(NONE_OWN.format(loaded[0]))

    def _resolved(self, key: str, words: list[str]) -> list[Any]:
        if key in ("app", "not_app"):
            return self._apps(words) if key == "app" else self._other_apps(words)
        earlier = self.focus.values.get(key, [{}] if key in SIDED else []) if SAME in words else []
        earlier = self.values.get(key, earlier) if key in ("also", "without") else earlier  # these only narrow
        earlier = earlier + (self.focus.values.get("about", []) if f"{SAME}about" in words else [])
        words = [each for each in words if each not in (SAME, f"{SAME}about")]
        if key in ("about", "also", "without", "like"):
            return list(dict.fromkeys(earlier + self._subjects(key, words)))
        if key == "limit":
            return [count for count in map(number, words) if count]
        return earlier + (self._sides(key, words) if key in SIDED and words else words)

    def _sides(self, key: str, words: list[str]) -> list[dict[str, Any]]:
        if key == "when":
            return self._periods(words)
        if key == "version":
            sides = (versions_meant(each, self._reviews_of_apps(), self.notes, self._edge) for each in words)
            return [{"versions": side} for each in sides for side in each]
        if key == "device":
            return [origins.device_meant(each, self._reviews_of_apps(), self.notes) for each in words]
        if key == "replied":
            return [{key: each == "yes"} for each in words]
        meant = stars_meant if key == "stars" else getattr(origins, f"{key}_meant")
        return [{key: meant(each)} for each in words]

    def _periods(self, words: list[str]) -> list[dict[str, Any]]:
        require(reviews := self._reviews_of_apps(), "date")
        last = self.focus.values.get("when", [{}])[-1]
        since, until = (date.fromisoformat(last[end]) if end in last else None for end in ("since", "until"))
        newest = reviews["date"].max()
        calendar = Calendar(newest.date() if pd.notna(newest) else None, datetime.now(UTC).date(), (since, until))
        periods = calendar.periods(words, self._edge)
        self.notes += calendar.notes
        return [{end: str(day) for end, day in zip(("since", "until"), each, strict=True) if day} for each in periods]

    def _reviews_of_apps(self) -> pd.DataFrame:
        return select(self.workspace, Filter(apps=apps_in(self.values)))

    def _apps(self, words: list[str]) -> list[dict[str, list[str]]]:
        workspace, groups = self.workspace, {"ALL", "OURS", "RIVALS", SAME}
        named = [apps_meant(workspace, each, self.notes) for each in words if each not in groups]
        own, loaded = app_names(workspace, own=True), app_names(workspace)
        others = [app for app in loaded if not any(app in side for side in named)]
        discussed = [app for app in apps_in(self.focus.values) if app in others]
        ours = [app for app in own if app in others]
        if "RIVALS" in words:
            ours = (named[0] if named else []) or (discussed if SAME in words else []) or own or discussed
            ours, rivals = ours_and_rivals(workspace, ours)
            if "other" not in self.verb.fields:
                return [{"apps": ours}] * (len(words) > 1) + [{"apps": rivals}]
            self.values["by"] = ["competitors"]
            return [{"apps": ours}]
        sides = []
        if SAME in words and (discussed or ours):
            sides += [side["apps"] for side in self.focus.values["app"]] if discussed else [ours]
        if "OURS" in words or (SAME in words and not sides):
            if len(words) > 1 and not (ours or (discussed and not sides)) and len(others) > 1:
                raise SorespotError(f"Which app is yours? Name it in the question, or {MARK_OWN.format(others[0])}.")
            if not own and len(words) == 1 and len(loaded) > 1:
                self.notes.append(NONE_OWN.format(loaded[0]))
            sides.append(ours or ((discussed if not sides else []) or others if len(words) > 1 else []))
        found = [list(side) for side in dict.fromkeys(map(tuple, sides + named)) if side]
        return [{"apps": side} for side in found or [[]]]

    def _other_apps(self, words: list[str]) -> list[dict[str, list[str]]]:
        excluded = apps_in({"app": self._apps(words)})
        if apps := [app for app in apps_in(self.values) or app_names(self.workspace) if app not in excluded]:
            return [{"apps": apps}]
        raise SorespotError("That leaves no app: no other is loaded.")

    def _subjects(self, key: str, words: list[str]) -> list[Any]:
        places = [each for each in words if each in rows.PLACES]
        typed = [self._subject(each) for each in words if each not in places]
        focus, last = self.focus, self._last
        if not places:
            return typed
        if key == "like" and not last.lists:
            return self._reviews(places)[:10]
        of_quotes = "reviews" in self.verb.fields and not self.verb.edits and (rows.ALL in places or not last.lists)
        if self.verb.reviews or (of_quotes and focus.quoted):
            self.values["reviews"] = self._reviews(places)
            return typed
        found = self._rows(places)
        if key == "like":
            self.values["about"] = found
        return found + typed if key != "like" else []

    def _rows(self, places: list[str]) -> list[str]:
        focus, last = self.focus, self._last
        if rows.ALL in places:
            if "about" in focus.values and (not last.lists or "subjects" in last.fields):
                return focus.values["about"]
            # "How many of those" is about the same reviews; "which versions are those on" is about the rows.
            of_rows = self.later or "by" in self.step.words or not (self.verb.exact and last.kind)
            if focus.verb and not (last.lists and of_rows) and not (self.verb.edits and focus.listed):
                self.values = {key: each for key, each in focus.values.items() if keepable(key, False)} | self.values
                return []
            if self.later and not focus.listed:
                raise SorespotError("That listed nothing, so I skipped the steps that depend on it.")
        return rows.rows_meant(focus, places)

    def _reviews(self, places: list[str]) -> list[int]:
        """A ranking's quotes are not numbered, and after it "the second one" is a row."""
        return rows.reviews_meant(Focus() if self._last.lists and self.verb.edits else self.focus, places)

    def _subject(self, text: str) -> str:
        """Quotation marks ask a tool for the exact words, so a topic's name loses them and an app's name gains them."""
        bare = text.strip("“”")
        if len(bare) > LONGEST_SUBJECT - 2:
            raise SorespotError(f"A subject can have up to {LONGEST_SUBJECT} characters. Ask about a shorter one.")
        known = next(
            (name for name in (*self.focus.listed, *self.focus.references) if name.lower() == bare.lower()), None
        )
        if known or self.verb.edits or topic_named(self.workspace, bare):
            return known or bare
        brand = squash(bare) in KNOWN or exactly_named(self.workspace, bare)
        return f"“{bare}”" if brand or (self.verb.exact and bare != text) else bare
