"""The commands that read a workspace."""

import sys
import time
import uuid
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

import click

from sorespot.ui.cli.failures import explain
from sorespot.ui.cli.options import apps_option, open_to_read, output_file, output_option, progress, workspace_options

if TYPE_CHECKING:
    from sorespot.assistant.answer import Answer
    from sorespot.indexes.store.workspace import Workspace

DAY = click.DateTime(["%Y-%m-%d"])
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, one object a line.")


@click.command()
@click.argument("words", nargs=-1, metavar="[QUESTION]")
@json_option
@click.option("--brief", is_flag=True, help="Leave out the written summary.")
@workspace_options
@click.pass_context
def ask(ctx: click.Context, words: tuple[str, ...], as_json: bool, brief: bool) -> None:
    """Ask about the reviews.

    With no QUESTION, read one a line from standard input, where an empty line starts a new conversation.
    """
    if words and not "".join(words).strip():
        raise click.UsageError("The question is empty.")
    workspace = open_to_read()
    from sorespot.assistant.assistant import Assistant
    from sorespot.ui.terminal import show_as_it_comes, tell

    assistant = Assistant(workspace, progress=progress())
    if not words:
        assistant.warm_up(model=not brief)
    conversation, failed = uuid.uuid4().hex, False
    for question in [" ".join(words)] if words else _typed_lines():
        if not question.strip():
            conversation = uuid.uuid4().hex
            continue
        started = time.perf_counter()
        try:
            answers = assistant.ask(question, conversation, brief)
            if as_json:
                _print_json(workspace, list(answers)[-1], question=question)
            else:
                show_as_it_comes(answers)
        except BrokenPipeError:
            raise
        except Exception as error:  # one question's failure must not cost the later ones their answers
            failed, message = True, explain(error)
            tell(message)
            if as_json:
                _print_failure(workspace, question, message, time.perf_counter() - started)
    ctx.exit(int(failed))


def _typed_lines() -> Iterator[str]:
    prompt = "? " if sys.stdin.isatty() else ""
    if prompt:
        click.echo("Type a question. An empty line starts a new conversation, and Ctrl-D ends.", err=True)
    click.echo(prompt, nl=False, err=True)
    for line in sys.stdin:
        yield line.rstrip("\r\n").removeprefix("\ufeff")
        click.echo(prompt, nl=False, err=True)


def _print_json(workspace: "Workspace", answer: "Answer", **fields: str) -> None:
    from sorespot.ui.export import answer_record, json_line

    click.echo(json_line(answer_record(workspace, answer) | fields), nl=False)


def _print_failure(workspace: "Workspace", question: str, message: str, seconds: float) -> None:
    from sorespot.assistant.answer import Answer
    from sorespot.tools.finding import Finding

    failure = Answer(question=question, findings=[Finding(headline=message)])
    failure.facts_seconds = failure.total_seconds = seconds
    _print_json(workspace, failure, error=message)


@click.command()
@click.argument("words", nargs=-1, required=True, metavar="QUERY")
@apps_option
@click.option("--limit", type=click.IntRange(1), default=10, metavar="N", help="How many reviews. Default: 10.")
@json_option
@workspace_options
def search(words: tuple[str, ...], apps: tuple[str, ...], limit: int, as_json: bool) -> None:
    """Rank reviews by meaning and wording, best first."""
    from sorespot.indexes.search.ranking import rank_reviews
    from sorespot.indexes.store.filter import Filter, select
    from sorespot.tools.finding import Finding
    from sorespot.tools.shared.evidence import plural, quote_sentences
    from sorespot.ui.export import write_jsonl
    from sorespot.ui.terminal import show_finding

    if not (query := " ".join(words).encode(errors="replace").decode().strip()):
        raise click.UsageError("The query is empty.")
    workspace = open_to_read()
    reviews = select(workspace, Filter(apps=list(apps)))
    ranked = rank_reviews(workspace, query, reviews, limit)
    if as_json:
        write_jsonl(workspace, ranked["review"], sys.stdout)
    else:
        headline = f"The closest {len(ranked):,} of {plural(len(reviews), 'review')}, best first."
        show_finding(Finding(headline=headline, quotes=quote_sentences(workspace, ranked)))


@click.command()
@click.option("--format", "form", type=click.Choice(["csv", "jsonl"]), help="Default: by the output's name, else csv.")
@apps_option
@click.option("--concern", metavar="NAME", help="Only reviews that raise this concern, a part of one, or `any`.")
@output_option
@workspace_options
def export(form: str | None, apps: tuple[str, ...], concern: str | None, output: Path | None) -> None:
    """Write every review with what was found in it."""
    from sorespot.indexes.store.filter import Filter, select
    from sorespot.tools.risk.find_concerns import find_concerns
    from sorespot.ui.export import write_csv, write_jsonl

    workspace = open_to_read()
    wanted = Filter(apps=list(apps))
    keys = select(workspace, wanted).index.tolist() if apps else None
    if concern:
        keys = find_concerns(workspace, filter=wanted, concern=concern).review_keys
    as_json = form == "jsonl" if form else output is not None and output.suffix.lower() in (".jsonl", ".json")
    with output_file(output, "utf-8" if as_json else "utf-8-sig") as file:  # Excel needs the mark to read UTF-8
        (write_jsonl if as_json else write_csv)(workspace, keys, file)


@click.command()
@click.option(
    "--format", "form", type=click.Choice(["markdown", "html"]), help="Default: by the output's name, else markdown."
)
@apps_option
@click.option("--since", type=DAY, metavar="YYYY-MM-DD", help="The first day. Default: the newest week of reviews.")
@click.option("--until", type=DAY, metavar="YYYY-MM-DD", help="The last day.")
@output_option
@workspace_options
def report(
    form: str | None, apps: tuple[str, ...], since: datetime | None, until: datetime | None, output: Path | None
) -> None:
    """Write the weekly digest, as Markdown or one HTML file with charts.

    It covers the apps marked as your own, or all of them if none is.
    """
    from sorespot.indexes.store.filter import Filter
    from sorespot.indexes.store.frames import all_apps
    from sorespot.tools.trends.weekly_digest import weekly_digest
    from sorespot.ui.report import html_report, markdown_report

    workspace = open_to_read()
    own = all_apps(workspace).query("own")["name"].unique().tolist()
    wanted = Filter(apps=list(apps) or own, since=since and since.date(), until=until and until.date())
    finding = weekly_digest(workspace, filter=wanted)
    as_html = form == "html" if form else output is not None and output.suffix.lower() in (".html", ".htm")
    text = (html_report if as_html else markdown_report)(finding)
    with output_file(output) as file:
        file.write(text)
