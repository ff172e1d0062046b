"""Every training text with its targets, in one form. A target that is not known has no weight."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from sorespot.analysis.encoded import Vectors, chance, unit
from sorespot.analysis.encoder import load_encoder, softmax
from sorespot.analysis.labels import KINDS, REMARK_TYPES, STANCES
from sorespot.analysis.spans import Span
from training.languages import foreign
from training.languages.english import Taught, teach

SOFTENED = 1.5  # the temperature of the English encoder's choices
_SAID = {"request": "I would like {}", "praise": "I love that: {}"}  # a gist as a sentence

IMPLIED = 0.75
_KIND_OF_STANCE = np.array(
    [[{"fault": "bug", "request": "request"}.get(stance) == kind for kind in KINDS] for stance in STANCES], np.float32
)

Target = tuple[float, NDArray[np.float32]]  # its weight, and its value


@dataclass(frozen=True)
class Point:
    """A remark to be learnt. Without a span, it is wherever the network finds the sentence's remarks."""

    type: str
    gist: Vectors
    issue: Vectors
    span: Span | None = None
    weight: float = 1.0


@dataclass
class Lesson:
    text: str
    targets: dict[str, Target] = field(default_factory=dict)  # by the name of a sentence's head
    allowed: dict[str, NDArray[np.bool_]] = field(default_factory=dict)  # where all that is known is "one of these"
    points: list[Point] = field(default_factory=list)
    remarks: list[Span] | None = None
    features: list[Span] | None = None


def imitation(text: str, taught: Taught, translated: bool = False) -> Lesson:
    found = taught.found
    if len(found.remarks) == 1:  # then the sentence's stance is surer than the remark's type
        stance = REMARK_TYPES[taught.logits["stance"][: len(REMARK_TYPES)].argmax()]
        found = replace(found, remarks=[replace(found.remarks[0], type=stance)])
    targets = {name: (1.0, softmax(logits / SOFTENED)) for name, logits in taught.logits.items()}
    # The English kinds call many plain faults "other", so a clear stance has a say too.
    implied = targets["stance"][1] @ _KIND_OF_STANCE
    targets["kind"] = (1.0, IMPLIED * implied + (1 - IMPLIED * implied.sum()) * targets["kind"][1])
    lesson = Lesson(text, targets | {"scores": (1.0, chance(found.scores)), "vector": (1.0, found.vector)})
    if translated:
        lesson.points = _as_one([Point(each.type, each.gist, each.issue) for each in found.remarks])
    else:
        lesson.points = [Point(each.type, each.gist, each.issue, (each.start, each.end)) for each in found.remarks]
        lesson.remarks = [(each.start, each.end) for each in found.remarks] or None
        lesson.features = found.features
    return lesson


def written_lessons() -> list[Lesson]:
    pairs = foreign.written()
    english = sorted({meaning for _, meaning in pairs})
    taught = dict(zip(english, teach(english), strict=True))
    return [imitation(text, taught[meaning], translated=True) for text, meaning in pairs]


def labelled_lessons(data: Path, english: Sequence[Lesson]) -> list[Lesson]:
    """A stance stands for what is usual in English sentences with it, and a gist for a short translation."""
    rows = foreign.labelled(data, test=False)
    remarks = sorted({remark for row in rows for remark in row.remarks})
    said = dict(zip(remarks, teach([_SAID.get(type, "{}").format(gist) for type, gist in remarks]), strict=True))
    meanings = load_encoder().meanings([gist for _, gist in remarks])
    points = {}
    for place, remark in enumerate(remarks):
        own = said[remark].found.remarks[:1]
        gist = unit(sum((each.gist for each in own), meanings.gists[place] / 2))
        points[remark] = Point(remark[0], gist, unit(sum((each.issue for each in own), meanings.issues[place] / 2)))
    vectors = dict(zip(remarks, load_encoder().embed([gist for _, gist in remarks]), strict=True))
    usual, lessons = _usual(english), []
    for row in rows:
        stance = (
            0.9 * np.eye(len(STANCES), dtype=np.float32)[STANCES.index(row.stance)] + 0.1 * usual[row.stance]["stance"]
        )
        targets = {
            "stance": (2.0, stance),
            "kind": (0.3 if row.stance == "complaint" else 1.0, usual[row.stance]["kind"]),
            "sentiment": (0.5, usual[row.stance]["sentiment"]),
        }
        if row.remarks:
            targets["scores"] = (0.4, np.max([chance(said[remark].found.scores) for remark in row.remarks], 0))
            targets["vector"] = (0.3, unit(np.sum([vectors[remark] for remark in row.remarks], 0)))
        elif row.stance == "vague_positive":
            targets["scores"] = (0.4, usual[row.stance]["scores"])
        lessons.append(Lesson(row.text, targets, points=_as_one([points[remark] for remark in row.remarks])))
    return lessons


def judged_lessons(data: Path) -> list[Lesson]:
    return [
        Lesson(
            row.text,
            allowed={"kind": np.isin(KINDS, row.kinds), "stance": np.isin(STANCES, row.stances)},
            remarks=[row.span] if row.span else None,
        )
        for row in foreign.judged(data, test=False)
    ]


def rated_lessons(data: Path, labelled: Sequence[Lesson]) -> list[Lesson]:
    """Five stars seldom complain, and one seldom praises. This is mostly against reading praise as complaint."""
    unlikely, known = {1: ("praise", "vague_positive"), 5: ("fault", "complaint")}, {each.text for each in labelled}
    return [
        Lesson(text, allowed={"stance": ~np.isin(STANCES, unlikely[stars])})
        for text, stars in foreign.rated(data)
        if text not in known
    ]


def _as_one(points: list[Point]) -> list[Point]:
    """Without spans, a sentence's remarks cannot be told apart."""
    if len(points) < 2:
        return points
    gist, issue = (unit(np.sum([getattr(point, name) for point in points], 0)) for name in ("gist", "issue"))
    return [Point(min((point.type for point in points), key=REMARK_TYPES.index), gist, issue, weight=0.4)]


def _usual(english: Sequence[Lesson]) -> dict[str, dict[str, NDArray[np.float32]]]:
    """The mean targets of the sentences that clearly have each stance."""
    usual = {}
    for place, stance in enumerate(STANCES):
        own = [lesson.targets for lesson in english if lesson.targets["stance"][1][place] > 0.6]
        usual[stance] = {name: np.mean([each[name][1] for each in own], 0) for name in own[0]}
    return usual
