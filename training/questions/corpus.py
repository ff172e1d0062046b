"""What the planner learns from: written lines and templates, with their values swapped and conditions mixed in."""

import copy
import random
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from sorespot.analysis.questions.grammar import COPIED, CORE, KEEP, NUMBERED, SAME, Copy, Request, keepable
from sorespot.analysis.questions.reader import Prompt
from sorespot.assistant.resolve.numbers import number, spaced, spelled_out
from training.questions.lines import Call, Line, as_line, read_turns, untelling
from training.questions.public import public_turns, stance_of
from training.questions.templates import FOLDER, Piece, all_slots, drawn, pieces_of, uncommented

SHARES = {"written": 47, "public": 4, "template": 21, "follow_up": 6, "joined": 1, "phrase": 14, "name": 7}
LISTS = ("complaints", "bugs", "requests", "praise", "rising", "fix_first", "features")
DRILLS = ("explain", "examples", "count", "trend", "tickets", "replies")
FILTERED = (*LISTS, *DRILLS, "overview", "related", "concerns", "leaving", "kano", "ux", "bombing", "digest")
_GROUPS = {"any": FILTERED, "list": LISTS}
ELLIPTICAL = 9  # words, up to which a follow-up is taken to borrow its verb
UNITS = ("hour", "day", "week", "month", "quarter", "year")
MOVES = ("past", "prior", "next", "ago", "first", "second", "third", "final")
EDGES = ("since", "after", "before", "until", "around", "early", "mid", "late", "half1", "half2", "weekof")
_NOUN_NEXT = re.compile(r"(?i)\b(?:about|abt|mention\w*|with|on|of|for|regarding|around|re|than|except) (?:the )?$")
_SWAPS = {"stars": "{stars}", "store": "{store}", "country": "{country}", "device": "{device}", "text": "{review}"}


@dataclass(frozen=True)
class Sample:
    prompt: Prompt
    requests: list[Request]


def as_lines(turns: Iterable[tuple[list[Call], str, list[Call]]]) -> list[Line]:
    return [line for turn in turns if (line := as_line(*turn))]


def as_sample(line: Line, chance: random.Random, noisy: bool = False) -> Sample:
    """Most apps are marked as loaded. With noise, so are some words that are not meant as apps."""
    requests, text = [Request(verb) for verb in line.verbs], ""
    apps, rows = [], []
    for piece in line.pieces:
        start, text = len(text) + untelling(piece), text + piece.text
        for step, use in piece.uses:
            requests[step].items.append(Copy(use, start, len(text)) if use in COPIED else use)
        if piece.key in ("app", "not_app") and not re.search("apps|games", piece.text) and chance.random() < 0.75:
            apps.append((start, len(text)))
        if noisy and piece.key in ("about", "also", "without") and " " in text[start:] and chance.random() < 0.1:
            rows.append((start, len(text)))
    if noisy and chance.random() < 0.07 and (words := list(re.finditer(r"\b[A-Z]\w+|\b\w{4,}", text))):
        apps.append(chance.choice(words).span())
    for request in requests:
        request.items = sorted(dict.fromkeys(request.items), key=_order)
        if request.verb in ("complaints", "overview", "features") and "about" in request.values(text):
            request.verb = "explain"  # the same answer, so one way to ask for it
    if line.last[:1] == line.verbs[:1] and (KEEP in requests[0].items or len(text.split()) <= ELLIPTICAL):
        requests[0].verb = SAME
    context = [f"verb:{verb}" for verb in line.last[:1]] + [f"key:{key}" for key in sorted(line.last[1:])]
    return Sample(Prompt(text, tuple(context), tuple(apps), tuple(rows)), requests)


def _order(item: str | Copy) -> tuple[int, str, int]:
    if isinstance(item, Copy):
        return 3, "", item.start
    return (0 if item == KEEP else 1 if item.startswith("drop=") else 2), item.partition("=")[0], 0


def phrase_sample(key: str, phrase: str, form: list[str]) -> Sample:
    """`form` has its numbers as `key=text`. They are copied where the phrase has them."""
    text = spelled_out(phrase)[0] if key == "when" else spaced(phrase)
    words = list(re.finditer(r"\d+|[a-z]+", text))
    items: list[str | Copy] = []
    for item in _canonical(form) if key == "when" else form:
        name, _, value = item.partition("=")
        wanted = number(value) if name in NUMBERED else None
        spellings = [wanted, wanted - 2000] if wanted else []
        word = next((word for spelling in spellings for word in words if number(word[0]) == spelling), None)
        if word and not (wanted == 1 and name == "count" and word[0] != "1"):
            words.remove(word)
            items.append(Copy(name, *word.span()))
        else:
            items.append(item)
    return Sample(Prompt(text, ("verb:form", f"key:{key}")), [Request("form", items)])


