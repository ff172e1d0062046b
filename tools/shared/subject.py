"""What a question is about: a topic by name, an exact string, or anything else by meaning."""

from dataclasses import dataclass
from typing import Annotated, Literal

import pandas as pd
from pydantic import Field

from sorespot.indexes.search.matching import occurrences, sentences_containing, sentences_meaning
from sorespot.indexes.search.words import exact_strings
from sorespot.indexes.store.frames import all_remarks, all_topics
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.shared.evidence import plural, share

SubjectText = Annotated[
    str,
    Field(min_length=1, max_length=200, description="A topic's name, a few words for anything else, or “exact text”"),
]

_METHOD_NOTES = {
    "topic": "Counts are the reviews grouped under the topic “{}”.",
    "exact": "Counts are exact matches of the text {}, in any letter case.",
    "meaning": "Counts for “{}” are estimates: every review was matched by meaning. Ask for examples to inspect them.",
}
_APPROVING = ("praise", "vague_positive")


@dataclass(frozen=True)
class Subject:
    name: str
    method: Literal["topic", "exact", "meaning"]
    mentions: pd.DataFrame  # one row a review, closest first: `review`, `sentence`, `type`, `closeness`

    @property
    def complaints(self) -> pd.DataFrame:
        """The mentions that do not approve: "login works again" is no report of a login fault."""
        return self.mentions if self.method != "meaning" else self.mentions[~self.mentions["type"].isin(_APPROVING)]

    @property
    def note(self) -> str:
        return _METHOD_NOTES[self.method].format(self.name)

    def tally(self, among: int) -> str:
        count = len(self.mentions)
        verb = f"contain {self.name}" if self.method == "exact" else f"are about “{self.name}”"
        estimate = "An estimated " if self.method == "meaning" and count else ""
        line = f"{estimate}{count:,} of {plural(among, 'review')} ({share(count, among)}) {verb}."
        asking = (self.mentions["type"] == "request").sum()
        if self.method == "topic" and 0 < asking < count:
            return f"{line} Of those, {count - asking:,} complain and {asking:,} only ask for a change."
        approving = count - len(self.complaints)
        return f"{line} Of those, {approving:,} speak well of it." if approving > 0.1 * count else line


def topics_named(workspace: Workspace, name: str) -> list[int]:
    """Categories have their own topics, so one name can stand for several. An issue wins over praise of that name."""
    topics, name = all_topics(workspace), name.strip(' "“”').replace("’", "'").casefold()
    named = topics[
        (topics["name"].astype(str).str.casefold() == name)
        | (topics["request_name"].astype(str).str.casefold() == name)
    ]
    return list(named.index[named["family"] == named["family"].min()])


def find_subject(workspace: Workspace, text: str, reviews: pd.DataFrame, topics_first: bool = True) -> Subject:
    """Without `topics_first`, a topic's name is matched by meaning like any other words, and its members are added."""
    topics = [] if text.startswith(('"', "“")) else topics_named(workspace, text)
    if not topics and (strings := exact_strings(text)):
        found = [_located(workspace, sentences_containing(workspace, string), reviews) for string in strings]
        return Subject(" or ".join(f"“{string}”" for string in strings), "exact", _one_a_review(pd.concat(found)))
    remarks = all_remarks(workspace)
    members = remarks[remarks["topic"].isin(topics)]
    members = members[members["review"].isin(reviews.index[~reviews["spam"]])]
    # A review that both complains and asks counts as a complaint, as it does in the ranking.
    asks = members["type"] == "request"
    members = members[~(asks & members["review"].isin(members["review"][~asks]))]
    topic = Subject(text, "topic", _one_a_review(members))
    if topics_first and len(members) and " " in text.strip():
        return topic
    matches = _located(workspace, sentences_meaning(workspace, text), reviews[~reviews["spam"]])
    meaning = Subject(text, "meaning", _one_a_review(pd.concat([matches, members])))
    # Someone who asks about "ads" means all of them, not a small topic that happens to have that name.
    return topic if topics_first and len(topic.mentions) > len(meaning.complaints) / 3 else meaning


def _located(workspace: Workspace, closeness: "pd.Series[float]", reviews: pd.DataFrame) -> pd.DataFrame:
    rows = occurrences(workspace, closeness.index)
    rows = rows[rows["review"].isin(reviews.index)]
    return rows.assign(closeness=closeness.reindex(rows["sentence"]).to_numpy())


def _one_a_review(rows: pd.DataFrame) -> pd.DataFrame:
    rows = rows.sort_values("closeness", ascending=False, kind="stable").drop_duplicates("review")
    return rows[["review", "sentence", "type", "closeness"]].astype({"type": object}).reset_index(drop=True)
