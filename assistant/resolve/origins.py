"""Where a review came from: its store, country, language, device and OS."""

import re
from collections.abc import Mapping
from functools import cache

import pandas as pd
from rapidfuzz import process
from rapidfuzz.distance import OSA

from sorespot.analysis.errors import SorespotError
from sorespot.assistant.resolve.names import NAMES, squash


def store_meant(phrase: str) -> str:
    """There are two stores, so "not iOS" is the other one."""
    stores: dict[str, str] = {name: store for store, names in NAMES["stores"].items() for name in names}
    negated = re.match(r"(?i)no[nt]\b\W*(?:on |from )?", phrase)
    store = _nearest(phrase[negated.end() if negated else 0 :], stores)
    if not store:
        raise SorespotError(f"I have reviews from Google Play and the App Store, and can't tell which are “{phrase}”.")
    return next(other for other in stores.values() if (other == store) != bool(negated))


def country_meant(phrase: str) -> str:
    if country := _nearest(phrase, _countries()):
        return country
    raise SorespotError(
        f"I can filter by one country at a time, and “{phrase}” is not one. Ask for a count by country."
    )


def language_meant(phrase: str) -> str:
    if language := _nearest(phrase, _languages()):
        return language
    raise SorespotError(f"I can filter by one language, and “{phrase}” is not one. Ask for a count by language.")


def os_meant(phrase: str) -> str:
    if found := re.search(r"\d+(?:\.\d+)*", phrase):
        return found[0]
    raise SorespotError(f"Which OS version is “{phrase}”? Give its number, as in Android 15.")


def device_meant(phrase: str, reviews: pd.DataFrame, notes: list[str]) -> dict[str, str]:
    """Few sources give the device, and Play Console gives only code names, but reviewers often say which they have."""
    device = re.sub(r"^(?:samsung|google) (?=galaxy|pixel)|s?(?: (?:phones?|devices?|users))?$", "", phrase.lower())
    devices = reviews["device"].dropna().unique()
    for name in (device, NAMES["devices"].get(device, device)):
        if any(name in each.lower() for each in devices):
            notes.append(f"“{name}” is matched against the device field, not the reviews' text.")
            return {"device": name}
    lack = f"No device field says “{device}”" if len(devices) else "These reviews have no device field"
    notes.append(f"{lack}, so I used the reviews whose text mentions “{device}”.")
    return {"mentions": device}


def _nearest(phrase: str, names: Mapping[str, str]) -> str | None:
    """By the whole phrase, or else with one slip, or else by its only word that is a name."""
    key = squash(re.sub(r"(?i)^the ", "", phrase))
    near = process.extractOne(key, list(names), scorer=OSA.distance, score_cutoff=int(len(key) > 4))
    if near or re.search(r"(?i)\b(?:no[nt]|outside|except|(?:latin|south|north|central) america)\b", phrase):
        return names[near[0]] if near else None
    found = {names[word] for word in map(squash, phrase.split()) if word in names and len(word) > 2}
    return found.pop() if len(found) == 1 else None


@cache
def _countries() -> dict[str, str]:
    import pycountry

    fields = ("name", "common_name", "alpha_2", "alpha_3")
    named = {squash(getattr(each, name, each.name)): each.alpha_2 for each in pycountry.countries for name in fields}
    return named | dict(NAMES["countries"])


@cache
def _languages() -> dict[str, str]:
    import pycountry

    coded = [each for each in pycountry.languages if hasattr(each, "alpha_2")]
    return {squash(name): each.alpha_2 for each in coded for name in (each.name, each.alpha_2)} | dict(
        NAMES["languages"]
    )
