"""Which apps a request names, loaded or not. A name can also be a subject, as in "login with facebook"."""

import re
from collections.abc import Callable

from assistant.reading.names import FEATURES, KNOWN, SERVICES, Names, is_word, loaded_names, squash
from assistant.reading.reading import NOT, Reading
from assistant.reading.spans import DATE_WORDS
from assistant.reading.words import (
    GLUE,
    JARGON,
    NUMBER,
    PEOPLE,
    PLAIN,
    SUBJECT_WORDS,
    WORD,
    is_english,
    is_plain,
    mentions,
)
from indexes.workspace import Workspace

LONGEST = 6  # words in a name
_TOKEN = re.compile(r"[^\W_]+(?:[\-_.+][^\W_]+|'(?!s\b)[^\W_]+)*\+?|&")
_COMPARING = r"\b(?:compar\w+|vs|than|against|stack\w*|beat\w*|difference)\b"
_OWNED = rf"(?:'s)? (?:STARS |DATE )?(?:{PEOPLE}|app|game|ratings?|score|reviews?)\b"
_CONNECTION = ("integration", "connection", "link", "linking", "sign", "payout", "import", "export")
_HEADS = rf"{_OWNED}|'s |:| (?:complaints|bugs|issues|problems|feedback|top|pain|vs|doing|compare)\b"
_TALKED_OF = (
    r"\b(?:mention\w*(?: of)?|contain\w*|nam(?:e|es|ing)|word|prefer\w*|recommend\w*|referenc\w+|bring up|"
    r"(?:switch\w*|mov\w+|go|goes|going|went|leav\w+|left|defect\w*|losing)(?: \w+)? (?:to|for)) $"
)


class Place:
    """What the words around a name suggest."""

    def __init__(self, text: str, start: int, end: int, expected: frozenset[str]) -> None:
        self.before, self.after = text[:start], text[end:]
        self._expected = expected
        self.previous = [match[0] for match in re.finditer(rf"{WORD.pattern}|[^\w\s]", self.before)][-2:][::-1]
        self.previous += ["", ""]
        following = re.match(rf"(?:'s)? ({WORD.pattern})", self.after)
        self.next = following[1] if following else ""

    def is_content(self, word: str) -> bool:
        asked_with = word in self._expected and word not in SUBJECT_WORDS
        return word[:1].isalpha() and not (is_plain(word) or asked_with)

    @property
    def certain(self) -> bool:
        """Only an app can stand here."""
        return bool(
            re.match(
                rf"(?:'s)? (?:app|game)\b|'s (?:{PEOPLE}|ratings?|score|reviews|average|top|main|biggest)\b", self.after
            )
            or (self.previous[0] in ("does", "did", "has") and self.next in ("have", "get", "got", "had", "receive"))
            or re.search(
                r"\b(?:(?:we|us|APP|ours?)\b[\w' ]* (?:vs|against|than|compared? (?:to|with))|"
                r"compare (?:us|APP) (?:to|with|and)) $",
                self.before,
            )
            or re.match(r" (?:vs|against|compared? (?:to|with)) (?:us|APP)\b", self.after)
        )

    @property
    def likely(self) -> bool:
        leads = self.previous[0] in ("for", "of", "in", "on", "from", "about", "with", "just", "only", "vs", "than", "")
        listed = self.previous[0] in ("and", "or", ",") and self.previous[1] in ("APP", "")
        owns = re.match(_HEADS, self.after)
        return self.certain or bool(owns) or ((leads or listed) and not self.is_content(self.next))

    @property
    def talked_of(self) -> bool:
        if self.certain or re.match(_OWNED, self.after):
            return False
        attached = self.previous[0] in ("with", "via", "through", "to", "using", "into") and (
            self.previous[1] in SUBJECT_WORDS | {"in", "up"} or self.is_content(self.previous[1])
        )
        comparing = re.search(_COMPARING, self.before)
        beside = (
            "APP" in self.before and self.previous[0] == "about" and not re.search(r"(?:what|how) about $", self.before)
        )
        passive = re.match(
            r" (?:(?:is|was|gets?|being) )?(?:mentioned|named|brought up|comes? up|mentions)\b", self.after
        )
        passive = passive or (self.previous[0] in ("say", "says") and not self.next)
        return bool(passive or re.search(_TALKED_OF, self.before) or (not comparing and (attached or beside)))

    @property
    def ordinary(self) -> bool:
        """An ordinary word is meant."""
        return not (self.certain or re.match(_OWNED, self.after)) and (
            self.previous[0] in ("a", "an", "my", "feel", "feeling", "keep", "stay", "everything", "all", "things")
            or (self.previous[0] == "the" and not self.next)
            or (self.previous[0] == "the" and self.previous[1] in ("use", "with", "contain", "containing", "have"))
            or self.next in ("down", "of", "QUOTE")
            or self.previous[0] in ("bottom", "one", "off")
        )


