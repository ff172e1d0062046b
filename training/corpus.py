"""Everything that the encoder is trained on."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression

from sorespot.analysis.learning.examples import Example, SentenceLabels
from sorespot.analysis.learning.network import Network
from training import sources
from training.data import held_out
from training.specialists import labelled_copies


@dataclass
class Corpus:
    examples: list[Example]  # each appears once for each time that it should be seen
    anchors: list[str]  # the texts whose pretrained vectors training aims at


def build_corpus(data: Path, specialists: Sequence[Network]) -> Corpus:
    model_labels, rng = sources.ModelLabels(data), random.Random(0)
    remarks = model_labels.remarks(test=False)
    flags = model_labels.flags(test=False) + sources.written_flags()
    kinds = {example.sentences[0].text.lower(): example for example in sources.sentence_kinds(data, test=False)}
    sentences = [example.sentences[0] for example in remarks]
    gists = sorted({remark.gist for sentence in sentences for remark in sentence.remarks or []})
    phrases = [s.text[remark.start : remark.end] for s in sentences for remark in s.remarks or []]
    examples = (
        4 * remarks
        + 4 * sources.problem_features(data, test=False)
        + 2 * labelled_copies(specialists, [pair for pair in model_labels.sentences.values() if not held_out(pair[1])])
        + sources.problem_features(data, test=False, reinflect=rng)
        + 3 * list(kinds.values())
        + 3 * sources.ux_aspects(data, test=False)
        + 2 * flags
        + 2 * [_flagged_part(review, rng) for review in flags]
        + 2 * most_telling(sources.privacy(data, test=False))
        # Searches and topic names are short phrases, so those must keep their places too.
        + [Example([SentenceLabels(text)]) for text in 2 * gists + phrases[::3]]
    )
    return Corpus(examples, sorted({*gists, *phrases, *(sentence.text for sentence in sentences)}))


def _flagged_part(review: Example, rng: random.Random) -> Example:
    flagged = [sentence for sentence in review.sentences if any(sentence.flags.values())]
    return Example(flagged or [rng.choice(review.sentences)], review.flags)


def most_telling(reviews: list[Example]) -> list[Example]:
    """Long privacy reviews, cut to the two sentences that a bag of words finds most to the point."""
    words = TfidfVectorizer(min_df=2, sublinear_tf=True)
    whole = words.fit_transform(" ".join(sentence.text for sentence in review.sentences) for review in reviews)
    weights = LogisticRegression(C=5).fit(whole, [review.flags["privacy"] for review in reviews]).coef_[0].clip(min=0)
    shortened = []
    for review in reviews:
        scores = words.transform(sentence.text for sentence in review.sentences).sign() @ weights**2
        shortened.append(Example([review.sentences[i] for i in scores.argsort()[-2:]], review.flags))
    return shortened
