"""Little loops that float about a crab: notes, sweat, sparks and the like.

Each draws one moment, `t` from 0 to 1, in rig units around the crab's feet.
"""

import math
from collections.abc import Callable, Iterator
from functools import partial
from typing import Final

from crab_env.kit.ui.colours import ACCENT, GOOD, WARNING, WATER, WHITE, Colour, darker
from crab_env.kit.ui.paint import Canvas, oval, star
from crab_env.render.crabs.face import heart
from crab_env.render.crabs.look import DULL_STEEL, GLOW, GOLD_EDGE, IRON, PINK
from crab_env.render.crabs.props import draw_nodule
from crab_env.render.palette import CUT_EDGE, DUNES, INGOT, LAVA

EFFECT_BOUNDS: Final = (-88, -135, 88, 22)
Glyph = Callable[[Canvas], None]


def _staggered(t: float, count: int) -> Iterator[tuple[int, float]]:
    """The age, 0 to 1, of each of several things that take turns."""
    return ((index, (t + index / count) % 1) for index in range(count))


def _swell(age: float) -> float:
    return 0.35 + 0.75 * math.sin(math.pi * age)


def _rising(canvas: Canvas, t: float, glyph: Glyph) -> None:
    for index, age in _staggered(t, 2):
        spot = 38 + 14 * age + 5 * math.sin(6 * age + index), -70 - 48 * age
        with canvas.placed(spot, 20 * age - 10, (_swell(age),) * 2):
            glyph(canvas)


def _bobbing(canvas: Canvas, t: float, glyph: Glyph) -> None:
    with canvas.placed((44, -98 - 3 * math.sin(math.tau * t)), 10):
        glyph(canvas)


def _spraying(canvas: Canvas, t: float, colour: Colour, origin: tuple[float, float]) -> None:
    for index, age in _staggered(t * 2, 6):
        sideways = (index * 7 % 6 - 2.5) * 11 * age
        spot = origin[0] + sideways, origin[1] - (90 + index % 3 * 25) * age * (1 - 0.8 * age)
        canvas.circle(spot, 4.2 - 2.6 * age, colour, darker(colour, 0.3), 0.9)


def _note(canvas: Canvas) -> None:
    canvas.line([(4, 6), (4, -10), (11, -6)], ACCENT, 2.8, WHITE, 1.2)
    canvas.ellipse((0, 6), 5.4, 4.2, ACCENT)


def _zed(canvas: Canvas) -> None:
    canvas.line([(-7, -7), (7, -7), (-7, 7), (7, 7)], WHITE, 3.2, ACCENT, 1.5)


def _heart(canvas: Canvas) -> None:
    canvas.polygon(heart((0, 0), 9), PINK, WARNING, 1.4)


def _bubble(canvas: Canvas) -> None:
    canvas.line(oval((0, 0), 9, 9, steps=14), WHITE, 1.8, WATER[1], 0.7)
    canvas.circle((-3, -3), 2.2, WHITE)


def _question(canvas: Canvas) -> None:
    canvas.line([*oval((0, -8), 6.5, 6, 180, 420, 9), (0, 0), (0, 3)], ACCENT, 4, WHITE, 1.5)
    canvas.circle((0, 11), 2.6, ACCENT, WHITE, 1.5)


def _exclamation(canvas: Canvas) -> None:
    canvas.line([(0, -14), (0, 2)], WARNING, 5.5, WHITE, 1.5)
    canvas.circle((0, 11), 3, WARNING, WHITE, 1.5)


def _vein(canvas: Canvas) -> None:
    for quarter in range(4):
        with canvas.placed(degrees=90 * quarter):
            canvas.line(oval((10, 10), 7, 7, 180, 270, 4), WARNING, 3.2)


def _thought(canvas: Canvas) -> None:
    canvas.circle((-9, 17), 2.6, WHITE, DULL_STEEL, 1.0)
    canvas.ellipse((4, -2), 17, 12, WHITE, DULL_STEEL, 1.2)
    for x in (-4, 4, 12):
        canvas.circle((x, -2), 2.1, IRON)


def _flat_battery(canvas: Canvas) -> None:
    canvas.box((10, -3, 5, 6), IRON)
    canvas.box((-12, -7, 23, 14), WHITE, IRON, 2.0, radius=3)
    canvas.box((-10, -5, 6, 10), WARNING, radius=1)


def _sparkles(canvas: Canvas, t: float) -> None:
    spots = (-50, -84), (46, -96), (62, -48), (-64, -40)
    for index, age in _staggered(t, len(spots)):
        canvas.polygon(star(spots[index], 10 * _swell(age), 4, 0.34), LAVA[0], GOLD_EDGE, 1.0)


