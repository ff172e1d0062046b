"""What each of the planner's verbs stands for. `prompts/verbs.yaml` explains the fields."""

from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cache
from typing import Any

import yaml
from pydantic.fields import FieldInfo

from sorespot.prompts import PROMPTS
from sorespot.tools.tool import all_tools


@dataclass(frozen=True)
class Verb:
    name: str
    tool: str | list[str] = field(default_factory=list)
    says: str = ""
    args: dict[str, Any] = field(default_factory=dict)
    reply: str | None = None
    instead: dict[str, str] = field(default_factory=dict)
    kind: dict[str, list[str]] = field(default_factory=dict)
    ignores: list[str] = field(default_factory=list)
    lists: bool = False
    reviews: bool = False
    exact: bool = False
    all_apps: bool = False
    own_examples: bool = False

    @property
    def tools(self) -> list[str]:
        return [self.tool] if isinstance(self.tool, str) else self.tool

    @property
    def edits(self) -> bool:
        return any(all_tools()[tool].edits for tool in self.tools)

    @property
    def fields(self) -> dict[str, FieldInfo]:
        return {name: each for tool in self.tools for name, each in fields_of(tool).items()}

    def given(self, facts: Collection[str]) -> "Verb":
        other = next((verb for fact, verb in self.instead.items() if fact in facts), self.name)
        return self if other == self.name else verbs()[other].given(facts)


@cache
def verbs() -> dict[str, Verb]:
    listed = yaml.load((PROMPTS / "verbs.yaml").read_text("utf-8"), yaml.CSafeLoader)
    found = {name: Verb(name, **fields) for name, fields in listed.items()}
    return found | {name: Verb(name, name, name.replace("_", " ")) for name in all_tools() if name not in found}


def fields_of(tool: str) -> dict[str, FieldInfo]:
    return dict(all_tools()[tool].arguments.model_fields)
