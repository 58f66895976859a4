"""Plots as inline SVG, in the page's own colours. Matplotlib is imported when one is drawn."""

import io
import re
import warnings
from collections.abc import Callable, Mapping, Sequence
from html import escape
from threading import Lock
from typing import Any, NamedTuple

from wartable.forces.fields import CONTROL
from wartable.lab.report.html import Html

SERIES = ("#010100", "#010101", "#010102", "#010103")
INK, FAINT, RULE = "#010110", "#010111", "#010112"
"""Draw with these. They are stand-ins for colours that the page's theme decides."""

_THEMED = {INK: "ink", FAINT: "faint", RULE: "rule"} | {
    colour: f"series-{number}" for number, colour in enumerate(SERIES)
}
_STYLE: Any = {
    "svg.fonttype": "none",
    "svg.hashsalt": "wartable",
    "text.parse_math": False,
    "font.size": 10,
    "text.color": INK,
    "axes.labelcolor": FAINT,
    "axes.edgecolor": RULE,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "grid.color": RULE,
    "xtick.color": RULE,
    "ytick.color": RULE,
    "xtick.labelcolor": FAINT,
    "ytick.labelcolor": INK,
    "legend.frameon": False,
}
_LONGEST_LABEL = 30
_DRAWING = Lock()
"""Matplotlib's settings are global, and a server has threads."""


class Estimate(NamedTuple):
    label: str
    value: float
    low: float
    high: float
    series: int = 0


def plot(description: str, draw: Callable[[Any], object], height: float = 2.6) -> Html:
    """Any plot. `draw` is given the Axes, and `description` is for those who cannot see it."""
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    out = io.StringIO()
    with _DRAWING, rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")  # The reader's browser sets the text.
        figure = Figure(figsize=(5.6, height), layout="constrained")
        draw(figure.subplots())
        figure.savefig(out, format="svg", transparent=True)
    svg = out.getvalue()
    svg = re.sub(r"<(metadata|style)\b.*?</\1>", "", svg[svg.index("<svg") :], flags=re.DOTALL)
    svg = re.sub(r'<g id="[^"]*"', "<g", svg)
    svg = re.sub(r' xmlns(:xlink)?="[^"]*"', "", svg, count=2)
    for colour, name in _THEMED.items():
        svg = re.sub(f"(fill|stroke): {colour}", rf"\1: var(--{name})", svg)
    return Html(f'<figure role="img" aria-label="{escape(description)}">{svg}</figure>\n')


def intervals(
    axis: str, estimates: Sequence[Estimate], *, mark: float | None = None, percent: bool = False
) -> Html:
    """A dot and its interval for each label, with a dashed line at `mark`."""

    def draw(axes: Any) -> None:
        for row, each in enumerate(estimates):
            colour = SERIES[each.series % len(SERIES)]
            axes.plot([each.low, each.high], [row, row], color=colour, linewidth=2, clip_on=False)
            axes.plot(each.value, row, "o", color=colour, clip_on=False)
        if mark is not None:
            axes.axvline(mark, color=FAINT, linestyle="--", linewidth=1)
        _label_rows(axes, axis, [each.label for each in estimates], percent)

    return plot(axis, draw, _height(len(estimates)))


def bars(axis: str, values: Sequence[tuple[str, float]], *, percent: bool = False) -> Html:
    def draw(axes: Any) -> None:
        axes.barh(range(len(values)), [value for _, value in values], 0.6, color=SERIES[0])
        _label_rows(axes, axis, [label for label, _ in values], percent)

    return plot(axis, draw, _height(len(values)))


def histogram(axis: str, counts: Mapping[int, int], counted: str = "Games") -> Html:
    """How often each whole number came up. There must be at least one."""

    def draw(axes: Any) -> None:
        least, most = min(counts), max(counts)
        width = (most - least) // 40 + 1
        edges = [edge - 0.5 for edge in range(least, most + width + 1, width)]
        axes.hist(list(counts), edges, weights=list(counts.values()), rwidth=0.85, color=SERIES[0])
        axes.set(xlabel=axis, ylabel=counted, xlim=(edges[0] - width, edges[-1] + width))
        axes.locator_params(integer=True)
        axes.grid(axis="y")

    return plot(f"{counted} by {axis.lower()}", draw)


def curves(
    x_axis: str,
    y_axis: str,
    lines: Mapping[str, Sequence[tuple[float, float, float, float]]],
    *,
    mark: float | None = None,
    percent: bool = False,
) -> Html:
    """Named lines in their bands. Each point is x, y, and the low and high ends of y."""

    def draw(axes: Any) -> None:
        drawn = []
        for number, points in enumerate(lines.values()):
            x, y, low, high = zip(*points, strict=True)
            colour, marker = SERIES[number % len(SERIES)], "os^Dv"[number % 5]
            axes.fill_between(x, low, high, color=colour, alpha=0.18, linewidth=0)
            drawn += axes.plot(x, y, color=colour, marker=marker, markersize=4)
        if mark is not None:
            axes.axhline(mark, color=FAINT, linestyle="--", linewidth=1)
        if len(lines) > 1:
            axes.legend(drawn, [_short(name) for name in lines])
        if percent:
            axes.yaxis.set_major_formatter(_percent)
        axes.set(xlabel=x_axis, ylabel=y_axis)
        axes.grid(axis="y")

    return plot(f"{y_axis} by {x_axis}", draw, 3.2)


def _label_rows(axes: Any, axis: str, labels: Sequence[str], percent: bool) -> None:
    axes.set_yticks(range(len(labels)), [_short(label) for label in labels])
    axes.set(xlabel=axis, ylim=(len(labels) - 0.4, -0.6))
    axes.grid(axis="x")
    axes.locator_params(axis="x", nbins=5)
    if percent:
        axes.xaxis.set_major_formatter(_percent)


def _percent(share: float, _: object) -> str:
    return f"{round(100 * share, 2) + 0:g}%"


def _height(rows: int) -> float:
    return 0.7 + 0.26 * max(rows, 1)


def _short(label: str) -> str:
    label = CONTROL.sub(" ", label)
    return label if len(label) <= _LONGEST_LABEL else f"{label[: _LONGEST_LABEL - 1]}…"
