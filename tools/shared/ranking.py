"""Which reviews each topic has, how many, and whether it is rising."""

from collections.abc import Sequence

import pandas as pd
from pydantic import Field

from sorespot.analysis.significance import trend_direction
from sorespot.indexes.store.frames import all_remarks, all_topics
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.tool import Filtered

QUOTED_TOPICS = 5
TRENDS = {1: "rising", 0: "steady", -1: "falling"}
FEWEST_DATED = 8  # below this, even a topic wholly in one half could be chance


class RankArguments(Filtered):
    limit: int = Field(default=10, ge=1, le=50, description="How many topics to list")


def topic_members(workspace: Workspace, reviews: pd.DataFrame, kinds: Sequence[str]) -> pd.DataFrame:
    """One row for each review in each topic of these kinds that is not hidden, with its `name`, which no other has."""
    topics, remarks = all_topics(workspace), all_remarks(workspace)
    names = topics["name"][topics["kind"].isin(kinds) & ~topics["hidden"]].astype("category")
    members = remarks[remarks["topic"].isin(names.index) & remarks["review"].isin(reviews.index[~reviews["spam"]])]
    members = members.sort_values("closeness", ascending=False, kind="stable").drop_duplicates(["topic", "review"])
    return members.assign(name=names.reindex(members["topic"]).array)


def topic_sizes(members: pd.DataFrame) -> "pd.Series[int]":
    """Reviews by topic name, largest first and ties by name."""
    return members.groupby("name", observed=True).size().sort_values(ascending=False, kind="stable")


def date_halves(reviews: pd.DataFrame) -> pd.DataFrame:
    """Whether each dated review is in the `later` half of its app's, and the `chance` of that.

    Halves of the pooled reviews would show a fall wherever one app's file ends before another's.
    """
    dated = reviews[["app", "date"]].dropna()
    later = dated["date"] > dated.groupby("app", observed=True)["date"].transform("median")
    return pd.DataFrame({"later": later, "chance": later.groupby(dated["app"], observed=True).transform("mean")})


def trend_note(reviews: pd.DataFrame) -> str:
    if reviews["app"].nunique() > 1:
        return "Trend compares the earlier and the later half of each app's reviews."
    return f"Trend compares a share before and after {reviews['date'].median():%Y-%m-%d}."


def direction(halves: pd.DataFrame, members: "pd.Index[int]") -> str | None:
    own = halves.loc[halves.index.intersection(members)]
    if len(own) < FEWEST_DATED:
        return None
    return TRENDS[int(trend_direction(own["later"].sum(), own["chance"].sum(), len(own)))]
