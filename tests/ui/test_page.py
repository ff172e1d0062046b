"""The page in real Chromium. Any console error, or any request that leaves the page's server, fails a test."""

import csv
import re
import shutil
import subprocess
import sys
import threading
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime, timedelta

import pytest
from page_server import eventually, running, uploaded_files
from playwright.sync_api import expect, sync_playwright
from reported_concerns import REPORTS, raised
from store_stand_in import StandIn

from sorespot.analysis.errors import SorespotError
from sorespot.indexes.search.subjects import topic_named
from sorespot.indexes.sources.sample import SAMPLE
from sorespot.indexes.store.frames import all_apps, all_reviews
from sorespot.indexes.store.records import store_reviews
from sorespot.indexes.store.review import Review
from sorespot.indexes.store.topic_edits import rename_topic
from sorespot.tools.rank.rank_frustrations import rank_frustrations

PATIENCE = 60_000
QUESTION = "Where are users frustrated?"
expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="module")
def chromium():
    path = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    assert path, "These tests need Chromium on PATH."
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-background-networking"])


@pytest.fixture
def visit(chromium):
    @contextmanager
    def visit(server, cookies=()):
        faults = []
        with chromium.new_context(viewport={"width": 1280, "height": 900}) as context:
            context.set_default_timeout(PATIENCE)
            context.add_cookies(list(cookies))
            page = context.new_page()
            page.on("console", lambda message: message.type == "error" and faults.append(message.text))
            page.on("pageerror", lambda error: faults.append(str(error)))
            page.on("request", lambda request: request.url.startswith(server.url) or faults.append(request.url))
            page.goto(server.url)
            page.wait_for_selector("body[data-workspace]")
            yield page
            assert faults == []

    return visit


@pytest.fixture
def model_on_its_way(monkeypatch):
    arrived = threading.Event()

    def download(progress):
        progress("Downloading the chat model", 1, 4)
        arrived.wait()
        raise SorespotError("The test is over.")

    monkeypatch.setattr("sorespot.assistant.assistant.load_language_model", download)
    yield
    arrived.set()


def ask(page, question):
    answered = page.locator(".question").count()
    page.get_by_placeholder("Ask about your reviews").fill(question)
    page.keyboard.press("Enter")
    expect(page.locator(".turn.done")).to_have_count(answered + 1)


def open_tab(page, name):
    page.get_by_role("tab", name=name).press("Enter")


def pick(page, label, option):
    page.get_by_label(label, exact=True).filter(visible=True).click()
    page.get_by_role("option", name=option, exact=True).click()


def test_from_an_empty_workspace_to_a_download(workspace, visit, tmp_path):
    with running(workspace) as server, visit(server) as page:
        expect(page.get_by_role("button", name="Try the fictional sample")).to_be_visible()
        page.locator("#chat input[type=file]").set_input_files(SAMPLE)
        expect(page.locator("#imported")).to_contain_text("330 added")
        assert uploaded_files(server) == []

        expect(page.locator(".top")).to_contain_text("SmolLM2-135M")
        page.get_by_role("button", name=QUESTION).press("Enter")
        finding = rank_frustrations(workspace)
        expect(page.locator(".headline")).to_have_text(finding.headline)
        expect(page.locator("#transcript .barlayer .point")).to_have_count(len(finding.subjects))
        expect(page.locator(".steps code")).to_be_hidden()
        page.get_by_text("Used rank_frustrations").press("Enter")
        expect(page.locator(".turn.done")).to_have_count(1)
        expect(page.locator(".steps code")).to_be_visible()

        page.get_by_role("button", name="Show examples of the second one").press("Enter")
        expect(page.locator(".headline").nth(1)).to_contain_text(finding.subjects[1])

        quote = page.locator(".quote").first
        quote.press("Enter")
        (text,) = workspace.db.execute("SELECT text FROM reviews WHERE key = ?", [finding.quotes[0].key]).fetchone()
        expect(page.get_by_role("dialog")).to_contain_text(text)
        page.keyboard.press("Escape")
        expect(quote).to_be_focused()

        open_tab(page, "Overview")
        expect(page.locator("#cards .card")).to_have_count(6)
        expect(page.locator("#cards .more > summary")).to_have_count(6)
        page.locator("#cards").get_by_role("button", name=finding.subjects[0], exact=True).first.press("Enter")
        expect(page.locator(".topic-heading h2")).to_be_focused()
        page.get_by_role("button", name="Rename, merge or hide").press("Enter")
        page.get_by_label("New name").fill("Our worst problem")
        page.keyboard.press("Enter")
        expect(page.locator(".topic-heading h2")).to_have_text("Our worst problem")
        assert rank_frustrations(workspace).subjects[0] == "Our worst problem"

        open_tab(page, "Chat")
        with page.expect_download() as download:
            page.get_by_role("link", name="as CSV").first.press("Enter")
        with download.value.path().open(encoding="utf-8-sig", newline="") as file:
            rows = list(csv.DictReader(file))
        assert len(rows) == len(finding.review_keys)
        assert text in [row["text"] for row in rows]
        assert uploaded_files(server) == []


