from typing import Literal

from pydantic import Field

from sorespot.analysis.errors import SorespotError
from sorespot.indexes.pipeline import topic_edits
from sorespot.indexes.store.frames import UNGROUPED, all_remarks, all_reviews, all_topics
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.finding import Finding
from sorespot.tools.shared.evidence import plural
from sorespot.tools.shared.subject import find_subject, topics_named
from sorespot.tools.tool import Arguments, tool


class EditArguments(Arguments):
    action: Literal["rename", "merge", "hide", "unhide", "track", "undo"]
    topics: list[str] = Field(default=[], description="The topics to change, by name")
    name: str | None = Field(default=None, description="The new name, or what to track")


@tool
def edit_topics(workspace: Workspace, args: EditArguments) -> Finding:
    """Rename, merge or hide topics, start tracking a new one, or undo the last such change."""
    notes = ["This is saved and survives later imports. Say “undo” to take it back."]
    if args.action == "undo":
        return Finding(headline=topic_edits.undo_edit(workspace), summarise=False)
    if args.action == "track":
        name = args.name or " ".join(args.topics)
        headline = topic_edits.define_topic(workspace, name)
        matches = find_subject(workspace, name, all_reviews(workspace)).mentions
        headline += f" So far it has {plural(len(matches), 'review')}."
        return Finding(
            headline=headline, notes=notes, subjects=[name], review_keys=matches["review"].tolist(), summarise=False
        )

    if not args.topics:
        raise SorespotError(f"Which topic should I {args.action}? Give its name.")
    ids = [topic for name in args.topics for topic in _resolve(workspace, name)]
    if args.action == "rename":
        headline = topic_edits.rename_topic(workspace, ids, args.name or "")
    elif args.action == "merge":
        headline = topic_edits.merge_topics(workspace, ids, args.name)
    else:
        headline = topic_edits.hide_topic(workspace, ids, args.action == "hide")
    return Finding(headline=headline, notes=notes, subjects=[all_topics(workspace)["name"][ids[0]]], summarise=False)


def _resolve(workspace: Workspace, name: str) -> list[int]:
    """By name, or else the topic that most of the closest matches belong to."""
    if ids := topics_named(workspace, name):
        return ids
    closest = find_subject(workspace, name, all_reviews(workspace)).complaints.head(30)
    topics = all_remarks(workspace).merge(closest[["review", "sentence"]])["topic"]
    votes = topics[topics != UNGROUPED].value_counts()
    if votes.empty or votes.iloc[0] < 0.4 * len(closest):
        raise SorespotError(
            f"There is no topic like “{name}”, so nothing was changed. Say “track {name}” to start one."
        )
    return [int(votes.index[0])]
