"""Reviews and answers as JSON Lines and CSV."""

import csv
import json
import re
from collections.abc import Iterable
from typing import Any, TextIO

from sorespot.assistant.answer import Answer
from sorespot.indexes.store.export import Record, review_records
from sorespot.indexes.store.records import review_ids
from sorespot.indexes.store.review import REVIEW_FIELDS
from sorespot.indexes.store.workspace import Workspace
from sorespot.ui.markdown import printable, render_answer

_FINDINGS = (
    "category",
    "kinds",
    "problem_features",
    "topics",
    "topic_names",
    "concerns",
    "ux",
    "spam",
    "causes",
    "cause_names",
)
_FORMULA = re.compile(r"[\t\r]|\s*[-+=@－＋＝＠]")


def json_line(record: Record) -> str:
    """In ASCII, which leaves no terminal escape or stray line break in it."""
    return json.dumps(record, allow_nan=False) + "\n"


def write_jsonl(workspace: Workspace, keys: Iterable[Any] | None, file: TextIO) -> None:
    file.writelines(map(json_line, review_records(workspace, keys)))


def write_csv(workspace: Workspace, keys: Iterable[Any] | None, file: TextIO) -> None:
    """These reviews, or all if `keys` is None. Open the file with `newline=""`."""
    columns = [*REVIEW_FIELDS, *_FINDINGS]
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(columns)
    for record in review_records(workspace, keys):
        sentences = record["sentences"]
        record["kinds"] = list(dict.fromkeys(sentence["kind"] for sentence in sentences if sentence["kind"]))
        record["problem_features"] = [feature for sentence in sentences for feature in sentence["problem_features"]]
        record["ux"] = [f"{dimension}: {polarity}" for dimension, polarity in record["ux"].items()]
        writer.writerow([_cell(record[column]) for column in columns])


def _cell(value: object) -> object:
    if isinstance(value, list):
        value = " | ".join(map(str, value))
    if not isinstance(value, str):
        return value
    text = printable(value)
    return f"'{text}" if _FORMULA.match(text) else text


def answer_record(workspace: Workspace, answer: Answer) -> Record:
    matched = review_ids(workspace, {key for found in answer.findings for key in found.review_keys})
    cited = {(quote.id, quote.app, quote.quote): quote for found in answer.findings for quote in found.quotes}
    return {
        "question": answer.question,
        "answer": render_answer(answer),
        "summary": answer.summary or None,
        "model": answer.model if answer.summary else None,
        "tools": [call.model_dump(mode="json") for call in answer.tools],
        "reviews": [
            {"id": quote.id, "app": quote.app, "quote": quote.quote, "shown": quote.shown} for quote in cited.values()
        ],
        "matched": [{"app": app, "id": own_id} for app, own_id in matched],
        "seconds": {"facts": round(answer.facts_seconds, 3), "total": round(answer.total_seconds, 3)},
    }
