"""What players build: signposts, and castles in four tiers."""

import math
from typing import Final

from crab_env.kit.ui.artwork import art
from crab_env.kit.ui.colours import BRASS, WHITE, Colour, darker, lighter, mix
from crab_env.kit.ui.paint import Canvas, Point, oval, rounded
from crab_env.routing.render.art.badges import emblem
from crab_env.routing.render.palette import (
    CASTLE_EDGE,
    CASTLE_SAND,
    CREAM,
    DARK_WOOD,
    DRIFTWOOD,
    SHADE,
)

AGES: Final = 12  # pictures in a post's life
FLUTTERS: Final = 4

# Both point right.
_ARROW: Final = [(-37, -17), (4, -17), (4, -33), (42, 0), (4, 33), (4, 17), (-37, 17), (-31, 0)]
_PECKED: Final = [
    *[(-37, -17), (-25, -17), (-20, -10), (-15, -17), (4, -17), (4, -33), (15, -23), (13, -13)],
    *[(24, -15), (42, 0), (4, 33), (4, 17), (-26, 17), (-33, 11), (-26, 6), (-35, 0), (-29, -6)],
]


@art(-52, -52, 52, 54)
def signpost(
    canvas: Canvas, seat: int, colour: Colour, heading: int, worn: bool, age: int | None
) -> None:
    """As it ages its paint bleaches, and the ring around it runs out. `age` is None if it lasts."""
    with canvas.translucent(0.55):
        canvas.circle((0, 0), 40, CREAM)
    if age is not None:
        ring = oval((0, 0), 42, 42, -90 + 360 * age / AGES, 270, 36)
        canvas.line(ring, colour, 6)
    paint = mix(colour, DRIFTWOOD, 0.55 * ((age or 0) / AGES) ** 2)
    board, degrees = _PECKED if worn else _ARROW, 90 * (heading - 1) + (7 if worn else 0)
    edge = darker(colour, 0.55)
    with canvas.translucent(0.25), canvas.placed((2, 8), degrees):
        canvas.polygon(board, SHADE, SHADE, 3)
    with canvas.placed((0, 3), degrees):
        canvas.polygon(board, DARK_WOOD, edge, 3)
    with canvas.placed((0, -2), degrees):
        canvas.polygon(board, paint, edge, 3)
        canvas.line([(11, 19), (32, 1)], lighter(paint, 0.45), 3.5)
        if worn:
            canvas.line([(13, -13), (19, -3), (12, 4), (19, 14)], edge, 2.6)
        else:
            canvas.line([(11, -19), (32, -1)], lighter(paint, 0.45), 3.5)
    back = math.radians(degrees)
    emblem(seat, colour).onto(canvas, (-8 * math.cos(back), -2 - 8 * math.sin(back)), 1.1)


@art(-62, -100, 62, 56)
def castle(canvas: Canvas, seat: int, colour: Colour, tier: int, flutter: int) -> None:
    canvas.box((-45, -43, 90, 90), lighter(colour, 0.45), colour, 3.5, 20)
    with canvas.translucent(0.25):
        canvas.ellipse((2, 36), 42, 11, SHADE)
    top = (-10, -18, -42, -60)[tier]
    _flag(canvas, (0, top), colour, flutter)
    if tier == 0:
        canvas.polygon([(-31, 36), (-23, -10), (23, -10), (31, 36)], CASTLE_SAND, CASTLE_EDGE, 3)
        canvas.polygon([(17, 36), (13, -10), (23, -10), (31, 36)], darker(CASTLE_SAND, 0.1))
        canvas.ellipse((0, -10), 23, 6, lighter(CASTLE_SAND, 0.4), CASTLE_EDGE, 2)
    if tier >= 2:
        _tower(canvas, 0, top + 26, 36, colour, gilded=tier == 3)
    if tier == 3:
        for side in (-1, 1):
            _tower(canvas, side * 25, -22, 20, colour)
    if tier >= 1:
        _wall(canvas, -27, -14 if tier == 1 else -8, 54)
        for side in (-1, 1):
            if tier == 1:
                _wall(canvas, side * 33 - 10, 4, 20)
            else:
                _tower(canvas, side * 36, 2, 22, colour, gilded=tier == 3)
    door = [(-17, 37), *oval((0, 17), 17, 17, 180, 360, 10), (17, 37)]
    canvas.polygon(door, colour, darker(colour, 0.5), 2.5)
    emblem(seat, colour).onto(canvas, (0, 20), 1.1)


def _wall(canvas: Canvas, left: float, top: float, wide: float) -> None:
    """With battlements."""
    teeth = 2 * max(2, round(wide / 15)) - 1
    corners: list[Point] = [(left, 37)]
    for tooth in range(teeth):
        y = top + 7 * (tooth % 2)
        corners += [(left + wide * tooth / teeth, y), (left + wide * (tooth + 1) / teeth, y)]
    canvas.polygon([*corners, (left + wide, 37)], CASTLE_SAND, CASTLE_EDGE, 2.8)
    canvas.box((left, 29, wide, 8), darker(CASTLE_SAND, 0.1))


def _tower(
    canvas: Canvas, x: float, eaves: float, wide: float, roof: Colour, gilded: bool = False
) -> None:
    half = wide / 2
    canvas.box((x - half, eaves, wide, 37 - eaves), lighter(CASTLE_SAND, 0.2), CASTLE_EDGE, 2.8, 2)
    canvas.box((x + half * 0.45, eaves, half * 0.55, 37 - eaves), darker(CASTLE_SAND, 0.06))
    canvas.box((x - 3.5, eaves + 7, 7, 11), CASTLE_EDGE, radius=3.5)
    peak = x, eaves - min(28, wide * 1.05)
    canvas.polygon(
        [(x - half - 4, eaves), peak, (x + half + 4, eaves)], roof, darker(roof, 0.5), 2.8
    )
    canvas.polygon([(x - half - 1, eaves - 1), peak, (x - half / 3, eaves - 1)], lighter(roof, 0.3))
    if gilded:
        canvas.line([(x - half - 3, eaves), (x + half + 3, eaves)], BRASS, 4, CASTLE_EDGE, 1.5)
        canvas.circle(peak, 4, BRASS, CASTLE_EDGE, 1.5)


def _flag(canvas: Canvas, foot: Point, colour: Colour, flutter: int) -> None:
    wave = 3.5 * math.sin(math.tau * flutter / FLUTTERS)
    lag = 3.5 * math.cos(math.tau * flutter / FLUTTERS)
    with canvas.placed(foot):
        canvas.line([(0, 12), (0, -31)], DARK_WOOD, 3.5)
        cloth = [(0, -32), (0, -32), (15, -30 + lag), (33, -22 + wave), (15, -15 + lag), (0, -12)]
        canvas.polygon(rounded([*cloth, (0, -12)], 1), colour, darker(colour, 0.5), 2.2)
        canvas.circle((0, -33), 3, WHITE, DARK_WOOD, 1.5)
