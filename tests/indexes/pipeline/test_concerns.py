import subprocess
import sys
import threading

import pandas as pd
import pytest
from reported_concerns import ASSAULTED, HARMLESS, REPORTS, STALKED, define, raised, reviews

from sorespot.analysis.concerns import nli
from sorespot.analysis.concerns.cascade import budget
from sorespot.analysis.errors import SorespotError
from sorespot.analysis.language_model import question_first
from sorespot.indexes.pipeline.concerns import candidates, flagged
from sorespot.indexes.pipeline.second_opinions import MODEL_STEP, NLI_STEP, give_second_opinions, pending_opinions
from sorespot.indexes.store.apps import remove_app, set_category
from sorespot.indexes.store.concerns import with_passages
from sorespot.indexes.store.review import Review
from sorespot.tools.risk.find_concerns import find_concerns

BATTERY = [
    "This app drains my battery.",
    "It drains the battery in two hours.",
    "Huge battery drain since the update.",
    "The app does not drain the battery.",
]


@pytest.fixture
def reported(load):
    return load(reviews([*REPORTS.values(), *HARMLESS]), "transport")


@pytest.fixture
def battery(load):
    """A concern of the user's, defined after the import."""
    workspace = load(reviews([*BATTERY, *HARMLESS]), "productivity")
    define(workspace, "battery_drain", "hypotheses:\n  - The app drains the battery.\n")
    return workspace


def test_the_screen_alone_flags_plain_reports_and_nothing_harmless(reported):
    found = raised(reported)
    assert found >= {(text, name) for name, text in REPORTS.items()}
    assert not {text for text, _ in found} & set(HARMLESS)


def test_the_flags_of_some_reviews_are_those_that_they_have_among_all(reported):
    everything = flagged(reported)
    some = everything["review"][:2].tolist()
    expected = everything[everything["review"].isin(some)].reset_index(drop=True)
    pd.testing.assert_frame_equal(flagged(reported, some), expected)
    assert flagged(reported, []).empty


def test_violence_between_users_is_flagged_and_its_look_alikes_are_not(load):
    look_alikes = [
        "I was banned for no reason, I never threatened anyone.",
        "Someone reported me for being underage when I am 19.",
        "These prices are killing me.",
    ]
    found = raised(load(reviews([STALKED, ASSAULTED, *look_alikes]), "social"))
    assert found >= {(STALKED, "physical_safety"), (ASSAULTED, "physical_safety")}
    assert not {text for text, _ in found} & set(look_alikes)


def test_a_telling_word_earns_a_reading_with_the_neighbouring_sentences(load):
    before, after = "The map is pretty and loads fast. " * 19, "I also like the tunes. " * 19
    text = f"{before}The garden is green. The beanstalk has a tall stalk. It is fun to water. {after}"
    workspace = load(reviews([text, *HARMLESS]), "games")
    (passage,) = with_passages(workspace, candidates(workspace).query("concern == 'physical_safety'"))["passage"]
    assert "fast. The garden is green. The beanstalk has a tall stalk. It is fun to water. I also" in passage
    assert len(passage) < len(text) / 2
    assert pending_opinions(workspace)
    assert not raised(workspace)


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


def test_nli_decides_a_concern_of_the_users(battery):
    assert any("pending" in note for note in find_concerns(battery, concern="battery drain").notes)
    give_second_opinions(battery)
    finding = find_concerns(battery, concern="battery drain")
    assert {quote.quote for quote in finding.quotes} == set(BATTERY[:3])
    assert not any("pending" in note for note in finding.notes)
    assert candidates(battery).query("concern == 'battery_drain'")["denied"].tolist() == [False, False, False, True]


def test_the_language_model_reads_what_nli_leaves_in_doubt(battery):
    assert len(candidates(battery)) >= len(BATTERY)
    with battery.write() as db:
        db.execute("UPDATE concern_candidates SET screen = 0, nli = 0")
    due = pending_opinions(battery)
    give_second_opinions(battery)
    assert candidates(battery)["model"].count() == due > 0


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
    assert budget("nli", 100) < budget("nli", 100_000) == budget("nli", 100_000, scale=3) / 3
    monkeypatch.setenv("SORESPOT_OPINIONS", "0")
    assert pending_opinions(battery) == 0
    assert any(note.startswith("Still unread: 4 ") for note in find_concerns(battery, concern="battery drain").notes)
    monkeypatch.setenv("SORESPOT_OPINIONS", "lots")
    with pytest.raises(SorespotError, match="SORESPOT_OPINIONS"):
        pending_opinions(battery)


def test_a_concern_can_be_limited_to_categories(battery):
    define(battery, "battery_drain", "- {text: The app drains the battery., categories: [games]}\n")
    assert "battery_drain" not in set(candidates(battery)["concern"])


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
    assert flagged(workspace)["concern"].tolist() == ["accessibility"]
