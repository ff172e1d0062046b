from datetime import UTC, datetime, timedelta

from page_server import running
from playwright.sync_api import expect

from sorespot.indexes.store.review import Review
from sorespot.tools.watching.alerts import raise_alerts

from .browsing import expect_reviews

USUAL = [("Love it", 5)] * 5 + [("Good app", 4)] * 3 + [("There are way too many ads.", 2)]
LOGIN = [(text, 1) for text in ("I can't log in to my account.", "I cannot log in any more.", "Unable to log in.")] * 3


def test_an_alert_heads_the_overview_and_opens_its_reviews(load, visit):
    start = datetime(2025, 3, 1, 9, tzinfo=UTC)
    reviews = [
        Review("Fern", f"{day}-{at}", text, rating=stars, date=start + timedelta(day, minutes=at))
        for day in range(41)
        for at, (text, stars) in enumerate(USUAL + LOGIN * (day == 40))
    ]
    workspace = load(reviews, "social")
    (alert,) = raise_alerts(workspace, to_send=False)
    with running(workspace) as server, visit(server, "?tab=overview") as page:
        expect(page.locator("#cards .card").first).to_contain_text(alert.headline)
        page.locator(".alert .count").click()
        expect_reviews(page, len(alert.review_keys))
