"""Small pictures for the panels, of things that have none on the field."""

from typing import Final

from crab_env.kit.ui.artwork import art
from crab_env.kit.ui.colours import INK, WATER, WHITE, Colour, darker, lighter, mix
from crab_env.kit.ui.paint import Canvas, oval, rounded, star
from crab_env.render import inks
from crab_env.render.field.art import buildings, ground, metal, plants, strewn, works
from crab_env.render.inks import (
    BRASS,
    CREAM,
    DARK_STEEL,
    PALE_STEEL,
    RED,
    SKY_BLUE,
    STEEL,
    WOOD,
    ball,
    block,
    curve,
    rod,
    shape,
)
from crab_env.render.palette import DUNES, LAVA

icon: Final = art(-16, -16, 16, 16)


@icon
def island(canvas: Canvas, flagged: bool) -> None:
    canvas.ellipse((0, 8), 15, 4.5, WATER[0])
    sand = DUNES[3] if flagged else mix(DUNES[3], WHITE, 0.5)
    shape(canvas, curve((-12, 8), (0, -10), (12, 8)), sand)
    if flagged:
        ground.flag(False, 0).onto(canvas, (-1, 2), 0.85)


@icon
def drill_bit(canvas: Canvas) -> None:
    with canvas.placed(degrees=35):
        block(canvas, (-4, -13, 8, 6), BRASS, 1)
        shape(canvas, [(-7, -7), (7, -7), (0, 14)], PALE_STEEL)
        for y, half in ((-3, 5.4), (2, 3.8), (7, 2.2)):
            canvas.line([(-half, y), (half, y - 2.4)], DARK_STEEL, 1)


@icon
def scanner(canvas: Canvas) -> None:
    shape(canvas, [(-10, 13), (-4, 1), (2, 13)], STEEL)
    with canvas.placed((-3, 0), 40):
        rod(canvas, [(0, 0), (0, -7)], RED, 1.4)
        shape(canvas, oval((0, -2), 11, 8, 0, 180), PALE_STEEL)
        for radius in (4, 7.5):
            canvas.line(oval((0, -7), radius, radius, 225, 315, 6), inks.VIOLET, 1.3)


@icon
def sonar(canvas: Canvas) -> None:
    canvas.circle((0, 0), 12, darker(works.GREEN, 0.65), STEEL, 2)
    canvas.polygon([(0, 0), *oval((0, 0), 12, 12, 270, 330, 6)], darker(works.GREEN, 0.2))
    for radius in (4, 8):
        canvas.line(oval((0, 0), radius, radius), inks.CHARGE, 0.6)
    canvas.circle((-5, 4), 1.7, BRASS)


@icon
def crucible(canvas: Canvas) -> None:
    for size, colour in ((1.0, LAVA[1]), (0.55, LAVA[0])):
        flame = [(-9, 0), (-7, -11), (-3, -6), (1, -17), (5, -7), (8, -10), (9, 0)]
        canvas.polygon(rounded([(x * size, y * size) for x, y in flame], 1), colour)
    shape(canvas, [(-11, -1), (11, -1), (7, 13), (-7, 13)], DARK_STEEL)
    block(canvas, (-12.5, -2.5, 25, 3.5), STEEL, 1)


@icon
def piston(canvas: Canvas) -> None:
    block(canvas, (-2, -11, 4, 12), PALE_STEEL)
    block(canvas, (-9, -14, 18, 4), BRASS, 1)
    block(canvas, (-7, -2, 14, 14), SKY_BLUE, 1.5)
    canvas.box((-5, 0, 2.4, 10), lighter(SKY_BLUE, 0.6))
    block(canvas, (-10, 11, 20, 3), DARK_STEEL)


@icon
def battery(canvas: Canvas) -> None:
    block(canvas, (-3, -14, 6, 4), PALE_STEEL)
    block(canvas, (-8, -11, 16, 25), works.GREEN, 2.5)
    works.bolt(canvas, (0, 1.5), 8, CREAM)


@icon
def gears(canvas: Canvas) -> None:
    buildings.gear(canvas, (-4, 4), 9, STEEL)
    buildings.gear(canvas, (7, -7), 6, BRASS)


@art(-16, -20, 28, 4)
def conveyor(canvas: Canvas) -> None:
    for x in (-14, -2, 10):
        works.belt(0).onto(canvas, (x, 0))
    for x in (-7, 4, 15):
        metal.nodule(False).onto(canvas, (x, -7), 1.7)


@art(-24, -40, 24, 6)
def ore_pile(canvas: Canvas) -> None:
    metal.ore_bin(1).onto(canvas)
    for at in metal.HEAP[:24]:
        metal.nodule(False).onto(canvas, at)


@art(-24, -44, 24, 6)
def bar_stack(canvas: Canvas) -> None:
    metal.bar_rack(0).onto(canvas)
    for at in metal.BAR_PLACES[:14]:
        metal.bar(False).onto(canvas, at)


@icon
def kelp(canvas: Canvas) -> None:
    for x, bend in ((-7, -4), (7, 5), (0, 0)):
        plants.kelp(1, bend).onto(canvas, (x, 15), 0.52)


