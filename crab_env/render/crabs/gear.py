"""What each role wears on top, so that it can be told by its outline alone.

Gear is drawn around (0, 0) at the top of the shell.
"""

from collections.abc import Callable
from typing import Final, NamedTuple

from crab_env.kit.ui.colours import PAPER, WARNING, WHITE, darker, lighter, rgb
from crab_env.kit.ui.paint import Canvas, oval
from crab_env.render.crabs.look import (
    DULL_STEEL,
    FINE_EDGE,
    GLOW,
    GOLD_EDGE,
    IRON,
    PUPIL,
    STEEL,
    Look,
)
from crab_env.render.crabs.props import draw_nodule
from crab_env.render.palette import LAVA

CROWN: Final = (0.0, -54.0)  # the top of the shell
HAT_YELLOW: Final = rgb("ffc928")
CAP_BLUE: Final = rgb("2f6fb5")
LENS: Final = rgb("7fe3d4")
HOPPER_WOOD: Final = rgb("a8743f")

# Where the nodules of a load lie, from the first picked up.
_HEAP: Final = ((0, -4), (-13, -3), (13, -3), (-7, -14), (7, -14))


def _dish(canvas: Canvas, _look: Look) -> None:
    canvas.line([(0, 2), (0, -28)], DULL_STEEL, 3, IRON, FINE_EDGE)
    with canvas.placed((0, -35), 24):
        canvas.line([(0, 0), (0, -11)], IRON, 2.2)
        canvas.polygon(oval((0, -2), 16, 10, 0, 180, 12), STEEL, IRON, FINE_EDGE)
        canvas.ellipse((0, -2), 15, 2.6, WHITE, IRON, 1.1)
        canvas.circle((0, -12), 2.8, WARNING, IRON, 1.2)


def _beacon(canvas: Canvas, _look: Look) -> None:
    canvas.line([(0, 2), (0, -20)], DULL_STEEL, 3.6, IRON, FINE_EDGE)
    canvas.box((-6.5, -37, 13, 17), LAVA[1], LAVA[2], FINE_EDGE, radius=6)
    canvas.line([(-2.4, -32), (-2.4, -28)], LAVA[0], 2.4)
    canvas.box((-9, -24, 18, 4), STEEL, IRON, FINE_EDGE, radius=1.5)


def _hopper(canvas: Canvas, look: Look) -> None:
    with canvas.placed((0, -29)):
        _heap(canvas, look)
    canvas.polygon([(-27, -28), (27, -28), (17, 4), (-17, 4)], HOPPER_WOOD, IRON, FINE_EDGE)
    for x in (-4, 4):
        canvas.line([(x * 1.2, -26), (x, 2)], darker(HOPPER_WOOD, 0.3), 1.5)
    canvas.box((-29, -30, 58, 5), STEEL, IRON, FINE_EDGE, radius=2)


def _piston(canvas: Canvas, _look: Look) -> None:
    canvas.box((-3, -28, 6, 30), STEEL, IRON, FINE_EDGE)
    canvas.box((-6.5, -11, 13, 13), DULL_STEEL, IRON, FINE_EDGE, radius=2)
    canvas.box((-17, -35, 34, 9), HAT_YELLOW, IRON, FINE_EDGE, radius=1.5)
    for x in (-14, -3, 8):
        canvas.polygon([(x, -26), (x + 4, -35), (x + 9, -35), (x + 5, -26)], IRON)


def _hood(canvas: Canvas, _look: Look) -> None:
    canvas.box((-4.5, -40, 9, 12), DULL_STEEL, IRON, FINE_EDGE, radius=1.5)
    hood = [(-33, 12), *oval((0, -10), 33, 22, 180, 360, 14), (33, 12)]
    canvas.polygon(hood, STEEL, IRON, FINE_EDGE + 0.3)
    canvas.polygon([(x * 0.84, y * 0.8) for x, y in hood], LAVA[2])
    canvas.ellipse((0, -3), 14, 14, LAVA[1])


