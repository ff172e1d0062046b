"""Words become exact filters, through the trained planner."""

from datetime import UTC, date, datetime, timedelta

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from sorespot.analysis.errors import SorespotError
from sorespot.assistant.agent.planner import Planner
from sorespot.assistant.conversation import Focus
from sorespot.assistant.resolve.apps import apps_meant
from sorespot.assistant.resolve.dates import Calendar
from sorespot.assistant.resolve.origins import country_meant, device_meant, language_meant, store_meant
from sorespot.indexes.pipeline.catch_up import catch_up
from sorespot.indexes.store.filter import Filter
from sorespot.indexes.store.frames import all_reviews
from sorespot.indexes.store.records import store_reviews
from sorespot.indexes.store.review import Review
from sorespot.indexes.store.workspace import Workspace

NEWEST = date(2023, 11, 15)  # a Wednesday
APPS = ["Calm", "com.supercell.clashofclans", "com.acme.pocketgarden", "Facebook", "Facebook Lite", "Tidewater Bank"]
seeded = settings(derandomize=True, deadline=None, max_examples=50, database=None, phases=[Phase.generate])


@pytest.fixture(scope="module")
def apps_loaded(tmp_path_factory):
    workspace = Workspace(tmp_path_factory.mktemp("reading"))
    when = datetime(2023, 11, 15, 9, tzinfo=UTC)
    versions = ["6.1", "6.1.3", "6.2", "6.10"]
    store_reviews(
        workspace, [Review(app, v, "It crashes.", None, 1, when, v) for app in APPS for v in versions], "other"
    )
    catch_up(workspace)
    return workspace


@pytest.fixture(scope="module")
def plan(apps_loaded):
    return lambda question: Planner(apps_loaded, question, Focus()).next_step()


def filter_of(plan, question):
    step = plan(question)
    assert step.calls and not step.unapplied, step
    return step.calls[0].args["filter"]


def subjects_of(plan, question):
    (call,) = plan(question).calls
    return [each.lower() for each in call.args.get("subjects") or filter(None, [call.args.get("subject")])]


@pytest.mark.parametrize(
    ("question", "apps"),
    [
        ("bugs in coc", ["com.supercell.clashofclans"]),
        ("clash of clnas complaints", ["com.supercell.clashofclans"]),
        ("what about pocket garden?", ["com.acme.pocketgarden"]),
        ("top issues for com.acme.pocketgarden", ["com.acme.pocketgarden"]),
        ("TB's rating", ["Tidewater Bank"]),
        ("tidewatr bugs", ["Tidewater Bank"]),
        ("fb lite vs fb", ["Facebook Lite", "Facebook"]),
        ("problems with facebook", ["Facebook"]),
        ("complaints for every app except calm", APPS[1:]),
        ("calm reviews about login with facebook", ["Calm"]),
        ("how many calm reviews mention spotify", ["Calm"]),
        ("does it help people calm down", []),
        ("complaints about weak signal", []),
        ("what do people say about Dark Mode", []),
        ("paypal payments failing?", []),
    ],
)
def test_apps(plan, question, apps):
    sides = [plan(question).calls[0].args.get(side, {}) for side in ("filter", "other")]
    assert sorted(app for side in sides for app in side.get("apps", [])) == sorted(apps)


@pytest.mark.parametrize(
    ("question", "app"),
    [
        ("how do we compare to spotify", "Spotify"),
        ("clash royale bugs", "Clash Royale"),
        ("top complaints for quibblr", "quibblr"),
        ("how many reviews does Paper Lantern have", "Paper Lantern"),
    ],
)
def test_an_app_that_is_not_loaded_gets_a_statement(plan, question, app):
    assert plan(question).reply.startswith(f"No reviews of {app} are loaded")


