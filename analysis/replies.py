"""Public replies to reviews, which promise nothing: the chat model's, and fixed wording for when there is none."""

import re
from functools import cache
from typing import Any

import yaml

from sorespot.analysis.concerns.nli import Entailment
from sorespot.analysis.language_model import LanguageModel, Stop
from sorespot.analysis.language_model.base import objects_in
from sorespot.analysis.language_model.tasks import ADDRESS, messages_for, object_schema, sentences_in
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


def written_reply(model: LanguageModel, entailment: Entailment, review: str, language: str, stop: Stop) -> str | None:
    """None if nothing fit to post was written."""
    task = reply_wording()["reply"]
    schema = object_schema(point={"type": "string", "pattern": f'^({"|".join(task["frames"])}) [^"]+$'})
    written = "".join(model.write(messages_for(task, review[:LONGEST_REVIEW]), 90, stop, schema))
    point = str(next(objects_in(written), {}).get("point") or "").strip()
    endings = [ending for opening, ending in task["frames"].items() if point.startswith(opening)]
    sentences = [*split_sentences(point if point[-1:] in ".!" else f"{point}.")[:1], *endings]
    return _fit_to_post(model, entailment, sentences, review, language, stop)


def rewritten_reply(
    model: LanguageModel, entailment: Entailment, reply: str, instruction: str, language: str, stop: Stop
) -> str | None:
    english = reply if language == "English" else translate(model, reply, "English", stop)
    asked = f"{english}\nThe change: {instruction}"
    sentences = list(sentences_in(model.write(messages_for(reply_wording()["rewrite"], asked), 120, stop)))
    return _fit_to_post(model, entailment, sentences, asked, language, stop)


def _fit_to_post(
    model: LanguageModel, entailment: Entailment, sentences: list[str], source: str, language: str, stop: Stop
) -> str | None:
    """A reply is checked in English, the one language that NLI reads well, and then translated."""
    fixed = reply_wording()["reply"]["frames"].values()
    kept = [
        each for each in sentences if each in fixed or (_adds_no_fact(each, source) and not promises(entailment, each))
    ]
    if not kept or kept[0] != sentences[0]:  # the first is the one about this review
        return None
    if language != "English":
        translated = split_sentences(translate(model, " ".join(kept), language, stop))
        kept = [each for each in translated if _adds_no_fact(each, source)]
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


def _adds_no_fact(sentence: str, source: str) -> bool:
    return not ADDRESS.search(sentence) and set(re.findall(r"\d+", sentence)) <= set(re.findall(r"\d+", source))