def _canonical(form: list[str]) -> list[str]:
    if "to" in form:
        return [*_canonical(form[: form.index("to")]), "to", *_canonical(form[form.index("to") + 1 :])]
    counts, units = [item for item in form if item.startswith("count=")], [item for item in form if item in UNITS]
    moves = [item for move in zip(filter(MOVES.__contains__, form), counts, units, strict=False) for item in move]
    rest = [item for item in form if item not in (*EDGES, *moves)]
    rest.sort(key=lambda item: item.startswith("d=") - item.startswith("y="))
    return [edge for edge in EDGES if edge in form] + moves + rest


def written_phrases(files: Iterable[Path]) -> Iterator[Sample]:
    for line in (line for file in sorted(files) for line in uncommented(file.read_text("utf-8"))):
        key, phrase, form = line.split(" ||| ")
        if key == "when":
            form = re.sub(r"\b([yd])(?=\d)", r"\1=", re.sub(r"\b(?=\d)", "count=", form))
        if not re.search(r"\bn\d", form):  # dates in digits are spelled out by code
            yield phrase_sample(
                key, re.sub(r"\d+(?:\.\d+)*", "8.4", phrase) if key == "version" else phrase, form.split()
            )


def _long_subjects(lines: Iterable[Line]) -> list[str]:
    pairs = (pair for line in lines for pair in pairwise(line.pieces))
    found = {piece.text for before, piece in pairs if piece.key == "about" and _NOUN_NEXT.search(before.text)}
    return sorted(text for text in found if len(text.split()) > 2 and not set(text) & set("()[]{}|"))


