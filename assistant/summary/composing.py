"""The written part of an answer: its drafts, and then its summary."""

from collections.abc import Callable, Iterator

from sorespot.analysis.errors import SorespotError
from sorespot.assistant.agent.loop import Loop
from sorespot.assistant.answer import Answer, plain
from sorespot.assistant.summary.drafts import write_drafts
from sorespot.assistant.summary.evidence import ROWS, shown_in, voices_of
from sorespot.assistant.summary.writing import Writer
from sorespot.tools.finding import Finding

FEWEST_REVIEWS = 3  # given one or two, a small model describes a crowd


def compose(loop: Loop, writer: Callable[[], Writer], brief: bool) -> Iterator[None]:
    """Pauses before the model starts on each piece, and as the piece grows."""
    answer = loop.answer
    for place, finding in enumerate(answer.findings):
        instruction = loop.rewrite if finding.draft else None
        if instruction or finding.replies or (finding.tickets and not brief):
            answer.doing = "Writing the draft"
            yield
            try:
                for answer.findings[place] in write_drafts(writer(), finding, instruction):
                    yield
            except SorespotError as error:
                answer.caveats.append(
                    f"The chat model has not {'re' if instruction else ''}written this draft. {error}"
                )
    if brief or not (loop.is_open or loop.conclusion or any(finding.summarise for finding in answer.findings)):
        return
    answer.doing = "Writing a summary"
    yield
    try:
        for sentence in _summary(loop, own := writer()):
            if sentence not in (answer.summary or ""):
                answer.summary, answer.model = f"{answer.summary or ''} {sentence}".strip(), own.model.name
                yield
        if not answer.summary:
            raise SorespotError(
                "Nothing that the chat model wrote was borne out by the reviews."
                if own.asked
                else "There are too few reviews to sum up."
            )
    except SorespotError as error:
        answer.no_summary = (
            f"{'The summary is cut short.' if answer.summary else 'There is no written summary.'} {error}"
        )


def last_draft(earlier: list[Answer]) -> Finding:
    """What "shorter" refers to: the latest answer's draft, or else its summary."""
    answer = next(
        (each for each in reversed(earlier) if each.tools or (each.findings[-1:] and each.findings[-1].draft)), None
    )
    for finding in reversed(answer.findings if answer else []):
        if draft := finding.draft or (answer and answer.summary):
            kept = {name: getattr(finding, name) for name in ("scope", "replies", "tickets", "subjects", "review_keys")}
            return Finding(headline="Here is the new draft.", draft=draft, summarise=False, **kept)
    return plain("There is no draft or summary to rewrite. Ask for a reply, a ticket or a digest first.")


def _summary(loop: Loop, writer: Writer) -> Iterator[str]:
    findings = loop.answer.findings
    yield from writer.checked(loop.conclusion, [passage for finding in findings for passage in shown_in(finding)])
    if loop.answer.summary:
        return
    yield from loop.looking.verdicts()
    due = [
        each
        for each in findings
        if each.summarise and len({*each.review_keys, *(q.key for q in each.quotes)}) >= FEWEST_REVIEWS
    ]
    due = due[:1] if loop.is_open else due[:ROWS]
    for finding in due:
        yield from writer.sum_up(voices_of(loop.workspace, finding, ROWS // len(due) - loop.is_open))
