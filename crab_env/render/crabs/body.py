"""The parts every crab has: a riveted shell, six jointed legs and two claws."""

import math
from typing import Final

from crab_env.kit.ui.colours import WARNING, lighter, mix
from crab_env.kit.ui.paint import Canvas, Point, oval, rounded, star
from crab_env.render.crabs.look import (
    DULL_STEEL,
    EDGE,
    FINE_EDGE,
    FULL_GAUGE,
    GLOW,
    GOLD_EDGE,
    IRON,
    PINK,
    STEEL,
    Marks,
)
from crab_env.render.crabs.marks import draw_mark
from crab_env.render.palette import INGOT, LAVA, Shell

CENTRE: Final = (0.0, -31.0)  # of the shell, which a tilt turns about
SHOULDER: Final = (32.0, -29.0)  # the right one
FOREARM: Final = 15.0  # shoulder to wrist, at rest
GRIP: Final = 17.0  # wrist to where a claw holds things
STRIDE_STEPS: Final = 6

_SHELL: Final = rounded(
    [(-17, -56), (17, -56), (34, -42), (36, -22), (24, -9), (-24, -9), (-36, -22), (-34, -42)], 3
)
_BELLY: Final = [(-28, -19.5), (28, -19.5), *(point for point in _SHELL if point[1] > -18.5)]
_STAR_SPOTS: Final = ((23, -43), (-23, -43), (14, -49))
_GAUGE_COLOURS: Final = (WARNING, WARNING, INGOT, INGOT, GLOW, GLOW)

# Hip and resting foot of the legs on the right, from the outermost in.
_LEGS: Final = (((27, -20), 49.0), ((21, -15), 35.0), ((12, -13), 20.0))
_PLANTED: Final = ((0.0, 0.0),) * 3
Feet = tuple[Point, ...]  # for one side: how far each foot is moved outward, and lifted


def _stride(step: int, side: int) -> Feet:
    """Neighbouring legs swing in opposite phase, as a real crab's do."""
    phases = (math.tau * step / STRIDE_STEPS + math.pi * (leg + (side > 0)) for leg in range(3))
    return tuple((-5 * side * math.cos(p), max(0.0, 7 * math.sin(p))) for p in phases)


_ONE_SIDED: Final[dict[str, Feet]] = {
    "kick": ((12, 26), (16, 15), (14, 6)),
    "lift": ((-4, 12), (-2, 10), (0, 8)),
    "tap": ((4, 10), (0, 0), (0, 0)),
}
_TWO_SIDED: Final[dict[str, Feet]] = {
    "stand": _PLANTED,
    "splay": ((10, 3), (10, 0), (8, 0)),
    "tiptoe": ((-13, -3), (-11, -3), (-8, -3)),
    "tuck": ((-10, 10), (-9, 7), (-7, 5)),
    "star": ((11, 22), (14, 8), (8, -3)),
    "cross": ((-8, 0), (-14, 0), (-25, 0)),
    "dangle": ((-8, -3), (-6, -7), (-4, -8)),
}
STANCES: Final[dict[str, tuple[Feet, Feet]]] = {
    **{name: (feet, feet) for name, feet in _TWO_SIDED.items()},
    **{f"{name}_left": (feet, _PLANTED) for name, feet in _ONE_SIDED.items()},
    **{f"{name}_right": (_PLANTED, feet) for name, feet in _ONE_SIDED.items()},
    **{f"step{n}": (_stride(n, -1), _stride(n, 1)) for n in range(STRIDE_STEPS)},
}


def draw_legs(canvas: Canvas, shell: Shell, stance: str, crouch: float, limping: bool) -> None:
    colour = mix(shell.body, shell.outline, 0.3)
    for side, feet in zip((-1, 1), STANCES[stance], strict=True):
        with canvas.placed(scale=(side, 1)):
            for leg, (((x, y), rest), (out, lift)) in enumerate(zip(_LEGS, feet, strict=True)):
                hip, foot = (x, y + crouch), (rest + out, -lift - 2)
                if limping and side > 0 and leg == 0:
                    _draw_stump(canvas, hip)
                    continue
                knee = (hip[0] * 0.35 + foot[0] * 0.65 + 1, (hip[1] * 2 + foot[1]) / 3 - 4 + leg)
                canvas.line([hip, knee, foot], colour, 3.4, shell.outline, FINE_EDGE)
                canvas.circle(knee, 2.1, STEEL, shell.outline, 1.3)


def _draw_stump(canvas: Canvas, hip: Point) -> None:
    """A loose spring and a spark where the leg came off."""
    with canvas.placed(hip, 15):
        canvas.line([(0, 0), (8, -4), (10, 4), (14, -4), (16, 4), (20, 0)], STEEL, 1.6, IRON, 1.1)
        canvas.polygon(star((23, 0), 5.5, 4), WARNING)


