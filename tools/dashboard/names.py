"""Apps and topics by what outlasts a rename, for the page's addresses."""

from dataclasses import dataclass
from functools import lru_cache

from sorespot.indexes.search.subjects import topic_named
from sorespot.indexes.store.apps import imported_name
from sorespot.indexes.store.filter import Filter, select
from sorespot.indexes.store.frames import PROBLEMS, all_apps, all_topics
from sorespot.indexes.store.workspace import Workspace, per_revision
from sorespot.tools.shared.ranking import topic_members, topic_sizes

LISTED_TOPICS = 150


@dataclass(frozen=True)
class Topic:
    id: int
    name: str
    hidden: bool = False

    @property
    def reference(self) -> str:
        return f"topic:{self.id}"


@per_revision
def app_keys(workspace: Workspace) -> dict[str, str]:
    """By the name shown, the name as imported."""
    return {name: imported_name(workspace, name) for name in all_apps(workspace)["name"].unique()}


def shown_name(workspace: Workspace, app: str) -> str:
    """`app` is a name as imported. Any other is returned as it is."""
    return _shown_names(workspace).get(app, app)


def find_topic(workspace: Workspace, topic: int) -> Topic | None:
    """Or the one that it was merged into."""
    found, topics = topic_named(workspace, f"topic:{topic}"), all_topics(workspace)
    return Topic(found, topics["name"][found], bool(topics["hidden"][found])) if found else None


def listed_topics(workspace: Workspace, apps: list[str]) -> list[Topic]:
    """The largest problems, then the largest requests."""
    return _largest_topics(workspace, workspace.setting("revision"), tuple(apps))


@lru_cache(maxsize=16)
def _largest_topics(workspace: Workspace, revision: int, apps: tuple[str, ...]) -> list[Topic]:
    """`revision` is only part of the cache's key."""
    reviews = select(workspace, Filter(apps=list(apps)))
    members = [topic_members(workspace, reviews, types) for types in (PROBLEMS, ["request"])]
    ids = {name: topic for each in members for name, topic in each[["name", "topic"]].drop_duplicates().to_numpy()}
    return [Topic(int(ids[name]), name) for each in members for name in topic_sizes(each).index[:LISTED_TOPICS]]


def hidden_topics(workspace: Workspace) -> list[Topic]:
    topics = all_topics(workspace)
    names = topics["name"][topics["hidden"]].sort_values()
    return [Topic(topic, name, hidden=True) for topic, name in zip(names.index.tolist(), names, strict=True)]


@per_revision
def _shown_names(workspace: Workspace) -> dict[str, str]:
    return dict(all_apps(workspace)[["app", "name"]].to_numpy())
