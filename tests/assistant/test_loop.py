import json
import threading

import pytest

from sorespot.analysis.errors import SorespotError
from sorespot.analysis.sentences import split_sentences
from sorespot.assistant.agent import loop
from sorespot.assistant.agent.looking import LOOKS, clauses_of
from sorespot.assistant.agent.planner import PlannedStep
from sorespot.assistant.answer import ToolCall
from sorespot.assistant.assistant import Assistant
from sorespot.assistant.conversation import history, last_focus
from sorespot.indexes.store.apps import remove_app
from sorespot.indexes.store.frames import all_apps
from sorespot.tools.tool import all_tools
from sorespot.ui.markdown import render_answer
from tests.scripted_model import HANG, Scripted, echo

OURS = {"apps": ["Stridelark"], "since": "2026-10-01"}
RANKING = ToolCall(name="rank_frustrations", args={"filter": OURS})
RENAME = ("edit_apps", {"action": "rename", "apps": ["Pacewick"], "name": "Pace"})
OPEN = "why are people unhappy, and is it us or the market?"
PLANS = {
    "rank": [PlannedStep([RANKING], "complaints")],
    "two": [PlannedStep([RANKING], "complaints"), PlannedStep([ToolCall(name="top_praise", args={})], "praise")],
    "partly": [PlannedStep([RANKING], "complaints", unapplied=["I could not apply “paying users”."])],
    "unsure": [PlannedStep(reply="Which did you mean?", choices=["top bugs", "top requests"])],
    "rename": [PlannedStep([ToolCall(name=RENAME[0], args=RENAME[1])])],
    "reply": [PlannedStep([ToolCall(name="draft_replies", args={"text": "The map freezes when I add a stop."})])],
    "ticket": [PlannedStep([ToolCall(name="draft_tickets", args={"limit": 1})])],
    "shorter": [PlannedStep(rewrite="shorter")],
    "Yes": [PlannedStep(agrees=True)],
    "No": [PlannedStep(agrees=False)],
    OPEN: [PlannedStep([RANKING], "complaints")],
}


class Planned:
    def __init__(self, workspace, question, focus):
        self.focus, self.is_open, self._steps = focus, question == OPEN, iter(PLANS[question])

    def next_step(self):
        return next(self._steps, None)

    def record(self, call, finding):
        pass


@pytest.fixture
def model(monkeypatch):
    monkeypatch.setattr(loop, "Planner", Planned)
    scripted = Scripted()
    monkeypatch.setattr("sorespot.assistant.assistant.load_language_model", lambda _: scripted)
    return scripted


@pytest.fixture
def leader(model, monkeypatch):
    monkeypatch.setenv("SORESPOT_MODEL", "qwen2.5:14b")
    return model


@pytest.fixture
def ask(sample_copy):
    return lambda question, **options: list(Assistant(sample_copy).ask(question, "a", **options))[-1]


def names(answer):
    return [call.name for call in answer.tools]


def parts(*looks):
    return json.dumps({str(number): each.split() for number, each in enumerate(looks, 1)})


def test_an_answer_opens_with_what_was_left_out_and_then_what_was_understood(ask, model):
    answer = ask("partly", brief=True)
    first, second, third = render_answer(answer).split("\n\n")[:3]
    assert (first, second) == ("I could not apply “paying users”.", "Read as: complaints")
    assert third == answer.findings[0].headline
    assert render_answer(ask("unsure")) == "Which did you mean?\n\n- top bugs\n- top requests"
    assert not model.prompts


def test_a_findings_caveat_opens_the_answer_once(ask, model, monkeypatch):
    run = type(all_tools()["top_praise"]).__call__
    unread = {"caveat": "Most are unread."}
    monkeypatch.setattr("sorespot.tools.tool.Tool.__call__", lambda *a, **k: run(*a, **k).model_copy(update=unread))
    text = render_answer(ask("two", brief=True))
    assert text.startswith("Most are unread.") and text.count("Most are unread.") == 1


def test_given_calls_replace_planning_and_can_be_followed_up(sample_copy):
    *_, answer = Assistant(sample_copy).ask("Any label", "a", brief=True, calls=[RANKING])
    assert answer.tools == [RANKING] and "Stridelark; since 2026-10-01" in answer.findings[0].scope
    *_, follow_up = Assistant(sample_copy).ask("just android", "a", brief=True)
    assert follow_up.tools[0].args["filter"] == OURS | {"store": "google_play"}


def test_steps_are_seen_as_they_happen_and_the_summary_follows_the_figures(sample_copy, model):
    model.replies = [echo]
    answers = list(Assistant(sample_copy).ask("two", "a"))
    assert [(len(each.findings), each.doing) for each in answers[:2]] == [
        (1, "Working out: top praise"),
        (2, "Writing a summary"),
    ]
    assert not answers[1].summary and answers[-1].summary.startswith(answers[2].summary)
    assert answers[-1].doing is None and history(sample_copy, "a") == [answers[-1]]


def test_every_look_is_a_call_that_works(sample):
    for each in LOOKS.values():
        tool = all_tools()[each["tool"]]
        assert not tool.edits and tool(sample, filter=OURS, **({"subject": "login"} if each.get("subject") else {}))