def _sweat(canvas: Canvas, t: float) -> None:
    for index, age in _staggered(t, 2):
        side = 1 - 2 * index
        with canvas.placed((side * (36 + 20 * age), -76 - 30 * age + 48 * age**2), side * -30):
            canvas.polygon([(0, -8), *oval((0, 0), 4, 4, -20, 200, 8)], WATER[0], WATER[1], 1.2)


def _seeing_stars(canvas: Canvas, t: float) -> None:
    for _, age in _staggered(t, 3):
        spot = 38 * math.cos(math.tau * age), -92 + 9 * math.sin(math.tau * age)
        canvas.polygon(star(spot, 7.5), INGOT, GOLD_EDGE, 1.1)


def _gloom(canvas: Canvas, t: float) -> None:
    for index, age in _staggered(t, 3):
        x, y = 34 + 11 * index, -100 + 22 * age
        canvas.line([(x, y), (x - 1, y + 5)], WATER[1], 2.2)
    for spot, radius in (((33, -106), 8), ((57, -106), 8), ((45, -110), 11)):
        canvas.circle(spot, radius, DULL_STEEL)


def _juggling(canvas: Canvas, t: float) -> None:
    for _, age in _staggered(t, 2):
        spot = 48 * math.cos(math.tau * age), -66 - 56 * abs(math.sin(math.tau * age))
        with canvas.placed(spot, 360 * age, (0.8, 0.8)):
            draw_nodule(canvas)


def _sonar(canvas: Canvas, t: float) -> None:
    for _, age in _staggered(t, 2):
        ring = oval((0, 0), 40 + 44 * age, 8 + 11 * age, -25, 205, 18)
        canvas.line(ring, WHITE, 3.6 * (1 - age) + 0.4)
        canvas.line(oval((6, -100), 12 + 18 * age, 12 + 18 * age, -105, -25, 5), WATER[0], 2.6)


def _zap(canvas: Canvas, t: float) -> None:
    for index, age in _staggered(t * 2, 2):
        with canvas.placed((48 - 96 * index, -70), 30 - 60 * index, (_swell(age),) * 2):
            bolt = [(5, -14), (-8, 3), (-1, 3), (-5, 14), (8, -3), (1, -3)]
            canvas.polygon(bolt, GLOW, GOOD, 1.3)


def _puffs(canvas: Canvas, t: float, colour: Colour, height: float) -> None:
    for index, age in _staggered(t, 4):
        spot = (1 - index % 2 * 2) * (42 + 30 * age), height - 16 * age
        canvas.circle(spot, 8 * _swell(age), colour)


def _hoop(canvas: Canvas, t: float) -> None:
    sway = math.sin(math.tau * 2 * t)
    with canvas.placed((9 * sway, -22), 7 * sway):
        canvas.line(oval((0, 0), 48, 10, -40, 220, 18), PINK, 3, WARNING, 1.0)


def _limbo_bar(canvas: Canvas, _t: float) -> None:
    canvas.line([(-70, 0), (-70, -88), (70, -88), (70, 0)], INGOT, 3, GOLD_EDGE, 1.2)


EFFECTS: Final[dict[str, Callable[[Canvas, float], None]]] = {
    "notes": partial(_rising, glyph=_note),
    "snores": partial(_rising, glyph=_zed),
    "hearts": partial(_rising, glyph=_heart),
    "bubbles": partial(_rising, glyph=_bubble),
    "question": partial(_bobbing, glyph=_question),
    "exclamation": partial(_bobbing, glyph=_exclamation),
    "temper": partial(_bobbing, glyph=_vein),
    "thought": partial(_bobbing, glyph=_thought),
    "flat_battery": partial(_bobbing, glyph=_flat_battery),
    "dirt": partial(_spraying, colour=DUNES[1], origin=(42, 4)),
    "sparks": partial(_spraying, colour=LAVA[0], origin=(52, -26)),
    "grit": partial(_spraying, colour=DULL_STEEL, origin=(0, -10)),
    "splash": partial(_spraying, colour=WATER[0], origin=(0, 0)),
    "dust": partial(_puffs, colour=CUT_EDGE, height=-2),
    "steam": partial(_puffs, colour=WHITE, height=-62),
    "sparkles": _sparkles,
    "sweat": _sweat,
    "stars": _seeing_stars,
    "gloom": _gloom,
    "juggling": _juggling,
    "sonar": _sonar,
    "zap": _zap,
    "hoop": _hoop,
    "limbo_bar": _limbo_bar,
}
