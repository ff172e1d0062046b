"""What a question is about, among the reviews that it asks about."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal

import pandas as pd
from pydantic import Field

from sorespot.indexes.search.subjects import Method, is_reference, resolve
from sorespot.indexes.store.frames import APPROVING
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.shared.evidence import plural, share

SubjectText = Annotated[
    str,
    Field(
        min_length=1,
        max_length=200,
        description="Any wording of a subject, “exact text”, or one of a finding's references, such as topic:12",
    ),
]
Stance = Annotated[
    Literal["critical", "approving"] | None,
    Field(description="Only the complaints and requests about the subject, or only the praise"),
]

_METHOD_NOTES = {
    "topic": "Counts are the reviews grouped under the topic “{}”.",
    "cause": "Counts are the reviews grouped under the cause “{}”.",
    "feature": "Counts are the reviews that report a problem with “{}”, in those words or near ones.",
    "exact": "Counts are exact matches of the text {}, in any letter case.",
    "meaning": "Counts for “{}” are estimates: every review was matched by meaning. Ask for examples to inspect them.",
}


@dataclass(frozen=True)
class Subject:
    label: str  # the wording asked for, or the name of what a reference means
    name: str  # of the topic, where the wording means one
    method: Method
    rows: pd.DataFrame  # as `Match.rows`
    topic: int | None

    @cached_property
    def mentions(self) -> pd.DataFrame:
        """One row a review, closest first. One that both criticises and approves counts as critical."""
        rows = self.rows.sort_values("closeness", ascending=False, kind="stable")
        rank = rows["type"].isin(APPROVING) * 2 + (rows["type"] == "request")
        return rows[rank == rank.groupby(rows["review"]).transform("min")].drop_duplicates("review", ignore_index=True)

    @property
    def complaints(self) -> pd.DataFrame:
        """The mentions that do not approve: "login works again" is no report of a login fault."""
        return self.mentions if self.method != "meaning" else self.mentions[~self.mentions["type"].isin(APPROVING)]

    @property
    def note(self) -> str:
        return _METHOD_NOTES[self.method].format(self.name)

    def tally(self, among: int) -> str:
        count = len(self.mentions)
        verb = f"contain {self.name}" if self.method == "exact" else f"are about “{self.name}”"
        estimate = "An estimated " if self.method == "meaning" and count else ""
        line = f"{estimate}{count:,} of {plural(among, 'review')} ({share(count, among)}) {verb}."
        asking = (self.mentions["type"] == "request").sum()
        if self.method == "topic" and 0.1 * count < asking < count:
            return f"{line} Of those, {count - asking:,} complain and {asking:,} only ask for a change."
        approving = count - len(self.complaints)
        return f"{line} Of those, {approving:,} speak well of it." if 0.1 * count < approving < count else line


def find_subject(workspace: Workspace, text: str, reviews: pd.DataFrame, stance: Stance = None) -> Subject:
    """The subject is settled on the whole workspace first, so a filter can only narrow its reviews."""
    match = resolve(workspace, text, stance)
    rows = match.rows[match.rows["review"].isin(reviews.index)]
    return Subject(match.name if is_reference(text) else text, match.name, match.method, rows, match.topic)
