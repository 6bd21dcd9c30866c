"""A hydrothermal chimney opens behind the plots: a second vent to ride, and heat for the engine."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from crab_env.sim.crew.rides import CHIMNEY_DEPTH
from crab_env.sim.events import Happening
from crab_env.sim.luck import Timetable

if TYPE_CHECKING:
    from crab_env.sim.game import Game

SPOTS: Final = [600.0, 690.0, 780.0]


class Chimney(Timetable):
    def __init__(self) -> None:
        super().__init__(first=300.0, pause=(360.0, 600.0), lasts=360.0)
        self.x = 0.0


def run(game: Game) -> None:
    chimney = game.chimney
    if chimney.begins(game.clock.seconds):
        chimney.x = SPOTS[chimney.luck.index(len(SPOTS))]
        game.tell_at(Happening.CHIMNEY, chimney.x, CHIMNEY_DEPTH)
    elif chimney.ends(game.clock.seconds):
        game.tell_at(Happening.CHIMNEY_COLD, chimney.x, CHIMNEY_DEPTH)
