"""Whether a sentence that the chat model wrote is borne out by what it was shown."""

import re
from collections.abc import Sequence

from rapidfuzz import fuzz, utils

from sorespot.analysis.concerns.nli import Entailment
from sorespot.analysis.language_model.tasks import ADDRESS
from sorespot.assistant.summary.evidence import Passage

SUPPORTED = 1.0  # log-odds of entailment
LONGEST_PREMISE = 1200  # characters: well within the NLI model's 512 tokens
FIGURE = re.compile(r"(\d+(?:[.,]\d+)*)( ?(?:%|percent|per cent))?")
_QUOTATION = re.compile(r'"([^"]*)(?:"|$)|“([^”]*)(?:”|$)|(?<!\w)[\'‘](.+?)[\'’](?!\w)')


def is_supported(sentence: str, passages: Sequence[Passage], entailment: Entailment) -> bool:
    if not is_exact(sentence, passages):
        return False
    nearest = sorted(
        passages, key=lambda each: -fuzz.token_set_ratio(sentence, str(each), processor=utils.default_process)
    )
    cited = set(map(_value, FIGURE.finditer(sentence)))
    parts = [_premise(each, cited) for each in nearest]
    premises = dict.fromkeys([parts[0], " ".join(parts)[:LONGEST_PREMISE]])
    return any(entailment.infer([(premise, sentence)])[0].entailed > SUPPORTED for premise in premises)


def _premise(passage: Passage, cited: set[str]) -> str:
    """NLI cannot do sums, and would take any figure for "half" or "hundreds". So it sees only those cited exactly."""
    words = " ".join(f'"{each}"' for each in passage.excerpts)
    if words:
        text = f"Users wrote in reviews of the app, about {passage.label or 'it'}: {words}"
    else:
        text = f"About “{passage.label}”: {passage.figures}." if passage.label else passage.figures
    return FIGURE.sub(lambda figure: figure[0] if _value(figure) in cited else "some", text)


def is_exact(sentence: str, passages: Sequence[Passage]) -> bool:
    """Quotations are verbatim. Figures are computed ones, never a review's, and belong to the row named beside them."""
    text = sentence.lower()
    computed = " ".join(f"{each.label} {each.figures}" for each in passages).lower()
    shown = " ".join(map(str, passages)).lower()
    if any(match[match.lastindex or 0].strip(" .,!?;") not in shown for match in _QUOTATION.finditer(text)):
        return False
    if any(ADDRESS.search(word) and word.strip(".,;:()").removesuffix("'s") not in computed for word in text.split()):
        return False
    named = sorted(
        (found.start(), each.label)
        for each in passages
        if each.label
        for found in re.finditer(re.escape(each.label.lower()), text)
    )
    for figure in FIGURE.finditer(text):
        before = [label for place, label in named if place <= figure.start()][-1:]
        rows = ["", *(before or [label for _, label in named[:1]])]
        owned = " ".join(f"{each.label} {each.figures}" for each in passages if each.label in rows)
        if _value(figure) not in map(_value, FIGURE.finditer(owned)):
            return False
    return True


def _value(figure: re.Match[str]) -> str:
    digits = figure[1].replace(",", "")
    return (digits.rstrip("0").rstrip(".") if digits.count(".") == 1 else digits) + ("%" if figure[2] else "")
