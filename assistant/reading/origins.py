"""Where a review came from: its store, OS, device, language and country, and whether it has a reply."""

import re
from functools import cache

import pycountry

from sorespot.assistant.reading.reading import Utterance, negated
from sorespot.assistant.reading.words import PEOPLE

STORES = {
    "google_play": r"google play(?: store)?|play ?store|gplay|android(?! auto)|(?<=on )play|(?<=vs )play|play(?= vs)",
    "app_store": (
        r"(?:apple |ios )?app ?store|ios|iphones?|itunes|(?<=on )apple(?! \w)|"
        r"apple(?= users| vs| reviews| store)|(?<=vs )apple"
    ),
}
DEVICE = (
    r"(?:samsung )?galaxy(?: (?:[saz] ?\d+|tab|fold|flip|note)\w*)?|(?:google )?pixel(?: \d+a?| fold)?(?! art)|"
    r"iphone (?:\d+|se|xr|xs|x)(?: pro| mini| plus)?(?: max)?|ipad(?: pro| air| mini)?|samsung|xiaomi|redmi|huawei|"
    r"oneplus|oppo|vivo|realme|motorola|moto|nokia|sony|lg|asus|lenovo|tecno|infinix|poco|chromebook"
)
LANGUAGES = dict(
    pair.split(":")
    for pair in re.findall(
        r"\S+",
        "english:en spanish:es french:fr german:de italian:it portuguese:pt dutch:nl russian:ru polish:pl turkish:tr "
        "arabic:ar hindi:hi japanese:ja korean:ko chinese:zh indonesian:id vietnamese:vi thai:th swedish:sv danish:da "
        "norwegian:no finnish:fi greek:el czech:cs ukrainian:uk hebrew:he persian:fa romanian:ro hungarian:hu "
        "tagalog:tl malay:ms bengali:bn urdu:ur",
    )
)
NATIONALITIES = dict(
    pair.split(":")
    for pair in re.findall(
        r"\S+",
        "american:US british:GB canadian:CA australian:AU indian:IN brazilian:BR mexican:MX irish:IE swiss:CH "
        "nigerian:NG filipino:PH german:DE french:FR spanish:ES italian:IT japanese:JP korean:KR chinese:CN dutch:NL "
        "russian:RU polish:PL turkish:TR swedish:SE indonesian:ID",
    )
)
AUDIENCES = r"(?<!many )new|long[ -]?(?:time|term)|paying|paid|free|loyal|returning|power|first[ -]time"
REGIONS = r"europe|asia|africa|latam|latin america|south america|north america|the eu|emea|apac|the middle east"


@cache
def countries() -> dict[str, str]:
    named = {getattr(country, "common_name", country.name).lower(): country.alpha_2 for country in pycountry.countries}
    informal = {"usa": "US", "u.s.": "US", "america": "US", "the states": "US", "uk": "GB", "britain": "GB"}
    return named | informal | {"england": "GB", "russia": "RU", "turkey": "TR", "korea": "KR", "uae": "AE"}


def take_systems(reading: Utterance) -> None:
    """Runs before versions and stars are taken, because these names end in numbers too."""

    def system(match: re.Match[str]) -> None:
        _keep(reading, match, "os", match["number"])

    reading.take(
        r"(?:android|ios|ipados) ?(?P<number>\d\d?(?:\.\d+)*)(?![ -]?(?:stars?|[*★⭐]|(?:or|and|to|-) ?\d))",
        "OS",
        system,
    )
    reading.take(
        rf"(?P<name>{DEVICE})s?(?![ -]?stars?| pay| health| watch)(?: (?:phones?|devices?|tablets?|handsets?))?",
        "DEVICE",
        lambda match: _keep(reading, match, "device", re.sub(r"^(?:samsung|google) (?=\w)", "", match["name"])),
    )


