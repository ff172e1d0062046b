import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sorespot.analysis.categories import infer_category
from sorespot.analysis.encoded import unit
from sorespot.analysis.encoder import load_encoder
from sorespot.analysis.labels import CATEGORIES, KINDS
from sorespot.analysis.sentences import split_sentences
from sorespot.analysis.spans import viterbi
from sorespot.analysis.tokens import WEIGHTS, pad, tokenize
from sorespot.analysis.word_model import kind_logits
from sorespot.indexes.sources.readers.reviews import read_file
from sorespot.indexes.sources.sample import SAMPLE


def encode(text, category="other"):
    return load_encoder().encode([text], category)[0]


@pytest.mark.parametrize("category", ["social", "games", "other"])
@pytest.mark.parametrize(
    ("text", "feature"),
    [("I can't upload a photo since Tuesday.", "upload a photo"), ("i can not send message", "send message")],
)
def test_problem_features_are_the_users_words_raw_or_lemmatised(text, feature, category):
    assert [text[start:end] for start, end in encode(text, category).features] == [feature]


@pytest.mark.parametrize(
    ("text", "kind", "stance"),
    [
        ("It crashes every time I open the camera.", "bug", "fault"),
        ("Please add a dark mode.", "request", "request"),
        ("Love this app!", "praise", "vague_positive"),
    ],
)
def test_kinds(text, kind, stance):
    assert (encode(text).kind, encode(text).stance) == (kind, stance)


@pytest.mark.parametrize(
    "text",
    [
        "It makes budgeting so much simpler than my old bank did.",
        "Brilliant, and far more modern than the other banks.",
    ],
)
def test_a_benefit_is_no_complaint(text):
    assert {remark.type for remark in encode(text, "finance").remarks} <= {"praise"}


def test_abuse_is_no_remark_and_two_complaints_are_two():
    assert encode("Worst app ever, total garbage.").remarks == []
    assert len(encode("There are too many ads and the game keeps crashing.").remarks) == 2


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.text(max_size=60), st.sampled_from(["", " can't log in ", "[SEP] ads"]))
def test_any_text_gives_spans_inside_it(noise, words):
    found = encode(text := noise + words + noise)
    spans = found.features + [(remark.start, remark.end) for remark in found.remarks]
    assert all(0 <= start < end <= len(text) for start, end in spans)
    assert np.isfinite(found.scores).all()


def test_category():
    rides = ["My driver cancelled twice", "The fare doubled at pickup", "Waited an hour for a ride"]
    assert infer_category(load_encoder(), load_encoder().embed(rides)) == "transport"
    assert infer_category(load_encoder(), load_encoder().embed(["Great app", "It keeps crashing"])) == "other"
    assert infer_category(load_encoder(), load_encoder().embed([])) == "other"


def test_a_sentence_is_read_the_same_in_any_batch():
    texts = ["Sync fails.", "It crashes when I upload a photo.", "Why is the export button greyed out since Monday?!"]
    together = load_encoder().encode(texts)
    for text, found in zip(texts, together, strict=True):
        (alone,) = load_encoder().encode([text])
        assert alone.vector @ found.vector > 0.99999


def test_the_int8_runtime_agrees_with_its_torch_original():
    import torch

    from sorespot.analysis.learning.checkpoint import load_network

    texts = [text for review in read_file(SAMPLE)[0].reviews[:70] for text in split_sentences(review.text or "")]
    network, (ids, mask) = load_network(WEIGHTS), pad(tokenize(texts))
    with torch.no_grad():
        out = network(torch.tensor(ids), torch.tensor(mask), torch.full([len(texts)], CATEGORIES.index("other")))
    fast = load_encoder().encode(texts)

    assert (unit(out.vector.numpy()) * [found.vector for found in fast]).sum(1).mean() > 0.99
    kinds = (out.kind.numpy() + list(map(kind_logits, texts))).argmax(1)
    assert np.mean([KINDS[kind] == found.kind for kind, found in zip(kinds, fast, strict=True)]) > 0.95
    crf = {name: weight.numpy() for name, weight in network.crf.state_dict().items()}
    tags = viterbi(out.feature_tags.numpy(), mask, crf)
    expected = network.crf.decode(out.feature_tags, torch.tensor(mask).bool())
    assert [row[: len(path)].tolist() for row, path in zip(tags, expected, strict=True)] == expected
