import re

import pandas as pd
from pydantic import Field

from sorespot.analysis.concerns.definitions import Concern
from sorespot.analysis.errors import SorespotError
from sorespot.indexes.pipeline.concerns import concern_names
from sorespot.indexes.store.filter import select
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.cells import Cell, Tally, counts_cell, share_cell
from sorespot.tools.finding import Chart, Finding, Point, Table
from sorespot.tools.shared.allegations import allegation_notes, quote_reports, reports_in
from sorespot.tools.shared.evidence import no_reviews, plural, scope, share
from sorespot.tools.tool import Filtered, tool

QUOTES = 6
MOST_APPS = 10


class ConcernArguments(Filtered):
    concern: str | None = Field(
        default=None,
        max_length=200,
        description="privacy, deceptive_billing, discrimination, physical_safety, accessibility, child_safety, "
        "or one that the user defined. Leave it out for all",
    )


@tool
def find_concerns(workspace: Workspace, args: ConcernArguments) -> Finding:
    """Count and quote users' allegations of ethical or legal problems: privacy and security, deceptive billing and
    dark patterns, discrimination, physical safety, accessibility, or a concern that the user defined."""
    reviews = select(workspace, args.filter)
    if reviews.empty:
        return no_reviews(workspace, args.filter)
    concerns = _concerns_named(concern_names(workspace), args.concern)
    reports = reports_in(workspace, reviews, list(concerns))
    finding = Finding(
        headline="",
        scope=scope(workspace, args.filter, reviews),
        notes=allegation_notes(workspace, reviews, list(concerns)),
        review_keys=reports["review"].unique().tolist(),
        summarise=not reports.empty,
    )
    only = next(iter(concerns.values())) if len(concerns) == 1 else None
    about = f"about {only.title.lower()}" if only else "of ethical concern"
    if reports.empty:
        finding.headline = (
            f"No allegations {about} were found in {plural(len(reviews), 'review')}. "
            "That does not show that there is no problem."
        )
        return finding

    titles = {name: concern.title for name, concern in concerns.items()}
    reports["group"] = reports["theme"].map(_sentence_case) if only else reports["concern"].map(titles)
    groups = sorted(reports.groupby("group"), key=lambda group: -len(group[1]))
    count = len(finding.review_keys)
    finding.headline = (
        f"{count:,} of {plural(len(reviews), 'review')} ({share(count, len(reviews))}) "
        f"{'makes an allegation' if count == 1 else 'make allegations'} {about}: "
        + ", ".join(f"{str(name).lower()} ({len(rows):,})" for name, rows in groups[:3])
        + (" and others." if len(groups) > 3 else ".")
    )
    columns = ["Theme" if only else "Concern", "Reviews", "Share", "Mean stars", *([] if only else ["Main themes"])]
    cells: list[list[Cell]] = []
    for place, (name, rows) in enumerate(groups):
        stars = reviews.loc[rows["review"], "rating"].mean()
        row: list[Cell] = [str(name), len(rows), share_cell(len(rows), len(reviews)), stars]
        themes = counts_cell(rows["theme"].value_counts().head(3).to_dict())
        cells.append(row if only else [*row, themes])
        quotes = max(1, QUOTES // len(groups) + (place < QUOTES % len(groups)))
        finding.quotes += quote_reports(workspace, rows, quotes, str(name))
        finding.subjects.append(str(name))
    finding.tables = [Table(columns=columns, rows=cells), *_by_app(reports, reviews)]
    points = [Point(x=len(rows), y=str(name)) for name, rows in groups]
    finding.charts = [Chart(kind="bar", title=f"Allegations {about}", x_label="Reviews", y_label="", points=points)]
    if only:
        finding.notes.append("Each review is counted under the one theme nearest to its triggering sentence.")
    else:
        finding.notes.append("A review can raise several concerns.")
        finding.follow_ups = [f"Any concerns about {str(name).lower()}?" for name, _ in groups[:2]]
    if own := [concern.title for concern in concerns.values() if not concern.learned]:
        finding.notes.append(f"Found from your hypotheses alone, with no training, so less reliably: {', '.join(own)}.")
    return finding


def _concerns_named(concerns: dict[str, Concern], wanted: str | None) -> dict[str, Concern]:
    """The concern with that name or title, else all whose names, aliases or themes occur in the words."""
    words = _words(wanted or "")
    if words.strip() in ("", "all", "any", "ethical", "legal"):
        return concerns
    exact = {name: each for name, each in concerns.items() if words in (_words(name), _words(each.title))}
    phrases = {
        name: list(map(_words, (name, each.title, *each.aliases, *each.themes.values())))
        for name, each in concerns.items()
    }
    found = {name: [phrase for phrase in own if phrase.strip() and phrase in words] for name, own in phrases.items()}
    # "child safety" holds "safety", which on its own means another concern.
    longer = {phrase for own in found.values() for phrase in own}
    named = {
        name: concerns[name]
        for name, own in found.items()
        if any(all(phrase == other or phrase not in other for other in longer) for phrase in own)
    }
    if not exact and not named:
        raise SorespotError(
            f"“{wanted}” is not a concern here; they are {', '.join(concerns)}. "
            "Ask for reviews about it instead, or define it in a YAML file in the workspace's concerns folder."
        )
    return exact or named


def _words(text: str) -> str:
    return " ".join(["", *re.findall(r"[^\W_]+", text.casefold()), ""])


def _sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]


def _by_app(reports: pd.DataFrame, reviews: pd.DataFrame) -> list[Table]:
    totals = reviews["app"].value_counts()
    if (totals > 0).sum() < 2:
        return []
    counts = reports.drop_duplicates("review")["app"].value_counts()
    rows: list[list[Cell]] = [
        [str(app), Tally(count=n, of=totals[str(app)]), share_cell(n, totals[str(app)])] for app, n in counts.items()
    ]
    title = "By app" if len(rows) <= MOST_APPS else f"The {MOST_APPS} apps with the most, of {len(rows)} with any"
    return [Table(title=title, columns=["App", "Reviews", "Share"], rows=rows[:MOST_APPS])]