def test_the_sample_answers_while_the_model_downloads_and_stays_apart(workspace, visit, tmp_path, model_on_its_way):
    own = tmp_path / "Notely.csv"
    own.write_text(
        "first,second\nIt crashes whenever I save a note,This column is a much longer one and is not the review\n"
    )
    with running(workspace) as server, visit(server) as page:
        page.get_by_role("button", name="Try the fictional sample").click()
        expect(page.locator(".banner")).to_contain_text("fictional")
        expect(page.locator(".top")).to_contain_text("Downloading the chat model: 25%")
        ask(page, QUESTION)
        expect(page.locator(".scope").first).to_contain_text("Fictional sample")
        page.locator(".quote").first.click()
        expect(page.get_by_role("dialog")).to_contain_text("(fictional)")
        page.get_by_role("button", name="Close").click()

        open_tab(page, "Data")
        data = page.locator("#data")
        data.get_by_role("button", name="Options for the next upload").click()
        data.get_by_label("Columns").fill("text=missing")
        data.locator("input[type=file]").set_input_files(own)
        expect(page.locator("#uploaded")).to_contain_text(re.compile("^\\s*Notely.csv has no column"))
        assert uploaded_files(server) == []
        data.get_by_label("Columns").fill("text=first, title=")
        data.locator("input[type=file]").set_input_files(own)
        data.get_by_role("button", name="Import", exact=True).click()
        expect(page.locator("#loaded")).to_contain_text("Loaded: 1 review of 1 app")
        expect(page.locator(".banner")).to_have_count(0)
    assert [text for (text,) in workspace.db.execute("SELECT text FROM reviews")] == [
        "It crashes whenever I save a note"
    ]


