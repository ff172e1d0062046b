"""Marked questions, drawn from templates.

`(a|b|)` is a choice and `{name}` a slot. `[about:words]` marks words that are copied under that key, and
`[by=month:words]` words, or none, that stand for that symbol. Marks inside a mark are ignored.
"""

import random
import re
import string
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import yaml

from sorespot.analysis.questions.grammar import COPIED, CORE, NUMBERED
from training.data import HELD_OUT_APPS, LABELS, json_lines

FOLDER = LABELS / "questions"
_CHOICE = re.compile(r"\(([^()]*)\)")
_SLOT = re.compile(r"\{(\w+)\}")
_SYLLABLES = "ba zen lo qui mar tik fy ly vo nex ra pop du kin sto wix bel go tra mi zo pex fin ora".split()
_AS_VERBS = {
    "being ": "were|are|got",
    "not being able to ": "can't|couldn't|are unable to",
    "having ": "have|had",
    "getting ": "get|got",
    "losing ": "lost",
    "paying ": "paid",
    "waiting ": "waited",
}

Slots = Mapping[str, Sequence[str]]


@dataclass
class Piece:
    """Some of a question, with what each of its steps takes from it: a key to copy it under, or a symbol."""

    text: str
    uses: list[tuple[int, str]] = field(default_factory=list)

    @property
    def key(self) -> str | None:
        return next((use for _, use in self.uses if use in (*COPIED, *NUMBERED, CORE)), None)


def drawn(template: str, slots: Slots, chance: random.Random) -> str:
    while choice := _CHOICE.search(template):
        template = template[: choice.start()] + chance.choice(choice[1].split("|")) + template[choice.end() :]
    return _SLOT.sub(lambda slot: drawn(chance.choice(slots[slot[1]]), slots, chance), template)


def pieces_of(marked: str) -> list[Piece]:
    pieces, depth = [Piece("")], 0
    for part in re.split(r"(\[[^][:]+:|\])", marked):
        opens, closes = part.startswith("["), part == "]"
        depth += opens - closes
        if (opens and depth == 1) or (closes and depth == 0):
            pieces.append(Piece("", [(0, part[1:-1])] if opens else []))
        elif not (opens or closes):
            pieces[-1].text += part
    return pieces


def uncommented(text: str) -> list[str]:
    return [line for line in text.splitlines() if line.strip() and not line.startswith("# ")]


def all_slots(chance: random.Random) -> Slots:
    """The written ones, and subjects from the wordings of the labelled issues."""
    files = (yaml.safe_load((FOLDER / name).read_text("utf-8")) for name in ("slots.yaml", "phrases.yaml"))
    slots = {name: uncommented(text) for file in files for name, text in file.items()}
    rows = [row for name in ("issues", "written_issues") for row in json_lines(LABELS / f"{name}.jsonl")]
    rows = [row for row in rows if row["app"] not in HELD_OUT_APPS]
    issues = [issue for row in rows for issue in (*row["issues"], *row["umbrellas"])]
    remarks = [remark for row in rows for review in row["reviews"] for remark in review["remarks"]]
    written = [review for row in rows for review in row["reviews"] if "text" in review]

    def wordings(*types: str | None) -> list[str]:
        return sorted({_plain(text) for issue in issues if issue.get("type") in types for text in issue["wordings"]})

    def gists(*types: str) -> list[str]:
        return sorted({_plain(remark[3]) for remark in remarks if remark[2] in types} - {""})

    # By themselves these words choose a verb, unless the question is plainly about a subject.
    every = wordings("complaint", "request", None)
    topical = [text for text in every if not re.search(r"\b(?:bugs?|glitch|privacy|safety|usability|scam)", text)]
    simple = [text for text in [*topical, *gists("complaint", "request")] if not re.search(r",| and | or ", text)]
    undergone = [
        f"({verbs}) {text.removeprefix(opening)}"
        for opening, verbs in _AS_VERBS.items()
        for text in every
        if text.startswith(opening)
    ]
    return slots | {
        "wording": topical,
        "long": [text for text in every if len(text.split()) > 4],
        "gist": gists("complaint", "fault", "request"),
        "short": sorted({text for text in simple if len(text.split()) <= 2} & set(topical)),
        "simple": [text for text in simple if len(text.split()) <= 5],
        "wanted": wordings("request") + gists("request"),
        "praised": gists("praise"),
        "fault": gists("fault"),
        "k": ["{short}", "{short}", "{common}", "{simple}"],
        "n": ["{k}", "{k}", "{simple}", "{simple}", "{wording}", "{k} or {k}"],
        "s": ["{wording}"] * 6
        + ["{long}", "{rambling}", "{gist}", "{k}", "{k}", "{tricky}", "{tricky}", "{gist} {tail}", "{spelt}"]
        + ["{simple} (or|and) {simple}", "({k}, {k} (or|and) {k}|{k} or {k})"],
        "r": ["(a |an |more |better |||){wanted}", "{wanted}", "{wanted} (or|and) {wanted}", "{s}"],
        "good": ["(the |){praised}", "{k}", "{k} (and|or) {praised}"],
        "rambling": ["{long} {further}", "{wording} {further}", "{long}"],
        "said": [_plain(review["text"][start:end]) for review in written for start, end, *_ in review["remarks"]],
        "review": [_plain(review["text"], lower=False) for review in written if len(review["text"]) < 260],
        "undergone": undergone,
        "e": ["{events}", "{undergone}"],
        "c": ["{clauses}", "{clauses}", "(the |){fault}", "{clauses} {tail}"],
        "happened": ["{e}", "{e}", "{clauses}"],
        "coined": ["".join(chance.sample(_SYLLABLES, chance.choice((2, 3)))).title() for _ in range(500)],
        "integer": [str(chance.randrange(10, 10 ** chance.choice((2, 3, 3, 3, 4, 4, 5)))) for _ in range(500)],
        "letters": ["".join(chance.choices(string.ascii_uppercase, k=chance.randint(1, 3))) for _ in range(200)],
        "app": ["{brand}"] * 3 + ["{coined}", "({coined}|{coined} (Go|Pro|Quest|Bank|2|3D)|com.{coined}.app)"],
    }


def _plain(text: str, lower: bool = True) -> str:
    """Text from elsewhere, with nothing that a template would take for its own."""
    return " ".join(re.sub(r'[][(){}|"]', " ", (text.lower() if lower else text).replace("’", "'")).split())
