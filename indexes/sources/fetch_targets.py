"""Which app a store link or id names. A link is only read for its id; it is never opened."""

import re
from dataclasses import dataclass
from urllib.parse import unquote

from sorespot.analysis.errors import SorespotError
from sorespot.indexes.store.review import Store

_PLAY = re.compile(
    r"(?:(?:(?:https?://)?play\.google\.com/store/apps/details[^?]*|market://details)\?(?:.*&)?id=(?=[\w.]+(?:[&#]|$))"
    r"|(?=[\w.]+$))(?P<id>[A-Za-z]\w*(?:\.[A-Za-z]\w*)+)(?:[&#].*)?",
    re.ASCII,
)
_APPLE = re.compile(
    r"(?:(?:https?://)?(?:apps|itunes)\.apple\.com/(?:(?P<country>[a-z]{2})/)?app/(?:(?P<slug>[^/?#]+)/)?)?"
    r"(?:id)?(?P<id>\d{6,12})/?(?:[?#].*)?",
    re.ASCII | re.IGNORECASE,
)


@dataclass(frozen=True)
class Target:
    store: Store
    store_id: str
    country: str  # empty for Google Play, whose reviews are not divided by country
    app: str


def parse_target(text: str, country: str | None = None) -> Target:
    text = text.strip()[:2000]
    if match := _PLAY.fullmatch(text):
        if country:
            raise SorespotError("Google Play does not divide reviews by country. Leave the country out.")
        return Target("google_play", match["id"], "", match["id"])  # as Play Console's files name it
    if match := _APPLE.fullmatch(text):
        country = (country or match["country"] or "us").lower()
        if not re.fullmatch("[a-z]{2}", country):
            raise SorespotError("Give the country as two letters, such as us or de.")
        name = unquote(match["slug"]).replace("-", " ").title() if match["slug"] else f"id{match['id']}"
        return Target("app_store", match["id"], "gb" if country == "uk" else country, name)
    raise SorespotError(
        f"{text[:80]!r} is not a store link or id. Give an app's Google Play or App Store link, "
        "a package name such as com.example.app, or an App Store id such as id123456789."
    )
