from dataclasses import replace
from typing import Literal

import pandas as pd
from pydantic import Field

from sorespot.analysis.masking import mask_contacts
from sorespot.indexes.store.filter import select
from sorespot.indexes.store.frames import PROBLEMS
from sorespot.indexes.store.records import get_reviews
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.cell_text import cell_text, text_rows
from sorespot.tools.cells import Cell, Count, Tally
from sorespot.tools.draft.joining import with_tickets
from sorespot.tools.finding import Finding, Quote, Table, Ticket
from sorespot.tools.shared.causes import add_causes, add_features
from sorespot.tools.shared.contrast import listed, out_of, quoted, reports_of
from sorespot.tools.shared.evidence import (
    best_quotes,
    coverage_notes,
    mean_stars,
    no_reviews,
    plural,
    scope,
)
from sorespot.tools.shared.ranking import topic_members, topic_sizes
from sorespot.tools.shared.subject import Subject, SubjectText, find_subject
from sorespot.tools.shared.window import span
from sorespot.tools.tool import Filtered, tool

EVIDENCE = 3
LISTED = 5
DETAILED_LENGTH = 200  # characters: longer sentences say what the user was doing


class TicketArguments(Filtered):
    subjects: list[SubjectText] = Field(default=[], max_length=10, description="One ticket each; none means top bugs")
    limit: int = Field(default=3, ge=1, le=10, description="How many top bugs, if there are no subjects")
    form: Literal["ticket", "brief"] = Field(default="ticket", description="A brief is for planning, not for a tracker")


@tool
def draft_tickets(workspace: Workspace, args: TicketArguments) -> Finding:
    """Draft tickets for a bug tracker, or product briefs, with counts, causes and quoted evidence. Nothing is filed."""
    reviews = select(workspace, args.filter)
    if reviews.empty:
        return no_reviews(workspace, args.filter)
    finding = Finding(headline="", scope=scope(workspace, args.filter, reviews), summarise=False)
    wanted = args.subjects
    if not wanted:
        members = topic_members(workspace, reviews, ["fault"] if args.form == "ticket" else PROBLEMS)
        topics = members.groupby("name", observed=True)["topic"].first()
        wanted = [f"topic:{topics[name]}" for name in topic_sizes(members).index[: args.limit]]
    subjects = {subject.label: subject for text in wanted for subject in [find_subject(workspace, text, reviews)]}
    found = {text: reports_of(subject)[0] for text, subject in subjects.items()}
    unfounded = listed([quoted(text) for text, rows in found.items() if rows.empty])
    found = {text: rows for text, rows in found.items() if len(rows)}
    if not found:
        finding.headline = (
            f"None of these reviews reports {unfounded or 'a recurring bug'}, so I drafted no {args.form}."
        )
        return finding

    tickets = []
    cells: list[list[Cell]] = []
    for rank, (text, rows) in enumerate(found.items(), 1):
        own = reviews.loc[rows["review"]]
        quotes = best_quotes(workspace, rows, EVIDENCE, text, DETAILED_LENGTH)
        request = (rows["type"] == "request").mean() > 0.5
        causes, their_quotes = _causes(workspace, subjects[text], rows)
        quotes = (their_quotes + [each for each in quotes if each.key not in {q.key for q in their_quotes}])[:LISTED]
        lines = _facts(own, reviews, subjects[text].method == "meaning")
        if args.form == "ticket":
            lines += _where(own, reviews)
        lines += causes
        if args.form == "ticket" and not request:
            lines.append("Steps to reproduce: not established; the reviewers' own words follow.")
        title = mask_contacts(" ".join(text.strip('“”"').split()))
        title = f"{'Request: ' if request else ''}{title[:1].upper()}{title[1:]}"
        tickets.append(Ticket(title=title, body="\n".join([*lines, *_evidence(workspace, quotes)])))
        finding.quotes += [quote.model_copy(update={"note": text}) for quote in quotes]
        cells.append([rank, text, Count.of(own.index), own["rating"].mean(), next(iter(_versions(own, reviews)), None)])
    finding.headline = f"I drafted {plural(len(tickets), args.form)}. Nothing has been filed."
    finding.headline += f" No review reports {unfounded}." if unfounded else ""
    finding.tables = [Table(columns=["#", args.form.title(), "Reviews", "Mean stars", "Most reports on"], rows=cells)]
    finding.subjects, finding.notes = list(found), coverage_notes(reviews)
    finding.review_keys = pd.concat(found.values())["review"].unique().tolist()
    finding.follow_ups = [f"Show detailed reviews about {finding.subjects[0]}"]
    return with_tickets(finding, tickets)


