"""Every way to write the name of a loaded or well-known app."""

import math
import re
from dataclasses import dataclass
from functools import cache

from rapidfuzz.distance import OSA

from sorespot.assistant.reading.words import JARGON, PLAIN, SUBJECT_WORDS, frequency, is_english, load
from sorespot.indexes.store.frames import all_apps
from sorespot.indexes.store.workspace import Workspace, per_revision

_LISTS = load("wording/apps.yaml")
# What package ids and file names hold besides the app's name.
_PACKAGING = re.compile(
    r"com|org|net|io|co|me|us|jp|apps?|android|ios|iphone|google|goog|play|playstore|appstore|store|gp|client|global|"
    r"games?|row|reviews?|export|data|main|prod|\d{4,}"
)


def squash(text: str) -> str:
    return re.sub(r"[\W_]+", "", text.casefold().replace("&", "and"))


_ENTRIES = [*_LISTS["aliases"], *([name] for name in _LISTS["names"].split(", "))]
KNOWN = {squash(name): entry[0] for entry in reversed(_ENTRIES) for name in entry}
SERVICES, WORDS, FEATURES = (
    frozenset(map(squash, _LISTS[kind].split(", "))) for kind in ("services", "words", "features")
)


@dataclass(frozen=True)
class Names:
    """Squashed spellings of one loaded app."""

    app: str
    whole: frozenset[str]
    partial: frozenset[str]  # its first words, one of its words, or its initials
    famous: bool

    def resembles(self, key: str) -> bool:
        """A typo, the start of the name, or its consonants."""
        slips = 1 if len(key) < 9 else 2
        return any(
            (len(key) >= 4 and (name.startswith(key) or key == re.sub("[aeiou]", "", name)))
            or (len(name) >= 4 and name[0] == key[0] and OSA.distance(key, name, score_cutoff=slips) <= slips)
            for name in self.whole | {part for part in self.partial if len(part) > 5}
        )


@per_revision
def loaded_names(workspace: Workspace) -> list[Names]:
    return [_names(str(name), [str(name), *rows["app"]]) for name, rows in all_apps(workspace).groupby("name")]


def is_word(key: str) -> bool:
    """Whether a name could just as well be meant as an ordinary word."""
    return key in WORDS or (key not in KNOWN and is_english(key))


def _names(app: str, spellings: list[str]) -> Names:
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
    for entry in _ENTRIES:
        if entry[0] in famous:
            whole.update(map(squash, entry))
            titles.append(re.findall(r"[^\W_]+", entry[0].casefold()))
    for words in titles:
        partial.update(words)
        partial.update("".join(words[start:end]) for start in (0, 1) for end in range(start + 2, len(words) + 1))
        for initials in ("".join(word[0] for word in kept) for kept in (words, [w for w in words if w not in PLAIN])):
            partial.add(initials)
    unusable = PLAIN | SUBJECT_WORDS | JARGON
    return Names(
        app,
        frozenset(whole - {""}),
        frozenset(key for key in partial if len(key) > 1 and key not in unusable and not key.isdigit()),
        bool(famous),
    )


@cache
def _split(text: str) -> tuple[float, tuple[str, ...]]:
    options = [
        (_split(text[end:])[0] - math.log(frequency(text[:end])), (text[:end], *_split(text[end:])[1]))
        for end in range(2, len(text) + 1)
        if frequency(text[:end]) > (1e-3 if end == 2 else 0)
    ]
    return min(options, default=(math.inf, ())) if text else (0.0, ())


def _words_of(joined: str) -> list[str]:
    """ "clashofclans" as the likeliest run of English words, or as it is."""
    letters, digits = re.fullmatch(r"(.*?)(\d*)", joined).groups()  # type: ignore[union-attr]
    cost, words = _split(letters[:40])
    return [*(words if cost < math.inf and len(letters) <= 40 else [letters]), *filter(None, [digits])]
