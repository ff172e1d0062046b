from typing import Literal

import pandas as pd
from pydantic import Field

from sorespot.analysis.labels import DIMENSIONS
from sorespot.analysis.ux.kano import (
    CLASSES,
    EXCITEMENT,
    FEWEST_MENTIONS,
    INDIFFERENT,
    MUST_BE,
    NEGLIGIBLE_STARS,
    PERFORMANCE,
    REVERSE,
    UNKNOWN,
    Assessment,
    Mentions,
    assess,
)
from sorespot.indexes.store.filter import Filter, select
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.cells import Cell, Count, Tally
from sorespot.tools.finding import Chart, Finding, Point, Table
from sorespot.tools.shared.dimension_evidence import SIDES, dimension_sentences, meaning, titled
from sorespot.tools.shared.evidence import coverage_notes, no_reviews, plural, scope
from sorespot.tools.shared.kano_signs import informative, topic_mentions, topic_signs
from sorespot.tools.shared.rating_effects import bar, effect_cell, pooling_notes, require_effects, typical_quotes
from sorespot.tools.tool import Filtered, tool

QUOTED = 6
UNCLASSED = len(DIMENSIONS)  # the most that are listed without a class
_HEADINGS = {
    MUST_BE: "Must-be (users expect it: complaints cost stars, praise adds little)",
    PERFORMANCE: "Performance (costs stars when poor, earns them when good)",
    EXCITEMENT: "Excitement (users can do without it: praise adds stars, complaints cost little)",
    REVERSE: "Reverse (more of it goes with lower ratings)",
    INDIFFERENT: "Indifferent (praise adds little, complaints cost little)",
    UNKNOWN: "Not enough evidence",
}


class KanoArguments(Filtered):
    of: Literal["dimensions", "topics"] = Field(
        default="dimensions", description="The six UX dimensions, or the largest topics and features"
    )


@tool
def kano(workspace: Workspace, args: KanoArguments) -> Finding:
    """Must-haves and nice-to-haves: Kano classes estimated from how praise and complaints move the star rating."""
    reviews = select(workspace, args.filter)
    if reviews.empty:
        return no_reviews(workspace, args.filter)
    require_effects(reviews, args.filter)
    finding, classes = _classes(workspace, args.filter, reviews, topical=args.of == "topics")
    if args.of == "dimensions" and len(classes) < 2:
        of_topics, classes = _classes(workspace, args.filter, reviews, topical=True)
        if classes:
            of_topics.headline = (
                f"The six UX dimensions do not differ in class, so these are topics. {of_topics.headline}"
            )
            of_topics.tables += finding.tables
            return of_topics
    return finding


def _classes(workspace: Workspace, wanted: Filter, reviews: pd.DataFrame, topical: bool) -> tuple[Finding, set[str]]:
    """The finding, and the classes that it gives."""
    used = informative(workspace, reviews)
    if topical:
        mentions = topic_mentions(workspace, used)
        signs = topic_signs(mentions, used)
    else:
        mentions, signs = dimension_sentences(workspace, used, 60), used[list(DIMENSIONS)]
    finding = Finding(
        headline=f"There is not enough evidence for a Kano class: it takes {FEWEST_MENTIONS} rated reviews that praise "
        f"something and {FEWEST_MENTIONS} that complain of it, and effects on the rating that are beyond doubt.",
        scope=scope(workspace, wanted, reviews),
        notes=pooling_notes(reviews) + coverage_notes(reviews),
        review_keys=signs.index[signs.any(axis=1)].tolist(),
        follow_ups=["What should we fix first?"] + ([] if topical else ["Kano classes of our topics and features"]),
        summarise=False,
    )
    if not finding.review_keys:
        return finding, set()

    found = sorted(assess(signs, used["rating"], used["app"], one_sided=topical), key=_importance)
    classed = sum(each.kano_class != UNKNOWN for each in found)
    found = found[: classed + UNCLASSED]
    if classed:
        finding.headline, finding.summarise = _headline(found, topical), True
    finding.headline += _costliest(found, topical)
    finding.subjects = [each.name for each in found]
    finding.tables, finding.charts = [_table(found, signs, topical)], _charts(found, topical)
    finding.notes[:0] = _method(len(used), topical)
    evidence = {}
    for each in found[:QUOTED]:
        praised = (
            each.kano_class == EXCITEMENT if each.complaint.effect else each.praise.mentions > each.complaint.mentions
        )
        sign = 1 if praised else -1
        evidence[f"{_shown(each, topical)}, {SIDES[sign]}"] = mentions[
            (mentions["name"] == each.name) & (mentions["sign"] == sign)
        ]
    finding.quotes = typical_quotes(workspace, used, evidence)
    return finding, {each.kano_class for each in found} - {UNKNOWN}


