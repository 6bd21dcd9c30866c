"""The buildings that stand on the plots, other than the piles. Each is about 40 units wide."""

from typing import Final

from crab_env.kit.ui.artwork import art
from crab_env.kit.ui.colours import INK, Colour, darker, lighter, rgb
from crab_env.kit.ui.paint import Canvas, Point, oval, star
from crab_env.render import inks
from crab_env.render.inks import (
    BRASS,
    CREAM,
    DARK_STEEL,
    DARK_WOOD,
    LAMPLIGHT,
    PALE_STEEL,
    RED,
    STEEL,
    TEAL,
    WOOD,
    ball,
    block,
    rod,
    shadow,
    shape,
)
from crab_env.render.palette import INGOT, NODULE

PRESS_FRAMES: Final = 8
PRESS_STROKE: Final = (0.0, 0.1, 0.55, 1.0, 0.95, 0.7, 0.4, 0.15)  # of the way down, by frame
COLLECTOR_HEIGHT: Final = 38.0  # units, to where the riser begins
PLASTER: Final = rgb("fbe9c8")
HAZARD: Final = rgb("f0b429")
PRESS_BLUE: Final = rgb("6d8fb3")
# The turrets that each den upgrade adds: x, the height of the eaves, radius, roof.
TURRETS: Final[tuple[tuple[float, float, float, Colour], ...]] = (
    (-14, 36, 6.5, TEAL),
    (14, 39, 6.5, inks.VIOLET),
    (0, 48, 7.5, BRASS),
    (-11, 52, 5.0, inks.PINK),
    (11, 56, 5.0, inks.SKY_BLUE),
)


def gear(canvas: Canvas, centre: Point, radius: float, colour: Colour, turn: float = 0) -> None:
    """A gear of eight teeth, turned by a share of one tooth."""
    with canvas.placed(centre, turn * 45):
        rim = oval((0, 0), radius, radius, steps=32)[:-1]
        shape(
            canvas,
            [(x, y) if i % 4 < 2 else (x * 0.76, y * 0.76) for i, (x, y) in enumerate(rim)],
            colour,
        )
    canvas.circle(centre, radius * 0.45, darker(colour, 0.18))
    canvas.circle(centre, radius * 0.22, inks.edge(colour))


def porthole(canvas: Canvas, centre: Point, radius: float, glass: Colour = LAMPLIGHT) -> None:
    ball(canvas, centre, radius, BRASS)
    canvas.circle(centre, radius * 0.7, glass, darker(BRASS, 0.4), 0.25)
    canvas.circle((centre[0] - radius * 0.22, centre[1] - radius * 0.22), radius * 0.2, CREAM)


def _shell_roof(canvas: Canvas, centre: Point, radius: float, colour: Colour) -> None:
    """A dome ribbed like a scallop."""
    x, y = centre
    ribs = 7 if radius > 10 else 5
    apex = x, y - radius * 0.85
    hems = [x + radius * (2 * rib / ribs - 1) for rib in range(ribs + 1)]
    for outline in (inks.edge(colour), None):
        for rib in range(ribs):
            left, right = hems[rib : rib + 2]
            down = inks.curve(apex, (x + (right - x) * 0.9, apex[1]), (right, y))
            hem = oval(((left + right) / 2, y), radius / ribs, radius * 0.11, 0, 180, 5)
            up = inks.curve((left, y), (x + (left - x) * 0.9, apex[1]), apex)
            paint = lighter(darker(colour, 0.02 * rib), 0.22 * (rib % 2))
            canvas.polygon(down + hem + up, paint, outline, inks.LINE)
    ball(canvas, apex, 1.1, CREAM)


def flagpole_top(level: int) -> Point:
    return 0.0, (-68.0 if level > 2 else -52.0)