def test_an_unknown_layout_is_shown_first_and_an_import_is_taken_back(workspace, visit, tmp_path, model_on_its_way):
    orders = tmp_path / "orders.csv"
    orders.write_text(
        "Order,Product,Date,Comment\n"
        + "".join(f"{n},Lamp {n},{n + 5}/04/2026,<b>Leave it at door {n}\n" for n in range(10))
    )
    with running(workspace) as server, visit(server) as page:
        page.locator("#chat input[type=file]").set_input_files(orders)
        expect(page.locator("#imported")).to_contain_text("10 reviews of 10 apps")
        expect(page.locator("#imported tbody tr").first).to_contain_text("<b>Leave it at door 0")
        expect(page.get_by_role("button", name="Discard")).to_be_in_viewport()
        page.get_by_role("button", name="Discard").click()
        expect(page.locator("#imported")).to_contain_text("Nothing was imported")
        assert (len(all_apps(workspace)), uploaded_files(server)) == (0, [])

        open_tab(page, "Data")
        data = page.locator("#data")
        data.locator("input[type=file]").set_input_files(orders)
        expect(data.get_by_role("button", name="Discard")).to_be_in_viewport()
        data.get_by_label("App name").fill("Lamps")
        data.get_by_role("button", name="Import", exact=True).click()  # with options that were not yet shown
        expect(page.locator("#uploaded tbody tr").first).to_contain_text(re.compile("Lamps.*5 Apr 2026", re.S))
        assert all_apps(workspace).empty
        data.get_by_role("button", name="Import", exact=True).click()
        expect(page.locator("#loaded")).to_contain_text("10 reviews of 1 app")
        expect(page.locator("#imports tbody tr")).to_have_text([re.compile(r"orders.csv\s+Lamps\s+10\s+0")])

        page.get_by_role("button", name="Take back…").press("Enter")
        expect(page.get_by_role("button", name="Keep it")).to_be_focused()
        page.get_by_role("button", name="Take it back").press("Enter")
        expect(page.locator("#taken-back")).to_contain_text("10 reviews removed")
        expect(page.locator("#loaded")).to_contain_text("No reviews yet")
        expect(page.locator("#imports")).to_be_hidden()
        assert uploaded_files(server) == []


def test_five_browsers_keep_their_own_conversations_over_a_restart(sample_copy, visit, model_on_its_way):
    questions, cookies = [f"How many {stars} star reviews are there?" for stars in range(1, 6)], []
    with running(sample_copy) as server, ExitStack() as browsers:
        pages = [browsers.enter_context(visit(server)) for _ in questions]
        for page, question in zip(pages, questions, strict=True):
            page.get_by_placeholder("Ask about your reviews").fill(question)
        for page in pages:
            page.keyboard.press("Enter")
        for stars, page in enumerate(pages, 1):
            count = (all_reviews(sample_copy)["rating"] == stars).sum()
            expect(page.locator(".headline")).to_have_text([re.compile(f"^{count} of 330")])
            cookies.append(page.context.cookies())

    with running(sample_copy) as server, visit(server, cookies[2]) as page:
        expect(page.locator(".question")).to_have_text([questions[2]])
        page.get_by_role("button", name="New chat").click()
        expect(page.locator(".earlier li")).to_have_text([questions[2]])
        ask(page, QUESTION)
        page.get_by_role("button", name="New chat").click()
        page.get_by_role("button", name=questions[2]).click()
        expect(page.locator(".question")).to_have_text([questions[2]])


def test_stop_ends_the_summary_and_keeps_the_figures(sample_copy, visit, monkeypatch):
    closed = threading.Event()

    def endless(loop, writer):
        try:
            while not closed.wait(0.5):
                yield "Users cannot sign in." + " " * len(loop.answer.summary or "")
        finally:
            closed.set()

    monkeypatch.setattr("sorespot.assistant.summary.composing._summary", endless)
    with running(sample_copy) as server, visit(server) as page:
        expect(page.locator(".top")).to_contain_text("SmolLM2-135M")
        page.get_by_role("button", name=QUESTION).click()
        expect(page.locator(".writing .summary")).to_contain_text("Users cannot sign in.")
        with visit(server, page.context.cookies()) as reopened:
            expect(reopened.locator(".writing .summary")).to_contain_text("Users cannot sign in.")
            page.get_by_role("button", name="Stop").click()
            expect(reopened.locator(".stopped")).to_have_count(1)
        expect(page.locator(".stopped .summary")).to_contain_text("stopped")
        expect(page.get_by_role("button", name="Stop")).to_be_hidden()
        expect(page.locator("#transcript table")).to_have_count(1)
        assert closed.wait(30)


