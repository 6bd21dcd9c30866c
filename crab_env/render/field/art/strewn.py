"""What a sea's conditions strew over the sand, and set adrift in the water."""

import math
import random
from typing import Final

from crab_env.kit.ui.artwork import art
from crab_env.kit.ui.colours import INK, WHITE, Colour, darker, lighter, mix, rgb
from crab_env.kit.ui.paint import Canvas, oval, rounded, star
from crab_env.render import inks
from crab_env.render.field.art import guests, metal
from crab_env.render.inks import BRASS, CREAM, STEEL, WOOD, block, curve, eye, ribbon, rod, shape
from crab_env.render.palette import INGOT, LAVA, NODULE

SLATE: Final = rgb("78828f")
ICE: Final = rgb("d4f1fb")
SILT: Final = rgb("8f9655")
MUD: Final = rgb("4c3826")
GRIT: Final = rgb("d9913f")
RUST: Final = rgb("a85a32")
THORN: Final = rgb("e0294f")
GLOW: Final = rgb("7df3ff")
CLAY: Final = rgb("c4693f")


@art(-11, -17, 11, 2)
def slab(canvas: Canvas) -> None:
    shape(canvas, [(-9, 1), (-7, -10), (-1, -15), (6, -11), (9, 1)], SLATE)
    canvas.polygon([(-7, -10), (-1, -15), (1, -7), (-3, 0), (-8.6, 0)], lighter(SLATE, 0.25))
    canvas.polygon([(6, -11), (8.6, 0), (3, 0), (1, -7)], darker(SLATE, 0.18))


@art(-9, -15, 9, 3)
def spiked_nodule(canvas: Canvas) -> None:
    shape(canvas, star((0, -6), 7.6, 11, 0.72), STEEL)
    canvas.circle((0, -6), 5.4, mix(NODULE, inks.VIOLET, 0.35))
    canvas.ellipse((-1.6, -8), 2.2, 1.4, mix(NODULE, WHITE, 0.45))


@art(-21, -6, 21, 6)
def mire(canvas: Canvas) -> None:
    shore = rounded([(-20, 0), (-9, -5), (8, -4), (20, -1), (13, 4), (-8, 5)])
    canvas.polygon(shore, MUD, lighter(MUD, 0.3), 0.6)
    canvas.line([(-12, -1), (-5, -2)], lighter(MUD, 0.4), 0.7)
    for x, radius in ((5, 2.0), (10, 1.1)):
        canvas.polygon(oval((x, 1), radius, radius, 180, 360, 6), lighter(MUD, 0.3))


@art(-12, -6, 12, 6)
def fishbone(canvas: Canvas) -> None:
    for x, reach in ((-4.5, 2.2), (-1.5, 3.2), (1.5, 3.8)):
        rod(canvas, [(x - 1, -reach), (x, 0), (x - 1, reach)], WHITE, 0.8)
    rod(canvas, [(-8, 0), (5, 0)], WHITE, 1.0)
    shape(canvas, [(-7, 0), (-10.5, -3), (-10.5, 3)], WHITE)
    shape(canvas, [(4.5, -3.6), (10.5, 0), (4.5, 3.6)], WHITE)
    canvas.circle((6.6, -0.6), 0.8, INK)


@art(-8, -7, 8, 3)
def coins(canvas: Canvas) -> None:
    for x, y in ((-4, 0), (3.5, 0.6), (0, -0.8), (-0.4, -2.4), (0.3, -4)):
        inks.blob(canvas, (x, y), 2.8, 1.2, INGOT)
    metal.glint(canvas, (2, -4.6), 2)


@art(-11, -20, 11, 2)
def crystals(canvas: Canvas, colour: Colour) -> None:
    for x, tilt, height in ((-2.5, -28, 12), (2.5, 30, 11), (0, 0, 18)):
        with canvas.placed((x, 0), tilt):
            shoulder = 4 - height
            shape(canvas, [(-2, 0), (-3, shoulder), (0, -height), (3, shoulder), (2, 0)], colour)
            canvas.polygon(
                [(-1.8, 0), (-2.7, shoulder), (0, -height), (0, 0)], lighter(colour, 0.45)
            )


