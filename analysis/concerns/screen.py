"""The first stage, for stored reviews and pasted text alike.

Three routes nominate a review: what the encoder and the word model have learnt, nearness to a hypothesis, and telling
words. The last two need no labels, so they still work on a kind of app that training never saw.
"""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import repeat

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from sorespot.analysis.concerns.cascade import weighed
from sorespot.analysis.concerns.definitions import Concern
from sorespot.analysis.concerns.phrases import Phrases
from sorespot.analysis.encoded import Encoded, Vectors, discounted
from sorespot.analysis.encoder import Encoder
from sorespot.analysis.labels import SCORES, VECTOR_SIZE
from sorespot.analysis.language import ENGLISH, detect_language
from sorespot.analysis.word_model import concern_log_odds

# By harm: the encoder's log-odds below which only the other routes can nominate, and the screen's.
RULED_OUT, UNLIKELY = {1: -5.0, 2: -5.0, 3: -6.0}, {1: -3.0, 2: -3.0, 3: -5.0}
FAINTEST = -7.0  # below this the encoder's log-odds tell nothing more
NEAR = {True: 0.6, False: 0.4}  # the similarity that nominates, by whether the concern is learned
# In choosing the sentence, as so much of the encoder's log-odds.
NEARNESS_WEIGHT, TELLING_WEIGHT = 8.0, 1.5
CUE_BONUS = 0.3  # a concern's hypotheses lie close together, and one word is better evidence than that
# Every hypothesis says this much, so it is no evidence for any.
GENERIC = ("The app has a problem.", "The user has a problem.", "The app does this.", "The user dislikes the app.")
DISCOUNT = 0.8
WITHOUT_REMARK = 0.75  # a sentence that complains of nothing has to be that much closer
WORDS_BELOW = -2.0  # the word model knows only English, and is typically so far from the encoder's log-odds
# By harm, the characters that are read on each side of a sentence. A story of violence often builds up slowly.
CONTEXT = {1: 100, 2: 100, 3: 200}


@dataclass(frozen=True)
class Sentences:
    """Whole reviews' sentences in reading order, with the points that they make."""

    rows: (
        pd.DataFrame
    )  # `review`, `text`, `category`, whether it is `english`, and the log-odds in SCORES, indexed from 0
    points: Vectors
    owners: NDArray[np.intp]  # each point's row

    @classmethod
    def of(cls, rows: pd.DataFrame, vectors: Vectors, gists: Vectors, gist_rows: NDArray[np.intp]) -> "Sentences":
        """`gists` are those of the faults, complaints and requests in the sentences at `gist_rows`."""
        plain = np.setdiff1d(np.arange(len(rows)), gist_rows)
        points = np.vstack([(vectors[gist_rows] + gists) / 2, WITHOUT_REMARK * vectors[plain]])
        return cls(rows, points.astype(np.float32), np.r_[gist_rows, plain])

    @classmethod
    def just_encoded(cls, rows: pd.DataFrame, found: Sequence[Encoded]) -> "Sentences":
        remarks = [(row, r.gist) for row, each in enumerate(found) for r in each.remarks if r.type != "praise"]
        return cls.of(
            rows.assign(english=rows["text"].map(detect_language) == ENGLISH).join(
                pd.DataFrame([each.scores for each in found], columns=list(SCORES))
            ),
            np.array([each.vector for each in found]),
            np.reshape([gist for _, gist in remarks], (-1, VECTOR_SIZE)),
            np.array([row for row, _ in remarks], np.intp),
        )

    @cached_property
    def phrases(self) -> Phrases:
        return Phrases(self.rows["text"])

    @cached_property
    def by_review(self) -> dict[int, dict[int, str]]:
        reviews: dict[int, dict[int, str]] = {}
        for row, (review, text) in enumerate(zip(self.rows["review"].tolist(), self.rows["text"], strict=True)):
            reviews.setdefault(review, {})[row] = text
        return reviews

    def passage(self, review: int, row: int, harm: int) -> str:
        own = self.by_review[review]
        return passage_around(list(own.values()), list(own).index(row), harm)


def passage_around(sentences: Sequence[str], place: int, harm: int) -> str:
    """What the later stages read: a short review whole, or else the sentence and the words on each side of it."""
    context = CONTEXT[harm]
    if len(whole := " ".join(sentences)) <= 3 * context:
        return whole
    before, after = " ".join(sentences[:place]), " ".join(sentences[place + 1 :])
    before = before if len(before) <= context else before[-context:].partition(" ")[2]
    after = after if len(after) <= context else after[:context].rpartition(" ")[0]
    return f"{before} {sentences[place]} {after}".strip()


