"""Where a review came from: its store, country, language, device and OS."""

import re
from collections.abc import Mapping
from functools import cache

import pandas as pd
from rapidfuzz import process
from rapidfuzz.distance import OSA

from sorespot.analysis.errors import SorespotError
from sorespot.analysis.language import ENGLISH, word_frequencies
from sorespot.analysis.questions.reader import name_in
from sorespot.assistant.resolve.names import NAMES, squash


def store_meant(phrase: str) -> str:
    """There are two stores, so "not iOS" is the other one."""
    stores: dict[str, str] = {name: store for store, names in NAMES["stores"].items() for name in names}
    store, negated = _named("store", phrase, stores)
    if not store:
        raise SorespotError(f"I have reviews from Google Play and the App Store, and can't tell which are “{phrase}”.")
    return next(other for other in stores.values() if (other == store) != negated)


def country_meant(phrase: str) -> str:
    country, negated = _named("country", phrase, _countries())
    if country and not negated:
        return country
    raise SorespotError(
        f"I can filter by one country at a time, and “{phrase}” is not one. Ask for a count by country."
    )


def language_meant(phrase: str) -> str:
    language, negated = _named("language", phrase, _languages())
    if language and not negated:
        return language
    raise SorespotError(f"I can filter by one language, and “{phrase}” is not one. Ask for a count by language.")


def os_meant(phrase: str) -> str:
    if found := re.search(r"\d+(?:\.\d+)*", phrase):
        return found[0]
    raise SorespotError(f"Which OS version is “{phrase}”? Give its number, as in Android 15.")


def device_meant(phrase: str, reviews: pd.DataFrame, notes: list[str]) -> dict[str, str]:
    """Few sources give the device, and Play Console gives only code names, but reviewers often say which they have."""
    device, negated = name_in("device", phrase.lower())
    if negated:
        raise SorespotError(f"I can filter by one device, and “{phrase}” is not one. Ask for a count by device.")
    device = device.removesuffix("s") if device.removesuffix("s") in word_frequencies(ENGLISH) else device
    devices = reviews["device"].dropna().unique()
    for name in (device, NAMES["devices"].get(device, device)):
        if any(name in each.lower() for each in devices):
            notes.append(f"“{name}” is matched against the device field, not the reviews' text.")
            return {"device": name}
    lack = f"No device field says “{device}”" if len(devices) else "These reviews have no device field"
    notes.append(f"{lack}, so I used the reviews whose text mentions “{device}”.")
    return {"mentions": device}


def _named(key: str, phrase: str, names: Mapping[str, str]) -> tuple[str | None, bool]:
    """What the phrase names, allowing one slip, and whether it means all but that."""
    name, negated = (phrase, False) if squash(phrase) in names else name_in(key, phrase)
    near = process.extractOne(squash(name), list(names), scorer=OSA.distance, score_cutoff=int(len(name) > 4))
    return names[near[0]] if near else None, negated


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
