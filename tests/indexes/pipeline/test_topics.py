import random
from collections import defaultdict

import numpy as np
import pytest
from sklearn.metrics import adjusted_rand_score

from sorespot.analysis.clustering import Grain, find_centres, nearest
from sorespot.analysis.encoded import unit
from sorespot.analysis.errors import SorespotError
from sorespot.indexes.pipeline import topics as grouping
from sorespot.indexes.pipeline.catch_up import catch_up
from sorespot.indexes.store.apps import set_category
from sorespot.indexes.store.export import review_records
from sorespot.indexes.store.frames import UNGROUPED, all_remarks, all_reviews, all_topics
from sorespot.indexes.store.records import get_reviews, store_reviews
from sorespot.indexes.store.review import Review
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.edit.edit_topics import edit_topics
from sorespot.tools.explore.count_reviews import count_reviews
from sorespot.tools.rank.rank_frustrations import rank_frustrations
from sorespot.tools.rank.top_requests import top_requests

LOGIN = ["I can't log in.", "Sign-in fails every time.", "Login is broken.", "It won't let me sign in."]
ADS = ["Too many ads.", "An ad after every single level!", "The ads are constant."]
CRASHES = ["It keeps crashing.", "Crashes all the time."]
ABUSE = ["Worst app ever.", "Absolute garbage.", "Total garbage!"]


def reviews(texts, app="Demo", start=0):
    return [Review(app, str(number), text) for number, text in enumerate(texts, start)]


def topics_by_text(workspace):
    remarks, names = all_remarks(workspace), all_topics(workspace)["name"]
    texts = get_reviews(workspace, all_reviews(workspace).index)
    grouped = remarks[remarks["topic"] != UNGROUPED]
    return {
        texts[key].text: {(topic, names[topic]) for topic in own["topic"]} for key, own in grouped.groupby("review")
    }


def counts(workspace):
    return [row[2] for row in rank_frustrations(workspace).tables[0].rows]


@pytest.fixture
def demo(load):
    return load(reviews(LOGIN + ADS + CRASHES + ABUSE), "games")


def test_one_complaint_is_one_topic_and_abuse_is_none(demo):
    topics = topics_by_text(demo)
    assert all(len({frozenset(topics[text]) for text in same}) == 1 for same in (LOGIN, ADS, CRASHES))
    assert not set(ABUSE) & set(topics)
    assert counts(demo) == [4, 3, 2]


def test_a_sentence_with_two_complaints_counts_for_both(demo, load):
    load(reviews(["There are too many ads and the game keeps crashing."], start=100))
    assert counts(demo) == [4, 4, 3]


def test_the_order_and_ids_of_rows_change_nothing(sample, tmp_path):
    texts = [review.text for review in get_reviews(sample, range(1, 120)).values()]
    results = []
    for seed in (1, 2):
        random.Random(seed).shuffle(texts)
        workspace = Workspace(tmp_path / str(seed))
        store_reviews(workspace, reviews(texts, start=seed * 1000))
        catch_up(workspace)
        results.append(topics_by_text(workspace))
    assert results[0] == results[1] != {}


def test_a_later_import_keeps_topics_and_opens_new_ones(demo, load):
    before = topics_by_text(demo)
    load(
        reviews(
            ["Unable to log in to my account.", "It drains my battery.", "Kills the battery in an hour."], start=100
        )
    )
    after = topics_by_text(demo)
    assert after.items() >= before.items()
    assert after["Unable to log in to my account."] == before[LOGIN[0]]
    assert after["It drains my battery."] == after["Kills the battery in an hour."] not in before.values()


def groups(workspace):
    members = defaultdict(set)
    for record in review_records(workspace):
        for group in record["topics"]:
            members[group].add(record["id"])
    return set(map(frozenset, members.values()))


def test_many_imports_give_the_topics_of_one(sample, tmp_path):
    english = all_reviews(sample).query("not foreign").index[:115]  # a part's strays could be enough to have them read
    everything = reviews(review.text for review in get_reviews(sample, english).values())
    results = []
    for parts in (1, 4):
        workspace = Workspace(tmp_path / str(parts))
        for part in range(parts):
            store_reviews(workspace, everything[part::parts], "health")
            catch_up(workspace)
        results.append(groups(workspace))
    once, piecemeal = results
    assert once == piecemeal and len(once) > 10


def test_between_regroupings_an_old_remark_is_offered_to_a_new_topic(demo, load, monkeypatch):
    load(reviews(["It drains my battery."], start=100))
    assert "It drains my battery." not in topics_by_text(demo)
    monkeypatch.setattr(grouping, "ALWAYS_AFRESH", 0)
    monkeypatch.setattr(grouping, "ENOUGH_NEW", 1)
    load(reviews(["Kills the battery in an hour.", "Unable to log in to my account."], start=200))
    after = topics_by_text(demo)
    assert after["It drains my battery."] == after["Kills the battery in an hour."]
    assert counts(demo) == [5, 3, 2, 2]


