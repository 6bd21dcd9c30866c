"""A lava surge speeds smelting, forging, the engine and the vent."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from crab_env.sim import den
from crab_env.sim.events import Happening
from crab_env.sim.luck import Timetable

if TYPE_CHECKING:
    from crab_env.sim.game import Game

HEAT: Final = 0.5  # of the time that work in the lava usually takes


class Surge(Timetable):
    def __init__(self) -> None:
        super().__init__(first=200.0, pause=(300.0, 480.0), lasts=30.0)


def lava_seconds(game: Game, seconds: float) -> float:
    """How long work in the lava takes if begun now."""
    return seconds * HEAT if game.surge.on else seconds


def run(game: Game) -> None:
    if game.surge.begins(game.clock.seconds):
        game.tally.surges += 1
        game.tell(Happening.SURGE)
    elif game.surge.ends(game.clock.seconds):
        game.den.inspiration = den.AFTER_SURGE
        game.tell(Happening.SURGE_OVER)
