"""A landmark for each condition of the sea. It stands behind the line, and is its emblem."""

from typing import Final

from crab_env.kit.ui.artwork import Artwork, art
from crab_env.kit.ui.colours import WHITE, darker, lighter, mix, rgb
from crab_env.kit.ui.paint import Canvas, oval, rounded, star
from crab_env.render import inks
from crab_env.render.field.art import buildings, ground, guests, metal, plants, ships, strewn, works
from crab_env.render.inks import (
    BRASS,
    CREAM,
    DARK_STEEL,
    PALE_STEEL,
    RED,
    STEEL,
    WOOD,
    ball,
    block,
    curve,
    eye,
    ribbon,
    rod,
    shape,
)
from crab_env.render.palette import LAVA, ROCK

landmark: Final = art(-30, -50, 30, 6)


@art(-30, -60, 30, 6)
def monument(canvas: Canvas, statue: Artwork) -> None:
    """On a plinth, so that nobody takes it for something to shoo or to open."""
    inks.shadow(canvas, 27, 4)
    block(canvas, (-24, -4, 48, 4.5), inks.STONE, 1)
    block(canvas, (-21, -9, 42, 5), lighter(inks.STONE, 0.3), 1)
    statue.onto(canvas, (0, -10), 0.92)


@landmark
def hard_rock(canvas: Canvas) -> None:
    for x, size in ((-10, 1.9), (11, 1.3)):
        strewn.slab().onto(canvas, (x, 0), size)
    rod(canvas, [(-1, -20), (14, -38)], WOOD, 2.2)
    shape(canvas, ribbon(curve((3, -43), (17, -42), (22, -29)), (0.2, 2.6, 0.2)), PALE_STEEL)


@landmark
def cool_lava(canvas: Canvas) -> None:
    shape(canvas, [(-23, 1), (-8, -31), (8, -31), (23, 1)], ROCK)
    canvas.line(curve((2, -22), (-3, -12), (5, -2)), darker(LAVA[2], 0.15), 2.4)
    frost = [(-8, -32), (8, -32), (13, -20), (7, -23), (3, -16), (-2, -23), (-7, -18), (-13, -20)]
    shape(canvas, frost, strewn.ICE)
    canvas.ellipse((0, -32), 8, 2.4, darker(LAVA[2], 0.4), WHITE, 0.8)
    for at, radius in (((1, -39), 2.6), ((5, -44), 3.4)):
        ball(canvas, at, radius, PALE_STEEL)


@landmark
def tough_nodules(canvas: Canvas) -> None:
    strewn.spiked_nodule().onto(canvas, (0, 0), 3.0)


@landmark
def murky_water(canvas: Canvas) -> None:
    for at, radius, shade in (((-11, -14), 12, 0.12), ((11, -13), 12, 0.2), ((0, -25), 14, 0.0)):
        ball(canvas, at, radius, darker(strewn.SILT, shade))
    canvas.box((-17, -15, 34, 14), darker(strewn.SILT, 0.06), radius=6)
    for x in (-5, 6):
        eye(canvas, (x, -21), 3.8)


@landmark
def heavy_sand(canvas: Canvas) -> None:
    strewn.mire().onto(canvas, (0, -1), 1.3)
    with canvas.placed(degrees=-9):
        rod(canvas, oval((0, -31), 5, 5), STEEL, 2.4)
        shape(canvas, [(-17, -1), (-11, -27), (11, -27), (17, -1)], DARK_STEEL)
        shape(
            canvas, [(-3, -22), (3, -22), (3, -14), (7, -14), (0, -6), (-7, -14), (-3, -14)], CREAM
        )


@landmark
def barren_front(canvas: Canvas) -> None:
    ground.hole().onto(canvas, (-4, -1), 3)
    rod(canvas, [(8, -6), (14, -36)], WOOD, 2)
    rod(canvas, [(10, -38), (18, -36.4)], WOOD, 2)
    shape(canvas, rounded([(2, -15), (16, -12), (13, 0), (6, 3), (1, -2)], 1), STEEL)
    strewn.fishbone().onto(canvas, (-9, -14), 1.5, -28)


