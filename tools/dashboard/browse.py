"""Reviews a page at a time, each with its problem phrases, kinds, topics and concerns."""

import json
import math
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any, Literal

import pandas as pd
from pydantic import Field

from sorespot.indexes.pipeline.concerns import concern_names, flagged
from sorespot.indexes.search.exact import sentences_with_words
from sorespot.indexes.search.words import content_words, exact_strings
from sorespot.indexes.store.concerns import rulings
from sorespot.indexes.store.filter import select
from sorespot.indexes.store.frames import PROBLEMS, all_reviews
from sorespot.indexes.store.records import get_reviews
from sorespot.indexes.store.review import Review
from sorespot.indexes.store.sentence_kinds import reviews_of_kind
from sorespot.indexes.store.texts import marked_sentences, occurrences
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.shared.evidence import scope
from sorespot.tools.shared.ranking import topic_members
from sorespot.tools.shared.subject import find_subject
from sorespot.tools.tool import Filtered

PAGE_SIZE = 20

Part = tuple[str, bool]  # a stretch of text, and whether it is a problem phrase


class BrowseArguments(Filtered):
    search: str | None = Field(default=None, max_length=200)
    topic: str | None = Field(default=None, max_length=200)
    kind: str | None = None
    concern: str | None = None
    order: Literal["best", "newest", "oldest", "lowest", "highest"] = "best"  # without a search, best is newest
    page: int = 1


@dataclass
class ConcernTag:
    name: str
    title: str
    confirmed: bool | None  # None until the user confirms or dismisses it


@dataclass
class MarkedReview:
    key: int
    review: Review
    app: str  # the name shown
    title: list[Part]
    text: list[Part]
    kinds: list[str]
    topics: list[str] = field(default_factory=list)
    concerns: list[ConcernTag] = field(default_factory=list)
    caveat: str | None = None


@dataclass
class ReviewPage:
    keys: list[int]  # of every page
    reviews: list[MarkedReview]
    page: int
    pages: int
    scope: str


def browse(workspace: Workspace, args: BrowseArguments) -> ReviewPage:
    reviews = select(workspace, args.filter)
    if args.topic:
        reviews = reviews[reviews.index.isin(find_subject(workspace, args.topic, reviews).mentions["review"])]
    if args.concern:
        raised = flagged(workspace)
        reviews = reviews[reviews.index.isin(raised["review"][raised["concern"] == args.concern])]
    if args.kind:
        reviews = reviews[reviews.index.isin(reviews_of_kind(workspace, args.kind))]
    if args.search:
        reviews = reviews.loc[_matches(workspace, args.search, reviews)]
    keys: list[int] = _ordered(reviews, args).index.tolist()
    pages = max(1, math.ceil(len(keys) / PAGE_SIZE))
    page = min(max(args.page, 1), pages)
    shown = marked_reviews(workspace, keys[(page - 1) * PAGE_SIZE : page * PAGE_SIZE])
    return ReviewPage(keys, shown, page, pages, scope(workspace, args.filter, reviews))


def marked_reviews(workspace: Workspace, keys: list[int]) -> list[MarkedReview]:
    """In the order given, without those that have been removed since."""
    reviews, frame = get_reviews(workspace, keys), all_reviews(workspace)
    frame = frame.loc[[key for key in keys if key in reviews and key in frame.index]]
    sentences = marked_sentences(workspace, keys)
    marked = {}
    for key in frame.index:
        own, review = sentences[sentences["review"] == key], reviews[key]
        title, text = _split(review, own)
        kinds = [kind for kind in own["kind"].dropna().unique() if kind != "other"]
        marked[key] = MarkedReview(key, review, str(frame["app"][key]), title, text, kinds, caveat=_caveat(frame, key))

    concerns, raised = concern_names(workspace), flagged(workspace)
    members = topic_members(workspace, frame, (*PROBLEMS, "request")).sort_values("position", kind="stable")
    for key, name in members[["review", "name"]].to_numpy():
        marked[key].topics.append(name)
    said = pd.concat([rulings(workspace), raised.assign(confirmed=None)]).drop_duplicates(["review", "concern"])
    said = said[said["review"].isin(frame.index) & said["concern"].isin(list(concerns))].sort_values("concern")
    for key, concern, confirmed in said[["review", "concern", "confirmed"]].to_numpy():
        marked[key].concerns.append(ConcernTag(concern, concerns[concern].title, confirmed))
    return list(marked.values())


def _matches(workspace: Workspace, text: str, reviews: pd.DataFrame) -> list[int]:
    """Best first. A subject leaves out spam, but someone who searches for a word expects every review that has it."""
    subject = find_subject(workspace, text, reviews)
    found = subject.mentions["review"]
    if not exact_strings(text):
        worded = occurrences(workspace, sentences_with_words(workspace, content_words(text)))["review"]
        found = pd.concat([found, worded[worded.isin(reviews.index)]])
    return found.drop_duplicates().tolist()


def _ordered(reviews: pd.DataFrame, args: BrowseArguments) -> pd.DataFrame:
    if args.order == "best" and args.search:
        return reviews
    by_date = reviews[["date", "rating"]].sort_values("date", ascending=args.order == "oldest", kind="stable")
    if args.order in ("lowest", "highest"):
        return by_date.sort_values("rating", ascending=args.order == "lowest", kind="stable")
    return by_date


def _split(review: Review, sentences: pd.DataFrame) -> tuple[list[Part], list[Part]]:
    """The title and the text, unchanged, cut where a problem phrase starts or ends."""
    title = review.title or ""
    whole = f"{title}\n{review.text or ''}"
    problem, cursor = [False] * len(whole), 0
    for sentence, features, complaints in sentences[["text", "features", "complaints"]].fillna("[]").to_numpy():
        if (start := whole.find(sentence, cursor)) >= 0:
            cursor = start + len(sentence)
            for begin, end in json.loads(features) or json.loads(complaints):  # "too many ads" names no feature
                problem[start + begin : start + end] = [True] * (end - begin)
    letters = list(zip(whole, problem, strict=True))
    return _parts(letters[: len(title)]), _parts(letters[len(title) + 1 :])


def _parts(letters: list[tuple[str, bool]]) -> list[Part]:
    return [("".join(letter for letter, _ in run), mark) for mark, run in groupby(letters, key=lambda pair: pair[1])]


def _caveat(reviews: pd.DataFrame, key: Any) -> str | None:
    caveats = {"pending": "Waiting for analysis", "foreign": "Not in English: not analysed", "spam": "Likely spam"}
    return next((caveat for column, caveat in caveats.items() if reviews[column][key]), None)
