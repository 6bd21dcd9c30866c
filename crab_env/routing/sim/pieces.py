"""What stands on a board: crabs, gulls and signposts.

No constructor here requires an argument, which is how a compiled class is unpickled.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from crab_env.routing.sim.terrain import step_x, step_y

TILE: Final = 256  # progress from one tile's centre to the next

KINDS: Final = ["common", "juvenile", "giant", "molting", "golden", "sparkling"]
SPEEDS: Final = [12, 18, 7, 12, 15, 12]  # progress a tick
VALUES: Final = [1, 2, 10, 5, 50, 1]
COMMON: Final = 0
JUVENILE: Final = 1
GIANT: Final = 2
MOLTING: Final = 3
GOLDEN: Final = 4
SPARKLING: Final = 5


class Creature:
    def __init__(self) -> None:
        self.id: i64 = 0
        self.x: i64 = 0
        self.y: i64 = 0
        self.heading: i64 = 0
        self.hand: i64 = 0  # 0 left, 1 right
        self.progress: i64 = 0  # past the centre of its tile
        # These follow from the rest. They are kept so that a move is one addition.
        self.dx: i64 = 0
        self.dy: i64 = -1
        self.pace: i64 = 0  # progress a tick, here and now

    def face(self, heading: i64) -> None:
        self.heading = heading
        self.dx = step_x(heading)
        self.dy = step_y(heading)

    def fine_x(self) -> i64:
        """Its position, at 256 to a tile."""
        return self.x * TILE + self.dx * self.progress

    def fine_y(self) -> i64:
        return self.y * TILE + self.dy * self.progress

    def _copy_walk(self, other: Creature) -> None:
        self.id = other.id
        self.x = other.x
        self.y = other.y
        self.heading = other.heading
        self.hand = other.hand
        self.progress = other.progress
        self.dx = other.dx
        self.dy = other.dy
        self.pace = other.pace


class Crab(Creature):
    def __init__(self) -> None:
        super().__init__()
        self.kind: i64 = COMMON

    def clone(self) -> Crab:
        crab = Crab()
        crab._copy_walk(self)
        crab.kind = self.kind
        return crab


class Gull(Creature):
    def __init__(self) -> None:
        super().__init__()
        self.flying = False
        self.timer: i64 = 0  # ticks until it takes off, or tiles until it lands
        self.drawn: i64 = 0  # what the timer began at

    def clone(self) -> Gull:
        gull = Gull()
        gull._copy_walk(self)
        gull.flying = self.flying
        gull.timer = self.timer
        gull.drawn = self.drawn
        return gull


class Post:
    """A signpost. It is replaced, never changed, so clones share it."""

    def __init__(
        self,
        seat: i64 = 0,
        x: i64 = 0,
        y: i64 = 0,
        heading: i64 = 0,
        placed: i64 = 0,
        worn: bool = False,
    ) -> None:
        self.seat = seat
        self.x = x
        self.y = y
        self.heading = heading
        self.placed = placed  # the tick
        self.worn = worn
