"""Reviews with a planted story, so that every figure is known."""

from datetime import UTC, datetime, timedelta

from sorespot.indexes.pipeline.catch_up import catch_up
from sorespot.indexes.store.filter import Filter
from sorespot.indexes.store.records import get_reviews, store_reviews
from sorespot.indexes.store.review import Review
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.tool import all_tools

START = datetime(2025, 3, 3, 12, tzinfo=UTC)
CRASH = "The app crashes every time I open it."
LOGIN = "I can't log in to my account."
ADS = "There are way too many ads."
BATTERY = "It drains my battery."
DARK = "Please add a dark mode."
LEAVING = "There are way too many ads. I'm uninstalling this app and switching to Zephyrly."
FERN, MOSS = Filter(apps=["Fern"]), Filter(apps=["Moss"])


def story():
    """Ten weeks. Fern 8.3 breaks login in weeks 3 to 5, 8.4 fixes it, and 8.10 crashes in week 10. Moss is steady."""
    for day in range(70):
        version = "8.2" if day < 14 else "8.3.1" if day < 35 else "8.4.0" if day < 49 else "8.4.2"
        version = "8.10" if day >= 63 else version
        trouble = [(CRASH, 1)] if day >= 63 else [(LOGIN, 1)] if 14 <= day < 35 else [("Love it", 5)]
        fern = [*trouble * 2, (ADS if day % 7 else LEAVING, 2), (DARK if day % 2 else "Great", 4), ("Good app", 5)]
        for app, texts in (("Fern", fern), ("Moss", [(BATTERY, 2), ("Great", 5)])):
            for place, (text, rating) in enumerate(texts):
                yield Review(
                    app,
                    f"{app}-{day}-{place}",
                    text,
                    rating=rating,
                    date=START + timedelta(day, minutes=place),
                    version=None if text == "Good app" else version if app == "Fern" else "8.4.9",
                    store="google_play" if day % 2 else "app_store",
                    url=f"https://example.com/{app}/{day}/{place}",
                )


def analysed(folder, reviews):
    workspace = Workspace(folder)
    store_reviews(workspace, reviews, "health")
    catch_up(workspace)
    return workspace


def run(workspace, name, **arguments):
    return all_tools()[name](workspace, **arguments)


def texts(workspace, finding):
    return [review.text for review in get_reviews(workspace, finding.review_keys).values()]
