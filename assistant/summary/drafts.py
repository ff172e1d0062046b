"""The chat model's part in replies, tickets and other drafts. Each function gives the finding again as it changes."""

from collections.abc import Iterator

from sorespot.assistant.summary.evidence import Passage, excerpts_of
from sorespot.assistant.summary.writing import Writer
from sorespot.tools.draft.joining import with_replies, with_tickets
from sorespot.tools.finding import Finding, Ticket


def write_replies(writer: Writer, finding: Finding, instruction: str | None = None) -> Iterator[Finding]:
    for number, reply in enumerate(finding.replies):
        replies = list(finding.replies)
        if text := writer.reply(reply, instruction):
            replies[number] = reply.model_copy(update={"text": text})
            finding = with_replies(finding, replies)
        else:
            finding = _unchanged(finding, f"reply {number + 1}")
        yield finding


def write_tickets(writer: Writer, finding: Finding, instruction: str | None = None) -> Iterator[Finding]:
    """Without an instruction, each gains a description from the reviews quoted for its causes."""
    for number, (subject, ticket) in enumerate(zip(finding.subjects, finding.tickets, strict=True)):
        tickets = list(finding.tickets)
        if instruction:
            body = writer.rewrite(ticket.body, instruction)
        else:
            words = Passage(subject, excerpts=excerpts_of([each for each in finding.quotes if each.note == subject]))
            body = next((f"Description: {sentence}\n{ticket.body}" for sentence in writer.sum_up([words])), None)
        tickets[number] = Ticket(title=ticket.title, body=body or ticket.body)
        finding = with_tickets(finding, tickets)
        yield (finding := finding if body else _unchanged(finding, f"“{ticket.title}”"))


def write_drafts(writer: Writer, finding: Finding, instruction: str | None = None) -> Iterator[Finding]:
    if finding.replies:
        yield from write_replies(writer, finding, instruction)
    elif finding.tickets:
        yield from write_tickets(writer, finding, instruction)
    elif finding.draft and instruction:
        text = writer.rewrite(finding.draft, instruction)
        yield finding.model_copy(update={"draft": text}) if text else _unchanged(finding, "the draft")


def _unchanged(finding: Finding, what: str) -> Finding:
    note = f"The chat model's wording for {what} did not pass the checks, and is left out."
    return finding.model_copy(update={"notes": [*finding.notes, note]})
