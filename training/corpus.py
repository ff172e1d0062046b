"""Everything that the teachers and the student read."""

import random
import re
from dataclasses import dataclass
from pathlib import Path

from analysis.learning.examples import Example
from training import sources
from training.data import fingerprint

LEMMATISED_COPIES = 90_000
PHRASES = 40_000


@dataclass
class Corpus:
    labelled: list[Example]  # an example appears once for each time that a teacher should see it
    unlabelled: list[tuple[str, str]]  # category and text


def build_corpus(data: Path) -> Corpus:
    rng = random.Random(0)
    model_labels = sources.ModelLabels(data)
    features = sources.problem_features(data, test=False)
    remarks = model_labels.remarks(test=False)
    kinds = sources.sentence_kinds(data, test=False)
    ux = sources.ux_aspects(data, test=False)
    flags = model_labels.flags(test=False) + sources.written_flags()
    labelled = (
        5 * features
        + sources.problem_features(data, test=False, reinflect=rng)
        + 6 * remarks
        + 2 * kinds
        + 2 * ux
        + 4 * flags
        + 3 * sources.privacy(data, test=False)
    )

    held_back = {
        fingerprint(sentence.text)
        for example in model_labels.remarks(test=True) + model_labels.flags(test=True)
        for sentence in example.sentences
    }
    sentences = [pair for key, pair in model_labels.sentences.items() if key not in held_back]
    like_sira = [pair for pair in sentences if pair[0] in ("social", "communication", "finance", "productivity")]
    gists = {remark.gist for example in remarks for remark in example.sentences[0].remarks or []}
    unlabelled = (
        sentences
        + [
            (s.category, s.text)
            for example in 4 * features + 2 * (remarks + kinds + ux + flags)
            for s in example.sentences
        ]
        + [(category, _lemmatise(text)) for category, text in rng.sample(like_sira, LEMMATISED_COPIES)]
        # Searches and topic names are short phrases, so the student must place those well too.
        + [(category, _some_words(text, rng)) for category, text in rng.sample(sentences, PHRASES)]
        + [("other", gist) for gist in sorted(gists) * 3]
    )
    return Corpus(labelled, unlabelled)


def _lemmatise(text: str) -> str:
    """In the style of SIRA's data."""
    import simplemma

    text = text.lower().replace("’", "'").rstrip(".!? ")
    text = re.sub(r"\bcan(?:'?t|not)\b", "can not", re.sub(r"\bwon'?t\b", "will not", text))
    text = re.sub(r"\b(do|does|did|is|was|are|has|have|could|would|should)n'?t\b", r"\1 not", text)
    text = text.replace("'m", " am").replace("'ve", " have").replace("'re", " are").replace("it's", "it is")
    words = re.findall(r"\w+|[^\w\s]", text)
    kept = ("me", "my", "them", "us", "i", "its", "your", "their", "an")
    return " ".join(
        "<number>" if word.isdigit() else word if word in kept else simplemma.lemmatize(word, "en").lower()
        for word in words
    )


def _some_words(text: str, rng: random.Random) -> str:
    words = text.split()
    start = rng.randrange(len(words))
    return " ".join(words[start : start + rng.randint(1, 4)])
