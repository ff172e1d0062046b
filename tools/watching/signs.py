"""What looks wrong with one app on a given day, judged only by the reviews written up to then."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
import pandas as pd

from sorespot.analysis.significance import rating_gap
from sorespot.indexes.store.frames import PROBLEMS, remarks_in
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.shared.contrast import Side, out_of
from sorespot.tools.shared.daily_topics import DailyTopics
from sorespot.tools.shared.evidence import mean_stars, share
from sorespot.tools.shared.ranking import topic_members
from sorespot.tools.shared.versions import by_store, exactly, in_step, version_before, version_counts, well_reviewed
from sorespot.tools.shared.window import BASELINE_DAYS, DAY, day_range, span

Kind = Literal["spike", "new problem", "rating drop", "worse release", "grave concern"]

REACH = 14  # days back that an incident may have begun
LATELY = 2  # days in which it must still show
YOUNG_RELEASE = 21  # days since its first review
# These tests are made every day, so they are stricter than those of a question. Set on the replay's tuning games.
TOPIC_CHANCE = 2e-4
LEAST_RATIO = 2.5
FEWEST_REPORTS = 4
RATING_TESTS = 200
LEAST_DROP = 0.4  # stars
LOW = 3  # the most stars of an unhappy review
FAULTS = "faults of any kind"  # one outage is often described in ways that fall into several topics


@dataclass(frozen=True)
class Sign:
    kind: Kind
    about: str  # the same on every day that it goes on: a topic's reference, the rating, a release or a concern
    first: pd.Timestamp
    day: pd.Timestamp  # that was judged
    statement: str  # what, since when and how many
    reviews: "pd.Index[int]"
    sentences: pd.DataFrame  # to quote from: `review`, `sentence` and `closeness`
    topic: str | None = None  # its name


class AppHistory:
    """One app's dated reviews, prepared so that any day can be judged quickly."""

    def __init__(self, workspace: Workspace, reviews: pd.DataFrame) -> None:
        self.reviews = reviews[["date", "rating", "version", "store"]].assign(day=reviews["date"].dt.floor("D"))
        self._complaints = remarks_in(workspace, reviews, PROBLEMS)
        faults = remarks_in(workspace, reviews, ["fault"]).drop_duplicates("review").assign(name=FAULTS)
        members = pd.concat([topic_members(workspace, reviews, PROBLEMS).astype({"name": str}), faults])
        self._members = members.join(self.reviews["day"], on="review")
        self._daily = DailyTopics(members, reviews["date"])

    def signs(self, day: pd.Timestamp) -> list[Sign]:
        """The most telling first: topics, then what is more general."""
        days = self._daily.days
        firsts = days[(days > day - REACH * DAY) & (days <= day)]
        known = self.reviews[self.reviews["day"] <= day]
        if firsts.empty:
            return []
        topics = sorted(self._topics(known, firsts, day), key=lambda sign: sign.topic is None)
        return [*topics, *self._releases(known, day), *self._rating(known, firsts, day)]

    def _topics(self, known: pd.DataFrame, firsts: pd.DatetimeIndex, day: pd.Timestamp) -> list[Sign]:
        rises = self._daily.rises(firsts, pd.DatetimeIndex([day] * len(firsts)))
        # A slow drift has had more days on which to look unusual, and is less urgent.
        rises = rises[rises["chance"] * ((day - rises["first"]).dt.days + 1) < TOPIC_CHANCE]
        rises = rises.sort_values("chance", kind="stable").drop_duplicates("name")
        signs, lately = [], day - LATELY * DAY
        for rise in rises.to_dict("records"):
            name, first, usual = rise["name"], rise["first"], rise["base_hits"] / rise["base_size"]
            rows = self._members[(self._members["name"] == name) & self._members["day"].between(first, day)]
            among = int((known["day"] >= first).sum())
            recent = (rows["day"] > lately).sum() / (known["day"] > lately).sum()
            ratio = LEAST_RATIO if usual < 0.2 else 1.5  # a large share has little room to grow
            if len(rows) < FEWEST_REPORTS or len(rows) < ratio * usual * among or recent <= 1.5 * usual:
                continue
            counted = f"{out_of(len(rows), among)} reviews since {first:%Y-%m-%d}"
            before = f"{share(rise['base_hits'], rise['base_size'])} in {day_range(rise['base_first'], first - DAY)}"
            kind: Kind = "new problem" if rise["first_seen"] >= first else "spike"
            about, said = f"topic:{rows['topic'].iloc[0]}", f"“{name}” is spiking: {counted}, up from {before}."
            if name == FAULTS:
                kind, about, name = "spike", "faults", None
                said = f"More reviews report a fault: {counted}, up from {before}."
            elif kind == "new problem":
                said = f"A new problem, “{name}”: {counted}, and none before."
            signs.append(Sign(kind, about, first, day, said, pd.Index(rows["review"]), rows, name))
        return signs

    def _rating(self, known: pd.DataFrame, firsts: pd.DatetimeIndex, day: pd.Timestamp) -> list[Sign]:
        rated = known[known["rating"].notna()]
        stars, days, drops = rated["rating"].to_numpy(), rated["day"].to_numpy(), []
        latest = stars[days > day - LATELY * DAY]
        for first, base_first in zip(firsts, self._daily.baseline_starts(firsts), strict=True):
            now, before = days >= first, (days >= base_first) & (days < first)
            gap = rating_gap(stars[now], stars[before], RATING_TESTS)
            still = gap.direction < 0 and len(latest) and latest.mean() <= stars[before].mean() + gap.stars / 2
            if still and -gap.stars >= LEAST_DROP:
                drops.append((gap.stars / gap.margin, first, rated[now], rated[before]))
        if not drops:
            return []
        _, first, during, earlier = min(drops, key=lambda drop: drop[0])
        said = (
            f"The rating fell to {Side('', during).stars} since {first:%Y-%m-%d}, "
            f"from {mean_stars(earlier)} in {span(earlier)}."
        )
        return [self._of_unhappy("rating drop", "rating", day, said, during)]

    def _releases(self, known: pd.DataFrame, day: pd.Timestamp) -> list[Sign]:
        """Each young release that is still being reviewed, against the one before it in the same store."""
        stores, signs = by_store(known), []
        for store in stores if len(stores) > 1 and not in_step(known) else [Side("", known)]:
            lives = store.reviews.groupby("version", observed=True)["day"].agg(["min", "max"])
            young = lives.index[(lives["min"] > day - YOUNG_RELEASE * DAY) & (lives["max"] > day - LATELY * DAY)]
            # An old build that is first reviewed today is no release.
            for version in young.intersection(well_reviewed(version_counts(store.reviews)).index[-2:]):
                signs += self._release(store, exactly(store.reviews, version), day)
        return signs

    def _release(self, store: Side, new: Side, day: pd.Timestamp) -> list[Sign]:
        old, first = version_before(store.reviews, new), new.reviews["day"].min()
        if old is None:
            return []
        gap = rating_gap(new.reviews["rating"], old.reviews["rating"], RATING_TESTS)
        # One release that asked its happy users for a rating would make the next look bad.
        month = store.reviews[store.reviews["day"].between(first - BASELINE_DAYS * DAY, first - DAY)]
        against_usual = rating_gap(new.reviews["rating"], month["rating"][month["version"].notna()])
        if gap.direction >= 0 or -gap.stars < LEAST_DROP or against_usual.stars > 0.75 * gap.stars:
            return []
        said = (
            f"Version {new.label}{store.label and f' on {store.label}'} is rated worse: {new.stars} since "
            f"{first:%Y-%m-%d}, against {old.stars} for {old.label} in {span(old.reviews)}."
        )
        return [self._of_unhappy("worse release", f"release:{new.label}{store.label}", day, said, new.reviews)]

    def _of_unhappy(self, kind: Kind, about: str, day: pd.Timestamp, said: str, reviews: pd.DataFrame) -> Sign:
        """It quotes their most common complaint."""
        unhappy = reviews.index[reviews["rating"] <= LOW]
        rows = self._complaints[self._complaints["review"].isin(unhappy)]
        common = rows.groupby("topic")["review"].transform("nunique") * (rows["topic"] > 0)
        rows = rows.assign(closeness=rows["closeness"] + np.log1p(common))
        return Sign(kind, about, reviews["day"].min(), day, said, unhappy, rows)
