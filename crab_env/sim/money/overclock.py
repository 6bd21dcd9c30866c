"""Overclock: a burst of speed, banked by steady deliveries."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from crab_env.sim.clock import TICK
from crab_env.sim.events import Happening
from crab_env.sim.parts import Part

if TYPE_CHECKING:
    from crab_env.sim.game import Game

# The bank is kept in whole three-hundredths of a second, so that its thresholds are exact.
SECOND: Final = 300
A_TICK: Final = 5
A_SALE: Final = 180  # 0.6 s, and a tenth more for each step of the streak
MOST_SECONDS: Final = 30


class Overclock(Part):
    def __init__(self) -> None:
        self.on = False
        self.bank: i64 = 0

    @property
    def seconds(self) -> float:
        return float(self.bank) / SECOND

    def credit_sale(self, streak: int) -> None:
        self.bank = min(MOST_SECONDS * SECOND, self.bank + A_SALE * (10 + streak) // 10)


def switch(game: Game, on: bool) -> None:
    game.overclock.on = on
    for crab in game.crew.crabs:
        crab.interrupt()


def run_down(game: Game) -> None:
    overclock = game.overclock
    overclock.bank -= A_TICK
    game.tally.overclock_seconds += TICK
    if overclock.bank <= 0:
        overclock.bank = 0
        switch(game, False)
        game.tell(Happening.OVERCLOCK_SPENT)
