"""Tagging sentences with UX dimensions: the encoder's head against UXWE-LDA, and UXWE-LDA against plain LDA."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from benchmarks.tables import data_folder, print_table
from sorespot.analysis.encoder import load_encoder
from sorespot.analysis.labels import DIMENSIONS, UX_LABELS
from sorespot.analysis.ux.signs import sign_of
from sorespot.analysis.ux.words import Topics, fit_lda, seed_dictionary, tokenise, uxwe_lda
from training.sources import ModelLabels, ux_aspects

CORPUS = 4000  # sentences that the topic models see beside the held-out ones
TAGGED = 0.25  # of a sentence's topic mixture
SEEDS = range(3)

Tags = NDArray[np.int_]  # sentence by dimension: 1 for praise, -1 for complaint


def encoder_tags(texts: list[str]) -> tuple[Tags, Tags]:
    """The tags, and each sentence's overall polarity."""
    encoded = load_encoder().encode(texts)
    pairs = np.array([each.scores[: len(UX_LABELS)] for each in encoded]).reshape(len(texts), -1, 2)
    tags = np.array([sign_of(name, *pairs[:, column].T) for column, name in enumerate(DIMENSIONS)], int).T
    return tags, np.sign([each.sentiment for each in encoded])


def topic_tags(topics: Topics, polarity: Tags) -> Tags:
    """As in the paper, a topic model gives the dimension and a sentiment model the polarity."""
    belongs = np.array([[label == dimension for dimension in DIMENSIONS] for label in topics.labels])
    return np.asarray((topics.documents[: len(polarity)] @ belongs > TAGGED) * polarity[:, None])


def umass(topics: Topics, documents: list[list[str]], top: int = 10) -> float:
    """The paper's equation 7, averaged over topics."""
    having: dict[str, set[int]] = {word: set() for word in topics.vocabulary}
    for row, document in enumerate(documents):
        for word in document:
            having[word].add(row)
    total = 0.0
    for uses in topics.words:
        sets = [having[topics.vocabulary[column]] for column in np.argsort(-uses)[:top]]
        total += sum(np.log((len(sets[m] & sets[k]) + 1) / len(sets[k])) for m in range(top) for k in range(m))
    return float(total / len(topics.words))


def scores(found: Tags, wanted: Tags, aware: int) -> list[float]:
    """The first `aware` rows name one dimension each; the others are labelled in full."""
    hit = (found[:aware] != 0) & (wanted[:aware] != 0)
    both = (found[aware:] != 0) & (wanted[aware:] != 0)
    return [
        hit.sum() / aware,
        np.count_nonzero(found[:aware]) / aware,
        (found[:aware] == wanted[:aware])[hit].mean() if hit.any() else np.nan,
        2 * both.sum() / (np.count_nonzero(found[aware:]) + np.count_nonzero(wanted[aware:])),
        (found[aware:] == wanted[aware:])[both].mean() if both.any() else np.nan,
    ]


def main(data: Path) -> None:
    labels, aware = ModelLabels(data), ux_aspects(data, test=True)
    sentences = [example.sentences[0] for example in aware + labels.remarks(test=True)]
    wanted = np.array(
        [
            [int(ux.get((name, "positive"), 0)) - int(ux.get((name, "negative"), 0)) for name in DIMENSIONS]
            for ux in (sentence.ux or {} for sentence in sentences)
        ]
    )
    texts = [sentence.text for sentence in sentences]
    tags, polarity = encoder_tags(texts)
    documents = tokenise(texts + [example.sentences[0].text for example in labels.remarks(test=False)[:CORPUS]])
    embed = load_encoder().embed
    guided = [uxwe_lda(documents, embed, seed) for seed in SEEDS]
    dictionary = seed_dictionary(guided[0].vocabulary, embed(guided[0].vocabulary), embed)
    plain = [fit_lda(documents, dictionary, np.zeros(dictionary.shape), seed) for seed in SEEDS]

    rows: list[list[object]] = [["Encoder head (shipped)", *scores(tags, wanted, len(aware)), "–", "–"]]
    for name, models in {"UXWE-LDA": guided, "Plain LDA": plain}.items():
        runs = [
            [
                *scores(topic_tags(model, polarity), wanted, len(aware)),
                umass(model, documents),
                len({*model.labels} - {None}),
            ]
            for model in models
        ]
        rows.append([name, *np.nanmean(runs, 0)])
    print(f"Held out: {len(aware)} AWARE sentences and {len(texts) - len(aware)} model-labelled ones.\n")
    aware_columns = ["AWARE: dimension found", "Dimensions a sentence", "Sentiment right"]
    print_table(["Tagger", *aware_columns, "Model-labelled: F1", "Sentiment right", "UMass", "Dimensions named"], rows)


if __name__ == "__main__":
    main(data_folder())
