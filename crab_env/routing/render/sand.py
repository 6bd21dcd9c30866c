"""All that stays still for a whole round, painted once: the shore, the tiles and the fences."""

import random
from functools import lru_cache
from typing import Final

import numpy as np
import pygame

from crab_env.kit.ui.artwork import Artwork
from crab_env.kit.ui.colours import WHITE, darker, lighter, rgb
from crab_env.kit.ui.paper import add_grain
from crab_env.routing.render.art import ground
from crab_env.routing.render.grid import Grid
from crab_env.routing.render.palette import CHECKER, SAND, SEA, SHORE
from crab_env.routing.sim import Board, terrain

GRAIN: Final = 9
LITTER: Final = (
    ground.starfish(rgb("ff8a65")),
    ground.scallop(rgb("ffd3d9")),
    ground.pebbles(rgb("b9bec2")),
    ground.scallop(WHITE),
    ground.starfish(rgb("c79bf0")),
    ground.pebbles(rgb("d9b48f")),
    ground.bucket(rgb("ef5a5a")),
)
LITTER_GAP: Final = 2.3  # tiles along the shore


def paint_sand(board: Board, grid: Grid, size: tuple[int, int]) -> pygame.Surface:
    surface = _shore(size, grid.tile).copy()
    surface.fill(SAND, grid.rect)
    for y in range(grid.height):
        for x in range(y % 2, grid.width, 2):
            corner = grid.left + x * grid.tile, grid.top + y * grid.tile
            surface.fill(CHECKER, (corner, (grid.tile, grid.tile)))
    _pools(surface, board, grid)
    add_grain(surface, surface.get_rect(), GRAIN)
    _litter(surface, grid)
    for number, kind in enumerate(board.tiles):
        y, x = divmod(number, grid.width)
        if kind == terrain.ROCK:
            _lay(surface, grid, ground.rock((x + 2 * y) % ground.VARIETIES), x, y)
        elif kind == terrain.KELP:
            _lay(surface, grid, ground.kelp_bed(), x, y)
    for burrow in board.terrain.spawners:
        _lay(surface, grid, ground.burrow(burrow.heading), int(burrow.x), int(burrow.y))
    _fences(surface, board, grid)
    return surface


def _lay(
    surface: pygame.Surface, grid: Grid, artwork: Artwork, x: float, y: float, degrees: int = 0
) -> None:
    grid.sprite(artwork, degrees).draw(surface, grid.centre(x, y))


@lru_cache(maxsize=1)  # the editor repaints the sand at every dab
def _shore(size: tuple[int, int], tile: int) -> pygame.Surface:
    """With the ridges that the last tide left."""
    surface = pygame.Surface(size, depth=32)
    surface.fill(SHORE)
    gap = max(12, tile * 0.42)
    across = np.arange(0, surface.width + gap, gap / 3)
    for row, y in enumerate(np.arange(0, surface.height + gap, gap)):
        down = y + gap * 0.2 * (np.sin(across / gap + row * 1.9) + np.sin(across / gap / 2.7 + row))
        for drop, colour in enumerate([lighter(SHORE, 0.25), darker(SHORE, 0.05)]):
            pygame.draw.aalines(surface, colour, False, np.c_[across, down + drop].tolist())
    return surface


def _pools(surface: pygame.Surface, board: Board, grid: Grid) -> None:
    numbers = (number for number, kind in enumerate(board.tiles) if kind == terrain.POOL)
    pools = {(number % grid.width, number // grid.width) for number in numbers}
    for layer in range(3):
        for x, y in pools:
            # Each is joined to the right and below; turned about, to the left and above.
            for way, degrees in ((1, 0), (-1, 180)):
                beside, beyond = (x + way, y) in pools, (x, y + way) in pools
                corner = beside and beyond and (x + way, y + way) in pools
                _lay(surface, grid, ground.pool(layer, beside, beyond, corner), x, y, degrees)
            if layer == 2 and {(x + 1, y), (x, y + 1), (x + 1, y + 1)} <= pools:
                surface.fill(SEA[2], (grid.centre(x, y), (grid.tile, grid.tile)))


def _litter(surface: pygame.Surface, grid: Grid) -> None:
    luck = random.Random(grid.width * 100 + grid.height)
    places = []
    for side in (-1, 1):
        for along in np.arange(0.3, grid.width - 1, LITTER_GAP):
            out = grid.height / 2 + luck.uniform(0.29, 0.33)
            places.append((along + luck.uniform(0, 1.2), (grid.height - 1) / 2 + side * out))
        for along in np.arange(0.3, grid.height - 1, LITTER_GAP):
            out = grid.width / 2 + luck.uniform(0.45, 0.9)
            places.append(((grid.width - 1) / 2 + side * out, along + luck.uniform(0, 1.2)))
    luck.shuffle(places)
    for number, (x, y) in enumerate(places):
        thing = LITTER[number % (len(LITTER) if number < len(LITTER) else len(LITTER) - 1)]
        grid.sprite(thing, luck.randrange(-30, 31, 15), zoom=0.7).draw(surface, grid.centre(x, y))


def _fences(surface: pygame.Surface, board: Board, grid: Grid) -> None:
    wide, tall = range(grid.width), range(grid.height)
    walls = set(board.level.walls)
    if board.terrain.wrap:
        for x in wide:
            _lay(surface, grid, ground.way_round(), x, -0.5)
            _lay(surface, grid, ground.way_round(), x, grid.height - 0.5, 180)
        for y in tall:
            _lay(surface, grid, ground.way_round(), -0.5, y, 270)
            _lay(surface, grid, ground.way_round(), grid.width - 0.5, y, 90)
    else:
        walls |= {(x, y, "D") for x in wide for y in (-1, grid.height - 1)}
        walls |= {(x, y, "R") for y in tall for x in (-1, grid.width - 1)}
    stakes = set()
    for x, y, side in sorted(walls):
        if side == "D":
            _lay(surface, grid, ground.rail(True), x, y + 0.5)
        else:
            _lay(surface, grid, ground.rail(False), x + 0.5, y, 270)
        stakes |= {(x, y), (x - 1, y) if side == "D" else (x, y - 1)}
    for x, y in sorted(stakes):
        _lay(surface, grid, ground.stake(), x + 0.5, y + 0.5)