class Corpus:
    def __init__(self, data: Path, seed: int) -> None:
        self._chance = random.Random(seed)
        self._slots = all_slots(self._chance)
        self._lines = {"written": as_lines(read_turns((FOLDER / "lines").glob("*.txt")))}
        self._slots = {**self._slots, "spelt": _long_subjects(self._lines["written"])}
        self._lines["public"] = as_lines(public_turns(data))
        self._phrases = list(written_phrases((FOLDER / "phrases").glob("*.txt")))
        self._templates = [
            (file.stem, template)
            for file in sorted((FOLDER / "templates").glob("*.txt"))
            for template in uncommented(file.read_text("utf-8"))
        ]
        follow_ups = uncommented((FOLDER / "follow_ups.txt").read_text("utf-8"))
        self._follow_ups = [line.split(" ||| ") for line in follow_ups]
        self._lasts = [line.last for line in self._lines["written"] if line.last and line.last[0] in FILTERED]
        self._decks: dict[str, list[Line]] = {"written": [], "public": []}

    def samples(self, count: int) -> list[Sample]:
        sources = self._chance.choices(list(SHARES), list(SHARES.values()), k=count)
        makers = {"phrase": self._phrase, "name": self._name}
        return [makers[source]() if source in makers else self._question(source) for source in sources]

    def _question(self, source: str) -> Sample:
        makers = {"template": self._template, "follow_up": self._follow_up, "joined": self._joined}
        line = makers[source]() if source in makers else self._written(source)
        single = len(line.verbs) == 1 and source != "follow_up"
        if single and line.verbs[0] in FILTERED and not line.uses & {"text", "like"}:
            self._add_conditions(line, 0.35 if source == "template" else 0.12)
        if line.verbs[0] in (*FILTERED, "compare"):
            line.mark_ours()
        if KEEP in line.uses and "#" not in str(line.pieces) and self._often(0.015):  # it answers no question back
            line = Line(["asked"], [Piece(line.text)], ["unclear"])
        if "text" not in line.uses:
            self._roughen(line)
        return as_sample(line, self._chance, noisy=True)

    def _written(self, source: str) -> Line:
        deck = self._decks[source]
        if not deck:
            deck += self._chance.sample(self._lines[source], len(self._lines[source]))
        line = copy.deepcopy(deck.pop())
        for before, piece in pairwise(line.pieces):
            if (template := self._swap(line, before.text, piece)) and self._often(0.5):
                text = self._plain(template)
                piece.text = text.lower() if piece.text.islower() and self._often(0.7) else text
        if self._borrows_its_verb(line) and self._often(0.4):
            line.last[0] = line.verbs[0] = self._chance.choice(FILTERED)
        if not line.last and len(line.text.split()) > 4 and line.verbs[0] in FILTERED:
            self._after_anything(line)
        elif KEEP in line.uses and not line.uses & {"drop"} and self._often(0.3):
            line.last = list(dict.fromkeys([*line.last, self._chance.choice(["stars", "store", "app", "country"])]))
        return line

    def _borrows_its_verb(self, line: Line) -> bool:
        conditions = {KEEP, "drop", "app", "when", "stars", "store", "version", "country", "device", "os", "language"}
        own = re.search(
            r"(?i)how |count|many|rating|av[eg]|bug|complain|request|show|top|why|trend|total|issue", line.text
        )
        short = len(line.text.split()) < 6 and not own and line.uses <= conditions and line.uses - {KEEP}
        return line.last[:1] == line.verbs and line.verbs[0] in FILTERED and bool(short)

    def _swap(self, line: Line, before: str, piece: Piece) -> str | None:
        if piece.key in ("about", "also", "without") and "concerns" not in line.verbs:
            if _NOUN_NEXT.search(before):
                return "{s}" if piece.key == "about" and len(line.pieces) < 6 else "{n}"
            return "{c}" if re.search(r"\b(?:say|saying|that) $", before) else "{k}" if " " not in piece.text else None
        if piece.key in ("app", "not_app"):
            return None if re.search("apps|games", piece.text) else "{app}"
        if piece.key == "when":
            if re.search(r"\b(?:in|during|for|from|of|on|the|over) $", before) or piece.text.endswith("'s"):
                return "{named}" if before.endswith(("in ", "during ")) else None
            return "{bounded}" if piece.text.startswith("since") else "({recent}|{recent}|{bounded})"
        if piece.key == "version":
            return "{v}" if re.fullmatch(r"v?[\d.]+", piece.text) else None
        return _SWAPS.get(piece.key or "")

    def _template(self) -> Line:
        verb, template = self._chance.choice(self._templates)
        line = Line([], self._pieces(template), [verb])
        frame = "".join(piece.text for piece in line.pieces if not piece.key)
        symbols = line.pieces[0].uses
        if verb in ("count", "examples") and "stance" not in line.uses and "about" in line.uses:
            symbols += [(0, f"stance={stance}")] if (stance := stance_of(frame)) else []
        if any("=#" in use for piece in line.pieces for _, use in piece.uses):
            of_reviews = verb in ("include", "exclude", "track", "replies") or "like" in line.uses
            line.last = ["examples", "about"] if of_reviews else [self._chance.choice(LISTS)]
        elif verb in DRILLS and not line.uses & {"about", "text", "words"}:
            if verb == "explain" or re.search(r"\b(?:that|those|them|these|(?:did|is|has) it)\b", frame):
                line.last = [self._chance.choice(DRILLS[:4]), "about"]
                symbols.append((0, "about=#all" if verb == "replies" else KEEP))
        elif len(line.text.split()) > 3:
            self._after_anything(line)
        return line

    def _follow_up(self) -> Line:
        needs, template, verb = self._chance.choice(self._follow_ups)
        keys = [word for word in needs.split() if word in (*COPIED, "kind", "by")]
        verbs = [each for word in needs.split() if word not in keys for each in _GROUPS.get(word, [word])]
        last = self._chance.choice([each for each in self._lasts if each[0] in verbs] or [[each] for each in verbs])
        last = list(dict.fromkeys([*(key for key in last if key not in ("like", "text", "words")), *keys]))
        line = Line(last, self._pieces(template), [last[0] if verb == "=" else verb])
        uses = [use for piece in line.pieces for _, use in piece.uses]
        replaced = {use.removeprefix("drop=").partition("=")[0] for use in uses} | {"app"}
        kept = [key for key in last[1:] if key not in replaced and keepable(key, line.verbs[0] == last[0])]
        for piece in line.pieces if not kept else []:
            piece.uses = [(step, use) for step, use in piece.uses if not use.startswith("drop=")]
        line.pieces[0].uses += [(0, KEEP)] * bool(kept and line.verbs[0] in (*FILTERED, "compare"))
        return line

    def _joined(self) -> Line:
        """Two questions in one, the second of which shares nothing with the first."""
        lines: list[Line] = []
        while len(lines) < 2:
            line = self._template() if self._often(0.6) else self._written("written")
            plain = len(line.verbs) == 1 and line.verbs[0] in FILTERED and 2 < len(line.text.split()) < 12
            if plain and not line.last and line.uses <= {"about", "stance", "limit", "kind", "by"}:
                lines.append(line)
        for piece in lines[1].pieces:
            piece.uses = [(1, use) for _, use in piece.uses]
        lines[0].pieces[-1].text = lines[0].pieces[-1].text.rstrip("?. ") + self._plain("{joint} ")
        return Line([], lines[0].pieces + lines[1].pieces, lines[0].verbs + lines[1].verbs)

    def _after_anything(self, line: Line) -> None:
        """A question that stands by itself keeps nothing, whatever came before."""
        if self._often(0.3) and not re.search(r"(?i)^(?:and|now|what about)\b|\b(?:those|them|these)\b", line.text):
            line.last = list(self._chance.choice(self._lasts))

    def _add_conditions(self, line: Line, share: float) -> None:
        for template in ("( | | |, ){condition}", "( |, ){condition}", "({condition},|[app:{app}]:|[app:{app}] -) "):
            added = Line([], self._pieces(template), [])
            taken = line.uses | set(line.last if KEEP in line.uses else [])
            if self._often(share) and not added.uses & taken and not re.search(r"[.?!] \w", line.text):
                ending = line.pieces[-1].text[len(line.pieces[-1].text.rstrip("?.! ")) :]
                if template.endswith(" "):
                    line.pieces[:0] = added.pieces
                else:
                    line.pieces[-1].text = line.pieces[-1].text.removesuffix(ending)
                    line.pieces += [*added.pieces, Piece(ending)]
            share /= 2.5
        for place, piece in enumerate(line.pieces):
            whose = re.search(r"\b(?:reviews|users|customers|players|reviewers|complaints)\b", piece.text)
            added = Line([], self._pieces("{whose} "), [])
            if whose and not piece.uses and whose.start() > 1 and self._often(share * 6) and not added.uses & line.uses:
                start = whose.start()
                line.pieces[place : place + 1] = [Piece(piece.text[:start]), *added.pieces, Piece(piece.text[start:])]
                break

    def _roughen(self, line: Line) -> None:
        if line.verbs[0] in FILTERED and self._often(0.04):
            line.pieces.insert(0, Piece(self._plain("{before} ")))
        elif line.verbs[0] in FILTERED and self._often(0.006):
            line.pieces.insert(0, Piece(self._plain("{chatter} " * self._chance.randint(3, 16))))
        if self._often(0.4):
            line.pieces[-1].text = line.pieces[-1].text.rstrip("?. ")
            endings = ["?", "?", ".", "", "", " {after}"] if line.verbs[0] in FILTERED else [".", ""]
            line.pieces.append(Piece(self._plain(self._chance.choice(endings))))
        piece = self._chance.choice(line.pieces)
        if self._often(0.2) and (words := list(re.finditer(r"\b[a-z]{5,}", piece.text))):
            word = self._chance.choice(words)
            at, text = self._chance.randrange(word.start() + 1, word.end() - 1), piece.text
            piece.text = text[:at] + self._chance.choice([text[at + 1], text[at + 1] + text[at]]) + text[at + 2 :]
        if not piece.uses and len(line.text.split()) > 6 and self._often(0.1):
            piece.text = re.sub(r"(?<= )[a-z]{2,4} ", "", piece.text, count=1)
        cases: list[Callable[[str], str]] = [str, str.lower, str.upper]
        case = self._chance.choices(cases, [75, 24, 1])[0]
        for piece in line.pieces:
            piece.text = case(piece.text)
        if case is str and self._often(0.3) and (first := next((each for each in line.pieces if each.text), None)):
            first.text = first.text[0].upper() + first.text[1:]

    def _phrase(self) -> Sample:
        if self._phrases and self._often(0.15):
            return self._chance.choice(self._phrases)
        key, slot = self._chance.choices([("when", "period"), ("stars", "stars"), ("version", "versions")], [16, 3, 1])[
            0
        ]
        pieces = self._pieces(("(|||||||in |for |during )" if key == "when" else "") + f"{{{slot}}}")
        form = [f"{use}={piece.text}" if use in NUMBERED else use for piece in pieces for _, use in piece.uses]
        if key == "version":
            form.sort(key=lambda item: item not in EDGES)
        return phrase_sample(key, "".join(piece.text for piece in pieces), form)

    def _name(self) -> Sample:
        key = self._chance.choices(["app", "store", "country", "language", "device", "words"], [3, 2, 2, 1, 2, 6])[0]
        text, items = "", list[str | Copy]()
        for piece in self._pieces(f"{{{key}_phrase}}"):
            start, text = len(text), text + piece.text
            items += [Copy(CORE, start, len(text)) if use == CORE else use for _, use in piece.uses]
        return Sample(Prompt(text, ("verb:form", f"key:{key}")), [Request("form", items)])

    def _pieces(self, template: str) -> list[Piece]:
        pieces = pieces_of(re.sub(" +", " ", drawn(template, self._slots, self._chance)))
        for piece in pieces:
            piece.text = piece.text.strip() if piece.key else piece.text
        return pieces

    def _plain(self, template: str) -> str:
        return "".join(piece.text for piece in self._pieces(template))

    def _often(self, share: float) -> bool:
        return self._chance.random() < share
