from concurrent.futures import ThreadPoolExecutor

import pytest

from sorespot.assistant.assistant import LONGEST_QUESTION, Assistant
from sorespot.assistant.conversation import history
from sorespot.assistant.starters import starter_questions
from sorespot.indexes.store.apps import remove_app, rename_app
from sorespot.indexes.store.frames import all_reviews
from sorespot.indexes.store.records import get_reviews
from sorespot.indexes.store.review import Review


def talk(workspace):
    assistant = Assistant(workspace)
    return lambda question, conversation="a", brief=True: list(assistant.ask(question, conversation, brief))[-1]


@pytest.fixture
def ask(sample_copy):
    return talk(sample_copy)


def calls(answer):
    return [(call.name, call.args) for call in answer.tools]


def has_no_figures(answer):
    return not any(finding.scope or finding.tables or finding.quotes for finding in answer.findings)


def test_follow_ups_change_one_thing_and_point_at_the_list(ask, sample_copy):
    ask("where are stridelark users frustrated")
    narrowed = ask("just android")
    wanted = {"apps": ["Stridelark"], "store": "google_play"}
    assert calls(narrowed) == [("rank_frustrations", {"filter": wanted})]
    second = narrowed.findings[0].subjects[1]
    examples = ask("show me some from the 2nd one")
    assert calls(examples) == [("find_examples", {"filter": wanted, "subject": second})]
    reviews = get_reviews(sample_copy, [quote.key for quote in examples.findings[0].quotes])
    assert reviews and all(review.store == "google_play" for review in reviews.values())
    assert ask("and the first one?").tools[0].args["subject"] == narrowed.findings[0].subjects[0]
    assert calls(ask("how many 1 star reviews are there")) == [
        ("count_reviews", {"filter": {"apps": ["Stridelark"], "stars": [1]}})
    ]


def test_a_follow_up_keeps_the_year_and_can_step_back(ask):
    ask("how many reviews in q2 '22")
    assert ask("and q3?").tools[0].args["filter"] == {"since": "2022-07-01", "until": "2022-09-30"}
    assert ask("and the quarter before").tools[0].args["filter"] == {"since": "2022-04-01", "until": "2022-06-30"}


def test_an_unknown_date_is_asked_for_and_the_reply_completes_the_question(ask):
    assert has_no_figures(ask("compare ios vs android since the redesign"))
    sides = {
        "filter": {"store": "app_store", "since": "2026-10-12"},
        "other": {"store": "google_play", "since": "2026-10-12"},
    }
    assert calls(ask("oct 12")) == [("compare", sides)]


def test_a_count_is_exact(ask, sample_copy):
    reviews = all_reviews(sample_copy)
    count = ((reviews["app"] == "Pacewick") & (reviews["rating"] <= 2) & (reviews["date"].dt.month == 10)).sum()
    assert ask("how many pacewik reviews of 2 stars or less in oct 2026").findings[0].headline.startswith(f"{count} of")


def test_later_steps_use_the_first_ones_rows(ask):
    answer = ask("list the top 2 stridelark bugs, check which versions, then write jira tickets")
    bugs = answer.findings[0].subjects
    assert [call.name for call in answer.tools] == ["top_bugs", "count_reviews", "count_reviews", "draft_tickets"]
    assert [call.args["subject"] for call in answer.tools[1:3]] == answer.tools[3].args["subjects"] == bugs


def test_we_means_the_apps_marked_as_ours(ask):
    assert "Which app is yours" in ask("how do we compare to pacewick").findings[0].headline
    ask("stridelark is our app")
    assert calls(ask("how do we compare to pacewick", "b")) == [
        ("compare", {"filter": {"apps": ["Stridelark"]}, "other": {"apps": ["Pacewick"]}})
    ]


def test_an_app_that_is_not_loaded_gets_no_substitute_even_in_a_follow_up(ask):
    ask("top complaints for pacewick")
    for question in ("top complaints for spotify", "just 1 star"):
        answer = ask(question)
        assert "No reviews of Spotify" in answer.findings[0].headline and has_no_figures(answer)


def test_a_missing_field_is_stated_and_a_device_falls_back_on_the_text(load):
    ask = talk(load([Review("Notes", "1", "It crashes on my Samsung."), Review("Notes", "2", "It crashes at start.")]))
    refused = ask("top bugs last week")
    assert "no dates" in refused.findings[0].headline and has_no_figures(refused)
    finding = ask("how many reviews from samsung users", "b").findings[0]
    assert finding.headline.startswith("1 of 2") and "no device field" in finding.notes[0]


