from datetime import UTC, datetime, timedelta

from page_server import running
from playwright.sync_api import expect

from sorespot.indexes.search.subjects import topic_named
from sorespot.indexes.store.review import Review
from sorespot.indexes.store.topic_edits import rename_topic
from sorespot.tools.rank.rank_frustrations import rank_frustrations

from .browsing import QUESTION, ask, open_tab, pick


def test_markup_in_reviews_apps_and_topics_shows_as_text(load, visit):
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
            assert page.locator(f"{view} :is(img, .katex, strong, a[href='/y'])").count() == 0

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
