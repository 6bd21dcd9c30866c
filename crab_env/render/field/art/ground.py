"""What turns up on the dunes: flags, holes, treasure, the wreck, ropes and the tide pool."""

from typing import Final

from crab_env.kit.ui.artwork import art
from crab_env.kit.ui.colours import WATER, WHITE, Colour, darker, lighter, mix, rgb
from crab_env.kit.ui.paint import Canvas, oval, rounded, star
from crab_env.render import inks
from crab_env.render.field.art import metal, plants
from crab_env.render.inks import BRASS, DARK_WOOD, ROPE, WOOD, block, curve, rod, shadow, shape
from crab_env.render.palette import DUNES, INGOT, NODULE

FLAG_FRAMES: Final = 4
ROPE_SPAN: Final = 40.0  # units between stakes
DEPOSIT: Final = (
    *((4.5, 1.5), (-4.5, 1.5), (0, 3.5), (8, 3.5), (-8, 3.5)),
    *((4, 5.5), (-4, 5.5), (8.5, -0.5), (-8.5, -0.5)),
)  # units from a flag
POOL_LEVELS: Final = 10
WRECK_WOOD: Final = rgb("6f5a44")


@art(-5, -21, 13, 2, animated=True)
def flag(canvas: Canvas, fine: bool, frame: int) -> None:
    canvas.ellipse((0, 0), 3, 0.9, darker(DUNES[2], 0.22))
    rod(canvas, [(0, 0), (0, -18)], inks.CREAM, 0.7)
    ripple = inks.swing(frame, FLAG_FRAMES) * 1.2
    tip = 11, -14 + inks.swing(frame, FLAG_FRAMES, 1.6)
    shape(
        canvas,
        curve((0.5, -18), (5, -17 + ripple), tip) + curve(tip, (5, -11 + ripple), (0.5, -10)),
        inks.RED,
    )
    if fine:
        canvas.polygon(star((3.8, -14 + ripple * 0.4), 2.7), INGOT, darker(INGOT, 0.5), 0.25)


@art(-12, -4, 12, 7)
def deposit(canvas: Canvas, strikes: int) -> None:
    """Around a flag, the top of one buried nodule for each strike that is left in it."""
    for x, y in DEPOSIT[:strikes]:
        canvas.polygon(oval((x, y), 1.6, 1.6, 180, 360, 8), lighter(NODULE, 0.2))
        canvas.ellipse((x, y + 0.2), 2.2, 0.55, darker(DUNES[3], 0.14))


@art(-7, -4, 7, 4)
def hole(canvas: Canvas) -> None:
    canvas.ellipse((0, 0.3), 5.6, 2.4, lighter(DUNES[3], 0.25))
    canvas.ellipse((0, 0), 4, 1.6, darker(DUNES[2], 0.3))
    canvas.ellipse((0, -0.3), 3.2, 1.1, darker(DUNES[2], 0.55))


@art(-13, -18, 13, 4)
def chest(canvas: Canvas) -> None:
    with canvas.placed(degrees=-8):
        block(canvas, (-8, -7, 16, 8), WOOD)
        canvas.box((-7.4, -9, 14.8, 2.2), INGOT)
        shape(canvas, oval((0, -9), 8, 5.4, 180, 360, 10), lighter(WOOD, 0.1))
        for x in (-5.6, 3.8):
            canvas.box((x, -13.2, 1.8, 4.2), BRASS)
            canvas.box((x, -7, 1.8, 7), BRASS)
        block(canvas, (-1.2, -9.6, 2.4, 4), BRASS)
        metal.glint(canvas, (6, -8.4), 3.4)
    canvas.polygon(
        rounded([(-14, 2.5), (-6, -1.5), (2, -1), (8, -4), (14, 2.5)]), darker(DUNES[1], 0.04)
    )


@art(-6, -6, 6, 6)
def pearl(canvas: Canvas) -> None:
    canvas.circle((0, 0), 3.8, rgb("e9d6ea"), rgb("9c86b0"), 0.35)
    canvas.circle((-0.5, -0.6), 2.9, rgb("fdf4fa"))
    metal.glint(canvas, (-1.4, -1.6), 3)


@art(-7, -5, 7, 2)
def dropped_leg(canvas: Canvas, body: Colour, outline: Colour) -> None:
    canvas.line([(-4.5, 0), (-0.5, -2.6), (4.5, -0.4)], body, 1.3, outline, 0.5)
    canvas.circle((-4.5, 0), 1.1, inks.PALE_STEEL, inks.DARK_STEEL, 0.4)


