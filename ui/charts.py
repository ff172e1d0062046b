"""A finding's chart as a Plotly figure that reads on a light or a dark background."""

import html
import re
import textwrap
from collections.abc import Iterable, Sequence
from datetime import date
from itertools import accumulate, pairwise
from statistics import median
from typing import TYPE_CHECKING, Any, NamedTuple

from sorespot.tools.finding import Chart, Point

if TYPE_CHECKING:
    from plotly.graph_objects import Figure

Spec = dict[str, Any]

# Okabe and Ito's colour-blind-safe set, without its black and yellow, which each vanish on one background.
COLOURS = ("#2b83ba", "#e69f00", "#009e73", "#cc79a7", "#d55e00", "#56b4e9")
DASHES = ("solid", "dash", "dot", "dashdot", "longdash")
SYMBOLS = ("circle", "diamond", "square", "triangle-up", "x", "star", "cross")
INK = "#757b84"
GRID = "rgba(128, 134, 144, 0.2)"
LONG_GAP = 4  # times the usual step between dates
LONGEST_TICK = 30
OPENS = "<br><i>Click to read these reviews</i>"
NARROW, NARROWEST, AXIS_WIDTH, PLOT_HEIGHT = 480, 320, 70, 260  # pixels, for placing labels
_DATE = re.compile(r"\d{4}-\d\d(-\d\d.*)?")


def figure(chart: Chart) -> "Figure":
    from plotly.graph_objects import Figure

    drawn = spec(chart)
    layout = drawn["layout"]
    layout["title"] = {"text": _text(chart.title), "x": 0, "xref": "container", "font": {"size": 16}}
    layout["margin"]["t"] += 40
    layout["height"] += 40
    return Figure(drawn["data"], layout | {"template": "none"})


def spec(chart: Chart, links: Sequence[str | None] = ()) -> Spec:
    """The figure as plain data for plotly.js, without the title: a page sets that in type that can wrap.

    `links` has the address of each point's reviews, if any.
    """
    link_of = dict(zip(map(id, chart.points), links, strict=False))
    series: dict[str, list[Point]] = {}
    for point in chart.points:
        series.setdefault(point.series or "", []).append(point)
    x, y = _Axis(point.x for point in chart.points), _Axis(point.y for point in chart.points)
    layout: Spec = {
        "height": 320,
        "font": {"family": "system-ui, sans-serif", "size": 12, "color": INK},
        "paper_bgcolor": "rgba(0,0,0,0)",
        "plot_bgcolor": "rgba(0,0,0,0)",
        "margin": {"l": 10, "r": 16, "t": 10, "b": 10},
        "xaxis": x.layout(chart.x_label),
        "yaxis": y.layout(chart.y_label),
        "showlegend": len(series) > 1 and chart.kind != "bubble",
        "legend": {"orientation": "h", "x": 0, "y": 1, "yanchor": "bottom", "maxheight": 90},
        "hovermode": "closest",
        "hoverlabel": {"align": "left", "bgcolor": "#22262c", "bordercolor": INK, "font": {"color": "#f4f5f6"}},
        "dragmode": False,
    }
    traces = [
        {
            "name": _text(_shortened(name)),
            "x": [x.place(point.x) for point in points],
            "y": [y.place(point.y) for point in points],
            "hovertext": [_hover(chart, point) + OPENS * bool(link_of.get(id(point))) for point in points],
            "customdata": [link_of.get(id(point)) for point in points],
            "hoverinfo": "text",
            "marker": {"color": COLOURS[index % len(COLOURS)]},
        }
        for index, (name, points) in enumerate(series.items())
    ]
    draw = {"bar": _bars, "line": _lines, "scatter": _scatter, "bubble": _bubbles}[chart.kind]
    if traces:
        draw(traces, list(series.values()), layout)
    return {"data": traces, "layout": layout}


