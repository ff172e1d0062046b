from dataclasses import dataclass

import pandas as pd

from sorespot.analysis.significance import trend_direction
from sorespot.analysis.ux.ratings import Estimate, RatingModel
from sorespot.indexes.store.filter import select
from sorespot.indexes.store.frames import PROBLEMS, remarks_in
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.cells import Cell, Change, Count, share_cell
from sorespot.tools.finding import Chart, Finding, Table
from sorespot.tools.shared.evidence import best_quotes, coverage_notes, mean_stars, no_reviews, plural, scope, share
from sorespot.tools.shared.ranking import QUOTED_TOPICS, TRENDS, RankArguments, topic_members
from sorespot.tools.shared.rating_effects import (
    bar,
    effect_cell,
    pooling_notes,
    readable,
    require_effects,
    typical_quotes,
    why_no_effects,
)
from sorespot.tools.shared.subject import SubjectText, find_subject
from sorespot.tools.tool import tool

CANDIDATES = 30
FEWEST_RATED = 5  # with a topic, and with no complaint, before a gain is estimated
RECENT_SHARE = 0.25
_ANY, _OTHER = 0, 1  # the model's columns besides the topics, which are named by strings

_WHAT_IF = (
    "A what-if on written reviews, not a forecast: the store's rating also counts ratings without text, and old "
    "ratings stay. “Up to” supposes these reviewers had rated like those with no complaint; “on its own” leaves their "
    "other complaints standing. Brackets are 95% bootstrap intervals."
)
_EFFORT = "Effort is unknown: reviews cannot say how hard a fix is, so weigh this against your own estimates."


class FixArguments(RankArguments):
    subject: SubjectText | None = None


@dataclass(frozen=True)
class Gain:
    """Stars on the mean rating."""

    up_to: Estimate
    alone: Estimate


@tool
def fix_first(workspace: Workspace, args: FixArguments) -> Finding:
    """What to fix first, or what moves the rating most: problems ranked by volume, stars lost and trend.
    With a subject, a what-if: how many stars fixing that is worth."""
    reviews = select(workspace, args.filter)
    if reviews.empty:
        return no_reviews(workspace, args.filter)
    members = topic_members(workspace, reviews, PROBLEMS)
    finding = _what_if(workspace, args, reviews, members) if args.subject else _rank(workspace, args, reviews, members)
    finding.scope = scope(workspace, args.filter, reviews)
    finding.notes += pooling_notes(reviews) + coverage_notes(reviews)
    return finding


def _rank(workspace: Workspace, args: FixArguments, reviews: pd.DataFrame, members: pd.DataFrame) -> Finding:
    if members.empty:
        return Finding(headline="No specific problem comes up more than once, so none can be ranked.", summarise=False)
    topics = _trends(reviews, members).nlargest(max(CANDIDATES, args.limit), "priority")
    by_topic = {name: members[members["name"] == name] for name in topics.index}
    obstacle = why_no_effects(reviews, args.filter)
    gains = {} if obstacle else _gains(workspace, reviews, by_topic, members)
    if gains:
        alone = pd.Series({name: max(gain.alone.value, 0) for name, gain in gains.items()})
        topics = topics.assign(priority=alone * topics["growth"]).sort_values(
            "priority", ascending=False, kind="stable"
        )
    topics = topics.head(args.limit)
    names = topics.index.tolist()

    first, rated = reviews.loc[by_topic[names[0]]["review"]], reviews["rating"].notna().any()
    headline = f"Fix “{names[0]}” first: {len(first):,} of {plural(len(reviews), 'review')} raise it"
    headline += f", averaging {mean_stars(first)} stars" if first["rating"].notna().any() else ""
    headline += ", and it is rising." if topics["growth"].iloc[0] > 1 else "."
    finding = Finding(headline=headline, subjects=names)
    if gains:
        finding.headline += f" {_worth(gains[names[0]], reviews)}"
        finding.notes = ["Ranked by the gain on its own, times any clear trend.", _WHAT_IF]
        finding.charts = [_chart({name: gains[name] for name in names if name in gains})]
    else:
        reason = obstacle or "There are too few rated reviews to measure what each problem costs in stars."
        finding.notes = [f"{reason} This list is by volume and trend alone."]
    if dated := reviews["date"].nunique() > 1:
        finding.notes.append(
            "Trend is a problem's share in each app's latest quarter of reviews, over its share in all."
        )
    finding.notes.append(_EFFORT)

    rows = []
    for rank, (name, growth) in enumerate(topics["growth"].items(), 1):
        own, gain = reviews.loc[by_topic[name]["review"], ["app", "rating", "date"]], gains.get(str(name))
        row: dict[str, Cell] = {"#": rank, "Problem": str(name)}
        row |= {"Mostly in": own["app"].mode()[0]} if reviews["app"].nunique() > 1 else {}
        row |= {"Reviews": Count.of(own.index), "Share": share_cell(len(own), len(reviews))}
        row |= {"Mean stars": own["rating"].mean()} if rated else {}
        row |= _gain_cells(gain) if gains else {}
        rows.append(row | ({"Trend": _trend(growth) if own["date"].notna().any() else None} if dated else {}))
    finding.tables = [Table(columns=list(rows[0]), rows=[list(row.values()) for row in rows])]
    finding.quotes = typical_quotes(workspace, reviews, {name: by_topic[name] for name in names[:QUOTED_TOPICS]})
    finding.review_keys = remarks_in(workspace, reviews, PROBLEMS)["review"].unique().tolist()
    finding.follow_ups = ["Summarise the first one", "What is a must-have and what is a nice-to-have?"]
    return finding


