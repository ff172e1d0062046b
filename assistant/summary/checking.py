"""Checks a sentence that the model wrote against the finding that it was given."""

import re
from dataclasses import dataclass

from sorespot.assistant.reading.words import NUMBER_WORDS

_FIGURE = re.compile(r"(\d+(?:[.,]\d+)*)( ?(?:%|percent|per cent))?")
_SPELLED = re.compile(rf"\b(?:{'|'.join(word for word in NUMBER_WORDS if word != 'one')})\b")
_QUOTATION = re.compile(r'"([^"]*)(?:"|$)|“([^”]*)(?:”|$)|(?<!\w)[\'‘](.+?)[\'’](?!\w)')
_UNCHECKED = re.compile(
    r"\b(?:half|third of|thirds|quarter of|quarters|twice|doubled?|"
    r"tripled?|dozens|hundreds?|thousands?|millions?|forty|"
    r"seventy|eighty|majority|one in|one out of|(?:most|all|every)(?: of the)? "
    r"(?:users?|reviews?|reviewers?|people|players|customers))\b|"
    r"https?:|www\.|\w\.(?:com|net|org|io)\b|@|[\[\]<>{}|`#]|\breview (?:id|number|no\b)"
)
_MEASURES = {
    "stars": r"(?:[ -]stars?| out of 5)",
    "reviews": r" (?:reviews?|users?|people|complaints|reports|mentions)",
}


@dataclass(frozen=True)
class Evidence:
    general: str  # the headline and scope
    rows: dict[str, str]  # a table's rows, by their first cell
    excerpts: list[str]


def is_grounded(sentence: str, evidence: Evidence) -> bool:
    """Figures must come from the computed part, never from a review's text, and from the row that is being named."""
    text = sentence.lower()
    computed = " ".join([evidence.general, *evidence.rows.values()]).lower()
    sources = [computed, *(excerpt.lower() for excerpt in evidence.excerpts)]
    for match in _QUOTATION.finditer(text):
        quoted = match[match.lastindex or 0].strip(" .,!?;")
        if not any(quoted in source for source in sources):
            return False
    if any(match[0] not in computed for match in _UNCHECKED.finditer(text)):
        return False
    labels = [
        (found.start(), label) for label in evidence.rows for found in re.finditer(re.escape(label.lower()), text)
    ]
    text = _SPELLED.sub(lambda word: str(NUMBER_WORDS[word[0]]).ljust(len(word[0])), text)
    return all(_figure_holds(figure, labels, evidence) for figure in _FIGURE.finditer(text))


def _figure_holds(figure: re.Match[str], labels: list[tuple[int, str]], evidence: Evidence) -> bool:
    value = _value(figure)
    after = " ".join(["", *figure.string[figure.end() :].split()[:3]])
    if re.match(_MEASURES["reviews"], after) and "." in value and "%" not in value:
        return False
    if re.match(_MEASURES["stars"], after) and (value.endswith("%") or value[0] not in "12345"):
        return False
    owners = [label for label, row in evidence.rows.items() if value in _values(row)]
    general = value in _values(evidence.general)
    if not owners or (general and not labels):
        return general
    # The row named just before the figure, or just after it, must be one that holds it.
    before = [label for place, label in sorted(labels) if place <= figure.start()][-1:]
    following = [label for place, label in sorted(labels) if place > figure.start()][:1]
    return any(label in owners for label in before or following) or (general and len(owners) == len(evidence.rows))


def _value(figure: re.Match[str]) -> str:
    digits = figure[1].replace(",", "")
    return (digits.rstrip("0").rstrip(".") if digits.count(".") == 1 else digits) + ("%" if figure[2] else "")


def _values(text: str) -> set[str]:
    return {_value(figure) for figure in _FIGURE.finditer(text)}
