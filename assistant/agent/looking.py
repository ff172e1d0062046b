"""How a small model investigates an open question: it chooses among a few looks, and code writes the calls."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from sorespot.analysis.errors import SorespotError
from sorespot.analysis.language_model import LanguageModel, Stop
from sorespot.analysis.language_model.base import ModelTurn, Schema, objects_in
from sorespot.analysis.language_model.tasks import messages_for, object_schema
from sorespot.assistant.agent.chat_model import TASKS
from sorespot.assistant.answer import Answer, ToolCall
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.finding import Finding
from sorespot.tools.shared.compared_sets import ours_and_rivals

TASK = TASKS["looking"]
LOOKS = TASK["looks"]
ROUNDS = 2  # one for the question's parts, and one for what their findings point to
MOST_PARTS = 3


@dataclass
class Looking:
    workspace: Workspace
    answer: Answer
    parts: list[tuple[str, list[ToolCall]]] = field(default_factory=list)  # of the question, and what answers each
    found: list[tuple[ToolCall, Finding]] = field(default_factory=list)

    def split(self, model: LanguageModel, earlier: Sequence[Answer], stop: Stop) -> ModelTurn:
        """A call for each part of the question, or else a caveat."""
        said = [f"Earlier question: {each.question[:200]}" for each in earlier[-1:]]
        said.append(f"Question: {self.answer.question}")
        looks = [name for name, look in LOOKS.items() if self._topics() or not look.get("subject")]
        part = object_schema(part={"type": "string"}, look={"enum": [*looks, "none"]})
        for each in _choose(model, said, part, MOST_PARTS, stop):
            words = str(each.get("part"))
            own = words.lower() in self.answer.question.lower()  # only the user's words are repeated unchecked
            try:
                self.parts.append((words if own else self.answer.question, self._calls(each)))
            except SorespotError as error:
                self.answer.caveats.append(f"I could not answer {f'“{words}”' if own else 'one part'}. {error}")
        return ModelTurn("", [(call.name, call.args) for _, calls in self.parts for call in calls])

    def deepen(self, model: LanguageModel, found: Sequence[str], stop: Stop) -> ModelTurn:
        """One more call, for what the findings point to."""
        said = [f"Question: {self.answer.question}", *(f"Found: {each}" for each in found), TASK["further"]]
        made = {call.name for call in self.answer.tools}
        looks = [name for name, look in LOOKS.items() if look["tool"] not in made]
        part = object_schema(look={"enum": [*looks, "none"]}, subject={"enum": self._topics() or [""]})
        chosen = _choose(model, said, part, 1, stop)[0]
        with suppress(SorespotError):
            return ModelTurn("", [(call.name, call.args) for call in self._calls(chosen)])
        return ModelTurn("", [])

    def findings_of(self, calls: Sequence[ToolCall]) -> list[Finding]:
        return [found for call in calls for made, found in self.found if made.repeats(call) and found.scope]

    def _topics(self) -> list[str]:
        """Those asked about or found, but not the competitors'."""
        theirs = self.findings_of([call for _, calls in self.parts for call in calls[1:]])
        ours = [finding for finding in self.answer.findings if finding not in theirs]
        asked = filter(None, (call.args.get("subject") for call in self.answer.tools))
        return list(dict.fromkeys([*asked, *(name for each in ours for name in each.subjects[:2])]))

    def _calls(self, part: Schema) -> list[ToolCall]:
        """Under the conditions that the planner read, which the model cannot change."""
        look, topics = LOOKS.get(str(part.get("look"))), self._topics()
        if not look or (look.get("subject") and not topics):
            raise SorespotError("I found no way to tell that from the reviews.")
        wanted = self.answer.tools[0].args.get("filter", {})
        sides: list[dict[str, Any]] = [{"filter": wanted}]
        if look.get("rivals"):
            ours, rivals = ours_and_rivals(self.workspace, wanted.get("apps", []))
            shared = {name: value for name, value in wanted.items() if name != "versions"}
            sides = [{"filter": wanted | {"apps": ours}}, {"filter": shared | {"apps": rivals}}]
        if look.get("subject"):
            sides[0]["subject"] = part["subject"] if part.get("subject") in topics else topics[0]
        planned = [call for call in self.answer.tools if call.name == look["tool"]]
        return [
            next(
                (call for call in planned if all(call.args.get(key, {}) == value for key, value in args.items())), None
            )
            or ToolCall(name=look["tool"], args=args)
            for args in sides
        ]


def _choose(model: LanguageModel, said: list[str], part: Schema, most: int, stop: Stop) -> list[Schema]:
    menu = "\n".join(f"{name}: {look['says']}" for name, look in LOOKS.items())
    schema = object_schema(parts={"type": "array", "items": part, "minItems": 1, "maxItems": most})
    written = "".join(model.write(messages_for(TASK, "\n".join(said), looks=menu), 150, stop, schema))
    parts = next(objects_in(written), {}).get("parts")
    if not (isinstance(parts, list) and parts and all(isinstance(each, dict) for each in parts)):
        raise SorespotError("The chat model did not say what to look at.")
    return parts[:most]
