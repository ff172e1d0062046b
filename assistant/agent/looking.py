"""How a small model investigates an open question: it chooses among a few looks, and code writes the calls."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from sorespot.analysis.errors import SorespotError
from sorespot.analysis.language_model import LanguageModel, Stop
from sorespot.analysis.language_model.base import ModelTurn, Schema, objects_in
from sorespot.analysis.language_model.tasks import messages_for, object_schema
from sorespot.analysis.sentences import split_sentences
from sorespot.assistant.agent.chat_model import TASKS
from sorespot.assistant.answer import Answer, ToolCall
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.finding import Finding
from sorespot.tools.shared.compared_sets import ours_and_rivals

TASK = TASKS["looking"]
LOOKS = TASK["looks"]
ROUNDS = 2  # one for the question's parts, and one for what their findings point to
MOST_PARTS, MOST_LOOKS = 4, 2  # and looks for each
MOST_READ = 3  # findings, each of which takes the model a second or two
SHORTEST_PART = 3  # words
ASIDE = "aside"  # in place of a look, for a clause that asks nothing


@dataclass
class Looking:
    workspace: Workspace
    answer: Answer
    parts: list[tuple[str, list[ToolCall]]] = field(default_factory=list)  # of the question, and what answers each
    found: list[tuple[ToolCall, Finding]] = field(default_factory=list)
    _rivals: list[str] = field(default_factory=list)

    def split(self, model: LanguageModel, earlier: Sequence[Answer], stop: Stop) -> ModelTurn:
        """Calls for each clause of the question, or else a caveat. Code numbers the clauses, so none can be skipped."""
        clauses = dict(zip(map(str, count(1)), clauses_of(self.answer.question), strict=False))
        said = [f"Earlier question: {each.question[:200]}" for each in earlier[-1:]]
        said += [f"{number}. {clause}" for number, clause in clauses.items()]
        looks = [name for name, look in LOOKS.items() if self._topics() or not look.get("subject")]
        choice = {"type": "array", "items": {"enum": [*looks, "none", ASIDE]}, "minItems": 1, "maxItems": MOST_LOOKS}
        chosen = _choose(model, said, dict.fromkeys(clauses, choice), stop)
        for number, clause in clauses.items():
            names = chosen[number][:MOST_LOOKS] if isinstance(chosen.get(number), list) else []
            calls = []
            for name in dict.fromkeys(map(str, names or ["none"])):
                try:
                    calls += self._calls(name) if name != ASIDE else []
                except SorespotError as error:
                    self.answer.caveats.append(f"I could not answer {'all of ' * (len(names) > 1)}“{clause}”. {error}")
            self.parts += [(clause, calls)] if calls or set(map(str, names)) == {ASIDE} else []
        return ModelTurn("", [(call.name, call.args) for _, calls in self.parts for call in calls])

    def deepen(self, model: LanguageModel, stop: Stop) -> ModelTurn:
        """One more call, for what the findings point to."""
        found = [f"Found: {self._verdict(*each)}" for each in self.found if not self._of_rivals(each[0])][:MOST_READ]
        made = {call.name for call in self.answer.tools}
        looks = [name for name, look in LOOKS.items() if look["tool"] not in made]
        fields = {"look": {"enum": [*looks, "none"]}, "subject": {"enum": self._topics() or [""]}}
        chosen = _choose(model, [f"Question: {self.answer.question}", *found, TASK["further"]], fields, stop)
        with suppress(SorespotError):
            calls = self._calls(str(chosen.get("look")), chosen.get("subject"))
            return ModelTurn("", [(call.name, call.args) for call in calls])
        return ModelTurn("", [])

    def verdicts(self) -> Iterator[str]:
        """Each part with what was computed for it. A small model's wording of these can fail the check and be lost."""
        said: list[str] = []
        for clause, calls in self.parts:
            own = [self._verdict(made, each) for call in calls for made, each in self.found if made.repeats(call)]
            fresh = [each for each in dict.fromkeys(own) if each not in said] or own[:1]
            said += fresh
            answer = " ".join(fresh) or "I did not get to that."
            yield f"On “{clause}”: {answer}" if calls else f"I looked up nothing for “{clause}”."

    def _verdict(self, call: ToolCall, finding: Finding) -> str:
        return "Among competitors: " * self._of_rivals(call) + " ".join(split_sentences(finding.headline)[:2])

    def _of_rivals(self, call: ToolCall) -> bool:
        return bool(self._rivals and call.args.get("filter", {}).get("apps") == self._rivals)

    def _topics(self) -> list[str]:
        """Those asked about or found, but not the competitors'."""
        asked = filter(None, (call.args.get("subject") for call in self.answer.tools))
        found = (name for call, each in self.found if not self._of_rivals(call) for name in each.subjects[:2])
        return list(dict.fromkeys([*asked, *found]))

    def _calls(self, name: str, subject: object = None) -> list[ToolCall]:
        """Under the conditions that the planner read, which the model cannot change."""
        look, topics = LOOKS.get(name), self._topics()
        if not look or (look.get("subject") and not topics):
            raise SorespotError("I found no way to tell that from the reviews.")
        wanted = self.answer.tools[0].args.get("filter", {})
        sides: list[dict[str, Any]] = [{"filter": wanted}]
        if look.get("rivals"):
            ours, self._rivals = ours_and_rivals(self.workspace, wanted.get("apps", []))
            shared = {name: value for name, value in wanted.items() if name != "versions"}
            sides = [{"filter": wanted | {"apps": ours}}, {"filter": shared | {"apps": self._rivals}}]
        if look.get("subject"):
            sides[0]["subject"] = subject if subject in topics else topics[0]
        planned = [call for call in self.answer.tools if call.name == look["tool"]]
        return [
            next(
                (call for call in planned if all(call.args.get(key, {}) == value for key, value in args.items())), None
            )
            or ToolCall(name=look["tool"], args=args)
            for args in sides
        ]


def clauses_of(question: str) -> list[str]:
    """Split at punctuation. A few words, such as an item of a list, stay with the clause before."""
    clauses = [""]
    for piece in re.split(r"(?<=[,;:?!.])\s+", question.strip()):
        if min(len(piece.split()), len(clauses[-1].split())) >= SHORTEST_PART and len(clauses) < MOST_PARTS:
            clauses.append("")
        clauses[-1] += f" {piece}"
    return [clause.strip(" ,;:.") for clause in clauses]


def _choose(model: LanguageModel, said: list[str], fields: Mapping[str, Schema], stop: Stop) -> Schema:
    menu = "\n".join(f"{name}: {look['says']}" for name, look in LOOKS.items())
    written = model.write(messages_for(TASK, "\n".join(said), looks=menu), 100, stop, object_schema(**fields))
    if not (chosen := next(objects_in("".join(written)), None)):
        raise SorespotError("The chat model did not say what to look at.")
    return chosen
