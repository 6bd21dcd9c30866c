"""A small picture of the game, for convolutional networks.

The window's picture shrunk to this size would show no crab, and take far longer to draw. So this
is a map from above, in NumPy alone, and the same game always gives the same pixels.
"""

from __future__ import annotations

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from crab_env.kit import checks
from crab_env.kit.ui import colours
from crab_env.kit.ui.colours import Colour, darker, mix, rgb
from crab_env.render import palette
from crab_env.sim import Game
from crab_env.sim.ground import LAVA_X, TRACK
from crab_env.sim.line.layout import BUILDINGS
from crab_env.sim.upgrades import CLAIM
from crab_env.wrappers.base import Env, ObservationWrapper
from crab_env.wrappers.things import Thing, things

SMALLEST_SIDE = 36  # pixels
LARGEST_SIDE = 1024
GAUGE_SHARE = 0.25  # of the height
CRAB_SIZE = 22.0  # units
BUILDINGS_DEPTH = 0.55  # behind the crabs that work at them, so that their piles show

Picture = NDArray[np.uint8]

# A colour, a width and a height. Sizes are in units of x, both ways.
MARKS: dict[str, tuple[Colour, float, float]] = {
    "den": (rgb("7a5c3e"), 32, 80),
    "workshop": (rgb("b0483c"), 32, 80),
    "ore_pile": (rgb("8d8778"), 32, 80),
    "crushing_yard": (rgb("3f6794"), 32, 80),
    "bar_stack": (rgb("5f6670"), 32, 80),
    "stockpile": (rgb("a67c1f"), 32, 80),
    "collector": (rgb("1fa3b8"), 32, 80),
    "annex_pile": (rgb("8d8778"), 32, 80),
    "annex_yard": (rgb("3f6794"), 32, 80),
    "post": (rgb("00ffa8"), 8, 32),
    "octopus": (rgb("e020c0"), 32, 32),
    "eel": (rgb("7ab800"), 40, 16),
    "trader": (rgb("ff9ec4"), 32, 32),
    "turtle": (colours.GOOD, 40, 24),
    "manta": (rgb("203a8f"), 56, 24),
    "wreck": (rgb("6b2f14"), 56, 24),
    "chimney": (palette.LAVA[2], 16, 32),
    "flag": (colours.WARNING, 8, 16),
    "chest": (colours.WHITE, 16, 16),
    "nodule": (palette.NODULE, 8, 8),
}
CONTENTS = {"bar_stack": colours.PAPER, "stockpile": palette.INGOT}  # other piles hold nodules
# Figures of the env's observation, drawn as bars in two columns.
GAUGES = {
    "earned": colours.GOOD,
    "minutes_left": colours.PAPER,
    "credits": palette.INGOT,
    "pocket_credits": palette.INGOT,
    "price": colours.WATER[0],
    "overclock_seconds": palette.LAVA[1],
    "hours_since_dawn": colours.WATER[1],
    "order_left": colours.WARNING,
}


class PixelObservation(ObservationWrapper):
    """The field from above and a strip of gauges, as a `height` x `width` x 3 array of bytes."""

    def __init__(self, env: Env, width: int = 128, height: int = 64) -> None:
        super().__init__(env, width=width, height=height)
        self._gauges = [self.unwrapped.observation_names.index(name) for name in GAUGES]
        width = checks.whole(width, SMALLEST_SIDE, LARGEST_SIDE, "width")
        height = checks.whole(height, SMALLEST_SIDE, LARGEST_SIDE, "height")
        self._shape = height, width, 3
        self.observation_space = spaces.Box(0, 255, self._shape, np.uint8)

    def observation(self, observation: Any) -> Picture:
        picture = np.empty(self._shape, np.uint8)
        edge = round(len(picture) * (1 - GAUGE_SHARE))
        _draw_field(picture[:edge], self.unwrapped.game)
        _draw_gauges(picture[edge:], self.unwrapped.observe()[self._gauges].tolist())
        return picture


def _draw_field(field: Picture, game: Game) -> None:
    gloom = 0.3 * game.clock.night + 0.15 * game.storm.on
    for behind, dune in enumerate(np.array_split(field[::-1], 3)):
        unclaimed = 0.15 * (behind > game.level(CLAIM))
        _paint(dune, mix(palette.DUNES[-1 - behind], colours.WATER[-1], gloom + unclaimed))
    _paint(field[:, round(LAVA_X / TRACK * field.shape[1]) :], palette.LAVA[not game.surge.on])
    for thing in things(game):
        _draw_thing(field, thing)
    for crab in game.crew.crabs:
        shell = palette.ROLE_COLOURS[crab.role.name]
        patch = _patch(field, crab.x, crab.depth, CRAB_SIZE, CRAB_SIZE)
        patch[:] = darker(shell.body, 0.5) if crab.asleep else shell.body
        patch[-1:] = colours.WHITE if crab.broken or crab.limping or crab.flat else shell.outline


def _draw_thing(field: Picture, thing: Thing) -> None:
    colour, width, height = MARKS[thing.kind]
    depth = BUILDINGS_DEPTH if thing.kind in BUILDINGS else thing.depth
    patch = _patch(field, thing.x, depth, width, height)
    patch[:] = palette.INGOT if thing.fine else colour
    if thing.fill:
        level = max(1, round(thing.fill * len(patch)))
        patch[-level:] = CONTENTS.get(thing.kind, palette.NODULE)


def _patch(field: Picture, x: float, depth: float, width: float, height: float) -> Picture:
    """The pixels under a thing. It is kept whole inside the field, and is at least one pixel."""
    rows, columns, _ = field.shape
    return field[
        _span(depth * rows, height * columns / TRACK, rows),
        _span(x * columns / TRACK, width * columns / TRACK, columns),
    ]


def _span(middle: float, size: float, limit: int) -> slice:
    pixels = min(limit, max(1, round(size)))
    start = min(max(0, round(middle - pixels / 2)), limit - pixels)
    return slice(start, start + pixels)


def _draw_gauges(strip: Picture, shares: list[float]) -> None:
    _paint(strip, colours.INK)
    height, width = len(strip) // (len(GAUGES) // 2), strip.shape[1] // 2
    for number, (colour, share) in enumerate(zip(GAUGES.values(), shares, strict=True)):
        top, left = number // 2 * height, number % 2 * width
        strip[top + 1 : top + height, left : left + round(share * (width - 1))] = colour


def _paint(area: Picture, colour: Colour) -> None:
    area[0] = colour  # NumPy copies a row many times faster than it repeats a pixel
    area[1:] = area[0]
