"""`sorespot watch` on reviews with planted incidents, posting to a loopback server that also fails and hangs."""

import json
import logging
import re
import shutil
import threading
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from unittest import mock

import pytest
from command_line import sorespot, write_reviews
from hypothesis import given, settings
from hypothesis import strategies as st

from sorespot.analysis.errors import SorespotError
from sorespot.indexes.pipeline.catch_up import catch_up
from sorespot.indexes.store.fetched_parts import FetchedPart, save_fetched_parts
from sorespot.indexes.store.records import get_reviews, store_reviews
from sorespot.indexes.store.review import Review
from sorespot.indexes.store.workspace import Workspace
from sorespot.tools.watching.alerts import recent_alerts
from sorespot.ui import webhook

START = datetime(2025, 3, 1, 9, tzinfo=UTC)
DAYS = 40
SECRET = "T0KEN-in-the-path"
USUAL = [("Love it", 5)] * 5 + [("Good app", 4)] * 3 + [("There are way too many ads.", 2)]
LOGIN = [(text, 1) for text in ("I can't log in to my account.", "I cannot log in any more.", "Unable to log in.")] * 3
BATTERY = [(text, 2) for text in ("It drains my battery.", "The battery drain is terrible.")] * 4
ADS = [("There are way too many ads.", 2)] * 14
GRAVE = "A grown man on this app asked my 9 year old daughter to send him naked pictures."


def written(day, said, app="Fern", version="2.0", mark=""):
    return [
        Review(app, f"{day}{mark}-{at}", text, rating=stars, date=START + timedelta(day, minutes=at), version=version)
        for at, (text, stars) in enumerate(said)
    ]


