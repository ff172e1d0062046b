"""Links that open a drafted ticket in the team's tracker. They only fill in its form: the user files it, or not."""

import os
import re
from collections.abc import Callable
from dataclasses import dataclass
from urllib.parse import quote, urlencode

from sorespot.analysis.errors import SorespotError
from sorespot.tools.finding import Ticket
from sorespot.ui.markdown import one_line, printable, render_draft

HOW_TO_SET_UP = (
    "To open a ticket in your tracker, set SORESPOT_GITHUB_REPO, SORESPOT_JIRA_URL or SORESPOT_LINEAR_TEAM, "
    "and start sorespot again."
)
LONGEST_LINK = 7000  # servers refuse a request line of about 8,000 bytes
LONGEST_TITLE = 200
CUT = "\n… (cut to fit a link: copy the rest from the draft)"


def _unformatted(body: str) -> str:
    return "{noformat}\n" + re.sub(r"\{(?=noformat)", "{ ", body, flags=re.IGNORECASE) + "\n{noformat}"


@dataclass(frozen=True)
class _Tracker:
    variable: str
    pattern: str  # of the variable's value
    example: str
    form: str  # its address, made from the pattern's groups
    fields: tuple[str, str]  # for the title and the body
    as_text: Callable[[str], str]  # so that a quoted review can mention nobody and embed nothing

    def form_address(self) -> str | None:
        if not (value := os.environ.get(self.variable, "").strip()):
            return None
        if not (match := re.fullmatch(self.pattern, value, re.ASCII)):
            raise SorespotError(f"{self.variable} is not as expected. Write it like {self.example}, or unset it.")
        return self.form.format(*(group or "https://github.com" for group in match.groups()))

    def link(self, form: str, ticket: Ticket) -> str:
        title, whole = one_line(ticket.title)[:LONGEST_TITLE], printable(ticket.body).strip()
        kept = min(len(whole), LONGEST_LINK)
        while True:
            body = self.as_text(whole if kept == len(whole) else whole[:kept] + CUT)
            link = form + urlencode(list(zip(self.fields, (title, body), strict=True)), quote_via=quote)
            if len(link) <= LONGEST_LINK or not kept:
                return link
            kept = kept * 9 // 10


_TRACKERS = {
    "GitHub": _Tracker(
        "SORESPOT_GITHUB_REPO",
        r"(?:(https://[\w.-]+(?::\d+)?)/)?([\w-]+/[\w.-]+)/?",
        "owner/repository",
        "{}/{}/issues/new?",
        ("title", "body"),
        render_draft,
    ),
    "Jira": _Tracker(
        "SORESPOT_JIRA_URL",
        r"(https?://[\w.:/-]+?)/?\?(pid=\d+&issuetype=\d+)",
        "https://team.atlassian.net?pid=10000&issuetype=10004",
        "{}/secure/CreateIssueDetails!init.jspa?{}&",
        ("summary", "description"),
        _unformatted,
    ),
    "Linear": _Tracker(
        "SORESPOT_LINEAR_TEAM",
        r"([\w-]+)",
        "the team's key, such as ENG",
        "https://linear.app/team/{}/new?",
        ("title", "description"),
        render_draft,
    ),
}


def ticket_links(ticket: Ticket) -> dict[str, str]:
    """By the name of each tracker that is set up."""
    return {name: each.link(form, ticket) for name, each in _TRACKERS.items() if (form := each.form_address())}
