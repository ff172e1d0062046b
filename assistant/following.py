"""How a request leans on the one before it."""

import re
from typing import Any

from dateutil.relativedelta import relativedelta

from sorespot.assistant.reading.reading import FILTER_MARKS, NOT, Utterance, without_filters
from sorespot.assistant.reading.spans import DAY
from sorespot.assistant.reading.words import FILLER, PEOPLE, WORD
from sorespot.indexes.store.filter import Filter

_CONNECTING = FILLER | set(
    WORD.findall(
        "and but or for in on of from with to at as the a an ones one those these that this it them reviews review "
        "ratings across back top do can could you i we us our if look "
        "looking include including version versions rated no was"
    )
)
_LEAD = (
    r"(?:(?:ok|okay|cool|great|thanks|hmm|right|so|nice)\W+)*(?:and|now|but|just|only|also|same|(?:what|how) about)\b"
)
_LENGTHS: dict[str, Any] = {
    "day": {"days": 1},
    "weekend": {"days": 7},
    "week": {"days": 7},
    "month": {"months": 1},
    "quarter": {"months": 3},
    "year": {"years": 1},
}
_UNIT = f"({'|'.join(_LENGTHS)}|period)"
_EARLIER = rf"\bthe (?:{_UNIT} before(?: that)?(?=\W*$)|(?:previous|prior|preceding) {_UNIT})"
_PLURAL = (
    r"those|these(?! reviews| days| apps)|them|the ones|each(?! (?:app|"
    r"version|month|store|country))|the same|are they|do they"
)
_SINGULAR = (
    r"it|^that|did you (?:count|include)|(?:that|this)(?=\W*$| (?:one|issue|problem|"
    r"bug|topic|complaint|review|up|down|by|start|begin|get\w*|"
    r"compare|with|to|against|into|over|out|new|a|an|just|only|still|come|been|in|on|for|per|"
    r"mean|affect\w*|happen\w*|fixed|worse|better|growing)\b)"
)


def has_filters(reading: Utterance) -> bool:
    return reading.has(f"{FILTER_MARKS}|VERSION") or bool(reading.cleared)


def only_changes_filters(reading: Utterance) -> bool:
    """ "just android", "what about last month?", "top 3", "and the second one"."""
    text = re.sub(
        rf"\b(?:(?:what|how) about|all apps|{NOT}|{PEOPLE}|show (?:me )?(?=only|just|the same))\b", " ", reading.text
    )
    left = WORD.findall(without_filters(text, f"{FILTER_MARKS}|VERSION|ITEM"))
    return (has_filters(reading) or bool(reading.items)) and all(word in _CONNECTING for word in left)


def wants_more(reading: Utterance) -> bool:
    asking = (
        r"(?:(?:ok|and|now|please|can|could|you|i|show|give|get|see|list|"
        r"got|any|are|there|me|some|a|few|the|LIMIT)\W+)*"
    )
    more = r"(?:more|next|others?|another|further|the rest|what else|anything else|keep going|go on|continue)"
    return (
        re.fullmatch(
            rf"{asking}{more}(?:\W+(?:LIMIT|examples?|quotes|reviews|ones?|of|those|them|like|that|please|topics))*\W*",
            reading.text,
        )
        is not None
    )


def with_earlier_period(request: str, last: Filter) -> str:
    """Spells out "the month before" from the last answer's dates."""
    found = re.search(_EARLIER, request, re.IGNORECASE)
    if not (found and last.since and last.until) or last.since.year < 1900 or re.search(r"(?i)\bthis \w+ ", request):
        return request
    unit = (found[1] or found[2]).lower()
    length = relativedelta(**_LENGTHS.get(unit, {"days": (last.until - last.since).days + 1}))
    until = last.until - length if unit == "weekend" else last.since - DAY
    return f"{request[: found.start()]}{last.since - length} through {until}{request[found.end() :]}"


def leads_on(reading: Utterance) -> bool:
    return re.match(_LEAD, reading.text) is not None or reading.has("same|instead")


def swaps_subject(reading: Utterance) -> bool:
    """ "What about ads?" asks the last question again."""
    return leads_on(reading) and not reading.has(r"summar\w+|explain|say\w*|tell|think|why|ITEM")


def points_at_several(reading: Utterance) -> bool:
    return reading.has(_PLURAL)


def points_back(reading: Utterance) -> bool:
    """With an app named, "it" is that app."""
    return (
        bool(reading.items)
        or points_at_several(reading)
        or (reading.has(_SINGULAR) and not reading.has(r"APP\b.*\bit"))
    )


def is_bare(reading: Utterance) -> bool:
    """ "show me examples" and "by version" continue the last answer; "what's the average rating" starts afresh."""
    own = without_filters(reading.text, "LIMIT")
    fresh = (
        rf"{FILTER_MARKS}|total|overall|ratings?|score|stars?|average|reviews (?:are|"
        r"do|have|by|per)|many reviews|latest|newest|recent|things|we"
    )
    return not re.search(rf"\b(?:{fresh})\b", own) and not reading.cleared
