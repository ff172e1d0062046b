import json

import pytest

from sorespot.tools.finding import Chart, Point
from sorespot.ui.charts import COLOURS, figure, spec

MARKUP = '<a href="/x">$x$ %{y}</a>'


def chart(kind, points):
    return Chart(kind=kind, title="Title", x_label="Across", y_label="Up", points=points)


@pytest.mark.parametrize("kind", ["bar", "line", "scatter", "bubble"])
def test_no_text_reaches_plotly_as_markup(kind):
    x, y = {"bar": (1, MARKUP), "line": (MARKUP, 1), "scatter": (1, 1), "bubble": (MARKUP, MARKUP)}[kind]
    point = Point(x=x, y=y, series=MARKUP, label=MARKUP, details=[MARKUP], size=1)
    drawn = figure(Chart(kind=kind, title=MARKUP, x_label=MARKUP, y_label=MARKUP, points=[point])).to_dict()
    text = json.dumps(drawn)
    assert "&lt;a href" in text
    assert not any(sign in text for sign in ("<a", "$", "%{"))


@pytest.mark.parametrize("kind", ["bar", "line", "scatter", "bubble"])
def test_a_chart_without_points_still_has_its_title(kind):
    assert figure(chart(kind, [])).layout.title.text == "Title"


def test_versions_and_long_names_keep_their_own_places():
    names = ["4.1", "4.10", "x" * 40 + "a", "x" * 40 + "b"]
    drawn = spec(chart("bar", [Point(x=1, y=name) for name in names]))
    assert drawn["data"][0]["y"] == [0, 1, 2, 3]
    assert drawn["layout"]["yaxis"]["ticktext"][:2] == ["4.1", "4.10"]


def test_thirty_lines_start_with_one_of_each_colour():
    points = [Point(x=f"2026-03-0{day}", y=day, series=f"App {n}") for n in range(30) for day in (1, 2)]
    drawn = spec(chart("line", points))
    assert drawn["layout"]["xaxis"]["type"] == "date"
    assert [line["line"]["color"] for line in drawn["data"] if "visible" not in line] == list(COLOURS)
    assert len(drawn["data"]) == 30


def test_a_line_is_not_drawn_across_a_long_gap():
    days = ["2026-01-01", "2026-01-08", "2026-01-15", "2026-01-22", "2026-09-01"]
    assert spec(chart("line", [Point(x=day, y=4) for day in days]))["data"][0]["y"] == [4, 4, 4, 4, None, 4]


def test_labels_of_neighbours_go_to_different_sides():
    points = [Point(x=-1, y=1, label="efficiency"), Point(x=-1.02, y=1, label="dependability")]
    assert len(set(spec(chart("scatter", points))["data"][0]["textposition"])) == 2


def test_a_bubbles_area_follows_its_size():
    large, small = spec(chart("bubble", [Point(x="a", y="t", size=40), Point(x="b", y="t", size=10)]))["data"][0][
        "marker"
    ]["size"]
    assert large == 2 * small
