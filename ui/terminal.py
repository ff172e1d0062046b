"""Messages, progress and findings on a terminal. No control character in their text gets through."""

import sys
import time

import click
from tqdm import tqdm

from sorespot.tools.cell_text import figure_columns, text_rows
from sorespot.tools.finding import Finding
from sorespot.ui.markdown import one_line, printable, render_finding, source_of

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
