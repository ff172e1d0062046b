from urllib.parse import parse_qs, urlsplit

import pytest

from sorespot.analysis.errors import SorespotError
from sorespot.tools.finding import Ticket
from sorespot.ui.trackers import LONGEST_LINK, ticket_links

TICKET = Ticket(title="Sync & labels=#1\nfail", body="“@team ``` {noformat} ![x](y) &assignees=jo”")


@pytest.fixture
def trackers(monkeypatch):
    monkeypatch.setenv("SORESPOT_GITHUB_REPO", "fern/app")
    monkeypatch.setenv("SORESPOT_JIRA_URL", "https://jira.example/team/?pid=7&issuetype=3")
    monkeypatch.setenv("SORESPOT_LINEAR_TEAM", "ENG")


def opened(ticket):
    return {name: (link.split("?")[0], parse_qs(urlsplit(link).query)) for name, link in ticket_links(ticket).items()}


def test_each_form_is_filled_in_with_the_review_as_text(trackers):
    title, fenced = ["Sync & labels=#1 fail"], [f"````text\n{TICKET.body}\n````"]
    plain = ["{noformat}\n“@team ``` { noformat} ![x](y) &assignees=jo”\n{noformat}"]
    assert opened(TICKET) == {
        "GitHub": ("https://github.com/fern/app/issues/new", {"title": title, "body": fenced}),
        "Jira": (
            "https://jira.example/team/secure/CreateIssueDetails!init.jspa",
            {"pid": ["7"], "issuetype": ["3"], "summary": title, "description": plain},
        ),
        "Linear": ("https://linear.app/team/ENG/new", {"title": title, "description": fenced}),
    }


def test_a_long_ticket_is_cut_and_says_so(trackers):
    ticket = Ticket(title="遅" * 500, body="遅い " * 5000)
    assert all(len(link) <= LONGEST_LINK for link in ticket_links(ticket).values())
    assert opened(ticket)["GitHub"][1]["body"][0].endswith("from the draft)\n```")


def test_only_trackers_that_are_set_up_have_links(monkeypatch):
    assert ticket_links(TICKET) == {}
    monkeypatch.setenv("SORESPOT_GITHUB_REPO", "https://git.example/fern/app/")
    assert [form for form, _ in opened(TICKET).values()] == ["https://git.example/fern/app/issues/new"]
    monkeypatch.setenv("SORESPOT_JIRA_URL", "javascript:alert(1)?pid=1&issuetype=1")
    with pytest.raises(SorespotError, match="SORESPOT_JIRA_URL"):
        ticket_links(TICKET)