def take_apps(workspace: Workspace, reading: Reading, expected: frozenset[str]) -> frozenset[str]:
    """Takes loaded and well-known apps, and returns the words of names that were left as subjects."""
    loaded = loaded_names(workspace)
    reading.take(
        rf"(?:all|every|both)(?: of)?(?: the| my| our)?(?: {NUMBER})?(?: loaded)? "
        r"(?:apps?|games?)|across (?:the )?(?:apps|board)",
        "all apps",
        lambda _: reading.cleared.add("apps"),
    )
    excluded: list[str] = []
    left: set[str] = set()
    position = 0
    while tokens := list(_TOKEN.finditer(reading.text, position))[:LONGEST]:
        position = tokens[0].end()
        for last in reversed(tokens):
            start, end = tokens[0].start(), last.end()
            phrase = reading.text[start:end]
            if re.search(r"[A-Z,;?]|\. ", phrase):
                continue
            place = Place(reading.text, start, end, expected)
            apps = _named(phrase, place, loaded, reading, expected)
            # "Can't log in to X" is about X if its reviews are here and no other app was named.
            entered = place.previous[0] in ("to", "into") and not (reading.apps or re.search(_TALKED_OF, place.before))
            if apps and place.talked_of and not (entered and any(names.app in apps for names in loaded)):
                left.update(phrase.split())
                position = end
            elif apps:
                negative = re.search(rf"\b(?:{NOT}|(?:all|apps|everything) but) (?:for )?$", place.before)
                (excluded if negative else reading.apps).extend(app for app in apps if app not in reading.apps)
                reading.text, position = f"{place.before}APP{place.after}", start + 3
            if apps:
                break
    if excluded and not reading.apps:
        reading.apps = [names.app for names in loaded if names.app not in excluded]
        reading.obstacle = None if reading.apps else "That leaves no app: no other is loaded."
    return frozenset(left)


def _named(phrase: str, place: Place, loaded: list[Names], reading: Reading, expected: frozenset[str]) -> list[str]:
    key, words = squash(phrase), phrase.split()
    capital = _capitalised(reading, phrase)

    def those(test: Callable[[Names], bool]) -> list[str]:
        return [names.app for names in loaded if test(names)]

    everyday = all(word in PLAIN for word in words) and key not in KNOWN
    if (len(key) < 2 and not place.certain and not those(lambda names: key in names.whole)) or not key:
        return []
    if apps := those(lambda names: key in names.whole):
        if everyday and not (
            place.certain or capital or (place.likely and place.previous[0] in ("for", "of", "in", "on"))
        ):
            return []
        if is_word(key) and place.ordinary and not capital:
            return []
        if key in SERVICES and reading.apps and place.is_content(place.next):
            return []
        return those(lambda names: squash(names.app) == key) or apps
    if key in KNOWN:
        if apps := those(lambda names: key in names.partial and not names.famous):
            return apps
        if is_word(key) and not place.certain:
            plausible = capital or (key not in FEATURES and place.likely) or re.match(_OWNED, place.after)
            if place.ordinary or not plausible:
                return []
        if place.next in _CONNECTION or (key in SERVICES and place.next in SUBJECT_WORDS):
            return []
        # "roblox ads in township": a second app that is not being compared is what the reviews talk about.
        if reading.apps and not place.likely:
            return []
        return [KNOWN[key]]
    if everyday or words[0] in GLUE or words[-1] in GLUE:
        return []
    strange = not all(is_english(word) or word in expected for word in words)
    if apps := those(lambda names: key in names.partial):
        initials = len(key) <= 3 and key not in expected
        asked_with = len(words) == 1 and key in expected
        fits = strange or len(words) > 1 or capital or (place.likely and not asked_with) or initials
        return apps if fits and not (place.ordinary and not strange) else []
    if any(word in PLAIN - {"of", "and"} for word in words) or len(key) < 3:
        return []
    if strange or (place.likely and key not in expected | SUBJECT_WORDS | JARGON and place.previous[0] != "about"):
        apps = those(lambda names: names.resembles(key) and (strange or any(len(n) == len(key) for n in names.whole)))
        if apps:
            reading.note(f'I took "{phrase}" to mean {" and ".join(apps)}.')
        return apps
    return []


