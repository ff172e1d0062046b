"""What docs/asking.md promises, through the trained planner."""

import json
import re
from pathlib import Path

import pytest

from benchmarks.questions.plans import read_held_out
from sorespot.analysis.questions.reader import load_reader
from sorespot.assistant.agent import planner
from sorespot.assistant.agent.verbs import verbs
from sorespot.assistant.answer import Answer, ToolCall
from sorespot.assistant.assistant import Assistant
from sorespot.indexes.store.conversations import add_turn
from sorespot.indexes.store.frames import all_topics
from sorespot.tools.tool import all_tools


@pytest.fixture
def ask(sample_copy):
    assistant = Assistant(sample_copy)
    return lambda question, **more: list(assistant.ask(question, "a", brief=True, **more))[-1]


def calls(answer):
    return [(call.name, {name: value for name, value in call.args.items() if value}) for call in answer.tools]


def examples_in_the_manual():
    manual = (Path(__file__).parents[2] / "docs/asking.md").read_text("utf-8")
    table = manual.split("## What you can ask")[1].split("\n\n")[1]
    for row in table.splitlines()[2:]:
        _, _, questions, tools, _ = row.split("|")
        for question in questions.strip().split("; "):
            if not re.search("those|shorter|…", question):  # these need an earlier answer, or a text
                yield question, re.findall(r"`(\w+)`", tools) or verbs()["overview"].tools


@pytest.mark.parametrize(("question", "tools"), list(examples_in_the_manual()))
def test_the_manuals_examples_reach_their_tools(sample, question, tools):
    focus = planner.Focus(values={"app": [{"apps": ["Stridelark"]}]})
    step = planner.Planner(sample, question, focus).next_step()
    assert step.calls and {call.name for call in step.calls} <= set(tools) and step.understood
    for call in step.calls:
        all_tools()[call.name].arguments(**call.args)


def test_every_tool_can_be_asked_for():
    learnt = [verb for name, verb in verbs().items() if f"verb:{name}" in load_reader().grammar.number]
    reached = learnt + [verbs()[name] for verb in learnt for name in verb.instead.values()]
    assert {tool for verb in reached for tool in verb.tools} == set(all_tools())


def test_voices_that_were_not_trained_on():
    reads = list(read_held_out(every=3))
    assert sum(read.right for read in reads) >= 0.75 * len(reads)
    assert sum(not read.right and read.chance >= planner.SURE for read in reads) <= 0.17 * len(reads)


PACEWICK = {"apps": ["Pacewick"]}


@pytest.mark.parametrize(
    ("follow_up", "tool", "args"),
    [
        ("just Android", "summarise_topic", {"filter": PACEWICK | {"stars": [1], "store": "google_play"}}),
        ("drop the star filter", "summarise_topic", {"filter": PACEWICK}),
        ("what about ads", "summarise_topic", {"subject": "ads"}),
        ("show me some", "find_examples", {}),
        ("by version", "count_reviews", {"by": "version"}),
        ("when did it start", "trend", {}),
        ("vs stridelark?", "compare", {"other": {"apps": ["Stridelark"], "stars": [1]}}),
        ("without the ads ones", "summarise_topic", {"filter": PACEWICK | {"stars": [1], "without": ["ads"]}}),
        ("what should we fix first", "fix_first", {"filter": PACEWICK, "subject": None}),
    ],
)
def test_follow_ups(ask, follow_up, tool, args):
    ask("what do 1 star pacewick reviews say about crashes")
    expected = {"filter": PACEWICK | {"stars": [1]}, "subject": "crashes"} | args
    assert calls(ask(follow_up)) == [(tool, {name: value for name, value in expected.items() if value})]


def test_an_answer_opens_with_what_was_understood_and_what_was_not_applied(ask):
    answer = ask("how many paying users complain about gps on android")
    assert "paying users" in answer.caveats[0]
    assert all(words in answer.understood[0] for words in ("count", "“gps”", "Google Play"))


def test_an_unsure_reading_is_a_question_whose_choice_can_be_sent_back(ask, monkeypatch):
    with monkeypatch.context() as unsure:
        unsure.setattr(planner, "SURE", 1.1)
        asked = ask("how many reviews mention gps")
    assert asked.choices and not asked.tools
    assert calls(ask(asked.choices[0])) == [("count_reviews", {"subject": "gps"})]


def test_an_unsure_edit_waits_for_a_yes(ask, sample_copy, monkeypatch):
    monkeypatch.setattr(planner, "SURE_OF_EDIT", 1.1)
    topics = len(all_topics(sample_copy))
    assert not ask("track passkeys").tools and not ask("no").tools and not ask("yes").tools
    assert len(all_topics(sample_copy)) == topics
    ask("track passkeys")
    assert calls(ask("yes")) == [("edit_topics", {"action": "track", "name": "passkeys"})]


@pytest.mark.parametrize("complaint", ["track distance is wrong", "mute button broken", "undo doesn't work"])
def test_a_complaint_that_begins_like_an_instruction_is_looked_up(ask, complaint):
    assert [call.name for call in ask(complaint).tools] == ["summarise_topic"]


@pytest.mark.parametrize(
    "order", ["merge the first and third, call it Sync", "combine 1 and 3 as Sync", "merge #1 with #3 and name it Sync"]
)
def test_rows_are_merged_by_their_places(ask, order):
    rows = ask("top complaints").findings[0].subjects
    assert calls(ask(order)) == [("edit_topics", {"action": "merge", "topics": [rows[0], rows[2]], "name": "Sync"})]


