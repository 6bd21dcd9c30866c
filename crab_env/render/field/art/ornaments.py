"""The den's decorations, each about 10 units across, and the strings hung at a festival."""

from collections.abc import Callable
from itertools import pairwise
from typing import Final

from crab_env.kit.ui.artwork import Artwork, art
from crab_env.kit.ui.colours import INK, WHITE, Colour, darker, lighter
from crab_env.kit.ui.paint import Canvas, Point, oval, star
from crab_env.render import inks
from crab_env.render.field.art import metal, plants
from crab_env.render.inks import (
    BRASS,
    CREAM,
    KELP,
    PARTY,
    WOOD,
    ball,
    blob,
    block,
    curve,
    rod,
    shape,
)
from crab_env.render.palette import DUNES, INGOT, LAVA

#: By the decoration's name in the game.
ORNAMENTS: Final[dict[str, Artwork]] = {}
GARDEN_PACE: Final = 14  # units from one row of pieces to the next


def ornament(paint: Callable[[Canvas], None]) -> None:
    ORNAMENTS[paint.__name__] = art(-8, -16, 8, 2)(paint)()


def _line_between_sticks(canvas: Canvas, sag: float) -> list[Point]:
    for x in (-5, 5):
        rod(canvas, [(x, 0), (x, -10)], WOOD, 0.8)
    line = curve((-5, -9.5), (0, -9.5 + sag * 2), (5, -9.5), 4)
    canvas.line(line, inks.DARK_WOOD, 0.4)
    return line[1:-1]


def _easel(canvas: Canvas, face: Colour) -> None:
    rod(canvas, [(-3.5, 0), (0, -13), (3.5, 0)], WOOD, 0.7)
    block(canvas, (-4.6, -11.5, 9.2, 8), face)


def _plinth(canvas: Canvas) -> None:
    block(canvas, (-3, -2, 6, 2), inks.DARK_WOOD)


@ornament
def shell_garland(canvas: Canvas) -> None:
    for (x, y), colour in zip(
        _line_between_sticks(canvas, 2), (inks.PINK, CREAM, inks.CORAL), strict=True
    ):
        plants.scallop(colour).onto(canvas, (x, y + 0.6), 0.55, 180)


