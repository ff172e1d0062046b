from typing import Any

from pydantic import BaseModel

from sorespot.tools.finding import Finding


class ToolCall(BaseModel):
    name: str
    args: dict[str, Any]
    chosen_by: str = "router"  # the planner; or "model", or "page" for a button's own call

    def repeats(self, other: "ToolCall") -> bool:
        return (self.name, self.args) == (other.name, other.args)


class Answer(BaseModel):
    """An answer so far. A refusal, a question back or small talk is a finding with only a headline."""

    question: str
    caveats: list[str] = []  # shown first: a condition that was not applied, or that most reviews are not analysed
    understood: list[str] = []  # shown next: how each part of the question was read
    tools: list[ToolCall] = []
    findings: list[Finding] = []
    choices: list[str] = []  # what the user can send back, when the answer is a question
    proposed: ToolCall | None = None  # an edit that waits for the user's yes
    doing: str | None = None  # the step under way; None once the answer is whole
    summary: str | None = None
    no_summary: str | None = None  # why one that was due is missing
    model: str | None = None
    stopped: bool = False
    facts_seconds: float = 0
    total_seconds: float = 0


def plain(message: str) -> Finding:
    return Finding(headline=message, summarise=False)
