"""Storms slow the crabs and the riser, bury flags, and stir nodules out of the sand."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from crab_env.sim import den
from crab_env.sim.events import Happening
from crab_env.sim.line.field import maybe_bury_a_flag, wash_up
from crab_env.sim.luck import Timetable
from crab_env.sim.purposes import WAVES

if TYPE_CHECKING:
    from crab_env.sim.game import Game

WARNING: Final = 20.0  # seconds
WAVE_EVERY: Final = 4.0
WASH_LIMIT: Final = 32  # nodules on the sand
BURY_CHANCE: Final = 0.6  # at every other wave


class Storm(Timetable):
    def __init__(self) -> None:
        super().__init__(first=300.0, pause=(360.0, 540.0), lasts=40.0)
        self.warned = False  # one is on its way
        self.waves = 0

    def redraw(self, known_until: float) -> None:
        super().redraw(known_until + WARNING)


def run(game: Game) -> None:
    storm = game.storm
    now = game.clock.seconds
    if storm.begins(now):
        storm.warned = False
        storm.waves = 0
        game.tally.storms += 1
        game.tell(Happening.STORM)
    elif storm.ends(now):
        game.den.inspiration = den.AFTER_STORM
        game.tell(Happening.STORM_OVER)
    elif storm.on:
        if now >= storm.began_at + storm.waves * WAVE_EVERY:
            storm.waves += 1
            wash_up(game, game.luck[WAVES], game.luck[WAVES].whole(2, 3), WASH_LIMIT)
            if storm.waves % 2 == 0:
                maybe_bury_a_flag(game, game.luck[WAVES], BURY_CHANCE)
    elif not storm.warned and now >= storm.due - WARNING:
        storm.warned = True
        game.tell(Happening.STORM_WARNING)
