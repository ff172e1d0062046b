"""Reading one cell."""

import ast
import re
import unicodedata
from functools import lru_cache
from urllib.parse import unquote

from sorespot.indexes.sources.readers.names import plain
from sorespot.indexes.store.review import Store

_BLANKS = {"", "-", "na", "n/a", "#n/a", "nan", "nat", "null", "none", "<na>", "\\n", "undefined"}
_RATING = re.compile(
    r"(?:rated |rating:? ?)?(\d+(?:[.,]\d+)?(?:e[+-]?\d+)?)[ _-]*"
    r"(?:stars?|sterne?|estrellas?|étoiles?|[★⭐*])? ?(?:(?:/|out of|of|von|de|sur) ?(?:5(?:[.,]0)?|five)(?: stars)?)?"
)
_STARS = re.compile(
    r"\b(?:stars?|sterne?n?|ster(?:ren)?|[ée]toiles?|estrell?as?|stell[ae]|stjärn\w+|gwiazd\w+|yıldız|bintang|sao)\b"
    r"|зв[её]зд|зір[ко]|نجوم|[星별]|\d ?[점分]$"
)
_NUMBER_WORDS = {"one": "1", "two": "2", "three": "3", "four": "4", "five": "5"}
_STORES: dict[str, Store] = {
    **dict.fromkeys(("googleplay", "googleplaystore", "playstore", "play", "google", "android", "gp"), "google_play"),
    **dict.fromkeys(("appstore", "appleappstore", "iosappstore", "apple", "ios", "ipados", "itunes"), "app_store"),
}
_STORES["as"] = "app_store"  # AppFollow's, beside its "gp"
_REVIEW_LINKS = (re.compile(r"reviewid=([^&#]+)", re.I), re.compile(r"#ReviewPlace:id=([^&#]+)"))


def is_blank(cell: str) -> bool:
    """For every field but the text, title and version, where "NA" is what someone wrote."""
    return cell.strip().lower() in _BLANKS


@lru_cache(maxsize=1024)
def read_score(cell: str) -> float | None:
    words = unicodedata.normalize("NFKC", cell).replace("\ufe0f", "").strip().lower()
    if re.fullmatch(r"[★⭐*]+☆*", words):
        return len(words.rstrip("☆"))
    if match := _RATING.fullmatch(re.sub(r"^[a-z]+", lambda word: _NUMBER_WORDS.get(word[0], word[0]), words)):
        return float(match[1].replace(",", "."))
    if len(words) > 60 or not _STARS.search(words):
        return None
    # "Noté 4 sur 5 étoiles", or with the five first, "5つ星のうち4.0"
    numbers = [float(number.replace(",", ".")) for number in re.findall(r"\d+(?:[.,]\d+)?", words)]
    if len(numbers) == 2 and 5 in numbers:
        numbers.remove(5)
    return numbers[0] if len(numbers) == 1 else None


def read_rating(cell: str) -> int | None:
    score = read_score(cell)
    return int(score) if score is not None and score in (1, 2, 3, 4, 5) else None


def read_count(cell: str) -> int | None:
    """From "3", "3.0", "1,204" or "12 people found this helpful"."""
    match = re.fullmatch(r"(\d{1,3}(?:[,. ]\d{3}){1,2}|\d{1,9})(?:\.0+)?(?: [^\d]+)?", cell.strip())
    return int(re.sub(r"\D", "", match[1])) if match else None


def read_store(cell: str) -> Store | None:
    return _STORES.get(plain(cell))


def read_os_store(cell: str) -> Store | None:
    """From "Android 14" or "iOS"."""
    system = re.match(r"\s*(android|ios|ipados)(?![a-z])", cell.lower())
    return _STORES[system[1]] if system else None


def read_id(cell: str) -> str:
    """A spreadsheet that shortens an id to 8.04488E+09 has made it the same as its neighbours'."""
    cell = cell.strip()
    if is_blank(cell) or re.fullmatch(r"\d[.,]\d+E\+\d+", cell, re.I):
        return ""
    return cell[:-2] if cell.endswith(".0") and cell[:-2].isdecimal() else cell


def id_in_link(link: str, app: str) -> str:
    found = (unquote(match[1]) for pattern in _REVIEW_LINKS if (match := pattern.search(link)))
    return next((value for value in found if value != app), "")


def read_reply(cell: str) -> str | None:
    """app_store_scraper writes a Python dictionary into the cell."""
    if cell.startswith("{") and "body" in cell:
        try:
            return str(ast.literal_eval(cell)["body"])
        except (ValueError, SyntaxError, KeyError, TypeError, RecursionError, MemoryError):
            return cell
    return None if is_blank(cell) else cell