def take_origins(reading: Utterance) -> None:
    reading.take(r"(?:both|all|any|either) (?:stores?|platforms?)", "STORE", lambda _: reading.cleared.add("store"))

    def store(match: re.Match[str]) -> None:
        name = next(name for name in STORES if match[name])
        reading.add("store", next(other for other in STORES if (other == name) != negated(match)))

    either = "|".join(f"(?P<{name}>{words})" for name, words in STORES.items())
    reading.take(rf"(?:{either})(?! (?:os )?versions?\b| rating be)", "STORE", store)

    alone = r"(?=(?: only| please| instead)?\W*$)"
    place = rf"(?:the )?(?P<name>{'|'.join(map(re.escape, sorted(countries(), key=len, reverse=True)))})"

    def country(match: re.Match[str]) -> None:
        _keep(reading, match, "country", countries().get(match["name"]) or NATIONALITIES.get(match["name"]) or "US")

    reading.take(place, "COUNTRY", country)
    capitals = "|us" if re.search(r"\bUS\b", reading.original) and not reading.original.isupper() else ""
    reading.take(
        rf"(?P<name>the us|(?<=\bin )us|us(?= (?:{PEOPLE}|market|store|only|vs COUNTRY)){capitals})", "COUNTRY", country
    )
    reading.take(
        rf"(?P<name>{'|'.join(NATIONALITIES)})(?:s|(?= (?:APP )?(?:{PEOPLE}|market|store)))", "COUNTRY", country
    )
    if region := re.search(rf"\b(?:in|from) ({REGIONS})\b|\b(european|asian|african) {PEOPLE}", reading.text):
        reading.obstacle = f"I can filter by one country at a time, not by a region ({region[region.lastindex or 0]})."

    def language(match: re.Match[str]) -> bool:
        before, after = match.string[: match.start()], match.string[match.end() :]
        if re.search(r"\b(?:want|wants|add|for|available|translat\w+|app|it|content|support) (?:\w+ )?in $", before):
            return False  # the language is what they are asking for
        if not (
            before.endswith(("in ", "non-", "non ", "LANGUAGE vs ", "LANGUAGE and "))
            or re.match(
                rf"[ -](?:(?:APP|STARS|language) )*(?:reviews?|ones|feedback|speak\w+|complaints|vs|{PEOPLE})", after
            )
            or (re.match(alone, after) and re.search(r"(?:^|\b(?:just|only|and|vs|now) )$", before))
        ):
            return False
        _keep(reading, match, "language", LANGUAGES[match["name"]])
        return True

    reading.take(rf"(?P<name>{'|'.join(LANGUAGES)})", "LANGUAGE", language)
    reading.take(rf"(?P<name>{'|'.join(NATIONALITIES)})(?= (?:APP |STARS )*(?:reviews?|ones))", "COUNTRY", country)

    if kind := re.search(rf"\b({AUDIENCES}) (?=(?:APP )?{PEOPLE}\b)", reading.text):
        reading.text = reading.text[: kind.start()] + reading.text[kind.end() :]
        reading.note(f"Reviews don't record who is a {kind[1]} user, so this covers every reviewer.")

    unanswered = (
        r"unanswered|unreplied|(?:without|with no|have no|has no|awaiting|needing|need) (?:a |any )?(?:developer )?"
        r"(?:reply|replies|responses?)|(?:that |which )?(?:we )?(?:have we not|"
        r"haven't(?: we)?|have not|not|never|didn't) "
        r"(?:yet |been )*(?:replied|responded|answered|reply|respond|"
        r"answer)(?: to)?(?: yet)?(?=\W*$| in| for| from| DATE)"
    )
    reading.take(unanswered, "REPLIED", lambda _: reading.add("replied", False))
    reading.take(
        r"(?:with|have|got) a (?:developer )?(?:reply|response)|(?:have |did )?we(?:'ve| have)? (?:already )?"
        r"(?:replied|responded|answered)(?: to)?|did we (?:reply|respond) to|(?:already )?answered(?= reviews| ones)",
        "REPLIED",
        lambda _: reading.add("replied", True),
    )


def _keep(reading: Utterance, match: re.Match[str], name: str, value: str) -> None:
    if negated(match):
        reading.obstacle = f"I can keep one {name} but not leave one out. Ask for a count by {name} to see them all."
    reading.add(name, value)
