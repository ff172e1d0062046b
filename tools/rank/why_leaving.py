import re
from collections import Counter

import pandas as pd

from sorespot.analysis.rivals import destinations, spelling_as_name
from sorespot.indexes.store.filter import select
from sorespot.indexes.store.frames import PROBLEMS, sentences_of
from sorespot.indexes.store.full_text import example_uses
from sorespot.indexes.store.texts import review_texts
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.cells import Cell, Count, share_cell
from sorespot.tools.finding import Chart, Finding, Point, Table
from sorespot.tools.shared.contrast import SMALL_SAMPLE, listed, out_of, topic_quotes
from sorespot.tools.shared.evidence import best_quotes, coverage_notes, no_reviews, plural, scope
from sorespot.tools.shared.ranking import topic_members, topic_sizes
from sorespot.tools.tool import Filtered, tool

TOPICS = 8
RIVALS = 6
CANDIDATES = 60
USES = 150  # sentences read to see whether a word is written as a name
STATED = (
    "This is an estimate of what reviewers say they did or will do. It is not a churn rate: most people who leave "
    "write nothing, and some who threaten to leave stay."
)


@tool
def why_leaving(workspace: Workspace, args: Filtered) -> Finding:
    """Show why reviewers say they are leaving, uninstalling or cancelling, and the rivals that they name."""
    reviews = select(workspace, args.filter)
    if reviews.empty:
        return no_reviews(workspace, args.filter)
    leavers = reviews[(reviews["leaving"] > 0) & ~reviews["spam"]]
    finding = Finding(
        headline=f"{out_of(len(leavers), len(reviews))} reviews say that the writer has left or means to.",
        scope=scope(workspace, args.filter, reviews),
        notes=[STATED, *coverage_notes(reviews)],
        review_keys=leavers.index.tolist(),
        summarise=not leavers.empty,
    )
    if leavers.empty:
        return finding
    members = topic_members(workspace, leavers, PROBLEMS)
    sizes = topic_sizes(members).head(TOPICS)
    finding.subjects = [str(name) for name in sizes.index]
    if len(sizes):
        finding.headline += f" Their most common complaint is “{sizes.index[0]}”, in {plural(sizes.iloc[0], 'review')}."
        finding.tables = [_reasons(leavers, members, finding.subjects)]
        points = [Point(x=size, y=str(name)) for name, size in sizes.items()]
        finding.charts = [Chart(kind="bar", title="Why they leave", x_label="Reviews", y_label="Topic", points=points)]
        finding.follow_ups = ["Summarise the first one", "What should we fix first?"]
    fewest = 1 + (len(leavers) > SMALL_SAMPLE)  # among many reviews, a name met once is more often a slip
    if rivals := [(name, count) for name, count in _rivals(workspace, leavers)[:RIVALS] if count >= fewest]:
        finding.headline += f" They name {listed([f'{name} ({count:,})' for name, count in rivals[:3]])}."
        rows: list[list[Cell]] = [[name, count] for name, count in rivals]
        finding.tables.append(Table(title="Alternatives that they name", columns=["Name", "Reviews"], rows=rows))
        finding.notes.append("Names are picked out by wording such as “switching to”, so some may be missed or wrong.")
    else:
        finding.headline += f" I found no rival that they name{'' if fewest == 1 else ' more than once'}."
    farewells = sentences_of(workspace, leavers["leaving"].nlargest(50).index)
    finding.quotes = best_quotes(workspace, farewells.assign(closeness=farewells["leaving"].clip(upper=2) / 10), 2)
    unquoted = members[~members["review"].isin([quote.key for quote in finding.quotes])]
    finding.quotes += topic_quotes(workspace, unquoted, finding.subjects[:3])
    return finding


def _reasons(leavers: pd.DataFrame, members: pd.DataFrame, names: list[str]) -> Table:
    own = [leavers.loc[members.loc[members["name"] == name, "review"], ["rating"]] for name in names]
    rows: list[list[Cell]] = [
        [rank, name, Count.of(rated.index), share_cell(len(rated), len(leavers)), rated["rating"].mean()]
        for rank, (name, rated) in enumerate(zip(names, own, strict=True), 1)
    ]
    return Table(columns=["#", "Complaint", "Reviews", "Share of those leaving", "Mean stars"], rows=rows)


def _rivals(workspace: Workspace, leavers: pd.DataFrame) -> list[tuple[str, Count]]:
    """The reviews that name each alternative, most first. An app is no rival of its own."""
    written = review_texts(workspace, leavers.index)
    texts = written["title"] + ". " + written["text"]
    candidates = Counter(name for text in texts for name in sorted(destinations(text)))
    loaded = {str(app).lower(): str(app) for app in leavers["app"].cat.categories}
    names = dict(loaded)
    for word, _ in candidates.most_common(CANDIDATES):
        if spelling := spelling_as_name(word, example_uses(workspace, word, USES)):
            names.setdefault(word, spelling)
    # A loaded app may be called by an everyday word, so it counts only with its capital or after "switching to".
    patterns = [f"(?i:{re.escape(word)})" if word in candidates else re.escape(names[word]) for word in names]
    mention = re.compile(rf"\b(?:{'|'.join(sorted(patterns, key=len, reverse=True))})(?!\w)")
    naming: dict[str, list[int]] = {}
    for key, text, app in zip(texts.index, texts, leavers.loc[texts.index, "app"], strict=True):
        for word in sorted({found.lower() for found in mention.findall(text)}):
            if word in names and not _same_app(word, app):
                naming.setdefault(names[word], []).append(key)
    return sorted(((name, Count.of(keys)) for name, keys in naming.items()), key=lambda pair: -pair[1])


def _same_app(word: str, app: str) -> bool:
    """An app goes by part of its package id, and its tiers and hashtags start with its name."""
    word, app = (re.sub(r"\W|_", "", name.lower()) for name in (word, app))
    return word in app or word.startswith(app)
