import random

import pytest

from sorespot.analysis.errors import SorespotError
from sorespot.indexes.store.frames import all_reviews, all_topics
from sorespot.indexes.store.topic_edits import define_topic, give_examples, hide_topics, merge_topics, rename_topic
from sorespot.indexes.store.topic_history import edit_history, undo_edit


def issues(workspace):
    topics = all_topics(workspace)
    return topics.index[topics["family"] == "issue"].tolist()


def undo(workspace, opening):
    return undo_edit(
        workspace, next(each.id for each in edit_history(workspace) if each.description.startswith(opening))
    )


def edited(workspace):
    tables = ("SELECT id, label, merged_into, hidden FROM topics", "SELECT * FROM topic_examples")
    return [sorted(map(tuple, workspace.db.execute(sql))) for sql in tables]


def test_undoing_a_rename_leaves_a_later_merge_and_example(sample_copy):
    first, second = issues(sample_copy)[:2]
    name = all_topics(sample_copy)["name"][first]
    rename_topic(sample_copy, first, "Mine")
    merge_topics(sample_copy, [first, second])
    give_examples(sample_copy, first, [1], belongs=False)
    undo(sample_copy, "Renamed")
    assert all_topics(sample_copy)["name"][first] == name
    assert second not in issues(sample_copy)
    assert edited(sample_copy)[1] == [(1, first, 0)]


def test_a_topic_comes_out_of_a_merge_that_was_merged_further(sample_copy):
    first, second, third = issues(sample_copy)[:3]
    merge_topics(sample_copy, [first, second])
    merge_topics(sample_copy, [third, first])
    undo_edit(sample_copy, edit_history(sample_copy)[-1].id)
    assert issues(sample_copy)[:2] == [second, third]


def test_a_later_rename_stands_and_then_goes_back_to_the_first_name(sample_copy):
    topic, before = issues(sample_copy)[0], edited(sample_copy)
    rename_topic(sample_copy, topic, "One")
    rename_topic(sample_copy, topic, "Two")
    assert "still stands" in undo_edit(sample_copy, edit_history(sample_copy)[-1].id)
    assert all_topics(sample_copy)["name"][topic] == "Two"
    undo_edit(sample_copy)
    assert edited(sample_copy) == before


def test_an_undo_that_would_do_harm_is_refused(sample_copy):
    first, second = issues(sample_copy)[:2]
    name = all_topics(sample_copy)["name"][first]
    rename_topic(sample_copy, first, "Mine")
    rename_topic(sample_copy, second, name)
    hide_topics(sample_copy, [define_topic(sample_copy, "New", "", [1])])
    before, history = edited(sample_copy), edit_history(sample_copy)
    for edit, reason in ((history[-1], "Another topic is now called"), (history[1], "Undo those changes first")):
        with pytest.raises(SorespotError, match=reason):
            undo_edit(sample_copy, edit.id)
    assert (edited(sample_copy), edit_history(sample_copy)) == (before, history)


def test_a_second_undo_of_one_edit_takes_no_other(sample_copy):
    hide_topics(sample_copy, issues(sample_copy)[:1])
    (edit,) = edit_history(sample_copy)
    undo_edit(sample_copy, edit.id)
    hide_topics(sample_copy, issues(sample_copy)[1:2])
    with pytest.raises(SorespotError, match="undone already"):
        undo_edit(sample_copy, edit.id)


def test_edits_undone_in_any_order_leave_nothing(sample_copy):
    before, reviews = edited(sample_copy), all_reviews(sample_copy).index[:3].tolist()
    for seed in range(12):
        chance = random.Random(seed)
        for step in range(8):
            topic, other = chance.sample(issues(sample_copy)[:4], 2)
            match chance.randrange(4):
                case 0:
                    rename_topic(sample_copy, topic, f"Name {step}")
                case 1:
                    merge_topics(sample_copy, [topic, other])
                case 2:
                    hide_topics(sample_copy, [topic], chance.random() < 0.7)
                case 3:
                    give_examples(sample_copy, topic, chance.sample(reviews, 2), chance.random() < 0.5)
        for edit in chance.sample(edit_history(sample_copy), 8):
            undo_edit(sample_copy, edit.id)
            rows = edited(sample_copy)[0]
            assert {into for _, _, into, _ in rows} <= {None, *(topic for topic, _, into, _ in rows if into is None)}
        assert edited(sample_copy) == before