@landmark
def rich_kelp(canvas: Canvas) -> None:
    for x, kind, bend in ((-11, 1, -5), (11, 1, 5), (0, 0, 0)):
        plants.kelp(kind, bend).onto(canvas, (x, 0), 0.66)
    for at in ((-7, 2), (7, 2), (0, -4)):
        metal.nodule(True).onto(canvas, at, 2.4)


@landmark
def treasure_coast(canvas: Canvas) -> None:
    ground.chest().onto(canvas, (0, -3), 2.1)
    for x in (-14, 12):
        strewn.coins().onto(canvas, (x, 2), 1.6)


@landmark
def fine_craze(canvas: Canvas) -> None:
    strewn.crystals(inks.VIOLET).onto(canvas, (0, -4), 2.2)
    metal.ingot(True).onto(canvas, (0, 3), 4.4)


@landmark
def brittle_bits(canvas: Canvas) -> None:
    strewn.snapped_bit().onto(canvas, (-2, 0), 2.5)
    shape(canvas, star((3, -27), 6, 7, 0.5), BRASS)


@landmark
def sharp_coral(canvas: Canvas) -> None:
    strewn.thorns(0).onto(canvas, (0, 0), 1.9)


@landmark
def cold_water(canvas: Canvas) -> None:
    strewn.crystals(strewn.ICE).onto(canvas, (0, 0), 1.7)
    with canvas.placed((12, -35)):
        for tip in oval((0, 0), 10, 10, 30, 390, 6)[:3]:
            rod(canvas, [tip, (-tip[0], -tip[1])], WHITE, 1.6)
        ball(canvas, (0, 0), 2.6, inks.SKY_BLUE)


@landmark
def weak_engine(canvas: Canvas) -> None:
    buildings.gear(canvas, (-11, -11), 11, strewn.RUST)
    with canvas.placed((8, 0), 10):
        block(canvas, (-4, -37, 8, 4), PALE_STEEL)
        block(canvas, (-9, -33, 18, 33), CREAM, 2.5)
        canvas.box((-7, -8, 14, 6), RED, radius=1)
        works.bolt(canvas, (0, -21), 7, DARK_STEEL)


@landmark
def long_nights(canvas: Canvas) -> None:
    moon = oval((0, -27), 17, 17, 35, 290) + oval((7, -32), 13, 13, 265, 58)
    shape(canvas, moon, inks.LAMPLIGHT)
    shape(canvas, star((13, -33), 5), CREAM)
    strewn.glowcaps().onto(canvas, (0, 2), 1.2)


@landmark
def gritty_water(canvas: Canvas) -> None:
    for row in range(6):
        half, sway = 4 + 3 * row, 3 * (-1) ** row
        rod(
            canvas,
            [(sway - half, -3 - 7 * row), (sway + half, -5 - 7 * row)],
            lighter(strewn.GRIT, 0.25 * (row % 2)),
            5,
        )


@landmark
def storm_season(canvas: Canvas) -> None:
    for x in (-14, 13):
        rod(canvas, [(x + 2, -20), (x - 2, -8)], inks.SKY_BLUE, 1.6)
    shape(canvas, [(3, -26), (-7, -10), (-1, -11), (-4, 2), (8, -16), (2, -15), (9, -26)], BRASS)
    ships.cloud(rgb("5f6b7d")).onto(canvas, (0, -21), 1.0)
    ships.cloud(rgb("7c8a9c")).onto(canvas, (0, -27), 0.85)


@landmark
def octopus_colony(canvas: Canvas) -> None:
    guests.octopus(2, False, 0).onto(canvas, (0, 0), 1.15)


@landmark
def eel_nest(canvas: Canvas) -> None:
    guests.eel(False, 0).onto(canvas, (-4, -3), 1.15)
    ground.eel_stones().onto(canvas, (-4, 1))


