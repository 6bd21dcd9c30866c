"""The sea, which closes in on the board as the round runs out: sheets of paper with wavy edges."""

import math
import random
from collections import deque
from collections.abc import Iterator
from itertools import pairwise
from typing import Final, NamedTuple

import numpy as np
import pygame

from crab_env.kit.ui.colours import Colour, darker, lighter, mix
from crab_env.routing.render.art.ground import ripple
from crab_env.routing.render.grid import Grid, sized
from crab_env.routing.render.palette import SEA, SURGING_SEA, WET_SAND

# Lengths are in tiles.
WIDEST_SHORE: Final = 1.9
NARROWEST_SHORE: Final = 0.2
ALWAYS_SEEN: Final = 0.3  # of sea, even at low tide
SPACING: Final = 0.16  # between the points of an edge
#: How far out from the water's edge each sheet begins: the wet sand, the foam, then the sea's.
SHEETS: Final = (-0.13, 0.0, 0.08, 0.36, 0.85, 1.6)
SMALLEST_TILE: Final = 36  # pixels; round smaller tiles the waves keep this size
CORNER_POINTS: Final = 14
# pygame fills a polygon in time that grows as its points times its rows, so sheets go in pieces.
PIECE: Final = 24  # points
REDS: Final = 8  # shades on the way to the surge's


class _Tide(NamedTuple):
    risen: float
    red: float
    seconds: float

    def is_near(self, other: "_Tide") -> bool:
        """Whether a picture of one will do for the other, for a few frames."""
        return abs(self.risen - other.risen) < 0.02 and abs(self.seconds - other.seconds) < 1


class Sea:
    """It is drawn with the `sand` that it lies on, which is as big as the window."""

    def __init__(self, sand: pygame.Surface, grid: Grid, room: pygame.Rect) -> None:
        self._sand, self._picture, self._draft, size = sand, sand.copy(), sand.copy(), sand.size
        self._shown: _Tide | None = None
        self._painting: Iterator[bool] = iter(())
        self._unit = unit = max(SMALLEST_TILE, grid.tile)
        self._far = math.hypot(*size)
        board = grid.rect
        corners = [board.topleft, board.topright, board.bottomright, board.bottomleft]
        feet: list[np.ndarray] = []
        turns = []
        for side, (start, end) in enumerate(pairwise([*corners, corners[0]])):
            count = max(2, round(math.dist(start, end) / (SPACING * unit)))
            feet += [
                np.linspace(start, end, count, endpoint=False),
                np.tile(end, (CORNER_POINTS, 1)),
            ]
            turns += [np.full(count, side), side + np.arange(CORNER_POINTS) / CORNER_POINTS]
        self._feet, turn = np.concatenate(feet), np.concatenate(turns) * math.pi / 2
        self._outward = np.c_[np.sin(turn), -np.cos(turn)]
        x, y = self._outward.T
        across = np.where(x < 0, board.left - room.left, room.right - board.right)
        down = np.where(y < 0, board.top - room.top, room.bottom - board.bottom)
        shores = [np.clip(gap / unit - ALWAYS_SEEN, 0.3, WIDEST_SHORE) for gap in (across, down)]
        self._shore = np.column_stack(shores)  # across and down, so that the corners are ellipses
        coast = self._feet + self._outward * unit * 0.8
        steps = coast - np.roll(coast, 1, axis=0)
        along = np.hypot(*steps.T).cumsum()
        self._along = along / along[-1] * math.tau
        self._waves = round(along[-1] / unit / 1.5)  # a whole number, so that the edge closes
        luck = random.Random(0)
        open_sea = board.inflate([2 * unit * (shore.max() + 0.9) for shore in shores])
        spots = [
            (x + luck.uniform(0, unit), y + luck.uniform(0, unit))
            for x in range(0, size[0], 2 * unit)
            for y in range(0, size[1], round(1.5 * unit))
        ]
        self._crests = [spot for spot in spots if not open_sea.collidepoint(spot)]

    def draw(self, surface: pygame.Surface, risen: float, red: float, seconds: float) -> None:
        """`risen` runs from 0 at low tide to 1, and `red` from 0 to 1 as the surge begins.

        The waves are slow and dear to paint, so the next picture is made a sheet a frame.
        """
        tide = _Tide(risen, round(red * REDS) / REDS, seconds)
        if self._shown is None or not tide.is_near(self._shown):
            self._painting = self._paint(tide)
            deque(self._painting, maxlen=0)
        elif not next(self._painting, False) and tide != self._shown:
            self._painting = self._paint(tide)
        surface.blit(self._picture)

    def _paint(self, tide: _Tide) -> Iterator[bool]:
        (risen, red, seconds), surface = tide, self._draft
        colours = [WET_SAND, *(mix(*pair, red) for pair in zip(SEA, SURGING_SEA, strict=True))]
        shore = self._shore + (NARROWEST_SHORE - self._shore) * risen
        surface.blit(self._sand)
        outer = self._edge(shore, 0, seconds)
        for sheet, colour in enumerate(colours):
            yield True
            last = sheet + 1 == len(SHEETS)
            inner = outer
            outer = self._loop(self._far) if last else self._edge(shore, sheet + 1, seconds)
            _fill_between(surface, inner, outer, colour)
            rim = darker(colour, 0.1) if sheet == 1 else lighter(colour, 0.3 if sheet > 2 else 0)
            pygame.draw.aalines(surface, rim, False, inner)
        crest = sized(ripple(lighter(colours[-1], 0.3)), self._unit)
        for x, y in self._crests:
            crest.draw(surface, (x + self._unit * 0.12 * math.sin(seconds * 0.8 + y), y))
        self._picture, self._draft, self._shown = surface, self._picture, tide

    def _edge(self, shore: np.ndarray, sheet: int, seconds: float) -> list[list[float]]:
        wave = max(0, sheet - 2)  # the wet sand and the foam follow the first of the water
        drift = seconds * (-1) ** wave
        swell = (
            0.045 * np.sin(self._along * self._waves + drift + 2 * wave + 0.5 * (sheet == 2))
            + 0.04 * np.sin(self._along * (self._waves // 3) - 0.6 * drift + wave)
            + (0.035 * math.sin(1.3 * seconds - wave) if sheet else 0)
        )
        return self._loop((shore + SHEETS[sheet] + swell[:, None]) * self._unit)

    def _loop(self, out: np.ndarray | float) -> list[list[float]]:
        points: list[list[float]] = (self._feet + self._outward * out).tolist()
        return [*points, points[0]]


def _fill_between(
    surface: pygame.Surface, inner: list[list[float]], outer: list[list[float]], colour: Colour
) -> None:
    for start in range(0, len(inner) - 1, PIECE):
        piece = slice(start, start + PIECE + 1)
        pygame.draw.polygon(surface, colour, inner[piece] + outer[piece][::-1])
