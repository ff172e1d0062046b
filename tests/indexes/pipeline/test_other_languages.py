"""The reviews here are model-written, and none is among those that the multilingual top was trained on."""

import pytest
from huggingface_hub import constants

from sorespot.analysis.multilingual.encoder import load_multilingual
from sorespot.indexes.pipeline.catch_up import catch_up
from sorespot.indexes.search.exact import sentences_with_words, text_occurrences
from sorespot.indexes.search.ranking import rank_reviews
from sorespot.indexes.store.export import review_records
from sorespot.indexes.store.filter import Filter
from sorespot.indexes.store.frames import all_remarks, all_reviews
from sorespot.indexes.store.other_languages import FAILURE, READ_WITH
from sorespot.indexes.store.review import Review
from sorespot.tools.explore.analyse_text import analyse_text
from sorespot.tools.explore.count_reviews import count_reviews
from sorespot.tools.rank.rank_frustrations import rank_frustrations
from sorespot.tools.shared.evidence import unread_caveat
from sorespot.ui.cli import main

LOGIN = [
    "Since yesterday I can't log in to my account.",
    "I am unable to sign in at all.",
    "Desde ayer no me deja iniciar sesión en mi cuenta.",
    "昨日からアカウントにログインできなくなりました。",
    "Со вчерашнего дня не могу войти в свой аккаунт.",
    "لا أستطيع تسجيل الدخول إلى حسابي منذ أمس",
]
ADS = [
    "There are far too many ads now.",
    "Il y a vraiment trop de publicités maintenant.",
    "现在的广告实在是太多了。",
    "요즘 광고가 너무 많이 나와요.",
]
PRAISE = ["Sehr schöne App, ich bin rundum zufrieden.", "Aplikasinya bagus sekali, terima kasih."]
ALL = LOGIN + ADS + PRAISE


def reviews_of(texts, first=0):
    return [Review("Jotter", str(number), text) for number, text in enumerate(texts, first)]


def keys_of(texts):
    return {ALL.index(text) + 1 for text in texts}


@pytest.fixture
def offline(monkeypatch, tmp_path):
    """A machine without the multilingual model, and no connection. `offline.undo()` brings both."""
    with monkeypatch.context() as patch:
        patch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "hub"))
        patch.setattr(constants, "HF_HUB_OFFLINE", True)
        yield patch


def test_languages_share_topics_with_english_names_and_an_english_subject_finds_them(load):
    workspace = load(reviews_of(ALL))
    records = list(review_records(workspace))
    assert all(sentence["kind"] for record in records for sentence in record["sentences"])
    for texts in (LOGIN, ADS):
        (name,) = {record["topic_names"][0] for record in records if record["text"] in texts}
        assert name.isascii()
    assert set(count_reviews(workspace, subject="can't log in").review_keys) == keys_of(LOGIN)
    assert set(rank_frustrations(workspace).review_keys) == keys_of(LOGIN + ADS)
    assert set(rank_reviews(workspace, "adverts", all_reviews(workspace), 4)["review"]) == keys_of(ADS)
    assert unread_caveat(workspace, Filter()) is None


def test_without_the_model_an_import_succeeds_and_the_next_one_catches_up(load, offline):
    workspace = load(reviews_of(ALL))
    assert unread_caveat(workspace, Filter(kinds=["bug"])).startswith("9 of 12 reviews (75")
    assert "could not be downloaded" in unread_caveat(workspace, Filter())
    assert unread_caveat(workspace, Filter(language="en")) is None
    assert "Not analysed because they are not in English: 9 reviews." in rank_frustrations(workspace).notes
    assert "not English" in analyse_text(workspace, text=LOGIN[2]).headline

    offline.undo()
    catch_up(workspace)
    assert all_reviews(workspace)["analysed"].all()
    assert unread_caveat(workspace, Filter()) is None
    assert set(rank_reviews(workspace, "adverts", all_reviews(workspace), 4)["review"]) == keys_of(ADS)
    assert "a bug report" in analyse_text(workspace, text=LOGIN[2]).headline


def test_a_few_strays_among_english_reviews_are_not_worth_a_download(load, offline):
    workspace = load(reviews_of([f"It crashed {times} times today." for times in range(40)] + [LOGIN[2], "zzzz qwrt"]))
    assert workspace.setting(FAILURE) is None
    assert workspace.setting(READ_WITH) is None
    assert unread_caveat(workspace, Filter()) is None
    assert unread_caveat(workspace, Filter(language="es")).startswith("1 of 1 review ")


def test_strays_are_read_only_when_asked_for_though_the_model_is_here(load):
    load_multilingual()
    workspace = load(reviews_of([f"It crashed {times} times today." for times in range(40)] + [LOGIN[2]]))
    assert all_reviews(workspace)["foreign"].sum() == 1
    assert main(["import", "--all-languages", "--quick", "--workspace", str(workspace.folder)]) == 0
    assert all_reviews(workspace)["analysed"].all()


def test_new_weights_read_other_languages_again_and_the_topics_stay(load):
    workspace = load(reviews_of(ALL))
    before = all_remarks(workspace)
    workspace.set(READ_WITH, "older")
    catch_up(workspace)
    after = all_remarks(workspace)
    assert after[["review", "topic"]].equals(before[["review", "topic"]])
    assert set(after["remark"]) != set(before["remark"])


@pytest.mark.parametrize(
    ("words", "texts"),
    [
        ("ログイン", [LOGIN[3]]),
        ("广告", [ADS[2]]),
        ("광고", [ADS[3]]),
        ("دخول", [LOGIN[5]]),
        ("ВОЙТИ", [LOGIN[4]]),
        ("войт", []),
        ("告广", []),
    ],
)
def test_words_are_found_without_spaces_and_right_to_left(load, offline, words, texts):
    workspace = load(reviews_of(ALL), "other")
    exact = text_occurrences(workspace, words)
    assert set(exact["review"]) == keys_of(texts)
    assert sentences_with_words(workspace, [words]) == exact["sentence"].tolist()


def test_the_full_text_index_stays_whole_when_such_a_review_is_edited(load, offline):
    workspace = load(reviews_of(["PayPayが起動しない"]), "other")
    assert len(sentences_with_words(workspace, ["paypay"])) == 1
    load(reviews_of(["直りました"]), "other")
    assert not sentences_with_words(workspace, ["起動"])
    workspace.db.execute("INSERT INTO sentence_words (sentence_words, rank) VALUES ('integrity-check', 1)")


def test_spans_lie_in_the_text_and_a_sentence_reads_the_same_in_any_company():
    texts = [*ALL, "", "？", "<s></s>", "😡😡", "闪退" * 300, "ﷺ ｶﾞｸｶﾞｸ ㈱"]
    together = load_multilingual().encode(texts)
    for text, found in zip(texts, together, strict=True):
        spans = found.features + [(remark.start, remark.end) for remark in found.remarks]
        assert all(0 <= start < end <= len(text) for start, end in spans)
        assert load_multilingual().encode([text])[0].vector == pytest.approx(found.vector, abs=1e-4)
    (remark,) = load_multilingual().encode(["いつも使っていますが、昨日から通知が届きません。"])[0].remarks
    assert remark.start > 0