def test_an_open_question_is_investigated_under_its_own_conditions(ask, model):
    top = ask("rank", brief=True).findings[0].subjects[0]
    model.replies = [
        parts("complaints", "market"),
        json.dumps({"look": "timing", "subject": top}),
        "Pacewick has lost 9,000 users.",
    ]
    answer = ask(OPEN)
    assert [(call.name, call.args, call.chosen_by) for call in answer.tools[1:]] == [
        ("rating_change", {"filter": OURS}, "model"),
        ("rating_change", {"filter": OURS | {"apps": ["Pacewick"]}}, "model"),
        ("trend", {"filter": OURS, "subject": top}, "model"),
    ]
    split, deepened = (prompt[-1]["content"] for prompt in model.prompts[:2])
    ranking, ours, theirs = (split_sentences(each.headline)[0] for each in answer.findings[:3])
    assert "Earlier question: rank" in split and ranking in deepened and ours in deepened
    why, market = answer.summary.split(" On “and is it us or the market?”: ")
    assert why.startswith(f"On “why are people unhappy”: {ranking}") and not answer.caveats
    assert market.startswith(ours) and f"Among competitors: {theirs}" in market and "9,000" not in market


@pytest.mark.parametrize(
    ("question", "clauses"),
    [
        ("Why the dip? Is it ads, lag, or bugs? Dig in.", ["Why the dip?", "Is it ads, lag, or bugs? Dig in"]),
        ("ok, was 4.3 to blame; what do we do", ["ok, was 4.3 to blame", "what do we do"]),
    ],
)
def test_a_question_is_split_into_clauses_and_loses_no_word(question, clauses):
    assert clauses_of(question) == clauses


@pytest.mark.parametrize(
    ("reply", "said"),
    [
        (parts("complaints", "market"), "answer “and is it us or the market?”. No competitor's"),
        (parts("complaints"), "could not answer “and is it us or the market?”"),
        (parts("complaints none", "aside"), "could not answer all of “why are people unhappy”"),
        ("<html>", "part of the question may be unanswered"),
        (SorespotError("The server is down."), "may be unanswered. The server is down."),
    ],
)
def test_no_part_of_an_open_question_is_dropped_in_silence(ask, model, sample_copy, reply, said):
    for app in set(all_apps(sample_copy)["name"]) - {"Stridelark"}:
        remove_app(sample_copy, app)
    model.replies = [reply, json.dumps({"look": "none"})]
    answer = ask(OPEN, brief=True)
    assert said in render_answer(answer).split("\n\n")[0] and answer.findings[0].tables


def test_a_capable_model_leads_and_sees_its_findings_errors_and_earlier_turns(ask, leader):
    first = ask("rank", brief=True, calls=[RANKING])
    leader.turns = [
        [("count_reviews", {"filter": {"stars": [9]}}), ("no_such_tool", {})],
        [("count_reviews", {"filter": {"stars": [1]}})],
        "Nobody has any complaint.",
    ]
    answer = ask("two", brief=True)
    assert [(call.args, call.chosen_by) for call in answer.tools] == [({"filter": {"stars": [1]}}, "model")]
    assert answer.understood == ["count reviews; all apps; 1 star"] and not answer.caveats
    invalid, unknown, counted = (each["content"] for each in leader.prompts[-1] if each["role"] == "tool")
    assert "less than or equal to 5" in invalid and "no_such_tool" in unknown and answer.findings[0].headline in counted
    assert f"2. {first.findings[0].subjects[1]}" in leader.prompts[0][2]["content"]
    assert len(leader.tools) == len(all_tools()) and len(json.dumps(leader.tools)) < 20_000


def test_a_leading_models_last_words_are_checked(ask, leader):
    finding = ask("rank", brief=True).findings[0]
    true = f"The top frustration is “{finding.subjects[0]}”."
    leader.turns = [[(RANKING.name, RANKING.args)], f"{true} Nobody has any complaint. It is in 999 reviews."]
    assert ask("rank").summary == true


@pytest.mark.parametrize("turn", ["There are 5 reviews.", SorespotError("Down."), [("top_bugs", {"limit": 0})]])
def test_the_planner_answers_when_a_leading_model_computes_nothing(ask, leader, turn):
    leader.turns = [turn]
    answer = ask("rank")
    assert answer.tools == [RANKING] and answer.understood == ["complaints"] and not answer.summary


@pytest.mark.parametrize(
    ("later", "said"),
    [
        ([[("top_bugs", {"limit": n})] for n in range(1, 40)], "I stopped after"),
        ([[("top_bugs", {"limit": n}) for n in range(1, 40)]], "I stopped after"),
        ([SorespotError("Down.")], "may be unanswered"),
        ([[("top_bugs", {"limit": 0})]], "could not work out top bugs"),
    ],
)
def test_a_leading_model_that_does_not_finish_is_said_to(ask, leader, later, said):
    leader.turns = [[("describe_data", {})], *later]
    answer = ask("rank", brief=True)
    assert said in answer.caveats[0] and 1 <= len(answer.tools) <= loop.MOST_CALLS


