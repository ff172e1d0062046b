"""Which app a store link or id names. A link is only read for its id; it is never opened."""

import re
from dataclasses import dataclass
from urllib.parse import parse_qs, unquote, urlsplit

import pycountry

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
DEFAULT_PARTS: dict[Store, tuple[str, ...]] = {
    "google_play": tuple("en es pt de fr it nl pl ru tr ar hi id vi th ja ko zh-CN zh-TW".split()),
    "app_store": ("us",),
}


@dataclass(frozen=True)
class Target:
    store: Store
    store_id: str
    parts: tuple[str, ...]  # Google Play divides reviews by language, and the App Store by country
    app: str


def parse_target(text: str) -> Target:
    """With the language or country that the link names, if any."""
    text = text.strip()[:2000]
    if match := _PLAY.fullmatch(text):
        languages = tuple(filter(None, map(_language, parse_qs(urlsplit(text).query).get("hl", []))))
        return Target("google_play", match["id"], languages, match["id"])  # as Play Console's files name it
    if match := _APPLE.fullmatch(text):
        name = unquote(match["slug"]).replace("-", " ").title() if match["slug"] else f"id{match['id']}"
        return Target("app_store", match["id"], parse_parts("app_store", match["country"], None), name)
    raise SorespotError(
        f"{text[:80]!r} is not a store link or id. Give an app's Google Play or App Store link, "
        "a package name such as com.example.app, or an App Store id such as id123456789."
    )


def parse_parts(store: Store, countries: str | None, languages: str | None) -> tuple[str, ...]:
    is_play = store == "google_play"
    if is_play and countries:
        raise SorespotError("Google Play divides reviews by language, not by country. Give languages instead.")
    if not is_play and languages:
        raise SorespotError("The App Store divides reviews by country, not by language. Give countries instead.")
    parts = []
    for code in re.findall(r"[^\s,;]+", countries or languages or ""):
        if not (part := _language(code) if is_play else _country(code)):
            kind = "a language code, such as de or pt" if is_play else "an App Store country's code, such as us or de"
            raise SorespotError(f"{code[:40]!r} is not {kind}.")
        parts.append(part)
    return tuple(dict.fromkeys(parts))


def _language(code: str) -> str | None:
    """Without its region, but for the two ways of writing Chinese."""
    if not (match := re.fullmatch(r"([a-z]{2,3})(?:[-_]([a-z0-9-]+))?", code.lower())):
        return None
    if match[1] == "zh":
        return "zh-TW" if re.search("tw|hk|hant", match[2] or "") else "zh-CN"
    return match[1]


def _country(code: str) -> str | None:
    code = "gb" if code.lower() == "uk" else code.lower()
    return code if code == "xk" or pycountry.countries.get(alpha_2=code) else None  # ISO has no code for Kosovo
