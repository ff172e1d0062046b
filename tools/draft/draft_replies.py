import pandas as pd
from pydantic import Field

from sorespot.analysis.labels import REMARK_TYPES
from sorespot.analysis.masking import mask_contacts
from sorespot.analysis.replies import LONGEST_REPLY, themed_reply, write_reply
from sorespot.indexes.store.filter import select
from sorespot.indexes.store.frames import all_remarks, sentences_of
from sorespot.indexes.store.texts import remark_phrases
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.finding import Finding
from sorespot.tools.shared.contrast import listed, reports_of
from sorespot.tools.shared.evidence import no_reviews, plural, quote_sentences, scope
from sorespot.tools.shared.subject import SubjectText, find_subject
from sorespot.tools.tool import Filtered, tool

HAPPY = 4  # stars


class ReplyArguments(Filtered):
    subject: SubjectText | None = None
    limit: int = Field(default=5, ge=1, le=50)
    reviews: list[int] = Field(default=[], description="The keys of particular reviews to answer")


@tool
def draft_replies(workspace: Workspace, args: ReplyArguments) -> Finding:
    """Draft public replies to the newest unanswered reviews, promising nothing. Nothing is posted."""
    reviews = select(workspace, args.filter)
    if reviews.empty:
        return no_reviews(workspace, args.filter)
    finding = Finding(headline="", scope=scope(workspace, args.filter, reviews), summarise=False)
    about = None
    if args.reviews:
        reviews = reviews[reviews.index.isin(args.reviews)]
    elif args.subject:
        subject = find_subject(workspace, args.subject, reviews)
        about, finding.notes = reports_of(subject)
        reviews, finding.subjects = reviews.loc[about["review"]], [subject.label]
    answered = reviews["replied"] & (args.filter.replied is None and not args.reviews)
    finding.notes += _left_out(reviews[~answered], int(answered.sum()))
    waiting = reviews[~answered & reviews["analysed"] & ~reviews["spam"]]
    if waiting.empty:
        finding.headline = f"I drafted no replies: of {plural(len(reviews), 'matching review')}, none is one to answer."
        return finding

    unhappy = (waiting["rating"] < HAPPY) | (waiting["rating"].isna() & waiting["vague_negative"])
    queue = waiting[["rating", "date"]].assign(
        unhappy=unhappy | (waiting["rating"].isna() & _complain(workspace, waiting))
    )
    chosen = queue.sort_values(["unhappy", "date"], ascending=False, kind="stable").head(args.limit)
    points = _main_points(workspace, chosen, about)
    finding.quotes = quote_sentences(workspace, points.reset_index())
    drafts = []
    for turn, quote in enumerate(finding.quotes):
        point = points.loc[quote.key].to_dict()
        reply = mask_contacts(write_reply(point["type"], point["phrase"], point["text"], turn))
        source = ", ".join(str(part) for part in (quote.app, quote.rating and plural(quote.rating, "star")) if part)
        drafts.append(f"To review {quote.id} ({source}): “{quote.shown}”\n{reply}")
    finding.draft, finding.review_keys = "\n\n".join(drafts), [quote.key for quote in finding.quotes]
    order = f", the unhappy and {'newest' if chosen['date'].notna().any() else 'first'} ones first"
    finding.headline = (
        f"I drafted replies to {len(drafts):,} of {plural(len(waiting), 'review')}"
        f"{order if len(drafts) < len(waiting) else ''}. Nothing has been posted."
    )
    finding.notes.append(
        f"Each is in English, fits Google Play's {LONGEST_REPLY} characters and promises nothing. "
        "Read it against the whole review, and add your support address."
    )
    finding.follow_ups = ["Draft tickets for the top bugs"]
    return finding


def _complain(workspace: Workspace, reviews: pd.DataFrame) -> "pd.Series[bool]":
    remarks = all_remarks(workspace)
    complaining = remarks.loc[remarks["type"].isin(["fault", "complaint"]), "review"]
    return pd.Series(reviews.index.isin(complaining), reviews.index)


def _main_points(workspace: Workspace, chosen: pd.DataFrame, about: pd.DataFrame | None) -> pd.DataFrame:
    """For each review, the `sentence` to answer, its `text`, and the `type` and `phrase` of its remark."""
    sentences = sentences_of(workspace, chosen.index)[["review", "sentence", "text"]]
    remarks = remark_phrases(workspace, sentences["sentence"])
    rows = sentences.merge(remarks, how="left").join(chosen["unhappy"], on="review")
    # Praise in an unhappy review is what they used to like, or sarcasm: never answer it with "glad you enjoy it".
    misread = rows["unhappy"] & (rows["type"] == "praise")
    rows.loc[misread, ["type", "phrase"]] = None
    rows["rank"] = rows["type"].map({name: max(rank, 1) for rank, name in enumerate(REMARK_TYPES)}).astype(float)
    # A long review makes several points, and one that has a reply of its own beats one that would only be echoed.
    rows["rank"] -= 0.5 * rows["phrase"].fillna("").map(themed_reply).notna()
    if about is not None:
        rows["rank"] = rows["rank"].fillna(len(REMARK_TYPES)) - 10 * rows["sentence"].isin(about["sentence"])
    rows["type"] = rows["type"].fillna(rows["unhappy"].map({True: "complaint", False: "praise"}))
    rows = rows.sort_values("rank", kind="stable").drop_duplicates("review").fillna({"phrase": ""})
    return rows.set_index("review").loc[chosen.index].rename_axis("review")


def _left_out(reviews: pd.DataFrame, answered: int) -> list[str]:
    notes = [f"Left out as already answered: {plural(answered, 'review')}."] if answered else []
    foreign = reviews.loc[reviews["foreign"], "language"].value_counts()
    if names := [f"{_language(str(code))} ({count:,})" for code, count in foreign[foreign > 0].items()]:
        notes.append(f"Left out because I only draft in English: {listed(names, 8)}.")
    if rest := ((~reviews["analysed"] | reviews["spam"]) & ~reviews["foreign"]).sum():
        notes.append(f"Left out as spam, without words or not yet analysed: {plural(rest, 'review')}.")
    return notes


def _language(code: str) -> str:
    import pycountry

    stem = code.replace("_", "-").split("-")[0]
    found = pycountry.languages.get(**{"alpha_2" if len(stem) == 2 else "alpha_3": stem})
    return "unidentified" if stem in ("und", "en") else str(found.name) if found else code
