"""Which apps a request names, loaded or not."""

import re
from collections.abc import Callable

from sorespot.analysis.labels import CATEGORIES
from sorespot.assistant.reading.names import FEATURES, KNOWN, SERVICES, Names, is_word, loaded_names, squash
from sorespot.assistant.reading.places import HEADS, OWNED, TALKED_OF, TOKEN, Place, capitalised
from sorespot.assistant.reading.reading import NOT, Utterance
from sorespot.assistant.reading.spans import DATE_WORDS
from sorespot.assistant.reading.words import (
    EVERYDAY,
    GLUE,
    JARGON,
    NUMBER,
    PEOPLE,
    PLAIN,
    SUBJECT_WORDS,
    frequency,
    is_english,
    mentions,
)
from sorespot.indexes.store.frames import all_apps
from sorespot.indexes.store.workspace import Workspace

LONGEST = 6  # words in a name
_CONNECTION = ("integration", "connection", "link", "linking", "sign", "payout", "import", "export")
_OPINION = r"\b(?:reviews?|talk\w*|complain\w*|quotes|examples|mad|angry|upset) about $"
_DESTINATIONS = ("slack", "notion", "trello", "asana", "excel", "microsoftteams", "googledocs")
_SENT_TO = (
    r"\b(?:update|digest|recap|post|paste|send|share|drop|put|bullets|blurb|tickets?)\b.* (?:for|in|into|to|on) $"
)


def take_apps(workspace: Workspace, reading: Utterance, expected: frozenset[str]) -> frozenset[str]:
    """Takes loaded and well-known apps, and returns the words of names that were left as subjects."""
    loaded = loaded_names(workspace)
    _take_category(workspace, reading)
    reading.take(
        rf"(?:all|every|both)(?: of)?(?: the| my| our)?(?: {NUMBER})?(?: loaded)? "
        r"(?:apps?|games?)|across (?:the )?(?:apps|board)",
        "all apps",
        lambda _: reading.cleared.add("apps"),
    )
    excluded: list[str] = []
    left: set[str] = set()
    position = 0
    while tokens := list(TOKEN.finditer(reading.text, position))[:LONGEST]:
        position = tokens[0].end()
        for last in reversed(tokens):
            start, end = tokens[0].start(), last.end()
            phrase = reading.text[start:end]
            if re.search(r"[A-Z,;?]|\. ", phrase):
                continue
            place = Place(reading.text, start, end, expected)
            apps = _named(phrase, place, loaded, reading, expected)
            # "Can't log in to X" is about X if its reviews are here and no other app was named.
            entered = place.previous[0] in ("to", "into") and not (reading.apps or re.search(TALKED_OF, place.before))
            if apps and place.talked_of and not (entered and any(names.app in apps for names in loaded)):
                left.update(phrase.split())
                position = end
            elif apps:
                negative = re.search(rf"\b(?:{NOT}|(?:all|apps|everything) but) (?:for )?$", place.before)
                (excluded if negative else reading.apps).extend(app for app in apps if app not in reading.apps)
                reading.app_spellings += [phrase] if any(names.app in apps for names in loaded) else []
                reading.text, position = f"{place.before}APP{place.after}", start + 3
            if apps:
                break
    if excluded and not reading.apps:
        reading.apps = [names.app for names in loaded if names.app not in excluded]
        reading.obstacle = None if reading.apps else "That leaves no app: no other is loaded."
    return frozenset(left)


def _take_category(workspace: Workspace, reading: Utterance) -> None:
    """ "The games" and "health apps" stand for the loaded apps of that category."""
    apps = all_apps(workspace)

    def accept(match: re.Match[str]) -> bool:
        names = list(dict.fromkeys(apps["name"][apps["category"] == (match["category"] or "games")]))
        reading.apps += names
        return bool(names)

    reading.take(
        rf"(?:all |both |the )*(?P<category>{'|'.join(CATEGORIES[:-1])}) apps|(?:all |both |the )+games", "APP", accept
    )


def _named(phrase: str, place: Place, loaded: list[Names], reading: Utterance, expected: frozenset[str]) -> list[str]:
    key, words = squash(phrase), phrase.split()
    capital = capitalised(reading, phrase)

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
        if key in _DESTINATIONS and re.search(_SENT_TO, place.before):
            return []
        if is_word(key) and not place.certain:
            placed = place.likely or place.acted_on
            plausible = capital or (key not in FEATURES and placed) or re.match(OWNED, place.after)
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
        if place.next == "id" and not those(lambda names: any(name.startswith(key) for name in names.whole)):
            return []  # the publisher's account system
        initials = len(key) <= 3 and key not in expected
        asked_with = len(words) == 1 and key in expected
        distinctive = frequency(key) < EVERYDAY and not (reading.apps or asked_with or place.is_content(place.next))
        fits = strange or distinctive or len(words) > 1 or capital or (place.likely and not asked_with) or initials
        return apps if fits and not (place.ordinary and not strange) else []
    leading = squash(" ".join(words[:-1]).removesuffix("'s"))
    if phrase.endswith("'s") or words[-1] == "id" or those(lambda names: leading in names.whole):
        return []  # a name spelled right, with something after it
    if leading and words[-1][0].isdigit() and not those(lambda names: squash(names.app).endswith(words[-1])):
        return []  # the number starts a filter, and is no slip in the name
    strange = strange or len(words) > 2  # three words that nearly spell a name are no coincidence
    if any(word in PLAIN - {"of", "and"} for word in words) or len(key) < 3:
        return []
    if strange or (place.likely and key not in expected | SUBJECT_WORDS | JARGON and place.previous[0] != "about"):
        apps = those(lambda names: names.resembles(key) and (strange or any(len(n) == len(key) for n in names.whole)))
        if apps:
            reading.note(f'I took "{phrase}" to mean {" and ".join(apps)}.')
        return apps
    return []


def take_unknown_apps(workspace: Workspace, reading: Utterance, expected: frozenset[str]) -> None:
    """Names that are on no list, told by their place, their capitals and their absence from the reviews."""

    def candidate(word: str) -> bool:
        common = word in PLAIN | JARGON | SUBJECT_WORDS | DATE_WORDS or word in expected
        return word[0].isalpha() and word.islower() and not (common or re.search(r"[\d']|-", word))

    runs: list[tuple[int, int]] = []
    for token in TOKEN.finditer(reading.text):
        if (
            runs
            and reading.text[runs[-1][1] : token.start()] == " "
            and (candidate(token[0]) or capitalised(reading, reading.text[runs[-1][0] : token.end()]))
        ):
            runs[-1] = (runs[-1][0], token.end())
        elif candidate(token[0]) or re.fullmatch(r"(?:com|org|net|io)(?:\.\w+)+", token[0]):
            runs.append(token.span())
    for start, end in reversed(runs):
        phrase, place = reading.text[start:end], Place(reading.text, start, end, expected)
        if place.talked_of or not place.likely or place.previous[0] in ("a", "an", "my", "our", "your"):
            continue
        if not place.previous[0] and not (place.certain or re.match(HEADS, place.after)):
            continue
        if place.previous[0] == "about" and re.search(_OPINION, place.before) and not capitalised(reading, phrase):
            continue  # a product's own word, such as its currency
        strange, capital = not all(map(is_english, phrase.split())), capitalised(reading, phrase)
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
