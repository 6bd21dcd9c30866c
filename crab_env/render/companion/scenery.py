"""The companion's stage: a little sea floor with a row of stations, in rig units."""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import Final

import pygame

from crab_env.kit.ui.colours import GOOD, WARNING, WATER, darker, lighter, mix
from crab_env.kit.ui.paint import Canvas, Sprite, oval, rounded
from crab_env.render.crabs.look import DULL_STEEL, FINE_EDGE, GLOW, IRON, STEEL
from crab_env.render.crabs.props import PROPS, RUST, draw_nodule
from crab_env.render.palette import CUT_EDGE, DUNES, LAVA, ROCK

HEIGHT: Final = 138.0
FLOOR: Final = 12.0  # from the crab's feet to the bottom of the stage
SPACING: Final = 290.0  # between stations
BESIDE: Final = 92.0  # a station stands this far right of the crab at it
WINGS: Final = 260.0  # of scenery beyond the first and last stations


def _field(canvas: Canvas) -> None:
    canvas.ellipse((-22, 6), 20, 5, DUNES[0], DUNES[1], 2)
    for x, size in ((8, 1.7), (42, 1.2)):
        with canvas.placed((x, -8 * size), scale=(size, size)):
            PROPS["flag"](canvas)


def _pile(canvas: Canvas) -> None:
    for row in range(4):
        for place in range(4 - row):
            with canvas.placed((17 * place + 8.5 * row - 22, -5 - 13 * row), 70 * (place + row)):
                draw_nodule(canvas, fine=row == 3)


def _press(canvas: Canvas) -> None:
    canvas.line([(-24, 0), (-24, -66), (24, -66), (24, 0)], DULL_STEEL, 7, IRON, FINE_EDGE)
    canvas.line([(0, -78), (0, -42)], STEEL, 6, IRON, FINE_EDGE)
    canvas.line([(-13, -80), (13, -80)], WARNING, 5, IRON, FINE_EDGE)
    canvas.box((-16, -44, 32, 10), STEEL, IRON, FINE_EDGE, radius=2)
    canvas.box((-32, -8, 64, 10), IRON, radius=3)
    with canvas.placed((0, -10)):
        PROPS["bar"](canvas)


def _lava(canvas: Canvas) -> None:
    crag = [(-52, 8), (-40, -60), (-14, -98), (14, -80), (40, -94), (66, -40), (72, 8)]
    canvas.polygon(rounded(crag, 1), ROCK, darker(ROCK, 0.4), FINE_EDGE)
    canvas.polygon(oval((6, -4), 40, 54, 180, 360), mix(darker(ROCK, 0.5), LAVA[2], 0.35))
    canvas.ellipse((2, -6), 42, 12, LAVA[1], LAVA[2], 2.5)
    canvas.ellipse((-2, -8), 24, 5, LAVA[0])


def _riser(canvas: Canvas) -> None:
    canvas.line([(0, -30), (0, -HEIGHT)], STEEL, 10, IRON, FINE_EDGE)
    for y in (-62, -100):
        canvas.box((-8, y, 16, 5), DULL_STEEL, IRON, 1.2, radius=1)
    canvas.polygon([(-26, 0), (-11, -38), (11, -38), (26, 0)], DULL_STEEL, IRON, FINE_EDGE)
    for spot in ((34, 2), (62, 2), (48, -10)):
        with canvas.placed(spot, scale=(0.9, 0.9)):
            PROPS["ingot"](canvas)


def _post(canvas: Canvas) -> None:
    canvas.line([(x, 2 + 3 * math.sin(x / 9)) for x in range(0, 90, 6)], LAVA[1], 3, IRON, 1)
    canvas.box((-13, -62, 26, 64), STEEL, IRON, FINE_EDGE, radius=7)
    canvas.box((-8, -55, 16, 24), IRON, radius=3)
    canvas.polygon([(3, -53), (-5, -42), (0, -42), (-3, -33), (5, -45), (0, -45)], GLOW)
    canvas.circle((0, -18), 4, IRON)


def _den(canvas: Canvas) -> None:
    canvas.line([(14, -60), (14, -98)], IRON, 2.4)
    canvas.polygon([(15, -98), (36, -90), (15, -82)], WARNING)
    canvas.polygon(oval((14, 0), 50, 66, 180, 360), lighter(RUST, 0.25), darker(RUST, 0.4), 2)
    canvas.polygon(oval((2, 0), 17, 36, 180, 360), darker(RUST, 0.65))
    canvas.circle((38, -30), 7, LAVA[0], darker(RUST, 0.4), 2)


_SETS: Final[dict[str, Callable[[Canvas], None]]] = {
    "field": _field,
    "den": _den,
    "pile": _pile,
    "press": _press,
    "riser": _riser,
    "post": _post,
    "lava": _lava,
}
STATIONS: Final = {name: SPACING * index for index, name in enumerate(_SETS)}


@lru_cache(maxsize=2)
def backdrop(height: int) -> Sprite:
    """The whole stage, `height` pixels tall, anchored where a crab at the first station stands."""
    left, right, top = -WINGS, max(STATIONS.values()) + WINGS, FLOOR - HEIGHT
    canvas = Canvas(left, top, right, FLOOR, height / HEIGHT, supersample=2)
    track = range(round(left) - 20, round(right) + 40, 20)
    for x in track[::6]:
        frond = [(x + 5 * math.sin(y / 11 + x), -y) for y in range(20, 70 + x % 37, 8)]
        canvas.line(frond, mix(GOOD, WATER[1], 0.45), 5)
    for colour, rise, length in ((DUNES[1], 38, 70), (DUNES[3], 18, 110)):
        crest = [(x, 4 * math.sin(x / length) - rise) for x in track]
        canvas.polygon([*crest, (track[-1], HEIGHT), (track[0], HEIGHT)], colour, CUT_EDGE, 1.2)
    for name, draw in _SETS.items():
        with canvas.placed((STATIONS[name] + BESIDE, -6)):
            draw(canvas)
    scenery = canvas.sprite()
    water = pygame.Surface(scenery.surface.get_size())
    for y in range(water.height):
        water.fill(mix(WATER[0], WATER[1], 0.25 + y / water.height), (0, y, water.width, 1))
    scenery.draw(water, scenery.anchor)
    return Sprite(water, scenery.anchor)
