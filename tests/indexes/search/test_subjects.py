import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from sorespot.analysis.errors import SorespotError
from sorespot.indexes.store.filter import Filter
from sorespot.indexes.store.review import Review
from sorespot.tools.edit.edit_topics import edit_topics
from sorespot.tools.explore.count_reviews import count_reviews
from sorespot.tools.explore.summarise_topic import summarise_topic
from sorespot.tools.rank.rank_features import rank_features
from sorespot.tools.rank.rank_frustrations import rank_frustrations
from sorespot.tools.rank.top_requests import top_requests

SUBJECTS = st.sampled_from(["crashes", "login", "ads", "battery drain", "gps", "“update”"])


def counted(workspace, subject=None, stance=None, **conditions):
    return set(count_reviews(workspace, subject=subject, stance=stance, filter=Filter(**conditions)).review_keys)


def reviews(*texts):
    return [Review("A", str(number), text) for number, text in enumerate(texts)]


def test_every_wording_of_a_topic_counts_its_reviews(sample):
    wordings = ["can't log in", "trouble signing in", "login problems", "being unable to get into their account"]
    first, *others = (counted(sample, wording, "critical") for wording in wordings)
    assert len(first) > 15 and others == [first] * 3
    assert len(first) in [row[2] for row in rank_frustrations(sample).tables[0].rows]


def test_a_list_of_things_finds_each_of_them(sample):
    crashes, ads = counted(sample, "crashes", "critical"), counted(sample, "too many ads", "critical")
    assert len(crashes) > 10 and len(ads) > 5
    assert counted(sample, "crashes and freezes", "critical") >= crashes
    assert counted(sample, "crashes or too many ads", "critical") >= crashes | ads


@settings(derandomize=True, deadline=None, max_examples=20, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(SUBJECTS, SUBJECTS, st.lists(st.integers(1, 5), unique=True))
def test_subjects_combine_as_sets_and_a_filter_only_narrows(sample, one, other, stars):
    first, second = counted(sample, one), counted(sample, other)
    assert counted(sample, one, about=[other]) == first & second
    assert counted(sample, about_any=[one, other]) == first | second
    assert counted(sample, one, without=[other]) == first - second
    assert counted(sample, one, stars=stars) == first & counted(sample, stars=stars)
    assert counted(sample, one, kinds=["bug"]) == first & counted(sample, kinds=["bug"])


@pytest.mark.parametrize("name", ["Ads", "Users’ woes", "error 500"])
def test_a_name_is_only_a_label(sample_copy, name):
    ranking = rank_frustrations(sample_copy)
    reference = ranking.references[ranking.subjects[0]]
    before = counted(sample_copy, reference)
    edit_topics(sample_copy, action="rename", topics=[reference], name=name)
    assert counted(sample_copy, name) == counted(sample_copy, name.replace("’", "'")) == before
    assert counted(sample_copy, reference) == before


def test_a_request_is_not_the_complaint_that_it_resembles(load):
    hard = ["The levels are too hard.", "Level 90 is impossible to beat.", "These levels are way too difficult."]
    workspace = load(reviews(*hard, "Please add more levels.", "I finished them all, we need new levels!"), "games")
    (request,) = top_requests(workspace).subjects
    assert counted(workspace, request) == {4, 5}
    edit_topics(workspace, action="hide", topics=[request])
    assert [row[2] for row in rank_frustrations(workspace).tables[0].rows] == [3]


def test_complaints_leave_out_praise(load):
    workspace = load(reviews("Customer support never answers.", "Customer support was quick and very helpful."))
    assert counted(workspace, "customer support", "critical") == {1}
    assert counted(workspace, "customer support", "approving") == {2}


def test_exact_text_is_whole_words_across_sentences(load):
    workspace = load(reviews("It froze. Never again!", "They added a map.", "So many ADS"))
    assert counted(workspace, "“froze. never”") == {1}
    assert counted(workspace, "“ads”") == counted(workspace, mentions="ads") == counted(workspace, "ads") == {3}


def test_words_beside_exact_text_narrow_it(load):
    texts = "Black screen when I log in.", "Black screen during videos.", "Error 279 during videos.", "I can't log in."
    workspace = load(reviews(*texts))
    assert counted(workspace, '"black screen"') == {1, 2}
    assert counted(workspace, '"black screen" videos') == {2}
    assert counted(workspace, '"black screen" or "log in"') == {1, 2, 4}
    assert counted(workspace, "error code 279") == counted(workspace, "error 279 in videos") == {3}


def test_a_model_s_name_is_no_error_code(load):
    workspace = load(reviews("So laggy on my iPhone 13.", "It lags badly on iphone13.", "Lovely colours on iphone13."))
    assert counted(workspace, "lag on iphone13") == {1, 2}


def test_a_summary_gives_causes_that_cover_the_topic_and_open_their_reviews(sample):
    summary = summarise_topic(sample, subject=rank_frustrations(sample).subjects[0])
    causes, features = summary.tables[:2]
    assert (causes.title, features.title) == ("Causes", "Problem features")
    members = [counted(sample, summary.references[name]) for name, *_ in causes.rows]
    assert list(map(len, members)) == [row[1] for row in causes.rows]
    assert len(set().union(*members)) > len(summary.review_keys) / 2
    assert {f"cause: {name}" for name, *_ in causes.rows} <= {quote.note for quote in summary.quotes}


def test_a_cause_that_restates_its_topic_is_not_called_the_main_one(sample):
    summary = summarise_topic(sample, subject="can't log in")
    assert summary.tables[0].rows[0][0] == "can't log in, in general"
    assert "main cause" not in summary.headline


def test_features_are_ranked_with_their_wordings_together(load):
    uploads = ["I can't upload a photo.", "Uploading photos fails every time.", "It won't let me upload my photos."]
    ranking = rank_features(workspace := load(reviews(*uploads, "The search bar doesn't work."), "social"))
    assert [row[2] for row in ranking.tables[0].rows] == [3, 1]
    assert counted(workspace, ranking.references[ranking.subjects[0]]) == {1, 2, 3}


@pytest.mark.parametrize("reference", ["topic:99999", "cause:99999", "feature:nothing of the kind"])
def test_a_reference_to_what_has_gone_is_an_error(sample, reference):
    with pytest.raises(SorespotError, match="no longer exists"):
        counted(sample, reference)