def test_markup_in_reviews_apps_and_topics_shows_as_text(load, visit, model_on_its_way):
    markup = '<img src=/x onerror=alert(1)> <a href=/y>l</a> ![i](/z) **b** $$x^2$$ ${1+1} {{value}} "'
    app, topic = "<b>App</b> $a$ <img src=/x>", "<a href=/y>t</a> $$x$$"
    crashes = ["The app crashes.", "The app keeps crashing.", "App crashes on launch.", "The app crashes all the time."]
    day = datetime(2026, 3, 1, tzinfo=UTC)
    reviews = [
        Review(
            app,
            str(n),
            f"{crashes[n % 4]} {markup}",
            markup,
            1,
            day + timedelta(n),
            markup,
            reply=markup,
        )
        for n in range(8)
    ]
    workspace = load(reviews)
    rename_topic(workspace, topic_named(workspace, rank_frustrations(workspace).subjects[0]), topic)
    with running(workspace) as server, visit(server) as page:

        def assert_only_text(view):
            assert page.locator(f"{view} :is(img, .katex, strong, a:not(.download))").count() == 0

        ask(page, QUESTION)
        expect(page.locator(".headline")).to_contain_text(topic)
        expect(page.locator(".ytick").first).to_have_text(topic)
        page.locator(".quote").first.click()
        expect(page.get_by_role("dialog").locator("h3")).to_have_text(markup)
        assert_only_text("dialog")
        page.keyboard.press("Escape")
        ask(page, markup)
        expect(page.locator(".question").last).to_have_text(markup)
        assert_only_text("#transcript")

        open_tab(page, "Overview")
        bubbles = page.locator("#cards .card", has_text="Apps by topics")
        expect(bubbles.locator("sorespot-chart")).to_be_visible()
        bubbles.scroll_into_view_if_needed()
        expect(bubbles.locator(".xtick")).to_have_text([app])
        bubbles.locator(".point").first.hover(force=True)
        expect(bubbles.locator(".hovertext")).to_contain_text(app)
        pick(page, "App", app)
        assert_only_text("#overview")

        open_tab(page, "Reviews")
        expect(page.locator("#results .review > .text").first).to_contain_text(markup)
        assert_only_text("#reviews")
        open_tab(page, "Data")
        expect(page.locator("#loaded td").first).to_have_text(app)
        assert_only_text("#data")


def test_reviews_are_searched_and_topics_and_apps_edited(sample_copy, visit, model_on_its_way):
    first, second = rank_frustrations(sample_copy).subjects[:2]
    with running(sample_copy) as server, visit(server) as page:
        open_tab(page, "Reviews")
        expect(page.locator(".pager")).to_contain_text("Page 1 of 17")
        page.get_by_role("button", name="Next").click()
        expect(page.locator(".pager")).to_contain_text("Page 2 of 17")
        pick(page, "App", "Pacewick")
        expect(page.locator(".pager")).to_contain_text("Page 1 of 5")
        page.get_by_label("Search").fill("AUTH-417")
        page.keyboard.press("Enter")
        page.get_by_role("button", name="Clear the search and filters").click()
        expect(page.locator(".pager")).to_contain_text("Page 1 of 17")

        open_tab(page, "Overview")
        pick(page, "Topic", first)
        page.get_by_role("button", name="Rename, merge or hide").click()
        pick(page, "Topics to merge into this one", second)
        page.keyboard.press("Tab")
        page.get_by_role("button", name="Merge", exact=True).press("Enter")
        expect(page.locator("#edited")).to_contain_text("Merged")
        assert second not in rank_frustrations(sample_copy).subjects
        page.get_by_role("button", name="Undo").click()
        expect(page.locator("#edited")).to_contain_text("Undid")
        page.get_by_role("button", name="Hide from rankings").click()
        expect(page.locator("#cards tbody button").first).to_have_text(second)
        page.get_by_role("button", name="Bring back").click()
        expect(page.locator("#cards tbody button").first).to_have_text(first)

        open_tab(page, "Data")
        expect(page.get_by_label("Name", exact=True)).to_have_value("Mossling Meadow")
        page.get_by_label("Name", exact=True).fill("Meadow")
        page.get_by_label("This app is ours").check()
        page.get_by_role("button", name="Save").click()
        expect(page.locator("#loaded")).to_contain_text("Meadow (yours)")
        page.get_by_role("button", name="Remove…").click()
        assert "Meadow" in set(all_apps(sample_copy)["name"])
        page.get_by_role("button", name="Remove it").click()
        expect(page.locator("#loaded")).to_contain_text("of 2 apps")


