"""The report's plots, as SVG."""

from __future__ import annotations

import io
import warnings
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Patch

from crab_env.kit.errors import one_line
from crab_env.sim.clock import TICKS_PER_MINUTE
from crab_env.sim.money.bank import RANKS
from crab_training.benchmark.results import Results
from crab_training.outcomes import Played

WIDE_INCHES, NARROW_INCHES = 9.6, 4.6
LONGEST_LABEL = 32  # characters of an agent's name
QUARTILES = (25, 50, 75)

INK, FAINT = "#13222c", "#dbe5e8"
AGENT_COLOURS = (
    *("#0b5f7f", "#e8613f", "#1f9d6b", "#8e5fc9", "#d99a00"),
    *("#4aa8d8", "#8c4a2e", "#d45d9a", "#7a8a2a", "#5b6670"),
)
PURCHASE_COLOURS = {"build": "#0b5f7f", "research": "#8e5fc9", "equip": "#d99a00"}


@contextmanager
def style() -> Iterator[None]:
    """Draw within this."""
    with matplotlib.rc_context(), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")  # the browser draws the text
        matplotlib.rcdefaults()
        matplotlib.rc("svg", fonttype="none", hashsalt="crab")  # the salt makes it repeatable
        matplotlib.rc("text", parse_math=False, color=INK)  # a $ in a name is a $
        matplotlib.rc("font", size=9)
        matplotlib.rc("axes", edgecolor=FAINT, axisbelow=True)
        matplotlib.rc("axes.spines", top=False, right=False)
        matplotlib.rc("grid", color=FAINT)
        matplotlib.rc("legend", frameon=False)
        for axis in "xtick", "ytick":
            matplotlib.rc(axis, color=FAINT, labelcolor=INK)
        yield


def earnings(results: Results) -> bytes:
    """Each agent's median and middle half. A game that has ended keeps its last figure."""
    axes, legend = new_axes(WIDE_INCHES, 4.2), []
    for agent, colour in _colours(results).items():
        curves = [np.transpose(game.earnings) for game in results.plotted[agent]]
        minutes = np.linspace(0, np.percentile([curve[0, -1] for curve in curves], 75), 200)
        earned = [np.interp(minutes, curve[0], curve[1]) for curve in curves]
        low, median, high = np.percentile(earned, QUARTILES, axis=0)
        axes.fill_between(minutes, low, high, color=colour, alpha=0.15, linewidth=0)
        legend += axes.plot(minutes, median, color=colour, linewidth=2)
    marks = {}
    for rank in RANKS[3:]:
        if rank.earnings <= axes.get_ylim()[1]:
            axes.axhline(rank.earnings, color=FAINT, zorder=0)
            marks[rank.earnings] = f"{rank.title}\n{rank.earnings:,}"
    if marks:
        axes.set_yticks([0, *marks], ["0", *marks.values()])
    axes.set(xlabel="Minutes", ylabel="Credits earned", xlim=0, ylim=0)
    labels = [label(agent) for agent in _colours(results)]
    axes.legend(legend, labels, loc="upper left", bbox_to_anchor=(1, 1))
    return svg(axes)


def spread(results: Results) -> bytes:
    """A dot for each world, and a box round the middle half."""
    colours = _colours(results)
    axes, dice = new_axes(WIDE_INCHES, 0.8 + 0.5 * len(colours)), np.random.default_rng(0)
    for row, (agent, colour) in enumerate(colours.items()):
        minutes = [game.outcome.minutes for game in results.plotted[agent]]
        heights = row + dice.uniform(-0.22, 0.22, len(minutes))
        axes.scatter(minutes, heights, 16, colour, alpha=0.5, linewidths=0)
        low, median, high = np.percentile(minutes, QUARTILES)
        axes.barh(row, high - low, 0.62, low, fill=False, edgecolor=INK, linewidth=0.7)
        axes.vlines(median, row - 0.31, row + 0.31, INK, linewidth=2)
    axes.use_sticky_edges = False
    axes.set_yticks(range(len(colours)), [label(agent) for agent in colours])
    axes.set(xlabel="Minutes", ylim=(len(colours) - 0.5, -0.5))
    axes.grid(axis="x")
    return svg(axes)


def build_order(games: list[Played]) -> bytes | None:
    """When each usual purchase is made, or None if there is none."""
    purchases = usual_purchases(games)
    if not purchases:
        return None
    axes = new_axes(NARROW_INCHES, 1.1 + 0.19 * len(purchases))
    for row, ((verb, _), minutes) in enumerate(purchases.items()):
        colour = PURCHASE_COLOURS[verb.partition(":")[0]]
        low, median, high = np.percentile(minutes, QUARTILES)
        axes.hlines(row, low, high, colour, linewidth=4, alpha=0.3)
        axes.plot(median, row, "o", color=colour, markersize=5)
    axes.set_yticks(range(len(purchases)), [_purchase_label(*bought) for bought in purchases])
    axes.set(xlabel="Minutes", xlim=0, ylim=(len(purchases) - 0.3, -0.7))
    axes.grid(axis="x")
    kinds = [Patch(color=colour, label=kind) for kind, colour in PURCHASE_COLOURS.items()]
    axes.legend(handles=kinds, ncols=3, loc="lower right", bbox_to_anchor=(1, 1), handlelength=0.8)
    return svg(axes)


def usual_purchases(games: list[Played]) -> dict[tuple[str, int], list[float]]:
    """The minutes of each verb and level that half of the games or more bought, earliest first."""
    minutes = defaultdict(list)
    for game in games:
        levels: Counter[str] = Counter()
        for tick, verb in game.recording.inputs:
            if verb.partition(":")[0] in PURCHASE_COLOURS:
                levels[verb] += 1
                minutes[verb, levels[verb]].append(tick / TICKS_PER_MINUTE)
    usual = [bought for bought, times in minutes.items() if 2 * len(times) >= len(games)]
    usual.sort(key=lambda bought: float(np.median(minutes[bought])))
    return {bought: minutes[bought] for bought in usual}


def _purchase_label(verb: str, level: int) -> str:
    name = verb.partition(":")[2].replace("_", " ")
    return f"{name} {level}" if level > 1 else name


def _colours(results: Results) -> dict[str, str]:
    return dict(zip(results.plotted_agents, cycle(AGENT_COLOURS)))


def label(agent: str) -> str:
    name = one_line(agent)
    return name if len(name) <= LONGEST_LABEL else "…" + name[1 - LONGEST_LABEL :]


def new_axes(width: float, height: float) -> Axes:
    return Figure((width, height), layout="constrained").add_subplot()


def svg(axes: Axes) -> bytes:
    figure, file = axes.get_figure(root=True), io.BytesIO()
    assert figure is not None
    figure.savefig(file, format="svg", metadata={"Date": None}, transparent=True)
    return file.getvalue()
