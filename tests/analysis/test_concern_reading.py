import pytest
import torch
from transformers import AutoModelForSequenceClassification

from sorespot.analysis.concerns.deberta import PRECISION, Deberta
from sorespot.analysis.concerns.definitions import Concern, load_concerns
from sorespot.analysis.concerns.nli import Entailment, model_folder
from sorespot.analysis.concerns.reading import Case, opinions

SAFETY, CHILDREN = (load_concerns()[name] for name in ("physical_safety", "child_safety"))


@pytest.fixture(scope="module")
def read():
    infer = Entailment(tuned=True).infer
    return lambda concern, *texts: opinions([Case(concern, text, concern.hypotheses[0].text) for text in texts], infer)


def test_the_network_scores_as_the_librarys_does_whatever_the_padding_and_distance():
    ours = Deberta(model_folder())
    tokens = ours.tokens(
        [("It crashes. " + "The map is nice. " * 30, "The app crashes."), ("[SEP] Fine.", "It is bad.")]
    )
    assert tokens[1].count(tokens[1][-1]) == 2
    theirs = AutoModelForSequenceClassification.from_pretrained(model_folder(), dtype=PRECISION)
    with torch.no_grad():
        expected = torch.cat([theirs(torch.tensor([each])).logits for each in tokens]).float()
    torch.testing.assert_close(ours.logits(tokens), expected, atol=0.2, rtol=0)


def test_oblique_reports_are_told_from_denials_and_figures_of_speech(read):
    reports = [
        "Too many ads. Also the man I met last week keeps turning up outside my office. Fix the chat.",
        "I told him to stop and he held me down anyway. Support never answered.",
    ]
    others = ["They say I threatened someone, which I never did.", "The subscription price is an assault on my wallet."]
    assert [each.entailed > 0 for each in read(SAFETY, *reports, *others)] == [True, True, False, False]
    ages = ["Half the girls on here are underage.", "I was reported as underage and I am 23."]
    assert [each.entailed > 0 for each in read(CHILDREN, *ages)] == [True, False]


def test_a_grave_report_gets_the_theme_that_it_entails(read):
    given = read(SAFETY, "The sitter's dog bit my hand and I needed stitches.", "A match has been following me home.")
    assert [SAFETY.themes[each.hypothesis] for each in given] == ["injury and illness", "stalking"]


def test_a_concern_without_a_summary_is_read_beyond_its_nearest_hypothesis(read):
    concern = Concern(name="mine", title="Mine", hypotheses=["The app drains the battery.", "The sound is too loud."])
    (opinion,) = read(concern, "The music is deafening even at the lowest volume.")
    assert opinion.entailed > 0
    assert opinion.hypothesis == "The sound is too loud."