def test_a_concern_is_dismissed_brought_back_and_confirmed(load, visit, model_on_its_way, monkeypatch):
    monkeypatch.setenv("SORESPOT_OPINIONS", "0")
    workspace = load([Review("Ferrywick", "1", REPORTS["privacy"])])
    with running(workspace) as server, visit(server) as page:
        open_tab(page, "Reviews")
        expect(page.locator(".tag.concern")).to_have_text("Concern: Privacy and security")
        pick(page, "Concern", "Privacy and security")
        page.get_by_role("button", name="Dismiss: Privacy and security").click()
        expect(page.locator("#results .review")).to_have_count(0)
        assert not raised(workspace)
        page.get_by_role("button", name="Undo").click()
        page.get_by_role("button", name="Confirm: Privacy and security").click()
        expect(page.locator(".tag.concern")).to_have_text("Confirmed: Privacy and security")


def test_a_command_line_import_a_fetch_and_a_refresh_show_up(workspace, visit, tmp_path, monkeypatch, model_on_its_way):
    file = tmp_path / "Notely.csv"
    file.write_text("text\nIt crashes whenever I save a note\nSync loses my notes every day\n")
    with StandIn() as store, running(workspace) as server, visit(server) as page:
        threading.Thread(target=store.serve_forever, args=[0.01], daemon=True).start()
        monkeypatch.setattr("sorespot.indexes.sources.fetching.HttpClient", lambda **_: store.client())
        open_tab(page, "Reviews")
        expect(page.locator("#reviews")).to_contain_text("No reviews yet")
        subprocess.run(
            [sys.executable, "-c", "from sorespot.ui.cli import main; main()", "import", file, "--quick"], check=True
        )
        expect(page.locator("#results .review")).to_have_count(2)

        open_tab(page, "Data")
        store.parts, store.faults = {"fi": [[6]]}, {2: ["throttle"]}
        monkeypatch.setattr("sorespot.indexes.sources.fetch_clients.THROTTLE_WAITS", [])
        page.get_by_label("Google Play languages").fill("en, fi")
        page.get_by_label("Google Play or App Store link").fill("com.example.app")
        page.keyboard.press("Enter")
        expect(page.locator("#fetched")).to_contain_text("Only part of 'com.example.app' was fetched")
        expect(page.locator("#loaded")).to_contain_text("Loaded: 7 reviews of 2 apps")
        page.get_by_role("button", name="Refresh every fetched app").click()
        expect(page.locator("#fetched")).to_contain_text("Languages: en (5), fi (1).")
        expect(page.locator("#loaded")).to_contain_text("Loaded: 8 reviews of 2 apps")
        store.shutdown()


def test_unfinished_analysis_is_finished_in_the_background(workspace, monkeypatch, model_on_its_way):
    given = threading.Event()
    monkeypatch.setattr("sorespot.ui.page.background_work.pending_opinions", lambda _: not given.is_set())
    monkeypatch.setattr("sorespot.ui.page.background_work.give_second_opinions", lambda *_: given.set())
    store_reviews(workspace, [Review("Notely", "1", "It sells my personal data to advertisers")])
    with running(workspace):
        eventually(given.is_set)
        assert all_reviews(workspace)["analysed"].all()
        store_reviews(workspace, [Review("Notely", "2", "An import was killed before it analysed this one")])
        eventually(lambda: all_reviews(workspace)["analysed"].sum() == 2)