@icon
def chart(canvas: Canvas) -> None:
    """A map with a cross on it."""
    shape(
        canvas,
        [(-13, -9), (-4, -12), (4, -9), (13, -12), (13, 9), (4, 12), (-4, 9), (-13, 12)],
        inks.ROPE,
    )
    for at in curve((-9, 6), (-3, -10), (3, 1), 5):
        canvas.circle(at, 0.9, inks.DARK_WOOD)
    for side in (-1, 1):
        canvas.line([(7.5 - 2.6 * side, -1), (7.5 + 2.6 * side, 4.5)], RED, 1.7)


@icon
def scroll(canvas: Canvas) -> None:
    block(canvas, (-9, -11, 18, 22), CREAM)
    for y in (-5, -1, 3):
        canvas.line([(-5.5, y), (5.5 - (y > 0) * 6, y)], WOOD, 1)
    for y in (-12, 12):
        rod(canvas, [(-10, y), (10, y)], inks.ROPE, 3.6)
    ball(canvas, (4.5, 5.5), 2.8, RED)


@icon
def medal(canvas: Canvas, colour: Colour) -> None:
    for side, ribbon in ((-1, RED), (1, inks.TEAL)):
        shape(canvas, [(10 * side, -15), (3 * side, -15), (-3 * side, -1), (4 * side, -1)], ribbon)
    ball(canvas, (0, 5), 9, colour)
    canvas.polygon(star((0, 5.4), 6), darker(colour, 0.25))


@icon
def gold_star(canvas: Canvas) -> None:
    shape(canvas, star((0, 1), 14), BRASS)


@icon
def mortarboard(canvas: Canvas) -> None:
    block(canvas, (-7, -2, 14, 9), DARK_STEEL, 2)
    shape(canvas, [(-14, -3), (0, -9), (14, -3), (0, 3)], lighter(DARK_STEEL, 0.2))
    rod(canvas, [(0, -3), (10, 0), (10, 7)], BRASS, 1.3)


@icon
def face(canvas: Canvas, cheer: int) -> None:
    ball(canvas, (0, 0), 13, (inks.CORAL, inks.ROPE, inks.CHARGE)[cheer + 1])
    for x in (-4.5, 4.5):
        canvas.circle((x, -3), 1.8, INK)
    canvas.line(curve((-6, 5 - cheer), (0, 6 + 6 * cheer), (6, 5 - cheer)), INK, 1.6)


@icon
def bolt(canvas: Canvas) -> None:
    works.bolt(canvas, (0, 0), 15, darker(BRASS, 0.5))
    works.bolt(canvas, (0, 0), 13, inks.LAMPLIGHT)


@icon
def horn(canvas: Canvas, sounding: bool) -> None:
    canvas.polygon([(-13, -4), (-8, -4), (-1, -10), (-1, 10), (-8, 4), (-13, 4)], WHITE)
    for side, radius in ((-1, 7), (1, 12)):
        cross = [(8 - 4 * side, -4), (8 + 4 * side, 4)]
        wave = oval((-1, 0), radius, radius, -45, 45, 6)
        canvas.line(wave if sounding else cross, WHITE if sounding else inks.CORAL, 2.4)


@icon
def umbrella(canvas: Canvas) -> None:
    rod(canvas, [(0, -2), *oval((-3, 10), 3, 3, 0, 180, 6)], WOOD, 1.8)
    shape(canvas, oval((0, 0), 14, 13, 180, 360), inks.VIOLET)
    canvas.polygon(oval((0, 0), 5, 13, 180, 360), CREAM)


@icon
def bulb(canvas: Canvas) -> None:
    block(canvas, (-4, 6, 8, 7), STEEL, 2)
    ball(canvas, (0, -4), 10, inks.LAMPLIGHT)
    canvas.line([(-3, 5), (-3, -3), (0, -1), (3, -3), (3, 5)], inks.COPPER, 1)


@icon
def compass(canvas: Canvas) -> None:
    canvas.circle((0, 0), 11.5, CREAM, BRASS, 2.6)
    with canvas.placed(degrees=35):
        shape(canvas, [(-3.4, 0), (0, -10), (3.4, 0)], RED)
        shape(canvas, [(-3.4, 0), (0, 10), (3.4, 0)], STEEL)
    canvas.circle((0, 0), 1.3, INK)


@icon
def bottle(canvas: Canvas) -> None:
    """With a message in it."""
    with canvas.placed(degrees=50):
        block(canvas, (-2.2, -16, 4.4, 4), WOOD, 1)
        body = [
            (-2.6, -13),
            (2.6, -13),
            (2.6, -7),
            (6, -3),
            (6, 14),
            (-6, 14),
            (-6, -3),
            (-2.6, -7),
        ]
        shape(canvas, body, strewn.ICE)
        block(canvas, (-2.6, -2, 5.2, 13), inks.ROPE, 1.5)
        canvas.box((-2.9, 3.5, 5.8, 1.8), RED)
