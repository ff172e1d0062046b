"""UXWE-LDA: a topic model that is guided by seed words, word similarity and must-links, and labelled by dictionary."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
import yaml
from numpy.typing import NDArray
from scipy import sparse

from sorespot.analysis.encoded import Vectors
from sorespot.analysis.labels import DIMENSIONS
from sorespot.prompts import PROMPTS

TOPICS = 12  # one seeded for each dimension; the rest take up what the reviews are otherwise about
VOCABULARY = 1000
SIMILAR = 0.7  # to a seed, for a word to join the dictionary
TRUST = 0.9  # similarity times PMI, for a must-link
TOP_WORDS = 15
LABEL_SHARE = 0.3  # of a topic's top words, by weight, that must be in one dimension's dictionary
_WORD = re.compile(r"[a-z][a-z']+[a-z]")
_ENDING = re.compile(r"(?<=\w{3})(?:(?<=(\w))\1)?(?:ing|ed|es|e|(?<!s)s)$")


@cache
def seed_file() -> dict[str, Any]:
    return dict(yaml.safe_load((PROMPTS / "ux_seeds.yaml").read_text("utf-8")))


def stem(word: str) -> str:
    return _ENDING.sub("", word)


def tokenise(sentences: Sequence[str]) -> list[list[str]]:
    """The recurring content words of each sentence, each in its commonest inflection."""
    stop_words = set(seed_file()["stop_words"].split())
    documents = [
        [word for word in _WORD.findall(sentence.lower().replace("’", "'")) if word not in stop_words]
        for sentence in sentences
    ]
    forms = Counter(word for document in documents for word in document)
    commonest = {stem(word): word for word, _ in reversed(forms.most_common())}
    shown = {word: commonest[stem(word)] for word in forms}
    uses = Counter(shown[word] for document in documents for word in document)
    kept = {word for word, count in uses.most_common(VOCABULARY) if count > 1}
    return [[shown[word] for word in document if shown[word] in kept] for document in documents]


@dataclass(frozen=True)
class Topics:
    vocabulary: list[str]
    words: NDArray[np.float64]  # topic by word: how many of the word's uses fall in the topic
    documents: NDArray[np.float64]  # document by topic, summing to one; zero for an empty document
    labels: list[str | None]  # each topic's dimension

    def words_of(self, dimension: str) -> list[str]:
        """Those with much of their use in the dimension's topics, the most telling first."""
        uses = self.words[[label == dimension for label in self.labels]].sum(0)
        share = uses / self.words.sum(0)
        return [self.vocabulary[i] for i in np.argsort(-uses * share, kind="stable") if share[i] > 0.3]


def uxwe_lda(documents: list[list[str]], embed: Callable[[Sequence[str]], Vectors], seed: int = 0) -> Topics:
    vocabulary = sorted({word for document in documents for word in document})
    vectors = embed(vocabulary)
    dictionary = seed_dictionary(vocabulary, vectors, embed)
    links = _must_links(documents, vocabulary, vectors)
    # tomotopy has no pairwise constraints, so a must-link passes a word's prior on to its partner.
    linked = (dictionary @ links > 0) & ~dictionary.any(0)
    return fit_lda(documents, dictionary, dictionary + 0.5 * linked, seed)


def fit_lda(
    documents: list[list[str]], dictionary: NDArray[np.bool_], guidance: NDArray[np.float64], seed: int
) -> Topics:
    """`dictionary` and `guidance` are dimension by word, in alphabetical order. Without guidance it is plain LDA."""
    import tomotopy

    uses = Counter(word for document in documents for word in document)
    vocabulary = sorted(uses)
    model = tomotopy.LDAModel(k=TOPICS, alpha=0.1, eta=0.01, seed=seed)
    model.optim_interval = 0
    filled = [row for row, document in enumerate(documents) if document]
    for row in filled:
        model.add_doc(documents[row])
    for topic, column in zip(*np.nonzero(guidance), strict=True):
        word = vocabulary[column]
        model.set_word_prior(word, {int(topic): float(guidance[topic, column] * uses[word])})
    model.train(150, workers=1)

    position = {word: column for column, word in enumerate(vocabulary)}
    columns = np.array([position[word] for word in model.used_vocabs])
    words, mixtures = np.zeros((TOPICS, len(vocabulary))), np.zeros((len(documents), TOPICS))
    for row, document in zip(filled, model.docs, strict=True):
        np.add.at(words, (document.topics, columns[document.words]), 1)
        mixtures[row] = document.get_topic_dist()
    return Topics(vocabulary, words, mixtures, [_label(topic, dictionary) for topic in words])


def seed_dictionary(
    vocabulary: list[str], vectors: Vectors, embed: Callable[[Sequence[str]], Vectors]
) -> NDArray[np.bool_]:
    """Dimension by word: the seeds in any inflection, and words near one. A word has one dimension at most."""
    stems = [stem(word) for word in vocabulary]
    similarity = np.zeros((len(DIMENSIONS), len(vocabulary)))
    for row, dimension in enumerate(DIMENSIONS):
        seeds = seed_file()["dimensions"][dimension]["seeds"].split()
        similarity[row] = (embed(seeds) @ vectors.T).max(0) + np.isin(stems, [stem(word) for word in seeds])
    nearest = np.arange(len(DIMENSIONS))[:, None] == similarity.argmax(0)
    return np.asarray(nearest & (similarity >= SIMILAR))


def _must_links(documents: list[list[str]], vocabulary: list[str], vectors: Vectors) -> NDArray[np.float64]:
    """Word by word: 1 where two are both alike in meaning and used together more than chance would have it."""
    position = {word: column for column, word in enumerate(vocabulary)}
    rows, columns = np.array([(row, position[w]) for row, words in enumerate(documents) for w in set(words)]).T
    present = sparse.csr_array((np.ones(len(rows)), (rows, columns)))
    together = (present.T @ present).toarray()
    uses = together.diagonal()
    pmi = np.log(np.maximum(together * len(documents) / np.outer(uses, uses), 1))
    return np.asarray((together > 2) & ((vectors @ vectors.T) * pmi >= TRUST), float)


def _label(uses: NDArray[np.float64], dictionary: NDArray[np.bool_]) -> str | None:
    top = np.argsort(-uses, kind="stable")[:TOP_WORDS]
    weights = dictionary[:, top] @ uses[top]
    return DIMENSIONS[weights.argmax()] if weights.max() > LABEL_SHARE * uses[top].sum() else None
