"""What an address means in a workspace, and the choices that lead to others."""

from sorespot.analysis.errors import SorespotError
from sorespot.indexes.store.filter import Filter
from sorespot.tools.dashboard import readouts
from sorespot.tools.dashboard.names import Topic, app_keys, find_topic, listed_topics, shown_name
from sorespot.ui.page.site import Visit

Choices = list[tuple[str, str]]  # what is shown, and what the address holds

LONGEST_PERIOD = 36_500  # days


def chosen_apps(visit: Visit) -> list[str]:
    return [shown_name(visit.workspace, visit.place.app)] if visit.place.app else []


def chosen_topic(visit: Visit) -> Topic:
    if not (topic := find_topic(visit.workspace, visit.place.number("topic") or 0)):
        raise SorespotError("That topic no longer exists, as the reviews have changed since. Choose another.")
    return topic


def latest_period(visit: Visit) -> Filter:
    days = min(visit.place.number("days") or 0, LONGEST_PERIOD)
    return readouts.latest_days(visit.workspace, chosen_apps(visit), days)


def app_choices(visit: Visit) -> Choices:
    keys = app_keys(visit.workspace) | dict.fromkeys(chosen_apps(visit), visit.place.app)
    return list(keys.items())


def topic_choices(visit: Visit) -> Choices:
    """The largest, and the chosen one however small. Its id may be that of one that was merged into it."""
    apps = [app for app in chosen_apps(visit) if app in app_keys(visit.workspace)]
    ids = {topic.name: str(topic.id) for topic in listed_topics(visit.workspace, apps)}
    if given := visit.place.topic:
        topic = find_topic(visit.workspace, int(given)) if given.isdecimal() else None
        ids[topic.name if topic else "A topic that has gone"] = given
    return list(ids.items())