def _cell_rack(canvas: Canvas, look: Look) -> None:
    canvas.line([(0, 2), (0, -24)], DULL_STEEL, 5, IRON, FINE_EDGE)
    slots = max(4, look.cells)
    lit = LAVA[1] if look.broken else GLOW
    with canvas.placed((0, -25), 14 if look.broken else 0):
        for slot in range(slots):
            x = (slot - slots / 2) * 9.5 + 1.2
            canvas.box((x + 2, -18, 3, 4), STEEL, IRON, 1.0)
            canvas.box((x, -15, 7, 15), lit if slot < look.cells else DULL_STEEL, IRON, 1.4, 2)
        canvas.box((-slots * 4.75 - 1, -3, slots * 9.5 + 2, 4), STEEL, IRON, 1.4, radius=1.5)


def _hard_hat(canvas: Canvas, _look: Look) -> None:
    with canvas.placed((0, -23)):
        canvas.polygon(oval((0, 0), 21, 19, 180, 360, 14), HAT_YELLOW, GOLD_EDGE, FINE_EDGE)
        canvas.box((-4, -21, 8, 20), lighter(HAT_YELLOW, 0.4), GOLD_EDGE, 1.2, radius=3)
        canvas.box((-29, -2, 58, 5), HAT_YELLOW, GOLD_EDGE, FINE_EDGE, radius=2.5)


def _welders_cap(canvas: Canvas, _look: Look) -> None:
    with canvas.placed((0, -22), -4):
        canvas.box((8, -3, 29, 5), darker(CAP_BLUE, 0.2), IRON, FINE_EDGE, radius=2.5)
        canvas.polygon(oval((0, 1), 24, 20, 180, 360, 14), CAP_BLUE, IRON, FINE_EDGE)
        for spot in ((-6, -15), (5, -16), (14, -9), (-15, -7)):
            canvas.circle(spot, 1.8, WHITE)
        for x in (-6, 6):
            canvas.circle((x, -6), 3.8, LENS, IRON, 1.8)


def _top_hat(canvas: Canvas, _look: Look) -> None:
    with canvas.placed((0, -22), -7):
        canvas.polygon([(-15, -22), (15, -22), (13, 0), (-13, 0)], IRON, PUPIL, FINE_EDGE)
        canvas.box((-13.5, -9, 27, 6), HAT_YELLOW)
        canvas.box((-25, -2, 50, 4), IRON, PUPIL, FINE_EDGE, radius=2)


class Gear(NamedTuple):
    draw: Callable[[Canvas, Look], None]
    height: float  # where a paper cap or a load sits on it
    left: str = "claw"
    right: str = "claw"
    is_hat: bool = False  # rests on the eyes, and moves with them
    keeps: str = ""  # a prop it holds when its claw is free


GEAR: Final = {
    "scout": Gear(_dish, 36),
    "drill": Gear(_beacon, 33, right="bit"),
    "hauler": Gear(_hopper, 30),
    "crusher": Gear(_piston, 35, "press plates", "press plates"),
    "smelter": Gear(_hood, 31, "hot claw", "hot claw"),
    "energy": Gear(_cell_rack, 41),
    "repair": Gear(_hard_hat, 39, is_hat=True, keeps="wrench"),
    "maintenance": Gear(_welders_cap, 38, is_hat=True),
    "advisor": Gear(_top_hat, 44, is_hat=True),
}


def draw_gear(canvas: Canvas, look: Look) -> None:
    """The role's gear, with any paper cap and any load of nodules balanced on top."""
    gear = GEAR[look.role]
    with canvas.placed(CROWN):
        gear.draw(canvas, look)
        with canvas.placed((0, -gear.height)):
            if look.nodules and gear.draw is not _hopper:
                _heap(canvas, look)
            if look.apprentice:
                _paper_cap(canvas, lift=8.0 * min(look.nodules, 2))


def _heap(canvas: Canvas, look: Look) -> None:
    for index, spot in enumerate(_HEAP[: look.nodules]):
        with canvas.placed(spot, 50 * index):
            draw_nodule(canvas, fine=index >= look.nodules - look.fine_nodules)


def _paper_cap(canvas: Canvas, lift: float) -> None:
    with canvas.placed((-2, 2 - lift), -12):
        canvas.polygon([(-14, -4), (0, -23), (14, -4)], PAPER, IRON, 1.4)
        canvas.line([(-3, -12), (3, -12)], DULL_STEEL, 1.3)
        canvas.polygon([(-20, -7), (20, -7), (15, 1), (-15, 1)], WHITE, IRON, 1.4)
