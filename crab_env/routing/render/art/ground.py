"""The tiles that are not plain sand, the fences, and what the tide has left lying about."""

import math
import random
from typing import Final

from crab_env.kit.ui.artwork import art
from crab_env.kit.ui.colours import BRASS, WARNING, WHITE, Colour, darker, lighter, rgb
from crab_env.kit.ui.paint import Canvas, oval, rounded, star
from crab_env.routing.render.palette import CREAM, DARK_WOOD, SEA, SHADE, WET_SAND, WOOD

VARIETIES: Final = 3
SWAYS: Final = 8
STONE: Final = rgb("8c97a3")
WEED: Final = rgb("2f9663")
TEAL: Final = rgb("15808f")


@art(-54, -54, 56, 56)
def rock(canvas: Canvas, variety: int) -> None:
    luck = random.Random(variety)
    corners = [(-44, 42), (-48, -4), (-28, -42), (14, -48), (44, -22), (48, 40), (0, 46)]
    shape = rounded([(x + luck.uniform(-4, 4), y + luck.uniform(-4, 4)) for x, y in corners], 1)
    with canvas.translucent(0.25):
        canvas.ellipse((3, 34), 49, 17, SHADE)
    canvas.polygon(shape, darker(STONE, 0.2), darker(STONE, 0.6), 3)
    with canvas.placed((-3, -9), scale=(0.88, 0.76)):
        canvas.polygon(shape, STONE)
    with canvas.placed((-10, -22), scale=(0.5, 0.34)):
        canvas.polygon(shape, lighter(STONE, 0.3))
    canvas.line([(20, -6), (13, 8), (19, 18)], darker(STONE, 0.4), 2.4)
    if variety == 1:
        starfish(rgb("ff8a65")).onto(canvas, (-16, 14), 0.75, 15)
    for x, y in [(-26, 24), (-15, 31), (30, 27)][variety:]:
        canvas.circle((x, y), 4, CREAM, darker(STONE, 0.5), 1.4)


@art(-52, -52, 52, 52)
def kelp_bed(canvas: Canvas) -> None:
    canvas.box((-45, -45, 90, 90), rgb("a9c784"), rgb("8bb06c"), 2.5, 26)


@art(-58, -62, 58, 52)
def kelp(canvas: Canvas, sway: int) -> None:
    fronds = [(-27, 8, 54), (25, 4, 52), (-2, 22, 62), (-30, 41, 34), (29, 41, 38)]
    for number, (x, y, tall) in enumerate(fronds):
        phase = math.tau * sway / SWAYS + number * 1.7
        shares = [step / 8 for step in range(9)]
        spine = [(x + 7 * s * math.sin(phase + s * 5), y - tall * s) for s in shares]
        widths = [1.5 + 8 * math.sin(math.pi * s**1.2) for s in shares]
        left = [(px - wide, py) for (px, py), wide in zip(spine, widths, strict=True)]
        right = [(px + wide, py) for (px, py), wide in zip(spine, widths, strict=True)]
        colour = lighter(WEED, 0.12 * (number % 3))
        canvas.polygon([*left, *reversed(right)], colour, darker(WEED, 0.5), 2.2)
        canvas.line(spine[:-1], lighter(colour, 0.4), 1.8)


@art(-56, -56, 56, 56)
def pool(canvas: Canvas, layer: int, right: bool, below: bool, corner: bool) -> None:
    """One of three layers. Laid a layer at a time, pools that touch run together."""
    colour, reach = [(WET_SAND, 50), (lighter(SEA[1], 0.5), 44), (SEA[2], 39)][layer]
    canvas.box((-reach, -reach, 2 * reach, 2 * reach), colour, radius=reach * 0.62)
    if right:
        canvas.box((0, -reach, 56, 2 * reach), colour)
    if below:
        canvas.box((-reach, 0, 2 * reach, 56), colour)
    if corner:
        canvas.box((0, 0, 56, 56), colour)


@art(-30, -12, 30, 12)
def ripple(canvas: Canvas, colour: Colour) -> None:
    crest = [(x, 4 * math.sin(x / 4.5)) for x in range(-21, 22, 3)]
    canvas.line(crest, colour, 4)


@art(-52, -52, 52, 52)
def burrow(canvas: Canvas, heading: int) -> None:
    canvas.circle((0, 2), 39, darker(WET_SAND, 0.1))
    canvas.circle((0, -1), 37, WET_SAND, darker(WET_SAND, 0.35), 2)
    with canvas.placed(degrees=90 * heading):
        canvas.box((-17, -44, 34, 40), lighter(WET_SAND, 0.3), radius=10)
        canvas.ellipse((0, 6), 24, 22, rgb("4a2f14"), darker(WET_SAND, 0.3), 4)
        canvas.line([(-11, -27), (0, -38), (11, -27)], DARK_WOOD, 5.5)
    for x in (-7, 7):
        canvas.circle((x, 2), 4.6, WHITE)
        canvas.circle((x, 2.5), 2.3, rgb("13222c"))


