from typing import Literal

from pydantic import Field

from sorespot.analysis.errors import SorespotError
from sorespot.indexes.pipeline.teaching import apply_teaching
from sorespot.indexes.search.subjects import is_reference, resolve, topic_named
from sorespot.indexes.store import topic_edits
from sorespot.indexes.store.frames import all_reviews, all_topics
from sorespot.indexes.store.topic_history import undo_edit
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.finding import Finding
from sorespot.tools.shared.evidence import plural
from sorespot.tools.tool import Arguments, tool

SAVED = "This is saved and survives later imports. Say “undo” to take it back."


class EditArguments(Arguments):
    action: Literal["rename", "merge", "hide", "unhide", "track", "include", "exclude", "undo"]
    topics: list[str] = Field(default=[], description="The topics to change, by name or reference, such as topic:12")
    name: str | None = Field(default=None, description="The new name, or what to track")
    description: str | None = Field(default=None, max_length=200, description="What to track, if the name does not say")
    reviews: list[int] = Field(default=[], max_length=200, description="Keys of reviews that belong, or do not")


@tool
def edit_topics(workspace: Workspace, args: EditArguments) -> Finding:
    """Rename, merge or hide topics; track a new one by description or example; say which reviews belong; or undo."""
    if args.action == "undo":
        headline = undo_edit(workspace)
        apply_teaching(workspace)
        return Finding(headline=headline, summarise=False)
    if not set(args.reviews) <= set(all_reviews(workspace).index):
        raise SorespotError("One of those reviews is no longer there, so nothing was changed. Ask for examples again.")
    topic, headline = _track(workspace, args) if args.action == "track" else _change(workspace, args)
    apply_teaching(workspace)
    finding = Finding(
        headline=headline, notes=[SAVED], subjects=[all_topics(workspace)["name"][topic]], summarise=False
    )
    if args.action in ("track", "include", "exclude"):
        finding.review_keys = resolve(workspace, f"topic:{topic}").rows["review"].unique().tolist()
        finding.headline += f" {'So far it' if args.action == 'track' else 'It now'} has"
        finding.headline += f" {plural(len(finding.review_keys), 'review')}."
    return finding


def _track(workspace: Workspace, args: EditArguments) -> tuple[int, str]:
    name = " ".join((args.name or " ".join(args.topics)).split())
    if not (args.description or args.reviews) and (topic := topic_named(workspace, name)):
        return topic, f"“{name}” is already tracked."
    definition = args.description or ("" if args.reviews else name)
    return topic_edits.define_topic(workspace, name, definition, args.reviews), f"Now tracking “{name}”."


def _change(workspace: Workspace, args: EditArguments) -> tuple[int, str]:
    if not args.topics:
        raise SorespotError("Which topic should I change? Give its name.")
    ids = [_topic(workspace, name) for name in args.topics]
    if args.action == "merge":
        return ids[0], topic_edits.merge_topics(workspace, ids, args.name)
    if args.action in ("hide", "unhide"):
        return ids[0], topic_edits.hide_topics(workspace, ids, args.action == "hide")
    if len(set(ids)) > 1:
        raise SorespotError("That change is for one topic at a time. Merge them first, or name one.")
    if args.action == "rename":
        return ids[0], topic_edits.rename_topic(workspace, ids[0], args.name or "")
    if not args.reviews:
        raise SorespotError("Which review? Ask for examples, then say which one, such as “the second doesn't belong”.")
    return ids[0], topic_edits.give_examples(workspace, ids[0], args.reviews, args.action == "include")


def _topic(workspace: Workspace, name: str) -> int:
    """The one that a question in these words would count."""
    if topic := topic_named(workspace, name) or resolve(workspace, name, "critical").topic:
        return topic
    if is_reference(name):
        raise SorespotError(
            f"“{resolve(workspace, name).name}” is a cause or a feature, and only topics can be changed."
        )
    raise SorespotError(f"There is no topic like “{name}”, so nothing was changed. Say “track {name}” to start one.")
