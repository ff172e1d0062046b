import re

import pytest
from playwright.sync_api import expect

from sorespot.indexes.search.subjects import resolve, topic_named
from sorespot.indexes.store.topic_edits import hide_topics, merge_topics
from sorespot.indexes.store.topic_history import edit_history
from sorespot.tools.rank.rank_frustrations import rank_frustrations

from .browsing import ask, expect_reviews, field, go, listed_reviews, new_chat, open_editor, pick
from .slow_line import slow_line


@pytest.fixture
def topics(page):
    """The largest, as ids by name. The first is open, ready to edit."""
    found = {name: topic_named(page.workspace, name) for name in rank_frustrations(page.workspace).subjects}
    name, topic = next(iter(found.items()))
    go(page, f"?tab=overview&topic={topic}")
    expect(page.locator(".topic-heading h2")).to_have_text(name)
    open_editor(page)
    return found


def rename(page, name):
    field(page, "New name").fill(name)
    page.keyboard.press("Enter")


def test_undo_takes_back_its_own_edit_and_the_history_keeps_the_rest(page, topics):
    first, second, third = list(topics)[:3]
    rename(page, "Our worst problem")
    expect(page.locator(".topic-heading h2")).to_have_text("Our worst problem")
    merge_topics(page.workspace, [topics[second], topics[third]])  # by a colleague
    page.locator("#said").get_by_role("button", name="Undo").click()
    expect(page.locator(".topic-heading h2")).to_have_text(first)
    assert third not in rank_frustrations(page.workspace).subjects

    page.get_by_role("link", name="All topics").click()
    page.get_by_role("button", name=re.compile("^Undo: Merged")).click()
    expect(page.locator(".history")).to_have_count(0)
    assert rank_frustrations(page.workspace).subjects == list(topics)


def test_undo_in_a_chat_takes_back_only_that_chats_edit(page):
    first, second = rank_frustrations(page.workspace).subjects[:2]
    new_chat(page)
    ask(page, f"Hide the topic “{first}”")
    hide_topics(page.workspace, [topic_named(page.workspace, second)])  # by a colleague
    for said in (f"Undid this: Hid “{first}”", "no change of its own"):
        ask(page, "undo")
        expect(page.locator("#transcript .headline").last).to_contain_text(said)
        assert [edit.description for edit in edit_history(page.workspace)] == [f"Hid “{second}”."]


def test_a_topic_is_merged_hidden_and_brought_back_but_takes_no_others_name(page, topics):
    first, second = list(topics)[:2]
    rename(page, second.upper())
    expect(page.locator("#said")).to_contain_text("Another topic is called")
    assert not edit_history(page.workspace)

    pick(page, "Topics to merge into this one", second)
    page.keyboard.press("Tab")
    page.get_by_role("button", name="Merge", exact=True).press("Enter")
    expect(page.locator("#said")).to_contain_text("Merged")
    go(page, f"?tab=overview&topic={topics[second]}")  # an old link
    expect(field(page, "Topic")).to_have_value(first)

    page.get_by_role("button", name="Hide from rankings").click()
    expect(page.locator(".hidden-topic")).to_be_visible()
    assert not {first, second} & set(rank_frustrations(page.workspace).subjects)
    page.get_by_role("link", name="All topics").click()
    page.get_by_role("button", name=f"Bring back {first}").click()
    expect(page.locator("#cards a.topic").first).to_have_text(first)


def test_on_a_slow_line_no_poll_spoils_a_rename(page, topics):
    with slow_line(page, seed=0):
        field(page, "New name").fill("Half typ")
        hide_topics(page.workspace, [next(iter(topics.values()))])  # by a colleague
        expect(page.locator(".hidden-topic")).to_be_visible()
        expect(field(page, "New name")).to_have_value("Half typ")
        for number in range(3):
            rename(page, f"Name {number}")
            expect(field(page, "Topic")).to_have_value(f"Name {number}")


def test_a_review_is_taken_out_of_its_topic_and_put_back(page):
    name = rank_frustrations(page.workspace).subjects[0]
    topic = topic_named(page.workspace, name)
    members = set(resolve(page.workspace, f"topic:{topic}").rows["review"])
    go(page, f"?tab=reviews&topic={topic}")
    expect_reviews(page, len(members))
    key = listed_reviews(page)[0]
    page.get_by_role("button", name=f"Does not belong in {name}").first.click()
    expect(page.locator("#said")).to_contain_text("Took this review out")
    left = set(resolve(page.workspace, f"topic:{topic}").rows["review"])
    assert key in members - left
    expect_reviews(page, len(left))
    page.locator("#said").get_by_role("button", name="Undo").click()
    expect_reviews(page, len(members))
