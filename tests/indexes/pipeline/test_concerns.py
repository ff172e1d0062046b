import subprocess
import sys
import threading

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sorespot.analysis.concerns import nli
from sorespot.analysis.concerns.cascade import UNLABELLED, budget, doubtful, fitted_weights, log_odds
from sorespot.analysis.concerns.definitions import load_concerns
from sorespot.analysis.concerns.judge import few_shot
from sorespot.analysis.concerns.published import passes_vote
from sorespot.analysis.errors import SorespotError
from sorespot.analysis.labels import FLAGS
from sorespot.analysis.language_model import question_first
from sorespot.indexes.pipeline.concerns import candidates, flagged
from sorespot.indexes.pipeline.second_opinions import MODEL_STEP, NLI_STEP, give_second_opinions, pending_opinions
from sorespot.indexes.store.apps import remove_app, set_category
from sorespot.indexes.store.records import get_reviews
from sorespot.indexes.store.review import Review
from sorespot.tools.cells import Tally
from sorespot.tools.risk.child_safety import child_safety
from sorespot.tools.risk.find_concerns import find_concerns

REPORTS = {
    "privacy": "Nice colours. They sell your personal data to advertisers without consent.",
    "deceptive_billing": "I cancelled during the free trial and they still charged me for a year.",
    "discrimination": "The driver was racist and refused to take us because we are Black.",
    "physical_safety": "My driver was drunk and drove recklessly, it was so dangerous.",
    "accessibility": "I am blind and the buttons are not accessible with my screen reader.",
    "child_safety": "Predators message children on here, it is not safe for kids.",
}
HARMLESS = [
    "My 6 year old daughter loves it.",
    "I played this as a child and it is still fun.",
    "It crashes when I open the map.",
    "Too many ads between levels.",
]
BATTERY = [
    "This app drains my battery.",
    "It drains the battery in two hours.",
    "Huge battery drain since the update.",
    "The app does not drain the battery.",
]


def reviews(texts, app="Ferrywick"):
    return [Review(app, str(number), text, rating=2) for number, text in enumerate(texts)]


def raised(workspace):
    rows = flagged(workspace)
    stored = get_reviews(workspace, rows["review"])
    return {(stored[key].text, concern) for key, concern in zip(rows["review"], rows["concern"], strict=True)}


def define(workspace, name, content):
    (workspace.folder / "concerns").mkdir(exist_ok=True)
    (workspace.folder / "concerns" / f"{name}.yaml").write_text(content)


@pytest.fixture
def reported(load):
    return load(reviews([*REPORTS.values(), *HARMLESS]), "transport")


@pytest.fixture
def battery(load):
    """A concern of the user's, defined after the import."""
    workspace = load(reviews([*BATTERY, *HARMLESS]), "productivity")
    define(workspace, "battery_drain", "hypotheses:\n  - The app drains the battery.\n")
    return workspace


def test_every_shipped_concern_has_a_head_and_general_hypotheses():
    for name, concern in load_concerns().items():
        assert name in FLAGS
        assert set(concern.cues) <= set(concern.themes.values())
        assert {concern.themes[text] for text in concern.hypotheses_for("other")} == set(concern.themes.values())
    privacy = load_concerns()["privacy"]
    assert set(privacy.hypotheses_for("finance")) > set(privacy.hypotheses_for("other"))


def test_the_screen_alone_flags_plain_reports_and_nothing_harmless(reported):
    found = raised(reported)
    assert found >= {(text, name) for name, text in REPORTS.items()}
    assert not {text for text, _ in found} & set(HARMLESS)


def test_importing_in_parts_or_changing_the_category_keeps_the_reports(load):
    everything = reviews([*REPORTS.values(), *HARMLESS])
    load(everything[:3], "transport")
    workspace = load(everything)
    assert raised(workspace) >= {(text, name) for name, text in REPORTS.items()}
    set_category(workspace, "Ferrywick", "social")
    assert raised(load([])) >= {(text, name) for name, text in REPORTS.items()}


