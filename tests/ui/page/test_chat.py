import re

from page_server import eventually, running
from playwright.sync_api import expect
from scripted_model import HANG, Scripted

from sorespot.assistant.answer import Answer, plain
from sorespot.indexes.store.conversations import saved_answers
from sorespot.indexes.store.review import Review
from sorespot.tools.draft.draft_tickets import draft_tickets
from sorespot.tools.rank.rank_frustrations import rank_frustrations
from sorespot.tools.rank.top_requests import top_requests

from .browsing import QUESTION, ask, go, new_chat, reload, save_chat


def test_two_tabs_have_a_chat_each(page):
    new_chat(page)
    with page.context.new_page() as other:
        other.goto(page.url)
        ask(page, QUESTION)
        ask(other, "What are the most requested features?")
        for tab, tool in ((page, rank_frustrations), (other, top_requests)):
            tab.get_by_role("button", name="Summarise the first one").click()
            expect(tab.locator(".headline").nth(1)).to_contain_text(tool(page.workspace).subjects[0])
            expect(tab.locator(".question")).to_have_count(2)


def test_a_double_click_asks_once(page):
    new_chat(page)
    page.get_by_role("button", name=QUESTION).dblclick()
    expect(page.locator(".turn.done")).to_have_count(1)
    page.get_by_placeholder("Ask about your reviews").fill("How many reviews are there?")
    page.get_by_role("button", name="Ask", exact=True).dblclick(delay=80)
    expect(page.locator(".turn.done")).to_have_count(2)
    ask(page, "How many 1 star reviews are there?")
    assert len(saved_answers(page.workspace, page.url[-32:])) == 3


def test_every_earlier_chat_can_be_reopened(page):
    for number in range(12):
        save_chat(page, Answer(question=f"Question {number}?", findings=[plain(f"Answer {number}.")]))
    new_chat(page)
    page.get_by_text(re.compile(r"\d+ older chats")).click()
    page.get_by_role("link", name="Question 0?").click()
    expect(page.locator("#transcript .headline")).to_have_text("Answer 0.")


def test_an_answer_shows_its_caveat_its_reading_and_its_choices(page):
    answer = Answer(
        question="Hide it",
        caveats=["I could not apply “on tablets”."],
        understood=["hide a topic"],
        findings=[plain("Shall I?")],
        choices=["Yes", "No"],
    )
    go(page, save_chat(page, answer))
    expect(page.locator("#transcript")).to_have_text(re.compile(r"on tablets.*Read as: hide a topic.*Shall I\?", re.S))
    expect(page.locator("#transcript .suggestions button")).to_have_text(["Yes", "No"])


def test_a_drafted_ticket_opens_in_the_tracker_that_is_set_up(page, monkeypatch):
    finding = draft_tickets(page.workspace, limit=2)
    go(page, save_chat(page, Answer(question="Draft tickets", findings=[finding])))
    expect(page.locator(".evidence")).to_contain_text("set SORESPOT_GITHUB_REPO")
    monkeypatch.setenv("SORESPOT_GITHUB_REPO", "team/app")
    go(page, page.url)
    links = page.get_by_role("link", name="Open in GitHub")
    expect(links).to_have_count(2)
    expect(links.first).to_have_attribute("href", re.compile(r"^https://github.com/team/app/issues/new\?title="))


def test_stop_frees_the_model_and_a_review_is_translated(load, visit, use_model):
    arabic = "التطبيق يتوقف كلما فتحته ولا أستطيع تسجيل الدخول"
    crashes = ["The app crashes.", "The app keeps crashing.", "App crashes on launch.", "The app crashes all the time."]
    workspace = load([Review("Notely", str(n), text, rating=1) for n, text in enumerate([*crashes * 2, arabic])])
    use_model(model := Scripted(HANG))
    with running(workspace) as server, visit(server) as page:
        expect(page.locator(".top")).to_contain_text("scripted")
        page.get_by_role("button", name=QUESTION).click()
        eventually(lambda: page.locator(".turn.writing").count() and model.writing)
        reload(page)
        page.get_by_role("button", name="Stop").click()
        expect(page.locator(".turn.stopped")).to_have_text("Stopped before the summary.")
        expect(page.get_by_role("button", name="Stop")).to_be_hidden()
        ask(page, "How many reviews are there?")
        assert not model.writing
        go(page, page.url)  # drawn from what was saved
        expect(page.locator(".turn")).to_have_text(["Stopped before the summary.", ""])
        expect(page.locator("#transcript table").first).to_be_visible()

        model.replies = ["The app stops whenever I open it."]
        go(page, "?tab=reviews")
        page.get_by_role("button", name="Translate").click()
        review = page.locator(".review", has_text=arabic)
        expect(review.locator(".translation")).to_have_text(re.compile("whenever I open it.*Machine translation", re.S))
        expect(review.locator(".text")).to_have_css("direction", "rtl")