class _Axis:
    """Names are drawn at numbered places, so that Plotly never takes "4.10" for a number or joins two cut names."""

    def __init__(self, values: Iterable[str | float]) -> None:
        distinct = list(dict.fromkeys(values))
        self.dated = bool(distinct) and all(isinstance(value, str) and _DATE.fullmatch(value) for value in distinct)
        named = not self.dated and any(isinstance(value, str) for value in distinct)
        self.places = {value: place for place, value in enumerate(distinct)} if named else {}

    def place(self, value: str | float) -> str | float:
        return self.places.get(value, value)

    def layout(self, label: str) -> Spec:
        axis: Spec = {
            "title": {"text": _text(label), "standoff": 10, "font": {"size": 12}},
            "automargin": True,
            "fixedrange": True,
        }
        axis |= {"gridcolor": GRID, "zerolinecolor": GRID, "ticklabelstandoff": 4, "separatethousands": True}
        if self.places:
            names = [_text(_shortened(str(name))) for name in self.places]
            axis |= {"tickvals": list(self.places.values()), "ticktext": names, "zeroline": False}
            axis["range"] = [-0.6, len(names) - 0.4]
        return axis | {"type": "date" if self.dated else "linear"}


def _bars(traces: list[Spec], series: list[list[Point]], layout: Spec) -> None:
    for index, (trace, points) in enumerate(zip(traces, series, strict=True)):
        trace |= {"type": "bar", "orientation": "h"}
        trace["marker"]["pattern"] = {"shape": ("", "/", ".", "x")[index // len(COLOURS) % 4]}
        if any(point.low is not None for point in points):
            trace["error_x"] = _intervals(points, [point.x for point in points])
    rows = len({point.y for points in series for point in points})
    side_by_side = sum(map(len, series)) > rows
    layout |= {"barmode": "group" if side_by_side else "overlay", "bargap": 0.35}
    layout["height"] = 70 + 30 * layout["showlegend"] + max(rows, 2) * (14 + 14 * (len(series) if side_by_side else 1))
    layout["yaxis"] |= {"showgrid": False, "range": [rows - 0.5, -0.5], "title": None}


def _lines(traces: list[Spec], series: list[list[Point]], layout: Spec) -> None:
    bands = []
    for index, (trace, points) in enumerate(zip(traces, series, strict=True)):
        colour = trace["marker"]["color"]
        trace |= {"type": "scatter", "mode": "lines+markers"}
        trace["line"] = {"color": colour, "width": 2, "dash": DASHES[index // len(COLOURS) % len(DASHES)]}
        trace["marker"] |= {"size": 6 if len(points) <= 40 else 3, "symbol": SYMBOLS[index % len(SYMBOLS)]}
        if index >= len(COLOURS):
            trace["visible"] = "legendonly"  # more lines than colours is a tangle; the legend switches them on
        breaks = _breaks(points) if layout["xaxis"]["type"] == "date" else []
        if len(series) <= 2 and all(point.low is not None and point.high is not None for point in points):
            runs = pairwise([0, *breaks, len(points)])
            bands += [_band(trace["x"][start:end], points[start:end], colour) for start, end in runs]
        for at in reversed(breaks):
            for key in ("x", "y", "hovertext", "customdata"):
                trace[key].insert(at, None)
    traces[:0] = bands
    layout["xaxis"]["showgrid"] = False
    if ticks := layout["xaxis"].get("tickvals"):
        step = len(ticks) // 16 + 1
        layout["xaxis"] |= {"tickvals": ticks[::step], "ticktext": layout["xaxis"]["ticktext"][::step]}
    highest = max(float(point.y) for points in series for point in points)
    if bands and 0 < 2 * highest < max(max(band["y"]) for band in bands):
        layout["yaxis"]["range"] = [0, 2 * highest]  # or a period with few reviews flattens the line
    if "star" not in layout["yaxis"]["title"]["text"].lower():  # a rating has no zero
        layout["yaxis"]["rangemode"] = "tozero"


def _breaks(points: list[Point]) -> list[int]:
    """Where a line starts afresh: drawn across a long gap in the dates, it would show a trend that nobody saw."""
    days = [date.fromisoformat(f"{point.x}-01"[:10]).toordinal() for point in points]
    gaps = [later - earlier for earlier, later in pairwise(days)]
    usual = median(gaps or [0])
    return [at for at, gap in enumerate(gaps, 1) if gap > LONG_GAP * usual]


def _band(places: list[Any], points: list[Point], colour: str) -> Spec:
    outline = [point.high for point in points] + [point.low for point in reversed(points)]
    fill = f"rgba({', '.join(map(str, bytes.fromhex(colour[1:])))}, 0.15)"
    band = {"type": "scatter", "mode": "none", "x": places + places[::-1], "y": outline}
    return band | {"fill": "toself", "fillcolor": fill, "hoverinfo": "skip", "showlegend": False}


def _scatter(traces: list[Spec], series: list[list[Point]], layout: Spec) -> None:
    everything = [point for points in series for point in points]
    for axis, values in (("xaxis", [point.x for point in everything]), ("yaxis", [point.y for point in everything])):
        low, high = min(0, *map(float, values)), max(0, *map(float, values))
        room = 0.12 * (high - low) or 1  # for labels
        layout[axis] |= {"range": [low - room, high + room], "zerolinecolor": INK}
    for index, (trace, points) in enumerate(zip(traces, series, strict=True)):
        trace |= {"type": "scatter", "mode": "markers+text", "cliponaxis": False}
        trace["marker"] |= {"symbol": SYMBOLS[index % len(SYMBOLS)], "size": _diameters(points, series, 20, 9)}
    for trace, labels in zip(traces, _labels(traces, series, layout, NARROW - AXIS_WIDTH), strict=True):
        trace |= labels
    layout["meta"] = {"narrow": {"below": NARROW, "traces": _labels(traces, series, layout, NARROWEST - AXIS_WIDTH)}}
    layout["height"] = 380
    layout["showlegend"] = any(trace["name"] for trace in traces)


def _labels(traces: list[Spec], series: list[list[Point]], layout: Spec, width: int) -> list[Spec]:
    """For each trace, the labels that cover nothing in a plot of this width, largest point first. All show on hover."""

    def pixels(value: str | float, axis: str, length: int) -> float:
        low, high = layout[axis]["range"]
        return float(length * (float(value) - low) / (high - low))

    points = [point for each in series for point in each]
    radii = [size / 2 for trace in traces for size in trace["marker"]["size"]]
    marks = [
        _Box(pixels(point.x, "xaxis", width), pixels(point.y, "yaxis", PLOT_HEIGHT), radius, radius)
        for point, radius in zip(points, radii, strict=True)
    ]
    taken, sides = marks.copy(), {}
    for at in sorted(range(len(points)), key=lambda at: -(points[at].size or 0)):
        (x, y, radius, _), half = marks[at], 3.5 * len(_shortened(points[at].label or ""))
        across, up = half + radius + 3, radius + 9
        spots = {"top center": (x, y + up), "bottom center": (x, y - up)}
        spots |= {"middle right": (x + across, y), "middle left": (x - across, y)}
        spots |= {"top right": (x + across, y + up), "top left": (x - across, y + up)}
        spots |= {"bottom right": (x + across, y - up), "bottom left": (x - across, y - up)}
        for side, spot in spots.items():
            box = _Box(*spot, half, 8)
            if half <= box.x <= width - half and not any(map(box.overlaps, taken)):
                sides[at] = side
                taken.append(box)
                break
    starts = accumulate(map(len, series), initial=0)
    return [
        {
            "text": [_text(_shortened(points[at].label or "")) * (at in sides) for at in range(start, end)],
            "textposition": [sides.get(at, "top center") for at in range(start, end)],
        }
        for start, end in pairwise(starts)
    ]


class _Box(NamedTuple):
    x: float  # of its centre
    y: float
    half_width: float
    half_height: float

    def overlaps(self, other: "_Box") -> bool:
        apart = abs(self.x - other.x) >= self.half_width + other.half_width
        return not apart and abs(self.y - other.y) < self.half_height + other.half_height


def _bubbles(traces: list[Spec], series: list[list[Point]], layout: Spec) -> None:
    rows, columns = (len(layout[axis].get("tickvals", [])) for axis in ("yaxis", "xaxis"))
    largest = 34 if columns <= 16 else 25  # pixels across
    for trace, points in zip(traces, series, strict=True):
        trace |= {"type": "scatter", "mode": "markers"}
        trace["marker"] = {"color": COLOURS[0], "size": _diameters(points, series, largest, 4), "opacity": 0.9}
        trace["marker"]["line"] = {"width": 0}
    layout["height"] = 80 + (largest + 3) * rows
    layout["yaxis"] |= {"range": [rows - 0.4, -0.6], "title": None}
    layout["xaxis"] |= {"side": "top", "ticklabeloverflow": "allow"}
    layout["meta"] = {"least_width": 240 + largest * columns}
    if columns > 6:
        layout["height"] += 110
        layout["xaxis"]["tickangle"] = -50
        layout["margin"]["r"] = 110
        layout["meta"]["least_width"] += 110
    _size_key(layout, max(point.size or 0 for points in series for point in points), largest)


def _size_key(layout: Spec, most: float, largest: int) -> None:
    """Bubbles of round sizes under the plot. Plotly's legend draws no marker wider than 16 pixels."""
    round_sizes = [size for power in (0.1, 1, 10, 100) for size in (power, 2 * power, 5 * power) if size <= most]
    layout["shapes"], layout["annotations"], across, down = [], [], 0.0, -10 - largest / 2
    under = {"xref": "paper", "yref": "paper"}
    for size in reversed(round_sizes[::-2][:3]):
        radius = max(2, largest * (size / most) ** 0.5 / 2)
        layout["shapes"].append(
            under
            | {"type": "circle", "xsizemode": "pixel", "ysizemode": "pixel", "xanchor": 0, "yanchor": 0}
            | {"x0": across, "x1": across + 2 * radius, "y0": down - radius, "y1": down + radius}
            | {"fillcolor": COLOURS[0], "line": {"width": 0}}
        )
        layout["annotations"].append(
            under
            | {"text": f"{size:g}%", "showarrow": False, "x": 0, "y": 0, "xanchor": "left", "yanchor": "middle"}
            | {"xshift": across + 2 * radius + 3, "yshift": down}
        )
        across += 2 * radius + 48
    layout["margin"]["b"] += largest + 10
    layout["height"] += largest + 10


def _diameters(points: list[Point], series: list[list[Point]], largest: int, smallest: int) -> list[float]:
    """A marker's area, not its width, stands for its size."""
    most = max(point.size or 0 for each in series for point in each) or 1
    return [round(max(smallest, largest * ((point.size or 0) / most) ** 0.5), 1) for point in points]


def _intervals(points: list[Point], values: list[str | float]) -> Spec:
    pairs = [(point, float(value)) for point, value in zip(points, values, strict=True)]
    return {
        "array": [0 if point.high is None else point.high - value for point, value in pairs],
        "arrayminus": [0 if point.low is None else value - point.low for point, value in pairs],
        "color": INK,
        "thickness": 1.2,
        "width": 3,
    }


def _hover(chart: Chart, point: Point) -> str:
    values = [(chart.x_label, point.x), (chart.y_label, point.y)]
    lines = [value if isinstance(value, str) else f"{label}: {_number(value)}" for label, value in values]
    lines = [line for line in lines if line != point.label]
    if point.low is not None and point.high is not None:
        lines.append(f"Likely between {_number(point.low)} and {_number(point.high)}")
    wrapped = [_text(part) for line in lines + point.details for part in textwrap.wrap(line, 48, max_lines=4)]
    heading = " · ".join(dict.fromkeys(filter(None, (point.label, point.series))))
    return "<br>".join([f"<b>{_text(heading)}</b>"] * bool(heading) + wrapped)


def _number(value: float) -> str:
    return f"{value:,.2f}".rstrip("0").removesuffix(".")


def _shortened(name: str) -> str:
    return name if len(name) <= LONGEST_TICK else name[: LONGEST_TICK - 1].rstrip() + "…"


def _text(text: str) -> str:
    """Plotly reads tags and links in its labels, LaTeX between dollar signs, and %{…} as a template."""
    return html.escape(text, quote=False).replace("$", "&#36;").replace("%{", "%&#123;")
