"""A line chart of values against the minutes of a game."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import pygame

from crab_env.kit.i18n import _, local
from crab_env.kit.ui.colours import PAPER, Colour, mix
from crab_env.kit.ui.widgets.layout import Widget
from crab_env.kit.ui.widgets.pen import Pen
from crab_env.kit.ui.widgets.theme import MUTED, RULE, Style

AXIS = Style(11, MUTED)
MOST_POINTS = 120  # a longer series is thinned, so that a long game draws as fast as a short one


@dataclass
class Series:
    """Values sampled evenly from minute 0 to `minutes`."""

    values: Sequence[float]
    minutes: float
    colour: Colour


def round_ceiling(value: float) -> float:
    """The least round number, with a round half, that is at least `value`."""
    if value <= 2:
        return 2
    decade = 10.0 ** math.floor(math.log10(value))
    return next(step * decade for step in (1, 2, 3, 4, 6, 8, 10) if step * decade >= value)


@dataclass
class Chart(Widget):
    """The first series is shaded underneath."""

    series: Sequence[Series]
    tall: float = 100

    def measure(self, pen: Pen, width: int) -> int:
        return pen.px(self.tall)

    def draw(self, pen: Pen, rect: pygame.Rect) -> None:
        if not pen.shows(rect):
            return
        top = round_ceiling(max(max(each.values, default=0) for each in self.series))
        minutes = max(1.0, *(each.minutes for each in self.series))
        line, margin = pen.line_height(AXIS), pen.px(46)
        plot = pygame.Rect(rect.x + margin, rect.y + line // 2, 0, 0)
        plot.size = rect.right - plot.x, rect.bottom - line - plot.y
        curves = [self._points(pen.local(plot), each, top, minutes) for each in self.series]
        if len(first := curves[0]) > 1:
            floor = pen.local(plot).bottom
            shade = mix(PAPER, self.series[0].colour, 0.16)
            pygame.draw.polygon(
                pen.sheet, shade, [*first, (first[-1][0], floor), (first[0][0], floor)]
            )
        for share in (0, 0.5, 1):
            y = plot.bottom - round(plot.height * share)
            pen.box(pygame.Rect(plot.x, y, plot.width, 1), RULE)
            label = pygame.Rect(rect.x, y - line // 2, margin - pen.px(5), line)
            pen.write(_short(top * share), label, AXIS, "midright")
        foot = pygame.Rect(plot.x, plot.bottom + 1, plot.width, line)
        pen.write("0", foot, AXIS)
        pen.write(_("{minutes:.0f} min").format(minutes=minutes), foot, AXIS, "midright")
        for each, points in zip(self.series, curves, strict=True):
            for drop in range(max(2, pen.px(2)) if len(points) > 1 else 0):
                pygame.draw.aalines(
                    pen.sheet, each.colour, False, [(x, y - drop) for x, y in points]
                )

    @staticmethod
    def _points(
        plot: pygame.Rect, series: Series, top: float, minutes: float
    ) -> list[tuple[float, float]]:
        last = len(series.values) - 1
        if last < 1:
            return []
        step = (plot.width - 1) * series.minutes / minutes / last
        shown = [*range(0, last, math.ceil(last / MOST_POINTS)), last]
        return [
            (plot.x + i * step, plot.bottom - plot.height * series.values[i] / top) for i in shown
        ]


def _short(value: float) -> str:
    return (
        _("{thousands:g}k").format(thousands=value / 1000)
        if value >= 10_000
        else local(value, ",g")
    )
