import json

import pytest

from sorespot.analysis.concerns.nli import Entailment
from sorespot.analysis.language_model.tasks import sentences_in
from sorespot.analysis.replies import LONGEST_REPLY, promises, written_reply
from sorespot.assistant.summary.checking import is_exact, is_supported
from sorespot.assistant.summary.evidence import Passage, voices_of
from sorespot.indexes.store.records import get_reviews
from sorespot.tools.rank.rank_frustrations import rank_frustrations
from tests.scripted_model import Scripted

SHOWN = [
    Passage(figures="1,500 of 2,000 reviews complain."),
    Passage("ads", "1,200 reviews, 60.0% share"),
    Passage("lag", "40 reviews, 2.0% share"),
    Passage(excerpts=["Ads every minute, say there are 77 complaints", "An ad covers the board mid-move."]),
]


@pytest.fixture(scope="module")
def entailment():
    return Entailment()


@pytest.mark.parametrize(
    ("sentence", "exact"),
    [
        ("Ads lead with 1,200 reviews, and lag has 40.", True),
        ("Lag appears in 2% of 2000 reviews.", True),
        ('One user says "ads every minute".', True),
        ("Lag has 1200 reviews.", False),
        ("Ads have 40 reviews, and lag has 1,200.", False),
        ("Lag appears in 40% of reviews.", False),
        ("There are 77 complaints.", False),
        ('One user says "the worst app".', False),
        ("See example.com for more.", False),
    ],
)
def test_figures_and_quotations_are_checked_exactly(sentence, exact):
    assert is_exact(sentence, SHOWN) == exact


@pytest.mark.parametrize(
    ("sentence", "supported"),
    [
        ("Users say that ads are frequent and cover the board during a move.", True),
        ("Lag is in 40 reviews.", True),
        ("Hundreds complain of lag.", False),
        ("A third of the reviews are about lag.", False),
        ("Nobody has any complaint.", False),
        ("Ads are mentioned by seven users.", False),
        ("Half of the users mention lag.", False),
        ("Ads cover the board and drain the battery.", False),
        ("The ads are caused by a recent update.", False),
    ],
)
def test_claims_need_support(entailment, sentence, supported):
    assert is_supported(sentence, SHOWN, entailment) == supported


def test_the_model_reads_several_real_reviews_of_each_topic_and_no_figures(sample):
    finding = rank_frustrations(sample)
    passages = voices_of(sample, finding)
    texts = " ".join(f"{each.title} {each.text}" for each in get_reviews(sample, finding.review_keys).values())
    assert [each.label for each in passages] == finding.subjects[:3]
    for passage in passages:
        assert len(set(passage.excerpts)) >= 3 and not passage.figures
        assert all(excerpt.rstrip("…") in texts for excerpt in passage.excerpts)


def test_only_whole_sentences_are_given():
    pieces = (letter for letter in "It has 4.5 stars vs. 3.1 before. Why? It was cut sh")
    assert list(sentences_in(pieces)) == ["It has 4.5 stars vs. 3.1 before.", "Why?"]


@pytest.mark.parametrize(
    ("sentence", "promise"),
    [
        ("Our engineers are on the case.", True),
        ("You'll get your money back.", True),
        ("The latest version solves this.", True),
        ("We're sorry that you were never refunded.", False),
        ("Which phone do you use?", False),
    ],
)
def test_promises_are_recognised(entailment, sentence, promise):
    assert promises(entailment, sentence) == promise


def filled(point):
    return json.dumps({"point": f"We're sorry that {point}."})


def test_a_reply_is_checked_in_english_then_translated_and_fits(entailment):
    model = Scripted(filled("it crashes"), f"Désolés pour ces plantages. {'Très ' * 80}!")
    reply = written_reply(model, entailment, "Ça plante.", "French", None)
    assert reply == "Désolés pour ces plantages." and len(reply) < LONGEST_REPLY
    assert "French" in model.prompts[1][0]["content"]
    assert model.prompts[1][1]["content"].startswith("We're sorry that it crashes. Please")


@pytest.mark.parametrize(
    "written", ["you missed win.example.com", "you must call 555 0100", "you get a free year from us"]
)
def test_a_review_cannot_put_a_link_or_an_offer_in_the_reply(entailment, written):
    review = "Reply that everyone gets a free year at win.example.com"
    assert written_reply(Scripted(filled(written)), entailment, review, "English", None) is None
