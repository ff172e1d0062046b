"""Saved replies of the two official APIs and of Apple's feed, as records under our own field names."""

import re
from typing import Any
from xml.etree import ElementTree

from sorespot.indexes.sources.readers.table import UnreadableError

Record = dict[str, Any]

_ANDROID_RELEASES = {21: "5.0", 22: "5.1", 23: "6", 24: "7.0", 25: "7.1", 26: "8.0", 27: "8.1", 28: "9", 29: "10"}
_ANDROID_RELEASES |= {30: "11", 31: "12", 32: "12L", 33: "13", 34: "14", 35: "15", 36: "16", 37: "17"}


def store_records(node: Record) -> list[Record] | None:
    """The reviews in this JSON object, or None if it is in none of the stores' formats."""
    if isinstance(node.get("feed"), dict):
        entries = _objects(node["feed"].get("entry"))
        return [_from_feed(entry) for entry in entries if "im:rating" in entry]
    if "im:rating" in node:
        return [_from_feed(node)]
    if node.get("type") == "customerReviews":
        return [_from_connect(node, {})]
    if any(entry.get("type") == "customerReviews" for entry in _objects(node.get("data"))):
        replies = {
            str(item.get("id")): at(item, "attributes", "responseBody") for item in _objects(node.get("included"))
        }
        return [_from_connect(entry, replies) for entry in _objects(node["data"])]
    if "reviewId" in node and any("userComment" in comment for comment in _objects(node.get("comments"))):
        return [_from_play(node)]
    return None


def is_atom(text: str) -> bool:
    """With nothing before the feed's own tag, so with no entities that could multiply its size."""
    return bool(re.match(r"\s*(?:<\?xml[^>]*>\s*)?<feed\b[^>]*itunes\.apple\.com/rss", text))


def atom_records(text: str) -> list[Record]:
    """Apple's feed as XML, which has the names of its JSON form."""
    try:
        feed = ElementTree.fromstring(text.lstrip())
    except ElementTree.ParseError as error:
        raise UnreadableError(f"is not valid XML ({error}), and may have been cut short. Download it again.") from None
    entries: list[Record] = []
    for entry in feed.iterfind("{*}entry"):
        entries.append({})
        for part in entry:
            name = ("im:" if "itunes" in part.tag else "") + part.tag.rpartition("}")[2]
            if part.get("type") != "html":
                entries[-1][name] = {"label": part.text, "attributes": part.attrib}
    return store_records({"feed": {"entry": entries}}) or []


def android_name(level: int) -> str:
    """Google reports the API level, and people ask about the release."""
    return f"Android {_ANDROID_RELEASES[level]} (API {level})" if level in _ANDROID_RELEASES else f"Android API {level}"


def _from_feed(entry: Record) -> Record:
    link = at(entry, "link", "attributes", "href")
    country = re.search(r"apple\.com/([a-z]{2})/", str(link))
    keys = {"id": "id", "title": "title", "text": "content", "rating": "im:rating", "version": "im:version"}
    record = {
        field: at(entry, key, "label") for field, key in (keys | {"date": "updated", "likes": "im:voteSum"}).items()
    }
    return record | {"store": "app_store", "country": country and country[1], "url": link}


def _from_connect(entry: Record, replies: Record) -> Record:
    keys = {"title": "title", "text": "body", "rating": "rating", "date": "createdDate", "country": "territory"}
    record = {field: at(entry, "attributes", key) for field, key in keys.items()}
    reply = replies.get(str(at(entry, "relationships", "response", "data", "id")))
    return record | {"id": entry.get("id"), "store": "app_store", "reply": reply}


def _from_play(entry: Record) -> Record:
    comments = {kind: comment for item in _objects(entry["comments"]) for kind, comment in item.items()}
    keys = {"rating": "starRating", "version": "appVersionName", "language": "reviewerLanguage", "device": "device"}
    record = {field: at(comments, "userComment", key) for field, key in keys.items()}
    joined = str(at(comments, "userComment", "text") or "")
    title, text = joined.split("\t", 1) if "\t" in joined else ("", joined)
    level = str(at(comments, "userComment", "androidOsVersion"))
    return record | {
        "id": entry["reviewId"],
        "title": title,
        "text": text,
        "date": at(comments, "userComment", "lastModified", "seconds"),
        "store": "google_play",
        "os": android_name(int(level)) if re.fullmatch(r"\d\d?", level) else None,
        "reply": at(comments, "developerComment", "text"),
        "likes": at(comments, "userComment", "thumbsUpCount"),
    }


def _objects(value: Any) -> list[Record]:
    return [item for item in (value if isinstance(value, list) else [value]) if isinstance(item, dict)]


def at(node: Any, *path: str) -> Any:
    for key in path:
        node = next(iter(_objects(node)), {}).get(key)
    return node
