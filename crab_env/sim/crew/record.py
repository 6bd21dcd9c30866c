"""A crab's record of jobs, and the stars it earns."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from crab_env.sim.events import Happening

if TYPE_CHECKING:
    from crab_env.sim.crew.crab import Crab
    from crab_env.sim.game import Game

STARS_AT: Final = [1, 3, 6]  # times the role's jobs to a first star
STAR_MOOD: Final = 0.25


def credit_job(game: Game, crab: Crab) -> None:
    crab.jobs += 1
    if crab.stars < len(STARS_AT) and crab.jobs >= STARS_AT[crab.stars] * crab.role.star:
        crab.stars += 1
        crab.feel(STAR_MOOD)
        game.tell(Happening.STAR, crab, float(crab.stars))
