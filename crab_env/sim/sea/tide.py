"""The tide washes nodules up at high water, buries flags at low, and pushes the post about."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from crab_env.sim.clock import BEAT
from crab_env.sim.line.field import maybe_bury_a_flag, wash_up
from crab_env.sim.maths import sine
from crab_env.sim.parts import Part
from crab_env.sim.purposes import TIDES

if TYPE_CHECKING:
    from crab_env.sim.game import Game

CYCLE: Final = 240.0  # seconds
HIGH_WATER: Final = 0.75
WASH_EVERY: Final = 12.0  # seconds
WASH_LIMIT: Final = 28  # nodules on the sand
BURY_EVERY: Final = 20.0
BURY_CHANCE: Final = 0.5
SLACK: Final = 0.35  # the post stays put while the tide is within this
PUSH: Final = 3.0  # units a second
STORM_CURRENT: Final = 3.0


class Tide(Part):
    def __init__(self) -> None:
        self.level = 0.0  # from -1 to 1
        self.rising = True
        self.current = 0.0  # the level, stronger in a storm
        self.next_shift = 0.0  # when it may next wash or bury


def run(game: Game) -> None:
    tide = game.tide
    now = game.clock.seconds
    level = sine(now / CYCLE)
    tide.rising = level > tide.level
    tide.level = level
    tide.current = level * STORM_CURRENT if game.storm.on else level
    pull = max(0.0, abs(level) - SLACK) / (1.0 - SLACK)
    game.post.slide_to(game.post.x + PUSH * tide.current * pull * BEAT)
    if now < tide.next_shift:
        return
    if level > HIGH_WATER:
        tide.next_shift = now + WASH_EVERY
        wash_up(game, game.luck[TIDES], game.luck[TIDES].whole(1, 2), WASH_LIMIT)
    elif level < -HIGH_WATER:
        tide.next_shift = now + BURY_EVERY
        maybe_bury_a_flag(game, game.luck[TIDES], BURY_CHANCE)
