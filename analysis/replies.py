"""Public replies to reviews, which promise nothing: the chat model's, and fixed wording for when there is none."""

import re
from collections.abc import Sequence
from contextlib import closing
from functools import cache
from itertools import islice
from typing import Any

import yaml

from sorespot.analysis.concerns.nli import Entailment
from sorespot.analysis.language_model import LanguageModel, Message, Stop
from sorespot.analysis.language_model.tasks import ADDRESS, FIGURE, messages_for, sentences_in
from sorespot.analysis.own_names import tidy
from sorespot.analysis.sentences import split_sentences
from sorespot.prompts import PROMPTS

LONGEST_REPLY = 350  # Google Play's limit; the App Store allows more
LONGEST_REVIEW = 800  # characters that the model reads
_REPEATABLE = re.compile(r"[a-z][a-z' -]{3,59}")  # no link, address or number gets into a public reply


@cache
def reply_wording() -> dict[str, Any]:
    wording: dict[str, Any] = yaml.safe_load((PROMPTS / "reply_drafts.yaml").read_text("utf-8"))
    return wording


def fixed_reply(remark_type: str, phrase: str = "", turn: int = 0) -> str:
    """`phrase` is the remark's own words. Openings take turns, so that a batch does not read as one stamp."""
    wording, phrase = reply_wording(), tidy(phrase)
    openings = wording["openings"]["problem" if remark_type in ("fault", "complaint") else remark_type]
    repeatable = _REPEATABLE.fullmatch(phrase) and not re.search(wording["unfit"], phrase)
    body = wording["quoting" if repeatable else "plain"][remark_type].format(phrase=phrase)
    return f"{openings[turn % len(openings)]} {body}"


def written_reply(
    model: LanguageModel, entailment: Entailment, review: str, language: str, stop: Stop, change: Sequence[Message] = ()
) -> str | None:
    """It is written and checked in English, the one language that NLI reads well, and then translated.

    `change` is an earlier reply and the user's word on it. None if nothing fit to post was written.
    """
    messages = [*messages_for(reply_wording()["reply"], review[:LONGEST_REVIEW]), *change]
    with closing(sentences_in(model.write(messages, 90, stop))) as sentences:
        written = list(islice(sentences, 4 if change else 2))
    allowed = " ".join([review, *(message["content"] for message in change)])
    kept = [each for each in written if _adds_no_fact(each, allowed) and not promises(entailment, each)]
    if not kept or (kept[0] != written[0] and not change):  # the first is the one about this review
        return None
    if language != "English":
        kept = split_sentences(translate(model, " ".join(kept), language, stop))
        kept = [each for each in kept if _adds_no_fact(each, allowed)]
    while len(" ".join(kept)) > LONGEST_REPLY:
        kept.pop()
    return " ".join(kept) or None


def promises(entailment: Entailment, sentence: str) -> bool:
    return any(
        each.entailed > 0 for each in entailment.infer([(sentence, each) for each in reply_wording()["promises"]])
    )


def translate(model: LanguageModel, text: str, language: str, stop: Stop = None) -> str:
    messages = messages_for(reply_wording()["translation"], text, language=language)
    return "".join(model.write(messages, 40 + 2 * len(text), stop)).strip()


def _adds_no_fact(sentence: str, review: str) -> bool:
    return not ADDRESS.search(sentence) and set(FIGURE.findall(sentence)) <= set(FIGURE.findall(review))
