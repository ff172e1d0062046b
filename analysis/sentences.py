"""Splitting a review into sentences, each an exact substring of it."""

import re
import textwrap

# Reviews often run on without punctuation; cutting them keeps every word within the encoder's reach.
LONGEST_SENTENCE = 480

_ABBREVIATIONS = "".join(rf"(?<!\b{re.escape(word)}\.)" for word in ("e.g", "i.e", "vs", "Mr", "Mrs", "Ms", "Dr", "St"))
_BOUNDARY = re.compile(
    rf"""
      [\r\n\u2028\u2029]+
    | (?<=[.!?…]) {_ABBREVIATIONS} \s+
    | (?<=[.!?]["”’)]) \s+
    | (?<=[a-z]{{2}}[.!?]) (?=[A-Z][a-z ’'])  # "it crashes.Please fix"
    | (?<=[。！？])
    """,
    re.VERBOSE,
)
_GARBLED = re.compile(r"[ÃÂ][\x80-\xff]{3,}")
_WRAPPER = textwrap.TextWrapper(LONGEST_SENTENCE, expand_tabs=False, replace_whitespace=False, break_on_hyphens=False)


def split_sentences(text: str) -> list[str]:
    sentences: list[str] = []
    for piece in _BOUNDARY.split(text):
        piece = piece.strip()
        if len(piece) > LONGEST_SENTENCE:
            sentences.extend(_WRAPPER.wrap(piece))
        elif piece.strip(".!?…"):
            sentences.append(piece)
    return sentences


def blank_garbled(text: str) -> str:
    """Replace the debris of repeated mis-decoding with spaces, so that offsets still point into the original."""
    return _GARBLED.sub(lambda match: " " * len(match[0]), text)
