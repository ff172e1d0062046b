"""Finding long texts that are copies or near-copies of one another."""

import string
from collections import defaultdict
from collections.abc import Iterable

from rapidfuzz.fuzz import ratio

# Strangers do write the same short review, so only a text with this many letters can be a copy.
SHORTEST = 60
FEWEST_DISTINCT_LETTERS = 12  # "good good good ..." and rows of emoji are long without saying much
SIMILARITY = 85
_END = 24
_NOT_LETTERS = (string.digits + string.punctuation + string.whitespace).encode()


def find_copies(texts: Iterable[tuple[int, str]], at_least: int) -> list[list[int]]:
    """The keys of each group of near-identical texts, whatever order they come in.

    Only texts that begin or end alike are compared, which keeps the search linear.
    """
    letters = {key: text.encode().lower().translate(None, _NOT_LETTERS) for key, text in texts}
    letters = {key: text for key, text in letters.items() if len(text) >= SHORTEST}
    group_of: dict[int, set[int]] = {}
    for end in (slice(_END), slice(-_END, None)):
        alike = defaultdict(list)
        for key, text in letters.items():
            alike[text[end]].append(key)
        for keys in alike.values():
            if len(keys) > 1:
                for copies in _near_identical({key: letters[key] for key in keys}):
                    joined = set(copies).union(*{id(g): g for key in copies if (g := group_of.get(key))}.values())
                    group_of.update(dict.fromkeys(joined, joined))
    groups = {id(group): group for group in group_of.values()}.values()
    return sorted(sorted(group) for group in groups if len(group) >= at_least)


def _near_identical(letters: dict[int, bytes]) -> list[list[int]]:
    """In alphabetical order near-copies are neighbours, so each text meets only the last few originals."""
    groups: list[tuple[str, list[int]]] = []
    for key in sorted(letters, key=letters.__getitem__):
        text = letters[key].decode()
        for original, copies in groups[-10:]:
            if ratio(text, original, score_cutoff=SIMILARITY):
                copies.append(key)
                break
        else:
            if len(text) >= SHORTEST and len(set(text)) >= FEWEST_DISTINCT_LETTERS:
                groups.append((text, [key]))
    return [copies for _, copies in groups if len(copies) > 1]
