"""A game's figures by name. Goals and achievements are thresholds on these."""

from __future__ import annotations

from collections.abc import Callable
from operator import attrgetter
from typing import TYPE_CHECKING, Final

from crab_env.sim import den
from crab_env.sim.parts import attributes
from crab_env.sim.tally import Tally

if TYPE_CHECKING:
    from crab_env.sim.game import Game

HAPPY_CREW: Final = 8  # crabs, of whom four in five are happy


def _most_stars(game: Game) -> int:
    most = 0
    for crab in game.crew.crabs:
        most = max(most, int(crab.stars))
    return most


def _happy_crew(game: Game) -> bool:
    happy = 0
    for crab in game.crew.crabs:
        happy += int(crab.happy)
    crabs = len(game.crew.crabs)
    return crabs >= HAPPY_CREW and 5 * happy >= 4 * crabs


def _readers() -> dict[str, Callable[[Game], float | int]]:
    return {
        "minutes": lambda game: game.clock.minutes,
        "day": lambda game: game.clock.day,
        "site": lambda game: game.site,
        "credits": lambda game: game.bank.credits,
        "earned": lambda game: game.bank.earned,
        "rank": lambda game: game.bank.rank.index,
        "reputation": lambda game: game.order.reputation,
        "crew": lambda game: len(game.crew.crabs),
        "den_decorated": lambda game: len(game.den.decorations) >= den.decoration_room(game),
        "most_stars": _most_stars,
        "happy_crew": _happy_crew,
        "decorations": lambda game: len(game.den.decorations),
        "pets": lambda game: len(game.den.pets),
        "upgrades": lambda game: sum(game.levels),
        "technologies": lambda game: len(game.technologies),
        "worker_upgrades": lambda game: int(game.equipped).bit_count(),
        "achievements": lambda game: len(game.achievements.won),
        **{name: attrgetter(f"tally.{name}") for name in attributes(Tally())},
    }


STATS: Final = _readers()
