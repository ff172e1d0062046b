"""A public reply to a review, put together from fixed wording so that it can promise nothing."""

import re
from functools import cache
from typing import Any

import yaml

from sorespot.analysis.own_names import tidy
from sorespot.prompts import PROMPTS

LONGEST_REPLY = 350  # Google Play's limit; the App Store allows more
_REPEATABLE = re.compile(r"[a-z][a-z' -]{3,59}")  # no link, address or number gets into a public reply


@cache
def reply_wording() -> dict[str, Any]:
    wording: dict[str, Any] = yaml.safe_load((PROMPTS / "reply_drafts.yaml").read_text("utf-8"))
    return wording


def themed_reply(complaint: str) -> str | None:
    themes = reply_wording()["themes"]
    return next((each["body"] for each in themes if re.search(rf"\b(?:{each['cue']})", complaint, re.IGNORECASE)), None)


def write_reply(remark_type: str, phrase: str = "", sentence: str = "", turn: int = 0) -> str:
    """`phrase` is the remark within its `sentence`. Openings take turns, so that a batch does not read as one stamp."""
    wording, phrase = reply_wording(), tidy(phrase)
    problem = remark_type in ("fault", "complaint")
    openings = wording["openings"]["problem" if problem else remark_type]
    themed = problem and (themed_reply(phrase) or themed_reply(sentence))
    repeatable = _REPEATABLE.fullmatch(phrase) and not re.search(wording["unfit"], phrase)
    general = wording["quoting" if repeatable else "plain"][remark_type].format(phrase=phrase)
    return f"{openings[turn % len(openings)]} {themed or general}"
