import pandas as pd
from pydantic import Field

from sorespot.analysis.labels import REMARK_TYPES
from sorespot.analysis.language import ENGLISH, UNKNOWN, detect_language
from sorespot.analysis.masking import mask_contacts
from sorespot.analysis.replies import LONGEST_REPLY, fixed_reply
from sorespot.indexes.store.filter import select
from sorespot.indexes.store.frames import all_remarks, sentences_of
from sorespot.indexes.store.texts import longest_sentences, remark_phrases, review_texts
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.draft.joining import with_replies
from sorespot.tools.finding import Finding, Reply
from sorespot.tools.shared.contrast import reports_of
from sorespot.tools.shared.evidence import no_reviews, plural, quote_sentences, scope
from sorespot.tools.shared.subject import SubjectText, find_subject
from sorespot.tools.tool import Filtered, tool

HAPPY = 4  # stars
ADVICE = (
    f"Each fits Google Play's {LONGEST_REPLY} characters and is checked for promises. "
    "Read it against the whole review, and add your support address."
)


class ReplyArguments(Filtered):
    subject: SubjectText | None = None
    limit: int = Field(default=5, ge=1, le=50)
    reviews: list[int] = Field(default=[], description="The keys of particular reviews to answer")
    text: str | None = Field(default=None, max_length=20_000, description="A pasted review to answer instead")


@tool
def draft_replies(workspace: Workspace, args: ReplyArguments) -> Finding:
    """Draft public replies to the newest unanswered reviews, or to pasted text. Nothing is promised or posted."""
    if args.text is not None:
        return _to_pasted(args.text)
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
    waiting = reviews[~answered & (reviews["analysed"] | reviews["foreign"]) & ~reviews["spam"]]
    left_out = {
        "already answered": answered.sum(),
        "spam, without words or not yet analysed": (~answered).sum() - len(waiting),
    }
    finding.notes += [f"Left out as {why}: {plural(count, 'review')}." for why, count in left_out.items() if count]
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
    texts, drafts = review_texts(workspace, chosen.index), []
    for turn, quote in enumerate(finding.quotes):
        point, (title, text) = points.loc[quote.key].to_dict(), texts.loc[quote.key].to_dict().values()
        source = ", ".join(str(part) for part in (quote.app, quote.rating and plural(quote.rating, "star")) if part)
        reply = _unwritten(f"To review {quote.id} ({source}): “{quote.shown}”", f"{title}\n{text}")
        if reply.language == "English":
            reply.text = mask_contacts(fixed_reply(point["type"], point["phrase"], turn))
        drafts.append(reply)
    finding.review_keys = [quote.key for quote in finding.quotes]
    order = f", the unhappy and {'newest' if chosen['date'].notna().any() else 'first'} ones first"
    finding.headline = (
        f"I drafted replies to {len(drafts):,} of {plural(len(waiting), 'review')}"
        f"{order if len(drafts) < len(waiting) else ''}. Nothing has been posted."
    )
    finding.notes.append(ADVICE)
    finding.follow_ups = ["Make them shorter", "Draft tickets for the top bugs"]
    return with_replies(finding, drafts)


def _to_pasted(text: str) -> Finding:
    if not text.strip():
        return Finding(headline="Paste the review after your question.", summarise=False)
    headline = "I drafted a reply to the pasted text. Nothing has been posted."
    finding = Finding(headline=headline, notes=[ADVICE], follow_ups=["Make it shorter"], summarise=False)
    return with_replies(finding, [_unwritten("To the pasted text:", text)])


def _unwritten(to: str, review: str) -> Reply:
    """The language is that of the words: a store's own field gives the phone's."""
    import pycountry

    code = detect_language(review)
    found = pycountry.languages.get(**{"alpha_2" if len(code) == 2 else "alpha_3": code})
    language = "English" if code in (ENGLISH, UNKNOWN) or not found else found.name.split(" (")[0]
    return Reply(to=to, review=mask_contacts(review).strip(), language=language)


def _complain(workspace: Workspace, reviews: pd.DataFrame) -> "pd.Series[bool]":
    remarks = all_remarks(workspace)
    complaining = remarks.loc[remarks["type"].isin(["fault", "complaint"]), "review"]
    return pd.Series(reviews.index.isin(complaining), reviews.index)


def _main_points(workspace: Workspace, chosen: pd.DataFrame, about: pd.DataFrame | None) -> pd.DataFrame:
    """For each review, the `sentence` to answer, and the `type` and `phrase` of its remark."""
    sentences = pd.concat([longest_sentences(workspace, chosen.index), sentences_of(workspace, chosen.index)])
    sentences = sentences[["review", "sentence"]].astype(int)
    remarks = remark_phrases(workspace, sentences["sentence"])
    rows = sentences.merge(remarks, how="left").join(chosen["unhappy"], on="review")
    # Praise in an unhappy review is what they used to like, or sarcasm: never answer it with "glad you enjoy it".
    misread = rows["unhappy"] & (rows["type"] == "praise")
    rows.loc[misread, ["type", "phrase"]] = None
    rows["rank"] = rows["type"].map({name: max(rank, 1) for rank, name in enumerate(REMARK_TYPES)}).astype(float)
    if about is not None:
        rows["rank"] = rows["rank"].fillna(len(REMARK_TYPES)) - 10 * rows["sentence"].isin(about["sentence"])
    rows["type"] = rows["type"].fillna(rows["unhappy"].map({True: "complaint", False: "praise"}))
    rows = rows.sort_values("rank", kind="stable").drop_duplicates("review").fillna({"phrase": ""})
    return rows.set_index("review").loc[chosen.index].rename_axis("review")
