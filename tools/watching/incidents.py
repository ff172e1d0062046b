"""Which signs are one incident. An outage shows in several topics, in the rating and in a release, for days on end."""

from collections.abc import Iterable

from sorespot.indexes.store.alerts import Incident
from sorespot.tools.shared.window import DAY, WEEK
from sorespot.tools.watching.signs import Sign

SHARED = 0.3  # of a sign's reviews
TOGETHER = 3 * DAY  # between the starts of two signs of one event


def take_in(signs: Iterable[Sign], incidents: list[Incident], newest_key: int) -> list[tuple[Incident, list[Sign]]]:
    """Add signs to the `incidents` that they belong to, or to new ones. Those come back with their signs."""
    opened: list[tuple[Incident, list[Sign]]] = []
    for sign in signs:
        incident = next((each for each in reversed(incidents) if _belongs(sign, each)), None)
        if incident is None and sign.kind != "grave concern":  # what first shows on one day is told in one message
            incident = next(
                (each for each, own in opened if own[0].day == sign.day and each.kind != "grave concern"), None
            )
        if incident is None:
            incident = Incident(sign.kind, sign.first, sign.day, newest_key, set(), set(sign.reviews.tolist()))
            incidents.append(incident)
            opened.append((incident, []))
        if sign.about not in incident.about:
            next((own for each, own in opened if each is incident), []).append(sign)
        incident.about.add(sign.about)
        if sign.topic:  # the unhappy reviews behind a low rating would take in every later problem
            incident.reviews.update(sign.reviews.tolist())
        incident.last = max(incident.last, sign.day)
    return opened


def _belongs(sign: Sign, incident: Incident) -> bool:
    if "grave concern" in (sign.kind, incident.kind):
        return False
    if sign.kind == "worse release" and sign.about in incident.about:
        return True
    if sign.first > incident.last + WEEK * DAY or sign.day < incident.first - WEEK * DAY:
        return False
    # Shared reviews also carry an incident over a regrouping that gives its topic another id.
    if sign.about in incident.about or sign.reviews.isin(incident.reviews).mean() >= SHARED:
        return True
    under_way = (sign.reviews <= incident.newest_key).any()  # when the message went out
    together = abs(sign.first - incident.first) <= TOGETHER
    # A general sign says only that something is wrong, which is known.
    return bool(under_way and together) or (not sign.topic and sign.first <= incident.first + TOGETHER)
