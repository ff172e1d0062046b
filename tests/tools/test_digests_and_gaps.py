"""Leavers, tickets, the digest and the map; and what tools say when reviews or their fields are missing."""

import re
from dataclasses import replace

import pytest
from planted_story import BATTERY, CRASH, FERN, LEAVING, LOGIN, START, analysed, run, story, texts

from sorespot.analysis.errors import SorespotError
from sorespot.analysis.rivals import destinations, spelling_as_name
from sorespot.indexes.store.filter import Filter
from sorespot.indexes.store.records import get_reviews
from sorespot.indexes.store.review import Review

CALLS = [
    ("trend", {}),
    ("trend", {"subject": "crashes"}),
    ("rising_topics", {}),
    ("rating_change", {}),
    ("compare_versions", {}),
    ("compare_versions", {"versions": ["8.4"]}),
    ("compare_versions", {"subject": "log in"}),
    ("compare", {}),
    ("compare", {"by": "period", "subject": "ads"}),
    ("compare_topics", {"subjects": ["dark mode", "ads"]}),
    ("why_leaving", {}),
    ("draft_tickets", {}),
    ("draft_replies", {}),
    ("weekly_digest", {}),
    ("topic_map", {}),
]


@pytest.fixture(scope="module")
def gappy(tmp_path_factory):
    """Apps that each lack something."""
    some = list(story())[-60:]
    return analysed(
        tmp_path_factory.mktemp("gappy"),
        [
            *(Review("Bare", review.id, review.text) for review in some),
            *(replace(review, app="Unrated", rating=None) for review in some),
            *(replace(review, app="Undated", date=None) for review in some),
            *(replace(review, app="Wordless", text=None) for review in some),
            Review("Lone", "1", CRASH, rating=1, date=START, version="8.4"),
            Review("Inbox", "1", "It crashes on start, write to jo@example.com or 415-555-0123.", rating=1, date=START),
            Review("Inbox", "2", "yeh khel bahut accha lagta mujhe", rating=1, date=START),
            Review("Inbox", "3", LOGIN, rating=1, date=START, reply="Sorry!"),
        ],
    )


def test_leavers_and_their_destination(planted):
    finding = run(planted, "why_leaving", filter=FERN)
    assert texts(planted, finding).count(LEAVING) == 10
    assert finding.tables[-1].rows == [["Zephyrly", 10]]


def test_only_names_are_rivals():
    assert destinations("Going to cancel and switch to Pocket Pines, or use quillo instead") >= {
        "pocket pines",
        "quillo",
    }
    assert spelling_as_name("quillo", ["so I use Quillo now", "back to quillo"]) == "Quillo"
    assert spelling_as_name("cancel", ["Cancel it", "going to cancel", "Going To Cancel"]) is None


def test_a_ticket_has_evidence_and_is_not_filed(planted):
    finding = run(planted, "draft_tickets", subjects=['"log in"', '"teleport"'])
    assert "Nothing has been filed. No review reports “teleport”." in finding.headline
    assert "Reports: 42 of 350" in finding.draft
    assert "Affected versions: 8.3.1 (42 of 84)" in finding.draft
    assert f"review {finding.quotes[0].id}" in finding.draft
    assert "https://example.com/Fern/" in finding.draft


@pytest.mark.parametrize(("name", "arguments"), [("draft_replies", {}), ("draft_tickets", {"subjects": ["crashes"]})])
def test_drafts_hold_no_contact_details(gappy, name, arguments):
    draft = run(gappy, name, filter=Filter(apps=["Inbox"]), **arguments).draft
    assert "example.com" not in draft
    assert "555" not in draft


def test_the_digest_matches_its_reviews(planted):
    finding = run(planted, "weekly_digest", filter=FERN, limit=3)
    title, *bullets = finding.draft.splitlines()
    assert title == "Review digest for Fern, 2025-05-05 to 2025-05-11"
    assert len(bullets) == 3
    assert bullets[0].startswith(f"- {len(finding.review_keys)} reviews, averaging 2.60 stars, against 35")
    assert f"({texts(planted, finding).count(CRASH)} reviews, 40.0%)" in bullets[1]
    assert bullets[2].startswith("- Spiking")


def test_the_digest_needs_no_dates(gappy):
    finding = run(gappy, "weekly_digest", filter=Filter(apps=["Bare"]))
    assert "- 60 reviews.\n- Top complaints" in finding.draft


def test_pasted_text_needs_no_reviews(workspace):
    finding = run(workspace, "analyse_text", text=f"{CRASH} They sell my personal data without my consent.")
    assert finding.tables[0].rows[0][:2] == [CRASH, "bug"]
    assert "privacy" in finding.headline


def test_bubbles_are_shares_of_an_apps_complaints(planted):
    (chart,) = run(planted, "topic_map").charts
    bubble = next(point for point in chart.points if point.x == "Moss")
    assert bubble.size == 100
    assert bubble.details == ["70 of 70 (100.0%) complaining reviews", f"“{BATTERY}”"]
    assert {point.x for point in run(planted, "topic_map", filter=FERN).charts[0].points} >= {"Fern", "1 star"}


@pytest.mark.parametrize(("name", "arguments"), CALLS)
def test_no_matching_reviews(planted, name, arguments):
    finding = run(planted, name, filter=Filter(stars=[3]), **arguments)
    assert finding.headline.startswith("0 reviews match")
    assert not finding.review_keys


@pytest.mark.parametrize(("name", "arguments"), CALLS)
def test_missing_fields_get_a_plain_statement(gappy, name, arguments):
    for apps in (["Bare"], ["Unrated"], ["Undated"], ["Wordless"], ["Lone"], []):
        try:
            finding = run(gappy, name, filter=Filter(apps=apps), **arguments)
        except SorespotError as error:
            assert re.search("have no (dates|versions|star ratings)", str(error))
            continue
        assert not re.search(r"\b(nan|NaT|NaN|inf|None\b(?! of))|– stars", finding.model_dump_json())
        stored = get_reviews(gappy, [quote.key for quote in finding.quotes])
        assert all(quote.quote in stored[quote.key].text for quote in finding.quotes)
        assert all(len(row) == len(table.columns) for table in finding.tables for row in table.rows)
