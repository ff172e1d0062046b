import shutil

from command_line import sorespot
from playwright.sync_api import sync_playwright

from sorespot.tools.finding import Chart, Finding, Point, Quote, Table
from sorespot.tools.trends.weekly_digest import weekly_digest
from sorespot.ui.report import html_report, markdown_report

MARKUP = "</script><img src=x onerror=alert(1)> ![a](b) $$x$$"


def test_the_report_is_the_digest_in_either_form(sample, tmp_path):
    arguments = ["report", "--app", "Stridelark", "--workspace", sample.folder]
    finding = weekly_digest(sample, filter={"apps": ["Stridelark"]})
    markdown = sorespot(*arguments).out
    assert finding.headline in markdown
    assert finding.scope in markdown
    assert finding.draft.split("\n")[-1] in markdown
    assert "Pacewick" not in markdown
    assert "2026-10-12 to 2026-10-18" in sorespot(*arguments, "--since", "2026-10-12", "--until", "2026-10-18").out

    assert sorespot(*arguments, "--output", tmp_path / "week.html").out == ""
    assert (tmp_path / "week.html").read_text("utf-8").count("<figure>") == len(finding.charts) > 0


def test_rivals_are_left_out_once_an_app_is_marked_as_ones_own(sample_copy):
    assert "Stridelark" in sorespot("report", "--workspace", sample_copy.folder).out
    sorespot("apps", "own", "Pacewick", "--workspace", sample_copy.folder)
    report = sorespot("report", "--workspace", sample_copy.folder).out
    assert "Scope: Fictional sample. Pacewick;" in report


def finding_with(text):
    return Finding(
        headline=text,
        tables=[Table(title=text, columns=["Topic"], rows=[[text]])],
        charts=[Chart(kind="bar", title=text, x_label="Reviews", y_label="Topic", points=[Point(x=3, y=text)])],
        quotes=[Quote(key=1, id="10987654321", app=text, quote=text, note=text)],
        draft=f"Digest\n- Top: {text}",
        notes=[text],
    )


def test_contact_details_are_masked_and_review_ids_are_not():
    finding = finding_with("write to jo@mail.test or call +1 202 555 0147")
    for report in (markdown_report(finding), html_report(finding)):
        assert "write to [email] or call [phone]" in report
        assert "mail.test" not in report and "555 0147" not in report
        assert "id 10987654321" in report


def test_the_html_report_draws_its_charts_from_one_file_and_shows_markup_as_text(tmp_path):
    file = tmp_path / "report.html"
    file.write_text(html_report(finding_with(MARKUP)), "utf-8")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        requests, faults = [], []
        page.on("request", lambda request: requests.append(request.url))
        page.on("console", lambda message: faults.append(message.text))
        page.on("pageerror", faults.append)
        page.goto(file.as_uri())
        page.wait_for_selector("figure .bars .point")
        assert MARKUP in page.inner_text("blockquote")
        assert page.text_content("figure .gtitle") == MARKUP
        assert page.locator("img").count() == 0
    assert (requests, faults) == ([file.as_uri()], [])
