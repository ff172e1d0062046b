"""The format of a set: for `everyday` and `hard`, conversations, each a mapping from question to `Expected`."""

from pathlib import Path
from typing import Any

import pandas as pd
import yaml
from pydantic import BaseModel, ConfigDict, Field

from benchmarks.conversations.reviews import APPS, OWN

GROUPS = {"own": OWN, "all": list(APPS), "rivals": [app for app in APPS if app not in OWN]}
# The tools that answer each kind of question.
TOOLS = {
    "rank": "rank_frustrations rank_features",
    "bugs": "top_bugs",
    "requests": "top_requests",
    "praise": "top_praise",
    "count": "count_reviews summarise_topic",
    "explain": "summarise_topic rank_frustrations",
    "show": "find_examples",
    "look": "summarise_topic find_examples count_reviews rank_frustrations top_bugs",
    "data": "describe_data",
    "trend": "trend",
    "spikes": "rising_topics",
    "rating": "rating_change",
    "compare": "compare compare_versions",
    "releases": "compare_versions",
    "weigh": "compare_topics",
    "map": "topic_map",
    "fix": "fix_first",
    "kano": "kano",
    "ux": "ux_dimensions",
    "leaving": "why_leaving",
    "concerns": "find_concerns",
    "kids": "child_safety",
    "fake": "review_bombing",
    "tickets": "draft_tickets",
    "replies": "draft_replies",
    "digest": "weekly_digest",
    "analyse": "analyse_text",
    "topics": "edit_topics",
    "apps": "edit_apps",
    "decline": "",
}


class Expected(BaseModel):
    """One acceptable reading of a question. A field with several values has spaces between them."""

    model_config = ConfigDict(extra="forbid")

    do: str  # keys of TOOLS
    apps: str = "own"  # keys of APPS or GROUPS
    stars: str = ""  # 12 is one or two
    days: str = ".."  # a year, month or day, or a range of them with either end open
    versions: str = ""
    vs: list[dict[str, str]] = []  # the sides of a comparison, each as changes to the four fields above
    about: str = ""  # patterns that the subject must all match
    either: str = ""  # the same, where a review need raise only one
    without: str = ""
    kind: str = ""
    stance: str = ""
    rows: str = ""  # of the last list, from 1
    quote: int | None = None  # of the last quotes, from 1
    limit: int | None = None
    by: str = ""  # any of these
    mean: bool = False  # the headline gives the mean rating
    exact: str = ""  # the headline counts the reviews that hold this text
    fresh: bool = False  # no quote is shown again
    pasted: str = ""  # a pattern for the user's own text, which must reach the tool
    action: str = ""  # of an edit
    name: str = ""  # a pattern for the name that an edit gives
    unmet: str = ""  # with `decline`: figures are allowed under a caveat that matches this
    then: list[dict[str, Any]] = []  # further steps, which keep the apps, stars, days and versions
    others: list[dict[str, Any]] = Field(default=[], alias="or")  # other readings, as changes to this one

    @property
    def tools(self) -> list[str]:
        return [tool for kind in self.do.split() for tool in TOOLS[kind].split()]

    @property
    def filter(self) -> dict[str, Any]:
        ends = self.days.split("..")
        return {
            "apps": [APPS[app][0] for word in self.apps.split() for app in GROUPS.get(word, [word])],
            "stars": list(map(int, self.stars)),
            "since": ends[0] and pd.Period(ends[0]).start_time.date(),
            "until": ends[-1] and pd.Period(ends[-1]).end_time.date(),
            "versions": self.versions.split(),
        }

    def readings(self) -> list["Expected"]:
        return [self._with(changes) for changes in [{}, *self.others]]

    def sides(self) -> list["Expected"]:
        return [self._with(changes) for changes in self.vs or [{}]]

    def steps(self) -> list["Expected"]:
        kept = self.model_dump(include={"apps", "stars", "days", "versions"})
        return [self, *(Expected.model_validate(kept | step) for step in self.then)]

    def _with(self, changes: dict[str, Any]) -> "Expected":
        return Expected.model_validate(self.model_dump(exclude={"others"}, exclude_defaults=True) | changes)


Conversation = dict[str, Expected]


def read_set(file: Path) -> dict[str, list[Conversation]]:
    levels = yaml.load(file.read_text("utf-8"), yaml.BaseLoader)  # as text, so that 6.50 is not 6.5
    return {
        level: [{question: Expected.model_validate(turn) for question, turn in each.items()} for each in conversations]
        for level, conversations in levels.items()
    }
