"""How a small model investigates an open question: it chooses among a few looks, and code writes the calls."""

from collections.abc import Sequence
from typing import Any

from sorespot.analysis.errors import SorespotError
from sorespot.analysis.language_model import LanguageModel, Stop
from sorespot.analysis.language_model.base import ModelTurn, Schema, objects_in
from sorespot.analysis.language_model.tasks import messages_for
from sorespot.assistant.agent.chat_model import TASKS
from sorespot.assistant.answer import Answer
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.shared.compared_sets import ours_and_rivals

TASK = TASKS["looking"]
LOOKS = TASK["looks"]
ROUNDS = 2  # one for the question's parts, and one for what their findings point to
MOST_PARTS = 3


def look(
    model: LanguageModel,
    workspace: Workspace,
    answer: Answer,
    earlier: Sequence[Answer],
    found: Sequence[str],
    first: bool,
    stop: Stop,
) -> ModelTurn:
    """First a call for each part of the question, with a caveat in `answer` for a part without. Then one more."""
    topics = list(dict.fromkeys(name for finding in answer.findings for name in finding.subjects[:2]))
    said = [f"Earlier question: {each.question[:200]}" for each in earlier[-1:]] + [f"Found: {each}" for each in found]
    said += [f"Question: {answer.question}"] if first else [f"Question: {answer.question}", TASK["further"]]
    menu = "\n".join(f"{name}: {each['says']}" for name, each in LOOKS.items())
    written = model.write(messages_for(TASK, "\n".join(said), looks=menu), 150, stop, _schema(topics, first))
    parts = next(objects_in("".join(written)), {}).get("parts")
    if not (isinstance(parts, list) and parts and all(isinstance(part, dict) for part in parts)):
        raise SorespotError("The chat model did not say what to look at.")
    calls = []
    for part in parts[: MOST_PARTS if first else 1]:
        try:
            calls.append(_call(workspace, answer.tools[0].args, part, topics))
        except SorespotError as error:
            words = str(part.get("part"))
            named = f"“{words}”" if words.lower() in answer.question.lower() else "part of the question"
            answer.caveats += [f"I could not answer {named}. {error}"] if first else []
    return ModelTurn("", calls)


def _schema(topics: list[str], first: bool) -> Schema:
    fields: Schema = {"part": {"type": "string"}} if first else {}
    fields["look"] = {"enum": [*(name for name, each in LOOKS.items() if topics or not each.get("subject")), "none"]}
    fields |= {"subject": {"enum": topics}} if topics and not first else {}
    part = {"type": "object", "properties": fields, "required": list(fields), "additionalProperties": False}
    parts = {"type": "array", "items": part, "minItems": 1, "maxItems": MOST_PARTS if first else 1}
    return {"type": "object", "properties": {"parts": parts}, "required": ["parts"], "additionalProperties": False}


def _call(workspace: Workspace, asked: Schema, part: Schema, topics: list[str]) -> tuple[str, dict[str, Any]]:
    """Under the conditions that the planner read, which the model cannot change."""
    chosen = LOOKS.get(str(part.get("look")))
    if not chosen or (chosen.get("subject") and not topics):
        raise SorespotError("I found no way to tell that from the reviews.")
    wanted = dict(asked.get("filter", {}))
    if chosen.get("rivals"):
        wanted.pop("versions", None)
        wanted["apps"] = ours_and_rivals(workspace, wanted.get("apps", []))[1]
    subject = part["subject"] if part.get("subject") in topics else asked.get("subject") or next(iter(topics), None)
    return chosen["tool"], {"filter": wanted} | ({"subject": subject} if chosen.get("subject") else {})
