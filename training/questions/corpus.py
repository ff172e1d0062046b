"""The tagger's questions: ours, the router's examples and the public ones, with subjects and conditions mixed in."""

import random
import re
from collections.abc import Iterator
from pathlib import Path

import yaml

from sorespot.assistant.bank import intents
from sorespot.assistant.reading.names import KNOWN
from sorespot.assistant.reading.tagger import ACTS, LOADED_APP
from sorespot.assistant.reading.words import COMMON_SUBJECTS, WORD
from training.data import HELD_OUT_APPS, LABELS, json_lines
from training.questions.templates import Question, drawn, literal, parsed

FOLDER = LABELS / "questions"
SHARES = {"subjects": 42, "no_subject": 16, "examples": 20, "public": 16} | dict.fromkeys(ACTS[1:], 1.5)
_IN_EXAMPLES = {
    "{s}": "[?{topical}]",
    "{e}": "[?{happened}]",
    "{a}": "[&{n}]",
    "{x}": "[!{n}]",
    "{n}": "{num}",
    "QUOTE": '[?"{k}"]',
    "VERSION": "{version}",
    "ITEM": "{item}",
    "SIDE": "({app}|{app}|{store}|{year}|{month}|{country})",
    "PASTED": "",
}
_AS_VERBS = {
    "being ": "were|are|got",
    "not being able to ": "can't|couldn't|are unable to",
    "having ": "have|had",
    "getting ": "get|got",
    "losing ": "lost",
    "paying ": "paid",
    "waiting ": "waited",
}
_ARGUMENT = re.compile(r'(\w+)="([^"]*)"')
_BOTH = re.compile(r"\b(?:both|also|together|same|too|as well|they)\b")
_SYLLABLES = "ba zen lo qui mar tik fy ly vo nex ra pop du kin sto wix bel go tra mi zo pex fin ora".split()

Slots = dict[str, list[str]]


def questions(data: Path, count: int, seed: int = 0) -> list[Question]:
    chance = random.Random(seed)
    slots = _slots(chance)
    sources = {file.stem: _lines(file.read_text("utf-8")) for file in FOLDER.glob("*.txt")}
    sources |= {"examples": list(_router_examples()), "public": list(_public(data))}

    def one(source: str) -> str:
        marked = drawn(chance.choice(sources[source]), slots, chance)
        return marked if source in ACTS else _with_conditions(marked, slots, chance, source == "public")

    made = []
    for source in chance.choices(list(SHARES), list(SHARES.values()), k=count):
        marked, roll = one(source), chance.random()
        if roll < 0.05 and source not in ACTS:
            marked += drawn("{joint} ", slots, chance) + one(chance.choice(["subjects", "no_subject", "examples"]))
        elif roll < 0.12:
            marked = drawn("{before} ", slots, chance) + marked
        elif roll < 0.16:
            marked += drawn(" {after}", slots, chance)
        marked = _with_a_slip(marked, chance) if chance.random() < 0.04 else marked
        ending = chance.choice(["", "", "."] if source in ACTS[2:] else ["", "", "?", "?", "?", "."])
        made.append(parsed(marked.rstrip("?. ") + ending, source if source in ACTS else ACTS[0]))
    return made


def _lines(text: str) -> list[str]:
    return [line for line in text.splitlines() if line and not line.startswith("# ")]


def _slots(chance: random.Random) -> Slots:
    slots = {name: _lines(text) for name, text in yaml.safe_load((FOLDER / "slots.yaml").read_text("utf-8")).items()}
    rows = [row for name in ("issues", "written_issues") for row in json_lines(LABELS / f"{name}.jsonl")]
    rows = [row for row in rows if row["app"] not in HELD_OUT_APPS]
    issues = [issue for row in rows for issue in (*row["issues"], *row["umbrellas"])]
    remarks = [remark for row in rows for review in row["reviews"] for remark in review["remarks"]]

    def wordings(*types: str | None) -> list[str]:
        return sorted({literal(text) for issue in issues if issue.get("type") in types for text in issue["wordings"]})

    def gists(*types: str) -> list[str]:
        return sorted({literal(remark[3]) for remark in remarks if remark[2] in types} - {""})

    # "Privacy" or "bugs" by itself chooses a tool, unless the question is plainly about a subject.
    choosing = frozenset().union(
        *(each.frame for name, each in intents().items() if each.selects or name in ("top_bugs", "ux_dimensions"))
    )
    every = wordings("complaint", "request", None)
    topical = [text for text in every if not set(WORD.findall(text)) <= choosing]
    simple = [text for text in [*topical, *gists("complaint", "request")] if not re.search(r",| and | or ", text)]

    def reworded(opening: str, verbs: str) -> list[str]:
        return [f"({verbs}) {text.removeprefix(opening)}" for text in every if text.startswith(opening)]

    written = [review for row in rows for review in row["reviews"] if "text" in review]
    names = sorted({literal(name) for name in KNOWN.values()})
    return slots | {
        "wording": every,
        "long": [text for text in every if len(text.split()) > 4],
        "topical": ["{telling}"] * 3 + ["{k}", "{n}"],
        "telling": topical,
        "gist": gists("complaint", "fault", "request"),
        "short": [text for text in simple if len(text.split()) <= 2 and text in topical],
        "simple": [text for text in simple if len(text.split()) <= 5],
        "common": COMMON_SUBJECTS,
        "wanted": wordings("request") + gists("request"),
        "praised": gists("praise"),
        "fault": gists("fault"),
        "k": ["{short}", "{short}", "{common}", "{simple}"],
        "n": ["{k}", "{k}", "{simple}", "{simple}", "{telling}", "{k} or {k}"],
        "s": ["{wording}"] * 7
        + ["{long}", "{rambling}", "{rambling}", "{gist}", "{k}", "{tricky}", "{tricky}", "{gist} {tail}"]
        + ["{simple} (or|and) {simple}", "({k}, {k} (or|and) {k}|{k} (or|and) {tricky}|{k} or {k})"],
        "r": ["(a |an |more |better |||){wanted}", "{wanted}", "{wanted} (or|and) {wanted}", "{s}"],
        "good": ["(the |){praised}", "{k}", "{k} (and|or) {praised}"],
        "rambling": ["{long} {further}", "{wording} {further}", "{long} {further} {further}", "{long}"],
        "said": [literal(review["text"][start:end]) for review in written for start, end, *_ in review["remarks"]],
        "undergone": [line for opening, verbs in _AS_VERBS.items() for line in reworded(opening, verbs)],
        "e": ["{events}", "{undergone}"],
        "c": ["{clauses}", "{clauses}", "(the |){fault}", "{clauses} {tail}"],
        "happened": ["{e}", "{e}", "{clauses}"],
        "brand": names,
        "coined": ["".join(chance.sample(_SYLLABLES, chance.choice((2, 3)))) for _ in range(500)],
        "app": [LOADED_APP] * 7
        + ["{brand}", "{brand}", "({coined}|{coined}|{coined} (go|pro|quest|bank)|com.{coined}.app)"],
    }