@pytest.mark.parametrize(
    ("phrase", "since", "until"),
    [
        ("in q2 '22", "2022-04-01", "2022-06-30"),
        ("last 2 wks", "2023-11-02", "2023-11-15"),
        ("yesterday", "2023-11-14", "2023-11-14"),
        ("from today", "2023-11-15", "2023-11-15"),
        ("on monday", "2023-11-13", "2023-11-13"),
        ("last week", "2023-11-06", "2023-11-12"),
        ("last month", "2023-10-01", "2023-10-31"),
        ("in the last month", "2023-10-16", "2023-11-15"),
        ("this qtr", "2023-10-01", "2023-11-15"),
        ("in december", "2022-12-01", "2022-12-31"),
        ("in may", "2023-05-01", "2023-05-31"),
        ("from nov to feb 2023", "2022-11-01", "2023-02-28"),
        ("between 3 and 9 march 2021", "2021-03-03", "2021-03-09"),
        ("2021-2022", "2021-01-01", "2022-12-31"),
        ("after march 2022 but before 2023", "2022-04-01", "2022-12-31"),
        ("since 25/12/2022", "2022-12-25", None),
        ("in the second half of last year", "2022-07-01", "2022-12-31"),
        ("in the first week of June", "2023-06-01", "2023-06-07"),
        ("in the week of 9 May", "2023-05-09", "2023-05-15"),
        ("in the last 3 months of 2022", "2022-10-01", "2022-12-31"),
        ("in the second half of March", "2023-03-16", "2023-03-31"),
        ("from Dec 2022 to Jan", "2022-12-01", "2023-01-31"),
        ("before the end of 2022", None, "2022-12-31"),
        ("after the start of 2023", "2023-01-01", None),
        ("01/03/2023 - 31/03/2023", "2023-03-01", "2023-03-31"),
        ("between Jan 15 and Feb 10", "2023-01-15", "2023-02-10"),
        ("this week", "2023-11-09", "2023-11-15"),
        ("in the past week", "2023-11-09", "2023-11-15"),
        ("of all time", None, None),
        ("that may be rude", None, None),
        ("with error 2021", None, None),
    ],
)
def test_dates(plan, phrase, since, until):
    wanted = filter_of(plan, f"show me reviews {phrase}")
    assert (wanted.get("since"), wanted.get("until")) == (since, until)


def test_a_possessive_is_not_a_typo(plan):
    step = plan("feedback on calm's sleep timer")
    assert (step.calls[0].args, step.notes) == ({"filter": {"apps": ["Calm"]}, "subject": "sleep timer"}, [])


def test_relative_dates_say_so_only_when_the_data_is_old(plan):
    assert "count back from that day" in plan("how many reviews yesterday").notes[0]
    fresh = Calendar(NEWEST, NEWEST + timedelta(1))
    assert (fresh.periods(["yesterday"]), fresh.notes) == ([(NEWEST, NEWEST)], [])


def test_beside_this_week_last_week_is_the_seven_days_before():
    assert Calendar(NEWEST, NEWEST).periods(["this week", "last week"])[1] == (date(2023, 11, 2), date(2023, 11, 8))


@pytest.mark.parametrize(
    ("question", "wanted"),
    [
        ("how many reviews are 2 stars or less", {"stars": [1, 2]}),
        ("one- and two-star reviews", {"stars": [1, 2]}),
        ("how many reviews are 2-4 stars", {"stars": [2, 3, 4]}),
        ("how many reviews are rated below 3", {"stars": [1, 2]}),
        ("1/5 reviews", {"stars": [1]}),
        ("how many gave 3 out of 5", {"stars": [3]}),
        ("bugs in 6.1 or 6.2", {"versions": ["6.1", "6.2"]}),
        ("⭐⭐ reviews", {"stars": [2]}),
        ("how many reviews are not 5 star", {"stars": [1, 2, 3, 4]}),
        ("top 5 1 star complaints", {"stars": [1]}),
        ("how do we get to 4.5 stars", {}),
        ("what do people say about the $9.99 charge", {}),
        ("what did 6.2 average", {"versions": ["6.2"]}),
        ("why do we have a 3.4 average", {}),
        ("bugs in v6.1.x", {"versions": ["6.1"]}),
        ("bugs in 6.2 and later", {"versions": [">=6.2"]}),
        ("bugs before 6.2", {"versions": ["<6.2"]}),
        ("calm bugs in the latest version", {"apps": ["Calm"], "versions": ["6.10"]}),
        ("how many reviews are on android 14.1", {"os": "14.1"}),
        ("android 1 star reviews", {"store": "google_play", "stars": [1]}),
        ("how many reviews are not on ios", {"store": "google_play"}),
        ("spanish reviews from mexico", {"language": "es", "country": "MX"}),
        ("who wants spanish subtitles", {}),
        ("tell us about UK users", {"country": "GB"}),
        ("show me the unanswered ones", {"replied": False}),
        ("crashes on samsung", {"mentions": "samsung"}),
        ("bugs in reviews under three stars", {"stars": [1, 2]}),
        ("praise in 4+ stars reviews", {"stars": [4, 5]}),
        ("show me negative reviews", {"stars": [1, 2]}),
        ('reviews that say "1 star since 2021 on android"', {}),
    ],
)
def test_other_filters(plan, question, wanted):
    assert filter_of(plan, question) == wanted


