"""The report's plots, as SVG that takes its colours and font from the page.

No words from a deck go through here, since Matplotlib would read some of them as formulae.
"""

import io
import math
import re

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from trumps.games.trumps.kernel.tally import Counts, quantile
from trumps.lab.results import Simulation
from trumps.lab.wording import number

_BARS = 48
_INK, _LINE, _MARK, _ACCENT = _STAND_INS = "#010101", "#020202", "#030303", "#040404"
_VARIABLES = "--soft-ink", "--line", "--mark", "--accent"


def lengths(result: Simulation) -> str:
    histogram, axes = _histogram(result), _axes()
    longest, minutes = _reach(result), result.seconds_per_trick / 60
    width = math.ceil(longest / _BARS)
    starts = np.arange(0, longest + 1, width)
    shares = [histogram[start : start + width].sum() / result.games for start in starts]
    centres = (starts + (width - 1) / 2) * minutes
    axes.bar(centres, shares, width * minutes * 0.86, color=_MARK)
    axes.set_ylim(0, max(shares) * 1.14 or 1)
    axes.set_xlim(0, (longest + width) * minutes)
    median = result.minutes.median
    if median <= longest * minutes:
        axes.axvline(median, color=_ACCENT, linewidth=2)
        _label(axes, f"median {number(median)}", median, axes.get_ylim()[1] * 0.95)
    return _svg(axes, "lengths")


def finished(result: Simulation) -> str:
    histogram, axes = _histogram(result, finished_only=True), _axes()
    longest, minutes = _reach(result), result.seconds_per_trick / 60
    shares = histogram.cumsum()[: longest + 1] / result.games
    times = np.arange(len(shares)) * minutes
    axes.fill_between(times, shares, color=_MARK, alpha=0.16, linewidth=0)
    axes.plot(times, shares, color=_MARK, linewidth=2.5)
    axes.set(xlim=(0, longest * minutes * 1.02), ylim=(0, 1.04))
    for share, words in ((0.5, "half"), (0.9, "nine in ten")):
        if shares[-1] >= share:
            tricks = int(shares.searchsorted(share))
            axes.plot(times[tricks], share, "o", color=_ACCENT)
            _label(axes, f"{words} by {number(times[tricks])}", times[tricks], share - 0.06)
    return _svg(axes, "finished")


def _histogram(result: Simulation, *, finished_only: bool = False) -> Counts:
    histogram = np.zeros(max(result.lengths) + 1, np.int64)
    histogram[list(result.lengths)] = list(result.lengths.values())
    if finished_only:
        histogram[-1] -= result.unfinished
    return histogram


def _reach(result: Simulation) -> int:
    """In tricks. The few longest games would otherwise squeeze all the rest into one bar."""
    histogram = _histogram(result, finished_only=result.unfinished < result.games)
    return max(quantile(histogram, 0.99), 1)


def _axes() -> Axes:
    axes = Figure(figsize=(5.2, 3.1), layout="constrained").add_subplot()
    axes.spines[["top", "right", "left"]].set_visible(False)
    axes.spines["bottom"].set_color(_LINE)
    axes.tick_params(length=0, colors=_INK, labelsize=11, pad=6)
    axes.grid(axis="y", color=_LINE)
    axes.set_axisbelow(True)
    axes.set_xlabel("Minutes", color=_INK, fontsize=11)
    axes.yaxis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_formatter(lambda share, _: f"{100 * share:.4g}%")
    return axes


def _label(axes: Axes, words: str, x: float, y: float) -> None:
    side = -1 if x > 0.68 * axes.get_xlim()[1] else 1
    axes.annotate(
        words,
        (x, y),
        xytext=(7 * side, 0),
        textcoords="offset points",
        ha="left" if side > 0 else "right",
        va="center",
        color=_ACCENT,
        fontsize=12,
    )


def _svg(axes: Axes, name: str) -> str:
    file, figure = io.StringIO(), axes.figure
    assert isinstance(figure, Figure)
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": name}):
        figure.savefig(file, format="svg", transparent=True)
    svg = file.getvalue()
    svg = re.sub(
        r"<metadata>.*</metadata>| id=\"\w+_\d+\"", "", svg[svg.index("<svg") :], flags=re.S
    )
    for stand_in, variable in zip(_STAND_INS, _VARIABLES, strict=True):
        svg = svg.replace(stand_in, f"var({variable})")
    return svg
