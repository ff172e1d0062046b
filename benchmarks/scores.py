from collections.abc import Hashable, Set


def f1(found: Set[Hashable], wanted: Set[Hashable]) -> float:
    return 2 * len(found & wanted) / max(1, len(found) + len(wanted))
