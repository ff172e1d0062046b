"""What lies behind a subject: its causes and its problem features, each with a count and a quote."""

import pandas as pd

from sorespot.analysis.encoder import load_encoder
from sorespot.indexes.search.features import all_features
from sorespot.indexes.store.frames import APPROVING, UNGROUPED, all_causes
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.cells import Cell, Count, share_cell
from sorespot.tools.finding import Finding, Table
from sorespot.tools.shared.evidence import best_quotes, plural, share
from sorespot.tools.shared.ranking import topic_sizes
from sorespot.tools.shared.subject import Subject

LEAST_CAUSES, MOST_CAUSES, ENOUGH = 5, 10, 0.85  # between those, rows are added until they cover this share
FEATURES, LEAST_SHARE = 5, 0.02
SAME_MEANING = 0.93


def add_causes(workspace: Workspace, finding: Finding, subject: Subject) -> None:
    critical = subject.rows[~subject.rows["type"].isin(APPROVING)]
    rows = subject.rows if len(critical) < len(subject.rows) / 2 else critical
    rows = rows[rows["cause"] != UNGROUPED]
    general = f"{subject.name}, in general"  # under the subject's own name, a follow-up could mean either
    names = rows["cause"].map(all_causes(workspace))
    rows = rows.assign(name=names.mask(names.isin(_restating(workspace, subject.name, names)), general))
    sizes, total = _sizes(rows), len(subject.mentions)
    count = min(LEAST_CAUSES, len(sizes))
    while count < min(MOST_CAUSES, len(sizes)) and _covered(rows, sizes.head(count)) < ENOUGH * total:
        count += 1
    if count:
        shown = sizes.head(count)
        finding.tables.append(_quoted_table(workspace, "Causes", "Cause", rows, shown, total, finding))
        ids = rows[rows["name"].isin(shown.index)].groupby("name")["cause"].unique()
        finding.references |= {str(name): "cause:" + ",".join(map(str, sorted(own))) for name, own in ids.items()}
        covered = _covered(rows, shown)
        if count > 1 and shown.index[0] != general:
            finding.headline += f" The main cause is “{shown.index[0]}”, in {plural(shown.iloc[0], 'review')}."
        finding.notes.append(
            f"The causes listed cover {covered:,} of these reviews ({share(covered, total)}). Some have several."
        )


def _restating(workspace: Workspace, subject: str, names: "pd.Series[str]") -> list[str]:
    """Those that only say the subject again, as "cannot log in" does of "can't log in"."""
    texts = [subject, *names.value_counts().index[: 2 * MOST_CAUSES]]
    vectors = load_encoder(workspace.weights).embed(texts)
    return [text for text, likeness in zip(texts, vectors @ vectors[0], strict=True) if likeness >= SAME_MEANING]


def add_features(workspace: Workspace, finding: Finding, subject: Subject) -> None:
    rows = subject.rows.merge(all_features(workspace), on=["sentence", "remark"])
    sizes, total = _sizes(rows), len(subject.mentions)
    if len(sizes := sizes[sizes >= LEAST_SHARE * total].head(FEATURES)):
        finding.tables.append(_quoted_table(workspace, "Problem features", "Feature", rows, sizes, total, finding))


def _quoted_table(
    workspace: Workspace,
    title: str,
    noun: str,
    rows: pd.DataFrame,
    sizes: "pd.Series[int]",
    total: int,
    finding: Finding,
) -> Table:
    """Adds a quote for each row to the finding, from a review not yet quoted where there is one."""
    cells: list[list[Cell]] = []
    for name, size in sizes.items():
        own = rows[rows["name"] == name]
        fresh = own[~own["review"].isin([quote.key for quote in finding.quotes])]
        finding.quotes += best_quotes(workspace, fresh, 1, f"{noun.lower()}: {name}")
        cells.append([str(name), Count.of(own["review"]), share_cell(size, total)])
    return Table(title=title, columns=[noun, "Reviews", "Share"], rows=cells)


def _sizes(rows: pd.DataFrame) -> "pd.Series[int]":
    sizes = topic_sizes(rows.drop_duplicates(["name", "review"]))
    return sizes[sizes > 1]


def _covered(rows: pd.DataFrame, sizes: "pd.Series[int]") -> int:
    return int(rows["review"][rows["name"].isin(sizes.index)].nunique())
