"""Idle neighbours dance, which rests them and lifts the crabs around them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from crab_env.sim.events import Happening

if TYPE_CHECKING:
    from crab_env.sim.crew.crab import Crab
    from crab_env.sim.game import Game

PAIR_X: Final = 42.0
HAPPY_PAIR_X: Final = 63.0
PAIR_DEPTH: Final = 0.12
NEAR_X: Final = 60.0
NEAR_DEPTH: Final = 0.2


def _can_dance(crab: Crab) -> bool:
    return crab.settled and crab.dance_partner is None and crab.held == 0 and crab.ride is None


def ask_to_dance(game: Game, crab: Crab) -> None:
    if not _can_dance(crab):
        return
    for other in game.crew.crabs:
        if other is not crab and _can_dance(other) and abs(other.depth - crab.depth) <= PAIR_DEPTH:
            reach = HAPPY_PAIR_X if crab.happy or other.happy else PAIR_X
            if abs(other.x - crab.x) <= reach:
                crab.dance_partner = other
                other.dance_partner = crab
                crab.dances += 1
                other.dances += 1
                game.tell(Happening.DANCE_BEGUN, crab, other=other)
                return


def stop_dancing(crab: Crab) -> None:
    other = crab.dance_partner
    if other is not None:
        crab.dance_partner = other.dance_partner = None


def spread_cheer(game: Game) -> None:
    """Count the dancers around each crab that is awake and not dancing itself."""
    crabs = game.crew.crabs
    for crab in crabs:
        crab.dancers_near = 0.0
    for dancer in crabs:
        if dancer.dance_partner is not None:
            for crab in crabs:
                if abs(crab.x - dancer.x) <= NEAR_X and _is_cheered(crab, dancer):
                    crab.dancers_near += 1.0


def _is_cheered(crab: Crab, dancer: Crab) -> bool:
    is_level = abs(crab.depth - dancer.depth) <= NEAR_DEPTH
    return is_level and crab.dance_partner is None and not crab.asleep