def _router_examples() -> Iterator[str]:
    for name, intent in intents().items():
        marks = _IN_EXAMPLES | ({"{s}": "[={k}]"} if name == "compare_topics" else {})
        slot = re.compile(rf"\[[^]]*\]|{'|'.join(map(re.escape, marks))}")
        for template in intent.examples.splitlines():
            yield slot.sub(lambda found: marks.get(found[0], f"[?{found[0][1:]}"), template)  # noqa: B023


def _public(data: Path) -> Iterator[str]:
    """Lines of `LAST ||| QUESTION ||| CALLS`, where every subject of the calls is in the question or in LAST."""
    for file in sorted((data / "questions").glob("*.txt")):
        for line in _lines(file.read_text("utf-8")):
            last, question, calls = map(str.strip, line.lower().split("|||"))
            given, question = sorted(set(_ARGUMENT.findall(calls))), literal(question)
            names = {name for name, _ in given}
            # Sides may be subjects or apps, and a concern's subject is left for the router to read.
            if ("sides" in names and "about" not in names) or {"kind", "about"} <= names:
                continue
            for name, value in sorted(given, key=lambda pair: (pair[0] == "also", -len(pair[1]))):
                prefix = {"about": "?", "also": "&", "without": "!", "app": ""}.get(name)
                place = re.search(rf'(?<![\w\[])"?{re.escape(literal(value))}"?(?!\w)(?![^[]*\])', question)
                if prefix is None or value.startswith("#") or (not place and (value in last or not prefix)):
                    continue
                if not place:
                    break
                before, words, after = question[: place.start()], place[0], question[place.end() :]
                if prefix == "&" and before.endswith("] and ") and not _BOTH.search(question):
                    break  # we read a plain "and" as one subject
                if not prefix:
                    marked = words if re.search(r"\b(?:our|apps|games|competitors)\b", words) else f"({words}|@|@)"
                elif before.endswith((" about ", " mention ", " abt ")):
                    marked = f"[{prefix}({words}|{words}|{{telling}})]"
                else:
                    marked = f"[{prefix}{words}]"
                question = before + marked + after
            else:
                yield question


def _with_conditions(marked: str, slots: Slots, chance: random.Random, has_some: bool) -> str:
    def fill(template: str, share: float) -> str:
        return drawn(template, slots, chance) if chance.random() < share * (0.3 if has_some else 1) else ""

    outside = r"(?![^[]*\])"
    marked = re.sub(
        rf"\b(?=(?:reviews|users|customers|players|riders|reviewers|complaints)\b){outside}",
        lambda _: fill("{whose} ", 0.2),
        marked.rstrip("?. "),
        count=1,
    )
    marked = re.sub(r"(?:(?<=about )|(?<= on )|(?<= of )|(?<=with ))(?=\[)", lambda _: fill("@('s|'s|) ", 0.05), marked)
    marked = re.sub(rf"\]{outside}(?= \w)", lambda _: "]" + fill(" {condition}", 0.08), marked)
    opening = fill("({condition},|{condition}|{app}:|{app} -|{app},) ", 0.08)
    return opening + marked + fill("( | | | |, ){condition}", 0.33) + fill("( | |, ){condition}", 0.09)


def _with_a_slip(marked: str, chance: random.Random) -> str:
    words = list(re.finditer(r"(?<!\[)\b[a-z]{5,}", marked))
    if not words:
        return marked
    word = chance.choice(words)
    at = chance.randrange(word.start() + 1, word.end() - 1)
    return marked[:at] + chance.choice([marked[at + 1], marked[at + 1] + marked[at]]) + marked[at + 2 :]
