"""What a user does on the page."""

import re
import secrets

from playwright.sync_api import expect

from sorespot.indexes.store.conversations import add_turn, join_chat

PATIENCE = 60_000
QUESTION = "Where are users frustrated?"
expect.set_options(timeout=PATIENCE)


def go(page, address):
    """As by a link within the page, since loading it anew takes seconds."""
    page.evaluate("to => sorespot.go(to)", address)


def reload(page):
    before = len(page.faults)
    page.reload()
    # Gradio logs any stream that this cuts off.
    page.faults[before:] = [each for each in page.faults[before:] if not re.search("AbortError|errored out", each)]


def ask(page, question):
    asked = page.locator(".question").count()
    page.get_by_placeholder("Ask about your reviews").fill(question)
    page.keyboard.press("Enter")
    expect(page.locator(".turn.done, .turn.stopped")).to_have_count(asked + 1)


def new_chat(page):
    go(page, "?tab=chat")
    expect(page.locator(".opening")).to_be_visible()


def open_tab(page, name):
    page.get_by_role("tab", name=name).press("Enter")


def field(page, label):
    return page.get_by_label(label, exact=True).filter(visible=True)


def pick(page, label, option):
    field(page, label).click()
    page.get_by_role("option", name=option, exact=True).click()


def expect_reviews(page, count):
    expect(page.locator(".results-heading b").filter(visible=True)).to_have_text(re.compile(f"^{count:,} reviews?$"))


def listed_reviews(page):
    """The keys of those on this page."""
    links = page.locator(".found a:text('More like this')").evaluate_all("all => all.map(link => link.href)")
    return [int(re.search(r"like=(\d+)", link)[1]) for link in links]


def open_editor(page):
    if not field(page, "New name").count():
        page.get_by_role("button", name="Rename, merge or hide").click()


def save_chat(page, *answers):
    """As if it had been asked in this browser. Returns its address."""
    chat, (cookie,) = secrets.token_hex(16), page.context.cookies()
    join_chat(page.workspace, cookie["value"], chat)
    for answer in answers:
        add_turn(page.workspace, chat, answer.model_dump_json(round_trip=True), "{}", [], [])
    return f"?tab=chat&chat={chat}"
