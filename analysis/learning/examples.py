"""Labelled text. Every label is optional, so that data sets with different labels train one network."""

from dataclasses import dataclass, field


@dataclass
class RemarkLabel:
    start: int
    end: int
    type: str
    gist: str
    issue: int | None = None  # its place in the list of its app's issues
    symptom: int | None = None  # and in the list of its narrow subjects


@dataclass
class SentenceLabels:
    text: str
    category: str = "other"
    sentiment: int | None = None
    kind: str | None = None
    stances: tuple[str, ...] = ()  # one of these
    features: list[tuple[int, int]] | None = None
    remarks: list[RemarkLabel] | None = None
    review_issues: frozenset[int] | None = None  # all that its review raises
    ux: dict[tuple[str, str], bool] = field(default_factory=dict)
    flags: dict[str, bool] = field(default_factory=dict)


@dataclass
class Example:
    """One sentence, or a whole review when `flags` or `kinds` say what it holds but not where."""

    sentences: list[SentenceLabels]
    flags: dict[str, bool] = field(default_factory=dict)
    kinds: dict[str, bool] = field(default_factory=dict)
