"""Trends, comparisons and drafts, on reviews with a planted story so that every figure is known."""

import re
from collections import Counter
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

import pytest

from sorespot.analysis.errors import SorespotError
from sorespot.analysis.rivals import destinations, spelling_as_name
from sorespot.indexes.pipeline.catch_up import catch_up
from sorespot.indexes.store.filter import Filter
from sorespot.indexes.store.records import get_reviews, store_reviews
from sorespot.indexes.store.review import Review
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.cells import Tally
from sorespot.tools.tool import all_tools

START = datetime(2025, 3, 3, 12, tzinfo=UTC)
CRASH = "The app crashes every time I open it."
LOGIN = "I can't log in to my account."
ADS = "There are way too many ads."
BATTERY = "It drains my battery."
DARK = "Please add a dark mode."
LEAVING = "There are way too many ads. I'm uninstalling this app and switching to Zephyrly."
FERN, MOSS = Filter(apps=["Fern"]), Filter(apps=["Moss"])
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


@pytest.fixture(scope="module")
def planted(tmp_path_factory):
    return analysed(tmp_path_factory.mktemp("planted"), story())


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


def run(workspace, name, **arguments):
    return all_tools()[name](workspace, **arguments)


def texts(workspace, finding):
    return [review.text for review in get_reviews(workspace, finding.review_keys).values()]


def test_trend_dates_a_rise_and_its_end(planted):
    finding = run(planted, "trend", filter=FERN, subject='"log in"')
    assert "42 of 350" in finding.headline
    assert "rise started on 2025-03-17" in finding.headline
    assert "after 2025-04-06 it fell to 0.0%" in finding.headline
    assert [point.y for point in finding.charts[0].points] == [0, 0, 40, 40, 40, 0, 0, 0, 0, 0]


def test_trend_says_when_there_is_none(planted):
    assert "no clear rise or fall" in run(planted, "trend", filter=FERN, subject='"ads"').headline


def test_rating_trend_keeps_apps_apart(planted):
    rating, volume = run(planted, "trend").charts
    assert {point.y for point in rating.points if point.series == "Moss"} == {3.5}
    assert sum(point.y for point in volume.points) == 490


def test_a_spike_is_reported_with_its_first_day(planted):
    finding = run(planted, "rising_topics")
    assert finding.headline.startswith("Yes")
    assert "14 of 35 (40.0%) Fern reviews" in finding.headline
    assert "newest review is from 2025-05-11" in finding.headline
    assert "2025-05-05" in finding.tables[0].rows[0]
    assert set(texts(planted, finding)) == {CRASH}


def test_a_quiet_week_gets_a_plain_no(planted):
    assert run(planted, "rising_topics", filter=Filter(until=date(2025, 5, 4))).headline.startswith("No")


def test_no_baseline_is_no_all_clear(planted):
    first_days = Filter(since=date(2025, 3, 1), until=date(2025, 3, 20))
    assert "can't tell" in run(planted, "rising_topics", filter=first_days).headline


def test_a_long_period_is_searched_for_spikes_that_are_over(planted):
    finding = run(planted, "rising_topics", filter=Filter(since=date(2025, 1, 1), until=date(2025, 4, 30)))
    assert "1 spike" in finding.headline
    assert "42 of 105 (40.0%) Fern reviews of 2025-03-17 to 2025-04-06" in finding.headline
    assert texts(planted, finding) == [LOGIN] * 42
    steady = Filter(apps=["Moss"], since=date(2025, 1, 1))
    assert run(planted, "rising_topics", filter=steady).headline.startswith("No")


def test_a_long_period_is_searched_for_a_drop_that_is_over(planted):
    headline = run(planted, "rating_change", filter=Filter(since=date(2025, 1, 1), until=date(2025, 4, 30))).headline
    assert "Fern moved most" in headline
    assert "the rating fell in 2025-03-17 to 2025-04-06: 2.60 stars over 105 reviews" in headline
    assert "against 4.20 stars over 70 reviews in 2025-03-03 to 2025-03-16" in headline


def test_a_split_names_its_worst_and_best(planted):
    headline = run(planted, "count_reviews", filter=FERN, by="month").headline
    assert "worst rated month is 2025-05 (3.18 stars over 55 reviews) and the best 2025-04 (3.88" in headline
    headline = run(planted, "count_reviews", filter=FERN, by="month", subject='"log in"').headline
    assert "The month with the most is 2025-03 (30)" in headline
    assert run(planted, "count_reviews", filter=FERN, by="year").tables[0].rows[0][:2] == ["2025", 350]


