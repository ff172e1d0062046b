import re
from collections import Counter
from datetime import date

import pytest
from planted_story import FERN, analysed, run

from sorespot.analysis.errors import SorespotError
from sorespot.indexes.store.filter import Filter
from sorespot.indexes.store.records import get_reviews
from sorespot.indexes.store.review import Review
from sorespot.tools.cells import Tally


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