@landmark
def quake_belt(canvas: Canvas) -> None:
    stone = mix(inks.STONE, inks.COPPER, 0.35)
    split = [(-2, -34), (-6, -24), (1, -16), (-4, -8), (0, 1)]
    canvas.polygon([(-5, -31), (6, -31), (5, 1), (-8, 1)], LAVA[1])
    shape(canvas, [(-23, 1), (-18, -25), *[(x - 3, y) for x, y in split]], stone)
    shape(canvas, [(23, 1), (20, -27), *[(x + 4, y) for x, y in split]], darker(stone, 0.14))
    for x, y in ((-12, -38), (0, -43), (13, -39)):
        shape(canvas, star((x, y), 3, 3, 0.7), stone)


@landmark
def busy_shipping(canvas: Canvas) -> None:
    for x, y, colour in ((-11, 0, RED), (11, 0, inks.TEAL), (-1, -13, BRASS), (3, -26, ships.NAVY)):
        strewn.container(colour).onto(canvas, (x, y), 1.0)


@landmark
def wild_market(canvas: Canvas) -> None:
    for x in (-13, 13):
        rod(canvas, [(x, 1), (x * 0.8, -12)], WOOD, 2)
    block(canvas, (-21, -41, 42, 31), CREAM, 2)
    canvas.line([(-17, -20), (-10, -34), (-3, -15)], RED, 2.6)
    canvas.line([(-3, -15), (4, -29), (8, -22), (14, -33)], works.GREEN, 2.6)
    canvas.polygon([(9.5, -35), (17.5, -39), (18, -30)], works.GREEN)


@landmark
def trade_route(canvas: Canvas) -> None:
    guests.trader(4, True, 0).onto(canvas, (0, 0), 0.95)


@landmark
def sonar_blackout(canvas: Canvas) -> None:
    shape(canvas, [(-10, 1), (-2, -20), (6, 1)], STEEL)
    with canvas.placed((0, -25), 35):
        rod(canvas, [(0, 0), (0, -13)], STEEL, 1.4)
        shape(canvas, oval((0, -5), 18, 12, 0, 180), PALE_STEEL)
    for side in (-1, 1):
        rod(canvas, [(13 - 6 * side, -45), (13 + 6 * side, -33)], RED, 3)


@landmark
def cramped_den(canvas: Canvas) -> None:
    for x in (-15, 16):
        plants.boulders(inks.STONE).onto(canvas, (x, 1), 0.9)
    buildings.den(0).onto(canvas, (0, 0), 0.85)
    for x, y in ((-4, -6), (2, -6), (-2, -12), (4, -12), (-17, -13), (-12, -14), (14, -13)):
        eye(canvas, (x, y), 2.6)


@landmark
def labour_shortage(canvas: Canvas) -> None:
    rod(canvas, [(0, 1), (0, -12)], WOOD, 2.6)
    block(canvas, (-19, -44, 38, 34), CREAM, 2)
    strewn.hard_hat().onto(canvas, (-6, -21), 1.5)
    canvas.line([*oval((11, -33), 4, 4, 180, 440, 8), (11, -25)], RED, 2.4)
    canvas.circle((11, -19.5), 1.6, RED)


@landmark
def salvage_sale(canvas: Canvas) -> None:
    buildings.gear(canvas, (-13, -9), 9, STEEL)
    strewn.barrel().onto(canvas, (14, 1), 1.3)
    with canvas.placed((0, -25), -25):
        shape(canvas, [(-21, 0), (-12, -11), (18, -11), (18, 11), (-12, 11)], RED)
        canvas.circle((-14, 0), 2, CREAM)
        canvas.line([(-3, 7), (10, -7)], WHITE, 2)
        for at in ((-2, -4), (9, 4)):
            canvas.circle(at, 1.3, RED, WHITE, 1.6)


@landmark
def home_sea(canvas: Canvas) -> None:
    plants.sea_fan(inks.CORAL).onto(canvas, (-4, -1), 1.7)
    plants.sponge(inks.VIOLET).onto(canvas, (13, 1), 1.2)