@pytest.mark.parametrize(("word", "renamed"), [("Yes", True), ("No", False), ("rank", False)])
def test_a_models_edit_waits_for_a_yes_in_the_next_turn(ask, leader, sample_copy, word, renamed):
    leader.turns = [[RENAME]]
    answer = ask("rank")
    assert answer.choices == ["Yes", "No"] and "“Pace”" in answer.findings[0].headline and not answer.tools
    assert "Pace" not in set(all_apps(sample_copy)["name"])
    ask(word, brief=True)
    assert ask("Yes").findings[0].headline == "Nothing has been changed."
    assert ("Pace" in set(all_apps(sample_copy)["name"])) == renamed


def test_a_users_own_edit_applies_at_once(ask, leader, sample_copy):
    assert names(ask("rename")) == ["edit_apps"] and not leader.prompts
    assert "Pace" in set(all_apps(sample_copy)["name"])


def test_stop_frees_a_silent_model_and_stores_what_was_seen(sample_copy, model):
    model.replies, stop = [echo, HANG], threading.Event()
    answers = Assistant(sample_copy).ask("rank", "a", stop=stop)
    seen = next(each for each in answers if each.summary)
    threading.Timer(0.2, stop.set).start()
    (last,) = answers
    assert last.stopped and last.summary == seen.summary and not model.writing
    assert history(sample_copy, "a") == [last]


def test_closing_the_answer_stores_only_the_steps_given(sample_copy, model):
    answers = Assistant(sample_copy).ask("two", "a")
    next(answers), answers.close()
    assert [(names(each), each.stopped) for each in history(sample_copy, "a")] == [(["rank_frustrations"], True)]


def test_an_app_removed_during_the_steps_leaves_no_turn(sample_copy, model):
    answers = Assistant(sample_copy).ask("two", "a", brief=True)
    next(answers), remove_app(sample_copy, "Stridelark"), list(answers)
    assert not history(sample_copy, "a")


def test_a_proposal_that_was_never_seen_cannot_be_agreed_to(sample_copy, leader):
    leader.turns, stop = [[RENAME]], threading.Event()
    for _ in Assistant(sample_copy).ask("rank", "a", stop=stop):
        stop.set()
    assert not last_focus(sample_copy, "a").proposed and not history(sample_copy, "a")


@pytest.mark.parametrize(
    ("reply", "said"),
    [("Nobody has any complaint.", "borne out"), ("", "borne out"), (SorespotError("It is down."), "It is down.")],
)
def test_a_missing_summary_is_explained(ask, model, reply, said):
    model.replies = [reply]
    answer = ask("rank")
    assert answer.findings[0].tables and not answer.summary and said in render_answer(answer).split("\n\n")[-1]


def test_the_page_does_not_wait_for_a_model_that_is_loading(sample_copy, model, monkeypatch):
    arrived = threading.Event()

    def load(_):
        arrived.wait()
        raise SorespotError("The test is over.")

    monkeypatch.setattr("sorespot.assistant.assistant.load_language_model", load)
    *_, answer = Assistant(sample_copy, wait_for_model=False).ask("rank", "a")
    arrived.set()
    assert answer.findings[0].tables and "chat model" in answer.no_summary


def test_a_reply_loses_its_promise_and_can_be_rewritten(ask, model):
    assert "no draft" in ask("shorter").findings[0].headline
    sorry = "We're sorry that the map freezes when you add a stop."
    ending = "Please send the details to our support team privately."
    written = {"point": f"{sorry} We'll fix it next week."}
    model.replies = [json.dumps(written), "Sorry about the frozen map. We are on it.", "We will refund you."]
    assert ask("reply", brief=True).findings[0].draft == f"To the pasted text:\n{sorry} {ending}"
    assert ask("shorter").findings[0].draft.endswith("\nSorry about the frozen map.")
    refused = ask("shorter").findings[0]
    assert refused.draft.endswith("frozen map.") and "did not pass" in refused.notes[-1]


def test_a_ticket_is_described_from_its_reviews_and_a_rewrite_keeps_its_figures(ask, model):
    model.replies = [echo]
    finding = ask("ticket").findings[0]
    body = finding.tickets[0].body
    assert body.startswith("Description: A user says") and body in finding.draft
    reports = next(line for line in body.splitlines() if line.startswith("Reports"))
    model.replies = [f"{reports}\nIt affects 9,000 users.\nThe cause is a memory leak."]
    shorter = ask("shorter").findings[0]
    assert shorter.tickets[0].body == reports and shorter.draft.endswith(reports)


def test_a_translation_names_its_model_and_sends_no_contact_details(sample, model):
    model.replies = ["It crashes."]
    assert Assistant(sample).translate("Ça plante, jo@example.com") == ("It crashes.", "scripted")
    assert "example.com" not in model.prompts[0][-1]["content"]


def test_tracing_stays_off_whatever_the_environment_says(monkeypatch):
    from langsmith.utils import get_env_var, tracing_is_enabled

    monkeypatch.setenv("LANGSMITH_TRACING", "true")
    get_env_var.cache_clear()
    assert not tracing_is_enabled()
