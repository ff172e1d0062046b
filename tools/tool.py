"""How a tool is declared and found. The agent, the page and the MCP server share these definitions."""

import importlib
import inspect
import pkgutil
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any, Generic, TypeVar, get_type_hints

from pydantic import BaseModel, ConfigDict

from sorespot import tools
from sorespot.indexes.search.subjects import topic_named
from sorespot.indexes.store.filter import Filter
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.finding import Finding
from sorespot.tools.shared.evidence import unread_caveat


class Arguments(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Filtered(Arguments):
    filter: Filter = Filter()


A = TypeVar("A", bound=Arguments)


@dataclass(frozen=True)
class Tool(Generic[A]):
    name: str
    description: str
    arguments: type[A]
    run: Callable[[Workspace, A], Finding]  # raises SorespotError when the data cannot answer

    @property
    def edits(self) -> bool:
        """Whether it changes the workspace."""
        return self.name.startswith("edit_")

    def __call__(self, workspace: Workspace, **arguments: Any) -> Finding:
        return self.run(workspace, self.arguments(**arguments))


def tool(run: Callable[[Workspace, A], Finding]) -> Tool[A]:
    """The function's name and docstring are what a model reads; its second parameter is named `args`."""

    def with_references(workspace: Workspace, args: A) -> Finding:
        finding = run(workspace, args)
        topics = {name: topic_named(workspace, name) for name in finding.subjects}
        finding.references = {name: f"topic:{topic}" for name, topic in topics.items() if topic} | finding.references
        if isinstance(args, Filtered) and not finding.caveat:
            finding.caveat = unread_caveat(workspace, args.filter)
        return finding

    return Tool(run.__name__, inspect.getdoc(run) or "", get_type_hints(run)["args"], with_references)


@cache
def all_tools() -> dict[str, Tool[Any]]:
    found = pkgutil.walk_packages(tools.__path__, f"{tools.__name__}.")
    values = (value for module in found for value in vars(importlib.import_module(module.name)).values())
    return dict(sorted({value.name: value for value in values if isinstance(value, Tool)}.items()))
