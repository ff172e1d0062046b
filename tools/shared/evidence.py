"""The parts that findings share: the scope line, shares, quotes and notes on coverage."""

import numpy as np
import pandas as pd

from sorespot.analysis.labels import VECTOR_SIZE
from sorespot.analysis.masking import longest_clear_part, mask_contacts
from sorespot.indexes.sources.sample import is_sample
from sorespot.indexes.store.blobs import unpack_vectors
from sorespot.indexes.store.filter import BY_CONTENT, Filter, select
from sorespot.indexes.store.frames import all_reviews
from sorespot.indexes.store.other_languages import FAILURE
from sorespot.indexes.store.records import get_reviews
from sorespot.indexes.store.texts import sentence_lengths_and_vectors, sentence_texts
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.cell_text import MISSING, percent
from sorespot.tools.finding import Finding, Quote

TOO_ALIKE = 0.88
MUCH_UNREAD = 0.1  # of the reviews asked about


def plural(count: float, noun: str) -> str:
    return f"{count:,.0f} {noun}{'' if count == 1 else 's'}"


def share(part: float, whole: float) -> str:
    return percent(part / whole) if whole else MISSING


def mean_stars(reviews: pd.DataFrame) -> str:
    return f"{reviews['rating'].mean():.2f}" if reviews["rating"].notna().any() else "–"


def scope(workspace: Workspace, wanted: Filter, reviews: pd.DataFrame) -> str:
    """The filters and "n of N reviews", where N covers the apps asked about."""
    everything = select(workspace, Filter(apps=wanted.apps))
    apps = all_reviews(workspace)["app"].cat.categories
    described = wanted.model_copy(update={"apps": wanted.apps or (list(apps) if len(apps) <= 3 else [])}).describe()
    line = f"{described}: {len(reviews):,} of {plural(len(everything), 'review')}"
    if reviews["date"].notna().any():
        line += f", written {reviews['date'].min():%Y-%m-%d} to {reviews['date'].max():%Y-%m-%d}"
    return f"Fictional sample. {line}" if is_sample(workspace) else line


def no_reviews(workspace: Workspace, wanted: Filter) -> Finding:
    dates = select(workspace, Filter(apps=wanted.apps))["date"].dropna()
    dated = (wanted.since or wanted.until) and len(dates)
    return Finding(
        headline="0 reviews match those filters.",
        scope=scope(workspace, wanted, select(workspace, wanted)),
        notes=[f"The loaded reviews run from {dates.min():%Y-%m-%d} to {dates.max():%Y-%m-%d}."] if dated else [],
        summarise=False,
    )


def coverage_notes(reviews: pd.DataFrame) -> list[str]:
    """What an analysis of these reviews' text could not see."""
    gaps = {
        "pending": "Still waiting for analysis: {}. Run `sorespot import` again, or leave the page open.",
        "foreign": "Not analysed because they are not in English: {}.",
        "spam": "Left out as spam: {}.",
    }
    return [note.format(plural(reviews[gap].sum(), "review")) for gap, note in gaps.items() if reviews[gap].any()]


def unread_caveat(workspace: Workspace, wanted: Filter) -> str | None:
    """What an answer has to say first, if much of the text that it is about has not been read."""
    everything, failure = all_reviews(workspace), workspace.setting(FAILURE)
    if not (everything["foreign"] | everything["pending"]).any():
        return None
    reviews = select(workspace, Filter(**wanted.model_dump(exclude=BY_CONTENT)))
    foreign, pending = int(reviews["foreign"].sum()), int(reviews["pending"].sum())
    if foreign + pending < max(1, MUCH_UNREAD * len(reviews)) and not (failure and foreign):
        return None
    why = "they are still waiting for analysis" if pending > foreign else "they are not in English"
    remedy = "Import again to finish, or leave the page open." if pending > foreign else why_unread(workspace)
    return (
        f"{foreign + pending:,} of {plural(len(reviews), 'review')} ({share(foreign + pending, len(reviews))}) "
        f"went unread, because {why}. {remedy}"
    )


def why_unread(workspace: Workspace) -> str:
    """Why some sentences in other languages have not been read, and what would change that."""
    if workspace.setting(FAILURE):
        return "The model for other languages could not be downloaded: import again when online."
    if is_sample(workspace):
        return "The sample reads English only."
    return "Other languages are read once they reach 5% of an app's reviews, or with `sorespot import --all-languages`."


def quote_sentences(workspace: Workspace, rows: pd.DataFrame, note: str | None = None) -> list[Quote]:
    """A quote for each row's `review` and `sentence`."""
    reviews = get_reviews(workspace, rows["review"])
    texts = sentence_texts(workspace, rows["sentence"])
    return [
        Quote(
            key=key,
            id=review.id,
            app=review.app,
            quote=clear,
            masked=None if clear == texts[sentence].strip() else mask_contacts(texts[sentence]),
            rating=review.rating,
            date=review.date.date().isoformat() if review.date else None,
            version=review.version,
            note=note,
        )
        for key, sentence in zip(rows["review"].tolist(), rows["sentence"].tolist(), strict=True)
        if (review := reviews.get(key)) and (clear := longest_clear_part(texts.get(sentence, "")))
    ]


def best_quotes(
    workspace: Workspace, rows: pd.DataFrame, count: int, note: str | None = None, ideal_length: int = 110
) -> list[Quote]:
    """Quotes that are on the point, say enough, and differ from each other. `rows` has a `closeness` as well."""
    pool = rows.sort_values("closeness", ascending=False, kind="stable").drop_duplicates("review")
    pool = pool.drop_duplicates("sentence").head(max(60, 10 * count, len(pool) // 20))
    details = sentence_lengths_and_vectors(workspace, pool["sentence"])
    if details.empty:
        return []
    pool = pool[["review", "sentence", "closeness"]].merge(details, on="sentence")
    pool["merit"] = pool["closeness"] - 0.06 * np.abs(np.log(pool["length"] / ideal_length))
    pool = pool.sort_values("merit", ascending=False, kind="stable")
    vectors = unpack_vectors(vector or bytes(VECTOR_SIZE) for vector in pool["vector"])
    chosen: list[int] = []
    for row, vector in enumerate(vectors):
        if len(chosen) < count and not (vectors[chosen] @ vector > TOO_ALIKE).any():
            chosen.append(row)
    chosen += [row for row in range(len(pool)) if row not in chosen][: count - len(chosen)]
    return quote_sentences(workspace, pool.iloc[chosen], note)
