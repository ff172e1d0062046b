import http.client
import socket
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from unittest.mock import patch

import httpx
import pytest
from page_server import eventually, running, uploaded_files

from sorespot.analysis.errors import SorespotError
from sorespot.indexes.store.workspace import DATABASE, Workspace
from sorespot.ui.page import serve
from sorespot.ui.page.guard import LARGEST_EVENT, LARGEST_UPLOAD, is_loopback

FILE_LIMIT = 10_000


@pytest.fixture(scope="module")
def page(tmp_path_factory):
    workspace = Workspace(tmp_path_factory.mktemp("guarded"))
    with patch("sorespot.ui.page.server.MAX_FILE_BYTES", FILE_LIMIT), running(workspace) as page:
        page.workspace = workspace
        with httpx.Client(base_url=page.url, trust_env=False) as page.client:
            yield page


@pytest.fixture
def bait():
    """A second loopback server, which nothing should ever call."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.server.calls.append(self.path)
            self.send_error(404)

        do_HEAD = do_GET

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.calls, server.url = [], f"http://127.0.0.1:{server.server_port}/reviews.csv"
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def event_data(event, first_input):
    """The address and the event's number come first."""
    return ["", 1, first_input, *[""] * (len(event["inputs"]) - 3)]


def fire(page, event, first_input):
    """Send the first event of this kind as the page's script would, and wait for its end."""
    config = page.client.get("/config").json()
    sent = (each for each in config["dependencies"] if each["backend_fn"])
    found = next(each for each in sent if any(name == event for _, name in each["targets"]))
    data = event_data(found, first_input)
    reply = page.client.post(
        "/gradio_api/queue/join", json={"data": data, "fn_index": found["id"], "session_hash": "s"}
    )
    return reply if reply.is_error else page.client.get("/gradio_api/queue/data?session_hash=s")


def as_file(path):
    return {"path": str(path), "meta": {"_type": "gradio.FileData"}}


@pytest.mark.parametrize("path", ["/", "/config", "/page/status"])
def test_only_loopback_host_names_are_answered(page, path):
    for host in (f"127.0.0.1:{page.port}", f"localhost:{page.port}", f"[::1]:{page.port}"):
        assert page.client.get(path, headers={"Host": host}).status_code == 200
    for host in ("rebound.example", "localhost.rebound.example", f"127.0.0.1.rebound.example:{page.port}"):
        assert page.client.get(path, headers={"Host": host}).status_code == 403


def test_another_site_cannot_call_the_page(page):
    assert page.client.get("/config", headers={"Origin": page.url}).status_code == 200
    for origin in ("https://other.example", "null", f"http://127.0.0.1:{page.port + 1}"):
        assert page.client.get("/config", headers={"Origin": origin}).status_code == 403
        assert page.client.post("/gradio_api/queue/join", json={}, headers={"Origin": origin}).status_code == 403
    elsewhere = {"Sec-Fetch-Site": "cross-site"}
    assert page.client.get("/page/review/1", headers=elsewhere).status_code == 403
    assert page.client.get("/", headers=elsewhere | {"Sec-Fetch-Dest": "iframe"}).status_code == 403
    assert page.client.get("/", headers=elsewhere | {"Sec-Fetch-Dest": "document"}).status_code == 200


def test_the_browser_is_told_to_load_nothing_from_elsewhere(page):
    headers = page.client.get("/").headers
    assert "default-src 'self'" in headers["Content-Security-Policy"]
    assert "HttpOnly" in headers["Set-Cookie"]
    assert "Secure" in page.client.get("/", headers={"X-Forwarded-Proto": "https"}).headers["Set-Cookie"]


def test_no_workspace_file_is_served(page):
    database = page.workspace.folder / DATABASE
    upwards = "%2E%2E/" * 12 + str(database)
    for route in (
        f"/gradio_api/file={database}",
        f"/gradio_api/file/{database}",
        f"/static/{upwards}",
        "/page/csv?set=0",
    ):
        assert page.client.get(route).status_code == 404


