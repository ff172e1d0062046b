"""What every tool returns. All of its text is plain: whatever renders it escapes it."""

from typing import Literal

from pydantic import BaseModel

from sorespot.tools.cells import Cell, Counted


class Quote(BaseModel):
    key: int  # opens the whole review
    id: str
    app: str
    quote: str  # an exact substring of the review's title or text, with no contact details
    masked: str | None = None  # where the passage has any: all of it, with marks in their place
    rating: int | None = None
    date: str | None = None
    version: str | None = None
    note: str | None = None  # why it is shown, such as its topic

    @property
    def shown(self) -> str:
        return self.masked or self.quote


class Table(BaseModel):
    title: str | None = None
    columns: list[str]
    rows: list[list[Cell]]


class Point(BaseModel):
    x: str | float
    y: str | float
    series: str | None = None
    size: float | None = None
    low: float | None = None  # an interval around the value
    high: float | None = None
    label: str | None = None
    details: list[str] = []  # shown on hover
    count: Counted = None  # the reviews behind it, where no table's row of its name has them


class Chart(BaseModel):
    """`bar` lies on its side: `y` names a bar and `x` is its length. `bubble` has names on both axes."""

    kind: Literal["bar", "line", "scatter", "bubble"]
    title: str
    x_label: str
    y_label: str
    points: list[Point]


class Ticket(BaseModel):
    title: str
    body: str


class Reply(BaseModel):
    to: str  # which review, as the draft's heading
    review: str  # its words, with contact details masked
    language: str  # in English, such as French
    text: str | None = None  # None until the chat model writes one, where fixed wording cannot serve


class Finding(BaseModel):
    headline: str  # the answer in a sentence or two, with its figures
    caveat: str | None = None  # what the answer cannot see, when that is much: shown before the headline
    scope: str | None = None  # the filters applied, and "n of N reviews"
    tables: list[Table] = []
    charts: list[Chart] = []
    quotes: list[Quote] = []
    draft: str | None = None  # text to paste elsewhere
    tickets: list[Ticket] = []  # the draft's tickets one by one, to open in a tracker
    replies: list[Reply] = []
    notes: list[str] = []  # method and caveats
    subjects: list[str] = []  # the topics or other things listed, in order, so that "the second one" has a meaning
    references: dict[str, str] = {}  # for names in the answer, the subject that means just that, such as topic:12
    review_keys: list[int] = []  # every review behind the answer
    follow_ups: list[str] = []
    summarise: bool = True  # false where a written summary would add nothing