def take_unknown_apps(workspace: Workspace, reading: Reading, expected: frozenset[str]) -> None:
    """Names that are on no list, told by their place, their capitals and their absence from the reviews."""

    def candidate(word: str) -> bool:
        common = word in PLAIN | JARGON | SUBJECT_WORDS | DATE_WORDS or word in expected
        return word[0].isalpha() and word.islower() and not (common or re.search(r"[\d']|-", word))

    runs: list[tuple[int, int]] = []
    for token in _TOKEN.finditer(reading.text):
        if (
            runs
            and reading.text[runs[-1][1] : token.start()] == " "
            and (candidate(token[0]) or _capitalised(reading, reading.text[runs[-1][0] : token.end()]))
        ):
            runs[-1] = (runs[-1][0], token.end())
        elif candidate(token[0]) or re.fullmatch(r"(?:com|org|net|io)(?:\.\w+)+", token[0]):
            runs.append(token.span())
    for start, end in reversed(runs):
        phrase, place = reading.text[start:end], Place(reading.text, start, end, expected)
        if place.talked_of or not place.likely or place.previous[0] in ("a", "an", "my", "our", "your"):
            continue
        if not place.previous[0] and not (place.certain or re.match(_HEADS, place.after)):
            continue
        strange, capital = not all(map(is_english, phrase.split())), _capitalised(reading, phrase)
        rare = mentions(workspace, phrase) < (1 if place.previous[0] in ("about", "with") else 3)
        of_people = re.match(rf" {PEOPLE}\b", place.after)
        whose = place.previous[0] in ("for", "in", "of", "on") and not place.next.islower()
        beside_app = bool(reading.apps) and "APP" not in (place.previous[1], *place.after.split()[1:2])
        if not (
            (place.certain and (strange or capital or rare) and place.previous[0] != "the")
            or (place.certain and (strange or capital))
            or phrase.count(".") > 1
            or (not beside_app and rare and (capital or (strange and place.previous[0] != "with")))
            or (not beside_app and capital and (of_people or (whose and place.previous[0] == "for")))
            or (
                not beside_app
                and whose
                and place.previous[0] == "for"
                and " " in phrase
                and not mentions(workspace, phrase)
            )
        ):
            continue
        typed = re.search(re.escape(phrase), reading.original, re.IGNORECASE)
        reading.apps.append(typed[0] if typed else phrase)
        reading.text = f"{place.before}APP{place.after}"


def _capitalised(reading: Reading, phrase: str) -> bool:
    """Whether each word was typed with a capital that the start of a sentence or a shouted line does not explain."""
    typed = re.search(rf"(?<![\w]){re.escape(phrase)}(?!\w)", reading.original, re.IGNORECASE)
    if not typed or not all(word[0].isupper() for word in typed[0].split()) or typed[0].isupper():
        return False
    before = reading.original[: typed.start()].rstrip()
    opens = not before or before[-1] in ".?!:"
    return not reading.original.istitle() and (not opens or " " in phrase)