@pytest.mark.parametrize(
    ("question", "said"),
    [
        ("what was our revenue last month", "can't tell"),
        ("what can you do?", "where users are frustrated"),
        ("summarise the third one", "no list yet"),
        ("", "where users are frustrated"),
        ("x" * (LONGEST_QUESTION + 1), "Shorten it"),
    ],
    ids=lambda text: text[:20],
)
def test_replies_without_figures(ask, question, said):
    answer = ask(question, brief=False)
    assert said in answer.findings[0].headline and has_no_figures(answer) and answer.summary is None


def test_edits_are_made_only_when_plainly_asked(ask):
    for question in (
        "should we merge login and crashes?",
        "track crashes over time",
        "who wants to hide ads",
        "is pacewick ours?",
    ):
        assert not any(call.name.startswith("edit_") for call in ask(question, question).tools)
    answer = ask('merge "cant log in" and "app crashes", call it Pain, and track passkeys from now on')
    assert calls(answer) == [
        ("edit_topics", {"action": "merge", "topics": ["cant log in", "app crashes"], "name": "Pain"}),
        ("edit_topics", {"action": "track", "name": "passkeys"}),
    ]


def test_five_people_each_have_their_own_conversation(ask):
    def converse(stars):
        ask(f"how many {stars} star reviews", str(stars))
        return ask("just ios", str(stars)).tools[0].args["filter"]

    with ThreadPoolExecutor(5) as pool:
        assert list(pool.map(converse, range(1, 6))) == [{"store": "app_store", "stars": [n]} for n in range(1, 6)]


def test_removing_an_app_removes_only_the_answers_that_drew_on_it(ask, sample_copy):
    kept = ["top bugs for Stridelark", "hello"]
    gone = ["show me some pacewick reviews", "where are users frustrated?", "what data is loaded?"]
    for question in kept + gone:
        ask(question, question)
    ask("compare Stridelark and Pacewick", kept[0])
    rename_app(sample_copy, "Pacewick", "Renamed")
    remove_app(sample_copy, "Renamed")
    assert [answer.question for each in kept + gone for answer in history(sample_copy, each)] == kept


def test_starters_are_answered_with_figures(ask, sample_copy):
    assert all(ask(question, question).findings[0].scope for question in starter_questions(sample_copy))


@pytest.mark.parametrize(
    ("question", "tool", "subject"),
    [
        ("I meet the support leads on Monday. What annoys users most?", "rank_frustrations", None),
        ("skip the compliments and give me the worst things about it", "rank_frustrations", None),
        ("Support says the login tickets are piling up. Is that growing too?", "trend", "login"),
        ("I'm worried about battery drain. What are people saying?", "summarise_topic", "battery drain"),
        ("the average fell in october, what's behind that", "rating_change", None),
        ("what's dragging our score down the most", "fix_first", None),
        ("how much would we gain by sorting out the gps", "fix_first", "gps"),
        ("when did the surge pricing complaints start", "trend", "surge pricing"),
        ("has the rating been climbing or sliding", "trend", None),
        ("how do people feel about zorbux prices", "summarise_topic", "zorbux prices"),
        ("monday update for slack", "weekly_digest", None),
        ("login complaints v payment complaints", "compare_topics", ["login", "payment"]),
        ("in kano terms, which features are basics and which are extras", "kano", None),
        ("which of our two apps crashes more", "compare", "crashes"),
        ("run this through your analyser - it logged me out again today", "analyse_text", None),
        ("what's wrong in this review? The map freezes when I add a stop.", "analyse_text", None),
    ],
)
def test_one_request_is_one_call_about_its_own_subject(ask, question, tool, subject):
    ((name, args),) = calls(ask(question))
    assert (name, args.get("subject") or args.get("subjects")) == (tool, subject)


@pytest.mark.parametrize(
    ("order", "args"),
    [
        ('"lag" and "slow" are the same thing, merge them', {"action": "merge", "topics": ["lag", "slow"]}),
        ('call "lag" Speed instead', {"action": "rename", "topics": ["lag"], "name": "Speed"}),
        ("undo my last topic change", {"action": "undo"}),
        ("treat pacewick as one of ours from now on", {"action": "own", "apps": ["Pacewick"]}),
        ("pacewick isn't our app, flag it as a rival", {"action": "disown", "apps": ["Pacewick"]}),
    ],
)
def test_edits_in_other_words(ask, order, args):
    assert [call.args for call in ask(order).tools] == [args]


def test_asking_for_brevity_is_not_a_step(ask):
    question = "what do people say about ads"
    assert calls(ask(f"{question}, just the short version", "b")) == calls(ask(question))
