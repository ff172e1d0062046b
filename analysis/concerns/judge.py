"""The third stage's prompts. A small model leans to yes or no by the wording, so its log-odds are read."""

from functools import cache
from itertools import zip_longest
from typing import Any

import yaml

from sorespot.analysis.concerns.definitions import SHIPPED, Concern
from sorespot.analysis.language_model import Message
from sorespot.analysis.sentences import blank_garbled

LONGEST_REVIEW = 2_000  # characters
MOST_HYPOTHESES = 4


@cache
def _wording() -> Any:
    return yaml.safe_load((SHIPPED.parent / "concern_judge.yaml").read_bytes())


def few_shot(concern: Concern, passage: str) -> list[Message]:
    """The shared examples are of other subjects, so the model reads them once for all concerns."""
    claim = concern.claim or concern.summary or " Or: ".join(each.text for each in concern.hypotheses[:MOST_HYPOTHESES])
    shown = [(each["review"], each["claim"], each["answer"]) for each in _wording()["examples"]]
    for pair in zip_longest(concern.examples, concern.counterexamples):
        shown += [(text, claim, answer) for text, answer in zip(pair, ("yes", "no"), strict=True) if text]
    messages: list[Message] = [{"role": "system", "content": _wording()["instruction"]}]
    for text, about, answer in shown:
        messages += [_asking(text, about), {"role": "assistant", "content": answer}]
    return [*messages, _asking(passage, claim)]


def zero_shot(concern: Concern, review: str) -> list[Message]:
    return [
        {"role": "system", "content": _wording()["zero_shot"].format(reports=_reports(concern))},
        {"role": "user", "content": _wording()["zero_shot_review"].format(review=_tidy(review))},
    ]


def _asking(review: str, claim: str) -> Message:
    return {"role": "user", "content": _wording()["review"].format(review=_tidy(review), claim=claim)}


def _reports(concern: Concern) -> str:
    hypotheses = " ".join(hypothesis.text for hypothesis in concern.hypotheses[:MOST_HYPOTHESES]).rstrip(".")
    return concern.reports or str(_wording()["reports"].format(hypotheses=hypotheses))


def _tidy(text: str) -> str:
    return " ".join(blank_garbled(text).split())[:LONGEST_REVIEW]
