"""The bank of names: every labelled issue's, and every gist that recurs."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression
from wordfreq import zipf_frequency

from sorespot.analysis.encoded import Encoded, Remark, Vectors
from sorespot.analysis.encoder import load_encoder
from sorespot.analysis.grains import in_context
from sorespot.analysis.learning.examples import RemarkLabel
from sorespot.analysis.name_bank import NAMES, USES, stems
from sorespot.analysis.own_names import tidy
from sorespot.analysis.tokens import WEIGHTS
from training.data import LABELS
from training.issues import labelled_apps
from training.sources import ModelLabels

TELLING = 0.12  # the share of a name's sentences that hold one of its words
WIDESPREAD = 3  # apps; a name that fewer use may be peculiar to them, so all its words tell
COMMONPLACE = 5.9  # Zipf frequency; so common a word tells nothing
COMMON = 60  # uses in the labelled sentences, from which a word's absence from names means something
HARDLY_EVER = 0.04  # uses in a name, for each in a sentence
SETTING = 12  # remarks that stand for a name's
VAGUE = frozenset((LABELS / "vague_gists.txt").read_text("utf-8").splitlines())

Key = tuple[str, str]  # a name and its use


def fit_names(model_labels: ModelLabels, weights: Path = WEIGHTS) -> None:
    uses: dict[Key, list[tuple[str, RemarkLabel]]] = defaultdict(list)
    as_topic, as_cause = Counter[Key](), Counter[Key]()
    for app in labelled_apps(model_labels.public, set()):
        gists = set()
        as_topic.update((issue.texts[0], issue.use) for issue in app.issues)
        for sentence in app.sentences:
            for remark in sentence.remarks or []:
                gists.add(gist := (remark.gist, _use(remark.type)))
                uses[gist].append((sentence.text, remark))
                if remark.issue is not None:
                    issue = app.issues[remark.issue]
                    uses[issue.texts[0], issue.use].append((sentence.text, remark))
        as_cause.update(gists)
    for sentence in (example.sentences[0] for example in model_labels.remarks(test=False)):
        for remark in sentence.remarks or []:
            uses[remark.gist, _use(remark.type)].append((sentence.text, remark))

    vague = [use for (name, _), own in uses.items() if name in VAGUE for use in own if use[1].gist in VAGUE]
    kept = sorted(key for key, own in uses.items() if len({text for text, _ in own}) > 1 and key[0] not in VAGUE)
    encoder, samples = load_encoder(weights), [uses[key][:: len(uses[key]) // SETTING + 1] for key in kept]
    texts = sorted({text for sample in (*samples, vague) for text, _ in sample})
    read, meanings = dict(zip(texts, encoder.encode(texts), strict=True)), encoder.meanings([name for name, _ in kept])
    settings = [np.mean([_point(read[text], remark) for text, remark in sample], 0) for sample in samples]
    first, within, last = _misplaced_words(uses)
    np.savez_compressed(
        weights / NAMES.name,
        names=[name for name, _ in kept],
        issues=_rounded(meanings.issues),
        gists=_rounded(meanings.gists),
        settings=_rounded(np.array(settings)),
        reach=meanings.reach,
        uses=[USES.index(use) for _, use in kept],
        as_topic=[as_topic[key] for key in kept],
        as_cause=[as_cause[key] for key in kept],
        telling=[_telling(key[0], [text for text, _ in uses[key]], as_topic[key] + as_cause[key]) for key in kept],
        never_first=first,
        never_within=within,
        never_last=last,
        vagueness=_vagueness(read, [*vague, *(use for sample in samples for use in sample)]),
    )


def _use(remark_type: str) -> str:
    return remark_type if remark_type in USES else "problem"


def _found(sentence: Encoded, label: RemarkLabel) -> Remark | None:
    return min(sentence.remarks, key=lambda remark: abs(remark.start - label.start), default=None)


def _vagueness(read: dict[str, Encoded], uses: Sequence[tuple[str, RemarkLabel]]) -> NDArray[np.float32]:
    pairs = [(found.gist, label.gist in VAGUE) for text, label in uses if (found := _found(read[text], label))]
    gists, vague = zip(*pairs, strict=True)
    model = LogisticRegression(C=10, class_weight={True: 3, False: 1}, max_iter=300).fit(np.array(gists), vague)
    return np.asarray(np.r_[model.coef_[0], model.intercept_], np.float32)


def _point(sentence: Encoded, label: RemarkLabel) -> Vectors:
    found = _found(sentence, label)
    return in_context(found.issue, sentence.vector) if found else sentence.vector


def _rounded(vectors: Vectors) -> NDArray[np.int8]:
    return np.asarray(np.rint(vectors * 31 / np.abs(vectors).max(1, keepdims=True)), np.int8)


def _telling(name: str, sentences: Sequence[str], apps: int) -> str:
    uses = Counter(stem for sentence in sentences for stem in stems(sentence))
    own = stems(" ".join(word for word in name.split() if zipf_frequency(word, "en") < COMMONPLACE))
    return " ".join(sorted(stem for stem in own if apps < WIDESPREAD or uses[stem] >= TELLING * len(sentences)))


def _misplaced_words(uses: dict[Key, list[tuple[str, RemarkLabel]]]) -> list[list[str]]:
    """Those that hardly ever start a name, occur in one, or end one."""
    labels = {(text, remark.gist) for own in uses.values() for text, remark in own}
    said = Counter(word.strip('.,!?"') for text in {text for text, _ in labels} for word in tidy(text).split())
    common = {word: count for word, count in said.items() if count >= COMMON and zipf_frequency(word, "en") > 5.3}
    places = [Counter(word for _, gist in labels for word in gist.split()[part]) for part in np.s_[:1, :, -1:]]
    shares = (HARDLY_EVER / 3, HARDLY_EVER / 4, HARDLY_EVER / 3)
    return [
        sorted(word for word, count in common.items() if named[word] < share * count)
        for named, share in zip(places, shares, strict=True)
    ]
