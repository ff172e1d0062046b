"""A subject reaches its tool whole, with the conditions that stand beside it and no others."""

import pytest

from sorespot.assistant.assistant import Assistant
from sorespot.indexes.search.subjects import resolve, topic_named
from sorespot.indexes.store.frames import all_topics


@pytest.fixture
def ask(sample_copy):
    assistant = Assistant(sample_copy)
    return lambda question, conversation="a": list(assistant.ask(question, conversation, brief=True))[-1]


def call(answer):
    (made,) = answer.tools
    return made.name, {name: value for name, value in made.args.items() if value}


def reviews_of(workspace, subject):
    return set(resolve(workspace, subject).rows["review"])


def quoted(answer):
    return [quote.key for quote in answer.findings[0].quotes]


@pytest.mark.parametrize(
    "wording",
    [
        "parcels that turn up crushed, wet or half empty",
        "rude people",
        "bots in the weekly league",
        "deceptive discount banners",
        "Android 12 incompatibility",
        "45 day refund wait",
        "freezes after the update",
        "fake reviews",
        "being logged out, and then asked for a code that never comes",
    ],
)
def test_any_wording_is_one_whole_subject(ask, wording):
    subject = {"subject": wording}
    for question, expected in {
        f"How many reviews complain about {wording}?": ("count_reviews", subject | {"stance": "critical"}),
        f"Show me reviews about {wording}": ("find_examples", subject),
        f"Summarise the complaints about {wording}": ("summarise_topic", subject),
        f"Are complaints about {wording} increasing?": ("trend", subject),
    }.items():
        assert call(ask(question, question)) == expected


@pytest.mark.parametrize(
    ("question", "args"),
    [
        ("how many mention refunds or chargebacks", {"subject": "refunds or chargebacks"}),
        ("how many mention crashes and freezes", {"subject": "crashes and freezes"}),
        ("how many people ask for a tablet version", {"subject": "tablet version", "stance": "critical"}),
        ("how many users love the route planner", {"subject": "route planner", "stance": "approving"}),
        ("how many mention both gps and battery", {"subject": "gps", "filter": {"about": ["battery"]}}),
        ("how many mention login but not passwords", {"subject": "login", "filter": {"without": ["passwords"]}}),
        ("how many bug reports about sync", {"subject": "sync", "filter": {"kinds": ["bug"]}}),
        ("how many privacy complaints mention maps", {"subject": "maps", "filter": {"concerns": ["privacy"]}}),
        ('how many reviews contain "1 star on android"', {"subject": "“1 star on android”"}),
        ("how many reviews mention error E-4012", {"subject": "“E-4012”"}),
        (
            "how many 1 star reviews mention crashes on android for Pacewick, by version",
            {
                "subject": "crashes",
                "by": "version",
                "filter": {"apps": ["Pacewick"], "store": "google_play", "stars": [1]},
            },
        ),
    ],
)
def test_counts(ask, question, args):
    assert call(ask(question)) == ("count_reviews", args)


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("ads or lag, which is worse", ("compare_topics", {"subjects": ["ads", "lag"]})),
        ("top complaints other than price", ("rank_frustrations", {"filter": {"without": ["price"]}})),
        ("ignore pricing. what is broken?", ("top_bugs", {"filter": {"without": ["pricing"]}})),
        ("which features frustrate users?", ("rank_features", {})),
        ("any privacy concerns?", ("find_concerns", {"concern": "privacy"})),
        ("are these reviews fake", ("review_bombing", {})),
        ("are people quitting over the ads", ("why_leaving", {"filter": {"about": ["ads"]}})),
    ],
)
def test_other_tools(ask, question, expected):
    assert call(ask(question)) == expected


def test_follow_ups_keep_the_stance_and_narrow_the_same_reviews(ask):
    counted = set(ask("how many complain about gps").findings[0].review_keys)
    examples = ask("show me those")
    assert call(examples) == ("find_examples", {"subject": "gps", "stance": "critical"})
    assert set(examples.findings[0].review_keys) == counted
    narrowed = ask("of those, how many also mention distance")
    assert call(narrowed)[1] == {"subject": "gps", "stance": "critical", "filter": {"about": ["distance"]}}
    assert set(narrowed.findings[0].review_keys) < counted
    assert call(ask("what about ads"))[1] == {"subject": "ads", "stance": "critical"}


def test_a_subject_worded_as_one_of_its_causes_is_not_narrowed_to_that_cause(ask):
    ask("top complaints")
    meanings = ask("summarise the first one").findings[0].references
    cause = next(name for name, meant in meanings.items() if meant.startswith("cause:"))
    summary = ask(f"what do people say about {cause}", "b")
    assert call(ask("when did that start", "b"))[1] == call(summary)[1]


def test_a_row_keeps_its_reviews_after_a_subject_was_left_off_the_ranking(ask, sample_copy):
    row = ask("top complaints other than price").findings[0].subjects[0]
    assert set(ask("how many for the first one").findings[0].review_keys) == reviews_of(sample_copy, row)


def test_reviews_are_taken_out_of_a_topic_and_put_in(ask, sample_copy):
    topic = ask("top complaints").findings[0].subjects[0]
    shown = quoted(ask("show me examples of the first one"))
    assert call(ask("the second one doesn't belong"))[1]["reviews"] == shown[1:2]
    assert shown[1] not in reviews_of(sample_copy, topic)
    ask("undo")
    assert shown[1] in reviews_of(sample_copy, topic)
    others = quoted(ask("show me 2 examples of battery drain"))
    assert call(ask("add these to that topic"))[1] == {"action": "include", "topics": [topic], "reviews": others}
    assert set(others) <= reviews_of(sample_copy, topic)


def test_reviews_like_one_become_a_topic(ask, sample_copy):
    shown = quoted(ask("show me reviews about battery drain"))
    alike = ask("more like the second one")
    assert call(alike) == ("find_examples", {"like": shown[1:2]}) and quoted(alike)
    ask("track these as Power Hog")
    assert all_topics(sample_copy)["name"][topic_named(sample_copy, "power hog")] == "Power Hog"
    assert set(quoted(alike)) <= reviews_of(sample_copy, "Power Hog")


@pytest.mark.parametrize(
    "said",
    [
        "does the second one belong here",
        "the second one doesn't belong?",
        "why isn't the third one in that topic",
        "should we add these to that topic",
        "can I track these as logins?",
        "don't remove the second one",
        "this one doesn't belong",
        "the ninth one doesn't belong",
    ],
)
def test_a_question_or_an_unclear_instruction_changes_nothing(ask, said):
    ask("show me reviews about login")
    assert not any(made.name.startswith("edit_") for made in ask(said).tools)


def test_a_row_of_a_ranking_is_no_review_to_take_out(ask):
    ask("top complaints")
    answer = ask("the second one doesn't belong")
    assert not answer.tools and "Ask for examples" in answer.findings[0].headline
