"""Crabs and gulls from above, facing up. A crab's big claw is on its right: mirror it for left."""

import math
from typing import Final, NamedTuple

from crab_env.kit.ui.artwork import art
from crab_env.kit.ui.colours import BRASS, INK, WHITE, Colour, darker, lighter, rgb
from crab_env.kit.ui.paint import Canvas, oval, rounded, star
from crab_env.routing.render.palette import CREAM, SHADE
from crab_env.routing.sim.pieces import GIANT, GOLDEN, JUVENILE, MOLTING, SPARKLING

STEPS: Final = 6  # pictures in a stride, or a beat of the wings


class Shell(NamedTuple):
    colour: Colour
    size: float


#: By kind.
SHELLS: Final = (
    Shell(rgb("f2683c"), 0.92),
    Shell(rgb("8fd14f"), 0.7),
    Shell(rgb("7a63c9"), 1.22),
    Shell(rgb("c9ecec"), 0.92),
    Shell(rgb("ffc928"), 1.0),
    Shell(rgb("ff7ad1"), 0.92),
)
FEATHER: Final = rgb("b4c2cf")
GULL_EDGE: Final = rgb("3c4d5c")
BEAK: Final = rgb("ffb81f")


@art(-70, -70, 70, 70)
def crab(canvas: Canvas, kind: int, step: int) -> None:
    colour, size = SHELLS[kind]
    edge, swing = darker(colour, 0.58), math.sin(math.tau * step / STEPS)
    if kind == GOLDEN:
        with canvas.translucent(0.75), canvas.placed(degrees=step * 36 / STEPS):
            canvas.polygon(star((0, 0), 60, 10, 0.66), WHITE)
    with canvas.placed(scale=(size, size)):
        with canvas.translucent(0.18):
            canvas.ellipse((0, 6), 34, 27, SHADE)
        _legs(canvas, darker(colour, 0.1), edge, swing)
        canvas.line([(-17, -3), (-24, -13)], colour, 4, edge, 2)
        with canvas.placed((-24, -16), -10 + 8 * swing, (-0.36, 0.36)):
            _claw(canvas, colour, colour, edge, 6)
        canvas.line([(17, 3), (31, -4)], colour, 8, edge, 2.4)
        with canvas.placed((32, -15), 28 - 6 * swing):
            _claw(canvas, colour, CREAM if kind != MOLTING else rgb("4fb3b8"), edge, 2.6)
        canvas.ellipse((0, 8), 25, 20, darker(colour, 0.14), edge, 2.6)
        canvas.ellipse((0, 5.5), 23.5, 17.5, colour)
        _markings(canvas, kind, colour, edge)
        for x in (-10.5, 6.5):
            canvas.circle((x, -13), 8, WHITE, edge, 2)
            canvas.circle((x + 1.4, -15), 4.3, INK)
            canvas.circle((x + 2.6, -16.6), 1.4, WHITE)
    if kind == SPARKLING:
        for number, at in enumerate([(-33, -33), (36, 30), (-34, 34)]):
            twinkle = 8 + 5 * math.sin(math.tau * (step / STEPS + number / 3))
            canvas.polygon(star(at, twinkle, 4, 0.36), WHITE, rgb("b04fd6"), 1.5)


def _legs(canvas: Canvas, colour: Colour, edge: Colour, swing: float) -> None:
    for side in (-1, 1):
        for leg in range(3):
            stride = 13 * swing * side * (-1) ** leg
            with canvas.placed((side * 15, 9 + 3 * leg), side * (28 * leg + stride), (side, 1)):
                canvas.line([(0, 0), (15, -2), (22, 4)], colour, 3.8, edge, 1.9)


def _claw(canvas: Canvas, colour: Colour, tips: Colour, edge: Colour, width: float) -> None:
    outer = rounded([(-2, 8), (21, 6), (19, -20), (1, -33), (1, -31), (6, -14), (-2, -6)])
    inner = rounded([(2, 6), (-16, 4), (-16, -15), (-7, -26), (-6, -24), (-6, -12), (2, -5)])
    canvas.ellipse((1, 1), 15, 13, edge, edge, width)
    for finger in (outer, inner):
        canvas.polygon(finger, tips, edge, width)
    canvas.ellipse((1, 1), 15, 13, colour)
    canvas.ellipse((4, -1), 6, 4, lighter(colour, 0.4))


