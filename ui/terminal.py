"""Messages, progress and findings on a terminal. No control character in their text gets through."""

import sys
import time
from collections.abc import Iterable

import click
from tqdm import tqdm

from sorespot.assistant.answer import Answer
from sorespot.tools.cell_text import figure_columns, text_rows
from sorespot.tools.finding import Finding
from sorespot.ui.markdown import escape, one_line, opening_of, printable, render_ending, render_finding, source_of

LOG_EVERY = 10  # seconds between progress lines, where there is no terminal to draw a bar on


def show(line: str) -> None:
    click.echo(" " * (len(line) - len(line.lstrip(" "))) + one_line(line))


def tell(message: str) -> None:
    tqdm.write(one_line(message), file=sys.stderr)


class StepProgress:
    """A `Progress` on standard error."""

    def __init__(self) -> None:
        self._bars: dict[str, tqdm] = {}
        self._logged: dict[str, float] = {}

    def __call__(self, step: str, done: int, total: int) -> None:
        if sys.stderr.isatty():
            self._draw(step, done, total)
        elif done < total and time.monotonic() >= self._logged.get(step, -LOG_EVERY) + LOG_EVERY:
            self._logged[step] = time.monotonic()
            tell(f"{step}: {done:,} of {total:,}")

    def _draw(self, step: str, done: int, total: int) -> None:
        if step not in self._bars:
            self.close()
            layout = "{desc} {bar:24} {n:,}/{total:,}, {remaining} left"
            self._bars[step] = tqdm(desc=one_line(step), total=max(total, 1), leave=False, bar_format=layout)
        bar = self._bars[step]
        bar.total = max(total, done, 1)
        bar.update(done - bar.n)
        if done >= total:
            self.close()

    def close(self) -> None:
        while self._bars:
            self._bars.popitem()[1].close()


def show_finding(finding: Finding) -> None:
    """Laid out for a terminal, and as Markdown anywhere else."""
    if not sys.stdout.isatty():
        click.echo(render_finding(finding) + "\n")
        return
    from rich import box
    from rich.console import Console
    from rich.padding import Padding
    from rich.table import Column, Table

    console = Console(markup=False, emoji=False, highlight=False)
    if finding.caveat:
        console.print(one_line(finding.caveat), style="bold yellow")
    console.print(printable(finding.headline), style="bold")
    if finding.scope:
        console.print(one_line(finding.scope), style="dim")
    for table in finding.tables:
        columns = [
            Column(one_line(name), justify="right" if numeric else "left", overflow="fold")
            for name, numeric in zip(table.columns, figure_columns(table), strict=True)
        ]
        title = table.title and one_line(table.title)
        grid = Table(*columns, title=title, title_justify="left", box=box.SIMPLE_HEAD, show_edge=False)
        for row in text_rows(table):
            grid.add_row(*map(one_line, row))
        console.print(Padding(grid, (1, 0, 0, 0), expand=False))
    if finding.draft:
        console.print(f"\n{printable(finding.draft)}", soft_wrap=True)
    for quote in finding.quotes:
        console.print(Padding(f"“{one_line(quote.shown)}”", (1, 0, 0, 2), expand=False))
        console.print(Padding(one_line(f"— {source_of(quote)}"), (0, 0, 0, 2), expand=False), style="dim")
    console.print()
    if finding.notes:
        console.print(one_line(" ".join(finding.notes)) + "\n", style="dim")


def show_as_it_comes(answers: Iterable[Answer]) -> None:
    """Figures at once and, on a terminal, the summary as it grows. A draft waits until the model has finished it."""
    terminal = sys.stdout.isatty()
    said: set[str] = set()
    shown, written, doing = 0, "", None
    for answer in answers:
        if answer.facts_seconds or not answer.doing:
            for line in [line for line in opening_of(answer) if line not in said]:
                said.add(line)
                styled = click.style(one_line(line), "yellow" if line in answer.caveats else None)
                click.echo((styled if terminal else escape(line)) + "\n")
            for finding in answer.findings[shown:]:
                if finding.draft and answer.doing and not answer.summary:
                    break
                show_finding(finding)
                shown += 1
        if terminal and answer.summary:
            click.echo(one_line(answer.summary).removeprefix(written), nl=False)
            written = one_line(answer.summary)
        elif terminal and answer.doing not in (None, doing):
            tell(f"{(doing := answer.doing)}…")
    click.echo("\n\n" if written else "", nl=False)
    for block in render_ending(answer.model_copy(update={"summary": None}) if terminal else answer):
        click.echo(block + "\n")
