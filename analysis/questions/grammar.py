"""What the planner's network may write: requests, each a verb with symbols and with stretches of the question."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

MOST_STEPS = 5
END = "end"
KEEP = "keep"  # whatever the request before set, and this one neither sets nor drops, still holds
SAME = "@"  # as a value, those that the key had; as a verb, that of the request before
COPIED = (
    *("about", "also", "without", "words", "app", "not_app", "when", "stars", "version", "store", "country"),
    *("language", "device", "os", "limit", "name", "text", "cannot"),
)
NUMBERED = ("count", "y", "d")  # the keys of a normal form's numbers
CORE = "core"  # and that of the name or the error code in a phrase
WHOSE = "whose"  # the question speaks of "we" or "my app", and names no app
OF_ONE_VERB = ("by", "limit", "detailed", "all", "like", "text")  # these are kept only while the verb stays
NEVER_KEPT = ("csv", "name", "why")


class Copy(NamedTuple):
    key: str
    start: int  # in characters
    end: int


@dataclass
class Request:
    """A symbol is a word, or `key=value`."""

    verb: str
    items: list[str | Copy] = field(default_factory=list)

    def values(self, text: str) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for item in self.items:
            key, _, value = (
                item.partition("=") if isinstance(item, str) else (item.key, "", text[item.start : item.end])
            )
            found.setdefault(key, []).append(value)
        return found


def keepable(key: str, same_verb: bool) -> bool:
    return key not in NEVER_KEPT and (same_verb or key not in OF_ONE_VERB)


class Grammar:
    """A choice is a symbol's number, or past those a token to start a copy at, or past those one to end it at.

    Symbols are named `verb:NAME`, `key:NAME` (which closes a copy), `plan:ITEM` and `form:ITEM`.
    """

    def __init__(self, symbols: Sequence[str]) -> None:
        self.symbols = list(symbols)
        self.number = {symbol: number for number, symbol in enumerate(symbols)}
        kinds = np.array([symbol.partition(":")[0] for symbol in symbols])
        self._of = {kind: kinds == kind for kind in ("verb", "key", "plan", "form", END)}
        self._of_form = np.isin(symbols, [f"key:{key}" for key in (*NUMBERED, CORE)])
        self._form = self.number["verb:form"]

    def allowed(self, chosen: Sequence[int], edges: NDArray[np.bool_], form: bool) -> NDArray[np.bool_]:
        """What may follow. `edges` says which tokens begin a word, and which end one."""
        size, length = len(self.symbols), edges.shape[1]
        mask = np.zeros(size + 2 * length, bool)
        symbols, starts, ends = mask[:size], mask[size : size + length], mask[size + length :]
        if not chosen:
            symbols |= self._of["verb"] & (not form)
            symbols[self._form] = form
        elif chosen[-1] >= size + length:
            symbols |= self._of["key"] & (self._of_form == form)
        elif chosen[-1] >= size:
            ends[chosen[-1] - size :] = edges[1, chosen[-1] - size :]
        elif form:
            symbols |= self._of["form"] | self._of[END]
            starts |= edges[0]
        else:
            verbs = [place for place, choice in enumerate(chosen) if choice < size and self._of["verb"][choice]]
            own = chosen[verbs[-1] :]
            symbols |= self._of["plan"] | self._of[END] | (self._of["verb"] & (len(verbs) <= MOST_STEPS))
            symbols[[self._form, *(choice for choice in own[1:] if choice < size)]] = False
            copied = max(max(own) - size - length + 1, 0)  # a request's copies are in the question's order
            starts[copied:] = edges[0, copied:]
        return mask

    def write(self, requests: Sequence[Request], offsets: Sequence[tuple[int, int]]) -> list[int]:
        size, chosen = len(self.symbols), []
        for request in requests:
            chosen.append(self.number[f"verb:{request.verb}"])
            for item in request.items:
                if isinstance(item, str):
                    chosen.append(self.number[f"{'form' if request.verb == 'form' else 'plan'}:{item}"])
                else:
                    inside = [i for i, (start, end) in enumerate(offsets) if start < item.end and item.start < end]
                    chosen += [size + inside[0], size + len(offsets) + inside[-1], self.number[f"key:{item.key}"]]
        return [*chosen, self.number[END]]

    def read(self, chosen: Sequence[int], offsets: Sequence[tuple[int, int]]) -> list[Request]:
        size = len(self.symbols)
        requests: list[Request] = []
        for place, choice in enumerate(chosen):
            kind, _, name = self.symbols[choice].partition(":") if choice < size else ("", "", "")
            if kind == "verb":
                requests.append(Request(name))
            elif kind == "key":
                first, last = chosen[place - 2] - size, chosen[place - 1] - size - len(offsets)
                requests[-1].items.append(Copy(name, offsets[first][0], offsets[last][1]))
            elif name:
                requests[-1].items.append(name)
        return requests
