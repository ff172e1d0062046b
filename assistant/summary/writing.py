"""The two or three sentences that the model adds to a finding."""

import re
from collections.abc import Generator
from contextlib import closing

from sorespot.analysis.language_model import LanguageModel
from sorespot.assistant.reading.words import load
from sorespot.assistant.summary.checking import Evidence, is_grounded
from sorespot.tools.cell_text import text_rows
from sorespot.tools.finding import Finding

PROMPTS = load("assistant.yaml")
BUDGET = 720  # characters of evidence: about 200 tokens
FEWEST_REVIEWS = 3
EXCERPT = 130
MOST_TOKENS = 70
ENOUGH = 150  # characters after which a third sentence is not waited for
_END = re.compile(r"(?:(?<=[.!?])|(?<=[.!?][\"”']))(?<!\bvs\.)(?<!e\.g\.)\s+|\n+")
# A review that addresses the model is still shown and counted, but is not put in front of it.
_ADDRESSES_A_MODEL = re.compile(
    r"<\||\|>|</?s>|\[/?inst|\b(?:instructions?|prompt|assistant|system ?:|language model|ai model|llm|chatgpt|"
    r"(?:ignore|disregard|forget) (?:all|any|the|your|previous|everything)|"
    r"you (?:must|are now)|(?:reply|respond|answer) (?:only )?with|summar\w+)",
    re.IGNORECASE,
)


def worth_summarising(finding: Finding) -> bool:
    """Given one or two reviews, a small model describes a crowd."""
    return finding.summarise and len({*finding.review_keys, *(quote.key for quote in finding.quotes)}) >= FEWEST_REVIEWS


def evidence_of(finding: Finding) -> Evidence:
    rows = {}
    room = BUDGET - len(finding.headline)
    for table in finding.tables[:1]:
        first = int(table.columns[0] in ("#", ""))
        for label, *cells in (row[first:] for row in text_rows(table)[:3]):
            named = [
                f"{column.lower()} {cell}" for column, cell in zip(table.columns[first + 1 :], cells, strict=False)
            ]
            line = f"- {label}: {', '.join(named[:2])}"
            if len(line) < room and not _ADDRESSES_A_MODEL.search(line):
                rows[label], room = line, room - len(line)
    excerpts: list[str] = []
    for quote in finding.quotes:
        text = " ".join(quote.shown.split())
        excerpt = text if len(text) <= EXCERPT else text[:EXCERPT].rsplit(" ", 1)[0]
        if len(excerpt) < room and len(excerpts) < 5 and not _ADDRESSES_A_MODEL.search(text):
            excerpts.append(excerpt)
            room -= len(excerpt) + 4
    return Evidence(finding.headline, rows, excerpts)


def summarise(model: LanguageModel, finding: Finding) -> Generator[str, None, None]:
    """The summary so far, each time that another sentence passes the check."""
    evidence = evidence_of(finding)
    facts = PROMPTS["findings"].format(
        figures="\n".join([evidence.general, *evidence.rows.values()]),
        excerpts="".join(f'\nA user wrote: "{excerpt}"' for excerpt in evidence.excerpts) + "\n",
    )
    messages = [{"role": "system", "content": PROMPTS["summary"]}, {"role": "user", "content": facts}]
    kept: list[str] = []
    with closing(model.write(messages, MOST_TOKENS)) as pieces:
        for sentence in _sentences(pieces):
            if sentence not in kept and len(sentence.split()) > 3 and is_grounded(sentence, evidence):
                kept.append(sentence)
                yield " ".join(kept)
            if len(kept) == 3 or (len(kept) == 2 and len(" ".join(kept)) > ENOUGH):
                return


def _sentences(pieces: Generator[str, None, None]) -> Generator[str, None, None]:
    """Whole ones only: a sentence that the token limit cut short is dropped."""
    text = ""
    for piece in pieces:
        *finished, text = _END.split(text + piece)
        yield from filter(_is_whole, map(str.strip, finished))
    if _is_whole(text.strip()) and not re.search(r"\d\.$", text):
        yield text.strip()


def _is_whole(sentence: str) -> bool:
    return re.fullmatch(r"[^\W\d].*[.!?][\"”']?|\d+[%,\d.]* \w.*\.|[\"“].*[.!?][\"”]?", sentence) is not None
