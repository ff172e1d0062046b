"""How long the page takes to start, and each view to load in Chromium."""

import re
import shutil
import subprocess
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from benchmarks.speed import SORESPOT

IDLE = 5  # hundredths of a second of work, in a second
_BUSY = "[...document.querySelectorAll('.loading, .pending')].some(each => each.checkVisibility())"


def page_times(workspace: Path) -> Iterator[tuple[str, float | str]]:
    command = [SORESPOT, "serve", "--no-browser", "--workspace", str(workspace)]
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.set_default_timeout(120_000)
        began = time.perf_counter()
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
            try:
                assert server.stderr
                page.goto(next(found[0] for line in server.stderr if (found := re.search(r"http://\S+", line))))
                page.wait_for_selector("#question")
                yield "Page: from the command to the page", time.perf_counter() - began
                yield "Page: and until its background work ends", _idle_since(server.pid) - began
                yield from _time_views(page)
                peak = Path(f"/proc/{server.pid}/status").read_text().split("VmHWM:")[1].split()[0]
                yield "Page: peak memory", f"{int(peak) / 2**20:.2f} GB"
            finally:
                server.terminate()


def _idle_since(process: int) -> float:
    def worked() -> int:
        return sum(map(int, Path(f"/proc/{process}/stat").read_text().split()[13:15]))

    while True:
        since, before = time.perf_counter(), worked()
        time.sleep(1)
        if worked() - before < IDLE:
            return since


def _time_views(page: Page) -> Iterator[tuple[str, float]]:
    def timed(step: str, act: Callable[[], object], shown: str) -> tuple[str, float]:
        began = time.perf_counter()
        act()
        page.wait_for_selector(shown)
        page.wait_for_function(f"!{_BUSY}")
        return f"Page: {step}", time.perf_counter() - began

    def search(words: str) -> tuple[Callable[[], None], str]:
        def act() -> None:
            page.locator("#results .review").evaluate_all("all => all.forEach(each => each.dataset.old = 1)")
            page.get_by_label("Search").fill(words)
            page.keyboard.press("Enter")

        return act, "#results .review:not([data-old])"

    def choose_app() -> None:
        page.locator("#overview").get_by_label("App", exact=True).click()
        page.get_by_role("option").nth(1).click()

    yield timed("Chat, reloaded", page.reload, ".opening")
    yield timed("Overview", page.get_by_role("tab", name="Overview").click, "#cards .point")
    yield timed("Overview of one app", choose_app, ".key-figure:has-text('of 1 app')")
    yield timed("A topic", page.locator("#cards a.topic").first.click, ".causes .count")
    yield timed("A cause's reviews", page.locator(".causes .count").first.click, ".origin")
    yield timed(
        "Reviews", page.get_by_role("link", name="Show all reviews").click, "#results:not(:has(.origin)) .review"
    )
    yield timed("the first search", *search("cannot connect"))
    yield timed("a later search", *search("lost my progress"))
    yield timed("Data", page.get_by_role("tab", name="Data").click, "#loaded table")
    page.get_by_role("tab", name="Chat").click()
    yield timed(
        "First starter question, to its chart", page.locator(".opening button").first.click, "#transcript .point"
    )
