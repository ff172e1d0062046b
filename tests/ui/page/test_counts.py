"""From a number to its reviews."""

import re

import pytest
from playwright.sync_api import expect

from sorespot.analysis.errors import SorespotError
from sorespot.assistant.answer import Answer
from sorespot.indexes.search.subjects import resolve, topic_named
from sorespot.indexes.store.filter import Filter, select
from sorespot.tools.cells import Count, Tally
from sorespot.tools.dashboard.readouts import latest_days
from sorespot.tools.finding import Finding, Table
from sorespot.tools.rank.rank_frustrations import rank_frustrations
from sorespot.tools.tool import all_tools
from sorespot.ui.page import counts

from .browsing import QUESTION, expect_reviews, go, listed_reviews, new_chat, pick, save_chat

COUNTING = {"Reviews", "Ratings", "Out of", "Now", "Praise", "Complaints"}


def test_a_count_in_chat_opens_its_reviews_for_a_colleague_too(page, visit):
    finding = rank_frustrations(page.workspace)
    new_chat(page)
    page.get_by_role("button", name=QUESTION).click()
    expect(page.locator(".turn.done")).to_have_count(1)
    chat = page.url
    page.locator(".headline .count").first.click()
    expect_reviews(page, len(finding.review_keys))
    page.go_back()
    page.locator("#transcript tbody tr").nth(2).locator(".count").click()
    members = set(resolve(page.workspace, finding.references[finding.subjects[2]]).rows["review"])
    expect_reviews(page, len(members))
    expect(page.locator(".origin")).to_contain_text(finding.subjects[2])
    assert set(listed_reviews(page)) <= members

    counts._offers.clear()  # as after a restart
    with visit(page.server, page.url) as colleague:
        expect_reviews(colleague, len(members))
        assert listed_reviews(colleague) == listed_reviews(page)
        go(colleague, chat)
        expect(colleague.locator(".question")).to_have_text(QUESTION)
        colleague.get_by_role("button", name="New chat").click()
        expect(colleague.locator(".opening")).to_be_visible()
        expect(colleague.locator(".earlier")).to_have_count(0)


def test_a_topic_opens_on_its_causes_and_is_summarised_on_the_same_reviews(page):
    workspace = page.workspace
    wanted = latest_days(workspace, ["Stridelark"], 90)
    name = rank_frustrations(workspace, filter=wanted).subjects[0]
    keys = select(workspace, wanted.model_copy(update={"about": [f"topic:{topic_named(workspace, name)}"]})).index
    assert len(keys) < len(select(workspace, Filter(about=[name])))

    go(page, "?tab=overview&app=Stridelark")
    pick(page, "Period", "Latest 90 days")
    expect(page.locator("#overview-heading")).to_contain_text("cover only 28 of the 90 days before")
    page.get_by_role("link", name=name, exact=True).first.click()
    expect(page.locator(".topic-heading h2")).to_be_focused()
    expect(page.locator("#cards h3")).to_contain_text(["Causes", "Problem features", "Trend", "Versions of Stridelark"])
    cause = page.locator(".causes li").first
    title, size = cause.locator("b").inner_text(), int(cause.locator(".count").inner_text())
    cause.locator(".count").click()
    expect(page.locator(".origin b")).to_have_text(title)
    expect_reviews(page, size)
    assert set(listed_reviews(page)) <= set(keys)

    page.go_back()
    page.get_by_role("link", name="Read all its reviews").click()
    expect_reviews(page, len(keys))
    page.go_back()
    page.get_by_role("button", name="Summarise in chat").click()
    expect(page.locator("#transcript .headline")).to_have_text(re.compile(f"^{len(keys)} of .*{name}"))


def click_mark(page, mark):
    mark.scroll_into_view_if_needed()
    box = mark.bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(page.locator(".hovertext")).to_contain_text("Click to read")
    page.mouse.down()
    page.mouse.up()


