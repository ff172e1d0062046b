from typing import Literal

from pydantic import Field

from sorespot.analysis.concerns.lookup import look_up
from sorespot.analysis.errors import SorespotError
from sorespot.indexes.pipeline.concerns import concern_names, flagged, rule_on
from sorespot.indexes.store.concerns import rulings
from sorespot.indexes.store.records import get_reviews
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.finding import Finding
from sorespot.tools.shared.contrast import listed
from sorespot.tools.shared.evidence import plural
from sorespot.tools.tool import Arguments, tool

_OUTCOMES = {
    "confirm": (True, "Confirmed {}. That holds through later imports."),
    "dismiss": (False, "Dismissed {}. That holds through later imports."),
    "reset": (None, "Left {} to the models again."),
}


class RulingArguments(Arguments):
    action: Literal["confirm", "dismiss", "reset"]
    reviews: list[int] = Field(default=[], max_length=100, description="The `key` of each quote")
    concern: str | None = Field(default=None, max_length=200, description="Leave it out for all that a review raises")


@tool
def edit_concerns(workspace: Workspace, args: RulingArguments) -> Finding:
    """Confirm that reviews raise a concern, dismiss them as false alarms, or reset them to the models' verdict."""
    found = get_reviews(workspace, args.reviews)
    if not found or len(found) < len(set(args.reviews)):
        raise SorespotError("Which review do you mean? Ask for the concerns, then say “dismiss the second one”.")
    concerns = concern_names(workspace)
    if args.concern:
        names = [args.concern] if args.concern in concerns else look_up(concerns, args.concern).concerns
        if len(names) != 1:
            raise SorespotError(f"“{args.concern}” does not name one concern. They are {', '.join(concerns)}.")
        reports = [(key, names[0]) for key in found]
    else:
        pairs = (
            (int(key), str(name))
            for rows in (flagged(workspace), rulings(workspace))
            for key, name in zip(rows["review"], rows["concern"], strict=True)
        )
        reports = [(key, name) for key, name in dict.fromkeys(pairs) if key in found and name in concerns]
    if not reports:
        raise SorespotError("No concern is flagged there. To add one, name it: “confirm the first one as privacy”.")
    confirmed, outcome = _OUTCOMES[args.action]
    rule_on(workspace, reports, confirmed)
    keys = list(dict.fromkeys(key for key, _ in reports))
    which = f"review {found[keys[0]].id}" if len(keys) == 1 else plural(len(keys), "review")
    titles = list(dict.fromkeys(concerns[name].title.lower() for _, name in reports))
    return Finding(headline=outcome.format(f"{which} under {listed(titles)}"), review_keys=keys, summarise=False)
