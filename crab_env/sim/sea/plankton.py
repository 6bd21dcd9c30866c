"""Three drifting patches of plankton, in whose glow a tired crab keeps its pace at night."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from crab_env.sim.clock import BEAT
from crab_env.sim.ground import TRACK, distance
from crab_env.sim.maths import clamp
from crab_env.sim.parts import Part

if TYPE_CHECKING:
    from crab_env.sim.game import Game

CREEP: Final = 2.0  # units a second
SWEEP: Final = 5.0  # at the top of the tide
QUIET_BLOOM: Final = 0.25
STORM_BLOOM: Final = 0.08  # a second
SHIP_BLOOM: Final = 0.2
EBB: Final = 0.006  # of the excess, a second


class Patch(Part):
    def __init__(self, x: float = 0.0, depth: float = 0.0) -> None:
        self.x = x
        self.depth = depth


class Plankton(Part):
    def __init__(self) -> None:
        self.patches = [Patch(150.0, 0.8), Patch(480.0, 0.5), Patch(810.0, 0.2)]
        self.bloom = QUIET_BLOOM

    @property
    def radius(self) -> float:
        return 40.0 * (0.5 + self.bloom)

    def lights(self, x: float, depth: float) -> bool:
        radius = self.radius
        return any(distance(x, depth, patch.x, patch.depth) < radius for patch in self.patches)

    def stir(self) -> None:
        """A ship has come or gone."""
        self.bloom = min(1.0, self.bloom + SHIP_BLOOM)


def drift(game: Game) -> None:
    plankton = game.plankton
    step = (CREEP + SWEEP * game.tide.current) * BEAT
    for patch in plankton.patches:
        x = patch.x + step
        patch.x = x - TRACK if x >= TRACK else x + TRACK if x < 0.0 else x
    growth = (STORM_BLOOM if game.storm.on else 0.0) - EBB * (plankton.bloom - QUIET_BLOOM)
    plankton.bloom = clamp(plankton.bloom + growth * BEAT, QUIET_BLOOM, 1.0)
