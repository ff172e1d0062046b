"""Splitting a review into sentences, each an exact substring of it."""

import re
import textwrap

from sorespot.analysis.scripts import JOINED, UNSPACED

# Reviews often run on without punctuation; cutting them keeps every word within the encoder's reach.
LONGEST_SENTENCE = 480
LONGEST_UNSPACED = 120  # one of these characters says about as much as four letters

_SHORT_FORMS = ("e.g", "i.e", "vs", "Mr", "Mrs", "Ms", "Dr", "St", "z.B", "z. B", "bzw", "ej", "т.к", "т.е")
_ABBREVIATIONS = "".join(rf"(?<!\b{re.escape(word)}\.)" for word in _SHORT_FORMS)
_BOUNDARY = re.compile(
    rf"""
      [\r\n\u2028\u2029]+
    | (?<=[.!?…؟۔।]) {_ABBREVIATIONS} (?! (?<=\bz\.) \sB\.) \s+
    | (?<=[.!?]["”’)]) \s+
    | (?<=[a-z]{{2}}[.!?]) (?=[A-Z][a-z ’'])  # "it crashes.Please fix"
    | (?<=[.!?؟。！？｡]) (?:
          (?<=[а-яё]{{2}}.) (?=[А-ЯЁ][а-яё ])
        | (?<=[。！？｡]) (?![。！？｡!?」』）)”])
        | (?<=[{JOINED}]{{2}}.) (?=[{JOINED}])
        | (?<=[!?؟]) (?=[{JOINED}])
      )
    """,
    re.VERBOSE,
)
_GARBLED = re.compile(r"[ÃÂ][\x80-\xff]{3,}")
_WRAPPER = textwrap.TextWrapper(LONGEST_SENTENCE, expand_tabs=False, replace_whitespace=False, break_on_hyphens=False)
_UNSPACED = re.compile(f"[{UNSPACED}]")
# As much as fits, ending at a pause if there is one in its second half.
_CLAUSES = re.compile(
    rf".{{1,{LONGEST_UNSPACED}}}$"
    rf"|.{{{LONGEST_UNSPACED // 2},{LONGEST_UNSPACED - 1}}}[\s,，、；;]|.{{{LONGEST_UNSPACED}}}"
)


def split_sentences(text: str) -> list[str]:
    sentences: list[str] = []
    for piece in _BOUNDARY.split(text):
        piece = piece.strip()
        if len(piece) > LONGEST_UNSPACED and len(_UNSPACED.findall(piece)) > len(piece) / 2:
            sentences.extend(filter(None, map(str.strip, _CLAUSES.findall(piece))))
        elif len(piece) > LONGEST_SENTENCE:
            sentences.extend(_WRAPPER.wrap(piece))
        elif piece.strip(".!?…؟。！？"):
            sentences.append(piece)
    return sentences


def blank_garbled(text: str) -> str:
    """Replace the debris of repeated mis-decoding with spaces, so that offsets still point into the original."""
    return _GARBLED.sub(lambda match: " " * len(match[0]), text)
