import numpy as np
import pytest

from sorespot.tools.cell_text import figure_columns, text_rows
from sorespot.tools.cells import Change, Count, Effect, Tally, count_cell, counts_cell, out_of_cell, share_cell
from sorespot.tools.finding import Table


@pytest.mark.parametrize(
    ("cell", "text", "is_figure"),
    [
        (np.int64(12345), "12,345", True),
        (np.float64(2), "2.00", True),
        (np.nan, "–", False),
        ("4.10", "4.10", False),
        (share_cell(1, 3), "33.3%", True),
        (share_cell(1, 9000), "<0.1%", True),
        (share_cell(0, 0), "–", False),
        (share_cell(1, 4, "ads"), "ads (25.0%)", False),
        (count_cell(0, 4), "0 (0.0%)", True),
        (out_of_cell(1000, 4000), "1,000 of 4,000 (25.0%)", True),
        (Tally(name="4.2", count=3, of=9), "4.2 (3 of 9)", False),
        (counts_cell({"ads": 3, "lag": 1}), "ads (3), lag (1)", False),
        (Effect(stars=0.1234, low=-0.0001, high=0.2, decimals=3), "+0.123 (+0.000 to +0.200)", True),
        (Change(direction="rising", times=2.04), "rising ×2.0", False),
    ],
)
def test_a_cell_reads_the_same_after_it_is_saved(cell, text, is_figure):
    table = Table(columns=["Heading"], rows=[[cell]])
    for each in (table, Table.model_validate_json(table.model_dump_json())):
        assert text_rows(each) == [[text]]
        assert figure_columns(each) == [is_figure]


def test_a_count_is_a_plain_number_but_keeps_its_reviews_when_saved():
    table = Table(columns=["A", "B"], rows=[[Count.of(np.array([7, 3, 7])), out_of_cell(Count.of([3]), 4)]])
    assert table.model_dump(exclude_defaults=True)["rows"] == [[2, {"count": 1, "of": 4, "share": 0.25}]]
    for each in (table.model_copy(deep=True), Table.model_validate_json(table.model_dump_json(round_trip=True))):
        count, tally = each.rows[0]
        assert (count.reviews, tally.count.reviews) == ([7, 3], [3])
        assert text_rows(each) == [["2", "1 of 4 (25.0%)"]]
