import json
import logging
import sqlite3
import threading
from contextlib import closing

import pytest
from command_line import exported, sorespot
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec, rsa
from store_stand_in import TOKEN, StandIn

from sorespot.analysis.errors import SorespotError
from sorespot.indexes.sources.fetch_clients import APPLE_KEY, PLAY_KEY
from sorespot.indexes.sources.fetch_targets import DEFAULT_PARTS, Target, parse_target
from sorespot.indexes.sources.fetching import fetch, tracked_apps
from sorespot.indexes.store.imports import delete_import
from sorespot.indexes.store.workspace import DATABASE, MIGRATIONS, Workspace

PLAY = "https://play.google.com/store/apps/details?id=com.example.run&hl=en"
APPLE = "https://apps.apple.com/de/app/stride-lark/id123456789?see-all=reviews"


@pytest.fixture
def server(monkeypatch):
    for name in (PLAY_KEY, *APPLE_KEY):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr("sorespot.indexes.sources.fetch_clients.THROTTLE_WAITS", [0])
    with StandIn() as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.released.set()
        server.shutdown()


@pytest.fixture
def unanalysed(monkeypatch):
    monkeypatch.setattr("sorespot.indexes.sources.fetching.catch_up", lambda *_: None)


@pytest.fixture
def keys(server, tmp_path, monkeypatch):
    def pem(key):
        form = (serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
        return key.private_bytes(*form).decode()

    google, apple = pem(rsa.generate_private_key(65537, 2048)), pem(ec.generate_private_key(ec.SECP256R1()))
    (tmp_path / "play.json").write_text(json.dumps({"client_email": "account@example.com", "private_key": google}))
    (tmp_path / "apple.p8").write_text(apple)
    values = (tmp_path / "play.json", "KEYID12345", "issuer-6789", tmp_path / "apple.p8")
    for name, value in zip((PLAY_KEY, *APPLE_KEY), values, strict=True):
        monkeypatch.setenv(name, str(value))
    return [TOKEN, "KEYID12345", "issuer-6789", google.splitlines()[3], apple.splitlines()[2]]


def stored(workspace, columns="id"):
    return [tuple(row) for row in workspace.db.execute(f"SELECT {columns} FROM reviews ORDER BY id")]


def on_disk(workspace):
    return b"".join(path.read_bytes() for path in workspace.folder.rglob("*") if path.is_file())


def test_links_and_ids():
    play = Target("google_play", "com.example.run", (), "com.example.run")
    assert {parse_target(text) for text in ("com.example.run", "market://details?id=com.example.run")} == {play}
    assert [parse_target(PLAY.replace("=en", f"={code}")).parts for code in ("pt_BR", "zh_HK")] == [("pt",), ("zh-TW",)]
    assert parse_target(APPLE) == Target("app_store", "123456789", ("de",), "Stride Lark")
    assert parse_target(" id123456789") == Target("app_store", "123456789", (), "id123456789")
    for text in ("my app", "https://example.com/app/id123456789", "https://example.com/?id=com.example.run"):
        with pytest.raises(SorespotError, match="not a store link or id"):
            parse_target(text)


def test_both_stores_are_paged_tracked_and_refreshed(workspace, server):
    with pytest.raises(SorespotError, match="No app is tracked"):
        fetch(workspace, None, http=server.client())
    server.faults = {1: [429], 2: ["throttle"]}
    assert fetch(workspace, PLAY, http=server.client()).complete
    assert fetch(workspace, APPLE, app="Mine", http=server.client()).complete
    assert len(stored(workspace)) == 10
    assert set(stored(workspace, "app, store, country, rating, version, likes, reply")) == {
        ("com.example.run", "google_play", None, 2, "1.10", 3, "Thanks"),
        ("Mine", "app_store", "de", 2, "1.10", 3, None),
    }

    server.pages[0].insert(0, 0)
    server.requests.clear()
    report = fetch(workspace, None, http=server.client())
    assert (report.complete, [each.added for each in report.imports]) == (True, [1, 1])
    assert ("play_web", 1) not in server.requests  # older than the last fetch
    assert workspace.db.execute("SELECT count(*) FROM review_findings").fetchone()[0] == 12
    assert b"Unstoredname" not in on_disk(workspace)


@pytest.mark.parametrize(
    ("target", "fault", "cause"),
    [
        (PLAY, 429, "limiting requests"),
        (PLAY, "throttle", "limiting requests"),
        (APPLE, 503, "having trouble"),
        (PLAY, "hang", "could not be reached in time"),
    ],
)
def test_a_partial_fetch_says_so_and_the_next_one_fills_the_gap(workspace, server, target, fault, cause):
    server.faults = {1: [fault] * 2}
    report = fetch(workspace, target, http=server.client(timeout=1))
    assert (report.complete, len(stored(workspace))) == (False, 2)
    assert "Only part" in report.describe()[-1] and cause in report.describe()[-1]
    assert fetch(workspace, None, http=server.client()).complete
    assert len(stored(workspace)) == 5


def test_an_empty_fetch_says_so_and_removes_nothing(workspace, server):
    fetch(workspace, APPLE, http=server.client())
    server.pages = [[]]
    for target in (None, PLAY):
        report = fetch(workspace, target, http=server.client())
        assert not report.complete and "sent no reviews" in report.describe()[0]
    assert (len(stored(workspace)), len(tracked_apps(workspace))) == (5, 1)


def test_repeated_pages_end_the_fetch_without_duplicates(workspace, server):
    server.pages = [[1, 2], *[[2, 3]] * 50]
    report = fetch(workspace, PLAY, http=server.client())
    assert "the same page" in report.problems[0]
    assert (len(stored(workspace)), len(server.requests)) == (3, 5)


def test_languages_and_countries_on_the_command_line(workspace, server, monkeypatch):
    monkeypatch.setattr("sorespot.indexes.sources.fetching.HttpClient", lambda **_: server.client())
    server.parts = {"de": [[11], [12]], "fi": [[13]], "gb": [[14]], "fr": []}
    run = sorespot("fetch", PLAY.replace("=en", "=fi_FI"), "--quick")
    assert run.status == 0 and server.asked == {"fi", *DEFAULT_PARTS["google_play"]}
    assert "Languages: en (5), de (2), fi (1); none in es, pt," in run.out
    run = sorespot("fetch", APPLE, "--country", "UK,fr", "--country", "us", "--quick")
    assert "Countries: us (5), gb (1); none in fr. Other countries were not asked for." in run.out

    server.parts |= {"fi": [[0, 13]], "gb": [[0, 14]]}
    assert sorespot("fetch", "--quick").out.count("1 added") == 2
    assert [record["likes"] for record in exported(workspace.folder)] == [3] * 16

    server.asked.clear()
    assert sorespot("fetch", PLAY, "--language", "sv,de", "--quick").status == 0
    assert server.asked == {"sv", "de"}
    for wrong, remedy in (((PLAY, "--country", "de"), "Give languages"), ((APPLE, "--country", "en"), "'en' is not")):
        assert remedy in sorespot("fetch", *wrong).err


def test_a_limit_keeps_the_newest_of_all_languages_and_the_next_fetch_fills_its_gap(workspace, server, unanalysed):
    server.pages, server.parts = [[11, 13], [14, 15], [16]], {"de": [[12, 17]]}
    report = fetch(workspace, PLAY, limit=3, http=server.client())
    assert stored(workspace) == [("911",), ("912",), ("913",)]
    assert any("newest 3 reviews" in line and "fills the gap" in line for line in report.describe())
    fetch(workspace, None, http=server.client())
    assert len(stored(workspace)) == 7

    server.pages[:0] = [[1, 2], [3, 4], [5, 6]]
    fetch(workspace, None, limit=1, http=server.client())
    assert len(stored(workspace)) == 8
    fetch(workspace, None, http=server.client())
    assert len(stored(workspace)) == 13


def test_every_language_ends_at_one_date_and_an_undone_fetch_is_made_again(workspace, server, unanalysed, monkeypatch):
    monkeypatch.setattr("sorespot.indexes.sources.fetch_pages.FIRST_FETCH", 3)
    server.pages, server.parts = [[1, 3], [4, 5], [6]], {"de": [[2, 90]]}
    for target in (PLAY, None):
        fetch(workspace, target, http=server.client())
        assert stored(workspace) == [("901",), ("902",), ("903",)]
    fetch(workspace, None, limit=99, http=server.client())
    assert len(stored(workspace)) == 7
    delete_import(workspace, None)
    server.requests.clear()
    fetch(workspace, None, http=server.client())
    assert ("play_web", 1) in server.requests


def test_credentials_added_later_bring_the_older_reviews_once(workspace, server, unanalysed, request):
    server.parts = {"de": [[1, 2]]}
    fetch(workspace, APPLE, http=server.client())
    request.getfixturevalue("keys")
    assert "  Asked for every country." in fetch(workspace, None, http=server.client()).describe()
    assert len(stored(workspace)) == 5
    server.requests.clear()
    fetch(workspace, None, http=server.client())
    assert server.requests == [("apple_api", 0)]


def test_apps_tracked_by_the_first_release_are_fetched_again_in_every_language(tmp_path, server, unanalysed):
    with closing(sqlite3.connect(tmp_path / DATABASE)) as db:
        db.executescript(
            "".join(script.read_text("utf-8") for script in MIGRATIONS[:4])
            + """PRAGMA user_version = 4; INSERT INTO apps (app, name) VALUES ('Run', 'Run');
            INSERT INTO tracked_apps VALUES ('google_play', 'com.example.run', '', 'Run', strftime('%s', 'now')),
                ('app_store', '123456789', 'de', 'Run', NULL);"""
        )
    workspace = Workspace(tmp_path)
    assert [target.parts for target in tracked_apps(workspace)] == [DEFAULT_PARTS["google_play"], ("de",)]
    assert fetch(workspace, None, http=server.client()).complete
    assert len(stored(workspace)) == 10


def test_the_owners_credentials_are_used_and_kept_nowhere(workspace, server, keys, caplog):
    caplog.set_level(logging.DEBUG)
    reports = [fetch(workspace, target, http=server.client()) for target in (PLAY, APPLE)]
    rows = stored(workspace, "id, os, reply, country")
    assert all(report.complete for report in reports) and len(rows) == 10
    assert (rows[0], rows[-1]) == (("901", "Android 15 (API 35)", "Sorry", None), ("api-905", None, None, "de"))
    written = on_disk(workspace) + f"{caplog.text}{[report.describe() for report in reports]}".encode()
    assert [secret for secret in keys if secret.encode() in written] == []


def test_a_rivals_app_is_fetched_publicly_despite_credentials(workspace, server, keys):
    server.owner_status = 403
    report = fetch(workspace, APPLE, http=server.client())
    assert report.complete and len(stored(workspace)) == 5
    assert any("no access to this app" in line for line in report.describe())


def test_a_key_pasted_in_place_of_its_path_is_not_repeated(workspace, server, monkeypatch):
    monkeypatch.setenv(PLAY_KEY, '{"private_key": "pasted-secret"}')
    with pytest.raises(SorespotError, match=PLAY_KEY) as raised:
        fetch(workspace, PLAY, http=server.client())
    assert "pasted-secret" not in str(raised.value) and server.requests == []
