"""The report's plots of where the time went and the money came from, as SVG."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Patch
from matplotlib.ticker import MaxNLocator, PercentFormatter

from crab_env.diagnosis import BOTTLENECKS, Review
from crab_env.diagnosis.ledger import STAFFED, time_spent
from crab_env.diagnosis.review import SAMPLE
from crab_env.sim.clock import TICKS_PER_MINUTE
from crab_env.sim.roles import ROLES
from crab_training.benchmark.diagnoses import mean_of
from crab_training.benchmark.plots import INK, WIDE_INCHES, label, new_axes, svg

ROLE_COLOURS = {
    "scout": "#4aa8d8", "drill": "#0b5f7f", "hauler": "#1f9d6b", "crusher": "#8c4a2e",
    "smelter": "#e8613f", "energy": "#e6b800", "repair": "#8e5fc9", "maintenance": "#d45d9a",
}  # fmt: skip
BOTTLENECK_COLOURS = {name: ROLE_COLOURS[role.name] for name, role in STAFFED.items()}
BOTTLENECK_COLOURS |= {"riser": "#9fb3bb", "engine": "#7a8a2a", "rest": "#39406e"}
TIME_COLOURS = {
    "useful": "#1f9d6b", "darkness": "#39406e", "wear": "#8c4a2e", "flat": "#e6b800",
    "limp": "#d45d9a", "broken": "#8e5fc9", "held": "#4aa8d8", "blocked": "#e8613f",
    "starved": "#f5b79f", "spare": "#9fb3bb", "asleep": "#dbe5e8",
}  # fmt: skip
SOURCE_COLOURS = {
    "sales": "#0b5f7f", "orders": "#4aa8d8", "contracts": "#1f9d6b", "pearls": "#d45d9a",
    "chests": "#e6b800", "insurance": "#9fb3bb",
}  # fmt: skip


def time_by_role(reviews: Sequence[Review]) -> bytes:
    """Each role's share of its crabs' time, over all the games."""
    sheets = [review.game.timesheet.figures()["whole_game"] for review in reviews]
    shares = {}
    for role in ROLES:
        seconds = time_spent(mean_of([sheet[role.name] for sheet in sheets]))
        if whole := sum(seconds.values()):
            shares[role.name] = {use: time / whole for use, time in seconds.items()}
    axes = _stacked_bars(shares, TIME_COLOURS)
    axes.set_xlim(0, 1)
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    return svg(axes)


def income(reviews: Mapping[str, Sequence[Review]]) -> bytes:
    """Credits a game, for each agent."""
    means = {agent: mean_of([each.income for each in games]) for agent, games in reviews.items()}
    axes = _stacked_bars(means, SOURCE_COLOURS)
    axes.set_xlabel("Credits a game")
    return svg(axes)


def over_time(reviews: Sequence[Review]) -> bytes | None:
    """The bottleneck and the crew, for as long as half of the games last, if that is any time."""
    lengths = sorted(len(review.samples) for review in reviews)
    moments = [
        [review.samples[number] for review in reviews if number < len(review.samples)]
        for number in range(lengths[len(lengths) // 2])
    ]
    if not moments:
        return None
    figure = Figure((WIDE_INCHES, 3.9), layout="constrained")
    top, bottom = figure.subplots(2, sharex=True)
    edges = np.arange(len(moments) + 1) * SAMPLE / TICKS_PER_MINUTE
    named = [
        [np.mean([s.bottleneck == name for s in at]) for name in BOTTLENECKS] for at in moments
    ]
    crews = [np.mean([sample.crew for sample in at], axis=0) for at in moments]
    for axes, rows, names, colours in (
        (top, named, BOTTLENECKS, BOTTLENECK_COLOURS),
        (bottom, crews, [role.name for role in ROLES], ROLE_COLOURS),
    ):
        layers = np.transpose([*rows, rows[-1]])
        axes.stackplot(edges, layers, colors=[colours[name] for name in names], step="post")
        shown = {
            name: colours[name] for name, layer in zip(names, layers, strict=True) if any(layer)
        }
        _legend(axes, shown, columns=2)
    top.set(ylabel="Bottleneck, in games", ylim=(0, 1.12), yticks=[0, 0.5, 1])
    top.yaxis.set_major_formatter(PercentFormatter(1))
    bottom.set(ylabel="Crabs", xlabel="Minutes", xlim=(0, edges[-1]))
    bottom.set_ylim(0, 1.12 * max(1, *map(sum, crews)))
    bottom.yaxis.set_major_locator(MaxNLocator(4, integer=True))
    # A sample is of the time before it. Nights differ from sea to sea, so the mark can be faint.
    for start, end, at in zip(edges, edges[1:], moments, strict=False):
        if dark := float(np.mean([sample.night for sample in at])):
            for axes in top, bottom:
                axes.axvspan(start, end, 0.93, 1, color=INK, alpha=dark, linewidth=0, snap=True)
                axes.axvspan(start, end, color=INK, alpha=0.1 * dark, linewidth=0, zorder=0)
    return svg(top)


def _stacked_bars(rows: Mapping[str, Mapping[str, float]], colours: Mapping[str, str]) -> Axes:
    axes = new_axes(WIDE_INCHES, max(1.5, 0.6 + 0.24 * len(rows)))
    left, shown = np.zeros(len(rows)), {}
    for part, colour in colours.items():
        widths = np.array([row.get(part, 0.0) for row in rows.values()])
        if widths.any():
            axes.barh(range(len(rows)), widths, 0.74, left, color=colour)
            left, shown[part] = left + widths, colour
    axes.set_yticks(range(len(rows)), [label(name) for name in rows])
    axes.invert_yaxis()
    _legend(axes, shown, columns=2)
    return axes


def _legend(axes: Axes, colours: Mapping[str, str], columns: int) -> None:
    patches = [Patch(color=colour, label=name) for name, colour in colours.items()]
    axes.legend(
        handles=patches, ncols=columns, loc="upper left", bbox_to_anchor=(1, 1), handlelength=0.8
    )
