"""What floats and flies: the barge over the riser, the cargo ship, clouds, sun and moon."""

from typing import Final

from crab_env.kit.ui.artwork import art
from crab_env.kit.ui.colours import INK, WHITE, Colour, darker, lighter, rgb
from crab_env.kit.ui.paint import Canvas, oval
from crab_env.render import inks
from crab_env.render.field.art import metal
from crab_env.render.field.art.buildings import porthole
from crab_env.render.inks import BRASS, CREAM, DARK_STEEL, RED, SKY_BLUE, block, curve, rod, shape

CRATES: Final = 10
RISER_SECTION: Final = 28.0  # units
NAVY: Final = rgb("27496b")


@art(-34, -30, 34, 8)
def barge(canvas: Canvas) -> None:
    """Its waterline is at y 0, and the riser comes up through its middle."""
    rod(canvas, [(-5, -5), (0, -22), (5, -5)], BRASS, 1)
    canvas.line([(-3.6, -10), (2.2, -14), (-1.2, -18)], darker(BRASS, 0.3), 0.6)
    shape(canvas, [(0.4, -27), (6, -25.4), (0.4, -23.6), (0, -21)], RED)
    block(canvas, (-21, -22, 4, 8), RED)
    canvas.box((-21, -20.4, 4, 1.4), CREAM)
    block(canvas, (-25, -15, 15, 10), CREAM, 1)
    block(canvas, (-26.5, -16.4, 18, 1.8), inks.TEAL)
    for x in (-21, -14.4):
        porthole(canvas, (x, -10.6), 2)
    for at in ((12, -5.6), (18, -5.6), (15, -8.4)):
        metal.ingot(False).onto(canvas, at, 0.9)
    hull = [
        (-29, -6),
        (20, -6),
        *curve((31, -9), (28, 4), (18, 5)),
        *curve((-22, 5), (-29, 3), (-29, -6)),
    ]
    shape(canvas, hull, RED)
    canvas.line([(-28.4, -5), (20, -5), (29.6, -7.8)], CREAM, 1.3)
    for x in (-17, -5, 7):
        canvas.circle((x, -1.6), 1, RED, CREAM, 0.9)


@art(-56, -32, 58, 10)
def cargo_ship(canvas: Canvas, crates: int) -> None:
    """Its deck fills with crates as the order does."""
    block(canvas, (-44, -29, 6, 9), BRASS)
    canvas.box((-44, -29, 6, 2.2), INK)
    block(canvas, (-49, -15, 21, 9), WHITE)
    block(canvas, (-46, -22, 17, 7), WHITE)
    for x in range(-44, -31, 4):
        canvas.box((x, -20, 2.6, 2.6), SKY_BLUE)
        canvas.circle((x, -11.4), 1, inks.LAMPLIGHT, DARK_STEEL, 0.3)
    rod(canvas, [(42, -8), (42, -25), (28, -20)], inks.PALE_STEEL, 0.9)
    for crate in range(crates):
        x, y, colour = -24 + crate % 5 * 12, -13 - crate // 5 * 6, inks.PARTY[crate % 6]
        block(canvas, (x, y, 11, 5.4), colour)
        for rib in (2.5, 5.5, 8.5):
            canvas.line([(x + rib, y + 1), (x + rib, y + 4.4)], darker(colour, 0.2), 0.5)
    hull = [
        (-52, -7.5),
        (36, -7.5),
        (39, -10.5),
        *curve((55, -10.5), (50, 6), (40, 7)),
        (-46, 7),
        (-52, 0),
    ]
    shape(canvas, hull, NAVY)
    canvas.polygon([(-51.6, 0), (50, 0), (46, 5), (40, 7), (-46, 7)], darker(RED, 0.15))
    canvas.line([(-51, -5.8), (36.6, -5.8), (39.6, -8.8), (53, -8.8)], lighter(NAVY, 0.8), 0.8)


@art(-26, -14, 26, 2)
def cloud(canvas: Canvas, colour: Colour) -> None:
    for tone, drop in ((darker(colour, 0.08), 1.0), (colour, 0.0)):
        canvas.box((-24, -5 + drop, 48, 5), tone, radius=2.5)
        for x, radius in ((-11, 5), (-1, 7.5), (10, 5.5)):
            canvas.polygon(oval((x, -4 + drop), radius * 1.25, radius, 180, 360, 10), tone)


@art(-13, -13, 13, 13)
def sun(canvas: Canvas) -> None:
    for radius in (12, 9.4):
        with canvas.translucent(0.3):
            canvas.circle((0, 0), radius, rgb("fff3b8"))
    canvas.circle((0, 0), 6.6, rgb("ffdd66"))


@art(-8, -8, 8, 8)
def moon(canvas: Canvas) -> None:
    canvas.circle((0, 0), 6, WHITE)
    for centre, radius in (((-2, -1.6), 1.4), ((2, 2), 1.1), ((1.8, -2.6), 0.7)):
        canvas.circle(centre, radius, rgb("d8dce6"))


@art(-5, -1, 5, RISER_SECTION + 2)
def riser(canvas: Canvas) -> None:
    """One section of the glass pipe, hanging from its collar."""
    canvas.box((-3, 0, 6, RISER_SECTION + 1), rgb("3f8fa8"), DARK_STEEL, 0.45)
    canvas.box((-2.2, 0, 1.2, RISER_SECTION + 1), lighter(SKY_BLUE, 0.6))
    canvas.box((1.6, 0, 1.4, RISER_SECTION + 1), rgb("2f7891"))
    block(canvas, (-3.9, 0, 7.8, 2), BRASS)