@art(-52, -52, 52, 54)
def turnstile(canvas: Canvas) -> None:
    """Its plate, which points clockwise: mirror it for the other way."""
    canvas.circle((0, 3), 44, darker(TEAL, 0.5))
    canvas.circle((0, 0), 42, TEAL, darker(TEAL, 0.5), 2.5)
    for half in (0, 180):
        with canvas.placed(degrees=half):
            canvas.line(oval((0, 0), 29, 29, 175, 280, 12), CREAM, 8)
            with canvas.placed(degrees=12):
                canvas.polygon([(-2, -41), (19, -28), (-2, -16)], CREAM)


@art(-24, -24, 24, 24)
def pinwheel(canvas: Canvas) -> None:
    for blade in range(4):
        with canvas.placed(degrees=90 * blade):
            colour = BRASS if blade % 2 else WARNING
            canvas.polygon([(0, 0), (0, -18), (10, -9)], colour, darker(TEAL, 0.5), 1.5)
    canvas.circle((0, 0), 3.5, WHITE)


@art(-54, -12, 54, 18)
def rail(canvas: Canvas, across: bool) -> None:
    """A tile's length of fence. One that runs down the board is this one turned."""
    with canvas.translucent(0.22):
        canvas.box((-50, 0, 100, 15 if across else 12), SHADE)
    canvas.box((-50, -6, 100, 12), WOOD, DARK_WOOD, 2.4)
    canvas.box((-50, -6, 100, 4), lighter(WOOD, 0.3))
    canvas.line([(-28, 2), (-6, 2)], darker(WOOD, 0.22), 1.6)
    canvas.line([(12, 1), (30, 1)], darker(WOOD, 0.22), 1.6)


@art(-14, -14, 14, 16)
def stake(canvas: Canvas) -> None:
    canvas.circle((0, 2.5), 9, darker(WOOD, 0.2), DARK_WOOD, 2.4)
    canvas.circle((0, -1), 9, lighter(WOOD, 0.5), DARK_WOOD, 2)
    canvas.circle((0, -1), 3.6, lighter(WOOD, 0.2))


@art(-24, -14, 24, 14)
def way_round(canvas: Canvas) -> None:
    """Marks an open border, pointing up and out of it."""
    canvas.line([(-13, 6), (0, -5), (13, 6)], WHITE, 6, TEAL, 2)


@art(-26, -26, 26, 26)
def starfish(canvas: Canvas, colour: Colour) -> None:
    canvas.polygon(rounded(star((0, 0), 27, 5, 0.36), 1), colour, darker(colour, 0.45), 2)
    for at in star((0, 0), 10)[::2]:
        canvas.circle(at, 1.8, CREAM)


@art(-22, -22, 22, 20)
def scallop(canvas: Canvas, colour: Colour) -> None:
    edge, rim = darker(colour, 0.45), oval((0, 0), 17, 17, 175, 365, 6)
    canvas.box((-7, 9, 14, 6), colour, edge, 1.8, 2)
    canvas.polygon([(0, 14), *rim], colour, edge, 1.8)
    for x, y in rim[1:-1]:
        canvas.line([(0, 12), (x * 0.9, y * 0.9)], darker(colour, 0.18), 1.5)


@art(-22, -16, 24, 16)
def pebbles(canvas: Canvas, colour: Colour) -> None:
    for x, y, radius in [(-8, 0, 9), (11, 5, 6), (7, -8, 3.5)]:
        canvas.ellipse((x, y), radius, radius * 0.75, colour, darker(colour, 0.4), 1.6)


@art(-30, -32, 42, 26)
def bucket(canvas: Canvas, colour: Colour) -> None:
    edge = darker(colour, 0.5)
    canvas.line([(28, -24), (26, 8)], WOOD, 4, DARK_WOOD, 1.6)
    canvas.polygon(
        rounded([(17, 2), (35, 3), (35, 16), (25, 25), (16, 15)], 1), BRASS, DARK_WOOD, 2
    )
    canvas.line(oval((-6, -10), 17, 17, 180, 360, 10), edge, 2.2)
    canvas.polygon([(-24, -10), (12, -10), (7, 21), (-19, 21)], colour, edge, 2.2)
    canvas.ellipse((-6, -10), 18, 5, darker(colour, 0.25), edge, 2)
    canvas.polygon(star((-6, 8), 8), WHITE)


@art(-16, -16, 16, 16)
def fleck(canvas: Canvas, shape: str, colour: Colour) -> None:
    """What flies about when something happens: a "star", a "feather" or a "puff"."""
    if shape == "star":
        canvas.polygon(star((0, 0), 12), colour, darker(colour, 0.4), 1.5)
    elif shape == "feather":
        with canvas.placed(degrees=35):
            canvas.ellipse((0, 0), 4.5, 12, colour, STONE, 1.5)
            canvas.line([(0, -6), (0, 14)], STONE, 1.4)
    else:
        canvas.circle((0, 0), 11, colour)
