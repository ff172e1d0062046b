import shutil
import threading
from contextlib import contextmanager
from unittest.mock import patch

import pytest
from page_server import running
from playwright.sync_api import sync_playwright

from sorespot.analysis.errors import SorespotError
from sorespot.analysis.language_model import load_language_model
from sorespot.indexes.pipeline.teaching import apply_teaching
from sorespot.indexes.store.topic_history import edit_history, undo_edit
from sorespot.indexes.store.workspace import Workspace

from .browsing import PATIENCE

LOADER = "sorespot.assistant.assistant.load_language_model"
LAPTOP = {"width": 1366, "height": 660}


@pytest.fixture(scope="package", autouse=True)
def model_on_its_way():
    arrived = threading.Event()

    def download(progress):
        progress("Downloading the chat model", 1, 4)
        arrived.wait()
        raise SorespotError("The tests are over.")

    with patch(LOADER, download):
        yield
    arrived.set()


@pytest.fixture
def use_model(monkeypatch):
    """For servers started after this: the model given, or else the real one."""
    return lambda model=None: monkeypatch.setattr(LOADER, (lambda _: model) if model else load_language_model)


@pytest.fixture(scope="package")
def visit():
    path = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    assert path, "These tests need Chromium on PATH."

    @contextmanager
    def visit(server, address="", cookies=(), **options):
        """In a browser of its own."""
        with chromium.new_context(viewport=LAPTOP, reduced_motion="reduce", **options) as context:
            context.set_default_timeout(PATIENCE)
            context.add_cookies(list(cookies))
            page = context.new_page()
            page.faults = faults = []
            context.on("console", lambda said: said.type == "error" and faults.append(f"{said.text} {said.location}"))
            context.on("weberror", lambda error: faults.append(str(error.error)))
            context.on("request", lambda request: request.url.startswith(server.url) or faults.append(request.url))
            page.goto(address if address.startswith("http") else f"{server.url}/{address}")
            page.wait_for_selector("body[data-workspace]")
            yield page
            assert faults == []

    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path, args=["--disable-background-networking"])
        yield visit


@pytest.fixture(scope="package")
def shared(sample, tmp_path_factory, visit, model_on_its_way):
    workspace = Workspace(shutil.copytree(sample.folder, tmp_path_factory.mktemp("page") / "copy"))
    with running(workspace) as server, visit(server) as page:
        page.server, page.workspace = server, workspace
        yield page


@pytest.fixture
def page(shared):
    """Open on a copy of the sample that the tests share. Edits to its topics are undone after each."""
    shared.set_viewport_size(LAPTOP)
    yield shared
    for _ in edit_history(shared.workspace):
        undo_edit(shared.workspace)
    apply_teaching(shared.workspace)
    faults = shared.faults.copy()
    shared.faults.clear()
    assert faults == []
    assert not shared.locator(".toast-body").count()  # Gradio's own error panel
