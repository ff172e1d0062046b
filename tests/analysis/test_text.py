import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sorespot.analysis.language import detect_language
from sorespot.analysis.sentences import LONGEST_SENTENCE, split_sentences
from sorespot.analysis.spans import tagged_runs, whole_words


@pytest.mark.parametrize(
    ("text", "sentences"),
    [
        ("It crashes. Please fix!", ["It crashes.", "Please fix!"]),
        ("Broken since 4.2.1.\nNo sync", ["Broken since 4.2.1.", "No sync"]),
        ("it froze.Now nothing loads", ["it froze.", "Now nothing loads"]),
        ("Add themes, e.g. a dark one", ["Add themes, e.g. a dark one"]),
        ("  ...  ", []),
        (
            "すぐ落ちる！！直して。「開けない。」と出る!困る",
            ["すぐ落ちる！！", "直して。", "「開けない。」と出る!", "困る"],
        ),
        ("لماذا لا يعمل؟ أرجو الإصلاح.شكرا", ["لماذا لا يعمل؟", "أرجو الإصلاح.", "شكرا"]),
        ("Не работает.Почините, т.к. надо", ["Не работает.", "Почините, т.к. надо"]),
        ("Geht z. B. nicht. Schade", ["Geht z. B. nicht.", "Schade"]),
        ("太卡了，" * 40, ["太卡了，" * 30, "太卡了，" * 10]),
    ],
)
def test_sentences(text, sentences):
    assert split_sentences(text) == sentences


@settings(derandomize=True, deadline=None)
@given(st.text() | st.text("闪退あ가ال ，。！?.」z"), st.integers(1, 60))
def test_sentences_are_bounded_substrings_that_lose_no_letter(piece, repeats):
    text = piece * repeats
    sentences = split_sentences(text)
    assert all(sentence in text and 0 < len(sentence) <= LONGEST_SENTENCE for sentence in sentences)
    assert list(filter(str.isalnum, "".join(sentences))) == list(filter(str.isalnum, text))


@pytest.mark.parametrize(
    "text",
    ["lag", "cant login", "laggy af", "p2w", "otp not coming", "gud gme", "👍", "No audio", "ツ", "i love tik tok"],
)
def test_short_english_is_english(text):
    assert detect_language(text) == "en"


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("no funciona", "es"),
        ("Die App stürzt ständig ab", "de"),
        ("Je n'arrive plus à me connecter", "fr"),
        ("Opdatering 3.2 fejler under opstart", "da"),
        ("Alt for mange reklamer i spillet", "da"),
        ("Appen krasjer hele tiden", "nb"),
        ("Forritið virkar ekki", "is"),
        ("Aplikácia nefunguje", "sk"),
        ("差", "zh"),
        ("짱", "ko"),
        ("Не работает", "ru"),
        ("ログインできません", "ja"),
        ("yeh khel bahut accha lagta mujhe", "und"),
    ],
)
def test_other_languages(text, language):
    assert detect_language(text) == language


def test_among_other_languages_a_doubtful_sentence_is_not_taken_for_english():
    for text in ("Connexion impossible", "Den er god at have", "Min app crasher", "Disinstallata"):
        assert detect_language(text) == "en"
        assert detect_language(text, abroad=True) != "en"
    for text in ("It keeps crashing", "cant login", "Too many ads", "👍"):
        assert detect_language(text, abroad=True) == "en"


def test_runs_skip_berts_markers_and_split_at_a_beginning():
    assert tagged_runs(np.array([1, 1, 2, 1, 0, 2, 2]).tolist()) == [(1, 3), (3, 4), (5, 6)]


def test_a_span_never_cuts_a_word():
    text = "it can't upload"
    start, end = whole_words(text, [(0, 2), (3, 6), (6, 7), (7, 8), (9, 11), (11, 15)], (3, 5))
    assert text[start:end] == "can't upload"