@pytest.mark.parametrize(
    ("order", "tool", "args"),
    [
        ('rename "login fails" to Login', "topics", {"action": "rename", "topics": ["login fails"], "name": "Login"}),
        ("hide too many ads", "topics", {"action": "hide", "topics": ["too many ads"]}),
        ("unhide too many ads", "topics", {"action": "unhide", "topics": ["too many ads"]}),
        ("stop tracking passkeys", "topics", {"action": "hide", "topics": ["passkeys"]}),
        ("undo", "topics", {"action": "undo"}),
        ("rename Pacewick to Pace", "apps", {"action": "rename", "apps": ["Pacewick"], "name": "Pace"}),
        (
            "join Pacewick and Stridelark as Run",
            "apps",
            {"action": "join", "apps": ["Pacewick", "Stridelark"], "name": "Run"},
        ),
        ("Pacewick is our app", "apps", {"action": "own", "apps": ["Pacewick"]}),
        ("Pacewick is a competitor", "apps", {"action": "disown", "apps": ["Pacewick"]}),
        (
            "set Pacewick's category to finance",
            "apps",
            {"action": "categorise", "apps": ["Pacewick"], "name": "finance"},
        ),
    ],
)
def test_the_manuals_edits(sample, order, tool, args):
    (call,) = planner.Planner(sample, order, planner.Focus()).next_step().calls
    assert (call.name, call.args) == (f"edit_{tool}", args)


def test_a_follow_up_survives_a_rename(ask):
    topic = ask("top complaints for pacewick").findings[0].subjects[0]
    counted = ask("how many for the first one").findings[0].review_keys
    ask("rename Pacewick to Pace")
    ask(f'rename "{topic}" to Something Else')
    examples = ask("show me examples of the first one")
    assert examples.tools[0].args["filter"] == {"apps": ["Pace"]}
    assert set(examples.findings[0].review_keys) == set(counted)


def test_more_never_repeats_a_quote(ask):
    answers = [ask("what do people say about gps"), ask("more"), ask("more")]
    keys = [key for answer in answers for key in {quote.key for quote in answer.findings[0].quotes}]
    assert answers[1].findings[0].quotes and len(keys) == len(set(keys))


def test_more_lengthens_a_list(ask):
    ask("top 3 complaints")
    assert calls(ask("more")) == [("rank_frustrations", {"limit": 6})]


def test_examples_after_a_concern_are_its_reviews_and_can_be_ruled_on(ask):
    ask("any privacy concerns?")
    examples = ask("show me some examples")
    assert calls(examples) == [("find_examples", {"filter": {"concerns": ["privacy"]}})]
    ruling = {"action": "dismiss", "reviews": [examples.findings[0].quotes[1].key], "concern": "privacy"}
    assert calls(ask("dismiss the second one")) == [("edit_concerns", ruling)]


def test_we_are_our_own_app_but_not_inside_a_subject(ask):
    ask("stridelark is our app")
    ask("top bugs for pacewick")
    assert ask('how many reviews contain "we lost everything"').tools[0].args["filter"]["apps"] == ["Pacewick"]
    assert ask("what are our users complaining about").tools[0].args["filter"]["apps"] == ["Stridelark"]


def test_rows_can_be_left_off_a_list(ask):
    rows = ask("top complaints").findings[0].subjects
    assert not set(rows[:2]) & set(ask("ignore the first two").findings[0].subjects)


def test_one_named_harm_narrows_its_concern(ask):
    ((tool, args),) = calls(ask("anyone being stalked or threatened by riders?"))
    assert tool == "find_concerns" and args["subject"].startswith("stalked or threatened")


def test_competitors_are_never_our_own_app(ask):
    ask("stridelark is our app")
    assert "Stridelark" not in ask("what do our competitors' users complain about").tools[0].args["filter"]["apps"]


def test_an_open_question_plans_both_its_halves(sample):
    focus = planner.Focus(values={"app": [{"apps": ["Stridelark"]}]})
    planning = planner.Planner(sample, "why are people unhappy since spring, and is it us or the market?", focus)
    made = [call for step in iter(planning.next_step, None) for call in step.calls]
    assert planning.is_open and len(made) > 1 and made[-1].args["by"] == "competitors"
    assert all(call.args["filter"]["since"].endswith("-03-01") for call in made)


def test_a_question_in_another_language_gets_a_request_for_english(ask):
    answer = ask("¿Qué problemas tienen los usuarios con el inicio de sesión?")
    assert "English" in answer.findings[0].headline and not answer.tools


def test_a_follow_up_goes_on_from_a_buttons_call(ask):
    ask("", calls=[ToolCall(name="trend", args={"subject": "gps", "filter": {"stars": [1]}})])
    assert calls(ask("show me some")) == [("find_examples", {"subject": "gps", "filter": {"stars": [1]}})]


def test_a_conversation_saved_with_only_its_last_call_goes_on(ask, sample_copy):
    wanted = {"apps": ["Pacewick"], "stars": [1]}
    focus = {"tool": "top_bugs", "args": {"filter": wanted}, "filter": wanted, "subjects": [], "unfinished": None}
    add_turn(sample_copy, "a", Answer(question="bugs").model_dump_json(), json.dumps(focus), [], [])
    assert calls(ask("just ios")) == [("top_bugs", {"filter": wanted | {"store": "app_store"}})]


def test_examples_after_why_people_leave_are_of_those_leaving(ask):
    leaving = ask("why do people quit").findings[0]
    assert ask("show me some").findings[0].review_keys == leaving.review_keys


def test_a_maker_is_found_under_its_devices_name(ask):
    assert calls(ask("how many reviews on samsung")) == [("count_reviews", {"filter": {"device": "galaxy"}})]
