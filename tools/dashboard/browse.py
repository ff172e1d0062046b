"""Reviews a page at a time, each with its problem phrases, kinds, topics and concerns."""

import json
import math
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any, Literal, NamedTuple

import pandas as pd
from pydantic import Field

from sorespot.analysis.errors import SorespotError
from sorespot.analysis.language import ENGLISH, detect_language
from sorespot.indexes.pipeline.concerns import concern_names, flagged
from sorespot.indexes.search.exact import sentences_with_words
from sorespot.indexes.search.ranking import rank_alike
from sorespot.indexes.search.words import content_words, exact_strings
from sorespot.indexes.store.concerns import rulings
from sorespot.indexes.store.filter import select
from sorespot.indexes.store.frames import PROBLEMS, all_reviews
from sorespot.indexes.store.records import get_reviews
from sorespot.indexes.store.review import Review
from sorespot.indexes.store.sentence_kinds import kinds_by_review, reviews_of_kind
from sorespot.indexes.store.texts import marked_sentences, occurrences
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.explore.find_examples import ALIKE, SEARCHED
from sorespot.tools.shared.evidence import scope
from sorespot.tools.shared.ranking import topic_members
from sorespot.tools.shared.subject import find_subject
from sorespot.tools.tool import Filtered

PAGE_SIZE = 20


class Part(NamedTuple):
    """A stretch of a review."""

    text: str
    problem: bool  # it says what is wrong
    feature: bool  # it names what that is wrong with


class BrowseArguments(Filtered):
    search: str | None = Field(default=None, max_length=200)
    topic: str | None = Field(default=None, max_length=200)
    among: list[int] | None = None  # review keys
    like: int | None = None  # a review's key
    kind: str | None = None
    concern: str | None = None
    order: Literal["best", "newest", "oldest", "lowest", "highest"] = "best"  # with nothing to match, best is newest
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
    topics: dict[int, str] = field(default_factory=dict)
    concerns: list[ConcernTag] = field(default_factory=list)
    caveat: str | None = None

    @property
    def words(self) -> str:
        return "\n".join(filter(None, [self.review.title, self.review.text]))

    @property
    def in_other_language(self) -> bool:
        """By its words: a store gives the language of the reviewer's phone."""
        return detect_language(self.words) != ENGLISH


@dataclass
class ReviewPage:
    keys: list[int]  # of every page
    reviews: list[MarkedReview]
    page: int
    pages: int
    scope: str
    gone: int  # of those that it was to be among
    example: MarkedReview | None  # what they are like


def browse(workspace: Workspace, args: BrowseArguments) -> ReviewPage:
    reviews = select(workspace, args.filter)
    if args.among is not None:
        reviews = reviews[reviews.index.isin(args.among)]
    if args.topic:
        reviews = reviews[reviews.index.isin(find_subject(workspace, args.topic, reviews).mentions["review"])]
    if args.concern:
        raised = flagged(workspace)
        reviews = reviews[reviews.index.isin(raised["review"][raised["concern"] == args.concern])]
    if args.kind:
        reviews = reviews[reviews.index.isin(reviews_of_kind(workspace, args.kind))]
    example = next(iter(marked_reviews(workspace, [args.like])), None) if args.like else None
    if args.like:
        if not example:
            raise SorespotError("That review has been edited or removed since. Choose another.")
        alike = rank_alike(workspace, [args.like], reviews[~reviews["spam"]], SEARCHED)
        reviews = reviews.loc[alike["review"][alike["score"] >= ALIKE]]
    if args.search:
        reviews = reviews.loc[_matches(workspace, args.search, reviews)]
    keys: list[int] = _ordered(reviews, args).index.tolist()
    pages = max(1, math.ceil(len(keys) / PAGE_SIZE))
    page = min(max(args.page, 1), pages)
    shown = marked_reviews(workspace, keys[(page - 1) * PAGE_SIZE : page * PAGE_SIZE])
    gone = len(pd.Index(args.among or []).difference(all_reviews(workspace).index))
    return ReviewPage(keys, shown, page, pages, scope(workspace, args.filter, reviews), gone, example)


def marked_reviews(workspace: Workspace, keys: list[int]) -> list[MarkedReview]:
    """In the order given, without those that have been removed since."""
    reviews, frame = get_reviews(workspace, keys), all_reviews(workspace)
    frame = frame.loc[[key for key in keys if key in reviews and key in frame.index]]
    sentences, kinds_of = marked_sentences(workspace, keys), kinds_by_review(workspace, keys)
    marked = {}
    for key in frame.index:
        own, review = sentences[sentences["review"] == key], reviews[key]
        title, text = _split(review, own)
        kinds = kinds_of.get(key, [])
        marked[key] = MarkedReview(key, review, str(frame["app"][key]), title, text, kinds, caveat=_caveat(frame, key))

    concerns, raised = concern_names(workspace), flagged(workspace, keys)
    members = topic_members(workspace, frame, (*PROBLEMS, "request")).sort_values("position", kind="stable")
    for key, topic, name in members[["review", "topic", "name"]].to_numpy():
        marked[key].topics[topic] = name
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
        # A wording may resolve to a whole topic, whose most typical reviews need not use it.
        found = pd.concat([found[found.isin(worded)], found, worded[worded.isin(reviews.index)]])
    return found.drop_duplicates().tolist()


def _ordered(reviews: pd.DataFrame, args: BrowseArguments) -> pd.DataFrame:
    if args.order == "best" and (args.search or args.like):
        return reviews
    by_date = reviews[["date", "rating"]].sort_values("date", ascending=args.order == "oldest", kind="stable")
    if args.order in ("lowest", "highest"):
        return by_date.sort_values("rating", ascending=args.order == "lowest", kind="stable")
    return by_date


def _split(review: Review, sentences: pd.DataFrame) -> tuple[list[Part], list[Part]]:
    """The title and the text, unchanged, cut where a problem or a feature starts or ends."""
    title = review.title or ""
    whole = f"{title}\n{review.text or ''}"
    problem, feature, cursor = [False] * len(whole), [False] * len(whole), 0
    for sentence, features, complaints in sentences[["text", "features", "complaints"]].fillna("[]").to_numpy():
        if (start := whole.find(sentence, cursor)) >= 0:
            cursor = start + len(sentence)
            for marks, spans in ((problem, complaints), (feature, features)):
                for begin, end in json.loads(spans):
                    marks[start + begin : start + end] = [True] * (end - begin)
    letters = list(map(Part, whole, problem, feature))
    return _joined(letters[: len(title)]), _joined(letters[len(title) + 1 :])


def _joined(letters: list[Part]) -> list[Part]:
    runs = groupby(letters, key=lambda letter: (letter.problem, letter.feature))
    return [Part("".join(letter.text for letter in run), *marks) for marks, run in runs]


def _caveat(reviews: pd.DataFrame, key: Any) -> str | None:
    caveats = {"pending": "Waiting for analysis", "foreign": "Not in English: not read yet", "spam": "Likely spam"}
    return next((caveat for column, caveat in caveats.items() if reviews[column][key]), None)
