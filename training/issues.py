"""Apps whose reviews are labelled with issues, at the level that a product manager tracks them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from sorespot.analysis.labels import STANCES
from sorespot.analysis.learning.examples import RemarkLabel, SentenceLabels
from sorespot.analysis.sentences import split_sentences
from training.data import HELD_OUT_APPS, LABELS, PublicReview, category_of, fingerprint, json_lines

_USES = {"complaint": "problem", "request": "request"}
NO_ISSUE = STANCES[STANCES.index("praise") :]


@dataclass(frozen=True)
class Wordings:
    """Ways to ask about one of an app's issues, or about several at once. The first is its name."""

    texts: list[str]
    issues: list[int]
    use: str = "problem"  # or "request"


@dataclass(frozen=True)
class LabelledApp:
    issues: list[Wordings]
    umbrellas: list[Wordings]
    symptoms: list[Wordings]  # narrow subjects, each inside one issue
    sentences: list[SentenceLabels]


def labelled_apps(public: Sequence[PublicReview], unseen: set[str]) -> list[LabelledApp]:
    """Without the `unseen` sentences."""
    by_fingerprint = {fingerprint(review.body): review for review in public}
    apps = []
    for row in (row for name in ("issues.jsonl", "written_issues.jsonl") for row in json_lines(LABELS / name)):
        sentences = []
        for labelled in row["reviews"] if row["app"] not in HELD_OUT_APPS else []:
            if "text" in labelled:
                sentences += _sentences(labelled["text"], category_of(row["kind"]), labelled["remarks"])
            elif review := by_fingerprint.get(labelled["review"]):
                sentences += _sentences(review.body, review.category, labelled["remarks"])
        if sentences:
            apps.append(
                LabelledApp(
                    [
                        Wordings(issue["wordings"], [place], _USES[issue["type"]])
                        for place, issue in enumerate(row["issues"])
                    ],
                    [Wordings(umbrella["wordings"], umbrella["issues"]) for umbrella in row["umbrellas"]],
                    [Wordings(symptom["wordings"], [symptom["issue"]]) for symptom in row.get("narrow", [])],
                    [sentence for sentence in sentences if sentence.text not in unseen],
                )
            )
    return apps


def _sentences(body: str, category: str, remarks: list[list[Any]]) -> list[SentenceLabels]:
    """A remark that runs over the end of its sentence goes to the one that has most of it."""
    sentences, end = [], 0
    raised = frozenset(remark[4] for remark in remarks if remark[4] is not None)
    for text in split_sentences(body):
        start = body.index(text, end)
        end = start + len(text)
        own = [
            RemarkLabel(max(first - start, 0), min(last, end) - start, *labels)
            for first, last, *labels in remarks
            if start <= (first + last) // 2 < end
        ]
        own.sort(key=lambda remark: remark.type == "praise")
        stances = (own[0].type,) if own else NO_ISSUE
        sentences.append(SentenceLabels(text, category, stances=stances, remarks=own or None, review_issues=raised))
    return sentences
