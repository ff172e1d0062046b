"""Uploads, fetches and apps, in a workspace that these tests share."""

import re
import subprocess
import sys
import threading

import pytest
from page_server import eventually, running, uploaded_files
from playwright.sync_api import expect
from store_stand_in import StandIn

from sorespot.indexes.sources.importing import import_files
from sorespot.indexes.store.apps import set_own
from sorespot.indexes.store.frames import all_apps, all_reviews
from sorespot.indexes.store.records import store_reviews
from sorespot.indexes.store.review import Review
from sorespot.indexes.store.workspace import Workspace

from .browsing import field, go, open_tab, pick, reload

CRASHES = ["The app crashes.", "The app keeps crashing.", "App crashes on launch.", "The app crashes all the time."]


@pytest.fixture(scope="module")
def own(tmp_path_factory, visit):
    workspace = Workspace(tmp_path_factory.mktemp("own"))
    with running(workspace) as server, visit(server, "?tab=data") as page:
        page.server, page.workspace = server, workspace
        yield page


@pytest.fixture
def page(own):
    go(own, "?tab=data")
    yield own
    reports = own.locator("#data .job")
    for left in reversed(range(reports.count())):
        reports.last.locator("[data-action=dismiss]").click()
        expect(reports).to_have_count(left)
    assert uploaded_files(own.server) == []
    assert not own.locator(".toast-body").count()


@pytest.fixture
def file(tmp_path):
    def file(name, *lines):
        (tmp_path / name).write_text("\n".join(lines or ["text", *CRASHES]) + "\n")
        return tmp_path / name

    return file


def drop(page, *paths):
    page.locator("#data input[type=file]").set_input_files(paths)


def reviews_of(page, app):
    return (all_reviews(page.workspace)["app"] == app).sum()


def test_options_go_with_one_upload_only(page, file):
    page.get_by_role("button", name="Options for the next upload").click()
    field(page, "App name").fill("Lamps")
    drop(page, file("first.csv"))
    expect(page.locator("#data .job.good")).to_contain_text("4 added")
    expect(field(page, "App name")).to_have_value("")
    drop(page, file("Kettles.csv", "text", "It never boils."))
    expect(page.locator("#data .job.good")).to_have_count(2)
    assert (reviews_of(page, "Lamps"), reviews_of(page, "Kettles")) == (4, 1)
    page.get_by_role("button", name="Options for the next upload").click()


def test_a_bad_file_is_named_in_view_and_each_report_outlasts_a_reload(page, file):
    drop(page, file("Desks.csv"), file("broken.json", '{"reviews": ['))
    refusal = page.locator("#data .job.problem")
    expect(refusal).to_contain_text(re.compile(r"broken.json.*None of the 2 files was imported", re.S))
    expect(refusal).to_be_in_viewport(ratio=1)
    with page.workspace.writer:  # so that the next is still running at the reload
        drop(page, file("Chairs.csv"))
        expect(page.locator("#data .job.working")).to_contain_text("Chairs.csv")
        reload(page)
        expect(page.locator("#data .job.working")).to_be_visible()
    expect(page.locator("#data .job.good")).to_contain_text("4 added")
    assert reviews_of(page, "Desks") == 0
    refusal.get_by_role("button", name="Go on without broken.json").click()
    expect(page.locator("#data .job.good")).to_have_count(2)
    assert reviews_of(page, "Desks") == 4


def test_an_unknown_layout_is_shown_first_and_an_import_is_taken_back(page, file):
    rows = (f"{n},Lamp {n},{n + 5}/04/2026,<b>Leave it at door {n}" for n in range(10))
    orders, report = file("orders.csv", "Order,Product,Date,Comment", *rows), page.locator("#data .job")
    before = len(all_apps(page.workspace))
    drop(page, orders)
    expect(report).to_contain_text("10 reviews of 10 apps")
    expect(report.locator("tbody tr").first).to_contain_text("<b>Leave it at door 0")
    expect(report.get_by_role("button", name="Discard")).to_be_in_viewport()
    report.get_by_role("button", name="Discard").click()
    expect(report).to_have_count(0)
    assert uploaded_files(page.server) == []

    drop(page, orders)
    report.get_by_label("Columns").fill("text=missing")
    report.get_by_role("button", name="Read again").click()
    expect(report).to_contain_text(re.compile(r"^\s*orders.csv has no column"))
    report.get_by_label("Columns").fill("")
    page.keyboard.press("Enter")
    expect(report).to_contain_text("10 reviews of 10 apps")
    report.get_by_label("App name").fill("Orders")
    report.get_by_role("button", name="Import", exact=True).click()  # with options that were not yet shown
    expect(report.locator("tbody tr").first).to_contain_text(re.compile("Orders.*5 Apr 2026", re.S))
    assert len(all_apps(page.workspace)) == before
    report.get_by_role("button", name="Import", exact=True).click()
    expect(page.locator("#imports tbody tr").first).to_have_text(re.compile(r"orders.csv\s+Orders\s+10\s+0"))

    page.get_by_role("button", name="Take back…").first.press("Enter")
    expect(page.get_by_role("button", name="Keep it")).to_be_focused()
    page.get_by_role("button", name="Take it back").press("Enter")
    expect(page.locator("#said")).to_contain_text("10 reviews removed")
    expect(page.locator("#imports")).not_to_contain_text("orders.csv")


