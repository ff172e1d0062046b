"""Scores every tool against a request: kernel ridge regression on the example questions' words and meaning."""

import hashlib
import random
import re
import tempfile
import threading
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from platformdirs import user_cache_path

from sorespot.analysis.encoded import Vectors
from sorespot.analysis.encoder import load_encoder
from sorespot.assistant.bank import intents, matches, vocabulary
from sorespot.assistant.reading.background import only_the_request
from sorespot.assistant.reading.lists import take_limit
from sorespot.assistant.reading.reading import Utterance, without_filters
from sorespot.assistant.reading.request import take_filters
from sorespot.assistant.reading.words import GLUE, PEOPLE, PLAIN, WORD, sense, stem
from sorespot.prompts import PROMPTS

CLEAR = 0.08  # the lead over the runner-up that makes a clear winner
CUE = 0.6
SHARPNESS = 3  # how fast likeness falls off as meanings part
SENSE_WEIGHT = 4  # a sense counts as this many words, because common features otherwise weigh little
RIDGE = 0.4
_SIDES = ("APP", "DATE", "STORE", "STARS", "COUNTRY", "LANGUAGE", "DEVICE", "OS")
_SPOKEN = {"SUBJECT": "X", "SIDE": "this", "VERSION": "version 2", "ITEM": "the second one", "PASTED": "text"}
_OPENERS = (
    "can you tell me",
    "i want to know",
    "please",
    "hey,",
    "so",
    "and",
    "ok now",
    "quick question:",
    "could you",
)
_training = threading.Lock()


@dataclass(frozen=True)
class Route:
    scores: dict[str, float]  # best first
    vector: Vectors

    @property
    def best(self) -> str:
        return next(iter(self.scores))

    @property
    def score(self) -> float:
        return self.scores[self.best]

    @property
    def contenders(self) -> list[str]:
        return [name for name, score in self.scores.items() if self.score - score < CLEAR][:3]


def wording(reading: Utterance) -> str:
    """The request without its filters, which say nothing about the tool, unless two are set against each other."""
    text = reading.text.replace("QUOTE", "SUBJECT")
    for mark in _SIDES:
        if len(re.findall(rf"\b{mark}\b", text)) > 1:
            text = re.sub(rf"\b{mark}\b", "SIDE", text)
    text = re.sub(r"\b(?:(?:the|an?|our|APP|APP's) )+SUBJECT", "SUBJECT", text)
    text = re.sub(r"\b(?:on|for|with|since|after|from|of) VERSION", "in VERSION", text)
    # Where a filter is also the sentence's noun, a neutral one takes its place.
    text = re.sub(r"\b(is|how's|did|does|do|has|was|can|could|should|would) APP\b(?!'s| \w+s\b)", r"\1 it", text)
    text = re.sub(
        rf"\b(many|me|some|count|list|LIMIT) STARS(?! (?:APP )?(?:reviews?|ratings?|ones|complaints|{PEOPLE}))",
        r"\1 reviews",
        text,
    )
    return without_filters(text).strip(" ?!.,:")


class Router:
    def __init__(self, arrays: Any) -> None:
        self._names: list[str] = arrays["names"].tolist()
        self._columns = {feature: column for column, feature in enumerate(arrays["features"].tolist())}
        self._weights: NDArray[np.float32] = arrays["weights"]
        self._rarity: NDArray[np.float32] = arrays["rarity"]
        self._questions, self._labels, self._dual = arrays["questions"], arrays["labels"], arrays["dual"]
        self._vectors: Vectors = arrays["vectors"].astype(np.float32)

    def route(self, reading: Utterance) -> Route:
        text = wording(reading)
        # Background that a request leans on may tell the tool, but the request's own words count for more.
        texts = list(dict.fromkeys([text, only_the_request(text)]))
        vectors = _embed(texts)
        fitted = np.mean([self._fitted(*pair) for pair in zip(texts, vectors, strict=True)], axis=0)
        scores = {}
        for name, score in zip(self._names, fitted.tolist(), strict=True):
            intent = intents()[name]
            if intent.allows(reading.text):
                scores[name] = score + CUE * bool(intent.cue and matches(intent.cue, reading.text))
        return Route(dict(sorted(scores.items(), key=lambda pair: -pair[1])), vectors[0])

    def _fitted(self, text: str, vector: Vectors) -> NDArray[np.float32]:
        columns = [self._columns[feature] for feature in _features(text) if feature in self._columns]
        values = self._rarity[columns] / max(1e-9, float(np.linalg.norm(self._rarity[columns])))
        likeness = _likeness(np.einsum("ij,j->i", self._vectors, vector))
        fitted: NDArray[np.float32] = values @ self._weights[columns] + np.einsum("i,ij->j", likeness, self._dual)
        return fitted

    def nearest(self, route: Route, name: str, count: int) -> list[str]:
        """The examples for a tool that are most like the request."""
        rows = np.flatnonzero(self._labels == self._names.index(name))
        best = rows[np.argsort(-(self._vectors[rows] @ route.vector))[:count]]
        return [spoken(question) for question in self._questions[best].tolist()]


