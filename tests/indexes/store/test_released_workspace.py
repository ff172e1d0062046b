"""A workspace stored by sorespot 0.1.0 opens whole. Never remake the fixture with newer code.

It is the sample, after these edits: "can't log in" renamed to "sign-in trouble", "lost progress" and "lost streaks"
merged into "lost data", "battery drain" hidden, "customer support" tracked, Stridelark marked as one's own, Pacewick
renamed to "Pacewick Run", and a conversation called "kept".
"""

import csv
import shutil
from collections import Counter
from pathlib import Path

import pytest
from command_line import exported, sorespot
from quick_import import store, stored

from sorespot.assistant.assistant import Assistant
from sorespot.assistant.conversation import history
from sorespot.indexes.sources.sample import SAMPLE
from sorespot.indexes.store.apps import remove_app
from sorespot.indexes.store.imports import delete_import, recent_imports
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.tool import all_tools
from sorespot.ui.markdown import render_answer

RELEASED = Path(__file__).parents[2] / "fixtures" / "workspace-0.1.0.tar.xz"


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory):
    """Opened as its user would open it, so that whatever newer code analyses again has been."""
    home = tmp_path_factory.mktemp("released")
    shutil.unpack_archive(RELEASED, home / "sample", filter="data")
    opened = sorespot("apps", "--sample", "--workspace", home)
    assert opened.status == 0, opened.err
    return home / "sample"


@pytest.fixture
def released(upgraded, tmp_path):
    return Workspace(shutil.copytree(upgraded, tmp_path / "released"))


def frustrations(workspace):
    return all_tools()["rank_frustrations"](workspace, limit=50).subjects


def about(workspace, subject):
    return len(all_tools()["count_reviews"](workspace, subject=subject).review_keys)


def test_every_review_is_there_and_analysed(released):
    records = exported(released.folder)
    with SAMPLE.open(encoding="utf-8", newline="") as file:
        assert Counter(record["text"] or "" for record in records) == Counter(r["text"] for r in csv.DictReader(file))
    review = next(record for record in records if record["id"] == "stridelark-133")
    assert (review["rating"], review["date"][:10], review["version"]) == (1, "2026-10-13", "4.2.0")
    assert review["sentences"][0]["kind"] == "bug"
    assert "sign-in trouble" in review["topic_names"]


def test_it_is_exported_even_if_it_cannot_be_written(tmp_path, monkeypatch):
    shutil.unpack_archive(RELEASED, tmp_path / "locked", filter="data")
    database = tmp_path / "locked" / "reviews.sqlite"
    before = database.read_bytes()
    monkeypatch.setattr("os.access", lambda path, mode: path != database)
    records = exported(database.parent)
    assert len(records) == 330 and any(record["concerns"] for record in records)
    assert database.read_bytes() == before


def test_the_apps_keep_their_settings(released):
    listing = sorespot("apps", "--workspace", released.folder).out
    assert "| Stridelark (yours) | health | 142 |" in listing
    assert "| Pacewick Run | health | 100 |" in listing
    assert "| Mossling Meadow | games | 88 |" in listing


def test_the_topics_keep_their_edits(released):
    names = set(frustrations(released))
    assert {"sign-in trouble", "lost data"} <= names
    assert not {"can't log in", "lost progress", "lost streaks", "battery drain"} & names
    # A newer encoder may count a little differently.
    assert about(released, "sign-in trouble") == pytest.approx(25, abs=6)
    assert about(released, "lost data") == pytest.approx(12, abs=4)


def test_the_edits_can_still_be_undone(released):
    def undo():
        return all_tools()["edit_topics"](released, action="undo").headline

    assert "customer support" in undo()
    assert "battery drain" in undo()
    assert "battery drain" in frustrations(released)


def test_removing_one_app_keeps_the_conversation_about_another(released):
    remove_app(released, "Pacewick Run")
    assert len(history(released, "kept")) == 2
    remove_app(released, "Stridelark")
    assert history(released, "kept") == []


def test_its_reviews_are_known_again_and_are_no_import_to_take_back(released):
    released.set("sample", 0)
    keys = stored(released, "key")
    assert store(released, SAMPLE.read_text("utf-8")) == (0, 0, 330)
    delete_import(released, None)
    assert (stored(released, "key"), recent_imports(released, 9)) == (keys, [])


def test_the_concerns_are_found_again(released):
    assert {"privacy", "child_safety"} <= {name for record in exported(released.folder) for name in record["concerns"]}


def test_search_works(released):
    best = sorespot("search", "charged twice", "--json", "--limit", 3, "--workspace", released.folder).records
    assert len(best) == 3
    assert "charged" in f"{best[0]['title']} {best[0]['text']}".lower()


def test_the_conversation_is_shown_as_it_was_and_goes_on(released):
    ranking, examples = history(released, "kept")
    assert ranking.question == "top bugs for Stridelark"
    assert "| 1 | sign-in trouble | 22 | 15.5% | 1.27 | falling |" in render_answer(ranking)
    assert examples.findings[0].quotes[0].id == "stridelark-133"

    *_, answer = Assistant(released).ask("summarise the second one", "kept", brief=True)
    count = sum(
        "app crashes" in each["topic_names"] for each in exported(released.folder) if each["app"] == "Stridelark"
    )
    assert count == pytest.approx(15, abs=2)
    assert answer.findings[0].headline.startswith(f"{count} of 142") and "“app crashes”" in answer.findings[0].headline
    assert {quote.app for quote in answer.findings[0].quotes} == {"Stridelark"}
