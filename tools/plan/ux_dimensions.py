import pandas as pd

from sorespot.analysis.encoder import load_encoder
from sorespot.analysis.labels import DIMENSIONS
from sorespot.analysis.ux.words import tokenise, uxwe_lda
from sorespot.indexes.store.filter import select
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.cells import Cell, Count, count_cell
from sorespot.tools.finding import Chart, Finding, Point, Table
from sorespot.tools.shared.dimension_evidence import SIDES, dimension_sentences, titled
from sorespot.tools.shared.evidence import coverage_notes, no_reviews, plural, scope, share
from sorespot.tools.shared.rating_effects import readable, typical_quotes
from sorespot.tools.tool import Filtered, tool

SAMPLED_REVIEWS = 300  # for each side of each dimension
FEWEST_SENTENCES = 30
WORDS = 6


@tool
def ux_dimensions(workspace: Workspace, args: Filtered) -> Finding:
    """Praise and complaints by UX dimension (looks, ease of use, speed, reliability, fun, novelty), with the words
    that users choose for each."""
    reviews = select(workspace, args.filter)
    if reviews.empty:
        return no_reviews(workspace, args.filter)
    read = readable(reviews)
    signs = read[list(DIMENSIONS)]
    judging = read.index[signs.any(axis=1)]
    finding = Finding(
        headline=f"{len(judging):,} of {plural(len(reviews), 'review')} ({share(len(judging), len(reviews))}) "
        "praise or criticise a UX dimension.",
        scope=scope(workspace, args.filter, reviews),
        notes=coverage_notes(reviews),
        review_keys=judging.tolist(),
        summarise=not judging.empty,
    )
    if judging.empty:
        return finding

    counts = pd.DataFrame({sign: (signs == sign).sum() for sign in (-1, 1)})
    counts = counts.loc[counts[-1].sort_values(ascending=False, kind="stable").index]
    for sign, verb in ((-1, "criticised"), (1, "praised")):
        if most := counts[sign].max():
            finding.headline += f" Most {verb}: {titled(str(counts[sign].idxmax()))}, in {plural(most, 'review')}."
    finding.subjects = counts.index.tolist()
    sentences = dimension_sentences(workspace, read, SAMPLED_REVIEWS)
    finding.tables = [_table(reviews, read, finding.subjects), *_words(workspace, sentences, finding.subjects)]
    points = [
        Point(x=counts[sign][name], y=titled(name), series=SIDES[sign]) for name in counts.index for sign in SIDES
    ]
    finding.charts = [Chart(kind="bar", title="UX dimensions", x_label="Reviews", y_label="Dimension", points=points)]
    evidence = {}
    for name in finding.subjects:
        sign = 1 if counts[1][name] > counts[-1][name] else -1
        evidence[f"{titled(name)}, {SIDES[sign]}"] = sentences[
            (sentences["name"] == name) & (sentences["sign"] == sign)
        ]
    finding.quotes = typical_quotes(workspace, read, evidence)
    finding.notes.insert(
        0,
        "A model tags each sentence, so counts are estimates. “Pretty but slow” counts as praise of one dimension and "
        "a complaint about another. The words come from a topic model of a sample of those sentences.",
    )
    finding.follow_ups = ["What is a must-have and what is a nice-to-have?", "What should we fix first?"]
    return finding


def _table(reviews: pd.DataFrame, read: pd.DataFrame, names: list[str]) -> Table:
    rows = []
    for name in names:
        row: dict[str, Cell] = {"Dimension": titled(name)}
        for sign, heading, verb in ((1, "Praise", "praised"), (-1, "Complaints", "criticised")):
            own = read.loc[read[name] == sign, ["rating"]]
            row[heading] = count_cell(Count.of(own.index), len(reviews))
            row |= {f"Stars when {verb}": own["rating"].mean()} if reviews["rating"].notna().any() else {}
        rows.append(row)
    return Table(columns=list(rows[0]), rows=[list(row.values()) for row in rows])


def _words(workspace: Workspace, sentences: pd.DataFrame, names: list[str]) -> list[Table]:
    """The topic model's words for each dimension, each under the side whose sentences hold most of its uses."""
    texts = sentences["text"].drop_duplicates().sort_values()
    documents = pd.Series(tokenise(texts.tolist()), texts.to_numpy())
    if documents.map(bool).sum() < FEWEST_SENTENCES:
        return []
    topics = uxwe_lda(documents.tolist(), load_encoder(workspace.weights).embed)
    uses = documents.explode().value_counts()
    rows: list[list[Cell]] = []
    for name in names:
        words, cells = topics.words_of(name), []
        for sign in SIDES:
            side = sentences.loc[(sentences["name"] == name) & (sentences["sign"] == sign), "text"].unique()
            own = documents[side].explode().value_counts()
            cells.append(", ".join([word for word in words if own.get(word, 0) > uses[word] / 2][:WORDS]))
        if any(cells):
            rows.append([titled(name), *(cell or None for cell in cells)])
    return [Table(title="Their words", columns=["Dimension", "In praise", "In complaints"], rows=rows)] if rows else []