def draw_shell(canvas: Canvas, shell: Shell, front: bool) -> None:
    canvas.polygon(_SHELL, mix(shell.body, shell.outline, 0.2), shell.outline, EDGE)
    canvas.polygon([(x * 0.93 - 1.5, y * 0.9 - 5.4) for x, y in _SHELL], shell.body)
    canvas.polygon(_BELLY, mix(shell.body, shell.outline, 0.55))
    canvas.line(oval((0, -30), 27, 20.5, 200, 242, 5), lighter(shell.body, 0.55), 3.2)
    for x in (-19, 19):
        canvas.circle((x, -15.5), 1.5, STEEL)
    if not front:
        for y in (-42, -35, -28):
            canvas.line([(-11, y), (11, y)], shell.outline, 2.6)
        return
    for x in (-21, 21):
        canvas.ellipse((x, -28), 5.2, 3.3, mix(shell.body, PINK, 0.75))


def draw_gauge(canvas: Canvas, gauge: int) -> None:
    """The battery's light, on the belly."""
    canvas.box((-12, -17.4, 24, 4.6), IRON, IRON, 1.0, radius=2)
    canvas.box((-12, -17.4, 24 * gauge / FULL_GAUGE, 4.6), _GAUGE_COLOURS[gauge], radius=2)


def draw_badges(canvas: Canvas, role: str, shell: Shell, marks: Marks, stars: int) -> None:
    with canvas.placed((0, -43.5)):
        draw_mark(canvas, role, shell, marks)
    for spot in _STAR_SPOTS[:stars]:
        canvas.polygon(star(spot, 6.4), lighter(INGOT, 0.35), GOLD_EDGE, 1.2)


def grip(angle: float, reach: float) -> Point:
    """Where the right claw holds a thing."""
    length, turn = FOREARM * reach + GRIP, math.radians(angle)
    return SHOULDER[0] + length * math.cos(turn), SHOULDER[1] - length * math.sin(turn)


def draw_arm(canvas: Canvas, shell: Shell, tool: str, reach: float, pinch: float) -> None:
    """An arm from a shoulder at (0, 0), pointing right, that ends in one of the `TOOLS`."""
    wrist = FOREARM * reach
    elbow = wrist / 2, max(0.0, 6 - 3 * reach)
    canvas.line([(0, 0), elbow, (wrist, 0)], DULL_STEEL, 3.6, shell.outline, FINE_EDGE)
    canvas.circle((0, 0), 3.2, STEEL, shell.outline, FINE_EDGE)
    with canvas.placed((wrist, 0)):
        TOOLS[tool](canvas, shell, pinch)


_FINGER: Final = rounded([(-3, 3), (-3, -8), (9, -13), (21, -7), (25, 0), (25, 0), (10, -2)])
_THUMB: Final = rounded([(-3, -3), (-2, 8), (9, 10), (17, 6), (21, 1), (21, 1), (10, 2)])


def _claw(canvas: Canvas, shell: Shell, pinch: float) -> None:
    colour = lighter(shell.body, 0.16)  # so that a claw shows against the shell
    for shape, turn in ((_THUMB, 24), (_FINGER, -20)):
        with canvas.placed(degrees=turn * pinch):
            canvas.polygon(shape, colour, shell.outline, EDGE - 0.3)
    canvas.ellipse((3.5, 0), 6, 6.5, colour)
    with canvas.placed(degrees=-20 * pinch):
        canvas.line([(4, -7), (11, -8.4)], lighter(colour, 0.55), 2.2)
    canvas.circle((2.5, 0.5), 1.9, shell.outline)


def _hot_claw(canvas: Canvas, shell: Shell, pinch: float) -> None:
    _claw(canvas, Shell(LAVA[1], shell.outline), pinch)


def _press_plates(canvas: Canvas, shell: Shell, pinch: float) -> None:
    for side in (1, -1):
        with canvas.placed(degrees=side * 17 * pinch, scale=(1, side)):
            canvas.box((0, 1, 23, 11), shell.body, shell.outline, EDGE - 0.3, radius=4)
            canvas.box((8, 1, 16, 4.5), STEEL, IRON, 1.2, radius=1)
    canvas.circle((2, 0), 4.6, STEEL, shell.outline, FINE_EDGE)


def _bit(canvas: Canvas, shell: Shell, pinch: float) -> None:
    """The pinch turns the bit's thread, so a working drill spins."""
    canvas.polygon([(6, -9), (31, 0), (6, 9)], STEEL, IRON, FINE_EDGE + 0.2)
    for x in (8 + 5 * pinch, 15 + 5 * pinch):
        canvas.line([(x, (x - 31) * 0.34), (x + 4, (27 - x) * 0.34)], IRON, 1.8)
    _chuck(canvas, shell)


def _snapped_bit(canvas: Canvas, shell: Shell, pinch: float) -> None:
    stub = [(6, -9), (18, -5), (13, -1), (19, 2), (14, 6), (6, 9)]
    canvas.polygon(stub, DULL_STEEL, IRON, FINE_EDGE + 0.2)
    canvas.polygon(star((23, -3), 4 + 3 * pinch, 4), WARNING)
    _chuck(canvas, shell)


def _chuck(canvas: Canvas, shell: Shell) -> None:
    canvas.box((-2, -9.5, 9, 19), shell.body, shell.outline, EDGE - 0.3, radius=3)


TOOLS: Final = {
    "claw": _claw,
    "hot claw": _hot_claw,
    "press plates": _press_plates,
    "bit": _bit,
    "snapped bit": _snapped_bit,
}
