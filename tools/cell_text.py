"""Cells as text, for whoever shows a table to a person or a model."""

from sorespot.tools.cells import Cell, Change, Effect, Tally
from sorespot.tools.finding import Table

MISSING = "–"


def percent(share: float) -> str:
    return "<0.1%" if 0 < share < 0.0005 else f"{share:.1%}"


def cell_text(cell: Cell) -> str:
    match cell:
        case None:
            return MISSING
        case str():
            return cell
        case int():
            return f"{cell:,}"
        case float():
            return f"{cell:.2f}"
        case Tally():
            return _tally_text(cell)
        case Effect():
            return "{} ({} to {})".format(*(f"{n:+z.{cell.decimals}f}" for n in (cell.stars, cell.low, cell.high)))
        case Change():
            return f"{cell.direction} ×{cell.times:.1f}"
        case list():
            return ", ".join(map(_tally_text, cell))


def text_rows(table: Table) -> list[list[str]]:
    return [list(map(cell_text, row)) for row in table.rows]


def figure_columns(table: Table) -> list[bool]:
    """Which columns hold figures, and so line up on the right."""
    return [any(_is_figure(row[at]) for row in table.rows) for at in range(len(table.columns))]


def _is_figure(cell: Cell) -> bool:
    return isinstance(cell, int | float | Effect) or (isinstance(cell, Tally) and cell.name is None)


def _tally_text(tally: Tally) -> str:
    counts = " of ".join(f"{number:,}" for number in (tally.count, tally.of) if number is not None)
    first, *rest = filter(None, [tally.name, counts, None if tally.share is None else percent(tally.share)])
    return f"{first} ({', '.join(rest)})" if rest else first