def test_a_star_share_is_of_the_period_asked_about(planted):
    finding = run(planted, "count_reviews", filter=Filter(apps=["Fern"], stars=[1], since=date(2025, 5, 1)), by="store")
    assert finding.headline.startswith("14 of 55 reviews (25.5%) have 1 star.")
    assert [row[1:3] for row in finding.tables[0].rows] == [[8, 30], [6, 25]]
    assert texts(planted, finding) == [CRASH] * 14


def test_a_period_that_the_reviews_cover_in_part_says_so(planted):
    fortnight = Filter(apps=["Fern"], since=date(2025, 3, 11), until=date(2025, 3, 24))
    for name, arguments in (("compare", {"by": "period"}), ("weekly_digest", {})):
        assert "cover only 8 of the 14 days before" in run(planted, name, filter=fortnight, **arguments).headline


def test_each_app_gets_a_list(planted):
    finding = run(planted, "rank_frustrations", by="app", limit=1)
    assert [(table.title, table.rows[0][0], table.rows[0][2]) for table in finding.tables] == [
        ("Fern: 350 reviews", 1, 70),
        ("Moss: 140 reviews", 2, 70),
    ]
    assert len(finding.subjects) == 2


def test_what_goes_with_a_subject_is_set_against_its_usual_share(tmp_path):
    said = [f"{ADS} {BATTERY}"] * 12 + [ADS] * 8 + [BATTERY] * 4 + [LOGIN] * 36
    workspace = analysed(tmp_path, [Review("A", str(place), text) for place, text in enumerate(said)])
    finding = run(workspace, "rank_frustrations", filter=Filter(about=['"ads"']))
    assert "battery" in finding.subjects[0]
    assert [row[2:] for row in finding.tables[0].rows] == [[12, Tally(share=0.6), Tally(share=0.1), "clearly more"]]
    assert len(finding.review_keys) == 20


def test_competitors_are_the_other_apps(planted):
    finding = run(planted, "compare", filter=FERN, by="competitors")
    assert "battery" in finding.subjects[0]
    assert finding.tables[-1].title == "Reported for Moss, and hardly or never for Fern"
    with pytest.raises(SorespotError, match="which app is yours"):
        run(planted, "compare", by="competitors")
    with pytest.raises(SorespotError, match="No competitor"):
        run(planted, "compare", filter=Filter(apps=["Fern", "Moss"]), by="competitors")


def test_sides_chosen_by_stars_are_not_compared_by_stars(planted):
    finding = run(planted, "compare", filter=Filter(apps=["Fern"], stars=[2]), other=Filter(stars=[4]))
    assert [row[2] for row in finding.tables[0].rows] == [70, 70]
    assert "rating" not in finding.headline
    assert "ads" in finding.subjects[0]


def test_versions_before_and_after_are_two_sides(planted):
    finding = run(planted, "compare", filter=Filter(apps=["Fern"], versions=[">8.3"]), other=Filter(versions=["<=8.3"]))
    assert [(row[0], row[2]) for row in finding.tables[0].rows] == [
        ("version after 8.3", 140),
        ("version 8.3 or earlier", 140),
    ]
    assert "worst version is 8.10" in run(planted, "compare_versions", filter=FERN, versions=[">8.3"]).headline


def test_the_release_with_the_most_of_a_subject_is_named(planted):
    finding = run(planted, "compare_versions", filter=FERN, subject='"log in"')
    assert finding.headline.startswith("The version with the most reviews about “log in” is 8.3.1 (42).")


def test_a_comparison_matches_the_subject_on_its_sides_only(planted):
    finding = run(planted, "compare_versions", filter=FERN, subject='"ads"', versions=["8.2", "8.3"])
    versions = Counter(review.version for review in get_reviews(planted, finding.review_keys).values())
    assert versions == {"8.2": 14, "8.3.1": 21}


def test_versions_are_compared_within_a_store(tmp_path):
    releases = [
        ("app_store", "2.0", 5),
        ("google_play", "2.0.5", 1),
        ("app_store", "2.1", 2),
        ("google_play", "2.2", 4),
    ]
    workspace = analysed(
        tmp_path,
        [
            Review("A", f"{version}-{place}", "ok", rating=rating, version=version, store=store)
            for store, version, rating in releases
            for place in range(8)
        ],
    )
    headline = run(workspace, "compare_versions").headline
    assert (
        "2.1, averages 2.00 stars over 8 reviews, against 5.00 stars over 8 reviews for 2.0: clearly worse" in headline
    )
    assert "2.2, averages 4.00 stars over 8 reviews, against 1.00 stars over 8 reviews for 2.0: clearly" in headline
    across = run(workspace, "compare_versions", versions=["2.1", "2.2"])
    assert across.headline.startswith("No one store has reviews of each")
    assert not across.review_keys


