"""Where a browser is. The address holds all of it, so reload, Back and a colleague's link need nothing else."""

from dataclasses import asdict, dataclass, fields, replace
from datetime import date
from typing import Self
from urllib.parse import parse_qsl, urlencode

from sorespot.analysis.errors import SorespotError

LONGEST_VALUE = 300


@dataclass(frozen=True)
class BrowserPlace:
    """Each is text as the address has it, and empty where it is left out."""

    tab: str = ""  # the chat, if empty
    sample: str = ""
    chat: str = ""
    app: str = ""  # its name as imported, which outlasts a rename
    days: str = ""
    topic: str = ""  # its id
    search: str = ""
    order: str = ""
    stars: str = ""
    kind: str = ""
    concern: str = ""
    since: str = ""
    until: str = ""
    version: str = ""
    store: str = ""
    language: str = ""
    country: str = ""
    device: str = ""
    replied: str = ""
    set: str = ""  # the reviews behind a count
    title: str = ""  # what that count was of
    like: str = ""  # a review's key
    p: str = ""  # the page, since Gradio takes that word for its own

    @classmethod
    def parse(cls, address: str) -> Self:
        given = dict(parse_qsl(address.removeprefix("?")))
        return cls(**{each.name: given.get(each.name, "").strip()[:LONGEST_VALUE] for each in fields(cls)})

    def link(self, **changes: object) -> str:
        """To this place, with some changes."""
        changed = replace(self, **{name: str(value or "") for name, value in changes.items()})
        return "?" + urlencode({name: value for name, value in asdict(changed).items() if value})

    def to(self, tab: str, **values: object) -> str:
        """To another view of the same workspace."""
        return BrowserPlace(tab, self.sample).link(**values)

    def number(self, name: str) -> int | None:
        if not (text := getattr(self, name)):
            return None
        if not text.isdecimal() or len(text) > 15:
            raise SorespotError(f"This address has “{name}={text}”, where a number belongs. Check the link.")
        return int(text)

    def day(self, name: str) -> date | None:
        try:
            return date.fromisoformat(text) if (text := getattr(self, name)) else None
        except ValueError:
            raise SorespotError(
                f"“{text}” is not a date. Pick one in the calendar, or write it as 2025-07-01."
            ) from None
