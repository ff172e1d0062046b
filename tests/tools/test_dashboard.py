from datetime import UTC, date, datetime, timedelta

from hypothesis import given, settings
from hypothesis import strategies as st

from sorespot.indexes.pipeline.concerns import flagged
from sorespot.indexes.store.export import review_records
from sorespot.indexes.store.filter import Filter
from sorespot.indexes.store.frames import all_reviews
from sorespot.indexes.store.review import Review
from sorespot.tools.dashboard import readouts
from sorespot.tools.dashboard.browse import PAGE_SIZE, BrowseArguments, browse, marked_reviews
from sorespot.tools.dashboard.names import listed_topics
from sorespot.tools.rank.rank_frustrations import rank_frustrations


def test_pages_cover_every_review_once_newest_first(sample):
    first = browse(sample, BrowseArguments())
    pages = [browse(sample, BrowseArguments(page=page)) for page in range(1, first.pages + 1)]
    shown = [each for page in pages for each in page.reviews]
    assert len(first.reviews) == PAGE_SIZE
    assert sorted(each.key for each in shown) == all_reviews(sample).index.tolist()
    assert [each.review.date for each in shown] == sorted((each.review.date for each in shown), reverse=True)
    assert browse(sample, BrowseArguments(page=999)).page == first.pages


def test_marking_keeps_the_text_and_covers_each_problem_feature(sample):
    keys, features = all_reviews(sample).index.tolist(), 0
    for marked, record in zip(marked_reviews(sample, keys), review_records(sample, keys), strict=True):
        assert "".join(part.text for part in marked.text) == (marked.review.text or "")
        assert "".join(part.text for part in marked.title) == (marked.review.title or "")
        phrases = "".join(part.text if part.feature else "|" for part in marked.title + marked.text).split("|")
        for feature in (feature for sentence in record["sentences"] for feature in sentence["problem_features"]):
            assert any(feature in phrase for phrase in phrases)
            features += 1
    assert features > 10


def test_each_filter_keeps_only_reviews_that_show_it(sample):
    def shown(**arguments):
        reviews = browse(sample, BrowseArguments(**arguments)).reviews
        assert reviews
        return reviews

    concern, topic = flagged(sample)["concern"][0], rank_frustrations(sample).subjects[0]
    assert all("request" in each.kinds for each in shown(kind="request"))
    assert all(concern in [tag.name for tag in each.concerns] for each in shown(concern=concern))
    assert any(topic in each.topics.values() for each in shown(topic=topic))
    assert all("AUTH-417" in f"{each.review.title} {each.review.text}".upper() for each in shown(search="AUTH-417"))
    assert {each.review.rating for each in shown(order="lowest")} == {1}
    assert {each.app for each in shown(search="ads", filter=Filter(apps=["Pacewick"]))} == {"Pacewick"}


@settings(derandomize=True, max_examples=25, deadline=None)
@given(st.text('"*^():-% NEARORANDcrash', max_size=20))
def test_any_search_is_just_words(sample, search):
    keys = browse(sample, BrowseArguments(search=search)).keys
    assert len(set(keys)) == len(keys)
    assert set(keys) <= set(all_reviews(sample).index)


def test_a_period_ends_at_the_newest_review_and_stands_beside_the_one_before(sample):
    week = readouts.latest_days(sample, [], 7)
    assert (week.since, week.until) == (date(2026, 12, 21), date(2026, 12, 27))
    dates = all_reviews(sample)["date"]
    reviews = readouts.key_figures(sample, week).shown[0]
    assert reviews.value == str((dates >= "2026-12-21").sum())
    assert reviews.detail == f"{((dates >= '2026-12-14') & (dates < '2026-12-21')).sum()} in the 7 days before"


def test_one_apps_reviews_ending_is_no_fall_in_its_topic(load):
    start = datetime(2026, 1, 1, tzinfo=UTC)
    texts = ["The app keeps crashing.", "The app crashes.", "App crashes on launch.", "The app crashes all the time."]
    early = [Review("Notely", str(n), texts[n % 4], date=start + timedelta(n)) for n in range(12)]
    late = [Review("Sketchy", str(n), "Great app.", date=start + timedelta(n)) for n in range(6, 60)]
    workspace = load(early + late, "productivity")
    topic = rank_frustrations(workspace).subjects[0]
    line = readouts.trend_lines(workspace, Filter(), [topic])[topic]
    assert line[-1] >= 0.5


def test_reviews_without_dates_or_stars_get_no_invented_figures(load):
    workspace = load([Review("Notely", str(n), f"It crashes when I save note {n}") for n in range(5)])
    wanted = readouts.latest_days(workspace, [], 7)
    figures = {figure.label: figure.value for figure in readouts.key_figures(workspace, wanted).shown}
    assert (figures["Reviews"], figures["Mean stars"], figures["Newest review"]) == ("5", "–", "–")
    assert readouts.trend_lines(workspace, wanted, [topic.name for topic in listed_topics(workspace, [])]) == {}


def test_a_search_that_means_a_topic_lists_its_own_words_first(sample):
    found = browse(sample, BrowseArguments(search="sign in")).reviews
    worded = ["sign" in each.words.lower() for each in found]
    assert any(worded) and not all(worded)
    assert worded[:3] == [True] * 3
