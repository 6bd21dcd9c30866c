"""A wreck settles on the back dune, with plates that count as bars once scouts prise them off."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from crab_env.sim.events import Happening
from crab_env.sim.ground import BACK_DUNE
from crab_env.sim.luck import NEVER, Timetable
from crab_env.sim.upgrades import CLAIM

if TYPE_CHECKING:
    from crab_env.sim.crew.crab import Crab
    from crab_env.sim.game import Game

PLATES: Final = (6, 10)
SINKS_IN: Final = 60.0  # seconds, once bare


class Wreck(Timetable):
    def __init__(self) -> None:
        super().__init__(first=420.0, pause=(540.0, 840.0), lasts=NEVER)
        self.x = 0.0
        self.depth = 0.0
        self.plates = 0


def run(game: Game) -> None:
    wreck = game.wreck
    if game.level(CLAIM) >= BACK_DUNE.index and wreck.begins(game.clock.seconds):
        wreck.x = wreck.luck.between(170.0, 480.0)
        wreck.depth = wreck.luck.between(0.11, 0.25)
        wreck.plates = wreck.luck.whole(PLATES[0], PLATES[1])
        game.tell_at(Happening.WRECK, wreck.x, wreck.depth, wreck.plates)
    wreck.ends(game.clock.seconds)


def strip_plate(game: Game, scout: Crab) -> None:
    wreck = game.wreck
    wreck.plates -= 1
    scout.metal.add(False)
    game.tally.plates_stripped += 1
    game.tell(Happening.PLATE_STRIPPED, scout)
    if wreck.plates == 0:
        wreck.ends_at = game.clock.seconds + SINKS_IN
        game.tally.wrecks_stripped += 1
        game.tell_at(Happening.WRECK_BARE, wreck.x, wreck.depth)
