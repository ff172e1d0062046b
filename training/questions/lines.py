"""Lines of `LAST ||| QUESTION ||| CALLS`, turned into what the network writes: only what changes from LAST."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from sorespot.analysis.questions.grammar import COPIED, KEEP, SAME, WHOSE, keepable
from training.questions.templates import Piece, uncommented

_SYMBOL = re.compile(r"#(?:\d+|last|all)|@|OURS|RIVALS|ALL|LATEST")
_LEAD = re.compile(r"(?i)(?:(?:the|an?|our|they|it|there|is|are|were|got|in|on|for|over|during) +)+(?=\S)")
_WE = re.compile(
    r"(?i)\b(?:we|our|ours|(?<!tell )(?<!show )(?<!give )(?<!let )(?<!the )(?-i:us)"
    r"|my (?:own )?(?:apps?|games?|users|players|customers|reviews|ratings?|stars|product))\b"
)

Call = tuple[str, dict[str, list[str]]]


@dataclass
class Line:
    last: list[str]  # the verb of the request before, then its keys
    pieces: list[Piece]
    verbs: list[str]

    @property
    def text(self) -> str:
        return "".join(piece.text for piece in self.pieces)

    @property
    def uses(self) -> set[str]:
        return {use.partition("=")[0] for piece in self.pieces for _, use in piece.uses}

    def mark_ours(self) -> None:
        """Words inside a subject or a pasted text are not the asker's."""
        if "app" not in self.uses and any(_WE.search(piece.text) for piece in self.pieces if not piece.key):
            self.pieces[0].uses.append((0, f"{WHOSE}=ours"))


def read_calls(text: str) -> list[Call]:
    calls = re.findall(r'(\w+)\(((?:\w+="[^"]*"(?:, )?)*)\)', text)
    return [(verb, {k: v.split(" | ") for k, v in re.findall(r'(\w+)="([^"]*)"', body)}) for verb, body in calls]


def read_turns(files: Iterable[Path]) -> Iterator[tuple[list[Call], str, list[Call]]]:
    for file in sorted(files):
        for line in uncommented(file.read_text("utf-8")):
            if line.count("|||") == 2:
                last, question, calls = map(str.strip, line.split("|||"))
                yield read_calls(last), question, read_calls(calls)


def as_line(last: list[Call], question: str, calls: list[Call]) -> Line | None:
    """None if a value is neither in the question nor in the request before."""
    before = next((call for call in reversed(last) if call[0] != "open"), ("", {}))
    context = [before[0], *before[1]] if last else []
    places: dict[tuple[int, int], list[tuple[int, str]]] = {}
    symbols: list[tuple[int, str]] = []
    for step, (verb, args) in enumerate(calls):
        had = {key: [value.lower() for value in values] for key, values in before[1].items()}
        kept = set()
        for key, values in sorted(args.items(), key=lambda each: -len(each[1][0])):
            typed = all(_place(question, value, places) for value in values)
            same = had.get(key) == [value.lower() for value in values] and keepable(key, verb == before[0])
            if same and (step or not typed or key not in COPIED):
                kept.add(key)
                continue
            if key in had and not typed and set(had[key]) < {value.lower() for value in values}:
                values = [SAME, *(value for value in values if value.lower() not in had[key])]
            for value in values:
                if key not in (*COPIED, "like") or _SYMBOL.fullmatch(value):
                    symbols.append((step, f"{key}={value}"))
                elif place := _place(question, value, places):
                    places.setdefault(place, []).append((step, key))
                elif value.lower() in had.get("about", []) and key in ("also", "without", "name"):
                    symbols.append((step, f"{key}={SAME}about"))
                else:
                    return None
        if kept - {"app"}:  # the app under discussion stays by itself
            lapsing = ("also", "words") if "about" in args.keys() - kept else ()  # with the subject, by themselves
            dropped = [key for key in had if key not in (*args, "app", *lapsing) and keepable(key, verb == before[0])]
            symbols += [(step, KEEP), *((step, f"drop={key}") for key in dropped)]
        before = (verb, args)
    pieces, done = [Piece("", symbols)], 0
    for (start, end), uses in sorted(places.items()):
        if len({step for step, _ in uses}) < len(uses):
            return None
        pieces += [Piece(question[done:start]), Piece(question[start:end], uses)]
        done = end
    return Line(context, [*pieces, Piece(question[done:])], [verb for verb, _ in calls])


def untelling(piece: Piece) -> int:
    """A subject or a period is copied from its first telling word."""
    lead = _LEAD.match(piece.text) if piece.key in ("about", "also", "without", "when", "version") else None
    return lead.end() if lead else 0


def _place(question: str, value: str, taken: Iterable[tuple[int, int]]) -> tuple[int, int] | None:
    pattern = rf"(?i)(?<![^\W_]){re.escape(value)}(?![^\W_])"
    spans = [found.span() for found in re.finditer(pattern, question.replace('"', "'"))]
    free = [span for span in spans if all(span[1] <= start or end <= span[0] for start, end in taken)]
    return next(iter(free or [span for span in spans if span in taken]), None)
