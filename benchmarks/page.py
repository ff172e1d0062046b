"""How long the page takes to start, and each view to load in Chromium: python -m benchmarks.page WORKSPACE"""

import os
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

SETTLING = 45  # seconds for the models and the background work, so that the views are timed warm
_BUSY = "[...document.querySelectorAll('.loading, .pending')].some(each => each.checkVisibility())"


def main(workspace: str) -> None:
    command = [str(Path(sys.executable).with_name("sorespot")), "serve", "--no-browser", "--workspace", workspace]
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.set_default_timeout(120_000)
        print("| Step | Seconds |\n| --- | --- |")
        began = time.perf_counter()
        settings = os.environ | {"SORESPOT_OPINIONS": "0"}
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env=settings) as server:
            try:
                assert server.stderr
                address = next(found[0] for line in server.stderr if (found := re.search(r"http://\S+", line)))
                page.goto(address)
                page.wait_for_selector("#question")
                print(f"| From the command to the page | {time.perf_counter() - began:.1f} |")
                time.sleep(SETTLING)
                _time_views(page)
            finally:
                server.terminate()


def _time_views(page: Page) -> None:
    def timed(step: str, act: Callable[[], object], shown: str) -> None:
        began = time.perf_counter()
        act()
        page.wait_for_selector(shown)
        page.wait_for_function(f"!{_BUSY}")
        print(f"| {step} | {time.perf_counter() - began:.1f} |", flush=True)

    def search() -> None:
        page.get_by_label("Search").fill("charged twice")
        page.keyboard.press("Enter")

    def choose_app() -> None:
        page.locator("#overview").get_by_label("App", exact=True).click()
        page.get_by_role("option").nth(1).click()

    timed("Chat, reloaded", page.reload, ".opening")
    timed("Overview", page.get_by_role("tab", name="Overview").click, "#cards .point")
    timed("Overview of one app", choose_app, ".key-figure:has-text('of 1 app')")
    timed("A topic", page.locator("#cards a.topic").first.click, ".causes .count")
    timed("A cause's reviews", page.locator(".causes .count").first.click, ".origin")
    timed("Reviews", page.get_by_role("link", name="Show all reviews").click, "#results:not(:has(.origin)) .review")
    timed("A search", search, "#results .review:has-text('charged twice') >> nth=0")
    timed("Data", page.get_by_role("tab", name="Data").click, "#loaded table")
    page.get_by_role("tab", name="Chat").click()
    timed("First starter question, to its chart", page.locator(".opening button").first.click, "#transcript .point")


if __name__ == "__main__":
    main(sys.argv[1])