class Hook(ThreadingHTTPServer):
    """`answers` says how to treat the next requests: with a status, or "hang", "trickle" or "drop"."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.answers, self.texts, self.requests, self.closing = [], [], 0, threading.Event()


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        message = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests += 1
        answer = self.server.answers.pop(0) if self.server.answers else 200
        if answer == "hang":
            self.server.closing.wait()
        elif answer == "trickle":
            self.wfile.write(b"HTTP/1.1 200 OK\r\nPadding: ")
            while not self.server.closing.wait(0.05):
                self.wfile.write(b"x")
        elif answer != "drop":
            self.server.texts += [message["text"]] if answer == 200 else []
            self.send_response(answer)
            self.send_header("Location", f"/elsewhere/{SECRET}")
            self.end_headers()
            self.wfile.write(self.path.encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def hook(monkeypatch):
    with Hook() as server:
        server.handle_error = lambda *_: None  # the client hangs up on a trickle
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        monkeypatch.setenv(webhook.VARIABLE, f"http://127.0.0.1:{server.server_port}/services/{SECRET}")
        yield server
        server.closing.set()
        server.shutdown()


@pytest.fixture(scope="module")
def history(tmp_path_factory):
    """Forty steady days, but for a battery scare that was over by day 13."""
    workspace = Workspace(tmp_path_factory.mktemp("history"))
    days = [written(day, USUAL + BATTERY * (10 <= day < 13)) for day in range(DAYS)]
    store_reviews(workspace, [review for day in days for review in day], "social")
    catch_up(workspace)
    return workspace


@pytest.fixture
def workspace(history, tmp_path):
    return Workspace(shutil.copytree(history.folder, tmp_path / "workspace"))


def watch(*args):
    return sorespot("watch", "--once", *args)


def test_the_first_look_leaves_history_alone(workspace, hook):
    run = watch()
    assert (run.status, run.out, hook.requests) == (0, "", 0)
    assert "Nothing new. The newest review is from 2025-04-09." in run.err


def test_one_incident_is_one_message_and_the_next_is_another(load, workspace, hook):
    load(written(DAYS, USUAL) + written(DAYS, LOGIN, version="2.1", mark="new"))
    run = watch()
    (text,) = hook.texts
    assert re.match(r"Fern: A new problem, “.*log.*”: 9 of 18 \(50.0%\) reviews since 2025-04-10", text)
    assert "Versions: 2.1 (9)." in text
    assert "Version 2.1 is rated worse" in text
    (alert,) = recent_alerts(workspace)
    assert {review.text for review in get_reviews(workspace, alert.review_keys).values()} == dict(LOGIN).keys()
    assert alert.quotes[0].quote in dict(LOGIN)
    assert alert.quotes[0].quote in text
    assert alert.headline in run.out

    assert watch().out == ""
    load(written(DAYS + 1, USUAL) + written(DAYS + 1, LOGIN, version="2.1", mark="new"))
    assert watch().out == ""
    load(written(DAYS + 2, USUAL + LOGIN + ADS))
    watch()
    assert len(hook.texts) == 2
    assert re.match(r"Fern: “.*ads.*” is spiking", hook.texts[1])


def test_a_second_wording_of_an_outage_is_not_a_second_message(load, hook):
    crash = [("The app crashes every time I open it.", 1)]
    load(written(DAYS, USUAL + LOGIN + crash * 2))
    watch()
    load(written(DAYS + 1, USUAL + crash * 7))
    watch()
    assert len(hook.texts) == 1


def test_an_incident_between_two_looks_is_not_missed(load, hook):
    watch()
    load([review for day in range(6) for review in written(DAYS + day, USUAL + LOGIN * (day == 1))])
    watch()
    (text,) = hook.texts
    assert "9 of 27 (33.3%) reviews since 2025-04-11" in text
    assert "up to 2025-04-12, and it has eased since" in text


def test_bare_one_stars_are_a_rating_drop(load, hook):
    load(written(DAYS, [("Bad", 1)] * 15 + USUAL))
    watch()
    (text,) = hook.texts
    assert text.startswith("Fern: The rating fell to 2.25 stars over 24 reviews since 2025-04-10, from 4.")
    assert "“" in text.split("\n")[1]


def test_a_release_can_be_worse_before_the_rating_shows_it(load, hook):
    happy = written(DAYS, [("Love it", 5)] * 40)
    load(happy + written(DAYS, [("Bad", 1)] * 8, version="2.1", mark="new"))
    watch()
    (text,) = hook.texts
    assert text.startswith("Fern: Version 2.1 is rated worse: 1.00 stars over 8 reviews since 2025-04-10")


def test_one_grave_report_is_told_once(load, hook):
    load(written(DAYS, [*USUAL, (GRAVE, 1)]))
    watch()
    load(written(DAYS + 1, USUAL))
    watch()
    (text,) = hook.texts
    assert text.startswith("Fern: Child safety: 1 review since 2025-04-10")
    assert GRAVE in text


def test_only_the_users_own_apps_are_watched(load, workspace, hook):
    load(written(DAYS, USUAL + LOGIN) + written(DAYS, USUAL, app="Moss"))
    sorespot("apps", "own", "Moss")
    assert watch().out == ""
    sorespot("apps", "own", "Fern")
    assert watch().out.startswith("Fern: ")


def test_an_app_whose_reviews_ended_long_ago_is_quiet_until_it_has_more(load, hook):
    load([review for day in range(10) for review in written(day, USUAL + LOGIN * (day == 9), app="Moss")])
    assert watch().out + watch().out == ""
    load(written(10, USUAL + LOGIN, app="Moss"))
    assert watch().out.startswith("Moss: ")


def test_a_failed_delivery_is_retried_and_never_shows_the_address(load, hook, monkeypatch, caplog):
    load(written(DAYS, USUAL + LOGIN))
    monkeypatch.setenv("SORESPOT_DEBUG", "1")
    caplog.set_level(logging.DEBUG)
    hook.answers = [500, 307, "drop", "hang", "trickle"]
    runs = [watch() for _ in range(3)]
    with mock.patch.object(webhook, "PATIENCE", 1):
        runs += [watch() for _ in range(2)]
    assert [run.status for run in runs] == [1] * 5
    assert [bool(run.out) for run in runs] == [True, False, False, False, False]
    assert "status 500" in runs[0].err
    assert all("did not answer" in run.err for run in runs[3:])
    hook.answers = []
    runs += [watch(), watch()]
    assert [run.status for run in runs[5:]] == [0, 0]
    assert len(hook.texts) == 1
    said = caplog.text + "".join(run.out + run.err for run in runs)
    assert SECRET not in said
    assert str(hook.server_port) not in said


@pytest.mark.parametrize("address", ["hooks.example/{}", "ftp://127.0.0.1/{}", "http://127.0.0.1:{}/", "http://[{}"])
def test_a_malformed_address_is_refused_unseen(workspace, monkeypatch, address):
    monkeypatch.setenv(webhook.VARIABLE, address.format(SECRET))
    monkeypatch.setenv("SORESPOT_DEBUG", "1")
    run = watch()
    assert run.status == 1
    assert "not a web address" in run.err
    assert SECRET not in run.err


def test_the_digest_goes_once_a_week(load, hook):
    hook.answers = [503]
    assert [watch("--digest").status for _ in range(3)] == [1, 0, 0]
    load(written(DAYS + 5, USUAL))
    watch("--digest")
    load(written(DAYS + 6, USUAL))
    watch("--digest")
    assert [text.split("\n")[0] for text in hook.texts] == [
        "Review digest for Fern, 2025-04-03 to 2025-04-09",
        "Review digest for Fern, 2025-04-10 to 2025-04-16",
    ]


def test_a_failed_fetch_still_leaves_the_reviews_judged(load, workspace, hook):
    load(written(DAYS, USUAL + LOGIN))
    save_fetched_parts(workspace, [FetchedPart("app_store", "1", "us", "Fern", 0)])
    with mock.patch("sorespot.indexes.sources.fetching.fetch", side_effect=SorespotError("The store is down.")):
        run = watch()
    assert (run.status, len(hook.texts)) == (1, 1)
    assert "The store is down." in run.err


def test_without_once_it_looks_again(workspace):
    with mock.patch("sorespot.ui.cli.watching.sleep", side_effect=[None, KeyboardInterrupt]) as sleep:
        run = sorespot("watch", "--every", 5)
    assert (run.status, run.err.count("Nothing new.")) == (130, 2)
    sleep.assert_called_with(300)


def test_alerts_follow_their_app_and_go_with_it(load, workspace, hook):
    load(written(DAYS, USUAL + LOGIN) + written(DAYS, USUAL, app="Moss"))
    hook.answers = [500]
    watch()
    sorespot("apps", "rename", "Fern", "Bracken")
    (alert,) = recent_alerts(workspace, ["Bracken"])
    assert alert.headline.startswith("Bracken: ")
    assert alert.quotes[0].app == "Bracken"
    assert not recent_alerts(workspace, ["Moss"])
    sorespot("apps", "remove", "Bracken", "--yes")
    watch()
    assert not recent_alerts(workspace)
    assert not hook.texts
    assert not any(b"log in" in path.read_bytes() for path in workspace.folder.glob("reviews.sqlite*"))


def test_an_import_taken_back_takes_its_alert(workspace, hook, tmp_path):
    rows = [{"text": text, "rating": 1, "date": "2025-04-10", "id": f"x{at}"} for at, (text, _) in enumerate(LOGIN)]
    sorespot("import", "--quick", "--app", "Fern", write_reviews(tmp_path / "new.csv", rows))
    hook.answers = [500]
    assert "log" in watch().out
    sorespot("import", "--undo")
    assert not recent_alerts(workspace)
    assert (watch().status, hook.texts) == (0, [])


def test_a_review_cannot_notify_or_link(load, hook):
    hostile = "I can't log in to my account <!channel> @here <@U1> [at](https://evil.example/x) as jo@ev.example"
    load(written(DAYS, USUAL + [(hostile, 1)] * 2 + [("Bad", 1)] * 15))
    watch()
    (text,) = hook.texts
    assert "&lt;!channel&gt;" in text
    assert not re.search(r"[<>]|@\w|://|evil\.example|\]\(|jo@", text)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.sampled_from([*"<>@#!|[]():/.\n\x1b\u202e ", "here", "http", "www", "com", "a.b.app"])).map("".join))
def test_no_text_becomes_markup(text):
    assert not re.search(r"[<>\n]|[@#][a-z]|://|\S\.[a-z]{2}|\]\(", webhook.as_plain_text(text))


def test_ordinary_words_and_package_ids_are_left_alone():
    line = "com.example.fern: “can't log in” is spiking: 9 of 18 (50.0%). Versions: 3.1.4.650 (9)."
    assert webhook.as_plain_text(line, ["com.example.fern"]) == line
    assert "com[.]example" in webhook.as_plain_text("com.example.fern.evil.example", ["com.example.fern"])
