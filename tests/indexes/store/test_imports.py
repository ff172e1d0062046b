"""Correcting an import, taking one back, and removing an app."""

import os
import shutil
import sqlite3
import subprocess
import sys

import pytest
from command_line import exported, sample_file, sorespot
from quick_import import store, stored

from sorespot.analysis.errors import SorespotError
from sorespot.indexes.pipeline.catch_up import catch_up
from sorespot.indexes.store.apps import remove_app, rename_app, set_category, set_own
from sorespot.indexes.store.frames import UNGROUPED, all_remarks, all_reviews
from sorespot.indexes.store.imports import delete_import, recent_imports
from sorespot.indexes.store.removal import finish_removals
from sorespot.indexes.store.review import REVIEW_FIELDS
from sorespot.indexes.store.topic_edits import rename_topic
from sorespot.indexes.store.topic_history import undo_edit

EVERYTHING = ", ".join([*REVIEW_FIELDS, "name", "category", "own"])


def survey(ids):
    return [
        {
            "id": ids.format(at),
            "comment": f"Agent's note on ticket {at}",
            "said": f"The map went blank {at} times",
            "rating": 1 + at % 5,
            "date": f"{1 + at % 12:02}/{1 + at // 2:02}/2026",
            "written": f"2025-01-{1 + at:02}",
        }
        for at in range(24)
    ]


def on_disk(workspace, text):
    return any(text in path.read_bytes() for path in workspace.folder.rglob("*") if path.is_file())


@pytest.mark.parametrize("ids", ["", "{}", "gp:AOqp7x{}Zk"])
@pytest.mark.parametrize(
    "options", [{"text": "said"}, {"date": "written"}, {"rating": ""}, {"id": ""}, {"date_order": "mdy"}, {"app": "B"}]
)
def test_the_same_file_with_new_options_replaces_what_it_brought(workspace, tmp_path, ids, options):
    store(workspace, survey(ids), date_order="dmy")
    wrong = stored(workspace, EVERYTHING)
    assert sum(store(workspace, survey(ids), **{"date_order": "dmy"} | options)) == 24

    fresh = type(workspace)(tmp_path / "fresh")
    store(fresh, survey(ids), **{"date_order": "dmy"} | options)
    assert set(stored(workspace, EVERYTHING)) == set(stored(fresh, EVERYTHING))
    assert workspace.db.execute("SELECT count(*) FROM apps").fetchone()[0] == 1
    delete_import(workspace, None)
    assert set(stored(workspace, EVERYTHING)) == set(wrong)


def test_a_correction_keeps_the_keys_of_unchanged_text_and_other_files_reviews(workspace):
    store(workspace, "text\nFrom another file\n", "other.csv", "app")
    store(workspace, survey(""), date_order="dmy")
    before = stored(workspace, "key, text")
    store(workspace, survey(""), date="written", rating="")
    assert stored(workspace, "key, text") == before


def test_undoing_restores_what_was_replaced(workspace):
    store(workspace, "id,text,rating,date\ngp:a,Broken,1,2026-03-01\ngp:b,Fine,4,2026-03-02\n", category="health")
    before = stored(workspace, EVERYTHING)
    later = "id,text,rating,date,reply\ngp:a,Fixed,5,2026-04-01,\ngp:b,Fine,4,2026-03-02,Thanks\ngp:c,New,3,,\n"
    assert store(workspace, later, category="games") == (1, 2, 0)
    _, undone = delete_import(workspace, None)
    assert (undone.removed, undone.restored) == (1, 2)
    assert sorted(stored(workspace, EVERYTHING)) == sorted(before)

    delete_import(workspace, None)
    for table in ("apps", "reviews", "imported_rows"):
        assert workspace.db.execute(f"SELECT * FROM {table}").fetchall() == []
    with pytest.raises(SorespotError, match="no import to take back"):
        delete_import(workspace, None)


def test_undoing_an_earlier_import_keeps_what_a_later_one_also_brought(workspace):
    store(workspace, "text,rating\na,1\nb,2\n")
    store(workspace, "text\nb\nc\n")
    delete_import(workspace, recent_imports(workspace, 2)[1].key)
    assert stored(workspace, "text, rating") == [("b", None), ("c", None)]