@art(-46, -56, 46, 7)
def wreck(canvas: Canvas, plates: int, settled: bool) -> None:
    with canvas.placed(degrees=-7):
        rod(canvas, [(2, -16), (6, -48)], WRECK_WOOD, 2)
        rod(canvas, [(-7, -43), (19, -39)], WRECK_WOOD, 1.2)
        sail = [
            (-6, -42),
            (18, -38.5),
            (16, -28),
            (12, -31),
            (9, -25),
            (4, -31),
            (-1, -27),
            (-5, -33),
        ]
        shape(canvas, sail, rgb("cfc8ae"))
        block(canvas, (-30, -28, 18, 11), lighter(WRECK_WOOD, 0.14))
        for x in (-25.5, -17):
            canvas.circle((x, -23.5), 1.9, WATER[3], BRASS, 0.6)
        hull = [
            (-37, -20),
            (20, -18),
            *curve((41, -25), (36, 0), (20, 3)),
            *curve((-26, 3), (-36, -2), (-37, -20)),
        ]
        shape(canvas, hull, WRECK_WOOD)
        for y in (-14.0, -9.0, -4.0):
            canvas.line([(-33, y), (32 - (y + 14) * 0.4, y - 1)], darker(WRECK_WOOD, 0.3), 0.5)
        canvas.polygon(
            [(22, -15), (27, -12), (31, -16), (30, -7), (25, -4), (23, -9)], darker(WRECK_WOOD, 0.7)
        )
        for plate in range(plates):
            x, y = -30 + plate % 5 * 10.2, -16.5 + plate // 5 * 7
            block(canvas, (x, y, 8.6, 5.4), inks.PALE_STEEL)
            for rivet in (1.3, 7.3):
                canvas.circle((x + rivet, y + 2.7), 0.55, inks.DARK_STEEL)
    if settled:
        drift = rounded([(-48, 7), (-30, 1), (0, 1), (26, -4), (48, 6)])
        canvas.polygon(drift, darker(DUNES[1], 0.04))
        plants.sea_grass(inks.KELP).onto(canvas, (-36, 3), 0.8)


@art(-3, -15, 3, 2)
def stake(canvas: Canvas) -> None:
    canvas.ellipse((0, 0), 2.6, 0.8, darker(DUNES[1], 0.25))
    block(canvas, (-1, -12.5, 2, 12.5), WOOD, 0.8)
    canvas.box((-1.4, -10.8, 2.8, 1.6), ROPE, radius=0.5)


@art(-10, -4, 43, 56)
def rope(canvas: Canvas, across: float, down: float) -> None:
    """From one stake's knot to the next, `across` and `down` units away."""
    line = curve((0, 0), (across / 2, down / 2 + 7), (across, down), 12)
    canvas.line(line, ROPE, 0.9, DARK_WOOD, 0.3)
    for x, y in line[4:9:4]:
        canvas.polygon([(x - 1.5, y), (x + 1.5, y), (x, y + 4)], inks.RED)


@art(-30, -18, 30, 15)
def tide_pool(canvas: Canvas, level: int) -> None:
    shore = rounded([(-24, -2), (-13, -11), (6, -9), (22, -8), (25, 4), (10, 11), (-15, 10)], 3)

    def basin(size: float, colour: Colour, sunk: float = 0.0) -> None:
        canvas.polygon([(x * size, y * size + sunk) for x, y in shore], colour)

    basin(1.1, lighter(DUNES[3], 0.22))
    basin(1.0, darker(DUNES[3], 0.24))
    basin(0.95, darker(DUNES[3], 0.12), 0.8)
    plants.scallop(WHITE).onto(canvas, (-7, 3), 0.8, -20)
    plants.scallop(inks.PINK).onto(canvas, (11, 0), 0.7, 30)
    plants.sea_star(inks.CORAL).onto(canvas, (3, 5))
    if level:
        size = 0.3 + 0.65 * level / POOL_LEVELS
        with canvas.translucent(0.8):
            basin(size, WHITE, 0.8)
            basin(size - 0.04, mix(WATER[0], WATER[1], 0.3), 0.8)
            basin(size * 0.6, mix(WATER[0], WATER[1], 0.55), 0.8)
            canvas.line([(-12 * size, -2), (-4 * size, -3)], WHITE, 0.6)
    plants.boulders(inks.STONE).onto(canvas, (17, -7), 0.55)
    plants.anemone(inks.PINK).onto(canvas, (-16, -5), 0.8)


@art(-18, -15, 18, 4)
def eel_stones(canvas: Canvas) -> None:
    shadow(canvas, 16)
    canvas.ellipse((0, -2.5), 6, 4, rgb("1b1a1f"))
    stone = mix(inks.STONE, WATER[2], 0.2)
    for side, height in ((-1, 14), (1, 10)):
        lump = [(side * 2.4, 2), (side * 3.5, -height), (side * 11, -height * 0.85), (side * 17, 2)]
        shape(canvas, rounded(lump), darker(stone, 0.1))
        canvas.ellipse((side * 7.5 - 1, -height * 0.55), 2.8, height * 0.17, lighter(stone, 0.15))