def test_a_drop_is_checked_and_explained(planted):
    finding = run(planted, "rating_change", filter=Filter(since=date(2025, 5, 5)))
    assert "Fern moved most. The rating fell" in finding.headline
    assert "2.60 stars over 35 reviews" in finding.headline
    assert finding.quotes[0].quote == CRASH
    assert any("version 8.10" in note for note in finding.notes)


def test_an_undated_drop_is_looked_for(planted):
    finding = run(planted, "rating_change", filter=Filter(apps=["Fern"], versions=["8.2", "8.3", "8.4"]))
    assert "the rating fell in 2025-03-17 to 2025-04-06" in finding.headline


def test_a_drop_that_did_not_happen_is_denied(planted):
    finding = run(planted, "rating_change", filter=Filter(apps=["Moss"], since=date(2025, 5, 5)))
    assert "did not clearly change" in finding.headline
    assert not finding.quotes


def test_a_version_includes_its_patches_and_one_app_only(planted):
    finding = run(planted, "compare_versions", versions=["8.4"])
    assert "8.4 averages 4.00 stars over 112 reviews, against 2.00 stars over 84 reviews for 8.3" in finding.headline
    assert {review.app for review in get_reviews(planted, finding.review_keys).values()} == {"Fern"}
    assert any("unknown: 70 of 350" in note for note in finding.notes)
    assert any("no crash data" in note for note in finding.notes)


def test_a_patch_is_not_compared_with_itself(planted):
    rows = run(planted, "compare_versions", filter=FERN, versions=["8.4.2", "8.4"]).tables[0].rows
    assert [(row[0], row[2]) for row in rows] == [("8.4", 56), ("8.4.2", 56)]


def test_versions_are_ordered_by_number(planted):
    finding = run(planted, "compare_versions", filter=FERN)
    assert "The newest, 8.10," in finding.headline
    assert "for 8.4: clearly worse" in finding.headline or "for 8.4.2: clearly worse" in finding.headline


@pytest.mark.parametrize("versions", [["8.4"], []])
def test_a_fix_is_judged_by_rates(planted, versions):
    headline = run(planted, "compare_versions", filter=FERN, versions=versions, subject='"log in"').headline
    assert re.search(r"in 0 of \d+ .* against 42 of 84 \(50.0%\) for 8.3.*clearly less common", headline)


def test_an_unknown_version_gets_no_substitute(planted):
    finding = run(planted, "compare_versions", filter=FERN, versions=["8.1"])
    assert "0 reviews of version 8.1" in finding.headline
    assert not finding.tables


def test_a_rivals_own_problem_is_listed(planted):
    table = run(planted, "compare", filter=FERN).tables[-1]
    assert table.title == "Reported for Moss, and hardly or never for Fern"
    assert table.rows[0][1:] == [Tally(count=70, of=140, share=0.5), Tally(count=0, of=350, share=0)]


def test_overlapping_sides_share_no_review(planted):
    finding = run(planted, "compare", filter=Filter(apps=["Fern"], since=date(2025, 5, 5)), other=FERN)
    assert [row[2] for row in finding.tables[0].rows] == [35, 315]


def test_a_month_is_compared_with_the_month_before(planted):
    april = Filter(apps=["Fern"], since=date(2025, 4, 1), until=date(2025, 4, 30))
    rows = run(planted, "compare", filter=april, by="period").tables[0].rows
    assert [(row[0], row[2]) for row in rows] == [
        ("2025-04-01 to 2025-04-30", 150),
        ("2025-03-01 to 2025-03-31", 145),
    ]
    endless = april.model_copy(update={"until": date.max})
    assert run(planted, "compare", filter=endless, by="period").tables[0].rows[0][2] == 205


def test_stores_are_compared_by_share(planted):
    headline = run(planted, "compare", filter=FERN, by="store", subject='"dark mode"').headline
    assert "35 of 175 (20.0%) reviews for Google Play, against 0 of 175" in headline


def test_topics_side_by_side(planted):
    finding = run(planted, "compare_topics", filter=FERN, subjects=['"dark mode"', '"ads"'])
    assert [row[1:4] for row in finding.tables[0].rows] == [
        ['"ads"', 70, Tally(share=0.2)],
        ['"dark mode"', 35, Tally(share=0.1)],
    ]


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