def test_a_share_a_mean_and_each_kind_of_mark_open_their_reviews(page):
    workspace, wanted = page.workspace, Filter(apps=["Stridelark"])
    finding = rank_frustrations(workspace, filter=wanted)
    second = finding.tables[0].rows[1][2]
    chat = save_chat(page, Answer(question=QUESTION, findings=[finding]))
    for cell in (3, 4):
        go(page, chat)
        page.locator("#transcript tbody tr").nth(1).locator("td").nth(cell).get_by_role("link").click()
        expect_reviews(page, second)
    go(page, chat)
    click_mark(page, page.locator("#transcript .barlayer .point").nth(1))
    expect(page.locator(".origin")).to_contain_text(finding.subjects[1])
    assert set(listed_reviews(page)) <= set(second.reviews)

    for title, tool in (("Rating over time", "trend"), ("Apps by topics", "topic_map")):
        point = all_tools()[tool](workspace, filter=wanted).charts[0].points[0]
        go(page, "?tab=overview&app=Stridelark")
        chart = page.locator("#cards .card", has_text=title).locator("sorespot-chart").first
        chart.scroll_into_view_if_needed()
        click_mark(page, chart.locator(".scatterlayer .point").first)
        expect(page.locator(".origin")).to_contain_text(point.x)
        expect_reviews(page, point.count)
        assert set(listed_reviews(page)) <= set(point.count.reviews)


def test_a_point_in_time_holds_the_reviews_that_its_share_is_of(sample):
    name = rank_frustrations(sample).subjects[0]
    points = all_tools()["trend"](sample, subject=name, by="month").charts[0].points
    dates = select(sample, Filter(about=[name]))["date"]
    for point in points:
        in_month = dates.index[dates.dt.strftime("%Y-%m-01") == point.x]
        assert set(point.count.reviews if point.count else []) == set(in_month)


@pytest.mark.parametrize("name", [name for name, tool in all_tools().items() if not tool.edits])
def test_every_table_of_reviews_knows_which_they_are(sample, name):
    tool, topics = all_tools()[name], rank_frustrations(sample).subjects[:2]
    given = {"subject": topics[0], "subjects": topics, "text": "It crashes."}
    needed = {each: given[each] for each in given if each in tool.arguments.model_fields}
    if name == "compare":
        needed = {"by": "app"}
    if name == "find_concerns":
        needed = {}
    try:
        finding = tool(sample, **needed)
    except SorespotError:
        finding = tool(sample, filter={"apps": ["Stridelark"]}, **needed)
    for table in finding.tables:
        for row in table.rows:
            for heading, cell in zip(table.columns, row, strict=True):
                number = cell.count if isinstance(cell, Tally) else cell
                assert heading not in COUNTING or not isinstance(number, int) or isinstance(number, Count), heading
    for chart in (each for each in finding.charts if each.kind == "bar" and each.x_label == "Reviews"):
        assert [len(each.reviews) for each in counts.mark_pieces(finding, chart)] == [each.x for each in chart.points]


def test_a_number_in_a_headline_is_linked_only_where_its_meaning_is_sure():
    rows = [["ads", Count.of([1, 2])], ["error 3 of 4", Count.of([3, 4, 5])]]
    finding = Finding(
        headline="5 of 5 reviews complain. Top is “error 3 of 4”, in 3 reviews, then Ads (2). 2 reviews name a rival.",
        tables=[Table(columns=["Topic", "Reviews"], rows=rows)],
        review_keys=[1, 2, 3, 4, 5],
    )
    pieces = list(counts.headline_pieces(finding))
    assert "".join(piece.text for piece in pieces) == finding.headline
    linked = [(piece.text, piece.reviews) for piece in pieces if piece.reviews]
    assert linked == [("5", [1, 2, 3, 4, 5]), ("3 reviews", [3, 4, 5]), ("2", [1, 2])]