@art(-25, -70, 25, 6)
def den(canvas: Canvas, level: int) -> None:
    shadow(canvas, 23)
    _, top = flagpole_top(level)
    rod(canvas, [(0, -25), (0, top)], CREAM, 0.7)
    shape(canvas, [(0.5, top), (8.5, top + 2.6), (0.5, top + 5.2)], RED)
    for x, eaves, radius, roof in reversed(TURRETS[:level]):
        block(canvas, (x - radius * 0.8, -eaves, radius * 1.6, eaves - 6), darker(PLASTER, 0.05))
        porthole(canvas, (x, -eaves + 4), 1.8)
        _shell_roof(canvas, (x, -eaves), radius, roof)
    wall = [
        *oval((0, -1), 17.5, 2.6, 0, 180, 10),
        (-18.5, -9),
        (-16.5, -20),
        (16.5, -20),
        (18.5, -9),
    ]
    shape(canvas, wall, PLASTER)
    canvas.polygon(
        [(13, 0.6), (17.5, -1), (18.5, -9), (16.5, -20), (12.5, -20), (14.5, -9)],
        darker(PLASTER, 0.1),
    )
    for x, y in ((-14, -2.5), (-10, -1.2), (9.5, -1.4), (13.6, -2.8)):
        canvas.ellipse((x, y), 1.8, 1.1, darker(PLASTER, 0.2))
    _shell_roof(canvas, (0, -18.5), 20, inks.CORAL)
    door = [(-5.4, 1.2), *oval((0, -7.5), 5.4, 5.6, 180, 360, 10), (5.4, 1.2)]
    canvas.polygon(door, TEAL, DARK_WOOD, 1.0)
    for x in (-1.8, 1.8):
        canvas.line([(x, -12.4), (x, 1)], darker(TEAL, 0.2), 0.4)
    porthole(canvas, (0, -8), 1.9)
    canvas.circle((3.6, -3.6), 0.7, BRASS)
    for x in (-11.8, 11.8):
        porthole(canvas, (x, -9.5), 3.1)
    inks.blob(canvas, (0, 2.6), 7.5, 1.5, lighter(inks.STONE, 0.3))


@art(-24, -46, 24, 5)
def workshop(canvas: Canvas) -> None:
    shadow(canvas, 22)
    block(canvas, (9, -39, 4, 14), inks.COPPER)
    block(canvas, (8, -41, 6, 2.2), darker(inks.COPPER, 0.15))
    shape(canvas, [(-17, 0), (-17, -23), (0, -34), (17, -23), (17, 0)], WOOD)
    for y in range(-20, 0, 4):
        canvas.line([(-16.7, y), (16.7, y)], darker(WOOD, 0.18), 0.4)
    canvas.line([(-19.5, -22), (0, -35), (19.5, -22)], TEAL, 3.4, inks.edge(TEAL), inks.LINE)
    canvas.line([(-19.5, -22.9), (0, -35.9), (19.5, -22.9)], lighter(TEAL, 0.35), 0.8)
    gear(canvas, (0, -26), 4.4, PALE_STEEL)
    canvas.box((-13, -19, 26, 19), rgb("4d3524"), DARK_WOOD, 0.9, 1.2)
    canvas.polygon([(-1, -17), (1, -17), (10, -7), (-10, -7)], rgb("7a5630"))
    canvas.circle((0, -16.6), 1.3, LAMPLIGHT)
    canvas.line([(-9.5, -15), (-9.5, -9.5)], PALE_STEEL, 1.0)
    canvas.circle((-9.5, -15.5), 1.6, PALE_STEEL)
    canvas.box((-10.1, -17.4, 1.2, 2), rgb("4d3524"))
    canvas.line([(9, -15), (9, -9.5)], lighter(WOOD, 0.3), 0.9)
    canvas.box((6.6, -16.8, 4.8, 2.2), PALE_STEEL, radius=0.4)
    shape(canvas, [(-6, -11), (4, -11), (2, -9), (1, -8.5), (2.5, -7), (-3, -7), (-1.5, -9)], STEEL)
    for x in (-11, 9):
        block(canvas, (x, -6, 2, 6), WOOD)
    block(canvas, (-13.5, -7, 27, 2), lighter(WOOD, 0.3))
    block(canvas, (-4, -3.4, 8, 3.8), RED)
    canvas.box((-1, -2.4, 2, 0.9), PALE_STEEL)


@art(-6, -4, 6, 2)
def spare_bit(canvas: Canvas) -> None:
    shape(canvas, [(-4, -3), (5, -1.2), (-4, 0.6)], PALE_STEEL)
    for x in (-2, 0.5):
        canvas.line([(x, -2.3), (x + 1, -0.4)], DARK_STEEL, 0.4)