def _markings(canvas: Canvas, kind: int, colour: Colour, edge: Colour) -> None:
    """So that colour is never the only sign of a kind."""
    if kind == JUVENILE:
        for at in [(-12, 8), (0, 13), (12, 8)]:
            canvas.circle(at, 4.2, CREAM)
    elif kind == GIANT:
        for x, y, radius in [(-12, 8, 4.6), (1, 14, 5.4), (13, 6, 3.8)]:
            canvas.circle((x, y), radius, rgb("e6e0f0"), edge, 1.2)
            canvas.circle((x, y), radius * 0.4, edge)
    elif kind == MOLTING:
        crack = [(-24, 9), (-15, 3), (-8, 12), (0, 3), (8, 12), (15, 3), (24, 9)]
        canvas.polygon([*crack, *oval((0, 8), 24.5, 19.5, 5, 175)], rgb("4fb3b8"))
        canvas.line(crack, edge, 2.4)
    elif kind == GOLDEN:
        canvas.polygon(star((0, 10), 12), WHITE, darker(BRASS, 0.4), 1.6)
    elif kind == SPARKLING:
        gem = [(-11, 6), (-6, 0), (6, 0), (11, 6), (0, 20)]
        canvas.polygon(gem, rgb("9ff0ff"), edge, 1.6)
        canvas.polygon([(-4, 6), (0, 0), (4, 6), (0, 19)], WHITE)
    else:
        canvas.line(oval((0, 6), 15, 10, 35, 145, 8), lighter(colour, 0.45), 4)


@art(-50, -64, 50, 60)
def walking_gull(canvas: Canvas, step: int) -> None:
    swing = math.sin(math.tau * step / STEPS)
    with canvas.translucent(0.18):
        canvas.ellipse((0, 8), 30, 40, SHADE)
    for side in (-1, 1):
        with canvas.placed((side * 19, -4 + 9 * swing * side), side * 28):
            canvas.polygon([(0, 6), (-8, -13), (0, -10), (8, -13)], rgb("ff8a3d"), GULL_EDGE, 1.8)
    with canvas.placed(degrees=5 * swing):
        canvas.polygon([(-7, 25), (7, 25), (12, 48), (0, 44), (-12, 48)], WHITE, GULL_EDGE, 2.4)
        canvas.ellipse((0, 6), 21, 28, WHITE, GULL_EDGE, 2.6)
        for side in (-1, 1):
            with canvas.placed(scale=(side, 1)):
                wing = rounded([(8, -12), (28, -8), (25, 24), (9, 46), (8, 44), (2, 14)])
                canvas.polygon(wing, FEATHER, GULL_EDGE, 2.2)
                canvas.polygon([(6, 30), (20, 28), (9, 45)], GULL_EDGE)
        _gull_head(canvas, -22)


@art(-82, -64, 82, 60)
def flying_gull(canvas: Canvas, step: int) -> None:
    beat = math.cos(math.tau * step / STEPS)
    for side in (-1, 1):
        with canvas.placed((side * 8, 0), side * -8 * beat, (side * (0.82 + 0.18 * beat), 1)):
            wing = [(0, -14), (34, -24), (70, 2), (69, 4), (48, 6), (28, 10), (0, 18)]
            canvas.polygon(rounded(wing), FEATHER, GULL_EDGE, 2.6)
            canvas.polygon([(50, -12), (69, 3), (46, 6)], GULL_EDGE)
            canvas.line([(8, 9), (26, 4), (40, 2)], WHITE, 5)
    canvas.polygon([(-6, 22), (6, 22), (16, 47), (0, 43), (-16, 47)], WHITE, GULL_EDGE, 2.4)
    canvas.ellipse((0, 4), 15, 28, WHITE, GULL_EDGE, 2.6)
    _gull_head(canvas, -24)


def _gull_head(canvas: Canvas, y: float) -> None:
    with canvas.placed((0, y)):
        canvas.polygon(rounded([(-9, -7), (-1, -35), (1, -35), (9, -7)], 1), BEAK, GULL_EDGE, 2.2)
        canvas.circle((0, -25), 2.2, rgb("e5484d"))
        canvas.circle((0, 0), 15.5, WHITE, GULL_EDGE, 2.6)
        for side in (-1, 1):
            canvas.circle((side * 7, -5), 3.6, INK)
            canvas.circle((side * 7 + 1, -6.2), 1.1, WHITE)
            canvas.line([(side * 3, -1), (side * 11, 3)], GULL_EDGE, 2.2)


@art(-70, -45, 70, 45)
def gull_shadow(canvas: Canvas) -> None:
    with canvas.translucent(0.2):
        canvas.ellipse((0, 0), 13, 36, SHADE)
        canvas.polygon(rounded([(-66, 4), (-30, -18), (30, -18), (66, 4), (0, 14)]), SHADE)
