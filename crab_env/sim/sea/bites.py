"""The food web's two bites. The web lives in the view, so each arrives as a recorded input."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from crab_env.sim.events import Happening
from crab_env.sim.ground import BACK_DUNE, dune_at
from crab_env.sim.roles import CRUSHER
from crab_env.sim.sea import octopus

if TYPE_CHECKING:
    from crab_env.sim.crew.crab import Crab
    from crab_env.sim.game import Game

SHARK: Final = "bite:shark"
GULL: Final = "bite:gull"


def shark_rescue(game: Game) -> None:
    game.tally.shark_rescues += 1
    octopus.flee(game, "shark")


def gull_prey(game: Game) -> Crab | None:
    """The crab a gull would rob: the carrier highest on the back dune."""
    prey: Crab | None = None
    for crab in game.crew.crabs:
        pressing = crab.role is CRUSHER and not crab.backup and crab.partner is None
        exposed = crab.nodules.count > 0 and not pressing and dune_at(crab.depth) is BACK_DUNE
        if exposed and (prey is None or crab.depth < prey.depth):
            prey = crab
    return prey


def gull_theft(game: Game) -> None:
    prey = gull_prey(game)
    if prey is not None:
        prey.nodules.take_plain_first()
        prey.interrupt()
        game.tally.gull_thefts += 1
        game.tell(Happening.GULL_THEFT, prey)
