import csv
import shutil

from page_server import running, uploaded_files
from playwright.sync_api import expect

from sorespot.indexes.sources.sample import SAMPLE
from sorespot.indexes.store.frames import all_reviews
from sorespot.tools.rank.rank_frustrations import rank_frustrations

from .browsing import QUESTION, ask, open_tab


def test_from_an_empty_workspace_to_a_download_and_a_restart(workspace, visit, use_model):
    use_model()
    with running(workspace) as server, visit(server) as page:
        expect(page.get_by_role("link", name="Try the fictional sample")).to_be_visible()
        page.locator("#chat input[type=file]").set_input_files(SAMPLE)
        expect(page.locator("#chat .job")).to_contain_text("330 added")
        assert uploaded_files(server) == []

        expect(page.locator(".top")).to_contain_text("SmolLM2-135M")
        page.get_by_role("button", name=QUESTION).press("Enter")
        finding = rank_frustrations(workspace)
        expect(page.locator(".headline")).to_have_text(finding.headline)
        expect(page.locator("#transcript .barlayer .point")).to_have_count(len(finding.subjects))
        expect(page.locator(".steps code")).to_be_hidden()
        page.locator(".steps summary").press("Enter")
        expect(page.locator(".turn.done")).to_have_count(1)
        expect(page.locator(".steps code")).to_be_visible()

        quote = page.locator(".quote").first
        quote.press("Enter")
        (text,) = workspace.db.execute("SELECT text FROM reviews WHERE key = ?", [finding.quotes[0].key]).fetchone()
        expect(page.get_by_role("dialog")).to_contain_text(text)
        page.keyboard.press("Escape")
        expect(quote).to_be_focused()

        with page.expect_download() as download:
            page.get_by_role("link", name="as CSV").press("Enter")
        with download.value.path().open(encoding="utf-8-sig", newline="") as file:
            rows = list(csv.DictReader(file))
        assert len(rows) == len(finding.review_keys)
        assert text in [row["text"] for row in rows]
        cookies = page.context.cookies()

    with running(workspace) as server, visit(server, cookies=cookies) as page:
        page.get_by_role("link", name=QUESTION).click()
        expect(page.locator(".headline")).to_have_text(finding.headline)


def test_the_sample_answers_while_the_model_downloads_and_stays_apart(workspace, sample, visit, tmp_path):
    shutil.copytree(sample.folder, workspace.folder / "sample")
    own = tmp_path / "Notely.csv"
    own.write_text("text\nIt crashes whenever I save a note\n")
    with running(workspace) as server, visit(server) as page:
        page.get_by_role("link", name="Try the fictional sample").click()
        expect(page.locator(".banner.sample")).to_contain_text("fictional")
        expect(page.locator(".top")).to_contain_text("Downloading the chat model: 25%")
        ask(page, QUESTION)
        expect(page.locator("#transcript")).to_contain_text("Fictional sample")
        page.locator(".quote").first.click()
        expect(page.get_by_role("dialog")).to_contain_text("(fictional)")
        page.get_by_role("link", name="More like this").click()
        expect(page.locator(".found")).to_be_visible()

        open_tab(page, "Data")
        expect(page.locator("#loaded")).to_contain_text("330 reviews")
        page.locator("#data input[type=file]").set_input_files(own)
        expect(page.locator("#loaded")).to_contain_text("Loaded: 1 review of 1 app")
        expect(page.locator(".banner.sample")).to_have_count(0)
    assert list(all_reviews(workspace)["app"]) == ["Notely"]