@art(-24, -48, 24, 5, animated=True)
def crushing_yard(canvas: Canvas, frame: int) -> None:
    shadow(canvas, 22)
    turn, drop = frame / PRESS_FRAMES, PRESS_STROKE[frame] * 9.5
    gear(canvas, (-12, -35), 7, BRASS, turn)
    gear(canvas, (13.5, -34), 5, inks.COPPER, -turn)
    canvas.box((-13, -28, 26, 24), darker(PRESS_BLUE, 0.5))
    for x in (-4, 0.5, 4.5) if frame else ():
        canvas.ellipse((x, -8), 2.3, 2.2 - drop * 0.12, lighter(NODULE, 0.3), NODULE, 0.4)
    block(canvas, (-2.4, -28, 4.8, 7 + drop), PALE_STEEL)
    block(canvas, (-10, -22 + drop, 20, 4.4), RED, 0.8)
    canvas.line([(-8.6, -21 + drop), (8.6, -21 + drop)], lighter(RED, 0.4), 0.7)
    for x in (-17, 12):
        block(canvas, (x, -28, 5, 24), PRESS_BLUE)
        for y in (-22, -16, -10):
            canvas.circle((x + 2.5, y), 0.7, PALE_STEEL)
    block(canvas, (-6, -39, 12, 8), STEEL, 1.6)
    block(canvas, (-19, -33, 38, 7), lighter(PRESS_BLUE, 0.12), 1.6)
    porthole(canvas, (0, -30.5), 3.2, CREAM)
    canvas.line([(0, -30.5), (drop * 0.3 - 1.4, -32)], RED, 0.55)
    block(canvas, (-20, -5.5, 40, 6), HAZARD)
    for x in range(-19, 15, 6):
        canvas.polygon([(x, 0.4), (x + 3, -5.4), (x + 6, -5.4), (x + 3, 0.4)], INK)


@art(-24, -42, 24, 5)
def collector(canvas: Canvas, level: int) -> None:
    """A diving bell at the foot of the riser, with a pump on its side for each upgrade."""
    shadow(canvas, 20)
    for x in (-16.5, 16.5)[:level]:
        rod(canvas, inks.curve((x, -14), (x, -28), (x * 0.3, -27)), inks.COPPER, 1.6)
        block(canvas, (x - 3.2, -16, 6.4, 15), RED, 2.6)
        canvas.box((x - 3.2, -10, 6.4, 2), CREAM)
    block(canvas, (-4, -COLLECTOR_HEIGHT, 8, 9), STEEL)
    bell = [(-14, -3), *oval((0, -17), 12, 15, 180, 360, 14), (14, -3)]
    shape(canvas, bell, TEAL)
    canvas.polygon(
        [*oval((0, -17), 12, 15, 285, 360, 6), (14, -3), (9, -3), (7.5, -20)], darker(TEAL, 0.2)
    )
    canvas.line(oval((0, -17), 9.6, 12.4, 200, 245, 5), lighter(TEAL, 0.5), 1.1)
    block(canvas, (-6, -COLLECTOR_HEIGHT - 1, 12, 2.6), BRASS)
    porthole(canvas, (0, -19), 6.4, darker(TEAL, 0.55))
    canvas.polygon(
        [(0, -22.6), (3, -19), (1.2, -19), (1.2, -15.6), (-1.2, -15.6), (-1.2, -19), (-3, -19)],
        INGOT,
    )
    canvas.box((-6, -10, 12, 4), INK, BRASS, 0.7, 1.2)
    block(canvas, (-16, -4, 32, 4.6), DARK_STEEL, 1.2)
    for x in range(-12, 13, 6):
        canvas.circle((x, -1.7), 0.7, BRASS)


@art(-21, -8, 21, 8)
def spare_plot(canvas: Canvas) -> None:
    corners = [(-15, -3), (15, -3), (17, 4), (-17, 4)]
    canvas.line([*corners, corners[0]], inks.ROPE, 0.5)
    for x, y in corners:
        rod(canvas, [(x, y + 1), (x, y - 2.5)], WOOD, 1.0)
    canvas.polygon(star((0, 0.5), 1.6, 4, 0.3), inks.ROPE)
