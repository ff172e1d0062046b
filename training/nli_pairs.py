"""What the NLI model is tuned on: the reports of each concern, and the look-alikes that the screen lets through."""

import random
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd
from sklearn.feature_extraction.text import TfidfVectorizer

from sorespot.analysis.concerns.cascade import weighed
from sorespot.analysis.concerns.definitions import GRAVEST, UNSPECIFIED, load_concerns
from sorespot.analysis.concerns.reading import THEME, premise
from sorespot.analysis.concerns.screen import evidence, passage_around
from sorespot.analysis.encoder import load_encoder
from sorespot.analysis.learning.examples import Example
from training import concern_cases
from training.issues import labelled_apps
from training.passages import labelled_passages

ENTAILED, NEUTRAL, DENIED = range(3)
LABELS = {"report": ENTAILED, "other": NEUTRAL, "denial": DENIED}
LOOK_ALIKES = 2.0  # for each report
# The subjects of the concerns that stand for a user's own, in fitting and in the benchmarks.
KEPT_OUT = re.compile(r"\bads?\b|advert|\bban|suspen|crash|freez|log ?in|cheat|hack|rude")
COMPLAINTS = ("The user complains of {}.", "The problem is {}.", "The review reports {}.", "There is a problem: {}.")


class Labelled(NamedTuple):
    premise: str
    hypothesis: str
    label: int


def concern_pairs(examples: list[Example]) -> Iterator[Labelled]:
    """Each report, read around a sentence that is known to carry it, and the likeliest of the other reviews."""
    rows = pd.DataFrame(
        [(review, each.text, each.category, each.flags) for review, e in enumerate(examples) for each in e.sentences],
        columns=["review", "text", "category", "flags"],
    )
    sentences, labels = concern_cases.encoded_sentences(rows), pd.DataFrame([each.flags for each in examples])
    for name, concern in load_concerns().items():
        if name not in labels:
            continue
        known = labels[name].dropna().astype(bool)
        found = evidence(concern, sentences, load_encoder(), known.index[known])
        found = found.join(known.rename("label"), on="review", how="inner")
        # The encoder has learnt these labels by heart, so its score alone would not find the hard ones.
        found["likeness"] = weighed(found, "screen") + 6 * found["nearness"] + 2 * found["telling"]
        others = found[~found["label"]].nlargest(round(LOOK_ALIKES * known.sum()), "likeness")
        for passage in others["passage"]:
            yield Labelled(premise(passage), str(concern.summary), NEUTRAL)
        for review, row in found.loc[found["label"], ["review", "row"]].itertuples(index=False):
            carrying = [each for each in sentences.by_review[review] if (rows["flags"][each] or {}).get(name)]
            passage = sentences.passage(review, carrying[0] if carrying and row not in carrying else row, concern.harm)
            yield Labelled(premise(passage), str(concern.summary), ENTAILED)


def complaint_pairs(data: Path) -> Iterator[Labelled]:
    """Ordinary complaints, each beside one of like words about something else, for the concerns that users add."""
    labels, chooser = concern_cases.model_labels(data), random.Random(0)
    for app in labelled_apps(labels.public, labels.test_sentences()):
        sentences = [each for each in app.sentences if each.remarks and 25 < len(each.text) < 200]
        words = TfidfVectorizer(analyzer="char_wb", ngram_range=(4, 4))
        vectors = words.fit_transform(each.text for each in sentences)
        for place, issue in enumerate(app.issues):
            about = np.array([any(remark.issue == place for remark in each.remarks or []) for each in sentences])
            if issue.use != "problem" or not about.any() or KEPT_OUT.search(" ".join(issue.texts)):
                continue
            hypothesis = chooser.choice(COMPLAINTS).format(chooser.choice(issue.texts[:1] + issue.texts[2:3]))
            likeness = (vectors @ words.transform([" ".join(issue.texts)]).T).toarray()[:, 0]
            other = chooser.choice(np.argsort(np.where(about, 1, -likeness))[:10].tolist())
            yield Labelled(
                premise(sentences[chooser.choice(np.flatnonzero(about).tolist())].text), hypothesis, ENTAILED
            )
            yield Labelled(premise(sentences[other].text), hypothesis, NEUTRAL)


def passage_pairs(data: Path, seed: int) -> Iterator[Labelled]:
    """Each labelled passage against its concern, and a grave report also against its own theme and another."""
    concerns, chooser = load_concerns(), random.Random(seed)
    for each in labelled_passages(data, seed):
        concern = concerns.get(each.concern or "")
        text = premise(passage_around(each.sentences, each.place, concern.harm if concern else 1))
        yield Labelled(text, str(concern.summary if concern else each.hypothesis), LABELS[each.verdict])
        if concern and each.theme and concern.harm == GRAVEST:
            others = sorted(set(concern.themes.values()) - {each.theme, UNSPECIFIED})
            yield Labelled(text, THEME.format(each.theme), ENTAILED)
            yield Labelled(text, THEME.format(chooser.choice(others)), NEUTRAL)
