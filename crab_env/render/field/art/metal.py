"""Metal at each batch of the line, and the piles that hold it. Fine metal glints."""

from typing import Final

from crab_env.kit.ui.artwork import art
from crab_env.kit.ui.colours import WHITE, Colour, darker, lighter, mix, rgb
from crab_env.kit.ui.paint import Canvas, Point, oval, star
from crab_env.render import inks
from crab_env.render.inks import DARK_STEEL, DARK_WOOD, STEEL, WOOD, block, rod, shadow
from crab_env.render.palette import BAR, INGOT, NODULE

FINE_BAR: Final = rgb("e6d9a8")
FINE_INGOT: Final = rgb("fff0a6")
HEAP_ROWS: Final = 8  # holds 36, the largest ore pile
SHELVED_INGOT: Final = 0.84  # of an ingot's size


def glint(canvas: Canvas, at: Point, radius: float) -> None:
    canvas.polygon(star(at, radius, 4, 0.3), WHITE)


@art(-4, -7, 5, 2)
def nodule(canvas: Canvas, fine: bool) -> None:
    stone = mix(NODULE, INGOT, 0.14) if fine else NODULE
    canvas.ellipse((0, -2), 2.5, 2.2, stone, darker(NODULE, 0.5), 0.35)
    canvas.ellipse((-0.5, -2.7), 1.5, 1.1, INGOT if fine else lighter(NODULE, 0.2))
    canvas.circle((-0.9, -3), 0.45, WHITE if fine else lighter(NODULE, 0.5))
    canvas.circle((1.2, -1.2), 0.45, INGOT if fine else lighter(NODULE, 0.14))
    if fine:
        glint(canvas, (2, -4.2), 1.8)


@art(-5, -5, 6, 1)
def bar(canvas: Canvas, fine: bool) -> None:
    metal = FINE_BAR if fine else BAR
    canvas.box((-3.6, -3, 7.2, 2.8), metal, darker(metal, 0.55), 0.35, 0.3)
    canvas.box((-3.2, -2.8, 6.4, 0.8), lighter(metal, 0.55))
    if fine:
        glint(canvas, (2.6, -2.6), 1.6)


@art(-5, -6, 6, 1)
def ingot(canvas: Canvas, fine: bool) -> None:
    metal = FINE_INGOT if fine else INGOT
    outline = [(-3.1, -0.2), (-2.2, -3), (2.2, -3), (3.1, -0.2)]
    canvas.polygon(outline, metal, rgb("9a6208"), 0.35)
    canvas.polygon([(1.3, -3), (2.2, -3), (3.1, -0.2), (1.8, -0.2)], mix(metal, inks.COPPER, 0.4))
    canvas.line([(-1.7, -2.3), (0.6, -2.3)], lighter(metal, 0.75), 0.6)
    if fine:
        glint(canvas, (2, -3), 1.9)


def _heap_places() -> list[Point]:
    """Where each nodule goes, so that any number of them makes a heap."""
    places = [
        ((column - (HEAP_ROWS - row - 1) / 2) * 4.5, -3.4 - row * 3.6)
        for row in range(HEAP_ROWS)
        for column in range(HEAP_ROWS - row)
    ]
    return sorted(places, key=lambda place: abs(place[0]) * 1.2 - place[1])


# Where each piece of a pile lies, in the order they are stacked.
HEAP: Final = _heap_places()
BAR_PLACES: Final[list[Point]] = [(-11.7 + i % 4 * 7.8, -3.6 - i // 4 * 3.4) for i in range(24)]
INGOT_PLACES: Final[list[Point]] = [(-16 + i % 5 * 5, -3.5 - i // 5 * 2.75) for i in range(40)]
FINE_INGOT_PLACES: Final[list[Point]] = [
    (11.3 + i % 2 * 5.4, -3.5 - i // 2 * 2.75) for i in range(16)
]


@art(-23, -38, 23, 5)
def ore_bin(canvas: Canvas, level: int) -> None:
    shadow(canvas, 22)
    planks = 3 + level
    for plank in range(planks):
        block(canvas, (-18, -7 - plank * 4.4, 36, 4), lighter(WOOD, 0.2 + 0.07 * (plank % 2)))
    for x in (-20.0, 17.0):
        block(canvas, (x, -6 - planks * 4.4, 3, 6 + planks * 4.4), darker(WOOD, 0.12))
    block(canvas, (-20, -3.4, 40, 4), WOOD)
    for x in (-18.4, 18.4):
        canvas.circle((x, -1.4), 0.6, DARK_WOOD)


@art(-23, -42, 23, 5)
def bar_rack(canvas: Canvas, level: int) -> None:
    shadow(canvas, 21)
    top = -25 - 3.5 * level
    block(canvas, (-17, top, 34, -top - 2), rgb("48677d"))
    for rib in range(-12, 13, 6):
        canvas.line([(rib, top + 1), (rib, -4)], rgb("3f5c70"), 0.5)
    for x in (-18.5, 16):
        block(canvas, (x, top, 2.5, -top), STEEL)
    roof = [(-20, top + 1), (-16, top - 6), (16, top - 6), (20, top + 1)]
    inks.shape(canvas, roof, rgb("6d8fb3"))
    canvas.line([(-15.5, top - 5), (15.5, top - 5)], lighter(STEEL, 0.4), 0.8)
    block(canvas, (-19, -3.4, 38, 4), WOOD)


@art(-24, -46, 24, 5)
def stockpile(canvas: Canvas) -> None:
    """Plain ingots under the awning, and fine ones on a shelf of their own beside it."""
    shadow(canvas, 22)
    block(canvas, (-19, -32, 26, 30), rgb("2f5d6b"))
    block(canvas, (7.5, -27, 13, 25), rgb("5b3a73"))
    for x, top in ((-19.5, -32), (7.2, -32), (20.6, -27)):
        rod(canvas, [(x, -2), (x, top)], inks.BRASS, 1.2)
    rod(canvas, [(7.5, -27), (20.6, -27)], inks.BRASS, 1.4)
    inks.shape(canvas, star((14, -31.5), 3.2), FINE_INGOT)
    awning(canvas, (-21, -39, 30, 7), inks.BRASS)
    block(canvas, (-21, -3.4, 42, 4), inks.STONE)


def awning(canvas: Canvas, rect: tuple[float, float, float, float], colour: Colour) -> None:
    """A striped canopy with a scalloped hem."""
    left, top, width, height = rect
    stripe, hem, middle = width / 7, top + height, left + width / 2
    for outline in (DARK_STEEL, None):
        for index in range(7):
            x = left + stripe * index
            ridge = [(middle + (end - middle) * 0.72, top) for end in (x, x + stripe)]
            scallop = oval((x + stripe / 2, hem), stripe / 2, 2, 0, 180, 6)
            canvas.polygon(ridge + scallop, inks.CREAM if index % 2 else colour, outline, inks.LINE)