@art(-6, -20, 10, 2)
def snapped_bit(canvas: Canvas) -> None:
    shape(canvas, [(-4, 1), (-3, -8), (-1, -6.5), (0.6, -9.5), (3, -7.5), (4, 1)], STEEL)
    for y in (-1.0, -4.0):
        canvas.line([(-3.2, y), (3.2, y - 2)], inks.DARK_STEEL, 0.7)
    with canvas.placed((3, -11), 35):
        shape(canvas, [(-2.6, 0), (0, -8), (2.6, 0), (0.6, -1.4)], inks.PALE_STEEL)


@art(-15, -25, 15, 2)
def thorns(canvas: Canvas, seed: int) -> None:
    luck = random.Random(seed)
    for tilt in (-52, 50, -26, 24, 0):
        length = luck.uniform(0.85, 1.0) * (24 - abs(tilt) / 6)
        with canvas.placed(degrees=tilt):
            for side, share in ((-1, 0.35), (1, 0.5), (-1, 0.65)):
                y = -length * share
                shape(canvas, [(0, y + 1.6), (3.8 * side, y - 3.4), (0, y - 1)], inks.PINK)
            shape(canvas, [(-1.7, 0), (0, -length), (1.7, 0)], darker(THORN, abs(tilt) / 250))


@art(-11, -14, 11, 2)
def glowcaps(canvas: Canvas) -> None:
    for x, height, radius in ((-5.5, 5, 3.0), (5, 6, 3.4), (0, 8.5, 4.2)):
        rod(canvas, [(x * 0.6, 0), (x, -height)], CREAM, 1.1)
        shape(canvas, oval((x, -height), radius, radius * 0.9, 180, 360, 8), GLOW)
        canvas.circle((x - radius / 3, -height - radius / 2.2), radius / 5, WHITE)


@art(-9, -22, 9, 2)
def hoodoo(canvas: Canvas) -> None:
    """A pillar that the grit has worn to a waist."""
    shape(canvas, ribbon([(0, 1), (0, -5), (0, -10), (0, -16)], (6, 3, 1.8, 3.4)), GRIT)
    inks.blob(canvas, (0, -17), 7, 2.8, darker(GRIT, 0.22))
    for y, half in ((-3, 3.6), (-7, 2.2)):
        canvas.line([(-half, y), (half, y)], lighter(GRIT, 0.4), 0.7)


@art(-15, -9, 15, 3)
def driftwood(canvas: Canvas) -> None:
    rod(canvas, [(1, -2), (6, -7)], darker(WOOD, 0.2), 1.4)
    rod(canvas, curve((-12, 0), (-2, -4), (12, 0)), darker(WOOD, 0.1), 2.6)


@art(-10, -19, 12, 2)
def octopus_pot(canvas: Canvas) -> None:
    inks.blob(canvas, (0, -13), 4.4, 4.4, guests.OCTOPUS)
    inks.blob(canvas, (0, -5), 7, 6, CLAY)
    block(canvas, (-5.4, -11.4, 10.8, 2.2), lighter(CLAY, 0.2), 1)
    for x in (-1.8, 1.8):
        eye(canvas, (x, -13.6), 1.5)
    shape(canvas, ribbon(curve((4, -11), (11, -11), (8, -3)), (1.3, 1, 0.2)), guests.OCTOPUS)


@art(-7, -24, 10, 2, animated=True)
def garden_eel(canvas: Canvas, frame: int) -> None:
    sway = 2.5 * inks.swing(frame, guests.FRAMES)
    canvas.ellipse((0, 0), 3.6, 1.2, darker(guests.MORAY, 0.6))
    spine = curve((0, 0), (-4 - sway, -13), (2 + sway, -19), 8)
    rod(canvas, spine, lighter(guests.MORAY, 0.25), 3)
    for at in spine[1:-1:2]:
        canvas.circle(at, 0.8, darker(guests.MORAY, 0.45))
    eye(canvas, (2.6 + sway, -19.6), 1.4)


