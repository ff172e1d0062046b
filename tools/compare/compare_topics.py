import pandas as pd
from pydantic import Field

from sorespot.analysis.significance import share_direction
from sorespot.indexes.store.filter import select
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.cells import Count, share_cell
from sorespot.tools.finding import Chart, Finding, Point, Table
from sorespot.tools.shared.contrast import out_of, quoted, reports_of
from sorespot.tools.shared.evidence import best_quotes, coverage_notes, mean_stars, no_reviews, scope, share
from sorespot.tools.shared.ranking import date_halves, direction, trend_note
from sorespot.tools.shared.subject import SubjectText, find_subject
from sorespot.tools.tool import Filtered, tool

EFFORT = "Reviews show demand and annoyance. They say nothing about effort, or about users who write no review."


class TopicArguments(Filtered):
    subjects: list[SubjectText] = Field(min_length=2, max_length=8, description="The things to weigh up")


@tool
def compare_topics(workspace: Workspace, args: TopicArguments) -> Finding:
    """Put features or problems side by side to choose between them: volume, stars and trend."""
    reviews = select(workspace, args.filter)
    if reviews.empty:
        return no_reviews(workspace, args.filter)
    finding = Finding(headline="", scope=scope(workspace, args.filter, reviews), summarise=False)
    found = {}
    for text in args.subjects:
        subject = find_subject(workspace, text, reviews)
        found[subject.label] = reports_of(subject)[0]
    finding.subjects = sorted(found, key=lambda text: -len(found[text]))
    own = {text: reviews.loc[found[text]["review"], ["rating"]] for text in finding.subjects}
    finding.headline = _verdict(own, len(reviews))

    halves = date_halves(reviews)
    rows = [
        [
            rank,
            text,
            Count.of(rated.index),
            share_cell(len(rated), len(reviews)),
            Count.of(found[text]["review"][found[text]["type"] == "request"]),
            rated["rating"].mean(),
            direction(halves, rated.index) if halves["later"].any() else None,
        ]
        for rank, (text, rated) in enumerate(own.items(), 1)
    ]
    finding.tables = [Table(columns=["#", "Subject", "Reviews", "Share", "Requests", "Mean stars", "Trend"], rows=rows)]
    points = [Point(x=len(rated), y=text) for text, rated in own.items()]
    finding.charts = [Chart(kind="bar", title="Side by side", x_label="Reviews", y_label="Subject", points=points)]
    for text in finding.subjects:
        finding.quotes += best_quotes(workspace, found[text], 2 if len(found) == 2 else 1, text)
    finding.notes = ["Counts are estimates: every review was matched by meaning, and passing praise is left out."]
    finding.notes += [trend_note(reviews)] if halves["later"].any() else []
    finding.notes += [EFFORT, *coverage_notes(reviews)]
    finding.review_keys = pd.concat(found.values())["review"].unique().tolist()
    finding.follow_ups = [f"Show examples of {text}" for text in finding.subjects[:2] if len(found[text])]
    return finding


def _verdict(own: dict[str, pd.DataFrame], among: int) -> str:
    (name, first), *others = own.items()
    if first.empty:
        return f"None of these comes up in the {among:,} reviews."
    verdict = f"{quoted(name)} comes up in {out_of(len(first), among)} reviews"
    if not others:
        return f"{verdict}."
    other, second = others[0]
    lead = "a clear lead" if share_direction(len(first), among, len(second), among) else "too close to call on volume"
    verdict += f" and {quoted(other)} in {len(second):,} ({share(len(second), among)}): {lead}."
    if first["rating"].notna().any() and second["rating"].notna().any():
        verdict += f" Their reviews average {mean_stars(first)} and {mean_stars(second)} stars."
    return verdict
