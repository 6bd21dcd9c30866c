"""Dawn: a fresh start for every crab that rested, and every tenth day a festival."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from crab_env.sim import den
from crab_env.sim.events import Happening

if TYPE_CHECKING:
    from crab_env.sim.crew.crab import Crab
    from crab_env.sim.game import Game

ENOUGH_REST: Final = 20.0  # seconds asleep or dancing since the last dawn
FRESH_SECONDS: Final = 90.0
FRESH_PER_DECORATION: Final = 3.0  # seconds
FRESH_MOOD: Final = 0.08
A_NIGHTS_WORK: Final = 60.0  # crab-seconds


def freshen(game: Game, crab: Crab) -> None:
    seconds = FRESH_SECONDS + FRESH_PER_DECORATION * game.den.decorated
    crab.fresh_until = game.clock.seconds + seconds
    crab.feel(FRESH_MOOD)
    game.tell(Happening.FRESH, crab)


def dawn(game: Game) -> None:
    crew = game.crew
    game.tell(Happening.DAWN, amount=game.clock.day)
    if crew.night_work >= A_NIGHTS_WORK and crew.night_breakdowns == 0:
        game.tally.quiet_nights += 1
    crew.night_work = 0.0
    crew.night_breakdowns = 0
    if game.clock.festival:
        game.tally.festivals += 1
        game.tell(Happening.FESTIVAL)
        den.award(game, den.LANTERNS)
    for crab in crew.crabs:
        if game.clock.festival or crab.rest_today >= ENOUGH_REST:
            game.tally.fresh_mornings += 1
            freshen(game, crab)
        crab.rest_today = 0.0