def load_router() -> Router:
    with _training:
        return _load_router()


@cache
def _load_router() -> Router:
    """Fitting takes several seconds, so the result is kept until the examples, this code or the encoder change."""
    sources = [
        *sorted(PROMPTS.glob("[qw]*/*.yaml")),
        PROMPTS / "replies.yaml",
        *sorted(Path(__file__).parent.glob("[br]*.py")),
        *sorted(Path(__file__).parent.glob("reading/*.py")),
    ]
    digest = hashlib.sha256(b"".join([load_encoder().version.encode(), *(file.read_bytes() for file in sources)]))
    file = user_cache_path("sorespot") / "router.npz"
    with suppress(Exception), np.load(file) as saved:  # whatever is wrong with a cache, fitting again mends it
        if saved["digest"] == digest.hexdigest():
            return Router(saved)
    arrays = _fit()
    with suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=file.parent, delete=False) as partial:
            np.savez(partial, digest=digest.hexdigest(), **arrays)
        Path(partial.name).replace(file)
    return Router(arrays)


def _fit() -> dict[str, Any]:
    from scipy.linalg import solve
    from sklearn.feature_extraction.text import TfidfVectorizer
    from threadpoolctl import threadpool_limits

    names = list(intents())
    examples = [(text, label) for label, name in enumerate(names) for text in _worded(name)]
    questions, labels = [text for text, _ in examples], np.array([label for _, label in examples])
    words = TfidfVectorizer(analyzer=_features, binary=True, dtype=np.float32)
    counts, vectors = words.fit_transform(questions), _embed(questions)
    with threadpool_limits(1):  # BLAS threads spin on a busy machine, which makes this many times slower
        kernel = (counts @ counts.T).toarray() + _likeness(vectors @ vectors.T)
        kernel[np.diag_indices_from(kernel)] += RIDGE
        dual = solve(kernel, np.eye(len(names), dtype=np.float32)[labels], assume_a="pos", overwrite_a=True)
        weights = counts.T @ dual
    return {
        "names": np.array(names),
        "features": words.get_feature_names_out().astype(str),
        "rarity": words.idf_.astype(np.float32),
        "weights": weights.astype(np.float32),
        "dual": dual.astype(np.float32),
        "questions": np.array(questions),
        "labels": labels,
        "vectors": vectors.astype(np.float16),
    }


def _likeness(cosines: NDArray[np.float32]) -> NDArray[np.float32]:
    return np.exp(SHARPNESS * (cosines - 1))


def _worded(name: str) -> list[str]:
    """Examples as the router would see them if typed, some with the padding and filters that any request may have."""
    chance = random.Random(name)
    reviews = pd.DataFrame({"app": "", "date": pd.to_datetime([]), "version": pd.Categorical([])})
    texts = []
    for question in intents()[name].questions():
        reading = Utterance(question, question)
        if re.search(r"\d|week|month|year|latest|last|new|#", question):
            take_filters(reading, reviews, date(2024, 6, 15))
            take_limit(reading)
        text, roll = wording(reading), chance.random()
        if not intents()[name].reply and "SIDE" not in text and "VERSION" not in text:
            text += " in VERSION" if roll < 0.07 else " for SIDE and SIDE" if roll < 0.1 else ""
        texts.append(f"{chance.choice(_OPENERS)} {text}" if roll > 0.9 else text)
    return list(dict.fromkeys(filter(None, texts)))


def _features(text: str) -> list[str]:
    """Words, their senses, pairs of them, and the request's shape with its subject and unknown words blanked out."""
    words = [re.sub(rf"^{PEOPLE}$", "people", word) for word in re.findall(rf"{WORD.pattern}|[%#]", text)]
    senses = [sense(word) for word in words]
    shape = ["^"]
    for word, meant in zip(words, senses, strict=True):
        blank = word == "SUBJECT" or (word.islower() and word not in PLAIN and word not in vocabulary())
        token = meant.upper() if meant else "X" if blank else stem(word)
        if word not in ("the", "a", "an", "our", "please") and token != shape[-1]:
            shape.append(token)
    telling = [stem(word) for word in words if word not in GLUE]
    return [
        *dict.fromkeys(map(stem, words)),
        *{f"{word[:5]}~" for word in telling},
        *{f"{meant}{copy}" for meant in senses if meant for copy in range(SENSE_WEIGHT)},
        *{f"{a} {b}" for a, b in pairwise([*shape, "$"])},
        *{f"{a}+{b}" for a, b in pairwise(telling)},
    ]


def spoken(text: str) -> str:
    return re.sub(r"\b[A-Z]{4,}\b", lambda mark: _SPOKEN.get(mark[0], mark[0].lower()), text)


def _embed(texts: list[str]) -> Vectors:
    return load_encoder().embed([spoken(text) for text in texts])