def _facts(own: pd.DataFrame, reviews: pd.DataFrame, estimated: bool) -> list[str]:
    apps = own["app"].value_counts().loc[lambda counts: counts > 0]
    affected = reviews.loc[reviews["app"].isin(apps.index), ["rating"]]
    lines = [
        f"App: {listed([f'{app} ({count:,})' if len(apps) > 1 else str(app) for app, count in apps.items()])}",
        f"Reports: {out_of(len(own), len(affected))} reviews{' (estimated by meaning)' if estimated else ''}",
    ]
    if own["rating"].notna().any():
        lines.append(f"Rating: {mean_stars(own)} stars in these reviews, against {mean_stars(affected)} overall")
    if own["date"].notna().any():
        lines.append(f"Seen: {span(own)}")
    return lines


def _causes(workspace: Workspace, subject: Subject, reports: pd.DataFrame) -> tuple[list[str], list[Quote]]:
    """The causes and problem features as the subject's own summary counts them, and a quote for each."""
    subject = replace(subject, rows=subject.rows[subject.rows["review"].isin(reports["review"])])
    behind = Finding(headline="")
    add_causes(workspace, behind, subject)
    add_features(workspace, behind, subject)
    lines = []
    for table in behind.tables:
        rows = [f"{mask_contacts(name)} ({count})" for name, count, *_ in text_rows(table)[:LISTED]]
        lines.append(f"{table.title}, with their reviews: {'; '.join(rows)}")
    return lines, behind.quotes


def _where(own: pd.DataFrame, reviews: pd.DataFrame) -> list[str]:
    versions, unknown = listed(list(map(cell_text, _versions(own, reviews))), LISTED), own["version"].isna().sum()
    gap = f"; unknown for {plural(unknown, 'report')}" if unknown else ""
    lines = [f"Affected versions: {versions + gap if versions else 'not given in these reviews'}"]
    for column, heading in (("device", "Devices"), ("os", "OS")):
        counts = own[column].value_counts()
        if names := [f"{name} ({count:,})" for name, count in counts[counts > 0].items()]:
            lines.append(f"{heading}: {listed(names, LISTED)}")
    return lines


def _versions(own: pd.DataFrame, reviews: pd.DataFrame) -> list[Tally]:
    """Most reports first, each out of that version's reviews."""
    hits, sizes = (each.groupby(["app", "version"], observed=True).size() for each in (own, reviews))
    counts = pd.DataFrame({"hits": hits, "size": sizes.reindex(hits.index)}).reset_index()
    several = own["app"].nunique() > 1
    return [
        Tally(name=f"{app} {version}" if several else version, count=count, of=size)
        for app, version, count, size in counts.sort_values("hits", ascending=False, kind="stable").to_numpy()
    ]


def _evidence(workspace: Workspace, quotes: list[Quote]) -> list[str]:
    stored = get_reviews(workspace, [quote.key for quote in quotes])
    lines = ["Evidence:"]
    for quote in quotes:
        source = [f"review {quote.id}", quote.rating and plural(quote.rating, "star"), quote.date]
        source += [quote.version and f"version {quote.version}", stored[quote.key].url]
        lines.append(f"- “{quote.shown}” ({', '.join(str(part) for part in source if part)})")
    return lines