@art(-34, -8, 34, 8)
def fissure(canvas: Canvas, seed: int) -> None:
    luck = random.Random(seed)
    spine = [(x, luck.uniform(1, 4) * (-1) ** (x // 8)) for x in range(-32, 33, 8)]
    canvas.polygon(ribbon(spine, (0.1, 1.7, 2.2, 1.4, 0.1)), darker(MUD, 0.4))
    canvas.polygon(ribbon(spine[1:-1], (0, 0.8, 0.8, 0)), LAVA[1])


@art(-12, -14, 12, 2)
def container(canvas: Canvas, colour: Colour) -> None:
    block(canvas, (-10.5, -12, 21, 12), colour)
    for x in range(-7, 8, 3):
        canvas.line([(x, -10.4), (x, -1.6)], darker(colour, 0.25), 0.7)


@art(-7, -10, 7, 10)
def arrow(canvas: Canvas, rising: bool) -> None:
    corners = [(0, -8), (5.5, -1), (2.2, -1), (2.2, 8), (-2.2, 8), (-2.2, -1), (-5.5, -1)]
    with canvas.placed(scale=(1, 1 if rising else -1)):
        shape(canvas, corners, inks.CHARGE if rising else inks.RED)


@art(-15, -22, 15, 2)
def stall(canvas: Canvas, colour: Colour) -> None:
    for x in (-9, 9):
        rod(canvas, [(x, 0), (x, -14)], WOOD, 1.1)
    block(canvas, (-10.5, -6, 21, 6), WOOD)
    metal.awning(canvas, (-13, -20, 26, 6), colour)


@art(-12, -12, 12, 12)
def lost_ping(canvas: Canvas) -> None:
    """A sonar's rings, broken up."""
    for radius in (4, 7.5, 11):
        for start in range(round(radius * 5), 380, 90):
            canvas.line(oval((0, 0), radius, radius, start, start + 42, 4), inks.CORAL, 0.8)


@art(-9, -9, 9, 2)
def hard_hat(canvas: Canvas) -> None:
    shape(canvas, oval((0, -1), 5.6, 6, 180, 360, 10), BRASS)
    canvas.box((-0.9, -6.8, 1.8, 5.6), lighter(BRASS, 0.5))
    block(canvas, (-7.4, -1.4, 14.8, 1.7), BRASS, 0.8)


@art(-7, -15, 9, 2)
def barrel(canvas: Canvas) -> None:
    block(canvas, (-5, -13, 10, 13), inks.TEAL, 2)
    for y in (-10, -3.4):
        canvas.line([(-5, y), (5, y)], darker(inks.TEAL, 0.35), 0.9)
    shape(canvas, [(3, -10), (8, -7), (6, -3), (2, -5)], inks.RED)


@art(-10, -10, 10, 3)
def scrap(canvas: Canvas) -> None:
    shape(canvas, star((0, -3), 6, 8, 0.74), RUST)
    canvas.circle((0, -3), 1.8, darker(RUST, 0.5))


@art(-44, -26, 44, 44)
def iceberg(canvas: Canvas, seed: int) -> None:
    """Its waterline is at y 0."""
    luck = random.Random(seed)
    keel = [(-40, 0), (-30, 20), (-8, luck.uniform(30, 42)), (14, 26), (28, 28), (40, 0)]
    canvas.polygon(keel, mix(ICE, inks.SKY_BLUE, 0.55))
    canvas.polygon([(2, 0), *keel[2:]], mix(ICE, inks.SKY_BLUE, 0.8))
    peaks = [(x, -luck.uniform(0.55, 1) * (25 - abs(x) / 2)) for x in (-22, -12, -3, 9, 21)]
    shape(canvas, [(-34, 1), *peaks, (34, 1)], WHITE)
    canvas.polygon([(4, 1), *peaks[3:], (33, 1)], ICE)


@art(-50, -14, 50, 14)
def haze(canvas: Canvas, colour: Colour) -> None:
    for size in (1.0, 0.8, 0.55):
        with canvas.translucent(0.16):
            for x, y in ((-18, 2), (0, -2), (20, 3)):
                canvas.ellipse((x, y), 28 * size, 10 * size, colour)


@art(-10, -2, 10, 2)
def streak(canvas: Canvas, colour: Colour) -> None:
    spine = [(x, 0.6 * math.sin(x / 3)) for x in range(-9, 10, 3)]
    canvas.polygon(ribbon(spine, (0, 0.7, 0.1)), colour)
