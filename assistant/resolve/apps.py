"""Which loaded apps some words name: by name, part of it, initials, package id, a near miss or their category."""

import math
import re
from dataclasses import dataclass
from functools import cache

from rapidfuzz.distance import OSA

from sorespot.analysis.errors import SorespotError
from sorespot.analysis.language import ENGLISH, word_frequencies
from sorespot.analysis.questions.reader import name_in
from sorespot.assistant.resolve.names import NAMES, squash
from sorespot.indexes.store.filter import require_apps
from sorespot.indexes.store.frames import all_apps
from sorespot.indexes.store.workspace import Workspace, per_revision

LONGEST = 7  # words in a name
EVERYDAY, COMMONEST = 3e-5, 1e-3  # a word's frequency in English
KNOWN = {squash(name): entry[0] for entry in reversed(NAMES["apps"]) for name in entry}
_WORD = re.compile(r"[^\W_]+(?:[-_.][^\W_]+)*")
# What package ids and file names hold besides the app's name.
_PACKAGING = re.compile(
    r"com|org|net|io|co|me|us|jp|apps?|android|ios|iphone|google|goog|play|playstore|appstore|store|gp|client|global|"
    r"games?|row|reviews?|export|data|main|prod|\d{4,}"
)


@dataclass(frozen=True)
class _Names:
    """Squashed spellings of one loaded app."""

    app: str
    whole: frozenset[str]
    partial: frozenset[str]  # its first words, one of its words, or its initials
    famous: bool

    def resembles(self, key: str) -> bool:
        """A typo, the start of the name, or its consonants."""
        slips = 1 if len(key) < 9 else 2
        return len(key) >= 4 and any(
            name.startswith(key)
            or key == re.sub("[aeiou]", "", name)
            or (len(name) >= 4 and name[0] == key[0] and OSA.distance(key, name, score_cutoff=slips) <= slips)
            for name in self.whole | {part for part in self.partial if len(part) > 5}
        )


def app_names(workspace: Workspace, own: bool = False) -> list[str]:
    apps = all_apps(workspace)
    return list(dict.fromkeys(apps["name"][apps["own"]] if own else apps["name"]))


def possible_names(workspace: Workspace, text: str) -> tuple[tuple[int, int], ...]:
    """Where the text could be naming a loaded app. Whether it is, the planner decides."""
    words, found, loaded = list(_WORD.finditer(text)), [], _loaded(workspace)
    for first, word in enumerate(words):
        for count in range(1, min(LONGEST, len(words) - first) + 1):
            end = words[first + count - 1].end()
            key = squash(text[word.start() : end])
            rarest = min(_frequency(each[0].lower()) for each in words[first : first + count])
            telling = count > 1 or rarest < EVERYDAY or (first > 0 and word[0][0].isupper())
            slipped = (
                not rarest
                and count < 4
                and key.isalpha()
                and _frequency(words[first + count - 1][0].lower()) < COMMONEST
            )
            if any(
                key in each.whole or (telling and key in each.partial) or (slipped and each.resembles(key))
                for each in loaded
            ):
                found.append((word.start(), end))
    return tuple(found)


def exactly_named(workspace: Workspace, phrase: str) -> list[str]:
    key, loaded = squash(phrase), _loaded(workspace)
    named = [each.app for each in loaded if key in each.whole]
    return [app for app in named if squash(app) == key] or named


def apps_meant(workspace: Workspace, phrase: str, notes: list[str]) -> list[str]:
    """Raises SorespotError if none is loaded: another app's figures would be worse than no answer."""
    if apps := exactly_named(workspace, phrase):
        return apps
    bare = phrase if squash(phrase) in KNOWN else name_in("app", phrase)[0]
    key, loaded = squash(bare), _loaded(workspace)
    if apps := exactly_named(workspace, bare) or _of_category(workspace, phrase):
        return apps
    if apps := [each.app for each in loaded if key in each.partial and not (key in KNOWN and each.famous)]:
        return apps
    if key not in KNOWN and (apps := [each.app for each in loaded if each.resembles(key)]):
        notes.append(f'I took "{phrase}" to mean {" and ".join(apps)}.')
        return apps
    require_apps(workspace, [KNOWN.get(key, bare)])
    raise SorespotError(f"Which app is “{phrase}”?")


def _of_category(workspace: Workspace, phrase: str) -> list[str]:
    words = set(re.findall(r"\w+", phrase.lower().replace("-", "")))
    apps = all_apps(workspace)
    if not words & {"apps", "app", "games", "game", "ones", "titles", "category"}:
        return []
    if words & {"our", "my"} and apps["own"].any():
        apps = apps[apps["own"]]
    for category, names in NAMES["categories"].items():
        if words & {category, *names}:
            return list(dict.fromkeys(apps["name"][apps["category"] == category]))
    return []


@per_revision
def _loaded(workspace: Workspace) -> list[_Names]:
    return [_names(str(name), [str(name), *rows["app"]]) for name, rows in all_apps(workspace).groupby("name")]


def _names(app: str, spellings: list[str]) -> _Names:
    whole: set[str] = set()
    partial: set[str] = set()
    titles = []
    for spelling in spellings:
        whole.add(squash(spelling))
        if re.fullmatch(r"[a-z]\w*(?:\.\w+)+", spelling):
            parts = [part for part in spelling.lower().split(".") if not _PACKAGING.fullmatch(part)]
            titles += [_words_of(squash(part)) for part in parts[-1:]]
            partial.update([*map(squash, parts), squash("".join(parts[-2:]))])
        else:
            title = re.split(r"\s[-–—|]\s|[:(]", spelling)[0]
            words = re.findall(r"[^\W_]+", title.casefold())
            whole.add(squash(title))
            titles.append([word for word in words if not _PACKAGING.fullmatch(word)] or words)
            partial.add("".join(word[0] for word in re.findall(r"[A-Z][a-z]+", title)).lower())
    whole.update("".join(words) for words in titles)
    famous = {KNOWN[key] for key in whole if key in KNOWN}
    for entry in NAMES["apps"]:
        if entry[0] in famous:
            whole.update(map(squash, entry))
            titles.append(re.findall(r"[^\W_]+", entry[0].casefold()))
    for words in titles:
        partial.update(words)
        partial.update("".join(words[start:end]) for start in (0, 1) for end in range(start + 2, len(words) + 1))
        for kept in (words, [word for word in words if _frequency(word) < COMMONEST]):
            partial.add("".join(word[0] for word in kept))
    usable = (key for key in partial if len(key) > 1 and _frequency(key) < COMMONEST and not key.isdigit())
    return _Names(app, frozenset(whole - {""}), frozenset(usable), bool(famous))


def _frequency(word: str) -> float:
    return word_frequencies(ENGLISH).get(word, 0.0)


@cache
def _split(text: str) -> tuple[float, tuple[str, ...]]:
    options = [
        (_split(text[end:])[0] - math.log(_frequency(text[:end])), (text[:end], *_split(text[end:])[1]))
        for end in range(2, len(text) + 1)
        if _frequency(text[:end]) > (COMMONEST if end == 2 else 0)
    ]
    return min(options, default=(math.inf, ())) if text else (0.0, ())


def _words_of(joined: str) -> list[str]:
    """ "clashofclans" as the likeliest run of English words, or as it is."""
    letters = joined.rstrip("0123456789")
    cost, words = _split(letters[:40])
    return [*(words if cost < math.inf and len(letters) <= 40 else [letters]), *filter(None, [joined[len(letters) :]])]
