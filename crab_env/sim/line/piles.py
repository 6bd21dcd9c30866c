"""Metal in a heap or in a crab's claws. Its grade travels with it."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from crab_env.sim.parts import Part

ORE_ROOM: Final = [15, 24, 36]  # nodules on each ore pile, by yard level
LEAST_ORE_ROOM: Final = 2  # in any sea, since a bar takes two
BAR_ROOM: Final = [10, 16, 24]
STOCKPILE_ROOM: Final = 40  # ingots of both grades


class Pile(Part):
    """So many pieces, of which so many are fine."""

    def __init__(self, room: int = 0) -> None:
        self.room: i64 = room
        self.count: i64 = 0
        self.fine: i64 = 0

    @property
    def plain(self) -> i64:
        return self.count - self.fine

    @property
    def full(self) -> bool:
        return self.count >= self.room

    def add(self, fine: bool) -> None:
        self.count += 1
        if fine:
            self.fine += 1

    def take(self, fine: bool) -> bool:
        """Take a piece of the given grade if there is one, else the other. True if it is fine."""
        is_fine = self.fine > 0 if fine else self.fine == self.count
        self.count -= 1
        if is_fine:
            self.fine -= 1
        return is_fine

    def take_fine_first(self) -> bool:
        return self.take(True)

    def take_plain_first(self) -> bool:
        return self.take(False)
