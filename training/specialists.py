"""Networks trained on SIRA's sentences alone. Several of them together label more for the encoder."""

import random
import re
from collections.abc import Sequence
from pathlib import Path

import simplemma
import torch

from sorespot.analysis.labels import CATEGORIES
from sorespot.analysis.learning.examples import Example, SentenceLabels
from sorespot.analysis.learning.fit import fit, mixed_precision, shuffled_batches
from sorespot.analysis.learning.losses import label_loss
from sorespot.analysis.learning.network import Network
from sorespot.analysis.spans import Span, feature_spans, viterbi
from sorespot.analysis.tokens import batches_by_length, pad, tokenize
from training import sources
from training.base import DEVICE, new_network

TEACHERS = 4
EPOCHS = 3
COPIES = 20_000
SIRAS_CATEGORIES = ("social", "communication", "finance", "productivity")
_TROUBLE = re.compile(r"n['’]?t\b|\b(not|no|cannot|unable|never|fail|error|problem|issue|crash|keeps?|stop|slow)", re.I)


def train_specialist(data: Path, seed: int, without: Sequence[str] = ()) -> Network:
    """`without` names attribute embeddings to leave out."""
    torch.manual_seed(seed)
    network, examples = new_network(), sources.problem_features(data, test=False)
    for name in without:
        network.get_parameter(f"{name}.weight").requires_grad_(False).zero_()
    batches = [batch for epoch in range(EPOCHS) for batch in shuffled_batches(examples, 32, EPOCHS * seed + epoch)]
    fit(network, batches, lambda batch: label_loss(network, batch), rate=1.5e-4, head_rate=1e-3)
    return network


@torch.no_grad()
def found_features(networks: Sequence[Network], sentences: Sequence[SentenceLabels]) -> list[list[Span]]:
    """By the mean of their scores."""
    encodings, found = tokenize([sentence.text for sentence in sentences]), {}
    crfs = [network.crf.state_dict() for network in networks]
    crf = {name: torch.stack([each[name] for each in crfs]).mean(0).cpu().numpy() for name in crfs[0]}
    for batch in batches_by_length(encodings, 2048):
        ids, mask = pad([encodings[i] for i in batch])
        categories = [CATEGORIES.index(sentences[i].category) for i in batch]
        inputs = [torch.tensor(each, device=DEVICE) for each in (ids, mask, categories)]
        with mixed_precision(networks[0]):
            emissions = torch.stack([network(*inputs).feature_tags.float() for network in networks]).mean(0)
        for i, tags in zip(batch, viterbi(emissions.cpu().numpy(), mask, crf).tolist(), strict=True):
            found[i] = feature_spans(sentences[i].text, encodings[i].offsets, tags[: len(encodings[i])])
    return [found[i] for i in range(len(sentences))]


def labelled_copies(networks: Sequence[Network], unlabelled: Sequence[tuple[str, str]]) -> list[Example]:
    """Sentences like SIRA's, most of which report trouble, lemmatised as its are."""
    rng = random.Random(0)
    alike = [
        (category, text)
        for category, text in unlabelled
        if category in SIRAS_CATEGORIES and 15 < len(text) < 200 and (_TROUBLE.search(text) or rng.random() < 0.1)
    ]
    sentences = [SentenceLabels(_lemmatise(text), category) for category, text in rng.sample(alike, COPIES)]
    for sentence, features in zip(sentences, found_features(networks, sentences), strict=True):
        sentence.features = features
    return [Example([sentence]) for sentence in sentences]


def _lemmatise(text: str) -> str:
    text = text.lower().replace("’", "'").rstrip(".!? ")
    text = re.sub(r"\bcan(?:'?t|not)\b", "can not", re.sub(r"\bwon'?t\b", "will not", text))
    text = re.sub(r"\b(do|does|did|is|was|are|has|have|could|would|should)n'?t\b", r"\1 not", text)
    text = text.replace("'m", " am").replace("'ve", " have").replace("'re", " are").replace("it's", "it is")
    kept = ("me", "my", "them", "us", "i", "its", "your", "their", "an")
    return " ".join(
        "<number>" if word.isdigit() else word if word in kept else simplemma.lemmatize(word, "en").lower()
        for word in re.findall(r"\w+|[^\w\s]", text)
    )