def test_a_file_on_the_server_cannot_be_passed_off_as_an_upload(page, tmp_path):
    private = tmp_path / "private.csv"
    private.write_text("text\nIt crashes whenever I open it\n")
    for path in (private, f"{page.uploads}/{'../' * 12}{private}"):
        assert fire(page, "upload", [as_file(path)]).status_code == 403
    assert private.exists()
    assert not page.workspace.db.execute("SELECT 1 FROM reviews").fetchone()


def test_no_url_is_fetched_for_a_visitor(page, bait):
    for route in ("file", "proxy"):
        assert page.client.get(f"/gradio_api/{route}={bait.url}").status_code == 404
    assert fire(page, "upload", [as_file(bait.url)]).status_code == 403
    assert fire(page, "submit", as_file(bait.url)).status_code == 403
    assert bait.calls == []


def test_the_store_box_does_not_open_a_link(page, bait):
    config = page.client.get("/config").json()
    box = next(each["id"] for each in config["components"] if "App Store link" in (each["props"].get("label") or ""))
    event = next(each for each in config["dependencies"] if each["inputs"][2:3] == [box])
    data = event_data(event, bait.url)
    page.client.get("/")  # for the cookie that its report is kept by
    page.client.post("/gradio_api/queue/join", json={"data": data, "fn_index": event["id"], "session_hash": "f"})
    page.client.get("/gradio_api/queue/data?session_hash=f")
    eventually(lambda: "is not a store link or id" in page.client.get("/page/status").text)
    assert bait.calls == []


def test_a_file_over_the_limit_is_refused_and_not_kept(page):
    reply = page.client.post("/gradio_api/upload", files={"files": ("big.csv", b"x" * (FILE_LIMIT + 1))})
    assert reply.status_code == 413
    assert uploaded_files(page) == []


@pytest.mark.parametrize(("route", "limit"), [("upload", LARGEST_UPLOAD), ("queue/join", LARGEST_EVENT)])
def test_an_oversized_request_is_refused_before_it_is_read(page, route, limit):
    connection = http.client.HTTPConnection("127.0.0.1", page.port)
    connection.request("POST", f"/gradio_api/{route}", headers={"Content-Length": str(limit + 1)})
    assert connection.getresponse().status == 413
    connection.close()
    assert page.client.post(f"/gradio_api/{route}", content=iter([b"{}"])).status_code == 411


@pytest.mark.parametrize("host", ["0.0.0.0", "::", "", "192.0.2.1", "laptop.example"])
def test_listening_beyond_loopback_needs_a_password(workspace, monkeypatch, host):
    monkeypatch.setenv("SORESPOT_PASSWORD", "")
    monkeypatch.setattr("sorespot.ui.page.server._listen", lambda *_: pytest.fail("it went on to listen"))
    assert not is_loopback(host)
    with pytest.raises(SorespotError, match="SORESPOT_PASSWORD"):
        serve(workspace, host, 0, open_browser=False)


def test_a_busy_port_gets_a_plain_message(workspace):
    with socket.create_server(("127.0.0.1", 0)) as busy, pytest.raises(SorespotError, match="--port"):
        serve(workspace, "127.0.0.1", busy.getsockname()[1], open_browser=False)


def test_a_password_covers_every_route_and_stopping_removes_uploads(workspace):
    right = ("anyone", "pass: wörd")
    with running(workspace, right[1]) as page, httpx.Client(base_url=page.url, trust_env=False) as client:
        for route in ("/", "/config", "/page/status", "/page/review/1"):
            assert client.get(route).status_code == 401
            assert client.get(route, auth=("anyone", "wrong")).status_code == 401
            assert client.get(route, auth=right).status_code == 200
        assert client.get("/", auth=right, headers={"Host": "team-laptop.example"}).status_code == 200
        file = {"files": ("left.csv", b"text\nnever imported\n")}
        assert client.post("/gradio_api/upload", files=file).status_code == 401
        assert client.post("/gradio_api/upload", files=file, auth=right).status_code == 200
        assert len(uploaded_files(page)) == 1
    assert not page.uploads.exists()
