"""Things a crab can hold, each drawn upright around the claw's grip at (0, 0)."""

from collections.abc import Callable
from functools import partial
from typing import Final

from crab_env.kit.ui.colours import GOOD, INK, WARNING, WHITE, Colour, darker, lighter, rgb
from crab_env.kit.ui.paint import Canvas, oval, rounded, star
from crab_env.render.crabs.look import DULL_STEEL, FINE_EDGE, GLOW, GOLD_EDGE, IRON, PINK, STEEL
from crab_env.render.palette import BAR, INGOT, LAVA, NODULE

RUST: Final = rgb("a5683f")
_LUMP: Final = rounded([(-9, -3), (-3, -9), (7, -7), (9, 3), (2, 8), (-7, 7)])


def draw_nodule(canvas: Canvas, fine: bool = False) -> None:
    canvas.polygon(_LUMP, lighter(NODULE, 0.1), darker(NODULE, 0.5), 1.4)
    canvas.circle((-2.5, -3), 2, lighter(NODULE, 0.4))
    if fine:
        canvas.polygon(star((2, -1), 6.5, 4, 0.4), INGOT)


def _brick(canvas: Canvas, colour: Colour, edge: Colour, fine: bool = False) -> None:
    canvas.polygon([(-11, -11), (11, -11), (15, 1), (-15, 1)], colour, edge, FINE_EDGE)
    canvas.line([(-8, -8), (5, -8)], lighter(colour, 0.65), 2.2)
    if fine:
        canvas.polygon(star((11, -12), 7, 4, 0.35), WHITE, GOLD_EDGE, 0.8)


def _plate(canvas: Canvas) -> None:
    canvas.box((-12, -18, 24, 20), RUST, IRON, FINE_EDGE, radius=2)
    for spot in ((-8, -14), (8, -14), (-8, -2), (8, -2)):
        canvas.circle(spot, 1.6, STEEL)


def _spare_bit(canvas: Canvas) -> None:
    canvas.polygon([(-7, 2), (0, -23), (7, 2)], STEEL, IRON, FINE_EDGE)
    canvas.line([(-5, -3), (4, -8)], IRON, 1.6)
    canvas.line([(-3, -10), (2, -14)], IRON, 1.6)


def _spare_leg(canvas: Canvas) -> None:
    canvas.line([(-3, 5), (1, -14), (15, -19)], STEEL, 3.4, IRON, FINE_EDGE)
    canvas.circle((1, -14), 2.2, INGOT, IRON, 1.3)


def _cell(canvas: Canvas) -> None:
    canvas.box((-2.5, -20, 5, 5), STEEL, IRON, 1.2)
    canvas.box((-6, -16, 12, 20), GLOW, IRON, FINE_EDGE, radius=3)
    canvas.line([(2, -12), (-2, -6), (2, -6), (-2, 0)], GOOD, 1.8)


def _wrench(canvas: Canvas) -> None:
    canvas.line([(-2, 7), (2, -11)], STEEL, 3.6, IRON, FINE_EDGE)
    canvas.line(oval((3, -17), 5, 5, -35, 235, 9), STEEL, 3.6, IRON, FINE_EDGE)


def _flag(canvas: Canvas) -> None:
    canvas.line([(0, 8), (0, -26)], IRON, 2.2)
    canvas.polygon([(1, -26), (18, -20), (1, -13)], WARNING, darker(WARNING, 0.4), 1.2)


def _pearl(canvas: Canvas) -> None:
    canvas.circle((0, -5), 8, lighter(PINK, 0.75), darker(PINK, 0.3), 1.3)
    canvas.circle((-2.5, -8), 2.6, WHITE)


def _rose(canvas: Canvas) -> None:
    canvas.line([(0, 6), (2, -14)], GOOD, 2.2)
    canvas.ellipse((6, -6), 4, 2, GOOD)
    canvas.circle((2, -18), 5.5, WARNING, darker(WARNING, 0.4), 1.2)
    canvas.line(oval((2, -18), 2.4, 2.4, 0, 270, 6), darker(WARNING, 0.4), 1.1)


def _glow_stick(canvas: Canvas) -> None:
    canvas.line([(0, 3), (3, -20)], WHITE, 2.4, rgb("ff5fd2"), 2.0)


def _pompom(canvas: Canvas) -> None:
    canvas.polygon(star((0, -3), 14, 11, 0.66), PINK, darker(PINK, 0.4), 1.0)
    canvas.polygon(star((0, -3), 8, 7, 0.55), WHITE)


def _drumstick(canvas: Canvas) -> None:
    canvas.line([(-2, -4), (10, 12)], lighter(RUST, 0.5), 2.4, INK, 1.0)
    canvas.circle((10, 12), 3, WHITE, INK, 1.0)


def _lens(canvas: Canvas) -> None:
    canvas.line([(0, 5), (0, -8)], RUST, 3.4, IRON, 1.2)
    canvas.circle((0, -16), 8, rgb("cdf3fa"), IRON, 2.6)
    canvas.line(oval((0, -16), 4.6, 4.6, 190, 260, 3), WHITE, 1.8)


def _plug(canvas: Canvas) -> None:
    for y in (-3, 3):
        canvas.line([(4, y), (14, y)], INGOT, 2, GOLD_EDGE, 0.9)
    canvas.box((-5, -6.5, 11, 13), DULL_STEEL, IRON, FINE_EDGE, radius=3)


PROPS: Final[dict[str, Callable[[Canvas], None]]] = {
    "nodule": draw_nodule,
    "bar": partial(_brick, colour=BAR, edge=IRON),
    "fine_bar": partial(_brick, colour=BAR, edge=IRON, fine=True),
    "hot_bar": partial(_brick, colour=LAVA[1], edge=LAVA[2]),
    "ingot": partial(_brick, colour=INGOT, edge=GOLD_EDGE),
    "fine_ingot": partial(_brick, colour=INGOT, edge=GOLD_EDGE, fine=True),
    "plate": _plate,
    "spare_bit": _spare_bit,
    "spare_leg": _spare_leg,
    "cell": _cell,
    "wrench": _wrench,
    "flag": _flag,
    "pearl": _pearl,
    "rose": _rose,
    "glow_stick": _glow_stick,
    "pompom": _pompom,
    "drumstick": _drumstick,
    "lens": _lens,
    "plug": _plug,
}
