from datetime import date

from planted_story import ADS, BATTERY, CRASH, FERN, LOGIN, analysed, run, texts

from sorespot.indexes.store.filter import Filter
from sorespot.indexes.store.review import Review
from sorespot.tools.cells import Tally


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
