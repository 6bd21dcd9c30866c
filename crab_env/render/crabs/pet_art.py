"""The four pets, facing right, in rig units with the sand at y = 0."""

import math
from collections.abc import Callable
from typing import Final

from crab_env.kit.ui.colours import WHITE, darker, lighter, rgb
from crab_env.kit.ui.paint import Canvas, Point, oval, rounded, star
from crab_env.render.crabs.look import FINE_EDGE, PINK, PUPIL
from crab_env.render.palette import INGOT

PET_BOUNDS: Final = (-40, -56, 40, 8)

SLUG_BLUE: Final = rgb("5b8cff")
OCTOPUS_PINK: Final = rgb("f27fb2")
STARFISH_ORANGE: Final = rgb("ff9a4d")
SNAIL_CREAM: Final = rgb("f6e3b4")
SNAIL_SHELL: Final = rgb("3fb6a8")


def _face(canvas: Canvas, centre: Point, spread: float, asleep: bool) -> None:
    with canvas.placed(centre):
        for x in (-spread, spread):
            if asleep:
                canvas.line(oval((x, -1), 2.6, 2.2, 20, 160, 4), PUPIL, 1.6)
            else:
                canvas.circle((x, 0), 2.8, PUPIL)
                canvas.circle((x + 0.9, -1), 1.0, WHITE)
            canvas.ellipse((x * 1.5, 4.5), 2.4, 1.6, lighter(PINK, 0.3))
        canvas.line(oval((0, 3), 2.4, 2.2, 20, 160, 4), PUPIL, 1.4)


def _sea_slug(canvas: Canvas, wave: float, asleep: bool) -> None:
    edge = darker(SLUG_BLUE, 0.5)
    for x, lean in ((12, -3), (22, 4)):
        canvas.line([(x, -18), (x + lean + 2 * wave, -33)], INGOT, 4, edge, 1.3)
    for lean in (-8, 0, 8):
        canvas.line([(-16, -10), (-18 + lean - 2 * wave, -25)], INGOT, 4, edge, 1.3)
    back = [(-36 - 3 * wave, 0), (-18, -16 - 2 * wave), (2, -17), (16, -28), (34, -16), (32, 1)]
    canvas.polygon(rounded(back), SLUG_BLUE, edge, FINE_EDGE)
    canvas.line([(x, -1.5 + wave * (-1) ** (x // 7)) for x in range(-28, 29, 7)], WHITE, 2.6)
    _face(canvas, (18, -14), 5.5, asleep)


def _baby_octopus(canvas: Canvas, wave: float, asleep: bool) -> None:
    edge = darker(OCTOPUS_PINK, 0.5)
    for x in (-13, 13, -5, 5):
        curl = 3 * wave * math.copysign(1, x * (abs(x) - 9))
        arm = [(x, -14), (x * 1.3, -3), (x * 1.8 + curl, -3 - abs(x) / 4 - curl)]
        canvas.line(arm, OCTOPUS_PINK, 5.5, edge, FINE_EDGE)
    canvas.ellipse((0, -26), 18 + wave, 17 - wave, OCTOPUS_PINK, edge, FINE_EDGE)
    canvas.ellipse((-7, -36), 4, 2.4, lighter(OCTOPUS_PINK, 0.6))
    _face(canvas, (2, -23), 7, asleep)


def _starfish(canvas: Canvas, wave: float, asleep: bool) -> None:
    with canvas.placed((0, -19), 12 * wave):
        arms = rounded(star((0, 0), 29, waist=0.42))
        canvas.polygon(arms, STARFISH_ORANGE, darker(STARFISH_ORANGE, 0.5), FINE_EDGE)
        for spot in star((0, 0), 17)[::2]:
            canvas.circle(spot, 1.6, lighter(STARFISH_ORANGE, 0.7))
        _face(canvas, (0, -2), 5.5, asleep)


def _sea_snail(canvas: Canvas, wave: float, asleep: bool) -> None:
    edge = darker(SNAIL_SHELL, 0.55)
    for x, lean in ((15, -2), (24, 4)):
        canvas.line([(x, -20), (x + lean + wave, -33)], SNAIL_CREAM, 2.6, edge, 1.2)
    foot = [(-34 - 3 * wave, 1), (-14, -10), (6, -10), (10, -28), (32, -26), (32, 1)]
    canvas.polygon(rounded(foot), SNAIL_CREAM, edge, FINE_EDGE)
    canvas.circle((-7, -21 - wave), 16, SNAIL_SHELL, edge, FINE_EDGE)
    whorl = [(a * math.cos(a) * 1.1 - 7, a * math.sin(a) * 1.1 - 21 - wave) for a in _WHORL]
    canvas.line(whorl, lighter(SNAIL_SHELL, 0.7), 2.2)
    _face(canvas, (20, -16), 4.8, asleep)


_WHORL: Final = [step / 2 for step in range(2, 23)]

# Each takes the canvas, where it is in its wiggle (-1 to 1), and whether it is asleep.
PET_ART: Final[dict[str, Callable[[Canvas, float, bool], None]]] = {
    "sea_slug": _sea_slug,
    "baby_octopus": _baby_octopus,
    "starfish": _starfish,
    "sea_snail": _sea_snail,
}
