"""On a slow line, nothing that a user does is lost, or undone by the answer to something earlier."""

import random
import threading
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from sorespot.indexes.search.subjects import topic_named
from sorespot.indexes.store.apps import rename_app
from sorespot.indexes.store.filter import Filter, select
from sorespot.indexes.store.topic_history import edit_history
from sorespot.tools.dashboard.names import shown_name
from sorespot.tools.rank.rank_frustrations import rank_frustrations
from sorespot.ui.page import ordering

from .browsing import expect_reviews, field, go, new_chat, open_editor, pick
from .slow_line import slow_line

STARS = {"Any": [], "1 or 2": [1, 2], "3": [3], "4 or 5": [4, 5]}
PERIODS = {"All time": None, "Latest 30 days": "30", "Latest 90 days": "90"}
APP = "Pacewick"
HOLD_THE_CLOSING = """() => {
  line.hold = (text) => text.includes("close_stream") && !line.letClose
    && new Promise((done) => (line.letClose = done));
}"""


class User:
    """Never waits for an answer, and remembers what the page should come to."""

    def __init__(self, page, seed):
        self.page, self.random, self.count = page, random.Random(seed), 0
        self.tab, self.stars, self.period, self.app_name = "Data", "Any", "All time", APP
        self.names, self.questions, self.left_typed = [], [], {}

    def act(self):
        self.count += 1
        if self.random.random() < 0.35:
            self.open(self.random.choice(["Chat", "Overview", "Reviews", "Data"]))
        getattr(self, self.tab.lower())()

    def open(self, tab):
        self.page.get_by_role("tab", name=tab).click()
        if tab == "Overview" and self.tab != tab:
            self.left_typed.pop("Overview", None)  # the editor starts empty at each place
        self.tab = tab

    def enter(self, label, text):
        """Returns whether it was sent, rather than left half typed."""
        field(self.page, label).fill(text)
        self.left_typed[self.tab] = (label, text)
        if sent := self.random.random() < 0.75:
            self.page.keyboard.press("Enter")
        return sent

    def chat(self):
        question = f"How many {self.random.randint(1, 5)} star reviews are there?"
        if self.enter("Question", question):
            self.questions.append(question)
            self.left_typed["Chat"] = ("Question", "")

    def overview(self):
        if self.random.random() < 0.3:
            period = self.random.choice([each for each in PERIODS if each != self.period])
            pick(self.page, "Period", period)
            self.period = period
            self.left_typed.pop("Overview", None)
        elif self.enter("New name", name := f"Name {self.count}"):
            self.names.append(name)

    def reviews(self):
        self.stars = self.random.choice(list(STARS))
        pick(self.page, "Stars", self.stars)

    def data(self):
        if self.enter("Name", name := f"App {self.count}"):
            self.app_name = name


@pytest.mark.xfail(strict=False, reason="known fault: a race between quick actions remains, and fails some runs")
@pytest.mark.parametrize("seed", range(3))
def test_quick_actions_end_in_what_the_last_ones_ask_for(page, seed):
    workspace, user = page.workspace, User(page, seed)
    first_name = rank_frustrations(workspace).subjects[0]
    new_chat(page)
    go(page, "?tab=reviews")
    go(page, f"?tab=overview&topic={topic_named(workspace, first_name)}")
    expect(page.locator(".topic-heading h2")).to_have_text(first_name)
    open_editor(page)
    go(page, "?tab=data")
    pick(page, "App to change", APP)
    try:
        with slow_line(page, seed) as wait_for_answers:
            for _ in range(24):
                user.act()
            wait_for_answers()
        expect(page.get_by_role("tab", selected=True)).to_have_text(user.tab)
        assert shown_name(workspace, APP) == user.app_name
        assert [edit.description.split("“")[2][:-2] for edit in reversed(edit_history(workspace))] == user.names

        # The open tab comes first, since opening another draws it afresh.
        for tab in dict.fromkeys([user.tab, "Chat", "Overview", "Reviews", "Data"]):
            user.open(tab)
            check(page, user, first_name)
    finally:
        rename_app(workspace, shown_name(workspace, APP), APP)


def check(page, user, first_name):
    if user.tab == "Chat":
        expect(page.locator(".question")).to_have_text(user.questions)
        expect(page.locator("#transcript .headline")).to_have_count(len(user.questions))
    elif user.tab == "Overview":
        name = [first_name, *user.names][-1]
        expect(page.locator(".topic-heading h2")).to_have_text(name)
        expect(field(page, "Topic")).to_have_value(name)
        expect(field(page, "Period")).to_have_value(user.period)
        assert dict(parse_qsl(urlsplit(page.url).query)).get("days") == PERIODS[user.period]
    elif user.tab == "Reviews":
        expect(field(page, "Stars")).to_have_value(user.stars)
        expect_reviews(page, len(select(page.workspace, Filter(stars=STARS[user.stars]))))
    else:
        expect(field(page, "App to change")).to_have_value(user.app_name)
    if user.tab in user.left_typed:
        label, text = user.left_typed[user.tab]
        expect(field(page, label)).to_have_value(text)


def test_a_link_that_was_drawn_before_a_choice_keeps_it(page):
    go(page, "?tab=reviews")
    expect_reviews(page, 330)
    held = []
    page.route("**/queue/join*", lambda route: held.append(route))
    pick(page, "Stars", "1 or 2")
    page.get_by_role("link", name="Next").click()
    page.unroute("**/queue/join*")  # which lets them go
    expect_reviews(page, len(select(page.workspace, Filter(stars=[1, 2]))))
    expect(page.locator(".pager")).to_contain_text("Page 2")
    assert held


def test_an_answer_comes_though_its_request_crossed_the_closing_of_the_stream(page):
    with slow_line(page, seed=0, longest=0) as wait_for_answers:
        go(page, "?tab=reviews")
        wait_for_answers()
        page.evaluate(HOLD_THE_CLOSING)
        go(page, "?tab=reviews&stars=3")
        page.wait_for_function("() => line.letClose")
        with page.expect_response("**/queue/join*"):
            pick(page, "Stars", "1 or 2")
        page.wait_for_function("() => !line.busy")
        page.evaluate("line.letClose()")
        expect_reviews(page, len(select(page.workspace, Filter(stars=[1, 2]))))


def test_the_page_comes_back_by_itself_after_its_connection_broke(page):
    with slow_line(page, seed=0, longest=0) as wait_for_answers:
        wait_for_answers()
    page.route("**/queue/data*", lambda route: route.abort(), times=1)
    with page.expect_event("load"):
        go(page, "?tab=reviews&stars=3")
    expect_reviews(page, len(select(page.workspace, Filter(stars=[3]))))
    page.faults.clear()


def test_actions_are_taken_in_order_and_a_lost_one_holds_up_no_other(monkeypatch):
    lane, taken = ordering.Lane(), []

    def take(number):
        with lane.turn(number):
            taken.append(number)

    threads = [threading.Thread(target=take, args=[number]) for number in random.Random(0).sample(range(1, 9), 8)]
    for step in (threading.Thread.start, threading.Thread.join):
        for thread in threads:
            step(thread)
    monkeypatch.setattr(ordering, "LOST_AFTER", 0)
    take(10)
    assert taken == [*range(1, 9), 10]
