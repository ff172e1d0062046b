from playwright.sync_api import expect

from sorespot.indexes.pipeline.concerns import concern_names, flagged
from sorespot.indexes.search.subjects import resolve
from sorespot.tools.explore.find_examples import find_examples

from .browsing import expect_reviews, field, go, listed_reviews, pick


def search(page, text):
    field(page, "Search").fill(text)
    page.keyboard.press("Enter")


def test_words_beside_a_phrase_narrow_it_and_a_phone_is_no_error_code(page):
    phrase, narrowed = (set(resolve(page.workspace, text).rows["review"]) for text in ('"update"', '"update" crashes'))
    assert narrowed
    assert narrowed < phrase
    go(page, "?tab=reviews")
    search(page, '"update" crashes')
    expect_reviews(page, len(narrowed))
    search(page, '"no such words"')
    expect(page.locator("#results")).to_contain_text("No review matches")
    search(page, "crashes on iphone13")
    expect(page.locator(".found")).to_contain_text("crash")


def test_the_problem_and_its_feature_are_both_marked_and_lead_to_more_like_it(page):
    go(page, "?tab=reviews&search=AUTH-417")
    expect(page.locator(".found .review").first).to_contain_text("AUTH-417")
    go(page, "?tab=reviews&kind=bug&order=oldest")
    expect(field(page, "Kind")).to_have_value("Bug")
    expect(page.locator(".pager")).to_be_visible()
    both = page.locator(".found .review:has(u):has(mark:not(:has(u)))").first
    text = both.locator(".text").first.inner_text()
    both.get_by_role("link", name="More like this").click()
    expect(page.locator(".example")).to_contain_text(text)
    alike = find_examples(page.workspace, like=[int(page.url.rpartition("=")[2])]).review_keys
    assert alike
    assert set(alike[:3]) <= set(listed_reviews(page))


def test_a_concern_is_dismissed_brought_back_and_confirmed(page):
    raised = flagged(page.workspace)["concern"].value_counts()
    title, count = concern_names(page.workspace)[raised.index[0]].title, int(raised.iloc[0])
    go(page, "?tab=reviews")
    pick(page, "Concern", title)
    expect_reviews(page, count)
    page.get_by_role("button", name=f"Dismiss: {title}").first.click()
    expect(page.locator(".found .review")).to_have_count(count - 1)
    page.locator("#said").get_by_role("button", name="Undo").click()
    expect_reviews(page, count)
    page.get_by_role("button", name=f"Confirm: {title}").first.click()
    expect(page.locator(".tag.concern", has_text=f"Confirmed: {title}")).to_have_count(1)
