"""Splits a question that asks for several things into its steps."""

import re

from sorespot.assistant.conversation import Focus
from sorespot.assistant.edits import VERBS, as_plain_order, find_edit
from sorespot.assistant.reading.background import DELIVERY, is_background
from sorespot.assistant.reading.reading import QUOTED
from sorespot.assistant.reading.request import Reader, split_pasted, tidy
from sorespot.assistant.reading.words import expand_shorthand
from sorespot.assistant.router import Router, wording
from sorespot.assistant.teaching import EDITS
from sorespot.tools.tool import all_tools

MOST_STEPS = 5
_JOINT = re.compile(
    r"(?:[,;?]\s*|[.!]\s+|\s+(?=(?:and|then|plus|\+|&)\s))(?:(?:and|then|also|plus|finally|after that|\+|&),?\s+)*",
    re.IGNORECASE,
)
_OPENER = re.compile(
    r"(?:(?:please|now|can you|could you|ok|so) )*(?:what'?s?|which|how|why|"
    r"when|where|who|show|list|give|gimme|write|draft|check|"
    r"compare|count|find|tell|make|create|file|summari[sz]e|break|split|plot|chart|pull|take|get|rank|turn|reply|"
    rf"is|are|did|does|do|has|any|anything|{VERBS})\b",
    re.IGNORECASE,
)
# These answer their own second clause: "why are people leaving and where to".
_WHOLE = ("why_leaving", "kano", "rating_change", "compare_topics", "weekly_digest", "draft_replies", "analyse_text")
_ELLIPTICAL = re.compile(r"(?:which|what)(?:'?s| is| are)(?: \S+){1,3}|can you do .*", re.IGNORECASE)
_TWO_SIDED = {"kano", "ux_dimensions"}  # "which are strong and which are weak"
_LEAD_IN = re.compile(
    r"(?:in|for|on|before|after|as|with|speaking|looking|based|according|given|if|regarding)\b[^,.?]*$"
)
_BOTH = r"(what\b[^,?]*\b)(love|like|hate|dislike) (?:and|or|vs) (love|like|hate|dislike)(\b[^,]*)"
SURE, PLAUSIBLE = 0.6, 0.35  # router scores: for any clause, and for one that opens like a request


def split_steps(reader: Reader, router: Router, question: str) -> list[str]:
    if split_pasted(question)[1] or as_plain_order(question) != question:
        return [question]
    if both := re.fullmatch(_BOTH, question, re.IGNORECASE):
        return [f"{both[1]}{verb}{both[4]}" for verb in both.group(2, 3)]
    question = tidy(question)
    hidden = QUOTED.sub(lambda match: "x" * len(match[0]), question)
    for phrase in reader.phrases(question)[0]:
        hidden = hidden[: phrase.start] + "x" * (phrase.end - phrase.start) + hidden[phrase.end :]
    joints = [joint for joint in _JOINT.finditer(hidden) if joint.start() and joint.end() < len(question)][:12]
    if not joints:
        return [question]

    def asks_for(clause: str) -> str | None:
        if find_edit(reader, clause, Focus()):
            return "edit"
        if re.match(DELIVERY, expand_shorthand(clause.lower())):
            return None
        reading = reader.read(clause)
        if reading.act in EDITS:
            return "edit"
        if is_background(reading.text) or _LEAD_IN.match(expand_shorthand(clause.lower())):
            return None
        route, opens = router.route(reading), _OPENER.match(clause)
        if not wording(reading) or route.score < (PLAUSIBLE if opens else SURE):
            return None
        # Any bare noun routes to a topic's summary, and a greeting is no step.
        if (not opens and route.best in ("summarise_topic", "compare_topics", "compare")) or route.best in (
            "greeting",
            "thanks",
            "off_topic",
            "help",
            "unclear",
        ):
            return None
        if route.best == "summarise_topic" and not (reading.subjects or reading.has(r"summar\w+|explain|tell|ITEM")):
            return None
        return route.best

    steps: list[str] = []
    start = 0
    for joint, following in zip(joints, [*joints[1:], None], strict=True):
        before, after = (
            question[start : joint.start()],
            question[joint.end() : following.start() if following else None],
        )
        first = asks_for(before)
        second = first and (
            asks_for(after) or (following and _OPENER.match(after) and asks_for(question[joint.end() :]))
        )
        if not second:
            continue
        opens, ordered = _OPENER.match(after), "then" in joint[0].lower()
        if first == "edit" and not opens and second != "edit":
            continue
        if (
            {first, second} & _TWO_SIDED
            and not ordered
            and (_ELLIPTICAL.fullmatch(after) or (not opens and len(before.split()) > 3))
        ):
            continue
        told = first in ("rating_change", "compare_versions") and not _OPENER.match(before)  # "we're at 5%. stop?"
        if told and not re.search(r"\w", joint[0]) and not second.startswith("draft_"):
            continue
        if first in _WHOLE and re.fullmatch(r"(?i)(?:why|how|where)\W*", after):
            continue
        if first == "summarise_topic" and not opens and joint[0].strip() == "and" and second != "edit":
            continue
        if first in _WHOLE and not ordered and (second in (first, "adding", "find_examples") or not opens):
            continue
        if not opens and not ordered and (second == first or second not in all_tools()) and second != "edit":
            continue
        steps.append(before)
        start = joint.end()
    return [*steps, question[start:]]