def test_a_rename_outlives_a_new_category_and_an_app_of_another(demo, load):
    edit_topics(demo, action="rename", topics=[rank_frustrations(demo).subjects[0]], name="Locked out")
    set_category(demo, "Demo", "finance")
    catch_up(demo)
    load(reviews(["I cannot sign in to my account."], app="Other"), "shopping")
    assert rank_frustrations(demo).tables[0].rows[0][1:3] == ["Locked out", 5]


def test_hiding_a_topic_leaves_the_share_of_complaints(demo):
    before = rank_frustrations(demo)
    edit_topics(demo, action="hide", topics=before.subjects[:1])
    after = rank_frustrations(demo)
    assert (after.subjects, after.review_keys) == (before.subjects[1:], before.review_keys)


def test_a_name_that_is_taken_is_refused(demo):
    login, ads, _ = rank_frustrations(demo).subjects
    with pytest.raises(SorespotError, match="Another topic is called"):
        edit_topics(demo, action="rename", topics=[login], name=ads.upper())


def test_a_review_that_does_not_belong_stays_out_until_undone(demo, load):
    login = rank_frustrations(demo).subjects[0]
    assert 3 not in edit_topics(demo, action="exclude", topics=[login], reviews=[3]).review_keys
    load(reviews(["Too many adverts."], start=100))
    assert LOGIN[2] not in topics_by_text(demo) and LOGIN[0] in topics_by_text(demo)
    edit_topics(demo, action="undo")
    assert counts(demo) == [4, 4, 2]


def test_a_topic_learns_from_example_reviews(demo, load):
    load(reviews(["The font is too small to read.", "Delivery took three weeks."], start=100))
    key = all_reviews(demo).index[-2]
    assert edit_topics(demo, action="track", name="Legibility", reviews=[key]).review_keys == [key]
    load(reviews(["The text is so tiny that I can't read it."], start=200))
    assert "Legibility" in {name for _, name in topics_by_text(demo)["The text is so tiny that I can't read it."]}


def test_rivals_share_topics(demo, load):
    load(reviews(["Far too many adverts."], app="Rival"), "games")
    assert topics_by_text(demo)["Far too many adverts."] == topics_by_text(demo)[ADS[0]]


def test_requests_are_listed_apart_from_complaints(demo, load):
    load(reviews(["Please add a dark mode.", "I wish there was a dark theme."], start=100))
    assert [row[2] for row in top_requests(demo).tables[0].rows] == [2]
    assert counts(demo) == [4, 3, 2]


def test_edits_survive_an_import_and_undo_in_turn(demo, load):
    login, ads, crashes = rank_frustrations(demo).subjects
    edit_topics(demo, action="merge", topics=["cant sign in", crashes], name="Broken")
    edit_topics(demo, action="hide", topics=[ads])
    load(reviews(["Can't log in since Monday."], start=100))
    assert (rank_frustrations(demo).subjects, counts(demo)) == (["Broken"], [7])

    edit_topics(demo, action="undo")
    edit_topics(demo, action="undo")
    assert (rank_frustrations(demo).subjects, counts(demo)) == ([login, ads, crashes], [5, 3, 2])
    with pytest.raises(SorespotError, match="left to undo"):
        edit_topics(demo, action="undo")


def test_a_tracked_topic_takes_in_later_reviews(demo, load):
    assert "0 reviews" in edit_topics(demo, action="track", name="bluetooth pairing").headline
    load(reviews(["It never pairs with my headphones."], start=100))
    assert "bluetooth pairing" in {name for _, name in topics_by_text(demo)["It never pairs with my headphones."]}


def test_an_edit_of_no_topic_changes_nothing(demo):
    with pytest.raises(SorespotError, match="no topic like"):
        edit_topics(demo, action="hide", topics=["hotel breakfast"])
    assert counts(demo) == [4, 3, 2]


@pytest.mark.parametrize("size", [60, 6000])
def test_planted_clusters_are_found_at_any_size(size):
    rng = np.random.default_rng(0)
    planted = rng.zipf(1.5, size) % 12
    vectors = unit(unit(rng.normal(size=(12, 256)))[planted] + 0.02 * rng.normal(size=(size, 256)))
    centres = find_centres(vectors, np.ones(size, np.int64), Grain(alike=0.6, near=0.6, same=0.85, fewest=1))
    assert adjusted_rand_score(planted, nearest(vectors, centres)[0]) == 1


def test_vague_faults_are_no_topic_but_can_be_counted(load):
    vague = ["Too many glitches.", "The game has so many bugs and glitches now.", "It keeps glitching."]
    specific = ["I can't log in.", "Login fails every time.", "It won't let me sign in."]
    workspace = load([Review("A", str(number), text) for number, text in enumerate(vague + specific)])
    ranking = rank_frustrations(workspace)
    (topic,) = ranking.subjects
    assert set(count_reviews(workspace, subject=ranking.references[topic]).review_keys) == {4, 5, 6}
    assert set(count_reviews(workspace, subject="glitches").review_keys) == {1, 2, 3}
