"""What the chat model is shown of a finding, which is also all that its sentences are checked against."""

import re
from collections import defaultdict
from dataclasses import dataclass, field

from sorespot.indexes.store.frames import all_reviews
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.cell_text import text_rows
from sorespot.tools.finding import Finding, Quote
from sorespot.tools.shared.evidence import best_quotes
from sorespot.tools.shared.subject import find_subject

ROWS, EACH = 3, 4  # topics or causes, and excerpts of each: about 350 tokens, which two cores read in 4 s
MOST_ROWS = 8
LONGEST = 150  # characters of an excerpt


@dataclass(frozen=True)
class Passage:
    label: str = ""  # the topic, cause or row
    figures: str = ""  # computed
    excerpts: list[str] = field(default_factory=list)  # users' words

    def __str__(self) -> str:
        lines = [": ".join(filter(None, [self.label, self.figures])), *(f'- "{each}"' for each in self.excerpts)]
        return "\n".join(filter(None, lines))


def shown_in(finding: Finding) -> list[Passage]:
    """All that a capable model reads of a finding."""
    apps = re.split("[;:]", finding.scope or "")[0].split(". ")[-1]  # a headline leaves them to the scope
    headline = " ".join(filter(None, [apps and f"{apps}:", finding.caveat, finding.headline]))
    passages = [Passage(figures=headline), Passage(figures=" ".join([finding.scope or "", *finding.notes]))]
    passages += [Passage(f"review {quote.key}", excerpts=excerpts_of([quote])) for quote in finding.quotes[:MOST_ROWS]]
    for table in finding.tables[:2]:
        first = int(table.columns[0] in ("#", ""))
        for label, *cells in (row[first:] for row in text_rows(table)[:MOST_ROWS]):
            named = (f"{cell} {column.lower()}" for column, cell in zip(table.columns[first + 1 :], cells, strict=True))
            passages.append(Passage(label, ", ".join(named)))
    return passages


def voices_of(workspace: Workspace, finding: Finding, most: int = ROWS) -> list[Passage]:
    """Users' words for the first rows that the finding quotes. Rows with a single quote are taken together."""
    quoted: dict[str, list[Quote]] = defaultdict(list)
    for quote in finding.quotes:
        quoted[(quote.note or "").split(": ", 1)[-1]].append(quote)
    passages: list[Passage] = []
    loose = quoted.pop("", [])
    for name, quotes in quoted.items():
        if len(passages) == most:
            break
        used = {excerpt for passage in passages for excerpt in passage.excerpts}
        excerpts = [each for each in excerpts_of(_varied(workspace, finding, name) or quotes) if each not in used]
        passages += [Passage(name, excerpts=excerpts[:EACH])] if len(excerpts) > 1 else []
        loose += quotes if len(excerpts) == 1 else []
    if len(loose) > 1 and len(passages) < most:
        passages.append(Passage(excerpts=excerpts_of(loose)[: EACH + 2]))
    return passages


def excerpts_of(quotes: list[Quote]) -> list[str]:
    texts = dict.fromkeys(" ".join(quote.shown.split()) for quote in quotes)
    return [text if len(text) <= LONGEST else f"{text[:LONGEST].rsplit(' ', 1)[0]}…" for text in texts]


def _varied(workspace: Workspace, finding: Finding, name: str) -> list[Quote]:
    """One from each of the row's largest causes, and then others that differ."""
    if name not in finding.references:
        return []
    reviews = all_reviews(workspace)
    rows = find_subject(workspace, finding.references[name], reviews[reviews.index.isin(finding.review_keys)]).rows
    causes = rows["cause"].value_counts().index[:EACH]
    quotes = [quote for cause in causes for quote in best_quotes(workspace, rows[rows["cause"] == cause], 1)]
    return quotes + best_quotes(workspace, rows[~rows["review"].isin([quote.key for quote in quotes])], EACH)
