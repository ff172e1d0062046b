import json
import logging
import threading

import pytest
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec, rsa
from store_stand_in import TOKEN, StandIn

from sorespot.analysis.errors import SorespotError
from sorespot.indexes.sources.fetch_pages import APPLE_KEY, PLAY_KEY
from sorespot.indexes.sources.fetch_targets import Target, parse_target
from sorespot.indexes.sources.fetching import fetch, tracked_apps

PLAY = "https://play.google.com/store/apps/details?id=com.example.run&hl=en"
APPLE = "https://apps.apple.com/de/app/stride-lark/id123456789?see-all=reviews"


@pytest.fixture
def server(monkeypatch):
    for name in (PLAY_KEY, *APPLE_KEY):
        monkeypatch.delenv(name, raising=False)
    with StandIn() as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.released.set()
        server.shutdown()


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
    play = Target("google_play", "com.example.run", "", "com.example.run")
    assert {parse_target(text) for text in (PLAY, "com.example.run", "market://details?id=com.example.run")} == {play}
    assert parse_target(APPLE) == Target("app_store", "123456789", "de", "Stride Lark")
    assert parse_target(" id123456789", "UK") == Target("app_store", "123456789", "gb", "id123456789")
    for text in ("my app", "https://example.com/app/id123456789", "https://example.com/?id=com.example.run"):
        with pytest.raises(SorespotError, match="not a store link or id"):
            parse_target(text)


def test_both_stores_are_paged_tracked_and_refreshed(workspace, server):
    with pytest.raises(SorespotError, match="No app is tracked"):
        fetch(workspace, None, http=server.client())
    server.faults = {1: [429]}
    assert fetch(workspace, PLAY, http=server.client()).complete
    assert fetch(workspace, APPLE, app="Mine", http=server.client()).complete
    assert len(stored(workspace)) == 10
    assert set(stored(workspace, "app, store, country, rating, version")) == {
        ("com.example.run", "google_play", None, 2, "1.10"),
        ("Mine", "app_store", "de", 2, "1.10"),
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
    [(PLAY, 429, "limiting requests"), (APPLE, 503, "having trouble"), (PLAY, "hang", "could not be reached in time")],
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


def test_a_limit_keeps_the_newest(workspace, server):
    report = fetch(workspace, PLAY, limit=3, http=server.client())
    assert stored(workspace) == [("901",), ("902",), ("903",)]
    assert any("newest 3 reviews" in line for line in report.describe())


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
