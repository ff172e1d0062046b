"""The third stage's prompts. A small model says yes to nearly everything, so its log-odds are read, not its word."""

from functools import cache
from itertools import zip_longest
from typing import Any

import yaml

from sorespot.analysis.concerns.definitions import SHIPPED, Concern
from sorespot.analysis.language_model import Message
from sorespot.analysis.sentences import blank_garbled

LONGEST_REVIEW = 2_000  # characters


@cache
def _wording() -> Any:
    return yaml.safe_load((SHIPPED.parent / "concern_judge.yaml").read_bytes())


def few_shot(concern: Concern, passage: str) -> list[Message]:
    """All but the last message is the same for every review, so the model reads it once a concern."""
    question = concern.question or _wording()["reminder"].format(subject=concern.title.lower())

    def asking(text: str) -> Message:
        # A small model has forgotten its instruction by the end of a review.
        return {"role": "user", "content": _wording()["review"].format(review=_tidy(text), question=question)}

    examples = concern.examples or [hypothesis.text for hypothesis in concern.hypotheses[:2]]
    counterexamples = concern.counterexamples or _wording()["counterexamples"]
    messages: list[Message] = [{"role": "system", "content": _wording()["question"].format(reports=_reports(concern))}]
    for pair in zip_longest(examples, counterexamples):
        for text, answer in zip(pair, ("yes", "no"), strict=True):
            if text:
                messages += [asking(text), {"role": "assistant", "content": answer}]
    return [*messages, asking(passage)]


def zero_shot(concern: Concern, review: str) -> list[Message]:
    return [
        {"role": "system", "content": _wording()["zero_shot"].format(reports=_reports(concern))},
        {"role": "user", "content": _wording()["zero_shot_review"].format(review=_tidy(review))},
    ]


def _reports(concern: Concern) -> str:
    hypotheses = " ".join(hypothesis.text for hypothesis in concern.hypotheses[:4]).rstrip(".")
    return concern.reports or str(_wording()["reports"].format(hypotheses=hypotheses))


def _tidy(text: str) -> str:
    return " ".join(blank_garbled(text).split())[:LONGEST_REVIEW]