def test_a_name_is_found_among_other_words(apps_loaded):
    assert [store_meant(each) for each in ("Android phones", "non-iOS users")] == ["google_play"] * 2
    assert country_meant("the UK market") == "GB" and language_meant("Spanish speakers") == "es"
    assert apps_meant(apps_loaded, "the Calm app", []) == ["Calm"]
    reviews = all_reviews(apps_loaded)
    assert [device_meant(each, reviews, [])["mentions"] for each in ("OnePlus phones", "iPads")] == ["oneplus", "ipad"]


@pytest.mark.parametrize("phrase", ["outside the US", "non-German users", "Latin America"])
def test_all_but_a_country_is_not_taken_for_that_country(phrase):
    with pytest.raises(SorespotError, match="one country"):
        country_meant(phrase)


@pytest.mark.parametrize(
    "phrase", ["on 31 feb 2023", "with 7 stars", "since the redesign", "from europe", "not in 2022"]
)
def test_a_condition_that_cannot_be_applied_is_not_dropped(plan, phrase):
    step = plan(f"how many reviews {phrase}")
    assert step.unapplied if step.calls else step.reply


@pytest.mark.parametrize(
    ("question", "subject"),
    [
        ("how many ppl got charged twice last month", "charged twice"),
        ("how many calm users cant log in", "cant log in"),
        ("how many complain about too many ads on android", "too many ads"),
        ("how many mention customer support", "customer support"),
        ("how many reviews are there? i mean about refunds", "refunds"),
        ("how many complain about no delivery to Portugal", "no delivery to portugal"),
        ("how many complain about photos failing and albums vanishing", "photos failing and albums vanishing"),
        ("how many reviews did calm rack up in 2022", None),
        ("count the 1 star reviews please, my boss needs it", None),
    ],
)
def test_subjects(plan, question, subject):
    assert subjects_of(plan, question) == ([subject] if subject else [])


days = st.dates(date(2015, 1, 1), date(2025, 12, 31))
formats = st.sampled_from(["{0:%Y-%m-%d}", "{0.day} {0:%B %Y}", "{0:%b} {0.day}, {0:%Y}", "{0:%m/%d/%Y}"])


@st.composite
def conditions(draw):
    """Phrases in any order, with the filter that they stand for."""
    (first, last), form = sorted(draw(st.tuples(days, days))), draw(formats)
    a, b, n, app = form.format(first), form.format(last), draw(st.integers(2, 4)), draw(st.sampled_from(APPS))
    version = ".".join(map(str, draw(st.lists(st.integers(0, 30), min_size=2, max_size=3))))
    kinds = [
        [(f"for {app}", {"apps": [app]})],
        [
            (f"between {a} and {b}", {"since": first, "until": last}),
            (f"from {a} to {b}", {"since": first, "until": last}),
            (f"since {a}", {"since": first}),
            (f"before {a}", {"until": first - timedelta(1)}),
            (f"in the last {n} days", {"since": NEWEST - timedelta(n - 1), "until": NEWEST}),
        ],
        [
            (f"with {n} stars", {"stars": [n]}),
            (f"with {n} stars or less", {"stars": list(range(1, n + 1))}),
            (f"with more than {n} stars", {"stars": list(range(n + 1, 6))}),
        ],
        [(f"in {version}", {"versions": [version]}), (f"on v{version}", {"versions": [version]})],
        [("on android", {"store": "google_play"}), ("from the app store", {"store": "app_store"})],
        [("in germany", {"country": "DE"}), ("from the us", {"country": "US"})],
    ]
    chosen = [draw(st.sampled_from(kind)) for kind in draw(st.permutations(kinds)) if draw(st.booleans())]
    return [phrase for phrase, _ in chosen], Filter(**{k: v for _, fields in chosen for k, v in fields.items()})


