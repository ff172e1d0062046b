from collections import Counter

import pytest

from sorespot.analysis.spelling import meant_word

USES = Counter(login=40, logan=1, gems=30, gemz=20, crash=50)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("logn", "login"), ("crahs", "crash"), ("xrash", "crash"), ("gemz", None), ("tredn", None), ("qwerty", None)],
)
def test_a_typo_is_mended_only_to_what_reviewers_write_far_more(typed, meant):
    assert meant_word(typed, ["logan", "login", "gems", "crash", "trend"], USES.__getitem__) == meant


def test_an_expected_word_need_not_be_in_the_reviews():
    assert meant_word("tredn", ["trend"], USES.__getitem__, expected=["trend"]) == "trend"
    assert meant_word("gemz", ["gems"], USES.__getitem__, expected=["gems"]) is None
