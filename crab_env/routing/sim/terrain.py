"""Headings, tiles, and the part of a board that never changes, which its clones share.

A tile's number is `y * width + x`, so numbers run in reading order.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from crab_env.routing.sim.layout import Layout

SEATS: Final = 6

HEADINGS: Final = "URDL"  # clockwise
UP: Final = 0
RIGHT: Final = 1
DOWN: Final = 2
LEFT: Final = 3
HANDS: Final = "LR"

GLYPHS: Final = ".#K~STt012345"  # by tile. A level's map has no S: its header lists spawners
SAND: Final = 0
ROCK: Final = 1
KELP: Final = 2
POOL: Final = 3
SPAWNER: Final = 4
TURNS_RIGHT: Final = 5
TURNS_LEFT: Final = 6
CASTLE: Final = 7  # plus its owner's seat

RING: Final = [(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)]


def step_x(heading: i64) -> i64:
    return (2 - heading) * (heading & 1)


def step_y(heading: i64) -> i64:
    return (heading - 1) * (~heading & 1)


def magnitude(number: i64) -> i64:
    return -number if number < 0 else number


def toward(dx: i64, dy: i64) -> i64:
    if magnitude(dx) >= magnitude(dy):
        return RIGHT if dx > 0 else LEFT
    return DOWN if dy > 0 else UP


def wall_turn(ways: i64, heading: i64, hand: i64) -> i64:
    """Straight on, else the hand's side, else the other, else back. `ways` has a bit a heading."""
    if ways >> heading & 1:
        return heading
    side = (heading + 2 * hand - 1) & 3
    if ways >> side & 1:
        return side
    return side ^ 2 if ways >> (side ^ 2) & 1 else heading ^ 2


class Burrow:
    """A spawner on the board."""

    def __init__(self, x: i64, y: i64, heading: i64, period: i64) -> None:
        self.x = x
        self.y = y
        self.heading = heading
        self.period = period


class Terrain:
    def __init__(self, layout: Layout, wrap: bool) -> None:
        width: i64 = layout.width
        height: i64 = layout.height
        tiles = [GLYPHS.index(glyph) for glyph in "".join(layout.rows)]
        spawners: list[Burrow] = []
        for y, x, heading, period in sorted([(s[1], s[0], s[2], s[3]) for s in layout.spawners]):
            spawners.append(Burrow(x, y, HEADINGS.index(heading), period))
            tiles[y * width + x] = SPAWNER
        self.width = width
        self.height = height
        self.wrap = wrap
        self.first_tiles = tiles
        self.spawners = spawners
        self.castles = [tile for tile in range(len(tiles)) if tiles[tile] >= CASTLE]
        # By tile: a bit for each heading that is open.
        self.crab_ways = _ways(layout, wrap, [kind != ROCK for kind in tiles])
        self.gull_ways = _ways(layout, wrap, [kind != ROCK and kind != KELP for kind in tiles])

    def holds(self, x: i64, y: i64) -> bool:
        return 0 <= x < self.width and 0 <= y < self.height

    def ring(self, x: i64, y: i64) -> list[tuple[int, int]]:
        """The offsets of the sand around a castle."""
        return [
            (dx, dy)
            for dx, dy in RING
            if self.holds(x + dx, y + dy)
            and self.first_tiles[(y + dy) * self.width + x + dx] == SAND
        ]


def wrapped(place: i64, size: i64) -> i64:
    """A coordinate that may be one step off the board."""
    if place < 0:
        return size - 1
    return 0 if place == size else place


def _ways(layout: Layout, wrap: bool, admits: list[bool]) -> list[int]:
    width: i64 = layout.width
    height: i64 = layout.height
    ways: list[int] = []
    for y in range(height):
        for x in range(width):
            bits: i64 = 0
            for heading in range(i64(4)):
                to_x = x + step_x(heading)
                to_y = y + step_y(heading)
                inside = 0 <= to_x < width and 0 <= to_y < height
                beyond = wrapped(to_y, height) * width + wrapped(to_x, width)
                if (inside or wrap) and admits[beyond]:
                    bits |= 1 << heading
            ways.append(bits)
    for wall_x, wall_y, side in layout.walls:
        facing: i64 = HEADINGS.index(side)
        tile: i64 = wall_y * width + wall_x
        ways[tile] &= ~(1 << facing)
        ways[tile + step_y(facing) * width + step_x(facing)] &= ~(1 << (facing ^ 2))
    return ways