def _shown(each: Assessment, topical: bool) -> str:
    return each.name if topical else titled(each.name)


def _importance(each: Assessment) -> tuple[int, float, int]:
    at_stake = sum(abs(side.effect.value) * side.mentions for side in (each.praise, each.complaint) if side.effect)
    return (*CLASSES, UNKNOWN).index(each.kano_class), -at_stake, -each.praise.mentions - each.complaint.mentions


def _headline(found: list[Assessment], topical: bool) -> str:
    parts = ["Estimated from reviews, not a survey."]
    for kano_class, heading in _HEADINGS.items():
        names = [f"“{each.name}”" if topical else titled(each.name) for each in found if each.kano_class == kano_class]
        if names:
            more = f" and {len(names) - 3} more" if topical and len(names) > 3 else ""
            parts.append(f"{heading}: {', '.join(names[:3] if topical else names)}{more}.")
    return " ".join(parts)


def _costliest(found: list[Assessment], topical: bool) -> str:
    """Worth saying even of something that is praised too seldom to have a class."""
    costly = [
        (side.effect.value * side.mentions, each)
        for each in found
        if (side := each.complaint).effect and side.effect.interval[1] < -NEGLIGIBLE_STARS
    ]
    if not costly:
        return ""
    _, worst = min(costly, key=lambda pair: pair[0])
    name = f"“{worst.name}”" if topical else titled(worst.name)
    line = f" Complaints about {name} cost the most stars, across {plural(worst.complaint.mentions, 'review')}"
    return line + (", so it is either must-be or performance." if worst.kano_class == UNKNOWN else ".")


def _table(found: list[Assessment], signs: pd.DataFrame, topical: bool) -> Table:
    def cells(each: Assessment, side: Mentions, sign: int) -> list[Cell]:
        missing = "too few" if each.kano_class == UNKNOWN else "rare, so taken as 0"
        return [Count.of(signs.index[signs[each.name] == sign]), effect_cell(side.effect) if side.effect else missing]

    rows = [
        [
            _shown(each, topical),
            each.kano_class,
            None if each.kano_class == UNKNOWN else Tally(share=each.agreement),
            *cells(each, each.praise, 1),
            *cells(each, each.complaint, -1),
        ]
        for each in found
    ]
    columns = ["Class", "Stability", "Praise", "Stars for praise", "Complaints", "Stars for a complaint"]
    return Table(columns=["Topic" if topical else "Dimension", *columns], rows=rows)


def _charts(found: list[Assessment], topical: bool) -> list[Chart]:
    places = [
        Point(
            x=round(each.complaint.effect.value, 2) if each.complaint.effect else 0,
            y=round(each.praise.effect.value, 2) if each.praise.effect else 0,
            series=each.kano_class,
            size=each.praise.mentions + each.complaint.mentions,
            label=each.name if topical else meaning(each.name),
        )
        for each in found
        if each.kano_class != UNKNOWN
    ]
    bars = [
        bar(_shown(each, topical), side.effect, SIDES[sign])
        for each in found
        for sign, side in ((1, each.praise), (-1, each.complaint))
        if side.effect
    ]
    charts = [
        Chart(
            kind="scatter", title="Kano map", x_label="Stars for a complaint", y_label="Stars for praise", points=places
        ),
        Chart(kind="bar", title="Impact on the rating", x_label="Stars", y_label="", points=bars),
    ]
    return [chart for chart in charts if chart.points]


def _method(used: int, topical: bool) -> list[str]:
    sides = (
        "Complaints include requests, and a side that hardly anyone takes counts as having no effect."
        if topical
        else f"A class needs {FEWEST_MENTIONS} mentions on each side."
    )
    return [
        f"An estimate from {plural(used, 'rated review')}, leaving out those that only cheer or jeer. It shows what "
        "goes with a rating, not what causes it. Stars are what a review that would otherwise give three gains or "
        "loses, with 95% bootstrap intervals.",
        f"An effect counts as none under {NEGLIGIBLE_STARS} stars, as does praise under a fifth of what complaints "
        f"cost. {sides} A class is given only where both intervals support it. "
        "Stability is the share of resamples that give the same class.",
    ]
