import re


def version_order(version: str) -> tuple[tuple[int, ...], str]:
    """A sort key by which 8.10 comes after 8.9."""
    return tuple(int(part) for part in re.findall(r"\d{1,18}", version)), version
