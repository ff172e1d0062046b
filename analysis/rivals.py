"""The products that reviewers say they are going to instead."""

import re
from collections.abc import Iterable

_FURTHER_WORDS = r" (?:music|maps|pay|drive|docs)\b|(?:(?: of)? (?-i:[A-Z])[\w+]+){0,2}"
_NAME = rf"(?:the |using |playing |use )?([^\W\d_][\w+]+(?:{_FURTHER_WORDS}))"
_CUES = (
    r"(?:switch|mov|shift|migrat|chang|revert)\w*(?: over| back| on)? to",
    r"(?:go|going|went|gone|back|off)(?: back| over)? (?:to|with)",
    r"stick\w* (?:to|with)",
    r"(?:leaving|left)(?: \w+)? for",
    r"(?:rather|just|only|better|will|to|be) (?:use|using)",
    r"hello",
)
_DESTINATIONS = re.compile(rf"\b(?:{'|'.join(_CUES)}) {_NAME}", re.IGNORECASE)
_INSTEAD = re.compile(rf"\b(?:us\w+|try|get|play\w*|download\w*) {_NAME} (?:instead|from now|now)\b", re.IGNORECASE)
# Written with a capital, and yet no rival.
_NOT_RIVALS = frozenset(
    """
    android ios iphone ipad windows mac pc samsung wifi premium pro plus free english settings app play store level
    monday tuesday wednesday thursday friday saturday sunday
    """.split()
)
_PLATFORMS = frozenset(["apple", "google", "itunes", "paypal", "siri", "ui"])  # rivals only as in "Apple Music"
USUALLY_CAPITALISED = 0.3


def destinations(text: str) -> set[str]:
    """Whatever follows words such as "switching to". Most are no names: `spelling_as_name` decides."""
    found = _DESTINATIONS.findall(text) + _INSTEAD.findall(text)
    return {name.lower() for name in found if name.split()[0].lower() not in _NOT_RIVALS} - _PLATFORMS


def spelling_as_name(word: str, sentences: Iterable[str]) -> str | None:
    """How these sentences write the word, if they often give it a capital amid lower-case words."""
    inner = re.compile(rf"(?<=[a-z][a-z,] )(?i:{re.escape(word)})\b")
    uses = [use for sentence in sentences if not sentence.istitle() for use in inner.findall(sentence)]
    capitalised = [use for use in uses if not use.islower() and (not use.isupper() or len(use) < 4)]
    if len(capitalised) < max(1, USUALLY_CAPITALISED * len(uses)):
        return None
    return str(max(sorted(set(capitalised)), key=capitalised.count))
