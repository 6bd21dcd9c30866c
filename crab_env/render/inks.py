"""The materials that things on the field are made of, and strokes that many pictures share."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import Final

from crab_env.kit.ui.colours import INK, WHITE, Colour, darker, rgb
from crab_env.kit.ui.paint import Canvas, Point

LINE: Final = 0.55  # units: the outline round most things

WOOD: Final = rgb("b07d4b")
DARK_WOOD: Final = rgb("5e3d22")
ROPE: Final = rgb("f1dfb0")
STEEL: Final = rgb("8ea6b4")
PALE_STEEL: Final = rgb("d5e2e8")
DARK_STEEL: Final = rgb("33495a")
BRASS: Final = rgb("e3b04b")
COPPER: Final = rgb("cf7a48")
STONE: Final = rgb("a39f98")
CREAM: Final = rgb("fff6e0")
RED: Final = rgb("e5484d")
CORAL: Final = rgb("f4846a")
PINK: Final = rgb("f5a3b8")
VIOLET: Final = rgb("a06cc4")
TEAL: Final = rgb("2a9d9f")
SKY_BLUE: Final = rgb("6cc3e8")
KELP: Final = rgb("2e9e6f")
CHARGE: Final = rgb("5cf0b0")
LAMPLIGHT: Final = rgb("ffe08a")
SAND_SHADOW: Final = rgb("4a3a1e")
PARTY: Final = (RED, BRASS, TEAL, PINK, SKY_BLUE, VIOLET)


def edge(colour: Colour) -> Colour:
    """The outline that goes with a fill."""
    return darker(colour, 0.5)


def shape(canvas: Canvas, corners: Sequence[Point], fill: Colour) -> None:
    canvas.polygon(corners, fill, edge(fill), LINE)


def block(
    canvas: Canvas, rect: tuple[float, float, float, float], fill: Colour, radius: float = 0.5
) -> None:
    canvas.box(rect, fill, edge(fill), LINE, radius)


def ball(canvas: Canvas, centre: Point, radius: float, fill: Colour) -> None:
    canvas.circle(centre, radius, fill, edge(fill), LINE)


def blob(canvas: Canvas, centre: Point, rx: float, ry: float, fill: Colour) -> None:
    canvas.ellipse(centre, rx, ry, fill, edge(fill), LINE)


def rod(canvas: Canvas, points: Sequence[Point], fill: Colour, thickness: float = 1.0) -> None:
    canvas.line(points, fill, thickness, edge(fill), LINE * 0.8)


def shadow(canvas: Canvas, rx: float, ry: float = 0.0) -> None:
    """The patch of shade that seats a thing on the sand."""
    with canvas.translucent(0.22):
        canvas.ellipse((0, 0), rx, ry or rx * 0.2, SAND_SHADOW)


def eye(canvas: Canvas, centre: Point, radius: float) -> None:
    """A round eye that looks right."""
    x, y = centre
    canvas.circle(centre, radius, WHITE, INK, radius * 0.16)
    canvas.circle((x + radius * 0.25, y), radius * 0.58, INK)
    canvas.circle((x + radius * 0.05, y - radius * 0.25), radius * 0.22, WHITE)


def curve(start: Point, pull: Point, end: Point, steps: int = 10) -> list[Point]:
    """Points on a line from `start` to `end` that bends toward `pull`."""
    shares = (step / steps for step in range(steps + 1))
    return [
        (
            (1 - t) ** 2 * start[0] + 2 * t * (1 - t) * pull[0] + t * t * end[0],
            (1 - t) ** 2 * start[1] + 2 * t * (1 - t) * pull[1] + t * t * end[1],
        )
        for t in shares
    ]


def ribbon(spine: Sequence[Point], half_widths: Sequence[float]) -> list[Point]:
    """The outline of a limb or a leaf along `spine`, its width blended through `half_widths`."""
    left, right = [], []
    legs = list(pairwise(spine))
    for index, (x, y) in enumerate(spine):
        (ax, ay), (bx, by) = legs[min(index, len(legs) - 1)]
        low, share = divmod(index / len(legs) * (len(half_widths) - 1), 1)
        high = min(int(low) + 1, len(half_widths) - 1)
        half = half_widths[int(low)] * (1 - share) + half_widths[high] * share
        reach = half / (math.hypot(bx - ax, by - ay) or 1)
        left.append((x + (by - ay) * reach, y - (bx - ax) * reach))
        right.append((x - (by - ay) * reach, y + (bx - ax) * reach))
    return left + right[::-1]


def swing(frame: int, frames: int, lag: float = 0.0) -> float:
    """Where a loop of `frames` has swung to, from -1 to 1, `lag` radians behind."""
    return math.sin(math.tau * frame / frames - lag)
