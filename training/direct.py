"""Training the small network on the labels themselves, for a machine on which teachers would take days."""

import random

import torch
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression

from analysis.learning.examples import Example, SentenceLabels
from analysis.learning.fit import fit, shuffled_batches
from analysis.learning.losses import label_loss
from analysis.learning.network import Network
from training.corpus import Corpus
from training.student import new_student
from training.teachers import project, remark_vectors


def train_directly(base: str, corpus: Corpus) -> Network:
    torch.manual_seed(0)
    network = new_student(base)
    network.bert.embeddings.requires_grad_(False)
    network.bert.encoder.layer[0].requires_grad_(False)
    distinct = list({id(example): example for example in corpus.labelled}.values())
    remarks = [example for example in distinct if example.sentences[0].remarks is not None]
    gists = sorted({remark.gist for example in remarks for remark in example.sentences[0].remarks or []})
    project(network, gists + [example.sentences[0].text for example in remarks[::8]])
    space = remark_vectors(network, corpus, [example.sentences[0].text for example in remarks])

    kinds = {e.sentences[0].text.lower(): e for e in distinct if e.sentences[0].kind}
    features = [e for e in distinct if e.sentences[0].sentiment]
    lemmatised = features[: len(features) // 2]  # the re-inflected copies follow
    examples = (
        3 * remarks
        + 4 * lemmatised
        + 2 * list(kinds.values())
        + 2 * [e for e in distinct if e.sentences[0].ux and e.sentences[0].remarks is None]
        + [shorter for e in distinct if len(e.flags) > 1 for shorter in (e, _flagged_part(e))]
        + 2 * _most_telling([e for e in distinct if len(e.flags) == 1])
        + [Example([SentenceLabels(gist)]) for gist in gists]
    )
    batches = shuffled_batches(examples, 32, seed=0)
    fit(network, batches, lambda batch: label_loss(network, batch, space), rate=1.5e-4, head_rate=1.5e-3)
    return network


def _flagged_part(review: Example) -> Example:
    flagged = [sentence for sentence in review.sentences if any(sentence.flags.values())]
    return Example(flagged or [random.Random(review.sentences[0].text).choice(review.sentences)], review.flags)


def _most_telling(reviews: list[Example]) -> list[Example]:
    """Long privacy reviews, cut to the two sentences that a bag of words finds most to the point."""
    words = TfidfVectorizer(min_df=2, sublinear_tf=True)
    whole = words.fit_transform(" ".join(sentence.text for sentence in review.sentences) for review in reviews)
    weights = LogisticRegression(C=5).fit(whole, [review.flags["privacy"] for review in reviews]).coef_[0].clip(min=0)
    shortened = []
    for review in reviews:
        scores = words.transform(sentence.text for sentence in review.sentences).sign() @ weights**2
        shortened.append(Example([review.sentences[i] for i in scores.argsort()[-2:]], review.flags))
    return shortened