def test_screening_and_asking_need_no_torch(battery):
    script = (
        "import sys, pathlib; from sorespot.indexes.store.workspace import Workspace;"
        "from sorespot.indexes.pipeline.concerns import screen_concerns;"
        "from sorespot.tools.risk.find_concerns import find_concerns; workspace = Workspace(pathlib.Path(sys.argv[1]));"
        "screen_concerns(workspace); find_concerns(workspace); assert 'torch' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script, battery.folder], check=True)


def test_a_finding_counts_and_quotes_the_triggering_sentence(reported):
    finding = find_concerns(reported, concern="GDPR stuff")
    (quote,) = finding.quotes
    assert finding.headline.startswith("1 of 10 reviews (10.0%) makes an allegation about privacy")
    assert quote.quote == "They sell your personal data to advertisers without consent."
    assert quote.note == "Sharing; nearest hypothesis “The company sells or shares personal data.”; checked by screen"
    assert len(find_concerns(reported).tables[0].rows) == len(REPORTS)


@pytest.mark.parametrize(
    ("words", "name"),
    [("any child safety issues", "child_safety"), ("safety", "physical_safety"), ("hidden fees", "deceptive_billing")],
)
def test_a_concern_is_found_by_alias_or_theme(reported, words, name):
    rows = flagged(reported)
    assert find_concerns(reported, concern=words).review_keys == rows["review"][rows["concern"] == name].tolist()


def test_an_unknown_concern_is_an_error_that_lists_the_known(reported):
    with pytest.raises(SorespotError, match="accessibility, child_safety"):
        find_concerns(reported, concern="carbon footprint")


def test_a_quote_leaves_out_contact_details(load):
    text = "My account was hacked and they stole my personal data, write to jo@example.com"
    (quote,) = find_concerns(load(reviews([text])), concern="privacy").quotes
    assert quote.quote in text
    assert "@" not in quote.quote


def test_child_safety_assesses_each_app_and_never_says_safe(load):
    workspace = load(reviews([REPORTS["child_safety"], *HARMLESS]) + reviews(HARMLESS, "Puddlehop"), "games")
    both, quiet = child_safety(workspace), child_safety(workspace, filter={"apps": ["Puddlehop"]})
    assert [row[:3] for row in both.tables[0].rows] == [
        ["Ferrywick", "Isolated reports", Tally(count=1, of=5, share=0.2)],
        ["Puddlehop", "No reports found", Tally(count=0, of=4, share=0)],
    ]
    assert both.tables[1].rows[0][0] == "Contact with strangers"
    assert [quote.quote for quote in quiet.quotes] == [HARMLESS[0]]
    assert "safe" not in quiet.model_dump_json().lower()
    assert not quiet.summarise


def test_nli_decides_a_concern_of_the_users(battery):
    assert any("pending" in note for note in find_concerns(battery, concern="battery drain").notes)
    give_second_opinions(battery)
    finding = find_concerns(battery, concern="battery drain")
    assert {quote.quote for quote in finding.quotes} == set(BATTERY[:3])
    assert all("NLI" in quote.note for quote in finding.quotes)
    assert not any("pending" in note for note in finding.notes)


def test_opinions_resume_survive_an_import_and_go_with_their_review(battery, load):
    def interrupt(step, done, total):
        if step == NLI_STEP and done:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        give_second_opinions(battery, interrupt)
    assert candidates(battery)["nli"].count() >= len(BATTERY)
    steps = set()
    give_second_opinions(battery, lambda step, done, total: steps.add(step))
    assert steps <= {MODEL_STEP}
    assert pending_opinions(battery) == 0

    before = candidates(battery)
    load([Review("Ferrywick", "new", "Lovely.")])
    pd.testing.assert_frame_equal(candidates(battery), before)
    define(battery, "battery_drain", "- The app uses too much battery.\n")
    assert candidates(battery).query("concern == 'battery_drain'")["nli"].isna().all()
    remove_app(battery, "Ferrywick")
    assert candidates(battery).empty


def test_the_language_model_sees_what_nli_leaves_in_doubt(battery):
    first = int(candidates(battery).query("concern == 'battery_drain'")["review"].iloc[0])
    give_second_opinions(battery)
    weights = fitted_weights()[UNLABELLED]
    with battery.write() as db:
        db.execute(
            "UPDATE concern_candidates SET screen = ?, nli = ?, model = NULL WHERE (review, concern) = (?, ?)",
            (weights.screen.centre, weights.nli.centre, first, "battery_drain"),
        )
    assert pending_opinions(battery) == 1
    give_second_opinions(battery)
    assert candidates(battery).query("review == @first")["model"].notna().all()


def test_opinions_wait_for_a_question(battery):
    started = threading.Event()
    worker = threading.Thread(target=give_second_opinions, args=(battery, lambda *_: started.set()))
    with question_first():
        worker.start()
        started.wait()
        worker.join(1)
        assert candidates(battery)["nli"].isna().all()
    worker.join()
    assert pending_opinions(battery) == 0


def test_a_missing_model_leaves_the_screens_verdicts(battery, monkeypatch):
    monkeypatch.setattr(nli, "MODEL", "not a model's name")
    before = raised(battery)
    with pytest.raises(SorespotError, match="model hub"):
        give_second_opinions(battery)
    assert (BATTERY[0], "battery_drain") in before
    assert raised(battery) == before
    assert pending_opinions(battery)


def test_the_budget_is_a_setting(battery, monkeypatch):
    assert (budget("nli", 100), budget("nli", 100_000), budget("model", 100_000, scale=3)) == (50, 500, 150)
    monkeypatch.setenv("SORESPOT_OPINIONS", "0")
    assert pending_opinions(battery) == 0
    monkeypatch.setenv("SORESPOT_OPINIONS", "lots")
    with pytest.raises(SorespotError, match="SORESPOT_OPINIONS"):
        pending_opinions(battery)


@pytest.mark.parametrize("content", ["", "hypotheses: []", "hypotheses: [a", "- {text: Slow., categories: [cars]}"])
def test_a_bad_concern_file_is_named(tmp_path, content):
    (tmp_path / "mine.yaml").write_text(content)
    with pytest.raises(SorespotError, match=r"mine\.yaml"):
        load_concerns(tmp_path)


def test_a_concern_can_be_limited_to_categories(battery):
    define(battery, "battery_drain", "- {text: The app drains the battery., categories: [games]}\n")
    assert "battery_drain" not in set(candidates(battery)["concern"])


def test_only_the_last_message_depends_on_the_review():
    one, other = (few_shot(load_concerns()["privacy"], text) for text in ("Fine.", "{reports} yes"))
    assert one[:-1] == other[:-1]
    assert other[-1]["content"] == "{reports} yes"


def test_the_published_method_checks_every_review(load, monkeypatch):
    workspace = load(reviews(["They sell personal data."]), "other")
    for name in REPORTS:
        define(workspace, name, "- The map is slow.\n" + "- Personal data is sold.\n" * (name == "privacy"))
    monkeypatch.setenv("SORESPOT_CONCERN_METHOD", "published")
    assert pending_opinions(workspace) == len(REPORTS)
    give_second_opinions(workspace)
    passed = workspace.db.execute("SELECT concern, hypothesis FROM published_verdicts WHERE model IS NOT NULL")
    assert dict(passed) == {"privacy": "Personal data is sold."}
    assert pending_opinions(workspace) == 0
    with workspace.write() as db:
        db.execute("UPDATE published_verdicts SET model = iif(concern = 'accessibility', 1, -1)")
    assert flagged(workspace)[["concern", "stages"]].to_numpy().tolist() == [
        ["accessibility", "NLI and language model"]
    ]


@pytest.mark.parametrize(
    ("chances", "passes"),
    [([0.9], True), ([0.8] * 2, False), ([0.8] * 3, True), ([0.72] * 4, False), ([0.72] * 5, True)],
)
def test_the_published_vote(chances, passes):
    assert passes_vote(np.array(chances)) == passes


@settings(derandomize=True, deadline=None, max_examples=30)
@given(
    st.lists(st.tuples(st.sampled_from(["privacy", "accessibility", "mine"]), st.floats(-4, 4), st.floats(-9, 9))),
    st.integers(0, 5),
)
def test_an_opinion_never_changes_which_reviews_are_due_one(rows, most):
    given = pd.DataFrame(rows, columns=["concern", "screen", "nli"]).astype({"screen": float, "nli": float})
    given = given.assign(learned=given["concern"] != "mine", model=np.nan)
    due = doubtful(given.assign(nli=np.nan), "nli", most)
    assert due.index.equals(doubtful(given, "nli", most).index)
    assert due["learned"].sum() <= most
    assert (log_odds(given.assign(nli=given["nli"] + 1)) >= log_odds(given)).all()