def _what_if(workspace: Workspace, args: FixArguments, reviews: pd.DataFrame, members: pd.DataFrame) -> Finding:
    require_effects(reviews, args.filter)
    subject = find_subject(workspace, args.subject or "", reviews)
    ranked, name, complaints = members[members["topic"] == subject.topic], subject.name, subject.complaints
    own, shown = reviews.loc[complaints["review"]], name if subject.method == "exact" else f"“{name}”"
    finding = Finding(
        headline=f"{len(own):,} of {plural(len(reviews), 'review')} ({share(len(own), len(reviews))}) raise {shown}",
        notes=[subject.note],
        subjects=[subject.label],
        quotes=best_quotes(workspace, complaints, 3),
        review_keys=own.index.tolist(),
        follow_ups=["What should we fix first?"],
    )
    finding.headline += f", averaging {mean_stars(own)} stars." if own["rating"].notna().any() else "."
    others = members.drop(ranked.index)
    if ranked.empty:
        # A topic made up mostly of the subject's reviews is the same problem, and would be fixed with it.
        overlap = members["review"].isin(own.index).groupby(members["name"], observed=True).transform("mean")
        others = members[(overlap < 0.5) & ~members["sentence"].isin(complaints["sentence"])]
    largest = _trends(reviews, others).nlargest(CANDIDATES, "priority").index
    by_topic = {other: others[others["name"] == other] for other in largest} | {name: complaints}
    if gain := _gains(workspace, reviews, by_topic, others).get(name):
        finding.headline += f" {_worth(gain, reviews)} This is a what-if, not a forecast."
        cells = {
            "Problem": name,
            "Reviews": Count.of(own.index),
            "Mean stars": own["rating"].mean(),
            **_gain_cells(gain),
        }
        finding.tables = [Table(title="What-if", columns=list(cells), rows=[list(cells.values())])]
        finding.notes += [_WHAT_IF, _EFFORT]
    else:
        finding.headline += " That is not enough evidence to say what fixing it is worth."
        finding.summarise = False
    return finding


def _trends(reviews: pd.DataFrame, members: pd.DataFrame) -> pd.DataFrame:
    """By topic: `growth`, which is 1 unless the change is clear, and `priority`, its reviews times that.

    Apps cover different dates, so each review is recent or not among its own app's.
    """
    place = reviews["date"].groupby(reviews["app"], observed=True).rank(pct=True)
    recent = (place > 1 - RECENT_SHARE).where(place.notna()).astype(float)
    expected = recent.groupby(reviews["app"], observed=True).transform("mean").where(place.notna())
    each = pd.DataFrame({"recent": recent, "expected": expected, "dated": place.notna(), "reviews": 1})
    sums = each.loc[members["review"]].groupby(members["name"].to_numpy(str)).sum()
    seen, due = sums["recent"], sums["expected"]
    growth = ((seen + 0.5) / (due + 0.5)).where(trend_direction(seen, due, sums["dated"]) != 0, 1)
    return pd.DataFrame({"growth": growth, "priority": growth * sums["reviews"]})


def _gains(
    workspace: Workspace, reviews: pd.DataFrame, by_topic: dict[str, pd.DataFrame], members: pd.DataFrame
) -> dict[str, Gain]:
    """For the topics with enough rated reviews. `members` holds every topic, the small ones too."""
    rated = readable(reviews).dropna(subset="rating")
    said = pd.DataFrame({name: rated.index.isin(rows["review"]) for name, rows in by_topic.items()}, rated.index)
    measured = said.columns[said.sum() >= FEWEST_RATED]
    listed = said.any(axis=1)
    complains = listed | rated.index.isin(remarks_in(workspace, rated, PROBLEMS)["review"])
    if (~complains).sum() < FEWEST_RATED:
        return {}
    # A remark in no topic mostly restates a listed one, so it counts only in a review that has no other.
    unlisted = rated.index.isin(members.loc[~members["name"].isin(list(by_topic)), "review"])
    said[_OTHER], said[_ANY] = unlisted | (complains & ~listed), complains
    model, total = RatingModel(said, rated["rating"], rated["app"]), reviews["rating"].count()
    return {
        name: Gain(model.stars_short(name).over(total), model.stars_regained(name, _ANY).over(total))
        for name in measured
    }


def _worth(gain: Gain, reviews: pd.DataFrame) -> str:
    if gain.up_to.interval[0] <= 0:
        return "They rate no clearly lower than reviews with no complaint, so a fix shows no gain in stars."
    digits = 2 if gain.up_to.value >= 0.1 else 3
    return (
        f"Fixing it is worth up to {gain.up_to.value:.{digits}f} stars on written reviews (now {mean_stars(reviews)}), "
        f"or about {min(max(gain.alone.value, 0), gain.up_to.value):.{digits}f} if their other complaints remain."
    )


def _gain_cells(gain: Gain | None) -> dict[str, Cell]:
    cells: list[Cell] = [effect_cell(each, 3) for each in (gain.alone, gain.up_to)] if gain else ["too few", "too few"]
    return dict(zip(["Stars gained on its own", "Up to"], cells, strict=True))


def _trend(growth: float) -> Cell:
    return TRENDS[0] if growth == 1 else Change(direction=TRENDS[1 if growth > 1 else -1], times=growth)


def _chart(gains: dict[str, Gain]) -> Chart:
    return Chart(
        kind="bar",
        title="What each fix is worth on its own",
        x_label="Stars on the mean of written reviews",
        y_label="Problem",
        points=[bar(name, gain.alone) for name, gain in gains.items()],
    )