@ornament
def sea_glass_mosaic(canvas: Canvas) -> None:
    _easel(canvas, CREAM)
    for index in range(9):
        canvas.box((-4 + index % 3 * 2.8, -11 + index // 3 * 2.4, 2.4, 2), PARTY[index * 5 % 6])


@ornament
def pebble_cairn(canvas: Canvas) -> None:
    for index, (y, rx) in enumerate(((-1.6, 4.6), (-4.8, 3.6), (-7.5, 2.6), (-9.6, 1.5))):
        blob(canvas, (index % 2 * 0.6, y), rx, rx * 0.3 + 0.4, lighter(inks.STONE, index * 0.15))


@ornament
def kelp_wreath(canvas: Canvas) -> None:
    rod(canvas, [(0, 0), (0, -4)], WOOD, 0.8)
    for index, point in enumerate(oval((0, -7.5), 3.4, 3.4, steps=10)):
        ball(canvas, point, 1.1, lighter(KELP, index % 2 * 0.25))
    ball(canvas, (0, -4), 1, inks.RED)


@ornament
def coral_sculpture(canvas: Canvas) -> None:
    plants.branch_coral(inks.CORAL, 1).onto(canvas, (0, -1.5), 0.52)
    _plinth(canvas)


@ornament
def sand_castle(canvas: Canvas) -> None:
    sand = darker(DUNES[3], 0.04)
    canvas.polygon([(0, -10), (0, -14), (3, -12.8), (0.4, -11.8), (0.4, -10)], inks.RED)
    for x, height in ((-4, 6), (4, 6), (0, 10)):
        top = -height
        merlons = [(-2, top), (-0.7, top), (-0.7, top + 1), (0.7, top + 1), (0.7, top), (2, top)]
        shape(canvas, [(x + dx, y) for dx, y in [(-2.3, 0), *merlons, (2.3, 0)]], sand)
    canvas.box((-0.9, -3, 1.8, 3), inks.DARK_WOOD, radius=0.8)


@ornament
def nodule_totem(canvas: Canvas) -> None:
    for level in range(3):
        metal.nodule(False).onto(canvas, (0, -level * 4))
    for x in (-1, 1):
        inks.eye(canvas, (x, -10.3), 0.85)


@ornament
def trophy(canvas: Canvas) -> None:
    for x in (-3.2, 3.2):
        rod(canvas, oval((x, -9), 1.7, 1.7, steps=10), INGOT, 0.5)
    rod(canvas, [(0, -2), (0, -6)], INGOT, 1.2)
    shape(canvas, oval((0, -11.5), 3.5, 6, 0, 180, 10), INGOT)
    canvas.polygon(star((0, -9), 1.6), WHITE)
    _plinth(canvas)


@ornament
def pearl_lamp(canvas: Canvas) -> None:
    plants.scallop(inks.PINK).onto(canvas, (0, -3), 1.7)
    ball(canvas, (0, -4.6), 2.2, WHITE)
    _plinth(canvas)


@ornament
def ink_painting(canvas: Canvas) -> None:
    _easel(canvas, WHITE)
    canvas.circle((0, -8.6), 1.9, INK)
    for x in (-3, -1, 1, 3):
        canvas.line(curve((x * 0.4, -8), (x * 0.4, -4.5), (x, -5), 4), INK, 0.6)


@ornament
def driftwood_sculpture(canvas: Canvas) -> None:
    bleached = lighter(WOOD, 0.45)
    rod(canvas, curve((0, -5), (4, -6), (4.5, -10)), bleached, 1)
    rod(canvas, curve((0, -1), (2, -7), (-3, -12)), bleached, 1.8)
    _plinth(canvas)


@ornament
def ship_in_a_bottle(canvas: Canvas) -> None:
    glass = lighter(inks.SKY_BLUE, 0.55)
    block(canvas, (3, -6.4, 3.6, 2), WOOD)
    block(canvas, (-5.5, -8.6, 10, 6.2), glass, 2.4)
    canvas.polygon([(-3.4, -4.6), (2.4, -4.6), (1.4, -3), (-2.4, -3)], inks.DARK_WOOD)
    canvas.polygon([(-2.4, -5), (-0.4, -8), (1.6, -5)], inks.RED)
    _plinth(canvas)


@ornament
def lava_lamp(canvas: Canvas) -> None:
    shape(canvas, [(-2.8, -3), (-1.4, -12), (1.4, -12), (2.8, -3)], inks.VIOLET)
    for centre, radius in (((0, -4.4), 1.6), ((0.4, -7.6), 1), ((-0.2, -10), 0.6)):
        canvas.circle(centre, radius, LAVA[0])
    shape(
        canvas, [(-3, 0), (-1.8, -1.6), (-2.8, -3), (2.8, -3), (1.8, -1.6), (3, 0)], inks.PALE_STEEL
    )


@ornament
def brass_bell(canvas: Canvas) -> None:
    rod(canvas, [(-5, 0), (-5, -12), (5, -12), (5, 0)], WOOD, 0.9)
    ball(canvas, (0, -3.8), 0.8, BRASS)
    shape(canvas, [(-3.6, -4.4), *oval((0, -8), 2.3, 3, 180, 360, 8), (3.6, -4.4)], BRASS)


@ornament
def golden_anchor(canvas: Canvas) -> None:
    for stroke in (
        oval((0, -5), 4.4, 4.4, 10, 170, 8),
        [(0, -1), (0, -10)],
        [(-2.6, -8.4), (2.6, -8.4)],
    ):
        rod(canvas, stroke, INGOT, 1.2)
    rod(canvas, oval((0, -11.6), 1.3, 1.3, steps=10), INGOT, 0.7)


@ornament
def contract_plaque(canvas: Canvas) -> None:
    _easel(canvas, inks.DARK_WOOD)
    canvas.box((-3.5, -10.4, 7, 5.8), BRASS)
    canvas.polygon(star((0, -7.4), 2.2), CREAM)


@ornament
def ships_wheel(canvas: Canvas) -> None:
    rod(canvas, [(0, 0), (0, -7)], inks.DARK_WOOD, 1.2)
    for handle in oval((0, -8), 5.4, 5.4, steps=8):
        rod(canvas, [(0, -8), handle], WOOD, 0.6)
    rod(canvas, oval((0, -8), 3.6, 3.6), WOOD, 1)
    ball(canvas, (0, -8), 1, BRASS)


@ornament
def kelp_garland(canvas: Canvas) -> None:
    for x, y in _line_between_sticks(canvas, 1.5):
        blob(canvas, (x, y + 2), 0.8, 2.2, KELP)


@ornament
def kelp_hammock(canvas: Canvas) -> None:
    _line_between_sticks(canvas, 3)
    shape(canvas, curve((-5, -9), (0, 3), (5, -9)) + curve((5, -9), (0, -3), (-5, -9)), KELP)


@ornament
def kelp_lantern(canvas: Canvas) -> None:
    rod(canvas, [(-3, 0), *curve((-3, -9), (-3, -15), (1.5, -12))], KELP, 0.9)
    blob(canvas, (1.5, -8.4), 2.5, 3, lighter(inks.CHARGE, 0.4))
    canvas.line([(1.5, -11.4), (1.5, -5.4)], KELP, 0.4)


@ornament
def cake_stand(canvas: Canvas) -> None:
    shape(
        canvas, [(-2.4, 0), (-0.6, -3), (-5, -3.4), (5, -3.4), (0.6, -3), (2.4, 0)], inks.PALE_STEEL
    )
    block(canvas, (-4, -7.2, 8, 3.4), inks.PINK, 0.8)
    block(canvas, (-2.6, -10.4, 5.2, 3), CREAM, 0.8)
    ball(canvas, (0, -11.5), 0.9, inks.RED)


def lantern_string(canvas: Canvas, line: list[Point]) -> None:
    canvas.line(line, inks.DARK_WOOD, 0.35)
    for index, (x, y) in enumerate(line[1:-1]):
        blob(canvas, (x, y + 1.8), 1.3, 1.6, lighter(PARTY[index % len(PARTY)], 0.3))
        canvas.circle((x, y + 1.8), 0.6, CREAM)


@art(-22, -20, 22, -8)
def lanterns(canvas: Canvas) -> None:
    """They hang along the den's eaves."""
    lantern_string(canvas, curve((-20, -18), (0, -14), (20, -18), 7))


@art(-42, -68, 42, 2)
def bunting(canvas: Canvas, top: Point) -> None:
    for side in (-1, 1):
        line = curve((top[0], top[1] + 5), (side * 14, top[1] + 26), (side * 38, -22), 9)
        rod(canvas, [line[-1], (side * 38, 0)], WOOD, 0.7)
        canvas.line(line, CREAM, 0.4)
        for index, (start, end) in enumerate(pairwise(line)):
            tip = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2 + 5
            canvas.polygon([start, end, tip], PARTY[index % len(PARTY)])


@art(-37, 0, 37, 130)
def garden_bed(canvas: Canvas, rows: int) -> None:
    """A lawn before the den's door, with a path down it and a border of shells."""
    lawn, long = lighter(inks.KELP, 0.45), 7 + rows * GARDEN_PACE
    canvas.box((-33, 7, 66, long), lawn, darker(lawn, 0.2), 0.6, 6)
    for y in range(9, 6 + long, 5):
        canvas.ellipse((0, y), 2.4, 1.4, inks.CREAM)
    for x in range(-27, 28, 6):
        inks.blob(canvas, (x, 7 + long), 2.4, 1.5, inks.PINK if x % 4 == 1 else inks.CREAM)
