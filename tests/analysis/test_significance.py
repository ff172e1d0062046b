import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from sorespot.analysis.significance import (
    ALPHA,
    clearly_higher,
    excess_chance,
    find_slump,
    find_surge,
    rating_gap,
    share_direction,
    share_interval,
)

groups = st.integers(1, 5000).flatmap(lambda size: st.tuples(st.integers(0, size), st.just(size)))


def topic_shares(count):
    return 0.1 / np.arange(1, count + 1)


@pytest.mark.parametrize(("week", "topics"), [(20, 30), (200, 300), (5000, 1000), (100_000, 1000)])
def test_a_quiet_week_raises_no_alarm(week, topics):
    random, shares = np.random.default_rng(0), topic_shares(topics)
    alarms = [
        clearly_higher(random.binomial(week, shares), week, random.binomial(4 * week, shares), 4 * week).any()
        for _ in range(400)
    ]
    assert np.mean(alarms) <= ALPHA


def test_a_busy_week_with_the_usual_shares_is_no_spike():
    assert not clearly_higher([500, 100], 5000, [100, 20], 1000).any()


def test_a_real_spike_is_found_among_many_topics():
    random, shares = np.random.default_rng(1), topic_shares(300)
    spiked = np.where(np.arange(300) == 9, 0.06, shares)
    found = [clearly_higher(random.binomial(500, spiked), 500, random.binomial(2000, shares), 2000) for _ in range(200)]
    assert np.mean(found, axis=0)[9] > 0.95


@pytest.mark.parametrize(("days", "daily", "share"), [(30, 10, 0.1), (120, 3, 0.2), (365, 40, 0.01), (900, 100, 0.02)])
def test_a_steady_share_has_no_surge(days, daily, share):
    random = np.random.default_rng(2)
    sizes = random.poisson(daily * np.linspace(0.3, 1.7, days), (200, days))
    assert np.mean([find_surge(random.binomial(size, share), size) is not None for size in sizes]) <= ALPHA


@pytest.mark.parametrize(("days", "daily"), [(30, 10), (120, 1), (365, 30)])
def test_a_steady_rating_has_no_slump(days, daily):
    random, chances = np.random.default_rng(5), [0.15, 0.05, 0.05, 0.1, 0.65]
    runs = random.multinomial(random.poisson(daily, (200, days)), chances)
    found = [find_slump(run @ np.arange(1, 6), run.sum(1), 2.3) is not None for run in runs]
    assert np.mean(found) <= ALPHA


def test_a_slump_is_dated():
    assert find_slump([40] * 20 + [20] * 5 + [40] * 10, [10] * 35, 2.3) == (20, 24)


def test_a_surge_is_dated():
    random, sizes = np.random.default_rng(3), np.full(200, 50)
    hits = random.binomial(sizes, np.where((np.arange(200) >= 120) & (np.arange(200) < 150), 0.2, 0.02))
    assert find_surge(hits, sizes) == pytest.approx((120, 149), abs=2)


@pytest.mark.parametrize("size", [5, 12, 100])
def test_equal_ratings_rarely_differ(size):
    random, chances = np.random.default_rng(4), [0.15, 0.05, 0.05, 0.1, 0.65]
    gaps = [rating_gap(*(random.choice(5, n, p=chances) + 1 for n in (size, 400))) for _ in range(1000)]
    assert np.mean([gap.direction != 0 for gap in gaps]) <= ALPHA


def test_a_few_ratings_prove_nothing():
    assert rating_gap([1, 1, 1], [5] * 100).direction == 0
    assert rating_gap([1] * 6 + [np.nan], [5] * 100).direction == -1
    assert np.isnan(rating_gap([], [5]).stars)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(groups, groups)
def test_shares_agree_with_scipy(own, base):
    total = own[0] + base[0]
    assert excess_chance(*own, *base) == pytest.approx(stats.binom.sf(own[0] - 1, total, own[1] / (own[1] + base[1])))
    assert share_interval(*own) == pytest.approx(stats.binomtest(*own).proportion_ci(method="wilson"), abs=1e-4)
    assert share_direction(*own, *base) == -share_direction(*base, *own)
