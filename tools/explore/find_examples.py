import pandas as pd
from pydantic import Field

from sorespot.analysis.masking import longest_clear_part, mask_contacts
from sorespot.indexes.search.ranking import rank_alike, rank_reviews
from sorespot.indexes.store.filter import Filter, passing_sentences, select
from sorespot.indexes.store.records import get_reviews
from sorespot.indexes.store.texts import longest_sentences, review_texts
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.finding import Finding, Quote
from sorespot.tools.shared.evidence import best_quotes, no_reviews, plural, scope
from sorespot.tools.shared.subject import Stance, SubjectText, find_subject
from sorespot.tools.tool import Filtered, tool

GOOD_FIT = 1.0  # the search score at which a review is an example even though it was not counted
ALIKE = 0.55  # and the one at which it is like another
SEARCHED = 100
WHOLE_UP_TO = 400  # characters
DETAILED_UP_TO = 1200


class ExampleArguments(Filtered):
    subject: SubjectText | None = None
    stance: Stance = None
    like: list[int] = Field(default=[], max_length=10, description="Keys of reviews to find more like")
    limit: int = Field(default=5, ge=1, le=50)
    detailed: bool = Field(default=False, description="Prefer long reviews, such as those with steps to reproduce")
    skip: int = Field(default=0, ge=0, le=100_000, description="How many were shown already, to get further ones")
    exclude: list[int] = Field(default=[], max_length=5000, description="Keys of reviews that were shown already")


@tool
def find_examples(workspace: Workspace, args: ExampleArguments) -> Finding:
    """Show real reviews about a subject, or like given ones, or else the newest."""
    reviews = select(workspace, args.filter)
    if reviews.empty:
        return no_reviews(workspace, args.filter)
    finding = Finding(headline="", scope=scope(workspace, args.filter, reviews), summarise=False)
    counted, wanted = reviews.index, args.skip + args.limit
    if args.like:
        hits = rank_alike(workspace, args.like, reviews[~reviews["spam"]], max(SEARCHED, wanted + len(args.exclude)))
        rows = hits[hits["score"] >= ALIKE].rename(columns={"score": "closeness"})
        counted = counted[:0]
        finding.headline = "These reviews are most like it." if len(rows) else "No other review is much like it."
    elif args.subject:
        subject = find_subject(workspace, args.subject, reviews, args.stance)
        rows, finding.headline = subject.mentions, subject.tally(len(reviews))
        counted = pd.Index(rows["review"])
        finding.subjects, finding.notes = (
            [subject.label],
            [subject.note.removesuffix(" Ask for examples to inspect them.")],
        )
        if subject.method != "exact":
            rows = _with_search(workspace, subject.label, reviews, rows, guess=subject.method == "meaning")
            if subject.mentions.empty and len(rows):
                finding.headline = f"No review plainly says “{subject.label}”; these come closest."
    else:
        rows = _newest(workspace, args.filter, reviews.drop(args.exclude, errors="ignore"), wanted)
        finding.headline = (
            f"The {'newest' if reviews['date'].notna().any() else 'first'} of {plural(len(reviews), 'review')}."
        )
    seen = rows["review"].isin(args.exclude)
    fresh = rows[~seen & ~rows["sentence"].isin(rows["sentence"][seen])]
    quotes = best_quotes(workspace, _favour_long(workspace, fresh) if args.detailed else fresh, wanted)[args.skip :]
    finding.quotes = _widened(workspace, quotes, DETAILED_UP_TO if args.detailed else WHOLE_UP_TO)
    if not quotes and (len(rows) or len(counted)) and (args.skip or args.exclude):
        finding.headline += " There are no more to show."
    finding.review_keys = counted.tolist() or [quote.key for quote in quotes]  # those merely near it are not counted
    finding.follow_ups = ["Show me more"] if max(len(counted), len(rows)) > wanted + len(args.exclude) else []
    return finding


def _with_search(
    workspace: Workspace, text: str, reviews: pd.DataFrame, mentions: pd.DataFrame, guess: bool
) -> pd.DataFrame:
    """Search knows which mentions fit the wording best. If there are none it may `guess`, but never for a topic."""
    if mentions.empty and not guess:
        return mentions
    hits = rank_reviews(workspace, text, reviews[~reviews["spam"]], SEARCHED)
    if mentions.empty:
        return hits[hits["score"] >= GOOD_FIT].rename(columns={"score": "closeness"})
    scores = hits.set_index("review")["score"].reindex(mentions["review"], fill_value=0).to_numpy()
    return mentions.assign(closeness=mentions["closeness"] + 0.5 * scores)


def _newest(workspace: Workspace, wanted: Filter, reviews: pd.DataFrame, count: int) -> pd.DataFrame:
    """Each by the sentence that made it pass the filter, if one did."""
    written = reviews[reviews["analysed"] | reviews["foreign"]]
    keys = written.sort_values("date", ascending=False, kind="stable").index[:count]
    telling = [rows[rows["review"].isin(keys)] for rows in passing_sentences(workspace, wanted)]
    rows = telling[-1] if telling else longest_sentences(workspace, keys)
    rows = rows[["review", "sentence"]].drop_duplicates("review")
    return rows.assign(closeness=-keys.get_indexer(pd.Index(rows["review"])))


def _favour_long(workspace: Workspace, rows: pd.DataFrame) -> pd.DataFrame:
    lengths = review_texts(workspace, rows["review"])["text"].str.len().clip(upper=600)
    return rows.assign(closeness=rows["closeness"] + rows["review"].map(lengths) / 1500)


def _widened(workspace: Workspace, quotes: list[Quote], longest: int) -> list[Quote]:
    """Someone who asks for reviews wants the whole review, where it is short enough to read."""
    reviews = get_reviews(workspace, [quote.key for quote in quotes])
    for quote in quotes:
        text = (reviews[quote.key].text or "").strip()
        if quote.quote in text and len(text) <= longest:
            quote.quote = longest_clear_part(text)
            quote.masked = None if quote.quote == text else mask_contacts(text)
    return quotes
