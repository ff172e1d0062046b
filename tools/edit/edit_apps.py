from typing import Literal

from pydantic import Field

from sorespot.analysis.errors import SorespotError
from sorespot.indexes.pipeline.catch_up import catch_up
from sorespot.indexes.store import apps
from sorespot.indexes.store.filter import require_apps
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.finding import Finding
from sorespot.tools.shared.evidence import plural
from sorespot.tools.tool import Arguments, tool


class AppArguments(Arguments):
    action: Literal["rename", "join", "own", "disown", "categorise"]
    apps: list[str] = Field(default=[], description="Exact app names")
    name: str | None = Field(default=None, description="The new name, or the category")


@tool
def edit_apps(workspace: Workspace, args: AppArguments) -> Finding:
    """Rename an app, join its listings from two stores, mark it as the user's own, or set its category."""
    if len(args.apps) < 1 + (args.action == "join"):
        raise SorespotError("Which apps do you mean? Give their names.")
    require_apps(workspace, args.apps)
    named = " and ".join(args.apps)
    if args.action in ("own", "disown"):
        for app in args.apps:
            apps.set_own(workspace, app, args.action == "own")
        headline = f"Marked {named} as {'yours' if args.action == 'own' else 'not yours'}. “We” means your own apps."
    elif args.action == "categorise":
        for app in args.apps:
            apps.set_category(workspace, app, (args.name or "").lower())
        catch_up(workspace)
        headline = f"Moved {named} to {args.name}, and grouped the topics again."
    else:
        name = args.name or (args.apps[0] if args.action == "join" else "")
        changes = [apps.rename_app(workspace, app, name) for app in args.apps]
        if any(each.removed or each.restored for each in changes):
            catch_up(workspace)
        headline = f"{'Joined' if args.action == 'join' else 'Renamed'} {named} as {name}."
        if shared := sum(each.removed for each in changes):
            headline += f" {plural(shared, 'review')} that they shared now count{'s' * (shared == 1)} once."
    return Finding(headline=headline, summarise=False)
