from page_server import eventually
from playwright.sync_api import expect

from sorespot.indexes.store.filter import Filter, select

from .browsing import expect_reviews, field, go, open_tab, pick, reload


def test_a_place_outlasts_tabs_back_and_reload(page):
    go(page, "?tab=reviews")
    expect(page.locator(".pager")).to_contain_text("Page 1 of 17")
    pick(page, "App", "Pacewick")
    expect(page.locator(".pager")).to_contain_text("Page 1 of 5")
    page.get_by_role("link", name="Next").click()
    expect(page.locator(".pager")).to_contain_text("Page 2 of 5")
    expect(page.locator(".results-heading")).to_be_focused()
    page.mouse.wheel(0, 900)
    eventually(lambda: page.evaluate("scrollY") == 900)

    page.get_by_role("tab", name="Data").click()
    expect(page.locator("#loaded table")).to_be_visible()
    for come_back in (lambda: open_tab(page, "Reviews"), lambda: reload(page)):
        come_back()
        expect(page.locator(".pager").filter(visible=True)).to_contain_text("Page 2 of 5")
        expect(field(page, "App")).to_have_value("Pacewick")
        eventually(lambda: page.evaluate("scrollY") == 900)

    page.go_back()
    expect(page.locator("#loaded table")).to_be_visible()
    page.evaluate("history.go(-3)")
    expect(page.locator(".pager").filter(visible=True)).to_contain_text("Page 1 of 17")
    expect(field(page, "App")).to_have_value("Any")


def test_tabbing_through_the_filters_changes_nothing(page):
    go(page, "?tab=reviews&stars=12&p=2")
    expect(field(page, "Stars")).to_have_value("1 or 2")
    expect(page.locator(".pager")).to_contain_text("Page 2")
    before = page.url, page.evaluate("history.length")
    field(page, "Search").focus()
    for _ in range(7):
        page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="More filters")).to_be_focused()
    expect(page.get_by_role("listbox")).to_have_count(0)
    assert (page.url, page.evaluate("history.length")) == before


def test_a_date_applies_when_picked_or_left_and_a_wrong_one_is_explained(page):
    go(page, "?tab=reviews&since=2026-12-01")
    page.locator("#since .calendar").click()
    page.locator("#since .day:not(.other-month)", has_text="20").click()
    expect_reviews(page, len(select(page.workspace, Filter(since="2026-12-20"))))

    page.locator("#until input").fill("7/1/2025")
    page.keyboard.press("Enter")
    assert "or use the calendar" in page.locator("#until").evaluate("box => getComputedStyle(box, '::after').content")
    field(page, "To (UTC)").fill("2026-12-22")
    page.keyboard.press("Tab")
    expect_reviews(page, len(select(page.workspace, Filter(since="2026-12-20", until="2026-12-22"))))


def test_a_spoilt_link_is_explained_in_plain_words(page):
    for part, said in (
        ("since=7/1/2025", "“7/1/2025” is not a date"),
        ("stars=9", "“9” cannot be used for the stars"),
        ("p=two", "where a number belongs"),
        ("topic=99999", "no longer exists"),
        ("set=0", "no longer kept"),
        ("app=Nothing", "No reviews of Nothing"),
    ):
        go(page, f"?tab=reviews&{part}")
        expect(page.locator("#results .notice")).to_contain_text(said)
    page.get_by_role("link", name="Clear the search and filters").click()
    expect_reviews(page, 330)
