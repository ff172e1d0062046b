"""The methods, on made-up numbers and texts. tests/tools/test_ux_tools.py covers the tools."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.ux_simulation import PLANTED, simulate
from sorespot.analysis.encoder import load_encoder
from sorespot.analysis.ux.bursts import find_bursts
from sorespot.analysis.ux.copies import find_copies
from sorespot.analysis.ux.kano import CLASSES, UNKNOWN, assess, by_signs
from sorespot.analysis.ux.ratings import RatingModel, stars
from sorespot.analysis.ux.referrals import offers_referral_code
from sorespot.analysis.ux.words import tokenise, uxwe_lda

RANT = "The people who run this company never listen to their customers, so everybody should leave today"


def classes(signs, ratings, apps="app", **options):
    return [each.kano_class for each in assess(signs, ratings, pd.Series(apps, signs.index), **options)]


@pytest.mark.parametrize("level", [0.3, 2.0], ids=["mixed ratings", "mostly five stars"])
def test_all_five_planted_classes_are_recovered(level):
    assert classes(*simulate(10_000, level, seed=1)) == list(CLASSES)


def test_intervals_cover_the_truth_at_about_their_stated_rate():
    covered = []
    for seed in range(30):
        signs, ratings = simulate(2000, 1.0, seed)
        for each in assess(signs, ratings, pd.Series("app", signs.index)):
            for side, truth in zip((each.praise, each.complaint), stars(np.array(PLANTED[each.name])) - 3, strict=True):
                covered.append(side.effect.interval[0] <= truth <= side.effect.interval[1])
    assert 0.9 < np.mean(covered) < 0.99


def test_few_mentions_give_no_class():
    assert set(classes(*simulate(80, 0.3, seed=1))) == {UNKNOWN}


def test_a_class_has_intervals_that_support_it():
    found = []
    for seed in range(12):
        signs, ratings = simulate(500, 1.0, seed)
        found += assess(signs, ratings, pd.Series("app", signs.index))
    classed = [each for each in found if each.kano_class != UNKNOWN]
    assert 0 < len(classed) < sum(bool(each.praise.effect and each.complaint.effect) for each in found)
    for each in classed:
        assert each.kano_class not in ("performance", "excitement") or each.praise.effect.interval[0] > 0
        assert each.kano_class not in ("performance", "must-be") or each.complaint.effect.interval[1] < 0


def test_one_side_is_enough_only_for_topics():
    signs, ratings = simulate(5000, 0.3, seed=1)
    complaints = signs.clip(upper=0)[["must-be", "reverse"]]
    assert classes(complaints, ratings) == [UNKNOWN, UNKNOWN]
    assert classes(complaints, ratings, one_sided=True) == ["must-be", "indifferent"]


def test_a_difference_between_apps_is_no_effect():
    random = np.random.default_rng(0)
    liked = np.arange(8000) < 4000
    signs = pd.DataFrame({"looks": np.where(liked, 1, -1) * (random.random(8000) < 0.4)})
    ratings = pd.Series(1.0 + random.binomial(4, np.where(liked, 0.85, 0.3)))
    assert classes(signs, ratings) == ["performance"]
    assert classes(signs, ratings, np.where(liked, "liked", "disliked")) == ["indifferent"]


def test_row_order_changes_no_figure():
    signs, ratings = simulate(1000, 0.3, seed=2)
    apps = pd.Series("app", signs.index)
    forwards, backwards = assess(signs, ratings, apps), assess(signs[::-1], ratings[::-1], apps)
    assert [each.praise.effect.interval for each in forwards] == [each.praise.effect.interval for each in backwards]


def test_a_harmless_complaint_gets_no_credit_for_the_company_it_keeps():
    rows = [(0, 0, 5)] * 300 + [(1, 0, 1)] * 100 + [(1, 1, 1)] * 100 + [(0, 1, 5)] * 30
    frame = pd.DataFrame(rows, columns=["crash", "icon", "rating"])
    said = frame[["crash", "icon"]].assign(any=frame["crash"] | frame["icon"])
    model = RatingModel(said, frame["rating"], pd.Series("app", frame.index))
    assert model.stars_short("icon").value == pytest.approx(400, rel=0.02)
    assert model.stars_regained("icon", "any").value == pytest.approx(0, abs=15)
    assert model.stars_regained("crash", "any").value == pytest.approx(800, rel=0.05)


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.lists(st.tuples(st.booleans(), st.booleans(), st.integers(1, 5), st.sampled_from("ab")), min_size=1))
def test_any_ratings_give_finite_effects_within_the_scale(rows):
    frame = pd.DataFrame(rows, columns=["x", "y", "rating", "app"])
    effect = RatingModel(frame[["x", "y"]], frame["rating"], frame["app"]).effect("x")
    assert (np.abs(effect.values) <= 2).all()


@pytest.mark.parametrize(
    ("praise", "complaint", "expected"),
    [
        (-0.5, -1, "must-be"),
        (0.3, -1.8, "must-be"),
        (1, -1, "performance"),
        (1, 0.5, "excitement"),
        (-1, 0.5, "reverse"),
        (0.1, -0.1, "indifferent"),
    ],
)
def test_sign_rules(praise, complaint, expected):
    assert by_signs(praise, complaint) == expected


@pytest.mark.parametrize(
    "text",
    ["Fun! Use my code K7PQ2M for gems", "refer id- 4455667", "Usa mi invite code: zz81kd", "b4x9qt is my friend code"],
)
def test_referral_codes_are_recognised(text):
    assert offers_referral_code(text)


@pytest.mark.parametrize(
    "text",
    [
        "I get error code 403112 when I log in",
        "My promo code SAVE20 didn't work",
        "The referral code field is missing",
        "I had to enter the code 10times",
        "Still no refund, my reference number is 88213409",
        "Support ignored ticket ref no 5512908 for a month",
    ],
)
def test_talk_about_codes_is_no_referral(text):
    assert not offers_referral_code(text)


@settings(derandomize=True, deadline=None, max_examples=25)
@given(st.permutations(range(8)))
def test_copies_are_found_in_any_order(order):
    texts = [
        RANT,
        RANT.upper() + "!!! 123",
        "Honestly " + RANT,
        RANT.replace("never", "do not"),
        RANT + " bye",
        "The people who run this company are lovely and they fixed my sync problem within the hour",
        "good " * 30,
        "good " * 30,
    ]
    assert find_copies([(key, texts[key]) for key in order], 2) == [[0, 1, 2, 3, 4]]


def daily_reviews(low_counts, other_counts):
    days = pd.date_range("2026-01-01", periods=len(low_counts))
    low, other = days.repeat(low_counts), days.repeat(other_counts)
    return pd.Series(low.append(other)), pd.Series([True] * len(low) + [False] * len(other))


@pytest.mark.parametrize("start", [0, 30, 57])
def test_a_burst_is_found_wherever_it_falls(start):
    low = np.full(60, 2)
    low[start : start + 3] = 25
    [burst] = find_bursts(*daily_reviews(low, np.full(60, 8)))
    assert (burst.first.day_of_year, burst.last.day_of_year, burst.count, burst.usual) == (start + 1, start + 3, 75, 6)


def test_a_busy_day_with_the_usual_mix_is_no_burst():
    volume = np.where(np.arange(60) == 30, 20, 1)
    assert find_bursts(*daily_reviews(2 * volume, 8 * volume)) == []


@pytest.mark.parametrize("rate", [0.2, 1, 3, 40])
def test_chance_makes_no_burst(rate):
    random = np.random.default_rng(0)
    assert find_bursts(*daily_reviews(random.poisson(rate, 700), random.poisson(3 * rate, 700))) == []


def test_inflections_count_as_one_word():
    assert tokenise(["It crashes", "Crashes and lagging", "crashed, lag", "the lag"]) == [
        ["crashes"],
        ["crashes", "lag"],
        ["crashes", "lag"],
        ["lag"],
    ]


def test_a_word_that_is_no_seed_joins_the_dimension_it_is_used_with():
    sentences = ["crash error checkout", "freeze bug checkout", "beautiful design penguins", "cute artwork penguins"]
    topics = uxwe_lda(tokenise(sentences * 30), load_encoder().embed)
    assert "checkout" in topics.words_of("dependability")
    assert "penguins" in topics.words_of("attractiveness")