def nominate(concern: Concern, sentences: Sentences, encoder: Encoder, kept: Collection[int] = ()) -> pd.DataFrame:
    """The `evidence` for each review that a route nominates or that is `kept`, with its log-odds as `screen`."""
    found = evidence(concern, sentences, encoder, kept)
    found["screen"] = weighed(found, "screen")
    return found[(found["screen"] > UNLIKELY[concern.harm]) | _nominated_without_labels(concern, found, kept)]


def evidence(concern: Concern, sentences: Sentences, encoder: Encoder, kept: Collection[int] = ()) -> pd.DataFrame:
    """One row for each `review` that is not ruled out: the `row` of its triggering sentence, the `passage` around
    that, the `hypothesis` that fits it best, and what each route says: `encoder` and `words`, `nearness`, `telling`."""
    rows, cosines = sentences.rows, _cosines(concern, sentences, encoder)
    each = pd.DataFrame(
        {
            "review": rows["review"],
            "encoder": np.exp(rows[concern.name].astype(float)) if concern.learned else 1.0,
            "nearness": cosines.max(axis=1),
            "telling": sentences.phrases.holding(concern.telling_words),
        }
    )
    each = each[each["nearness"] > -1]  # else no hypothesis applies to the app's category
    learnt = np.log(each["encoder"]).clip(lower=FAINTEST)
    each["merit"] = learnt + NEARNESS_WEIGHT * each["nearness"] + TELLING_WEIGHT * each["telling"]
    found = each.groupby("review", as_index=False).agg(
        row=("merit", "idxmax"), encoder=("encoder", "sum"), nearness=("nearness", "max"), telling=("telling", "any")
    )
    found["encoder"] = np.log(found["encoder"]).clip(lower=FAINTEST)
    possible = concern.learned & (found["encoder"] > RULED_OUT[concern.harm])
    found = found[possible | _nominated_without_labels(concern, found, kept)]
    texts = (" ".join(sentences.by_review[review].values()) for review in found["review"])
    words = np.array([concern_log_odds(concern.name, text) if concern.learned else 0.0 for text in texts])
    english = rows["english"].to_numpy(bool)[found["row"].to_numpy(int)]
    return found.assign(
        concern=concern.name,
        learned=concern.learned,
        english=english,
        words=np.where(english, words, found["encoder"] + WORDS_BELOW),
        passage=list(map(sentences.passage, found["review"], found["row"], repeat(concern.harm))),
        hypothesis=_best_hypotheses(concern, rows["text"][found["row"]], cosines[found["row"].to_numpy(int)]),
    )


def hypothesis_vectors(encoder: Encoder, concern: Concern) -> Vectors:
    hypotheses = tuple(each.text for each in concern.hypotheses)
    return discounted(_embedded(encoder, hypotheses), _embedded(encoder, GENERIC), DISCOUNT)


@lru_cache(maxsize=64)
def _embedded(encoder: Encoder, texts: tuple[str, ...]) -> Vectors:
    return encoder.embed(texts)


def _nominated_without_labels(concern: Concern, found: pd.DataFrame, kept: Collection[int]) -> "pd.Series[bool]":
    return (found["nearness"] > NEAR[concern.learned]) | found["telling"] | found["review"].isin(kept)


def _cosines(concern: Concern, sentences: Sentences, encoder: Encoder) -> NDArray[np.float32]:
    """One row a sentence and one column a hypothesis: -1 where it is not for the app's category."""
    hypotheses = hypothesis_vectors(encoder, concern)
    cosines = np.full((len(sentences.rows), len(hypotheses)), -1, np.float32)
    np.maximum.at(cosines, sentences.owners, sentences.points @ hypotheses.T)
    for column, hypothesis in enumerate(concern.hypotheses):
        if hypothesis.categories:
            cosines[~sentences.rows["category"].isin(hypothesis.categories), column] = -1
    return cosines


def with_cues(concern: Concern, texts: Iterable[str], cosines: NDArray[np.float32]) -> NDArray[np.float32]:
    """Each text's cosine with each hypothesis, and more where it holds a cue for that one's theme."""
    phrases = Phrases(texts)
    cued = {theme: phrases.holding(cues) for theme, cues in concern.cues.items()}
    merit = cosines.copy()
    for column, hypothesis in enumerate(concern.hypotheses):
        merit[:, column] += CUE_BONUS * cued.get(hypothesis.theme or "", False)
    return merit


def _best_hypotheses(concern: Concern, texts: Iterable[str], cosines: NDArray[np.float32]) -> list[str]:
    return [concern.hypotheses[column].text for column in with_cues(concern, texts, cosines).argmax(axis=1)]
