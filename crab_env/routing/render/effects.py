"""What flies about for a moment when something happens: points, sand, feathers and stars."""

import math
import random
from dataclasses import dataclass
from functools import lru_cache
from typing import Final

import pygame

from crab_env.kit.ui import text
from crab_env.kit.ui.artwork import Artwork
from crab_env.kit.ui.colours import WHITE, Colour, darker
from crab_env.kit.ui.paint import Point, Sprite
from crab_env.routing.render.art.ground import fleck
from crab_env.routing.render.grid import Grid

MOST: Final = 160  # at once; the oldest make way
FIGURE_SECONDS: Final = 1.1
SIZES: Final = 5  # that a thing shrinks through


@dataclass
class _Mote:
    """It eases from one place to another, both in tiles."""

    picture: Artwork | tuple[str, Colour, float]  # or words, their colour and their size
    start: Point
    end: Point
    life: float
    age: float = 0.0


class Effects:
    def __init__(self) -> None:
        self._motes: list[_Mote] = []
        self._luck = random.Random(0)

    def figure(self, words: str, at: Point, colour: Colour, size: float, rise: float) -> None:
        start = at[0] + self._luck.uniform(-0.25, 0.25), at[1] - 0.35
        self._add(_Mote((words, colour, size), start, (start[0], start[1] - rise), FIGURE_SECONDS))

    def burst(self, shape: str, colour: Colour, at: Point, count: int, reach: float = 0.6) -> None:
        first = self._luck.uniform(0, math.tau)
        for number in range(count):
            turn, far = first + math.tau * number / count, reach * self._luck.uniform(0.7, 1.2)
            end = at[0] + far * math.cos(turn), at[1] + far * math.sin(turn)
            self._add(_Mote(fleck(shape, colour), at, end, 0.3 + 0.45 * far))

    def send(self, artwork: Artwork, start: Point, end: Point, seconds: float) -> None:
        self._add(_Mote(artwork, start, end, seconds))

    def _add(self, mote: _Mote) -> None:
        self._motes = [*self._motes[1 - MOST :], mote]

    def update(self, dt: float) -> None:
        for mote in self._motes:
            mote.age += dt
        self._motes = [mote for mote in self._motes if mote.age < mote.life]

    def draw(self, surface: pygame.Surface, grid: Grid) -> None:
        for mote in self._motes:
            share = mote.age / mote.life
            eased, left = 1 - (1 - share) ** 2, min(1.0, 2.5 * (1 - share))
            (x, y), (to_x, to_y) = mote.start, mote.end
            at = grid.centre(x + (to_x - x) * eased, y + (to_y - y) * eased)
            if isinstance(mote.picture, Artwork):
                grid.sprite(mote.picture, zoom=math.ceil(left * SIZES) / SIZES).draw(surface, at)
            else:
                words, colour, size = mote.picture
                lettering(words, round(size * grid.tile), colour).draw(surface, at, left)


@lru_cache(maxsize=128)
def lettering(words: str, size: int, colour: Colour) -> Sprite:
    """White letters cut out with a border of colour, anchored at their middle."""
    rim = max(1, round(size * 0.09))
    face, border, shadow = (
        text.render(words, size, ink, text.Weight.TITLE)
        for ink in (WHITE, colour, darker(colour, 0.45))
    )
    sheet = pygame.Surface((face.width + 2 * rim, face.height + 3 * rim), pygame.SRCALPHA)
    for picture, drop in ((shadow, rim), (border, 0)):
        for step in range(16):
            offset = pygame.Vector2(rim, 0).rotate(22.5 * step)
            sheet.blit(picture, (round(rim + offset.x), round(rim + drop + offset.y)))
    sheet.blit(face, (rim, rim))
    return Sprite(sheet.premul_alpha(), (sheet.width / 2, sheet.height / 2))