@seeded
@given(conditions(), st.sampled_from([" ", ", "]), st.sampled_from([str, str.upper, str.lower]))
def test_conditions_are_read_alike_in_any_order_and_case(plan, condition, separator, case):
    phrases, wanted = condition
    question = case(f"how many reviews mention refunds {separator.join(phrases)}?")
    assert Filter(**filter_of(plan, question)) == wanted
    assert subjects_of(plan, question) == ["refunds"]


fragments = (
    "last 9999 0 days years ago since q4 h3 '22 feb 30 - to and between "
    "stars 5 #0 the first v1. \" ' * NEAR( calm DATE0 QUOTE"
)


@seeded
@given(st.lists(st.sampled_from(fragments.split()) | st.text(max_size=6), max_size=12))
def test_any_text_is_read_without_an_exception(plan, words):
    step = plan(" ".join(words))
    assert not step or step.calls or step.reply or step.rewrite
    for call in step.calls if step else []:
        wanted = Filter(**call.args.get("filter", {}))
        assert not (wanted.since and wanted.until) or wanted.since <= wanted.until


def test_background_lends_a_period_but_not_an_appointment(plan):
    assert filter_of(plan, "I'm writing the q2 2022 report. How many reviews mention refunds?") == {
        "since": "2022-04-01",
        "until": "2022-06-30",
    }
    assert filter_of(plan, "I have a board meeting on friday. What are the top complaints?") == {}


@pytest.mark.parametrize(
    ("question", "wanted"),
    [
        ("top bugs, not on ios", {"store": "google_play"}),
        ("skip 5 star reviews. what is broken?", {"stars": [1, 2, 3, 4]}),
        ("what is broken, i only care about android", {"store": "google_play"}),
        ("what is broken? i only want yesterday", {"since": "2023-11-14", "until": "2023-11-14"}),
    ],
)
def test_a_filter_in_a_side_clause_still_applies(plan, question, wanted):
    assert filter_of(plan, question) == wanted


@pytest.mark.parametrize(
    ("question", "wanted"),
    [
        ("bugs in facebook's 1 and 2 star reviews", {"apps": ["Facebook"], "stars": [1, 2]}),
        ("what do facebook's 4 star reviewers want", {"apps": ["Facebook"], "stars": [4]}),
        ("show tidewaters 3 star reviews", {"apps": ["Tidewater Bank"], "stars": [3]}),
        ("do people suspect calm of selling data", {"apps": ["Calm"]}),
        ("what is dragging calm down", {"apps": ["Calm"]}),
        ("who enjoys the calm of the rain sounds", {}),
        ("the android team wants to know what is broken", {"store": "google_play"}),
    ],
)
def test_a_filter_is_not_lost_to_the_words_beside_it(plan, question, wanted):
    assert filter_of(plan, question) == wanted


@pytest.mark.parametrize(
    ("question", "subjects"),
    [
        ("how many reviews in june, for my slides", []),
        ("ahead of the code freeze, what should we fix", []),
        ("how many reviews mention the freeze", ["freeze"]),
        ("billing wants to know how many reviews mention ads", ["ads"]),
        ("sam and i are arguing over whether ads or crashes are worse. break the tie", ["ads", "crashes"]),
        ("trouble with supercell id in coc", ["supercell id"]),
    ],
)
def test_a_purpose_or_a_lead_in_is_no_subject(plan, question, subjects):
    assert subjects_of(plan, question) == subjects


def test_a_subject_is_found_at_the_end_of_a_long_message(plan):
    message = "We had a long planning day and nobody could agree. " * 16
    assert "only its beginning" in plan(f"{message}Any bugs?").unapplied[0]
    assert subjects_of(plan, f"{message}How many reviews mention refunds?") == ["refunds"]


def test_what_was_passed_on_is_a_review_unless_it_is_a_question_for_us(plan):
    review = "Since yesterday the timer stops when my screen locks."
    assert plan(f"a colleague sent me this: {review}").calls[0].args == {"text": review}
    assert filter_of(plan, "a colleague sent me this: how many 2 star reviews are there") == {"stars": [2]}
