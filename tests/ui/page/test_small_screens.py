from itertools import combinations

from playwright.sync_api import expect

from sorespot.assistant.answer import Answer
from sorespot.tools.finding import Chart, Finding, Point

from .browsing import field, go, save_chat

PHONE = {"width": 375, "height": 660}


def test_on_a_phone_nothing_shows_through_the_tabs_or_runs_off_the_side(page):
    page.set_viewport_size(PHONE)
    for tab, filled in (("overview", ".key-figure"), ("data", "#loaded table"), ("reviews", ".found")):
        go(page, f"?tab={tab}")
        expect(page.locator(f"#{tab} {filled}").first).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    field(page, "Search").press("Shift")
    on_top = page.locator("#reviews [data-testid=block-info]").first.evaluate(
        """label => {
            scrollBy(0, label.getBoundingClientRect().top - 10);
            const { left, top } = label.getBoundingClientRect();
            return document.elementFromPoint(left + 5, top + 5).closest(".tab-wrapper") !== null;
        }"""
    )
    assert on_top


def test_on_a_phone_labels_stay_apart_and_bubbles_have_a_key(page):
    names = ["unfair matchmaking", "app crashes or won't open", "slow and laggy", "long waits", "pay to win", "fun"]
    crowded = [
        Point(x=-1.5 + at * 0.3, y=at % 2 * 0.1 + (at == 5), size=9 - at, label=name) for at, name in enumerate(names)
    ]
    bubbles = [Point(x="App", y=name, size=4 * at + 1) for at, name in enumerate(names)]
    charts = [
        Chart(kind=kind, title=kind, x_label="Across", y_label="Up", points=points)
        for kind, points in (("scatter", crowded), ("bubble", bubbles))
    ]
    page.set_viewport_size(PHONE)
    go(page, save_chat(page, Answer(question="Kano", findings=[Finding(headline="Charts", charts=charts)])))
    expect(page.locator("#transcript .annotation-text")).to_have_text(["1%", "5%", "20%"])
    labels = page.locator("#transcript .textpoint text")
    expect(labels.first).to_be_visible()
    boxes = labels.evaluate_all("all => all.map(label => label.getBoundingClientRect().toJSON())")
    assert len(boxes) >= 3
    assert all(box["left"] >= 0 and box["right"] <= PHONE["width"] for box in boxes)
    for a, b in combinations(boxes, 2):
        assert min(a["right"], b["right"]) <= max(a["left"], b["left"]) or abs(a["top"] - b["top"]) >= a["height"]


def test_that_the_server_has_stopped_is_seen_from_the_end_of_a_long_chat(page):
    go(
        page,
        save_chat(page, *(Answer(question=f"Question {n}", findings=[Finding(headline="Yes")]) for n in range(20))),
    )
    expect(page.get_by_text("Question 19")).to_be_in_viewport()
    page.route("**/page/status*", lambda route: route.fulfill(body="A proxy's own page"))
    expect(page.get_by_text("sorespot has stopped")).to_be_in_viewport()
    page.unroute("**/page/status*")
    expect(page.get_by_text("sorespot has stopped")).to_be_hidden()
