"""Everything that the encoder is trained on, as steps."""

import random
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path

from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression

from sorespot.analysis.labels import FLAGS
from sorespot.analysis.learning.examples import Example, SentenceLabels
from sorespot.analysis.learning.fit import shuffled_batches
from training import sources
from training.issues import LabelledApp, labelled_apps

BATCH, APP_BATCH = 48, 44
ISSUE_EPOCHS = 3


@dataclass(frozen=True)
class Step:
    examples: list[Example]
    app: LabelledApp | None = None  # whose issues the `sentences` are labelled with
    sentences: tuple[Example, ...] = ()


@dataclass(frozen=True)
class Corpus:
    steps: list[Step]
    apps: list[LabelledApp]
    anchors: list[str]  # the texts whose pretrained vectors training aims at


def general_corpus(data: Path, model_labels: sources.ModelLabels, copies: list[Example]) -> Corpus:
    """The first stage, for every head but those of topics. `copies` are what the teacher of features labelled."""
    examples = 3 * _general(data, model_labels, random.Random(0)) + 2 * copies
    return Corpus([Step(batch) for batch in shuffled_batches(examples, BATCH, seed=0)], [], _anchors(model_labels, []))


def issue_corpus(data: Path, model_labels: sources.ModelLabels, copies: list[Example]) -> Corpus:
    """The second stage: the apps labelled with issues, among one more pass over the rest."""
    rng, apps = random.Random(1), labelled_apps(model_labels.public, model_labels.test_sentences())
    parts = [part for _ in range(ISSUE_EPOCHS) for part in _epoch(apps, rng)]
    examples = _general(data, model_labels, rng) + copies
    batches = shuffled_batches(examples, -(-len(examples) // len(parts)), seed=1)
    steps = [Step(batch, *part) for batch, part in zip(cycle(batches), parts)]
    return Corpus(steps, apps, _anchors(model_labels, apps))


def _general(data: Path, model_labels: sources.ModelLabels, rng: random.Random) -> list[Example]:
    """Each appears once for each time that it should be seen."""
    remarks, flags = model_labels.remarks(test=False), model_labels.flags(test=False) + sources.written_flags()
    kinds = {example.sentences[0].text.lower(): example for example in sources.sentence_kinds(data, test=False)}
    gists = sorted({remark.gist for example in remarks for remark in example.sentences[0].remarks or []})
    fully_flagged = [review for review in flags if len(review.flags) == len(FLAGS)]
    look_alikes = [review for review in flags if 1 < len(review.flags) < len(FLAGS) - len(sources.LATER_FLAGS)]
    return (
        remarks
        + 2 * sources.problem_features(data, test=False)
        + sources.problem_features(data, test=False, reinflect=rng)
        + list(kinds.values())
        + 2 * (sources.review_kinds(data, test=False) + sources.ux_aspects(data, test=False))
        + flags
        + fully_flagged
        + look_alikes
        + [_flagged_part(review, rng) for review in flags + 3 * fully_flagged]
        + most_telling(sources.privacy(data, test=False))
        + most_telling(sources.privacy(data, test=False, domain="investing"), 5)
        # Searches and names are short phrases, so those must keep their places too.
        + [Example([SentenceLabels(gist)]) for gist in gists[::2]]
    )


def _anchors(model_labels: sources.ModelLabels, apps: list[LabelledApp]) -> list[str]:
    sentences = [example.sentences[0] for example in model_labels.remarks(test=False)]
    sentences += [sentence for app in apps for sentence in app.sentences]
    remarks = [(sentence.text, remark) for sentence in sentences for remark in sentence.remarks or []]
    return sorted(
        {sentence.text for sentence in sentences[::3]}
        | {phrase for text, remark in remarks for phrase in (remark.gist, text[remark.start : remark.end])}
        | {text for app in apps for wordings in app.issues + app.umbrellas + app.symptoms for text in wordings.texts}
    )


def _epoch(apps: list[LabelledApp], rng: random.Random) -> list[tuple[LabelledApp, tuple[Example, ...]]]:
    """Every sentence with a remark and a third of the rest, one app to a batch."""
    parts = []
    for app in apps:
        chosen = [Example([sentence]) for sentence in app.sentences if sentence.remarks or rng.random() < 1 / 3]
        size = -(-len(chosen) // max(1, round(len(chosen) / APP_BATCH)))
        parts += [(app, tuple(batch)) for batch in shuffled_batches(chosen, size, rng.getrandbits(32))]
    rng.shuffle(parts)
    return parts


def _flagged_part(review: Example, rng: random.Random) -> Example:
    flagged = [sentence for sentence in review.sentences if any(sentence.flags.values())]
    return Example(flagged or [rng.choice(review.sentences)], review.flags)


def most_telling(reviews: list[Example], count: int = 2) -> list[Example]:
    """Long privacy reviews, cut to the sentences that a bag of words finds most to the point."""
    words = TfidfVectorizer(min_df=2, sublinear_tf=True)
    whole = words.fit_transform(" ".join(sentence.text for sentence in review.sentences) for review in reviews)
    weights = LogisticRegression(C=5).fit(whole, [review.flags["privacy"] for review in reviews]).coef_[0].clip(min=0)
    shortened = []
    for review in reviews:
        scores = words.transform(sentence.text for sentence in review.sentences).sign() @ weights**2
        shortened.append(Example([review.sentences[i] for i in scores.argsort()[-count:]], review.flags))
    return shortened