def test_an_app_is_saved_whole_or_not_at_all_and_then_removed(page, file):
    workspace = page.workspace
    import_files(workspace, [file("Sofas.csv"), file("Beds.csv", "text", "It creaks.")])
    expect(page.locator("#loaded")).to_contain_text("Sofas")
    pick(page, "App to change", "Sofas")
    expect(field(page, "Name")).to_have_value("Sofas")
    before = all_apps(workspace)
    field(page, "Name").fill(" ")
    pick(page, "Its category", "games")
    field(page, "Ours").check()
    page.get_by_role("button", name="Save").click()
    expect(page.locator("#said")).to_contain_text("nothing was changed")
    assert all_apps(workspace).equals(before)

    field(page, "Name").fill("Couches")
    set_own(workspace, "Beds", True)  # by a colleague
    expect(page.locator("#loaded")).to_contain_text(re.compile("Yours: Beds. Competitors?: .*Sofas"))
    page.get_by_role("button", name="Save").click()
    expect(page.locator("#loaded")).to_contain_text("Yours: Beds, Couches.")
    expect(field(page, "App to change")).to_have_value("Couches")
    assert all_apps(workspace).set_index("name")["category"]["Couches"] == "games"

    go(page, "?tab=overview&app=Sofas")  # a link from before the rename
    expect(field(page, "App")).to_have_value("Couches")
    expect(page.locator("#cards .quote .meta").first).to_contain_text("Couches")

    open_tab(page, "Data")
    page.get_by_role("button", name="Remove…").click()
    expect(page.get_by_role("button", name="Remove it")).to_be_in_viewport(ratio=1)
    assert reviews_of(page, "Couches") == 4
    page.get_by_role("button", name="Remove it").click()
    expect(page.locator("#said")).to_contain_text("Removed Couches")
    expect(page.locator("#loaded")).not_to_contain_text("Couches")


def test_a_command_line_import_a_fetch_and_a_refresh_show_up(page, file, monkeypatch):
    command = ["import", file("Notely.csv"), "--quick", "--workspace", page.workspace.folder]
    subprocess.run([sys.executable, "-c", "from sorespot.ui.cli import main; main()", *command], check=True)
    expect(page.locator("#loaded")).to_contain_text("Notely")
    before = len(all_reviews(page.workspace))
    with StandIn() as store:
        threading.Thread(target=store.serve_forever, args=[0.01], daemon=True).start()
        monkeypatch.setattr("sorespot.indexes.sources.fetching.HttpClient", lambda **_: store.client())
        store.parts, store.faults = {"fi": [[6]]}, {2: ["throttle"]}
        monkeypatch.setattr("sorespot.indexes.sources.fetch_clients.THROTTLE_WAITS", [])
        page.get_by_label("Google Play languages").fill("en, fi")
        page.get_by_label("Google Play or App Store link").fill("com.example.app")
        page.keyboard.press("Enter")
        expect(page.locator("#data .job")).to_contain_text("Only part of 'com.example.app' was fetched")
        expect(page.locator("#loaded")).to_contain_text(f"Loaded: {before + 5} reviews")
        page.get_by_role("button", name="Refresh every fetched app").click()
        expect(page.locator("#data .job").last).to_contain_text("Languages: en (5), fi (1).")
        expect(page.locator("#loaded")).to_contain_text(f"Loaded: {before + 6} reviews")
        store.shutdown()


def test_unfinished_analysis_is_finished_in_the_background(workspace, monkeypatch):
    given = threading.Event()
    waiting = "sorespot.ui.page.background_work.pending_opinions"
    monkeypatch.setattr(waiting, lambda each: each is workspace and not given.is_set())
    monkeypatch.setattr("sorespot.ui.page.background_work.give_second_opinions", lambda *_: given.set())
    store_reviews(workspace, [Review("Notely", "1", "It sells my personal data to advertisers")])
    with running(workspace):
        eventually(given.is_set)
        assert all_reviews(workspace)["analysed"].all()
        store_reviews(workspace, [Review("Notely", "2", "An import was killed before it analysed this one")])
        eventually(lambda: all_reviews(workspace)["analysed"].sum() == 2)
