"""Whatever happens to an import, the next one ends where a clean one would."""

import contextlib
import json
import multiprocessing
import os
import resource
import shutil
import signal
import sqlite3
import subprocess
import sys

import pytest
from command_line import exported, sample_file, sorespot, write_reviews

from sorespot.analysis.encoder import load_encoder
from sorespot.analysis.language_model import load_language_model
from sorespot.indexes.search.vector_index import nearest_sentences
from sorespot.indexes.store.workspace import DATABASE, Workspace


@pytest.fixture(scope="module")
def start():
    """Start a function in a process of its own, forked from one that has done the slow imports."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(
        ["sorespot.indexes.sources.importing", "sorespot.ui.terminal", "chromadb", "onnxruntime", "pytest"]
    )

    def start(function, *args):
        process = context.Process(target=function, args=args, daemon=True)
        process.start()
        return process

    return start


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    return sample_file(tmp_path_factory.mktemp("files") / "reviews.csv", "Pacewick")


@pytest.fixture(scope="module")
def clean(file, tmp_path_factory):
    folder = tmp_path_factory.mktemp("clean")
    assert import_into(folder, file).status == 0
    return folder


def import_into(folder, file):
    return sorespot("import", file, "--quick", "--workspace", folder)


def status_of(process):
    process.join(120)
    return process.exitcode


def indexed(folder):
    return nearest_sentences(Workspace(folder), load_encoder().embed(["ads"])[0], 1000) or []


def assert_recovers(folder, file, clean):
    run = import_into(folder, file)
    assert run.status == 0, run.err
    assert exported(folder) == exported(clean)
    assert len(indexed(folder)) == len(indexed(clean)) > 0


def import_until(statement, how, folder, file):
    """Send this process a signal as its import is about to commit the first transaction that ran `statement`."""
    connect, reached = sqlite3.connect, False

    def watch(sql):
        nonlocal reached
        reached = reached or statement in sql
        if reached and sql == "COMMIT":
            os.kill(os.getpid(), how)

    def watched(*args, **options):
        db = connect(*args, **options)
        db.set_trace_callback(watch)
        return db

    sqlite3.connect = watched
    import_into(folder, file)


@pytest.mark.parametrize("statement", ["INTO reviews", "INTO remarks", "INTO review_findings", "VALUES ('chroma_last'"])
def test_an_import_that_was_killed_is_finished_by_the_next(statement, start, file, clean, tmp_path):
    assert status_of(start(import_until, statement, signal.SIGKILL, tmp_path, file)) == -signal.SIGKILL
    assert_recovers(tmp_path, file, clean)


def import_with_room_for(size, folder, file, messages):
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))
    run = import_into(folder, file)
    messages.write_text(run.err)
    sys.exit(run.status)


@pytest.mark.parametrize("kilobytes", [8, 400])
def test_a_full_disk_is_named_and_damages_nothing(kilobytes, start, file, clean, tmp_path):
    folder, messages = tmp_path / "full", tmp_path / "messages"
    assert status_of(start(import_with_room_for, kilobytes * 1024, folder, file, messages)) == 1
    assert "space" in messages.read_text().splitlines()[-1].replace("workspace", "")
    assert_recovers(folder, file, clean)


def overwrite(folder):
    for path in folder.rglob("*"):
        if path.is_file():
            path.write_bytes(b"\xff" * path.stat().st_size)


@pytest.mark.parametrize("damage", [shutil.rmtree, overwrite])
def test_a_lost_or_damaged_index_is_rebuilt(damage, file, clean, tmp_path):
    folder = shutil.copytree(clean, tmp_path / "damaged")
    damage(folder / "chroma")
    found = [sorespot("search", "charged twice", "--json", "--workspace", each).records for each in (folder, clean)]
    assert found[0] == found[1] != []
    assert_recovers(folder, file, clean)


def import_and_exit(folder, file):
    sys.exit(import_into(folder, file).status)


def test_two_writers_at_once_both_succeed(start, file, clean, tmp_path):
    folder, other = tmp_path / "shared", sample_file(tmp_path / "other.csv", "Mossling Meadow", 20)
    writers = [start(import_and_exit, folder, each) for each in (file, other)]
    assert list(map(status_of, writers)) == [0, 0]

    records = exported(folder)
    assert len(records) == 60
    assert [(each["id"], each["sentences"]) for each in records if each["app"] == "Pacewick"] == [
        (each["id"], each["sentences"]) for each in exported(clean)
    ]
    assert Workspace(folder).db.execute("PRAGMA integrity_check").fetchone()[0] == "ok"
    assert len(indexed(folder)) > len(indexed(clean))


def test_a_newer_format_is_refused_and_left_alone(file, clean, tmp_path):
    database = shutil.copytree(clean, tmp_path / "newer") / DATABASE
    with contextlib.closing(sqlite3.connect(database)) as db:
        db.execute("PRAGMA user_version = 999")
    before = database.read_bytes()
    run = import_into(database.parent, file)
    assert (run.status, run.out) == (1, "")
    assert "Upgrade sorespot" in run.err
    assert database.read_bytes() == before


def test_a_removed_app_leaves_none_of_its_text_on_disk(clean, tmp_path):
    folder = shutil.copytree(clean, tmp_path / "both")
    complaints = ["never loads", "freezes every time", "will not open", "keeps crashing", "is broken again"]
    rows = [{"text": f"The zqxglyph screen {complaint}.", "rating": 1} for complaint in complaints]
    rows += [{"text": "Too many zqxglyph ads.", "rating": 1}, {"text": "You sold my zqxglyph data.", "rating": 1}]
    arguments = ["--app", "Leaver", "--category", "health", "--quick", "--workspace", folder]
    assert sorespot("import", write_reviews(tmp_path / "leaver.csv", rows), *arguments).status == 0
    asked = sorespot("ask", "Show me reviews of Leaver", "--brief", "--workspace", folder)
    assert "zqxglyph" in asked.out

    assert sorespot("apps", "remove", "Leaver", "--yes", "--workspace", folder).status == 0
    assert [path for path in folder.rglob("*") if path.is_file() and b"zqxglyph" in path.read_bytes()] == []
    assert [each["id"] for each in exported(folder)] == [each["id"] for each in exported(clean)]
    assert len(indexed(folder)) == len(indexed(clean))


OFFLINE = """
import sys
from sorespot.ui.cli import main

attempts = []
sys.addaudithook(lambda event, args: event in ("socket.connect", "socket.getaddrinfo") and attempts.append(args))
status = main(["import", sys.argv[1], "--quick"]) or main(["ask", "Where are users frustrated?", "--json"])
sys.exit(status or (f"Tried the network: {attempts}" if attempts else 0))
"""


def test_import_and_ask_need_no_network_and_try_none(file):
    isolated = ["unshare", "--map-root-user", "--net"]
    if not shutil.which("unshare") or subprocess.run([*isolated, "true"], capture_output=True).returncode:
        pytest.skip("network namespaces are not permitted here")
    model = load_language_model()  # downloads it, as the first use would
    run = subprocess.run(
        [*isolated, sys.executable, "-c", OFFLINE, file],
        capture_output=True,
        text=True,
        env=os.environ | {"LANGSMITH_TRACING": "true", "LANGSMITH_ENDPOINT": "http://127.0.0.1:9"},
    )
    assert run.returncode == 0, run.stderr
    answer = json.loads(run.stdout.splitlines()[-1])
    assert answer["tools"][0]["name"] == "rank_frustrations"
    assert answer["reviews"]
    assert answer["model"] in (model.name, None)  # a summary that fails its check is dropped
    assert "model" not in run.stderr
