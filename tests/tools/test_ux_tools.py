import random
from datetime import UTC, datetime, timedelta

import pytest

from sorespot.analysis.errors import SorespotError
from sorespot.indexes.pipeline.catch_up import catch_up
from sorespot.indexes.store.frames import all_reviews
from sorespot.indexes.store.records import get_reviews, store_reviews
from sorespot.indexes.store.review import Review
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.plan.fix_first import fix_first
from sorespot.tools.plan.kano import kano
from sorespot.tools.plan.ux_dimensions import ux_dimensions
from sorespot.tools.risk.review_bombing import review_bombing

START = datetime(2026, 1, 1, tzinfo=UTC)
RANT = "The people who run this company never listen to their customers, so everybody should leave today"
CRASH, ADS, LOGIN = "The app keeps crashing.", "There are too many ads.", "I can't log in."
# Text, how many, their ratings, and the days they fall on.
PLAN = [
    ("Great app!", 300, [5], range(100)),
    ("I installed it on Tuesday.", 100, [3, 4], range(100)),
    (CRASH, 80, [1, 2], range(100)),
    (ADS, 120, [4, 5], range(100)),
    (LOGIN, 50, [1, 2], range(90, 100)),
    ("It is so much fun.", 100, [5], range(100)),
    ("It is so boring.", 60, [1, 2], range(100)),
    (RANT, 40, [1], [50]),
]


def review(number, text, rating=None, day=None, app="Kite"):
    return Review(app, str(number), text, rating=rating, date=None if day is None else START + timedelta(days=day))


@pytest.fixture(scope="module")
def planted(tmp_path_factory):
    choose = random.Random(0).choice
    rows = [(text, choose(ratings), choose(days)) for text, count, ratings, days in PLAN for _ in range(count)]
    workspace = Workspace(tmp_path_factory.mktemp("planted"))
    store_reviews(workspace, [review(number, *row) for number, row in enumerate(rows)], "games")
    catch_up(workspace)
    return workspace


def records(table):
    return [dict(zip(table.columns, row, strict=True)) for row in table.rows]


def spam_texts(workspace):
    reviews = all_reviews(workspace)
    return [each.text for each in get_reviews(workspace, reviews.index[reviews["spam"]]).values()]


def test_spam_is_marked_and_kept(load):
    referral = "Nice one. Use my referral code K7PQ2M for free gems"
    workspace = load([review(number, text) for number, text in enumerate([referral, CRASH, *["good"] * 20])])
    assert spam_texts(workspace) == [referral]
    assert len(all_reviews(workspace)) == 22


def test_a_later_import_completes_a_burst_and_an_edit_undoes_it(load):
    assert spam_texts(load([review(number, RANT, day=1) for number in range(4)])) == []
    assert len(spam_texts(load([review(4, RANT + "!!", day=2)]))) == 5
    assert spam_texts(load([review(4, CRASH, day=3)])) == []


def test_copies_months_apart_are_no_burst(load):
    assert spam_texts(load([review(number, RANT, day=30 * number) for number in range(6)])) == []


def test_review_bombing_shows_the_burst_and_its_copies(planted):
    finding = review_bombing(planted, filter={"until": "2026-03-01"})
    [burst], [copies] = map(records, finding.tables)
    assert "2026-02-20" in burst["Days (UTC)"]
    assert (copies["Reviews"], copies["Mean stars"]) == (40, 1.0)
    assert finding.quotes[-1].quote == RANT


def test_review_bombing_gives_a_plain_no_for_a_quiet_time(planted):
    finding = review_bombing(planted, filter={"until": "2026-02-01"})
    assert finding.headline.startswith("No burst of low ratings. No run of near-duplicate")


def test_fix_first_weighs_stars_and_trend_beside_volume(planted):
    finding = fix_first(planted)
    rows = records(finding.tables[0])
    assert [row["Reviews"] for row in rows][:2] == [50, 80]
    assert rows[0]["Trend"].direction == "rising"
    assert any("Effort is unknown" in note for note in finding.notes)


def test_the_what_if_matches_arithmetic(planted):
    reviews = all_reviews(planted)
    finding = fix_first(planted, subject='"keeps crashing"')
    complaining = fix_first(planted).review_keys
    content = reviews[~reviews["spam"]].drop(complaining)["rating"].mean()
    expected = (content - reviews.loc[finding.review_keys, "rating"]).sum() / len(reviews)
    assert len(finding.review_keys) == 80
    assert records(finding.tables[0])[0]["Up to"].stars == pytest.approx(expected, abs=0.01)
    assert any("not a forecast" in note for note in finding.notes)


def test_a_what_if_about_nothing_gives_no_figure(planted):
    finding = fix_first(planted, subject='"error 9999"')
    assert "not enough evidence" in finding.headline
    assert not finding.tables


def test_kano_classes_a_dimension_only_with_both_sides(planted):
    finding = kano(planted)
    found = {row["Dimension"].split()[0]: row["Class"] for row in records(finding.tables[-1])}
    assert finding.headline.startswith("The six UX dimensions do not differ")
    assert finding.tables[0].columns[0] == "Topic"
    assert found["stimulation"] == "performance"
    assert found["novelty"] == found["dependability"] == "not enough evidence"
    assert [chart.kind for chart in finding.charts] == ["scatter", "bar"]


def test_kano_of_topics_finds_the_must_have(planted):
    rows = records(kano(planted, of="topics").tables[0])
    assert next(row["Class"] for row in rows if row["Complaints"] == 80) == "must-be"


def test_a_star_filter_is_explained(planted):
    with pytest.raises(SorespotError, match="filter on stars"):
        kano(planted, filter={"stars": [1]})
    assert "by volume and trend alone" in fix_first(planted, filter={"stars": [1, 2]}).notes[0]


def test_reviews_without_ratings_or_dates_get_plain_explanations(load):
    workspace = load([review(number, CRASH) for number in range(10)])
    with pytest.raises(SorespotError, match="no star ratings"):
        kano(workspace)
    assert "no star ratings" in fix_first(workspace).notes[0]
    assert "cannot be checked" in review_bombing(workspace).headline
    assert "dependability" in ux_dimensions(workspace).headline


def test_pretty_but_slow_counts_both_ways(load):
    finding = ux_dimensions(load([review(1, "The graphics are beautiful, but it is very slow.")]))
    assert "criticised: efficiency" in finding.headline
    assert "praised: attractiveness" in finding.headline


TOOLS = [
    (kano, {}),
    (kano, {"of": "topics"}),
    (fix_first, {}),
    (fix_first, {"subject": "login"}),
    (ux_dimensions, {}),
    (review_bombing, {}),
]


@pytest.mark.parametrize(("tool", "arguments"), TOOLS)
@pytest.mark.parametrize("wanted", [{}, {"apps": ["Stridelark"], "since": "2026-12-01"}, {"since": "2030-01-01"}])
def test_every_quote_is_real(sample, tool, arguments, wanted):
    finding = tool(sample, filter=wanted, **arguments)
    reviews = get_reviews(sample, [quote.key for quote in finding.quotes])
    assert finding.headline
    assert all(quote.quote in f"{reviews[quote.key].title} {reviews[quote.key].text}" for quote in finding.quotes)


@pytest.mark.parametrize(("tool", "arguments"), TOOLS)
def test_reviews_that_say_nothing_readable_get_an_answer(load, tool, arguments):
    workspace = load([review(1, "yeh khel bahut accha lagta mujhe", 1, day=0), review(2, None, 5, day=20)])
    finding = tool(workspace, **arguments)
    assert not finding.tables
    assert not finding.summarise
