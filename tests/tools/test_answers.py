"""The filter and the first tools, against figures worked out from the sample file itself."""

from datetime import UTC, date, datetime

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from sorespot.analysis.errors import SorespotError
from sorespot.indexes.sources.readers.reviews import read_file
from sorespot.indexes.sources.sample import SAMPLE
from sorespot.indexes.store.filter import Filter, select
from sorespot.indexes.store.records import get_reviews, store_reviews
from sorespot.indexes.store.review import Review
from sorespot.indexes.store.settling import Stored
from sorespot.tools.edit.edit_apps import edit_apps
from sorespot.tools.explore.count_reviews import count_reviews
from sorespot.tools.explore.describe_data import describe_data
from sorespot.tools.explore.find_examples import find_examples
from sorespot.tools.explore.summarise_topic import summarise_topic
from sorespot.tools.rank.rank_frustrations import rank_frustrations

ROWS = read_file(SAMPLE)[0].reviews
DAYS = st.none() | st.dates(date(2026, 8, 25), date(2027, 1, 5))


@settings(derandomize=True, deadline=None, max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    apps=st.lists(st.sampled_from(["Stridelark", "Pacewick"]), unique=True),
    stars=st.lists(st.integers(1, 5), unique=True),
    store=st.sampled_from([None, "google_play", "app_store"]),
    since=DAYS,
    until=DAYS,
)
def test_counts_and_means_match_the_file(sample, apps, stars, store, since, until):
    expected = [
        row
        for row in ROWS
        if row.app in (apps or [row.app])
        and row.rating in (stars or [row.rating])
        and store in (None, row.store)
        and (since or date.min) <= row.date.date() <= (until or date.max)
    ]
    finding = count_reviews(sample, filter=Filter(apps=apps, stars=stars, store=store, since=since, until=until))
    assert {review.id for review in get_reviews(sample, finding.review_keys).values()} == {row.id for row in expected}
    assert f": {len(expected)} of " in finding.scope
    if expected and len(stars) != 1:
        assert f"{sum(row.rating for row in expected) / len(expected):.2f} stars" in finding.headline


def test_versions_include_their_patches_only(load):
    workspace = load([Review("A", version, "ok", version=version) for version in ("6.1", "6.1.3", "6.10", "16.1")])
    assert select(workspace, Filter(versions=["6.1"]))["version"].tolist() == ["6.1", "6.1.3"]


@pytest.mark.parametrize(
    ("versions", "expected"),
    [
        ([">6.1"], ["6.10", "7"]),
        ([">=6.1", "<7.0"], ["6.1", "v6.1.3", "6.10"]),
        (["<=6.1"], ["5.9", "6.1", "v6.1.3"]),
        (["6", ">6.1.0"], ["v6.1.3", "6.10"]),
    ],
)
def test_a_range_of_versions(workspace, versions, expected):
    every = ("5.9", "6.1", "v6.1.3", "6.10", "7", "beta")
    store_reviews(workspace, [Review("A", version, "ok", version=version) for version in every])
    assert sorted(select(workspace, Filter(versions=versions))["version"]) == sorted(expected)
    with pytest.raises(SorespotError, match="no range"):
        select(workspace, Filter(versions=[">latest"]))


def test_more_examples_repeat_none_that_were_shown(sample):
    wanted = Filter(apps=["Stridelark"])
    subject = rank_frustrations(sample, filter=wanted).subjects[0]
    summary = summarise_topic(sample, filter=wanted, subject=subject)
    shown = [quote.key for quote in summary.quotes]
    more = find_examples(sample, filter=wanted, subject=subject, exclude=shown)
    assert more.quotes
    assert not {quote.key for quote in more.quotes} & set(shown)
    assert set(more.review_keys) == set(summary.review_keys)
    assert "no more" in find_examples(sample, filter=wanted, subject=subject, exclude=more.review_keys).headline


def test_an_example_of_a_kind_quotes_the_sentence_of_that_kind(load):
    fault = "Great app, though the widget does not refresh any more."
    praise = "I love the colours and the fonts and the calm way in which everything on the screen is laid out. " * 5
    workspace = load([Review("A", "1", praise + fault, rating=5), Review("A", "2", "Lovely design.", rating=5)])
    finding = find_examples(workspace, filter=Filter(stars=[5], kinds=["bug"]))
    assert [quote.quote for quote in finding.quotes] == [fault]
    assert len(finding.review_keys) == 1


def test_a_filter_that_cannot_be_applied_is_refused(load):
    workspace = load([Review("A", "1", "It crashes")])
    with pytest.raises(SorespotError, match="No reviews of B are loaded"):
        count_reviews(workspace, filter=Filter(apps=["B"]))
    with pytest.raises(SorespotError, match="no dates"):
        rank_frustrations(workspace, filter=Filter(since=date(2026, 1, 1)))


def test_ranking_summary_and_examples_agree(sample):
    wanted = Filter(apps=["Stridelark"])
    ranking = rank_frustrations(sample, filter=wanted)
    name, count = ranking.tables[0].rows[0][1:3]
    assert "log" in " ".join(ranking.subjects[:3]) or "sign" in " ".join(ranking.subjects[:3])
    assert summarise_topic(sample, filter=wanted, subject=name).headline.startswith(f"{count} of ")
    first, more = (find_examples(sample, filter=wanted, subject=name, limit=3, skip=skip) for skip in (0, 3))
    assert first.headline.startswith(f"{count} of ")
    assert len({quote.id for quote in first.quotes + more.quotes}) == 6


def test_a_quote_leaves_out_contact_details(load):
    workspace = load([Review("A", "1", "I cannot log in with the address pat@example.com at all")])
    (quote,) = find_examples(workspace).quotes
    assert quote.quote == "I cannot log in with the address"
    assert quote.shown == "I cannot log in with the address [email] at all"


def test_the_latest_edit_wins_whichever_comes_first(workspace):
    old, new = (
        Review("A", "1", text, date=datetime(2026, month, 1, tzinfo=UTC)) for text, month in (("bad", 1), ("good", 2))
    )
    outcomes = [store_reviews(workspace, [review]) for review in (old, new, old, new)]
    assert outcomes == [Stored(added=1), Stored(updated=1), Stored(unchanged=1), Stored(unchanged=1)]
    assert list(get_reviews(workspace, range(5)).values()) == [new]


def test_apps_are_joined_owned_and_parted(sample_copy):
    edit_apps(sample_copy, action="join", apps=["Stridelark", "Pacewick"], name="Runners")
    edit_apps(sample_copy, action="own", apps=["Runners"])
    assert [row[0] for row in describe_data(sample_copy).tables[0].rows] == ["Mossling Meadow", "Runners (yours)"]
    edit_apps(sample_copy, action="rename", apps=["Runners"], name="Pacewick")
    assert len(describe_data(sample_copy).tables[0].rows) == 3