def test_undoing_a_move_brings_the_app_back_with_its_settings(workspace):
    store(workspace, "text\na\n")
    rename_app(workspace, "app", "Mine")
    set_own(workspace, "Mine", True)
    set_category(workspace, "Mine", "health")
    store(workspace, "text\na\n", app="Typo")
    assert stored(workspace, "name") == ["Typo"]
    delete_import(workspace, None)
    assert stored(workspace, "name, category, own") == [("Mine", "health", 1)]


def test_no_undo_brings_back_a_removed_app(workspace):
    store(workspace, "app,text\nKeeper,fine\nLeaver,zqxglyph one\n", "both.csv")
    store(workspace, "text\nzqxglyph two\n", "misnamed.csv")
    store(workspace, "text\nzqxglyph two\n", "misnamed.csv", "Leaver")
    remove_app(workspace, "Leaver")
    finish_removals(workspace)
    assert not on_disk(workspace, b"zqxglyph")
    assert not on_disk(workspace, b"Leaver")
    assert [(each.sources, each.apps) for each in recent_imports(workspace, 9)] == [(["both.csv"], ["Keeper"])]


def test_a_removed_app_leaves_no_topic_name_or_undo_entry(sample_copy):
    remarks = all_remarks(sample_copy).join(all_reviews(sample_copy)["app"], on="review")
    apps = remarks[remarks["topic"] != UNGROUPED].groupby("topic")["app"].agg(set)
    its_own = int(apps.index[apps == {"Mossling Meadow"}][0])
    anothers = int(next(topic for topic, each in apps.items() if "Mossling Meadow" not in each))
    rename_topic(sample_copy, anothers, "a kept name")
    rename_topic(sample_copy, its_own, "zqxglyph")
    remove_app(sample_copy, "Mossling Meadow")
    catch_up(sample_copy)
    assert not on_disk(sample_copy, b"zqxglyph")
    assert "a kept name" in undo_edit(sample_copy)


def test_a_removal_that_ran_out_of_room_finishes_on_a_retry(sample_copy, monkeypatch):
    class FullDisk(sqlite3.Connection):
        def executescript(self, script):
            if "VACUUM" in script:
                raise sqlite3.OperationalError("database or disk is full")
            return super().executescript(script)

    connect, command = sqlite3.connect, ("apps", "remove", "Pacewick", "--yes", "--workspace", sample_copy.folder)
    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", lambda *args, **options: connect(*args, **options, factory=FullDisk))
        failed = sorespot(*command)
    assert (failed.status, "Free some space" in failed.err) == (1, True)
    assert sorespot(*command).status == 0
    assert not on_disk(sample_copy, b"pacewick-")
    assert "No reviews of Pacewick" in sorespot(*command).err


def test_undo_on_the_command_line_leaves_the_workspace_as_it_was(workspace, tmp_path):
    first, second = (sample_file(tmp_path / f"{app}.csv", app, 12) for app in ("Pacewick", "Mossling Meadow"))
    sorespot("import", first, "--quick")
    before = exported(workspace.folder)
    sorespot("import", second, "--quick")
    assert sorespot("import", second, "--undo").status == 2
    assert "(Mossling Meadow.csv): 12 reviews removed, 0 restored." in sorespot("import", "--undo").out
    assert exported(workspace.folder) == before
    assert not on_disk(workspace, b"Mossling")


def test_a_read_only_workspace_is_exported_and_refuses_changes(sample, tmp_path):
    folder = shutil.copytree(sample.folder, tmp_path / "locked")
    for path in [folder, *folder.rglob("*")]:
        path.chmod(0o555)
    # In a namespace of its own, root obeys permissions too.
    command = ["unshare", "--user"] * (os.geteuid() == 0) + [sys.executable, "-c"]
    if subprocess.run([*command, "pass"], capture_output=True).returncode:
        pytest.skip("user namespaces are not permitted here")
    command.append("import sys; from sorespot.ui.cli import main; sys.exit(main())")

    def run(*args):
        return subprocess.run([*command, *args, "--workspace", folder], capture_output=True, text=True)

    export = run("export", "--format", "jsonl")
    assert export.stdout == sorespot("export", "--format", "jsonl", "--workspace", sample.folder).out, export.stderr
    refused = run("apps", "rename", "Pacewick", "Other")
    assert (refused.returncode, "is read-only" in refused.stderr) == (1, True)
