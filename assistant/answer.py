from typing import Any

from pydantic import BaseModel

from sorespot.tools.finding import Finding


class ToolCall(BaseModel):
    name: str
    args: dict[str, Any]
    chosen_by: str = "router"  # or "model"


class Answer(BaseModel):
    """An answer so far. A refusal, a question back or small talk is a finding with only a headline."""

    question: str
    tools: list[ToolCall] = []
    findings: list[Finding] = []
    summary: str | None = None
    model: str | None = None
    facts_seconds: float = 0
    total_seconds: float = 0
