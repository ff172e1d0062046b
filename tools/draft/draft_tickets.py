import pandas as pd
from pydantic import Field

from sorespot.analysis.masking import mask_contacts
from sorespot.indexes.store.filter import select
from sorespot.indexes.store.records import get_reviews
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.cell_text import cell_text
from sorespot.tools.cells import Cell, Tally
from sorespot.tools.finding import Finding, Quote, Table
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
from sorespot.tools.shared.subject import SubjectText, find_subject
from sorespot.tools.shared.window import span
from sorespot.tools.tool import Filtered, tool

EVIDENCE = 3
LISTED = 5
DETAILED_LENGTH = 200  # characters: longer sentences say what the user was doing


class TicketArguments(Filtered):
    subjects: list[SubjectText] = Field(default=[], max_length=10, description="One ticket each; none means top bugs")
    limit: int = Field(default=3, ge=1, le=10, description="How many top bugs, if there are no subjects")


@tool
def draft_tickets(workspace: Workspace, args: TicketArguments) -> Finding:
    """Draft tickets for a bug tracker, with counts, affected versions and quoted evidence. Nothing is filed."""
    reviews = select(workspace, args.filter)
    if reviews.empty:
        return no_reviews(workspace, args.filter)
    finding = Finding(headline="", scope=scope(workspace, args.filter, reviews), summarise=False)
    found, estimated = {}, set()
    for text in args.subjects:
        subject = find_subject(workspace, text, reviews)
        found[subject.label] = reports_of(subject)[0]
        estimated |= {subject.label} if subject.method == "meaning" else set()
    if not args.subjects:
        members = topic_members(workspace, reviews, ["fault"])
        found = {str(name): members[members["name"] == name] for name in topic_sizes(members).index[: args.limit]}
    unfounded = listed([quoted(text) for text, rows in found.items() if rows.empty])
    found = {text: rows for text, rows in found.items() if len(rows)}
    if not found:
        finding.headline = f"None of these reviews reports {unfounded or 'a recurring bug'}, so I drafted no ticket."
        return finding

    tickets = []
    cells: list[list[Cell]] = []
    for rank, (text, rows) in enumerate(found.items(), 1):
        own = reviews.loc[rows["review"]]
        quotes = best_quotes(workspace, rows, EVIDENCE, text, DETAILED_LENGTH)
        request = (rows["type"] == "request").mean() > 0.5
        lines = [*_facts(text, own, reviews, request, text in estimated), *_evidence(workspace, quotes, request)]
        tickets.append("\n".join(lines))
        finding.quotes += quotes[:1]
        cells.append([rank, text, len(own), own["rating"].mean(), next(iter(_versions(own, reviews)), None)])
    finding.headline = f"I drafted {plural(len(tickets), 'ticket')} to paste into your tracker. Nothing has been filed."
    finding.headline += f" No review reports {unfounded}." if unfounded else ""
    finding.draft = "\n\n---\n\n".join(tickets)
    finding.tables = [Table(columns=["#", "Ticket", "Reviews", "Mean stars", "Most reports on"], rows=cells)]
    finding.subjects, finding.notes = list(found), coverage_notes(reviews)
    finding.review_keys = pd.concat(found.values())["review"].unique().tolist()
    finding.follow_ups = [f"Show detailed reviews about {finding.subjects[0]}"]
    return finding


def _facts(text: str, own: pd.DataFrame, reviews: pd.DataFrame, request: bool, estimated: bool) -> list[str]:
    apps = own["app"].value_counts().loc[lambda counts: counts > 0]
    affected = reviews.loc[reviews["app"].isin(apps.index), ["rating"]]
    title = mask_contacts(" ".join(text.strip('“”"').split()))
    lines = [
        f"Title: {'Request: ' if request else ''}{title[:1].upper()}{title[1:]}",
        f"App: {listed([f'{app} ({count:,})' if len(apps) > 1 else str(app) for app, count in apps.items()])}",
        f"Reports: {out_of(len(own), len(affected))} reviews{' (estimated by meaning)' if estimated else ''}",
    ]
    if own["rating"].notna().any():
        lines.append(f"Rating: {mean_stars(own)} stars in these reviews, against {mean_stars(affected)} overall")
    if own["date"].notna().any():
        lines.append(f"Seen: {span(own)}")
    versions, unknown = listed(list(map(cell_text, _versions(own, reviews))), LISTED), own["version"].isna().sum()
    gap = f"; unknown for {plural(unknown, 'report')}" if unknown else ""
    lines.append(f"Affected versions: {versions + gap if versions else 'not given in these reviews'}")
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


def _evidence(workspace: Workspace, quotes: list[Quote], request: bool) -> list[str]:
    stored = get_reviews(workspace, [quote.key for quote in quotes])
    lines = [] if request else ["Steps to reproduce: not established; the reviewers' own words follow."]
    lines.append("Evidence:")
    for quote in quotes:
        source = [f"review {quote.id}", quote.rating and plural(quote.rating, "star"), quote.date]
        source += [quote.version and f"version {quote.version}", stored[quote.key].url]
        lines.append(f"- “{quote.shown}” ({', '.join(str(part) for part in source if part)})")
    return lines
