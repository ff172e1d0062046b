"""The filters that a request stands for, given the conversation so far."""

from typing import Any

from sorespot.analysis.errors import SorespotError
from sorespot.assistant.conversation import Focus
from sorespot.assistant.reading.reading import Utterance
from sorespot.indexes.store.filter import Filter, require_apps, select
from sorespot.indexes.store.frames import all_apps
from sorespot.indexes.store.review import STORE_NAMES
from sorespot.indexes.store.workspace import Workspace

WE = r"we|we're|we've|(?<!tell )(?<!show )(?<!give )us|ours?|my (?:apps?|games?|users|reviews|rating|players|customers)"
MOST_SIDES = 6
MOST_SUBJECTS = 8
MARK_OWN = "say, for example, “{} is our app”"


def app_names(workspace: Workspace, own: bool = False) -> list[str]:
    apps = all_apps(workspace)
    return list(dict.fromkeys(apps["name"][apps["own"]] if own else apps["name"]))


def usual_apps(workspace: Workspace, focus: Focus) -> list[str]:
    """The apps meant when none is named: those under discussion, or else the user's own."""
    loaded = app_names(workspace)
    return [app for app in focus.filter.apps if app in loaded] or app_names(workspace, own=True)


def base_filter(workspace: Workspace, reading: Utterance, focus: Focus, follows: bool) -> Filter:
    """What holds before the request's own conditions are applied."""
    own, loaded = app_names(workspace, own=True), app_names(workspace)
    base = focus.filter if follows and focus.tool else Filter(apps=usual_apps(workspace, focus))
    if own and reading.has(WE):
        base = base.model_copy(update={"apps": [app for app in base.apps if app in own] or own})
    elif not reading.apps and "apps" not in reading.cleared and len(loaded) > 1:
        if reading.has(WE) and not base.apps:
            reading.note(f"No app is marked as yours, so this covers all of them; {MARK_OWN.format(loaded[0])}.")
        elif own and base.apps == own != focus.filter.apps and len(own) < len(loaded):
            reading.note("This covers your own apps. Add “for all apps” to include the others.")
    return Filter(**base.model_dump(exclude=reading.cleared))


def filters_for(workspace: Workspace, reading: Utterance, base: Filter) -> list[Filter]:
    """One filter; or one for each period, store, country and so on, where the request names several."""
    changes: dict[str, Any] = {}
    if reading.apps:
        changes["apps"] = reading.apps
        if base.versions and set(reading.apps) != set(base.apps) and not reading.versions:
            changes["versions"] = []
            reading.note("I left out the version, which belonged to the other app.")
    if reading.versions:
        changes["versions"] = reading.versions
    for name, subjects in reading.contents.items():
        changes[name] = list(dict.fromkeys([*getattr(base, name), *subjects]))[-MOST_SUBJECTS:]
    choices: list[list[dict[str, Any]]] = [[{"since": since, "until": until} for since, until in reading.periods]]
    choices += [[{name: value} for value in values] for name, values in reading.values.items()]
    if len(reading.stars) > 1 and reading.has(r"vs|than|compar\w+|between|differ\w*"):
        choices.append([{"stars": stars} for stars in reading.stars])
    elif reading.stars:
        groups = [set(stars) for stars in reading.stars]
        changes["stars"] = sorted(set.intersection(*groups) or set.union(*groups))  # "over 1 star but under 4 stars"

    sides = [base.model_dump() | changes]
    for options in filter(None, choices):
        sides = [side | option for side in sides for option in options]
    if len(sides) > MOST_SIDES:
        raise SorespotError("That is too many combinations for one answer. Ask about fewer at a time.")
    if sides[0]["apps"]:
        require_apps(workspace, sides[0]["apps"])
    return [_device_or_text(workspace, reading, Filter(**side)) for side in sides]


def one_for_each(workspace: Workspace, reading: Utterance, sides: list[Filter], by: str) -> list[Filter]:
    """ "Top issues for each app", from a tool that cannot split its answer."""
    apps = reading.apps or app_names(workspace)
    if len(sides) == 1 and by == "app" and len(apps) <= MOST_SIDES:
        return [sides[0].model_copy(update={"apps": [app]}) for app in apps]
    if len(sides) == 1 and by == "store":
        return [sides[0].model_copy(update={"store": store}) for store in STORE_NAMES]
    reading.note(f"This is not split by {by}: ask about one {by} at a time.")
    return sides


def _device_or_text(workspace: Workspace, reading: Utterance, wanted: Filter) -> Filter:
    """Few sources give the device, and Play Console gives only code names, but reviewers often say which they have."""
    if not wanted.device:
        return wanted
    devices = select(workspace, Filter(apps=wanted.apps))["device"].dropna().unique()
    if any(wanted.device.lower() in device.lower() for device in devices):
        reading.note(f"“{wanted.device}” is matched against the device field, not the reviews' text.")
        return wanted
    lack = f"No device field says “{wanted.device}”" if len(devices) else "These reviews have no device field"
    reading.note(f"{lack}, so I used the reviews whose text mentions “{wanted.device}”.")
    return wanted.model_copy(update={"device": None, "mentions": wanted.device})


def two_sides(
    workspace: Workspace, reading: Utterance, base: Filter, sides: list[Filter]
) -> tuple[Filter, Filter | None]:
    """What to compare with what. Without a second side, the tool compares the apps in the first."""
    first = sides[0]
    if len(sides) > 2:
        raise SorespotError(
            "I compare two periods, stores or countries at a time. Pick two, or ask for a count by that."
        )
    if len(sides) == 2:
        return first, sides[1]

    def of(apps: list[str]) -> Filter:
        return first.model_copy(update={"apps": apps})

    loaded, named = app_names(workspace), reading.apps
    if len(named) == 2 and not reading.has(WE):
        return of(named[:1]), of(named[1:])
    others = [app for app in loaded if app not in named]
    ours = [app for app in base.apps if app not in named]
    if named and (reading.has(WE) or (ours and len(named) == 1 and not reading.has(r"competit\w+|rivals?|others"))):
        if len(named) == 2 and not ours:
            return of(named[:1]), of(named[1:])
        if not ours and len(others) > 1:
            raise SorespotError(f"Which app is yours? Name it in the question, or {MARK_OWN.format(others[0])}.")
        if ours or others:
            return of(ours or others), of(named)
    if not named and first != base and (base.since or base.until or base.store or base.country or base.stars):
        return base, first  # "how does that compare with last year?"
    if not named and "store" in reading.values:  # "are crashes worse on android?"
        return first, first.model_copy(update={"store": next(store for store in STORE_NAMES if store != first.store)})
    return first, None
