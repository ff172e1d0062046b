"""A finding's replies or tickets, and the one text that holds them all, kept in step."""

from sorespot.tools.finding import Finding, Reply, Ticket


def with_replies(finding: Finding, replies: list[Reply]) -> Finding:
    blocks = [
        f"{each.to}\n{each.text or f'(Not written: a reply in {each.language} needs the chat model.)'}"
        for each in replies
    ]
    return finding.model_copy(update={"replies": replies, "draft": "\n\n".join(blocks)})


def with_tickets(finding: Finding, tickets: list[Ticket]) -> Finding:
    blocks = [f"Title: {each.title}\n{each.body}" for each in tickets]
    return finding.model_copy(update={"tickets": tickets, "draft": "\n\n---\n\n".join(blocks)})
