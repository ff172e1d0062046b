import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sorespot.analysis.concerns.cascade import STAGES, fitted_weights, log_odds, within_budget, worth_reading
from sorespot.analysis.concerns.definitions import load_concerns
from sorespot.analysis.concerns.judge import few_shot
from sorespot.analysis.concerns.lookup import look_up
from sorespot.analysis.concerns.published import passes_vote
from sorespot.analysis.errors import SorespotError
from sorespot.analysis.labels import FLAGS


def candidates(*rows):
    """Of one app, from each one's concern and screen score."""
    known = load_concerns()
    frame = pd.DataFrame(rows, columns=["concern", "screen"]).astype({"screen": float})
    return frame.assign(
        app="Ferrywick",
        theme="any",
        english=True,
        learned=frame["concern"].isin(list(known)),
        harm=[known[name].harm if name in known else 1 for name in frame["concern"]],
        nli=np.nan,
        denied=False,
        model=np.nan,
    )


def test_every_shipped_concern_has_a_head_and_general_hypotheses():
    for concern in load_concerns().values():
        assert concern.name in FLAGS
        assert set(concern.cues) <= set(concern.themes.values())
        assert {concern.themes[text] for text in concern.hypotheses_for("other")} == set(concern.themes.values())
    privacy = load_concerns()["privacy"]
    assert set(privacy.hypotheses_for("finance")) > set(privacy.hypotheses_for("other"))


@pytest.mark.parametrize("concern", fitted_weights())
@pytest.mark.parametrize("stage", STAGES)
def test_each_second_opinion_can_decide_a_doubtful_review(concern, stage):
    rows = candidates(*((concern, screen) for screen in np.linspace(-1, 1, 21)))
    agreed, disagreed = (log_odds(rows.assign(**{stage: opinion})) > 0 for opinion in (12.0, -12.0))
    assert (agreed & ~disagreed).any()


def test_both_opinions_together_overrule_the_screen_on_violence():
    rows = candidates(("physical_safety", -3), ("physical_safety", 3)).assign(nli=[5.0, -6.0], model=[12.0, -12.0])
    assert (log_odds(rows) > 0).tolist() == [True, False]


def test_a_denial_clears_even_a_sure_review():
    rows = candidates(("privacy", 9), ("privacy", 9)).assign(nli=-6.0, denied=[False, True])
    assert (log_odds(rows) > 0).tolist() == [True, False]


def test_the_gravest_are_read_first_and_then_those_about_to_be_quoted():
    rows = candidates(
        ("privacy", -0.1), ("privacy", -9), ("physical_safety", -0.5), ("accessibility", 0.5), ("physical_safety", -5)
    )
    assert worth_reading(rows, "nli").index.tolist() == [2, 3, 0, 4]


def test_the_language_model_reads_the_gravest_the_users_own_and_other_languages():
    rows = candidates(*((name, 0) for name in ("physical_safety", "mine", "privacy", "privacy")))
    rows = rows.assign(english=[True, True, True, False], nli=[0.0, 0.0, 0.0, np.nan])
    assert set(worth_reading(rows, "nli").index) == {0, 1, 2}
    assert set(worth_reading(rows, "model").index) == {0, 1, 3}


def test_a_concern_of_the_users_takes_nothing_from_the_shipped_ones():
    rows = candidates(*[("mine", -0.1)] * 9, *[("privacy", -1)] * 9)
    assert within_budget(worth_reading(rows, "nli"), 4)["concern"].value_counts().to_dict() == {"privacy": 4, "mine": 2}


@settings(derandomize=True, deadline=None, max_examples=20)
@given(st.lists(st.tuples(st.sampled_from(["privacy", "child_safety", "mine"]), st.floats(-4, 4)), min_size=1))
def test_an_opinion_never_changes_which_reviews_are_due_one(rows):
    unread = candidates(*rows)
    read = unread.assign(nli=np.linspace(-9, 9, len(rows)))
    assert worth_reading(unread, "nli").index.equals(worth_reading(read, "nli").index)
    assert (log_odds(read.assign(nli=read["nli"] + 1)) >= log_odds(read)).all()


@pytest.mark.parametrize(
    ("words", "concerns", "narrower"),
    [
        ("any child safety issues", ["child_safety"], None),
        ("safety", ["physical_safety"], None),
        ("GDPR stuff", ["privacy"], None),
        ("hidden fees", ["deceptive_billing"], "hidden fees"),
        ("anyone stalked?", ["physical_safety"], "stalked"),
        ("carbon footprint", [], None),
    ],
)
def test_words_name_a_concern_or_a_part_of_one(words, concerns, narrower):
    found = look_up(load_concerns(), words)
    assert (found.concerns, found.narrower) == (concerns, narrower)


@pytest.mark.parametrize("content", ["", "hypotheses: []", "hypotheses: [a", "- {text: Slow., categories: [cars]}"])
def test_a_bad_concern_file_is_named(tmp_path, content):
    (tmp_path / "mine.yaml").write_text(content)
    with pytest.raises(SorespotError, match=r"mine\.yaml"):
        load_concerns(tmp_path)


def test_only_the_last_message_depends_on_the_review_or_the_concern():
    concerns = load_concerns()
    one, other = few_shot(concerns["privacy"], "Fine."), few_shot(concerns["child_safety"], "{claim} yes")
    assert one[:-1] == other[:-1]
    assert "{claim} yes" in other[-1]["content"]


def test_the_chat_model_is_given_a_users_own_question_and_examples(tmp_path):
    (tmp_path / "mine.yaml").write_text(
        "{hypotheses: [It is slow.], question: 'Is it slow?', counterexamples: [So fast.]}"
    )
    *_, example, answer, asked = (each["content"] for each in few_shot(load_concerns(tmp_path)["mine"], "Sluggish."))
    assert ("So fast." in example, answer, asked.endswith("Is it slow?")) == (True, "no", True)


@pytest.mark.parametrize(
    ("chances", "passes"),
    [([0.9], True), ([0.8] * 2, False), ([0.8] * 3, True), ([0.72] * 4, False), ([0.72] * 5, True)],
)
def test_the_published_vote(chances, passes):
    assert passes_vote(np.array(chances)) == passes
